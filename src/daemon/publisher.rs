//! Brings the metrics and the served report up to date when someone asks for them.

use std::{cell::Cell, rc::Rc, time::Duration};

use sweeper_cluster::cache::Sight;
use sweeper_core::{
    kinds::POD,
    model::Snapshot,
    plan::{Outcomes, Plan},
};
use sweeper_report::{Origin, Report};
use tokio::time::Instant;

use super::{gauges, state::Wanted, term::Term};

/// Anyone who can connect may ask. So what was costly to make is reused for this many times as long as that took.
const METRICS_LAST: u32 = 100;
const REPORT_LASTS: u32 = 10;
const CHEAP: Duration = Duration::from_millis(10);

pub struct Publisher<'a> {
    term: &'a Term<'a>,
    metrics_good_until: Cell<Instant>,
    report_good_until: Cell<Instant>,
    /// The last in which pods could be read.
    last_good_sight: Cell<Option<Rc<Sight>>>,
    /// Whether the served report is the last one from before the pods became unreadable.
    is_blind: Cell<bool>,
}

fn unless_fresh(good_until: &Cell<Instant>, factor: u32, make: impl FnOnce()) {
    let started = Instant::now();
    if started >= good_until.get() {
        make();
        good_until.set(Instant::now() + started.elapsed().saturating_sub(CHEAP) * factor);
    }
}

impl<'a> Publisher<'a> {
    pub fn new(term: &'a Term<'a>) -> Self {
        Self {
            term,
            metrics_good_until: Cell::new(Instant::now()),
            report_good_until: Cell::new(Instant::now()),
            last_good_sight: Cell::new(None),
            is_blind: Cell::new(false),
        }
    }

    pub async fn serve(&self) {
        let mut wishes = self.term.daemon.state.take_wishes();
        let on_sight_change = self.term.cache.borrow().on_sight_change();
        loop {
            tokio::select! {
                biased;
                () = on_sight_change.notified() => self.keep_the_last_good_report(),
                Some((wanted, _done)) = wishes.recv() => match wanted {
                    Wanted::Metrics => unless_fresh(&self.metrics_good_until, METRICS_LAST, || self.publish_metrics()),
                    Wanted::Report => unless_fresh(&self.report_good_until, REPORT_LASTS, || self.publish_report()),
                },
            }
        }
    }

    /// A standby exports nothing about the cluster, so that sums over replicas are right.
    pub fn publish_metrics(&self) {
        let Term {
            daemon, api, cache, ..
        } = *self.term;
        let (ledger, cache, metrics) = (
            daemon.ledger.borrow(),
            cache.borrow(),
            &daemon.state.metrics,
        );
        let (now, sight) = (cache.now(api), cache.sight());
        gauges::publish_counters(ledger.books(), metrics);
        if daemon.leadership.is_leader() && cache.last_listing().is_some() {
            let account = ledger.account(cache.records(), &sight, now);
            gauges::publish(
                &account,
                cache.records().queues(),
                &sight.coverage,
                now,
                metrics,
            );
            gauges::publish_watches(
                cache.watches().filter(|_| cache.is_watched),
                daemon.policy,
                metrics,
            );
            metrics.breaker_open.set(daemon.brakes.is_open().into());
        }
        if daemon.leadership.is_leader() && daemon.state.report.has_failed_wholly() {
            metrics.mark_all_unreadable(daemon.policy);
        }
    }

    /// Not while a sweep's failure says that the cache may be out of date.
    pub fn publish_report(&self) {
        self.keep_the_last_good_report();
        let (cache, latest) = (self.term.cache.borrow(), &self.term.daemon.state.report);
        let is_current = cache.is_current() || !latest.has_failed_wholly();
        if !self.is_blind.get() && is_current && cache.last_listing().is_some() {
            self.set_report(&cache.sight());
        } else {
            let recent = self.term.daemon.recent.as_ref();
            latest.set_recent(recent.map(|it| it.as_of(cache.now(self.term.api))));
        }
    }

    /// The cache still has the pods as they were. But the other kinds move on, so this must be done at once.
    fn keep_the_last_good_report(&self) {
        let cache = self.term.cache.borrow();
        let (sight, latest) = (cache.sight(), &self.term.daemon.state.report);
        // Named namespaces have a list each.
        let mut lists = cache
            .watches()
            .filter(|(list, _)| list.endpoint.kind == POD);
        let sees_no_pods = lists.all(|(list, _)| list.failure.is_some());
        let pods = sight
            .coverage
            .iter()
            .find(|it| it.kind == POD && sees_no_pods);
        let cause = pods.and_then(|it| it.error.as_deref());
        let is_good = cause.is_none() && cache.last_listing().is_some();
        let last_good = self.last_good_sight.replace(is_good.then(|| sight.clone()));
        if cause.is_none() {
            self.is_blind.set(false);
        } else if let Some(last_good) = last_good {
            self.is_blind.set(true);
            // Without watches the listing is over by now, and the report of the sweep before is the last good one.
            if cache.is_watched {
                self.set_report(&last_good);
            }
        }
        latest.set_blind(
            cause.filter(|_| self.is_blind.get()),
            cache.now(self.term.api),
        );
    }

    fn set_report(&self, sight: &Sight) {
        let Term {
            daemon,
            api,
            cache,
            follower,
            ..
        } = self.term;
        let Some(recent) = daemon
            .recent
            .as_ref()
            .filter(|_| daemon.leadership.is_leader())
        else {
            return;
        };
        let (plan, snapshot) = follower.present(sight);
        let outcomes = follower.outcomes_of(&plan);
        let mut report = self.report_of(plan, outcomes, &snapshot);
        let cache = cache.borrow();
        report.recent = Some(recent.as_of(cache.now(api)));
        let listed = cache.last_listing().filter(|_| !cache.is_watched);
        daemon
            .state
            .report
            .set(report, listed.map_or_else(Instant::now, |(_, at)| at));
    }

    pub fn report_of(&self, plan: Plan, outcomes: Outcomes, snapshot: &Snapshot) -> Report {
        let (daemon, now) = (self.term.daemon, sweeper_core::local_time());
        let origin = Origin {
            cluster_id: self.term.cache.borrow().sight().cluster_id.clone(),
            ..daemon.origin.clone()
        };
        let mut report = Report::new(origin, plan, Some(outcomes), snapshot, daemon.policy);
        let next = daemon.policy.config.schedule.first_chance_from(now);
        if next > now
            && daemon.policy.may_enforce()
            && report
                .plan
                .findings()
                .any(|it| it.verdict.is_leak() && !report.is_settled(it))
        {
            report.warnings.push(format!(
                "The schedule allows deletes only at its times. The next is {next}."
            ));
        }
        report
    }
}
