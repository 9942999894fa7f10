//! A scheduler's queue: its name, what its own object says of it, and the groups of pods that hold it or wait for it.

use std::collections::BTreeMap;

use derive_more::Display;
use serde::Serialize;

use super::{Arc, Quantity, Resources, SharedList, Text, Time};

/// It is displayed as `--queue` takes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize)]
#[display("{scheduler}/{name}")]
pub struct QueueId {
    pub scheduler: &'static str,
    #[serde(rename = "queue")]
    pub name: Text,
}

impl QueueId {
    pub fn new(scheduler: &'static str, name: &Text) -> Self {
        let name = name.clone();
        Self { scheduler, name }
    }
}

/// Quota that an object takes from a queue.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Holding {
    pub scheduler: &'static str,
    pub queue: Text,
    pub resources: Arc<Resources>,
}

impl Holding {
    pub fn new(scheduler: &'static str, queue: &Text, resources: &Arc<Resources>) -> Self {
        Self {
            scheduler,
            queue: queue.clone(),
            resources: resources.clone(),
        }
    }

    pub fn queue_id(&self) -> QueueId {
        QueueId::new(self.scheduler, &self.queue)
    }
}

/// One for each limit that an object counts against. They are the same cores, so they must never be added up:
/// [`crate::account::Item::waste`] counts each core once.
pub type Holdings = SharedList<Holding>;

/// Unlike [`Resources`] it keeps a zero, since a quota of none is not the same as no quota.
pub type Capacity = BTreeMap<Text, Quantity>;

/// A ClusterQueue of Kueue, or a Queue of Volcano.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Queue {
    pub id: QueueId,
    /// Volcano's queues need not have one.
    pub capacity: Option<Capacity>,
    /// The queues of one cohort lend each other the quota that they do not use.
    pub cohort: Option<Text>,
    /// Kueue's own count, over all namespaces. Volcano's leaves out what groups reserve, so it is not read.
    pub reserved: Resources,
    /// The part of `reserved` that the cohort lent.
    pub borrowed: Resources,
}

/// What Kueue keeps for a group of pods.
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

/// What Volcano keeps for a group of pods. What it holds depends on its pods.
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
