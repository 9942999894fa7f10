//! The kinds of object that Spark leaves behind.

/// What the rules treat a kind as. The order is that of the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    Pod,
    Service,
    ConfigMap,
    Secret,
    Claim,
    NetworkPolicy,
    PodGroup,
    Workload,
}

impl Class {
    pub fn is_group(self) -> bool {
        matches!(self, Self::PodGroup | Self::Workload)
    }
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind {
    pub class: Class,
    pub group: &'static str,
    pub name: &'static str,
    pub plural: &'static str,
    /// The API versions whose meaning is known, best first. No other leads to a delete.
    pub versions: &'static [&'static str],
    /// The value of an override's `match.scheduler` that an object of this kind gives its app.
    pub scheduler: Option<&'static str>,
}

impl Kind {
    /// The name that kubectl and `coverage` use, such as `workloads.kueue.x-k8s.io`.
    pub fn resource(&self) -> String {
        match self.group {
            "" => self.plural.to_owned(),
            group => format!("{}.{group}", self.plural),
        }
    }

    pub fn knows(&self, api_version: &str) -> bool {
        let version = api_version.rsplit('/').next().unwrap_or_default();
        self.versions.contains(&version)
    }
}
