//! The record of one object, and of one launcher.

use std::{fmt, num::NonZeroU64};

use uuid::Uuid;

use super::{Arc, Class, Kind, Pin, Pod, Resources, Role, Shared, Text, Time};

/// Nearly always a UUID, which then needs no allocation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Uid {
    /// Its halves. The first is never zero, which leaves room to tell the variants apart.
    Uuid(NonZeroU64, u64),
    Other(Text),
}

impl From<&str> for Uid {
    fn from(text: &str) -> Self {
        // Only the spelling that prints back the same: a precondition must match to the letter.
        let canonical = text.len() == 36 && !text.bytes().any(|b| b.is_ascii_uppercase());
        let (high, low) = Uuid::try_parse(text).unwrap_or_default().as_u64_pair();
        match NonZeroU64::new(high) {
            Some(high) if canonical => Self::Uuid(high, low),
            _ => Self::Other(text.into()),
        }
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Uuid(high, low) => Uuid::from_u64_pair(high.get(), *low).fmt(f),
            Self::Other(text) => text.fmt(f),
        }
    }
}

impl serde::Serialize for Uid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A `resourceVersion`. Nearly always a number, which then needs no allocation. Later ones are greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    Other(Text),
    Number(u64),
}

impl From<&str> for Version {
    fn from(text: &str) -> Self {
        match text.parse() {
            // As with a UID, only the spelling that prints back the same.
            Ok(number) if !text.starts_with(['0', '+']) => Self::Number(number),
            _ => Self::Other(text.into()),
        }
    }
}

impl std::fmt::Display for Version {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Other(text) => text.fmt(f),
        }
    }
}

impl serde::Serialize for Version {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A key and its value.
pub type Label = Arc<(Text, Text)>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels(pub Shared<Label>);

impl Labels {
    pub fn get(&self, key: &str) -> Option<&Text> {
        self.0
            .iter()
            .find(|label| label.0 == key)
            .map(|label| &label.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OwnerKind {
    Pod,
    Launcher,
    Foreign,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Owner {
    pub is: OwnerKind,
    /// `Kind`, or `Kind.group`.
    pub kind: Text,
    pub name: Text,
    pub uid: Uid,
}

/// A launcher as others name it. It has no UID, so that a recreated launcher protects its predecessor's objects.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LauncherRef {
    /// `Kind.group`.
    pub kind: Text,
    pub name: Text,
}

impl fmt::Display for LauncherRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.kind, self.name)
    }
}

/// An operator's resource that starts drivers.
#[derive(Debug)]
pub struct Launcher {
    pub id: LauncherRef,
    pub uid: Uid,
    pub version: Version,
    pub state: Text,
    pub is_final: bool,
    /// Known for a final launcher only.
    pub ended: Option<Time>,
    pub pin: Pin,
}

/// What few objects have, boxed so that the others do not pay for it.
#[derive(Debug, Default, PartialEq)]
pub struct Marks {
    pub pin: Pin,
    pub deleted: Option<Time>,
    /// Kept for a terminating object only.
    pub finalizers: Vec<Text>,
    pub launchers: Vec<LauncherRef>,
    /// The tool that marks the object as its own: Helm, Argo CD, Flux or MultiKueue.
    pub manager: Option<&'static str>,
}

/// Quota that an object takes from a queue.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    pub scheduler: &'static str,
    pub queue: Text,
    pub resources: Arc<Resources>,
}

/// A PodGroup or a Workload.
#[derive(Debug, Default)]
pub struct Group {
    pub holds: Option<Holding>,
    pub reserved: Option<Time>,
    /// It has no quota yet, and is not finished.
    pub queueing: bool,
    /// Not finished, and under Kueue's finalizer.
    pub run_by_kueue: bool,
    /// Kueue made it for a pod group.
    pub of_pod_group: bool,
}

#[derive(Debug)]
pub enum Detail {
    None,
    Pod(Box<Pod>),
    Service {
        selector: Labels,
        /// It selects a driver by an app label.
        selects_driver: bool,
        made_by_operator: bool,
    },
    Group(Box<Group>),
}

#[derive(Debug)]
pub struct Object {
    pub kind: &'static Kind,
    pub api_version: Text,
    pub namespace: Text,
    pub name: Text,
    pub uid: Uid,
    pub version: Version,
    pub created: Option<Time>,
    pub has_app_label: bool,
    /// From its labels, its selector, its name and its YuniKorn app id.
    pub app_ids: Shared<Text>,
    /// All of them for an unfinished pod, which a Service may select. Else those that a rule or an override reads.
    pub labels: Labels,
    pub owners: Shared<Owner>,
    pub marks: Option<Box<Marks>>,
    pub detail: Detail,
}

impl Object {
    pub fn is(&self, class: Class) -> bool {
        self.kind.class == class
    }

    pub fn pod(&self) -> Option<&Pod> {
        match &self.detail {
            Detail::Pod(pod) => Some(pod),
            _ => None,
        }
    }

    pub fn group(&self) -> Option<&Group> {
        match &self.detail {
            Detail::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.pod().is_some_and(|pod| pod.role == role)
    }

    pub fn is_spark_pod(&self) -> bool {
        self.has_role(Role::Driver) || self.has_role(Role::Executor)
    }

    /// An executor or a placeholder: a pod that only works for a driver.
    pub fn is_worker(&self) -> bool {
        self.has_role(Role::Executor) || self.has_role(Role::Placeholder)
    }

    pub fn is_unfinished_pod(&self) -> bool {
        self.pod().is_some_and(|pod| !pod.is_finished())
    }

    pub fn is_finished_pod(&self) -> bool {
        self.pod().is_some_and(Pod::is_finished)
    }

    pub fn is_driver_service(&self) -> bool {
        matches!(
            self.detail,
            Detail::Service {
                selects_driver: true,
                ..
            }
        ) && super::names::is_driver_service(&self.name)
    }

    /// A PVC that a user named. It may hold data that outlives the app.
    pub fn is_named_claim(&self) -> bool {
        self.is(Class::Claim) && !super::names::is_scratch_claim(&self.name)
    }

    pub fn ended(&self) -> Option<Time> {
        self.pod()?.ended
    }

    pub fn deleted(&self) -> Option<Time> {
        self.marks.as_ref()?.deleted
    }

    pub fn pin(&self) -> &Pin {
        self.marks.as_ref().map_or(&Pin::None, |marks| &marks.pin)
    }

    /// The launchers that its own owner references and labels name.
    pub fn launchers(&self) -> &[LauncherRef] {
        self.marks.as_ref().map_or(&[], |marks| &marks.launchers)
    }

    pub fn manager(&self) -> Option<&'static str> {
        self.marks.as_ref()?.manager
    }

    pub fn owners_that_are(&self, is: OwnerKind) -> impl Iterator<Item = &Owner> {
        self.owners.iter().filter(move |owner| owner.is == is)
    }

    pub fn holds(&self) -> Option<Holding> {
        match &self.detail {
            Detail::Group(group) => group.holds.clone(),
            Detail::Pod(pod) if !pod.requests.is_empty() => Some(Holding {
                scheduler: "yunikorn",
                queue: pod.yunikorn_queue.clone()?,
                resources: pod.requests.clone(),
            }),
            _ => None,
        }
    }
}

/// `Kind/name`.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.kind.name, self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_sent_back_as_it_was_read() {
        for text in ["231", "0231", "+231", "0", "", "v2", "18446744073709551616"] {
            assert_eq!(serde_json::json!(Version::from(text)), text);
        }
    }

    #[test]
    fn a_uid_is_sent_back_as_it_was_read() {
        for text in [
            "3b749306-f4ea-4ecb-87a7-51f2796e8c6f",
            "3B749306-F4EA-4ECB-87A7-51F2796E8C6F",
            "3b749306f4ea4ecb87a751f2796e8c6f",
            "00000000-0000-0000-0000-000000000001",
            "uid-1",
        ] {
            assert_eq!(Uid::from(text).to_string(), text);
        }
    }

    #[test]
    fn versions_are_ordered_as_numbers() {
        assert!(Version::from("99") < Version::from("100"));
        assert!(Version::from("") < Version::from("1"));
    }
}
