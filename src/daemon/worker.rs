//! What every pass of the daemon does, whether the schedule or a change has started it.

use std::cell::RefCell;

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::{
    agenda::Agenda,
    brakes::{Allowance, Brakes},
    claims::Claims,
    gauges,
    ledger::Ledger,
    source::Source,
    state::State,
    suspect_events::SuspectEvents,
    warnings::{Unsent, Warnings},
};
use crate::{
    archive::Archive,
    cluster::{Api, Halt, Leadership, Listing, lease::LeaseRef},
    config::Policy,
    decide::Finding,
    model::{Arc, Coverage, Object, Outcome, Text, Time},
    pass::Pass,
    plan::{Attempt, Intent, Plan, Request, runs_among},
    report::Origin,
    sweep::{Pacer, SweepOptions},
};

/// What the daemon is started with.
pub struct Setup<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    pub origin: &'a Origin,
    pub serve_report: bool,
    pub has_election: bool,
    pub lease: &'a LeaseRef,
    pub archive: Option<&'a Archive>,
    pub state: &'a State,
    pub brakes: &'a Brakes<'a>,
    pub shutdown: &'a CancellationToken,
    pub leadership: Leadership,
}

pub struct Worker<'a> {
    pub setup: Setup<'a>,
    pub source: Source<'a>,
    pub ledger: RefCell<Ledger>,
    pub agenda: RefCell<Agenda>,
    pub claims: RefCell<Claims>,
    pub suspect_events: SuspectEvents,
    pub warnings: Warnings,
    pacer: Pacer,
}

/// A pass's right to send: its share of the budget, and the objects that no other pass will touch meanwhile.
pub struct Admission {
    allowance: Allowance,
    claimed: Vec<Arc<Object>>,
}

impl<'a> Worker<'a> {
    pub fn new(setup: Setup<'a>) -> Self {
        Self {
            source: Source::new(setup.policy),
            ledger: RefCell::default(),
            agenda: RefCell::default(),
            claims: RefCell::default(),
            suspect_events: SuspectEvents::default(),
            warnings: Warnings::default(),
            pacer: Pacer::new(&setup.policy.config.limits),
            setup,
        }
    }

    /// Engages on a signal, and when this process no longer leads.
    pub fn halt(&self) -> Halt {
        Halt::on(self.setup.shutdown.clone()).or_when_deposed(self.setup.leadership.clone())
    }

    pub fn api_for_a_pass(&self) -> Api {
        let deadline = self.setup.policy.config.limits.sweep_deadline.0;
        self.setup.api.until(self.halt().or_after(deadline))
    }

    /// Judges one namespace, or with `None` all. The plan allows for the passes under way, so it must be admitted before
    /// any other is made.
    pub fn judge(&self, listing: Listing, only: Option<&Text>) -> Pass<'a> {
        let request = Request {
            intent: Intent::UNATTENDED,
            runs_beside: self.setup.brakes.runs_beside(only),
            busy: self.claims.borrow().busy(only),
            warned: Some(self.warnings.sent()),
            ..Request::default()
        };
        let pass = Pass::over(listing, self.setup.policy, request);
        for (namespace, time) in pass.plan().wake_ups() {
            self.wake_at(namespace, self.setup.api.clock.instant_of(*time));
        }
        for namespace in pass.listing().snapshot.namespaces.keys() {
            self.wake_for_warnings(namespace, pass.plan().now());
        }
        pass
    }

    fn wake_for_warnings(&self, namespace: &Text, now: Time) {
        let next = self.warnings.next_moment(namespace, now);
        self.wake_at(
            namespace,
            next.and_then(|at| self.setup.api.clock.instant_of(at)),
        );
    }

    pub async fn warn(&self, unsent: Vec<Unsent>, api: &Api) {
        self.warnings
            .send(&unsent, api, &self.setup.policy.config.schedule)
            .await;
        for warning in &unsent {
            self.wake_for_warnings(&warning.driver.namespace, warning.at);
        }
    }

    /// Asks for a small pass over this namespace. Without a cache there are none, so it then does nothing.
    pub fn wake_at(&self, namespace: &Text, at: Option<Instant>) {
        if let Some(at) = at.filter(|_| self.source.cache().is_some()) {
            self.agenda.borrow_mut().wake_at(namespace, at);
            self.source.on_change.notify_one();
        }
    }

    /// `counts_until` is when its deletes stop counting against the brakes.
    pub fn admit(&self, plan: &Plan, counts_until: Instant) -> Admission {
        let targets: Vec<_> = plan.targets().collect();
        let leaks = targets.iter().flat_map(|(_, leaks)| leaks.iter().copied());
        let wanted = leaks.clone().count();
        let to_nudge = plan.groups_to_nudge().map(|(_, workload)| workload);
        let claimed: Vec<_> = leaks
            .chain(to_nudge)
            .map(|finding| finding.object.clone())
            .collect();
        self.claims.borrow_mut().take(&claimed);
        self.set_own_deletes(claimed.iter(), true);
        let runs = runs_among(targets.into_iter());
        Admission {
            allowance: self.setup.brakes.reserve(wanted, runs, counts_until),
            claimed,
        }
    }

    fn set_own_deletes<'o>(&self, objects: impl Iterator<Item = &'o Arc<Object>>, is_own: bool) {
        if let Some(cache) = self.source.cache() {
            objects.for_each(|object| cache.borrow_mut().set_own_delete(object, is_own));
        }
    }

    /// Carries out an admitted pass, then gives back its unused budget and its claims. Only a scheduled sweep counts
    /// what it defers in the metrics, since small passes meet the same leaks many times over.
    pub async fn sweep(
        &self,
        pass: Pass<'a>,
        admission: Admission,
        api: &Api,
        is_scheduled: bool,
    ) -> Pass<'a> {
        let Setup {
            brakes,
            lease,
            state,
            ..
        } = self.setup;
        let Admission { allowance, claimed } = admission;
        // A halt ends the wait for the Lease. The sweep below then sends nothing, and has the halt in its outcomes.
        tokio::select! {
            biased;
            () = brakes.save(&allowance) => {}
            _ = api.halt.engaged() => {}
        }
        let observe = |finding: &Finding, attempt: &Attempt| {
            if is_scheduled || attempt.outcome != Outcome::Deferred {
                self.ledger
                    .borrow_mut()
                    .observe(finding, attempt, &state.metrics);
            }
            let due = finding.due.filter(|_| is_removal(attempt.outcome));
            let delay = due.and_then(|due| api.clock.seconds_since(due));
            delay
                .into_iter()
                .for_each(|delay| state.metrics.release_delay.observe(delay));
        };
        let options = SweepOptions {
            lease,
            archive: self.setup.archive,
            dry_run: false,
            pacer: &self.pacer.for_another_pass(),
            budget: allowance.deletes,
            observe: &observe,
        };
        let pass = pass.sweep(api, options).await;

        let was_removed = |leak: &Finding| {
            pass.outcomes()
                .and_then(|it| it.of(leak))
                .is_some_and(is_removal)
        };
        let removed = pass.plan().targets().map(|(app, mut leaks)| {
            leaks.retain(|leak| was_removed(leak));
            (app, leaks)
        });
        let removed: Vec<_> = removed.collect();
        let deletes = removed.iter().map(|(_, leaks)| leaks.len()).sum();
        brakes.settle(allowance, deletes, runs_among(removed.into_iter()));
        if let Some(outcomes) = pass.outcomes() {
            let is_left = |object: &&Arc<Object>| {
                !outcomes
                    .attempts
                    .get(&object.uid)
                    .is_some_and(|it| it.outcome.is_settled())
            };
            self.set_own_deletes(claimed.iter().filter(is_left), false);
            let to_retry = self.claims.borrow_mut().release(&claimed, outcomes);
            for (namespace, at) in to_retry {
                self.wake_at(&namespace, Some(at));
            }
        }
        pass
    }

    /// A standby exports nothing about the cluster, so that sums over replicas are right.
    pub fn publish(&self, coverage: &[Coverage]) {
        let Setup {
            api, state, brakes, ..
        } = self.setup;
        let Some(now) = api
            .clock
            .now()
            .filter(|_| self.setup.leadership.is_leader())
        else {
            return;
        };
        gauges::publish(&self.ledger.borrow(), coverage, now, &state.metrics);
        state.metrics.breaker_open.set(brakes.is_open().into());
        if let Some(cache) = self.source.cache() {
            gauges::publish_watches(cache.borrow().lists(), self.setup.policy, &state.metrics);
        }
    }
}

fn is_removal(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Deleted | Outcome::Released)
}
