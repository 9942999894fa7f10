//! A scheduled sweep: it judges the whole cluster, and leaves a summary in the log, the metrics and the served report.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::{expiry::Expiry, metrics::SweepResult, worker::Worker};
use crate::{
    cache::Urgency,
    cluster::{Api, Failure},
    kinds::POD,
    model::{Outcome, Time},
    report::Report,
    stderr,
};

/// With `deletes_wait_until`, which is a cron schedule's next time, it only audits.
pub async fn sweep_on_schedule(worker: &Worker<'_>, deletes_wait_until: Option<Time>) {
    if worker.halt().reason().is_some() {
        return;
    }
    let (setup, started) = (&worker.setup, Instant::now());
    let state = setup.state;
    let deadline = setup.policy.config.limits.sweep_deadline.0;
    state
        .health
        .expect_sweep_to_end_by(started.checked_add(deadline));
    let swept = sweep(worker, &worker.api_for_a_pass(), deletes_wait_until).await;
    state.health.expect_sweep_to_end_by(None);

    let (swept, expiry) = match swept {
        Ok((report, expiry)) => (Ok(report), Some(expiry)),
        Err(failure) => (Err(failure), None),
    };
    let result = swept.as_ref().map_or(SweepResult::Failure, result_of);
    let seconds = started.elapsed().as_secs_f64();
    match swept {
        Ok(report) => {
            log_summary(&report, result, seconds);
            if setup.serve_report && setup.leadership.is_leader() {
                state.report.set(report, started);
            }
        }
        Err(failure) => {
            tracing::error!(
                result = <&str>::from(result),
                seconds,
                cause = failure.to_string(),
                "sweep finished"
            );
            if setup.leadership.is_leader() {
                state.metrics.mark_all_unreadable(setup.policy);
                state.report.note_failure(failure.to_string());
            }
        }
    }
    // Whoever sees this sweep counted can also find its lines in the log, unless the log is blocked.
    _ = timeout(Duration::from_secs(1), stderr::is_writable()).await;
    state.metrics.count_sweep(result, seconds);
    if let Some(expiry) = expiry.filter(|_| deletes_wait_until.is_none()) {
        expiry.run(worker).await;
    }
}

async fn sweep(
    worker: &Worker<'_>,
    api: &Api,
    deletes_wait_until: Option<Time>,
) -> Result<(Report, Expiry), Failure> {
    let setup = &worker.setup;
    let (health, metrics) = (&setup.state.health, &setup.state.metrics);
    let counts_until = setup.brakes.end_of_period();
    worker.claims.borrow_mut().forget_old();
    let listing = worker.source.whole(api).await?;
    worker
        .agenda
        .borrow_mut()
        .forget_idle(|name| listing.snapshot.namespaces.contains_key(name));

    let pass = worker.judge(listing, None);
    setup.brakes.note_judged(None, pass.plan().breaker());
    let admission = deletes_wait_until
        .is_none()
        .then(|| worker.admit(pass.plan(), counts_until));
    let unsent = worker.warnings.take_unsent(pass.plan(), None);
    worker
        .ledger
        .borrow_mut()
        .before_sweep(&pass.listing().snapshot, pass.plan(), metrics);
    // An election reads the Lease every few seconds, and sets this gauge itself.
    if !setup.has_election
        && let Ok(pause) = setup.lease.pause(api).await
    {
        metrics.paused.set(pause.is_some().into());
    }
    // An enforcing sweep may take long, and a rollout must not wait for it. An audit is ready with its report.
    if setup.policy.may_enforce() {
        health.set_ready();
    }

    let sweep = async {
        match admission {
            Some(admission) => worker.sweep(pass, admission, api, true).await,
            None => pass,
        }
    };
    let (pass, ()) = tokio::join!(sweep, worker.warn(unsent, api));
    let (mut report, snapshot) = pass.finish(setup.origin.clone());
    worker.warnings.tell_in(&mut report);
    if let Some(next) =
        deletes_wait_until.filter(|_| setup.policy.may_enforce() && report.has_leaks())
    {
        report.warnings.push(format!("This was only an audit, since the schedule allows deletes only at its times. The next is {next}."));
    }
    worker.ledger.borrow_mut().after_sweep(&snapshot, &report);
    worker.publish(report.plan.coverage());
    health.set_ready();
    // The ledger now has the cluster as this sweep found it, although small passes may have stored newer sums
    // meanwhile. So each namespace that has changed since is judged once more.
    if let Some(cache) = worker.source.cache() {
        for name in cache.borrow().changed_since(&snapshot) {
            worker
                .agenda
                .borrow_mut()
                .note_change(name, Urgency::Figures);
        }
        worker.source.on_change.notify_one();
    }
    worker
        .suspect_events
        .tell(api, report.plan.apps(), report.plan.now())
        .await;
    let expiry = Expiry::after(&report, &snapshot);
    Ok((report, expiry))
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
