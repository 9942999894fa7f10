//! One app's deletes: their order, and what a failure among them holds back.

use std::collections::{HashMap, HashSet};

use crate::{
    archive::logged_pods,
    decide::{App, Finding},
    model::{Class, Outcome, Role, Uid},
};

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

/// One app's leaks.
pub struct AppWork<'a> {
    pub app: &'a App,
    /// In this batch and not yet sent, in order.
    pub batch: Vec<&'a Finding>,
    /// For later batches, in order.
    pub later: Vec<&'a Finding>,
    /// What waits for a log, and what comes after that. It joins the apps that hold no capacity once the rest is sent.
    pub after_quota: Vec<&'a Finding>,
    /// What was deleted or released, or would have been.
    pub removed: Vec<&'a Finding>,
    /// How many of those the budget has paid for.
    pub charged: usize,
    conflicts: HashMap<Uid, u8>,
    met_a_slow_list: HashSet<Uid>,
    /// Outcomes and conflicts so far. If a batch adds none, it got nowhere.
    pub steps_taken: usize,
    /// This stage and those after it wait for the next sweep.
    deferred_from: Option<Stage>,
    /// It holds quota, or room on a node.
    pub holds_capacity: bool,
}

impl<'a> AppWork<'a> {
    pub fn new(app: &'a App, mut targets: Vec<&'a Finding>) -> Self {
        targets.sort_by_key(|finding| Stage::of(finding));
        let holds_capacity = targets.iter().any(|finding| {
            let on_a_node = finding
                .object
                .pod()
                .is_some_and(|pod| !pod.is_finished() && pod.node.is_some());
            on_a_node || finding.holds.is_some()
        });
        Self {
            app,
            batch: Vec::new(),
            later: targets,
            after_quota: Vec::new(),
            removed: Vec::new(),
            charged: 0,
            conflicts: HashMap::new(),
            met_a_slow_list: HashSet::new(),
            steps_taken: 0,
            deferred_from: None,
            holds_capacity,
        }
    }

    pub fn in_one_batch(app: &'a App, finding: &'a Finding) -> Self {
        Self {
            batch: vec![finding],
            ..Self::new(app, Vec::new())
        }
    }

    /// A kubelet can take long to give a log, and no quota may wait for that: neither this app's, nor another's.
    pub fn put_logs_last(&mut self) {
        let needs_a_log = |finding: &&Finding| logged_pods(finding).next().is_some();
        match self.later.iter().position(needs_a_log) {
            Some(0) => self.holds_capacity = false,
            Some(first) if self.holds_capacity => self.after_quota = self.later.split_off(first),
            _ => {}
        }
    }

    /// For a pod that has turned out to need its log taken.
    pub fn send_after_quota(&mut self, finding: &'a Finding) {
        self.after_quota.push(finding);
        self.after_quota.sort_by_key(|finding| Stage::of(finding));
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

    pub fn note(&mut self, finding: &'a Finding, outcome: Outcome) {
        self.steps_taken += 1;
        match outcome {
            Outcome::Deleted | Outcome::Released | Outcome::DryRun => self.removed.push(finding),
            Outcome::AlreadyGone => {}
            Outcome::Changed | Outcome::Failed | Outcome::Deferred => {
                let from = match Stage::of(finding) {
                    Stage::UnfinishedPods => Stage::UnfinishedPods,
                    Stage::Ingresses => Stage::Rest,
                    _ => Stage::DriverService,
                };
                self.deferred_from =
                    Some(self.deferred_from.map_or(from, |earlier| earlier.min(from)));
            }
        }
    }

    pub fn may_send(&self, finding: &Finding) -> bool {
        self.deferred_from
            .is_none_or(|from| Stage::of(finding) < from)
    }
}
