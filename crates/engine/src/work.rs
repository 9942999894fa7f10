//! One app's deletes: their order, and what a failure among them holds back.

use std::{
    collections::{HashMap, HashSet},
    mem,
    rc::Rc,
};

use sweeper_archive::logged_pods;
use sweeper_core::{
    decide::{App, Finding},
    model::{Class, Object, Outcome, Role, Uid},
};
use tokio::time::Instant;

use super::nudge::Nudging;

/// How often one object is looked at and sent again after a conflict.
const RETRIES: u8 = 3;

/// The order within an app. The driver and its Service are what proves the app dead, so they go last: if a sweep stops
/// halfway, the next can still judge the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    UnfinishedPods,
    Groups,
    /// Before the Services that they route to.
    Ingresses,
    Rest,
    DriverService,
    DriverPod,
    /// It takes along whatever is left.
    Launcher,
}

impl Stage {
    pub fn of(finding: &Finding) -> Self {
        match &*finding.object {
            object if object.is_unfinished_pod() => Self::UnfinishedPods,
            object if object.kind.class.is_group() => Self::Groups,
            object if object.is(Class::Launcher) => Self::Launcher,
            object if object.is(Class::Ingress) => Self::Ingresses,
            object if object.is_driver_service() => Self::DriverService,
            object if object.has_role(Role::Driver) => Self::DriverPod,
            _ => Self::Rest,
        }
    }
}

/// Which apps go first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Its next deletes give back quota or room on a node.
    FreesCapacity,
    /// It has an unfinished pod that holds nothing yet, or what it holds must wait for a log.
    StillActive,
    Rest,
}

/// What is still to be sent for one app, and what has been.
pub struct Work {
    pub app: Rc<App>,
    /// In the order of their stages.
    pub pending: Vec<Rc<Finding>>,
    /// Taken from `pending` for the batch under way, and not yet sent.
    pub batch: Vec<Rc<Finding>>,
    /// What was deleted or released, or would have been.
    pub removed: Vec<Rc<Finding>>,
    /// What has an outcome, or was held back, and is still a leak.
    pub missed: Vec<Rc<Finding>>,
    /// Set if its one target is a released Kueue Workload, which is to be nudged.
    pub nudging: Option<Nudging>,
    pub not_before: Instant,
    /// Its place in line. It keeps that until it is done.
    pub number: u64,
    /// Outcomes and conflicts so far. If a batch adds none, it got nowhere.
    pub steps_taken: usize,
    conflicts: HashMap<Uid, u8>,
    met_a_slow_list: HashSet<Uid>,
    /// This stage and those after it wait for the next try.
    deferred_from: Option<Stage>,
}

pub fn frees_capacity(finding: &Finding) -> bool {
    let is_on_a_node = |object: &Object| {
        object
            .pod()
            .is_some_and(|pod| !pod.is_finished() && pod.node.is_some())
    };
    !finding.holds.is_empty() || is_on_a_node(&finding.object)
}

impl Work {
    pub fn new(app: Rc<App>, targets: impl IntoIterator<Item = Rc<Finding>>) -> Self {
        let mut pending = Vec::from_iter(targets);
        pending.sort_by_key(|finding| Stage::of(finding));
        Self {
            app,
            pending,
            batch: Vec::new(),
            removed: Vec::new(),
            missed: Vec::new(),
            nudging: None,
            not_before: Instant::now(),
            number: 0,
            steps_taken: 0,
            conflicts: HashMap::new(),
            met_a_slow_list: HashSet::new(),
            deferred_from: None,
        }
    }

    /// Takes over from the work for an earlier judgement of the same app.
    pub fn succeed(&mut self, earlier: Self) {
        (self.number, self.removed) = (earlier.number, earlier.removed);
        (self.conflicts, self.met_a_slow_list) = (earlier.conflicts, earlier.met_a_slow_list);
    }

    pub fn targets(&self) -> impl Iterator<Item = &Rc<Finding>> {
        self.batch.iter().chain(&self.pending)
    }

    /// How many of the pending targets come before the first whose log must be taken. A kubelet can take long to give
    /// a log, and no quota may wait for that: neither this app's, nor another's.
    pub fn before_logs(&self, takes_logs: bool) -> usize {
        let needs_a_log =
            |finding: &Rc<Finding>| takes_logs && logged_pods(finding).next().is_some();
        self.pending
            .iter()
            .position(needs_a_log)
            .unwrap_or(self.pending.len())
    }

    /// How many of the pending targets must be sent to free all the capacity that can be freed without a log.
    pub fn up_to_capacity(&self, takes_logs: bool) -> usize {
        let mut first = self.pending[..self.before_logs(takes_logs)].iter();
        first
            .rposition(|it| frees_capacity(it))
            .map_or(0, |last| last + 1)
    }

    pub fn priority(&self, takes_logs: bool) -> Priority {
        if self.nudging.is_some() || self.up_to_capacity(takes_logs) > 0 {
            Priority::FreesCapacity
        } else if self
            .pending
            .iter()
            .any(|it| frees_capacity(it) || it.object.is_unfinished_pod())
        {
            Priority::StillActive
        } else {
            Priority::Rest
        }
    }

    /// Puts what a batch did not send back in line, unless a failure holds it back.
    pub fn end_batch(&mut self) {
        let mut unsent = mem::take(&mut self.batch);
        unsent.append(&mut self.pending);
        unsent.sort_by_key(|finding| Stage::of(finding));
        let (pending, held_back): (_, Vec<_>) =
            unsent.into_iter().partition(|it| self.may_send(it));
        self.pending = pending;
        self.missed.extend(held_back);
    }

    /// Leaves all that has not been sent for another try.
    pub fn give_up(&mut self) {
        self.missed.append(&mut self.batch);
        self.missed.append(&mut self.pending);
    }

    /// Counts a conflict. Most are harmless: Volcano rewrites a PodGroup as soon as its executors are deleted.
    pub fn may_retry_after_conflict(&mut self, finding: &Finding) -> bool {
        self.steps_taken += 1;
        let conflicts = self
            .conflicts
            .entry(finding.object.uid.clone())
            .or_default();
        *conflicts += 1;
        *conflicts <= RETRIES
    }

    /// One slow list may be bad luck, so each object gets a second try.
    pub fn may_retry_after_a_slow_list(&mut self, finding: &Finding) -> bool {
        self.steps_taken += 1;
        self.met_a_slow_list.insert(finding.object.uid.clone())
    }

    pub fn has_had_a_conflict(&self, finding: &Finding) -> bool {
        self.conflicts.contains_key(&finding.object.uid)
    }

    pub fn note(&mut self, finding: Rc<Finding>, outcome: Outcome) {
        self.steps_taken += 1;
        match outcome {
            Outcome::Deleted | Outcome::Released | Outcome::DryRun => self.removed.push(finding),
            Outcome::AlreadyGone => {}
            Outcome::Changed | Outcome::Failed | Outcome::Deferred => {
                let from = match Stage::of(&finding) {
                    Stage::UnfinishedPods => Stage::UnfinishedPods,
                    Stage::Ingresses => Stage::Rest,
                    _ => Stage::DriverService,
                };
                self.deferred_from =
                    Some(self.deferred_from.map_or(from, |earlier| earlier.min(from)));
                self.missed.push(finding);
            }
        }
    }

    pub fn may_send(&self, finding: &Finding) -> bool {
        self.deferred_from
            .is_none_or(|from| Stage::of(finding) < from)
    }
}
