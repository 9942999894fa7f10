//! Brings the metrics and the served report up to date when someone asks for them.

use std::{sync::Arc, time::Duration};

use itertools::Itertools;
use sweeper_cluster::{Failure, cache::Sight};
use sweeper_core::kinds::{POD, kinds_to_read};
use sweeper_core::plan::{Outcomes, Plan};
use sweeper_core::schedulers::hierarchy_of;
use sweeper_core::{decide::Finding, model::Snapshot, trail::Entry};
use sweeper_report::{Report, Totals};
use tokio::time::Instant;

use super::{gauges, metrics::Metric, state::Wanted, term::Term};

/// Anyone who can connect may ask, so the work is limited: the metrics and the report are reused for this many times as
/// long as they took to make, beyond `CHEAP`.
const METRICS_LAST: u32 = 100;
const REPORT_LASTS: u32 = 10;
const CHEAP: Duration = Duration::from_millis(10);

fn unless_fresh(good_until: &mut Instant, factor: u32, make: impl FnOnce()) {
    let started = Instant::now();
    if started >= *good_until {
        make();
        *good_until = Instant::now() + started.elapsed().saturating_sub(CHEAP) * factor;
    }
}

impl Term<'_> {
    pub async fn publish_when_asked(&self) {
        let (mut metrics_good_until, mut report_good_until) = (Instant::now(), Instant::now());
        let mut wishes = self.daemon.state.take_wishes();
        let on_sight_change = self.cache.borrow().on_sight_change();
        loop {
            tokio::select! {
                biased;
                () = on_sight_change.notified() => self.keep_the_last_good_report(),
                Some((wanted, _done)) = wishes.recv() => match wanted {
                    Wanted::Metrics => unless_fresh(&mut metrics_good_until, METRICS_LAST, || self.publish_metrics()),
                    Wanted::Report => {
                        unless_fresh(&mut report_good_until, REPORT_LASTS, || self.publish_report());
                        self.daemon.state.report.set_recent(self.recent());
                    }
                },
            }
        }
    }

    /// A standby exports nothing about the cluster, so that sums over replicas are right.
    pub fn publish_metrics(&self) {
        let (daemon, cache) = (self.daemon, self.cache.borrow());
        let (ledger, metrics) = (daemon.ledger.borrow(), &daemon.state.metrics);
        let (now, sight, policy) = (cache.now(self.api), cache.sight(), daemon.policy);
        gauges::publish_counters(ledger.books(), &policy.config, metrics);
        if daemon.leadership.is_leader() && cache.last_listing().is_some() {
            metrics.clear_cluster();
            let account = ledger.account(cache.records(), &sight, now);
            let totals = Totals::new(account, hierarchy_of(cache.records()));
            gauges::publish_totals(&totals, now, metrics);
            metrics.set(Metric::BreakerOpen, &[], daemon.brakes.is_open());
            // An optional kind that cannot be read has no series, so that no alert asks for a right that is not needed.
            let coverage = sight.coverage.iter();
            for it in coverage.filter(|it| !(it.optional && it.is_unreadable())) {
                let is_ok = !it.is_fault() && it.unknown_version.is_none();
                metrics.set(Metric::CoverageOk, &[&it.resource], is_ok);
            }
            // A kind has a list for each named namespace. Failed lists are written last, so that one failure shows as
            // 0.
            let watches = cache.watches().filter(|_| cache.is_watched);
            for (list, failure) in watches.sorted_by_key(|(_, failure)| failure.is_some()) {
                let is_optional = policy.can_do_without(list.endpoint.kind);
                if !(is_optional && failure.is_some_and(Failure::is_forbidden)) {
                    let resource = list.endpoint.resource();
                    metrics.set(Metric::WatchOk, &[&resource], failure.is_none());
                }
            }
        }
        if daemon.leadership.is_leader() && daemon.state.report.has_failed_wholly() {
            let kinds = kinds_to_read(policy).into_iter();
            let needed = kinds.filter(|kind| !policy.can_do_without(kind));
            needed.for_each(|kind| metrics.set(Metric::CoverageOk, &[&kind.resource()], false));
        }
    }

    /// Renews the served report, unless pods cannot be read, or a failed sweep has left the cache out of date.
    pub fn publish_report(&self) {
        self.keep_the_last_good_report();
        let (cache, latest) = (self.cache.borrow(), &self.daemon.state.report);
        let is_current = cache.is_current() || !latest.has_failed_wholly();
        if !self.is_blind.get() && is_current && cache.last_listing().is_some() {
            self.set_report(&cache.sight());
        }
    }

    /// When pods become unreadable, makes one last report from the cached pods, which is served until they can be read
    /// again. That must happen at once, since the records of the other kinds go on changing.
    fn keep_the_last_good_report(&self) {
        let cache = self.cache.borrow();
        let (sight, latest) = (cache.sight(), &self.daemon.state.report);
        // Named namespaces have a list each.
        let mut lists = cache.watches().map(|(list, _)| list);
        let sees_pods = lists.any(|it| it.endpoint.kind == POD && it.failure.is_none());
        let pods = sight.coverage.iter().find(|it| it.kind == POD);
        let cause = pods.and_then(|it| it.error.clone()).filter(|_| !sees_pods);
        let is_good = cause.is_none() && cache.last_listing().is_some();
        let last_good = self.last_good_sight.replace(is_good.then(|| sight.clone()));
        if cause.is_none() {
            self.is_blind.set(false);
        } else if let Some(last_good) = last_good {
            self.is_blind.set(true);
            // Without watches, the new listing has already replaced the records, so the previous sweep's report stays.
            if cache.is_watched {
                self.set_report(&last_good);
            }
        }
        let now = cache.now(self.api);
        latest.set_blind(cause.filter(|_| self.is_blind.get()), now);
    }

    fn set_report(&self, sight: &Sight) {
        let (daemon, follower) = (self.daemon, &self.follower);
        if daemon.recent.is_none() || !daemon.leadership.is_leader() {
            return;
        }
        let (plan, snapshot) = follower.present(sight);
        let outcomes = follower.outcomes_of(&plan);
        let mut report = self.report_of(plan, outcomes, &snapshot);
        report.recent = self.recent();
        let cache = self.cache.borrow();
        let listed = cache.last_listing().filter(|_| !cache.is_watched);
        let as_of = listed.map_or_else(Instant::now, |(_, at)| at);
        daemon.state.report.set(report, as_of);
    }

    fn recent(&self) -> Option<Vec<Arc<Entry>>> {
        let now = self.cache.borrow().now(self.api);
        Some(self.daemon.recent.as_ref()?.as_of(now))
    }

    pub fn report_of(&self, plan: Plan, outcomes: Outcomes, snapshot: &Snapshot) -> Report {
        let (daemon, now) = (self.daemon, sweeper_core::local_time());
        let mut origin = daemon.origin.clone();
        origin.cluster_id = self.cache.borrow().sight().cluster_id.clone();
        let mut report = Report::new(origin, plan, Some(outcomes), snapshot, daemon.policy);
        let next = daemon.policy.config.schedule.first_chance_from(now);
        let waits = |it: &Finding| it.verdict.is_leak() && !report.is_settled(it);
        if next > now && daemon.policy.may_enforce() && report.plan.findings().any(waits) {
            let warning =
                format!("The schedule allows deletes only at its times. The next is {next}.");
            report.warnings.push(warning);
        }
        report
    }
}
