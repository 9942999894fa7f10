//! What was seen of a cluster, and what was not.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::Serialize;

use super::{Arc, Kind, Labels, Launcher, Object, Text};

pub const MODE_ANNOTATION: &str = "spark-sweeper/mode";

#[derive(Debug, Default)]
pub struct Snapshot {
    pub namespaces: BTreeMap<Text, Namespace>,
    pub coverage: Vec<Coverage>,
}

/// No rule looks across namespaces, so this is the unit that is judged.
#[derive(Clone, Debug, Default)]
pub struct Namespace {
    pub name: Text,
    /// `None` if the Namespace object itself was not seen.
    pub meta: Option<NamespaceMeta>,
    pub objects: Vec<Arc<Object>>,
    pub launchers: Vec<Arc<Launcher>>,
}

#[derive(Clone, Debug)]
pub struct NamespaceMeta {
    pub uid: Text,
    pub labels: Labels,
    /// The value of [`MODE_ANNOTATION`].
    pub mode: Option<Text>,
}

impl Snapshot {
    pub fn namespace(&mut self, name: &Text) -> &mut Namespace {
        self.namespaces
            .entry(name.clone())
            .or_insert_with(|| Namespace {
                name: name.clone(),
                ..Namespace::default()
            })
    }

    pub fn normalize(&mut self) {
        self.namespaces.values_mut().for_each(Namespace::normalize);
    }
}

impl Namespace {
    /// Sorts, so that the order of reading changes nothing, and keeps one copy of what was read twice:
    /// the newest or, among equals, the one that keeps more.
    pub fn normalize(&mut self) {
        fn order(object: &Object) -> impl Ord {
            let copy = (object.is_finished_pod(), object.marks.is_none());
            (
                object.kind,
                &object.name,
                &object.uid,
                Reverse(&object.version),
                copy,
            )
        }
        fn launcher_order(launcher: &Launcher) -> impl Ord {
            (&launcher.id, Reverse(&launcher.version), launcher.is_final)
        }
        self.objects
            .sort_unstable_by(|a, b| order(a).cmp(&order(b)));
        self.objects
            .dedup_by(|a, b| a.uid == b.uid && a.name == b.name && a.kind == b.kind);
        self.launchers
            .sort_unstable_by(|a, b| launcher_order(a).cmp(&launcher_order(b)));
        self.launchers.dedup_by(|a, b| a.id == b.id);
    }
}

/// Something that is listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    Namespaces,
    Objects(&'static Kind),
    /// By `Kind.group`.
    Launchers(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Read,
    Absent,
    Forbidden,
    Failed,
}

impl Status {
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Forbidden | Self::Failed)
    }
}

/// Whether an object that the snapshot lacks is known not to exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Seen,
    /// The dump has none of the kind, which may mean that nobody asked for it.
    NotDumped,
    Unreadable,
}

#[derive(Clone, Debug, Serialize)]
pub struct Coverage {
    #[serde(skip)]
    pub source: Source,
    pub resource: String,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip)]
    everywhere: Sight,
    #[serde(skip)]
    unreadable_in: BTreeSet<Text>,
}

impl Coverage {
    pub fn new(source: Source, resource: String, status: Status) -> Self {
        Self {
            source,
            resource,
            status,
            error: None,
            everywhere: Sight::Seen,
            unreadable_in: BTreeSet::new(),
        }
    }

    pub fn mark_not_dumped(&mut self) {
        self.everywhere = Sight::NotDumped;
    }

    /// Records a fault in one namespace, or with `None` in all.
    pub fn mark_unreadable(&mut self, namespace: Option<Text>, status: Status, error: String) {
        self.status = self.status.max(status);
        self.error.get_or_insert(error);
        match namespace {
            Some(namespace) => _ = self.unreadable_in.insert(namespace),
            None => self.everywhere = Sight::Unreadable,
        }
    }

    pub fn sight_in(&self, namespace: &str) -> Sight {
        if self.unreadable_in.contains(namespace) {
            Sight::Unreadable
        } else {
            self.everywhere
        }
    }

    pub fn is_unreadable_everywhere(&self) -> bool {
        self.everywhere == Sight::Unreadable
    }
}
