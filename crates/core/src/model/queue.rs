//! A scheduler's queue: its name, what its own object says of it, and the groups of pods that hold it or wait for it.

use std::borrow::Borrow;
use std::collections::{BTreeMap, HashMap};

use derive_more::Display;
use serde::Serialize;

use super::{Arc, Needs, PODS, Quantity, Resources, SharedList, Term, Text, Time};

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
    /// The number of pods. It counts only in a queue that limits pods.
    pub pods: u32,
}

impl Holding {
    /// What these holdings of one app come to. Two schedulers count the same cores, so it is the most that any one does.
    pub fn of_an_app(holdings: impl Iterator<Item = impl Borrow<Self>>) -> Resources {
        let mut by_scheduler = BTreeMap::<_, Resources>::new();
        for held in holdings {
            let Self {
                scheduler,
                resources,
                ..
            } = held.borrow();
            by_scheduler.entry(*scheduler).or_default().add(resources);
        }
        let mut most = Resources::default();
        by_scheduler.values().for_each(|it| most.raise_to(it));
        most
    }

    pub fn new(scheduler: &'static str, queue: &Text, resources: &Arc<Resources>) -> Self {
        Self {
            scheduler,
            queue: queue.clone(),
            resources: resources.clone(),
            pods: 0,
        }
    }

    pub fn of_pods(self, pods: u32) -> Self {
        Self { pods, ..self }
    }

    pub fn with_its_pods(&self) -> Resources {
        let mut pods = Resources::default();
        pods.add_one(&PODS, Quantity::ONE.times(self.pods.into()));
        pods.raise_to(&self.resources);
        pods
    }

    pub fn counted_by(&self, queue: Option<&Queue>) -> Arc<Resources> {
        match self.pods > 0 && queue.is_some_and(|it| it.limit(&PODS).is_some()) {
            true => Arc::new(self.with_its_pods()),
            false => self.resources.clone(),
        }
    }

    pub fn queue_id(&self) -> QueueId {
        QueueId::new(self.scheduler, &self.queue)
    }
}

/// One for each limit that an object counts against. They are the same cores, so they must never be added up:
/// [`crate::account::Item::waste`] counts each core once.
pub type Holdings = SharedList<Holding>;

/// What an object waits for.
#[derive(Clone, Debug)]
pub struct Wish {
    pub wants: Holding,
    /// What its whole gang needs, where that must fit at once.
    pub with_its_gang: Option<Holding>,
    /// How many pods of each sort it has yet to make, which a ResourceQuota may refuse.
    pub pods_to_come: Vec<(u32, Arc<Needs>)>,
    /// Of those pods, only the number and the sum of their requests is known.
    pub is_rough: bool,
    /// What its scheduler says of it. It may be empty.
    pub message: Text,
}

impl Wish {
    pub fn new(wants: Holding, message: Text) -> Self {
        Self {
            wants,
            with_its_gang: None,
            pods_to_come: Vec::new(),
            is_rough: false,
            message,
        }
    }
}

/// Unlike [`Resources`] it keeps a zero, since a quota of none is not the same as no quota.
pub type Capacity = BTreeMap<Text, Quantity>;

/// A limit: a scheduler's queue, a cohort of them, or a ResourceQuota.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Queue {
    pub id: QueueId,
    /// A queue of Volcano or YuniKorn need not have a capacity.
    pub capacity: Option<Capacity>,
    /// What this queue holds counts against its parent too.
    pub parent: Option<QueueId>,
    /// It admits nothing.
    pub is_closed: bool,
    /// No job passes one that is ahead of it.
    pub is_strictly_in_order: bool,
    /// The namespaces that a ClusterQueue is for, or the scopes of a ResourceQuota.
    pub selector: Vec<Term>,
    /// What the queue itself counts as taken, over all namespaces. Volcano's count omits what groups reserve, so it is not read.
    pub reserved: Resources,
    /// What Volcano keeps from this queue's siblings.
    pub guarantee: Resources,
    /// The queues of one cohort lend each other the quota that they do not use.
    pub cohort: Option<Text>,
    /// The part of `reserved` that the cohort lent.
    pub borrowed: Resources,
    /// Kueue's quotas, in the order of its spec.
    pub flavors: Vec<FlavorQuota>,
    /// By [`FlavorQuota::key`].
    pub reserved_by_flavor: Resources,
}

impl Queue {
    pub fn limit(&self, resource: &str) -> Option<Quantity> {
        self.capacity.as_ref()?.get(resource).copied()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct FlavorQuota {
    /// The position of its resource group.
    pub group: usize,
    pub flavor: Text,
    pub resource: Text,
    /// The flavor and the resource in one word.
    pub key: Text,
    pub nominal: Quantity,
    pub borrowing_limit: Option<Quantity>,
    pub lending_limit: Option<Quantity>,
}

/// What a scheduler that keeps no objects in the cluster says of itself.
#[derive(Debug, Default, PartialEq)]
pub struct SchedulerView {
    pub queues: Vec<Queue>,
    /// Each app's queue, by the id that its pods have as their `gang`.
    pub queue_of_app: HashMap<Text, Text>,
}

/// What Kueue keeps for a group of pods.
#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    pub holds: Option<Holding>,
    /// The same amounts, by [`FlavorQuota::key`].
    pub by_flavor: Arc<Resources>,
    pub reserved: Option<Time>,
    /// It has no quota yet, and is not finished.
    pub queueing: bool,
    pub local_queue: Text,
    /// `None` unless Kueue has it in a queue.
    pub wait: Option<Box<Wait>>,
    /// Not finished, and under Kueue's finalizer.
    pub run_by_kueue: bool,
    /// Kueue made it for a pod group.
    pub of_pod_group: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wait {
    pub wants: Arc<Resources>,
    pub pod_sets: Vec<(u32, Arc<Needs>)>,
    pub priority: i64,
    /// The end of its backoff after an eviction.
    pub not_before: Option<Time>,
    /// Why Kueue has not admitted it. It may be empty.
    pub message: Text,
}

/// What Volcano keeps for a group of pods. What it holds depends on its pods.
#[derive(Clone, Debug, PartialEq)]
pub struct PodGroup {
    pub queue: Text,
    pub min_resources: Arc<Resources>,
    pub min_member: u32,
    /// The number of pods in its `minResources`.
    pub min_pods: u32,
    pub phase: PodGroupPhase,
    /// Why Volcano has not scheduled it. It may be empty.
    pub message: Text,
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
