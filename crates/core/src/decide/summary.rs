//! What the rules may ask of an object's drivers and launchers.
//!
//! Thousands of runs can share an id, and each object would then have thousands of drivers. A summary has a fixed size,
//! and two are merged in one step.

use super::index::ObjectId;
use crate::model::{Kind, Time};

/// What several objects add up to. Neither the order nor a repeat may change the sum.
pub trait Summary: Clone + Default {
    fn merge(self, other: Self) -> Self;
}

#[derive(Clone, Copy, Default)]
pub struct Drivers {
    pub unfinished: Option<ObjectId>,
    pub several_unfinished: bool,
    pub last_finished: Option<Ending>,
    pub pinned: Option<ObjectId>,
    /// At least one driver was a pod that no longer exists.
    pub gone: bool,
    /// Those that the driver pods name.
    pub launchers: Launchers,
}

/// How a driver ended. The order of the fields makes `max` pick the later end, and of two in one second the failure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending {
    pub at: Option<Time>,
    pub failed: bool,
    pub of: ObjectId,
}

#[derive(Clone, Copy, Default)]
pub struct Launchers {
    pub unread: Option<&'static Kind>,
    pub gone: bool,
    pub active: Option<ObjectId>,
    /// The final one that ended last, and its end.
    pub last_final: Option<(Option<Time>, ObjectId)>,
    pub pinned: Option<ObjectId>,
    /// Until when one wants its finished pods to stay, and which one.
    pub keeps_pods: Option<(Due, ObjectId)>,
}

/// When a wait ends. The later is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Due {
    At(Time),
    Never,
}

impl Due {
    pub fn time(self) -> Option<Time> {
        match self {
            Self::At(time) => Some(time),
            Self::Never => None,
        }
    }
}

/// The longest of some waits, and whose it is.
impl Summary for Option<(Due, ObjectId)> {
    fn merge(self, other: Self) -> Self {
        self.max(other)
    }
}

/// The first of some objects, by kind and name.
impl Summary for Option<ObjectId> {
    fn merge(self, other: Self) -> Self {
        self.into_iter().chain(other).min()
    }
}

impl Drivers {
    /// An unfinished one if there is one, else the last to end.
    pub fn pod(&self) -> Option<ObjectId> {
        self.unfinished.or(self.last_finished.map(|it| it.of))
    }

    /// There is no driver pod, and no proof that there was one. So the driver may be alive outside the cluster.
    pub fn is_none(&self) -> bool {
        self.pod().is_none() && !self.gone
    }

    pub fn has_unfinished_other_than(&self, pod: ObjectId) -> bool {
        self.several_unfinished || self.unfinished.is_some_and(|other| other != pod)
    }
}

impl Summary for Drivers {
    fn merge(self, other: Self) -> Self {
        let differ = matches!((self.unfinished, other.unfinished), (Some(a), Some(b)) if a != b);
        Self {
            unfinished: self.unfinished.merge(other.unfinished),
            several_unfinished: self.several_unfinished || other.several_unfinished || differ,
            last_finished: self.last_finished.max(other.last_finished),
            pinned: self.pinned.merge(other.pinned),
            gone: self.gone || other.gone,
            launchers: self.launchers.merge(other.launchers),
        }
    }
}

impl Launchers {
    pub fn unread(unread: Option<&'static Kind>) -> Self {
        let none = Self::default();
        Self { unread, ..none }
    }

    /// An active one if there is one, else the last to end.
    pub fn object(&self) -> Option<ObjectId> {
        self.active.or(self.last_final.map(|(_, id)| id))
    }

    pub fn ended(&self) -> Option<Time> {
        self.last_final?.0
    }
}

impl Summary for Launchers {
    fn merge(self, other: Self) -> Self {
        Self {
            unread: self.unread.max(other.unread),
            gone: self.gone || other.gone,
            active: self.active.merge(other.active),
            last_final: self.last_final.max(other.last_final),
            keeps_pods: self.keeps_pods.merge(other.keeps_pods),
            pinned: self.pinned.merge(other.pinned),
        }
    }
}

pub fn sum<S: Summary>(parts: impl IntoIterator<Item = S>) -> S {
    parts.into_iter().fold(S::default(), S::merge)
}

/// How one unfinished driver's executors are doing.
#[derive(Clone, Default)]
pub struct Executors {
    pub any_runs: bool,
    /// The one that has been unscheduled for longest, and since when.
    pub unscheduled: Option<(Time, ObjectId)>,
    /// Those that failed soon after their creation, in the order of their ends.
    pub failed_early: Vec<(Time, ObjectId)>,
    /// Some executor is Pending, or has a Spark container that has not ended.
    pub any_may_work: bool,
    /// Some executor's Spark container has failed, and a sidecar keeps its pod running.
    pub a_sidecar_holds_one: bool,
    pub last_end: Option<Time>,
}
