//! One sweep of the daemon, and what it leaves in the log, the metrics and the served report.

use std::{cell::RefCell, time::Duration};

use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use super::{
    gauges, ledger::Ledger, metrics::SweepResult, state::State, suspect_events::SuspectEvents,
};
use crate::{
    archive::Archive,
    cluster::{Api, Failure, Halt, Leadership, lease::LeaseRef},
    config::Policy,
    kinds::POD,
    model::Outcome,
    pass::Pass,
    plan::{Intent, Request},
    report::{Origin, Report},
    stderr,
    sweep::{RefusedNudges, SweepOptions},
};

pub struct Worker<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    pub origin: &'a Origin,
    pub serve_report: bool,
    pub has_election: bool,
    pub lease: &'a LeaseRef,
    pub archive: Option<&'a Archive>,
    pub state: &'a State,
    pub shutdown: &'a CancellationToken,
    pub leadership: Leadership,
    pub ledger: RefCell<Ledger>,
    pub refused_nudges: RefusedNudges,
    pub suspect_events: SuspectEvents,
}

impl Worker<'_> {
    pub async fn sweep_if_leading(&self) {
        let halt = Halt::on(self.shutdown.clone()).or_when_deposed(self.leadership.clone());
        if halt.reason().is_some() {
            self.ledger.borrow_mut().stand_by();
            return;
        }
        let (started, deadline) = (Instant::now(), self.policy.config.limits.sweep_deadline.0);
        self.state
            .health
            .expect_sweep_to_end_by(started.checked_add(deadline));
        let swept = self.sweep(&self.api.until(halt.or_after(deadline))).await;
        self.state.health.expect_sweep_to_end_by(None);

        let result = swept.as_ref().map_or(SweepResult::Failure, result_of);
        let seconds = started.elapsed().as_secs_f64();
        match swept {
            Ok(report) => {
                log_summary(&report, result, seconds);
                self.state
                    .report
                    .set(Some(report).filter(|_| self.serve_report && self.leadership.is_leader()));
            }
            Err(failure) => {
                tracing::error!(
                    result = <&str>::from(result),
                    seconds,
                    cause = failure.to_string(),
                    "sweep finished"
                );
                if self.leadership.is_leader() {
                    self.state.metrics.mark_all_unreadable(self.policy);
                }
            }
        }
        // Whoever sees this sweep counted can also find its lines in the log, unless the log is blocked.
        _ = timeout(Duration::from_secs(1), stderr::is_writable()).await;
        self.state.metrics.count_sweep(result, seconds);
    }

    async fn sweep(&self, api: &Api) -> Result<Report, Failure> {
        let (policy, metrics) = (self.policy, &self.state.metrics);
        let request = Request {
            intent: Intent::UNATTENDED,
            ..Request::default()
        };
        let pass = Pass::begin(api, policy, request, &|_| {}).await?;
        self.ledger
            .borrow_mut()
            .before_sweep(&pass.listing().snapshot, pass.plan(), metrics);
        // An election reads the Lease every few seconds, and sets this gauge itself.
        if !self.has_election
            && let Ok(pause) = self.lease.pause(api).await
        {
            metrics.paused.set(pause.is_some().into());
        }
        // An enforcing sweep may take long, and a rollout must not wait for it. An audit is ready with its report.
        if policy.may_enforce() {
            self.state.health.set_ready();
        }

        let observe =
            |finding: &_, done: &_| self.ledger.borrow_mut().observe(finding, done, metrics);
        let options = SweepOptions {
            lease: self.lease,
            dry_run: false,
            archive: self.archive,
            refused_nudges: &self.refused_nudges,
            observe: &observe,
        };
        let pass = pass.sweep(api, options).await;
        let (report, snapshot) = pass.finish(self.origin.clone());
        self.ledger.borrow_mut().after_sweep(&snapshot, &report);
        if self.leadership.is_leader() {
            gauges::publish(&self.ledger.borrow(), &report.plan, metrics);
        }
        self.state.health.set_ready();
        let plan = &report.plan;
        self.suspect_events.tell(api, plan.apps(), plan.now()).await;
        Ok(report)
    }
}

fn result_of(report: &Report) -> SweepResult {
    if report
        .plan
        .faults()
        .any(|entry| entry.kind == POD && entry.is_unreadable_everywhere())
    {
        SweepResult::Failure
    } else if report.has_failures() {
        SweepResult::Partial
    } else {
        SweepResult::Success
    }
}

fn log_summary(report: &Report, result: SweepResult, seconds: f64) {
    report.log_problems();
    let swept = report.outcomes.as_ref();
    if report.plan.breaker().trips {
        tracing::warn!("the breaker is open: apps with unfinished pods are left alone");
    }
    let with = |outcome| {
        report
            .plan
            .findings()
            .filter(|finding| report.outcome_of(finding) == Some(outcome))
            .count()
    };
    tracing::info!(
        result = <&str>::from(result),
        seconds,
        apps = report.plan.apps().len(),
        leaks = report
            .plan
            .apps()
            .iter()
            .map(|app| app.leaks().count())
            .sum::<usize>(),
        suspects = report
            .plan
            .apps()
            .iter()
            .map(|app| app.suspects().count())
            .sum::<usize>(),
        deleted = with(Outcome::Deleted),
        deferred = with(Outcome::Deferred),
        failed = with(Outcome::Failed),
        paused = swept.and_then(|swept| swept.paused.as_deref()),
        stopped = swept
            .and_then(|swept| swept.halted)
            .map(|stop| stop.to_string()),
        "sweep finished"
    );
}
