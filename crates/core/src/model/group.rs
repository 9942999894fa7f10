//! What the rules need to know of the objects that schedulers keep for a group of pods.

use super::{Arc, Holding, Resources, Text, Time};

/// Kueue's.
#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    pub holds: Option<Holding>,
    pub reserved: Option<Time>,
    /// It has no quota yet, and is not finished.
    pub queueing: bool,
    pub local_queue: Text,
    /// What it asks for while it is queueing, unless it is deactivated.
    pub wants: Option<Arc<Resources>>,
    /// Not finished, and under Kueue's finalizer.
    pub run_by_kueue: bool,
    /// Kueue made it for a pod group.
    pub of_pod_group: bool,
}

/// Volcano's. What it holds depends on its pods.
#[derive(Clone, Debug, PartialEq)]
pub struct PodGroup {
    pub queue: Text,
    pub min_resources: Arc<Resources>,
    pub min_member: u32,
    pub phase: PodGroupPhase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum PodGroupPhase {
    Pending,
    Inqueue,
    Running,
    Completed,
    /// Volcano's own `Unknown`, no phase at all, or one that a later release adds.
    Unknown,
}
