//! A scheduler's queue: its name, and what its own object says of it.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::{Quantity, Resources, Text};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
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

/// `scheduler/name`, as `--queue` takes it.
impl fmt::Display for QueueId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.scheduler, self.name)
    }
}

/// Unlike [`Resources`] it keeps a zero, since a quota of none is not the same as no quota.
pub type Capacity = BTreeMap<Text, Quantity>;

/// A ClusterQueue of Kueue, or a Queue of Volcano.
#[derive(Clone, Debug, PartialEq)]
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
