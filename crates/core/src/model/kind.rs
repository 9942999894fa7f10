//! What describes a kind of object. `kinds/` has the kinds themselves.

use std::sync::{Mutex, PoisonError};

/// What the rules treat a kind as. The order is that of the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::EnumIter)]
pub enum Class {
    Pod,
    Service,
    ConfigMap,
    Secret,
    Claim,
    NetworkPolicy,
    Ingress,
    PodGroup,
    Workload,
    /// An operator's resource that starts drivers, such as a SparkApplication.
    Launcher,
    Namespace,
    /// A ClusterQueue or a Cohort of Kueue, or a Queue of Volcano.
    Queue,
    LocalQueue,
    /// A ResourceQuota.
    Quota,
}

impl Class {
    pub fn is_group(self) -> bool {
        matches!(self, Self::PodGroup | Self::Workload)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    Namespaced,
    Cluster,
}

/// When a kind is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Need {
    Always,
    /// Only if the configuration's `kinds` has it.
    OnRequest,
    /// Always tried. But unless `kinds` has it, the report stays complete if its list is forbidden or fails.
    Optional,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    pub class: Class,
    pub group: &'static str,
    pub name: &'static str,
    pub plural: &'static str,
    /// The API versions whose meaning is known, best first. No other leads to a delete. Empty is any.
    pub versions: &'static [&'static str],
    pub scope: Scope,
    pub need: Need,
    /// The scheduler whose quota it is about. A group gives its app this value for an override's `match.scheduler`.
    pub scheduler: Option<&'static str>,
}

impl Kind {
    /// A namespaced kind of the core group that is always listed. Other kinds say how they differ from it.
    pub const fn core(class: Class, name: &'static str, plural: &'static str) -> Self {
        Self {
            class,
            group: "",
            name,
            plural,
            versions: &["v1"],
            scope: Scope::Namespaced,
            need: Need::Always,
            scheduler: None,
        }
    }

    /// Another kind of the same API group.
    pub const fn sibling(mut self, class: Class, name: &'static str, plural: &'static str) -> Self {
        (self.class, self.name, self.plural) = (class, name, plural);
        self
    }

    /// A launcher kind, which the configuration may name. Like a built-in kind it lasts as long as the process, so that
    /// every record can point to it. Asking for the same kind again takes no more memory.
    pub fn launcher(
        group: &str,
        name: &str,
        plural: &str,
        versions: &[&str],
        need: Need,
    ) -> &'static Self {
        static KNOWN: Mutex<Vec<&'static Kind>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = (group, name, plural, versions, need);
        let is_wanted =
            |it: &&&Self| (it.group, it.name, it.plural, it.versions, it.need) == wanted;
        if let Some(kind) = known.iter().find(is_wanted) {
            return kind;
        }
        let lasting = |text: &str| &*text.to_owned().leak();
        let kind = Box::leak(Box::new(Self {
            group: lasting(group),
            versions: Vec::from_iter(versions.iter().copied().map(lasting)).leak(),
            need,
            ..Self::core(Class::Launcher, lasting(name), lasting(plural))
        }));
        known.push(kind);
        kind
    }

    /// The name that kubectl and `coverage` use, such as `workloads.kueue.x-k8s.io`.
    pub fn resource(&self) -> String {
        self.in_group(self.plural)
    }

    /// The word in the configuration's `kinds` that lets it be deleted.
    pub fn listed_as(&self) -> &'static str {
        match self.class {
            Class::Launcher => "launchers",
            _ => self.plural,
        }
    }

    /// `Kind.group`, since three operators call their kind SparkApplication.
    pub fn qualified_name(&self) -> String {
        self.in_group(self.name)
    }

    /// `name.group`, or just `name` in the core group.
    pub fn in_group(&self, name: &str) -> String {
        match self.group {
            "" => name.to_owned(),
            group => format!("{name}.{group}"),
        }
    }

    /// Every cluster serves these at `v1`, so they need no discovery.
    pub fn is_built_in(&self) -> bool {
        self.group.is_empty() || self.class == Class::NetworkPolicy
    }

    /// A launcher that serves until someone deletes it, as a SparkConnect does. It can keep objects, and never frees one.
    pub fn is_never_final(&self) -> bool {
        self.class == Class::Launcher && self.need == Need::Optional
    }

    pub fn is_kubeflow_launcher(&self) -> bool {
        (self.group, self.name) == ("sparkoperator.k8s.io", "SparkApplication")
    }

    pub fn knows(&self, api_version: &str) -> bool {
        let version = api_version.rsplit('/').next().unwrap_or_default();
        self.versions.is_empty() || self.versions.contains(&version)
    }
}
