//! The order of deletes, and how they are cut into batches within the budget.

use std::collections::VecDeque;

use crate::{
    config::Limits,
    decide::{App, Finding},
    model::{Outcome, Role},
};

pub const BATCH_SECONDS: u32 = 10;
/// However high the rate is set: no server takes many more in that time, and the selector grows with the batch.
const LARGEST_BATCH: u32 = 5000;

/// The order within an app. The evidence goes last, so that a sweep that stops halfway leaves the next one its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    UnfinishedPods,
    Groups,
    Rest,
    DriverService,
    DriverPod,
}

impl Stage {
    pub fn of(finding: &Finding) -> Self {
        match &*finding.object {
            object if object.is_unfinished_pod() => Self::UnfinishedPods,
            object if object.kind.class.is_group() => Self::Groups,
            object if object.is_driver_service() => Self::DriverService,
            object if object.has_role(Role::Driver) => Self::DriverPod,
            _ => Self::Rest,
        }
    }
}

/// One app's leaks.
pub struct Job<'a> {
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

impl<'a> Job<'a> {
    pub fn new(app: &'a App, mut targets: Vec<&'a Finding>) -> Self {
        targets.sort_by_key(|finding| Stage::of(finding));
        let holds_capacity = targets.iter().any(|finding| {
            let on_a_node = finding
                .object
                .pod()
                .is_some_and(|pod| !pod.is_finished() && pod.node.is_some());
            on_a_node || finding.object.holds().is_some()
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

pub struct Queue<'a> {
    jobs: VecDeque<Job<'a>>,
    /// Left for the next sweep.
    over_budget: Vec<Job<'a>>,
    batch_size: usize,
    whole_budget: usize,
    budget: usize,
}

impl<'a> Queue<'a> {
    pub fn new(jobs: impl Iterator<Item = Job<'a>>, limits: &Limits) -> Self {
        let mut jobs: Vec<_> = jobs.filter(|job| !job.later.is_empty()).collect();
        jobs.sort_by_key(|job| (!job.holds_capacity, &job.app.namespace));
        let budget = limits.deletes_per_sweep as usize;
        let batch_size = limits
            .deletes_per_second
            .get()
            .saturating_mul(BATCH_SECONDS)
            .min(LARGEST_BATCH);
        Self {
            jobs: jobs.into(),
            over_budget: Vec::new(),
            batch_size: batch_size as usize,
            whole_budget: budget,
            budget,
        }
    }

    /// The next apps of one namespace. An app is split only by a limit that it could never fit.
    pub fn next_batch(&mut self) -> Option<Vec<Job<'a>>> {
        let mut batch: Vec<Job> = Vec::new();
        let mut room = self.batch_size.min(self.budget);
        while let Some(mut job) = self.jobs.pop_front() {
            let size = job.later.len();
            let fits_a_later_sweep =
                job.removed.is_empty() && size > self.budget && size <= self.whole_budget;
            match batch.first() {
                Some(first) if size > room || first.app.namespace != job.app.namespace => {
                    self.jobs.push_front(job);
                    break;
                }
                None if room == 0 || fits_a_later_sweep => self.over_budget.push(job),
                _ => {
                    job.batch = job.later.drain(..size.min(room)).collect();
                    room -= job.batch.len();
                    batch.push(job);
                }
            }
        }
        Some(batch).filter(|batch| !batch.is_empty())
    }

    /// Charges what the batch removed, and no more, so that an object that always fails costs other apps nothing.
    /// Returns the jobs that have nothing left to send.
    pub fn put_back(&mut self, batch: Vec<Job<'a>>) -> Vec<Job<'a>> {
        let mut finished = Vec::new();
        for mut job in batch.into_iter().rev() {
            self.budget = self.budget.saturating_sub(job.removed.len() - job.charged);
            job.charged = job.removed.len();
            let unsent = std::mem::take(&mut job.batch)
                .into_iter()
                .chain(std::mem::take(&mut job.later));
            job.later = unsent.filter(|finding| job.may_send(finding)).collect();
            if job.later.is_empty() {
                finished.push(job)
            } else {
                self.jobs.push_front(job)
            }
        }
        finished
    }

    /// Makes later batches half the size of this one. False if it cannot be smaller.
    pub fn halve(&mut self, batch: &[Job]) -> bool {
        let size: usize = batch.iter().map(|job| job.batch.len()).sum();
        if size > 1 {
            self.batch_size = size / 2;
        }
        size > 1
    }

    pub fn ran_out_of_budget(&self) -> bool {
        !self.over_budget.is_empty()
    }

    pub fn into_unfinished(self) -> Vec<Job<'a>> {
        self.over_budget.into_iter().chain(self.jobs).collect()
    }
}
