//! The order of deletes, and how they are cut into batches within the budget.

use std::collections::VecDeque;

use crate::{
    config::Limits,
    decide::{App, Finding},
    model::{Class, Outcome, Role},
};

pub const BATCH_SECONDS: u32 = 10;
/// However high the rate is set: no server takes many more in that time, and the selector grows with the batch.
const LARGEST_BATCH: u32 = 5000;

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
}

impl Stage {
    pub fn of(finding: &Finding) -> Self {
        match &*finding.object {
            object if object.is_unfinished_pod() => Self::UnfinishedPods,
            object if object.kind.class.is_group() => Self::Groups,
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
    later: Vec<&'a Finding>,
    /// What was deleted or released, or would have been.
    pub removed: Vec<&'a Finding>,
    charged: usize,
    /// This stage and those after it wait for the next sweep.
    deferred_from: Option<Stage>,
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
            removed: Vec::new(),
            charged: 0,
            deferred_from: None,
            holds_capacity,
        }
    }

    pub fn note(&mut self, finding: &'a Finding, outcome: Outcome) {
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

pub struct Backlog<'a> {
    apps: VecDeque<AppWork<'a>>,
    /// Left for the next sweep.
    over_budget: Vec<AppWork<'a>>,
    batch_size: usize,
    whole_budget: usize,
    budget: usize,
}

impl<'a> Backlog<'a> {
    pub fn new(apps: impl Iterator<Item = AppWork<'a>>, limits: &Limits) -> Self {
        let mut apps: Vec<_> = apps.filter(|work| !work.later.is_empty()).collect();
        apps.sort_by_key(|work| (!work.holds_capacity, &work.app.namespace));
        let budget = limits.deletes_per_sweep as usize;
        let batch_size = limits
            .deletes_per_second
            .get()
            .saturating_mul(BATCH_SECONDS)
            .min(LARGEST_BATCH);
        Self {
            apps: apps.into(),
            over_budget: Vec::new(),
            batch_size: batch_size as usize,
            whole_budget: budget,
            budget,
        }
    }

    /// The next apps of one namespace. An app is split only by a limit that it could never fit.
    pub fn next_batch(&mut self) -> Option<Vec<AppWork<'a>>> {
        let mut batch: Vec<AppWork> = Vec::new();
        let mut room = self.batch_size.min(self.budget);
        while let Some(mut work) = self.apps.pop_front() {
            let size = work.later.len();
            let fits_a_later_sweep =
                work.removed.is_empty() && size > self.budget && size <= self.whole_budget;
            match batch.first() {
                Some(first) if size > room || first.app.namespace != work.app.namespace => {
                    self.apps.push_front(work);
                    break;
                }
                None if room == 0 || fits_a_later_sweep => self.over_budget.push(work),
                _ => {
                    work.batch = work.later.drain(..size.min(room)).collect();
                    room -= work.batch.len();
                    batch.push(work);
                }
            }
        }
        Some(batch).filter(|batch| !batch.is_empty())
    }

    /// Charges what the batch removed, and no more, so that an object that always fails costs other apps nothing.
    /// Returns the apps that have nothing left to send.
    pub fn put_back(&mut self, batch: Vec<AppWork<'a>>) -> Vec<AppWork<'a>> {
        let mut finished = Vec::new();
        for mut work in batch.into_iter().rev() {
            self.budget = self
                .budget
                .saturating_sub(work.removed.len() - work.charged);
            work.charged = work.removed.len();
            let unsent = std::mem::take(&mut work.batch)
                .into_iter()
                .chain(std::mem::take(&mut work.later));
            work.later = unsent.filter(|finding| work.may_send(finding)).collect();
            if work.later.is_empty() {
                finished.push(work)
            } else {
                self.apps.push_front(work)
            }
        }
        finished
    }

    /// Makes later batches half the size of this one. False if it cannot be smaller.
    pub fn halve(&mut self, batch: &[AppWork]) -> bool {
        let size: usize = batch.iter().map(|work| work.batch.len()).sum();
        if size > 1 {
            self.batch_size = size / 2;
        }
        size > 1
    }

    pub fn ran_out_of_budget(&self) -> bool {
        !self.over_budget.is_empty()
    }

    pub fn into_unfinished(self) -> Vec<AppWork<'a>> {
        self.over_budget.into_iter().chain(self.apps).collect()
    }
}
