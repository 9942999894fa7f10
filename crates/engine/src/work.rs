//! One app's deletes: their order, and what a failure among them holds back.

use std::collections::{HashMap, HashSet};
use std::{mem, rc::Rc, time::Duration};

use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Class, Outcome, Role, Uid};
use sweeper_core::plan::{Run, runs_of};
use sweeper_core::schedulers::kueue::MAX_NUDGES;
use tokio::time::Instant;

/// Kueue needs about this long to act on a change.
pub const BETWEEN_NUDGES: Duration = Duration::from_secs(1);
/// One look after each write, and two to spare for executors that are still terminating.
const LOOKS_FOR_NUDGES: u8 = MAX_NUDGES + 3;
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
    /// Set if its one target is a released Kueue Workload, which is to be nudged: how many more looks that gets.
    pub looks_left: Option<u8>,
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

impl Work {
    pub fn new<'f>(app: Rc<App>, targets: impl IntoIterator<Item = &'f Finding>) -> Self {
        let mut pending = Vec::from_iter(targets.into_iter().cloned().map(Rc::new));
        pending.sort_by_key(|finding| Stage::of(finding));
        Self {
            app,
            pending,
            batch: Vec::new(),
            removed: Vec::new(),
            missed: Vec::new(),
            looks_left: None,
            not_before: Instant::now(),
            number: 0,
            steps_taken: 0,
            conflicts: HashMap::new(),
            met_a_slow_list: HashSet::new(),
            deferred_from: None,
        }
    }

    /// For the Workload of a pod group that has been released.
    pub fn nudges(app: Rc<App>, workload: &Finding) -> Self {
        Self {
            looks_left: Some(LOOKS_FOR_NUDGES),
            not_before: Instant::now() + BETWEEN_NUDGES,
            ..Self::new(app, [workload])
        }
    }

    pub fn is_a_nudge(&self) -> bool {
        self.looks_left.is_some()
    }

    /// Takes over from the work for an earlier judgement of the same app.
    pub fn succeed(&mut self, earlier: Self) {
        (self.number, self.removed) = (earlier.number, earlier.removed);
        (self.conflicts, self.met_a_slow_list) = (earlier.conflicts, earlier.met_a_slow_list);
    }

    /// What it has yet to delete or release.
    pub fn leaks(&self) -> impl Iterator<Item = &Rc<Finding>> {
        let targets = self.batch.iter().chain(&self.pending);
        targets.filter(|_| !self.is_a_nudge())
    }

    /// The runs that lose unfinished pods with these of its findings.
    pub fn runs_among(&self, findings: &[Rc<Finding>]) -> Vec<Run> {
        runs_of(&self.app, findings.iter().map(|it| &**it))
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
        let uid = finding.object.uid.clone();
        let conflicts = self.conflicts.entry(uid).or_default();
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
                self.deferred_from = self.deferred_from.into_iter().chain([from]).min();
                self.missed.push(finding);
            }
        }
    }

    pub fn may_send(&self, finding: &Finding) -> bool {
        self.deferred_from
            .is_none_or(|from| Stage::of(finding) < from)
    }
}
