//! How urgent an app's work is, and how much of it is.

use std::rc::Rc;

use sweeper_archive::logged_pods;
use sweeper_core::model::{PodGroupPhase, Text};
use sweeper_core::{decide::Finding, plan::Run};

use super::work::Work;

/// Which apps go first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Its next deletes give back quota or room on a node.
    FreesCapacity,
    /// It has an unfinished pod that holds nothing yet, or what it holds must wait for a log.
    StillActive,
    Rest,
}

/// A namespace has at most one batch under way in each lane, so its backlog never holds up an app that has just died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Quota,
    Backlog,
}

pub fn frees_capacity(finding: &Finding) -> bool {
    let (pod, group) = (finding.object.pod(), finding.object.pod_group());
    // While its last pods terminate, they hold a running PodGroup's quota. Once they are gone, it reserves that anew.
    group.is_some_and(|group| group.phase == PodGroupPhase::Running)
        || !finding.holds.is_empty()
        || pod.is_some_and(|pod| !pod.is_finished() && pod.node.is_some())
}

/// Work in the queue, with all that the choice of a batch needs to know of it.
pub struct Waiting {
    pub work: Work,
    pub namespace: Text,
    pub priority: Priority,
    pub lane: Lane,
    /// What it takes of the budget. A nudge is free, as its release has been counted.
    pub cost: usize,
    /// The runs that would lose unfinished pods.
    pub runs: Vec<Run>,
    /// How many of its targets come before the first whose log must be taken. A kubelet can take long to give a log,
    /// and no quota may wait for that: neither this app's, nor another's.
    pub before_logs: usize,
    /// How many of those must be sent to free all the capacity that they hold.
    pub up_to_capacity: usize,
}

impl Waiting {
    pub fn new(work: Work, takes_logs: bool) -> Self {
        let targets = &work.pending;
        let is_quick = |it: &&Rc<Finding>| !takes_logs || logged_pods(it).next().is_none();
        let before_logs = targets.iter().take_while(is_quick).count();
        let mut quick = targets[..before_logs].iter();
        let last_holder = quick.rposition(|it| frees_capacity(it));
        let is_active = |it: &Rc<Finding>| frees_capacity(it) || it.object.is_unfinished_pod();
        let (priority, lane) = if work.is_a_nudge() || last_holder.is_some() {
            (Priority::FreesCapacity, Lane::Quota)
        } else if targets.iter().any(is_active) {
            (Priority::StillActive, Lane::Backlog)
        } else {
            (Priority::Rest, Lane::Backlog)
        };
        Self {
            namespace: work.app.namespace.clone(),
            priority,
            lane,
            cost: work.leaks().count(),
            runs: work.runs_among(targets),
            before_logs,
            up_to_capacity: last_holder.map_or(0, |last| last + 1),
            work,
        }
    }

    /// How many of its targets belong in its next batch.
    pub fn next_part(&self, capacity_alone: bool) -> usize {
        // Where the driver is gone, an executor may be the only proof that the app has ended. A group is never that proof.
        let keeps_its_proof = || {
            let (targets, first) = (&self.work.pending, self.up_to_capacity.max(1));
            let is_a_group = |it: &Rc<Finding>| it.object.kind.class.is_group();
            targets.iter().all(|it| it.driver.is_some())
                || targets.iter().take(first).all(is_a_group)
        };
        match self.lane {
            Lane::Quota if capacity_alone && keeps_its_proof() => self.up_to_capacity.max(1),
            Lane::Quota => self.before_logs.max(1),
            Lane::Backlog => self.work.pending.len(),
        }
    }
}
