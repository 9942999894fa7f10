//! One pass that deletes. The listing only nominates: each batch is read and judged again just before it is sent.

mod batch;
mod events;
mod queue;
mod reread;
mod reviewed;
mod second_look;
mod trail;
mod write;

pub use reviewed::{Reviewed, ReviewedError};
pub use write::WritePermit;

use std::{cell::RefCell, collections::HashMap};

use crate::{
    cluster::{Api, Listing, Stop, lease::LeaseRef},
    config::Policy,
    decide::{App, Finding},
    model::{Mode, Outcome, Uid, Verdict},
};
use queue::{Job, Queue};
use second_look::{Clearance, Look};

pub struct Sweep<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    pub listing: &'a Listing,
    pub lease: &'a LeaseRef,
    pub dry_run: bool,
    pub override_breaker: bool,
    pub reviewed: Option<&'a Reviewed>,
    /// Told of each leak as soon as its outcome is known, unless its mode held it back.
    pub observe: &'a dyn Fn(&Finding, &Done),
}

/// How one leak's turn ended.
#[derive(Clone, Debug)]
pub struct Done {
    pub outcome: Outcome,
    /// The object no longer exists. After a delete, a finalizer or a grace period may still hold it.
    pub gone: bool,
    pub error: Option<String>,
}

impl From<Outcome> for Done {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            gone: outcome == Outcome::AlreadyGone,
            error: None,
        }
    }
}

impl Done {
    fn failed(cause: impl ToString) -> Self {
        Self {
            error: Some(cause.to_string()),
            ..Outcome::Failed.into()
        }
    }
}

/// What a sweep has to say beside the outcomes.
#[derive(Debug, Default)]
pub struct Swept {
    pub dry_run: bool,
    pub breaker_open: bool,
    pub budget_spent: bool,
    pub paused: Option<String>,
    pub halted: Option<Stop>,
    pub errors: HashMap<Uid, String>,
}

impl Sweep<'_> {
    /// Gives every leak among `apps` its outcome.
    pub async fn run(&self, apps: &mut [App]) -> Swept {
        let breaker_open = self.trips_breaker(apps);
        let pass = Pass {
            sweep: self,
            config_hash: self.policy.hash(),
            pacer: batch::Pacer::new(&self.policy.config.limits),
            outcomes: RefCell::default(),
            swept: Swept {
                dry_run: self.dry_run,
                breaker_open,
                ..Swept::default()
            }
            .into(),
        };
        let admitted = apps
            .iter()
            .filter(|app| !(breaker_open && app.would_stop_pods()));
        let jobs = admitted.map(|app| Job::new(app, self.targets(app)));
        pass.drain(Queue::new(jobs, &self.policy.config.limits))
            .await;

        let Pass {
            outcomes, swept, ..
        } = pass;
        let outcomes = outcomes.into_inner();
        for app in apps {
            let enforced = app.mode == Mode::Enforce;
            for finding in app
                .findings
                .iter_mut()
                .filter(|finding| finding.verdict.is_leak())
            {
                finding.outcome = Some(match outcomes.get(&finding.object.uid) {
                    Some(outcome) => *outcome,
                    None if !enforced => Outcome::Deferred,
                    None if was_released_before(finding) => Outcome::Released,
                    None => {
                        (self.observe)(finding, &Outcome::Deferred.into());
                        Outcome::Deferred
                    }
                });
            }
        }
        swept.into_inner()
    }

    /// The leaks of an app that its mode and the reviewed plan allow.
    pub fn targets<'f>(&self, app: &'f App) -> Vec<&'f Finding> {
        let mut leaks = self
            .reviewed
            .map_or_else(|| app.leaks().collect(), |plan| plan.allowed(app));
        leaks.retain(|finding| app.mode == Mode::Enforce && !was_released_before(finding));
        leaks
    }

    pub fn trips_breaker(&self, apps: &[App]) -> bool {
        let counted = apps
            .iter()
            .filter(|app| app.mode == Mode::Enforce && app.would_stop_pods());
        let approved = self.override_breaker || self.reviewed.is_some();
        !approved && counted.count() > self.policy.config.limits.breaker_apps as usize
    }
}

/// Its driver has the annotation already, and Kueue has yet to act on it.
fn was_released_before(finding: &Finding) -> bool {
    let driver = finding.driver.as_ref().and_then(|driver| driver.pod());
    finding.verdict == Verdict::Release && driver.is_some_and(|driver| driver.released)
}

/// A sweep under way.
struct Pass<'a> {
    sweep: &'a Sweep<'a>,
    config_hash: String,
    pacer: batch::Pacer,
    outcomes: RefCell<HashMap<Uid, Outcome>>,
    swept: RefCell<Swept>,
}

impl Pass<'_> {
    async fn drain(&self, mut queue: Queue<'_>) {
        let (mut events, mut finished) = (events::Recorder::default(), Vec::new());
        while let Some(mut batch) = queue.next_batch() {
            // The Events of one batch do not hold up the next.
            tokio::join!(
                self.look_and_send(&mut batch, &mut queue),
                events.record(self.sweep, &finished)
            );
            finished = queue.put_back(batch);
            if self.swept.borrow().paused.is_some() || self.sweep.api.halt.reason().is_some() {
                break;
            }
        }
        self.swept.borrow_mut().budget_spent = queue.ran_out_of_budget();
        self.swept.borrow_mut().halted = self.sweep.api.halt.reason();
        finished.extend(queue.into_unfinished());
        events.record(self.sweep, &finished).await;
    }

    async fn look_and_send(&self, batch: &mut [Job<'_>], queue: &mut Queue<'_>) {
        let already_gone = |uid: &Uid| {
            self.outcomes
                .borrow()
                .get(uid)
                .is_some_and(|outcome| outcome.is_settled())
        };
        let outcomes_before = self.outcomes.borrow().len();
        match second_look::take(self.sweep, batch, &already_gone).await {
            Look::Paused(reason) => {
                self.swept.borrow_mut().paused = Some(reason);
                return;
            }
            Look::Taken(clearance) => self.send_batch(batch, &clearance).await,
        }
        // The look was stale before it was done. A smaller batch needs fewer reads.
        if self.outcomes.borrow().len() == outcomes_before && !queue.halve(batch) {
            let too_slow = Clearance::refusing(batch, "the second look takes too long to act on");
            self.send_batch(batch, &too_slow).await;
        }
    }

    fn finish(&self, app: &App, finding: &Finding, done: Done) {
        trail::log(app, finding, &done, &self.config_hash);
        (self.sweep.observe)(finding, &done);
        let uid = &finding.object.uid;
        self.outcomes.borrow_mut().insert(uid.clone(), done.outcome);
        self.swept
            .borrow_mut()
            .errors
            .extend(done.error.map(|error| (uid.clone(), error)));
    }
}

#[cfg(test)]
mod tests;
