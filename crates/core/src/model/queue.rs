//! A scheduler's queue: its name, what objects hold of it, and what its own object says of it.

use std::collections::BTreeMap;

use derive_more::Display;
use serde::Serialize;

use super::{Arc, Quantity, Resources, SharedList, Text};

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
