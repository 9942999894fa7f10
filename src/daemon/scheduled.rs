//! A scheduled sweep: it puts every leak in the queue, waits for those, and leaves a summary in the log and the metrics.

use std::time::Duration;

use sweeper_cluster::{Api, Failure, stderr};
use sweeper_core::model::{LastSweep, Mode, Outcome};
use sweeper_core::{decide::App, kinds::POD};
use sweeper_report::{Report, advice_for_owners};
use tokio::time::{Instant, timeout};

use super::metrics::{Metric, SweepResult};
use super::{census::Census, expiry::expire_records, term::Term};

/// Runs one sweep. `may_delete` is false outside the times of a cron schedule, and the sweep then only audits.
pub async fn sweep_on_schedule(term: &Term<'_>, may_delete: bool) {
    if term.api.halt.reason().is_some() {
        return;
    }
    let (daemon, started) = (term.daemon, Instant::now());
    let (state, deadline) = (daemon.state, daemon.policy.config.limits.sweep_deadline.0);
    (state.health).expect_sweep_to_end_by(started.checked_add(deadline));
    let api = term.api.until(term.api.halt.anew().or_after(deadline));
    let mut census = Census::default();
    let swept = sweep(term, &api, may_delete, &mut census).await;
    state.health.expect_sweep_to_end_by(None);

    let (has_listed, seconds) = (swept.is_ok(), started.elapsed().as_secs_f64());
    let result = swept.as_ref().map_or(SweepResult::Failure, result_of);
    match swept {
        Ok(report) => {
            log_summary(report, &census, result, seconds);
            state.report.note_success();
            // Made now, so that there is a report to serve if the pods become unreadable later.
            term.publish_report();
        }
        Err(failure) => {
            let (result, cause) = (<&str>::from(result), failure.to_string());
            tracing::error!(result, seconds, cause, "sweep finished");
            if daemon.leadership.is_leader() {
                state.report.note_failure(cause);
            }
        }
    }
    term.publish_metrics();
    // Flushes the log first, so that whoever sees this sweep in the metrics can also find its lines.
    _ = timeout(Duration::from_secs(1), stderr::is_writable()).await;
    daemon.activity.borrow_mut().last_sweep = Some(LastSweep {
        at: term.cache.borrow().now(term.api),
        result: <&str>::from(result).to_owned(),
    });
    state.metrics.count_sweep(result, seconds);
    if has_listed && may_delete {
        expire_records(term).await;
    }
}

/// Its report serves only the log, and has only the apps that `census` picks.
async fn sweep(
    term: &Term<'_>,
    api: &Api,
    may_delete: bool,
    census: &mut Census,
) -> Result<Report, Failure> {
    let (daemon, engine, follower) = (term.daemon, term.engine, &term.follower);
    let (state, counts_until) = (daemon.state, daemon.brakes.end_of_period());
    // An election reads the Lease every few seconds, and sets this gauge itself.
    if !daemon.has_election
        && let Ok(pause) = daemon.lease.pause(api).await
    {
        state.metrics.set(Metric::Paused, &[], pause.is_some());
    }
    term.source.make_current(api).await?;
    engine.begin_sweep(api.halt.clone(), counts_until);
    let (plan, snapshot) = follower.judge_everything(may_delete, |app| census.count(app));
    state.health.set_ready();
    tokio::join!(engine.end_of_sweep(), follower.send_warnings());
    term.cache.borrow_mut().stop_trusting_the_listing();

    let (outcomes, apps, now) = (follower.outcomes_of(&plan), plan.apps(), plan.now());
    let is_enforced = |app: &&App| may_delete && app.mode == Mode::Enforce;
    for leak in apps.iter().filter(is_enforced).flat_map(App::leaks) {
        if outcomes.of(leak) == Some(Outcome::Deferred) {
            (daemon.ledger.borrow_mut()).note_outcome(leak, &Outcome::Deferred.into(), now);
        }
    }
    let suspects = &daemon.suspect_events;
    suspects.tell(api, apps, now, advice_for_owners).await;
    Ok(term.report_of(plan, outcomes, &snapshot))
}

fn result_of(report: &Report) -> SweepResult {
    let mut faults = report.plan.faults();
    if faults.any(|entry| entry.kind == POD && entry.is_unreadable_everywhere()) {
        SweepResult::Failure
    } else if report.has_failures() {
        SweepResult::Partial
    } else {
        SweepResult::Success
    }
}

fn log_summary(report: Report, census: &Census, result: SweepResult, seconds: f64) {
    report.log_problems();
    let (plan, swept) = (&report.plan, report.outcomes.as_ref());
    if plan.breaker().trips {
        tracing::warn!("the breaker is open: apps with unfinished pods are left alone");
    }
    let outcomes = || plan.findings().filter_map(|it| report.outcome_of(it));
    let with = |outcome| outcomes().filter(|it| *it == outcome).count();
    tracing::info!(
        result = <&str>::from(result),
        seconds,
        apps = census.apps,
        leaks = census.leaks,
        suspects = census.suspects,
        deleted = with(Outcome::Deleted),
        deferred = census.leaks - outcomes().filter(|it| *it != Outcome::Deferred).count(),
        failed = with(Outcome::Failed),
        paused = swept.and_then(|swept| swept.paused.as_deref()),
        stopped = swept.and_then(|swept| Some(swept.halted?.to_string())),
        "sweep finished"
    );
}
