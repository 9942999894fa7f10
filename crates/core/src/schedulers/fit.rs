//! Whether a job that waits for quota would get it: the question, the answers, and the check that most limits have in
//! common.

use std::collections::BTreeMap;

use serde::Serialize;

use super::hierarchy::Hierarchy;
use crate::model::{APPLICATIONS, Capacity, Coverage, Kind, Namespace, Object, Quantity, Queue};
use crate::model::{QueueId, Resources, Text, Time, Visibility, Wish, rank};

#[derive(Clone, Debug, PartialEq)]
pub enum Fit {
    Yes,
    Unknown,
    No(QueueId, Obstacle),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    /// The queue is closed, stopped or inactive, or takes jobs only through its children.
    Closed,
    /// The job was evicted, and must wait before it is queued again.
    Backoff,
    /// The queue is not for the job's namespace.
    Namespace,
    /// The queue admits strictly in order, and an earlier job would not fit.
    Order,
    /// There would be too little of this resource.
    #[serde(untagged)]
    Lacks(Text),
}

impl Fit {
    /// The answer of two limits together. `No` wins over `Unknown`, and `Unknown` over `Yes`.
    pub fn and(self, other: Self) -> Self {
        match (&self, &other) {
            (Self::No(..), _) | (_, Self::Yes) => self,
            _ => other,
        }
    }

    pub fn known(&self) -> Option<bool> {
        (*self != Self::Unknown).then_some(*self == Self::Yes)
    }
}

/// What is taken of one queue and its children.
#[derive(Default)]
pub struct Load {
    pub taken: Resources,
    pub leaked: Resources,
}

/// Whose leaks the question assumes to have been deleted.
#[derive(Clone, Copy)]
pub enum Swept<'a> {
    Nothing,
    Queue(&'a QueueId),
    Everything,
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub object: &'a Object,
    pub namespace: &'a Namespace,
    pub wish: &'a Wish,
    /// The quota that the scheduler has already set aside for the waiting job.
    pub reservation: Option<&'a Resources>,
    /// Another pod of the same job has quota already, so the job counts as running against a limit on applications.
    pub job_is_running: bool,
    pub swept: Swept<'a>,
    pub queues: &'a Hierarchy,
    pub loads: &'a BTreeMap<QueueId, Load>,
    pub coverage: &'a [Coverage],
    pub now: Time,
}

impl Question<'_> {
    pub fn visibility_of(&self, kind: &Kind) -> Visibility {
        let entry = self.coverage.iter().find(|it| it.kind == kind);
        entry.map_or(Visibility::Seen, |it| {
            it.visibility_in(&self.namespace.name)
        })
    }

    /// How much of a resource is still taken of a queue after the sweep.
    pub fn staying(&self, id: &QueueId, resource: &str) -> Quantity {
        let swept = match self.swept {
            Swept::Everything => Some(id),
            Swept::Queue(swept) if self.queues.is_within(id, swept) => Some(id),
            Swept::Queue(swept) if self.queues.is_within(swept, id) => Some(swept),
            _ => None,
        };
        let taken = self.loads.get(id).and_then(|it| it.taken.get(resource));
        let leaked = swept.and_then(|id| self.loads.get(id)?.leaked.get(resource));
        (taken.unwrap_or_default()).less(leaked.unwrap_or_default())
    }

    /// Whether `wanted` fits beside what stays. A resource that `capacity` does not name has no limit.
    pub fn within(&self, id: &QueueId, capacity: &Capacity, wanted: &Resources) -> Fit {
        let short = wanted.iter().filter(|&(name, amount)| {
            let needed = self.staying(id, name).plus(amount);
            capacity.get(name).is_some_and(|limit| needed > *limit)
        });
        let lacks = short.map(|(name, _)| name).min_by_key(|name| rank(name));
        lacks.map_or(Fit::Yes, |it| {
            Fit::No(id.clone(), Obstacle::Lacks(it.clone()))
        })
    }

    /// For a scheduler that wants a job to fit its queue and each ancestor. `room` is what one of them may give out.
    pub fn at_each_level(&self, queue: &Queue, room: impl Fn(&Queue) -> Capacity) -> Fit {
        let wants = self.wish.with_its_gang.as_ref().unwrap_or(&self.wish.wants);
        let mut wanted = wants.with_its_pods();
        if !self.job_is_running {
            wanted.add_one(&APPLICATIONS, Quantity::ONE);
        }
        let wanted = wanted.less(self.reservation.unwrap_or(&Resources::default()));
        let is_a_parent = self.queues.children(&queue.id).next().is_some();
        let (mut fit, mut has_a_capacity) = (Fit::Yes, false);
        for id in self.queues.line_of(&queue.id) {
            fit = fit.and(match self.queues.get(id) {
                // The root queue stands for the whole cluster, and sets no limit unless it is defined with one.
                None if id.name == "root" => Fit::Yes,
                None => Fit::Unknown,
                Some(level) if level.is_closed || is_a_parent => {
                    Fit::No(id.clone(), Obstacle::Closed)
                }
                Some(level) => {
                    has_a_capacity |= level.capacity.is_some();
                    self.within(id, &room(level), &wanted)
                }
            });
        }
        // Without a capacity only the nodes set a limit, and those are not read.
        fit.and(if has_a_capacity {
            Fit::Yes
        } else {
            Fit::Unknown
        })
    }
}
