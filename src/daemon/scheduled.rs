//! A scheduled sweep: it puts every leak in the queue, waits for those, and leaves a summary in the log and the metrics.

use std::time::Duration;

use sweeper_cluster::{Failure, stderr};
use sweeper_core::{
    kinds::POD,
    model::{Mode, Outcome, Time},
};
use sweeper_report::{Report, advice_for_owners};
use tokio::time::{Instant, timeout};

use super::{expiry::Expiry, metrics::SweepResult, publisher::Publisher, term::Term};

/// With `deletes_wait_until`, which is a cron schedule's next time, it only audits.
pub async fn sweep_on_schedule(
    term: &Term<'_>,
    publisher: &Publisher<'_>,
    deletes_wait_until: Option<Time>,
) {
    if term.api.halt.reason().is_some() {
        return;
    }
    let (daemon, started) = (term.daemon, Instant::now());
    let (state, deadline) = (daemon.state, daemon.policy.config.limits.sweep_deadline.0);
    state
        .health
        .expect_sweep_to_end_by(started.checked_add(deadline));
    let swept = sweep(term, publisher, deletes_wait_until.is_none()).await;
    state.health.expect_sweep_to_end_by(None);

    let result = swept
        .as_ref()
        .map_or(SweepResult::Failure, |(report, _)| result_of(report));
    let seconds = started.elapsed().as_secs_f64();
    let expiry = match swept {
        Ok((report, expiry)) => {
            log_summary(&report, result, seconds);
            drop(report);
            state.report.note_success();
            // So that there is one to keep if the pods then become unreadable.
            publisher.publish_report();
            Some(expiry)
        }
        Err(failure) => {
            tracing::error!(
                result = <&str>::from(result),
                seconds,
                cause = failure.to_string(),
                "sweep finished"
            );
            if daemon.leadership.is_leader() {
                state.report.note_failure(failure.to_string());
            }
            None
        }
    };
    publisher.publish_metrics();
    // Whoever sees this sweep counted can also find its lines in the log, unless the log is blocked.
    _ = timeout(Duration::from_secs(1), stderr::is_writable()).await;
    state.metrics.count_sweep(result, seconds);
    if let Some(expiry) = expiry.filter(|_| deletes_wait_until.is_none()) {
        expiry.run(term).await;
    }
}

async fn sweep(
    term: &Term<'_>,
    publisher: &Publisher<'_>,
    may_delete: bool,
) -> Result<(Report, Expiry), Failure> {
    let Term {
        daemon,
        cache,
        engine,
        follower,
        ..
    } = term;
    let (state, counts_until) = (daemon.state, daemon.brakes.end_of_period());
    let api = term.api.until(
        term.api
            .halt
            .anew()
            .or_after(daemon.policy.config.limits.sweep_deadline.0),
    );
    // An election reads the Lease every few seconds, and sets this gauge itself.
    if !daemon.has_election
        && let Ok(pause) = daemon.lease.pause(&api).await
    {
        state.metrics.paused.set(pause.is_some().into());
    }
    term.source.make_current(&api).await?;
    engine.begin_sweep(api.halt.clone(), counts_until);
    let (plan, snapshot) = follower.judge_everything(may_delete);
    state.health.set_ready();
    tokio::join!(engine.end_of_sweep(), follower.send_warnings());
    cache.borrow_mut().stop_trusting_the_listing();

    let outcomes = follower.outcomes_of(&plan);
    let enforced = plan
        .apps()
        .iter()
        .filter(|app| may_delete && app.mode == Mode::Enforce);
    for leak in enforced
        .flat_map(|app| app.leaks())
        .filter(|leak| outcomes.of(leak) == Some(Outcome::Deferred))
    {
        (daemon.ledger.borrow_mut()).note_outcome(leak, &Outcome::Deferred.into(), plan.now());
    }
    daemon
        .suspect_events
        .tell(&api, plan.apps(), plan.now(), advice_for_owners)
        .await;
    let report = publisher.report_of(plan, outcomes, &snapshot);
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
