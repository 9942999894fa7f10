//! `run`: one worker that sweeps when the schedule wakes it and this process leads.

mod election;
mod gauges;
mod health;
mod latest_report;
mod metrics;
mod routes;
mod schedule;
mod server;
mod state;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::{
    net::TcpListener,
    sync::Notify,
    time::{Instant, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::{
    cluster::{Api, Failure, Halt, Leadership, NamespacedName, lease::LeaseRef},
    config::Policy,
    kinds::POD,
    model::Outcome,
    pass::Pass,
    plan::{Intent, Request},
    report::{Origin, Report},
    stderr,
    sweep::SweepOptions,
};
use election::Election;
use gauges::Ledger;
use metrics::{Metrics, SweepResult};
use state::State;

#[derive(Debug, thiserror::Error)]
pub enum DaemonError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("the schedule cannot be started: {0}")]
    Schedule(#[from] tokio_cron_scheduler::JobSchedulerError),
    #[error("the metrics cannot be set up: {0}")]
    Metrics(#[from] prometheus::Error),
}

pub struct Options {
    pub listen: SocketAddr,
    pub serve_report: bool,
    pub lease: Option<NamespacedName>,
    pub origin: Origin,
}

pub async fn run(
    api: Api,
    policy: &Policy,
    options: Options,
    shutdown: CancellationToken,
) -> Result<(), DaemonError> {
    let state = Arc::new(State::new(Metrics::new(policy)?));
    let listen_error = |cause| DaemonError::Listen(options.listen, cause);
    let listener = TcpListener::bind(options.listen)
        .await
        .map_err(listen_error)?;
    let address = listener.local_addr().map_err(listen_error)?.to_string();
    tokio::spawn(server::serve(
        listener,
        routes::routes(state.clone(), options.serve_report),
    ));
    tracing::info!(
        address,
        version = env!("CARGO_PKG_VERSION"),
        mode = policy.mode().to_string(),
        config_hash = policy.hash(),
        "listening"
    );

    let requests = state.metrics.api_requests.clone();
    let api =
        api.counting(move |verb, code| requests.with_label_values(&[verb.into(), code]).inc());
    let wake = Arc::new(Notify::new());
    schedule::start(&policy.config.schedule, wake.clone(), state.health.clone()).await?;
    let lease = LeaseRef::new(options.lease.clone());
    let election = options
        .lease
        .is_some()
        .then(|| Election::new(&api, &lease, &state, &wake));
    if election.is_none() {
        state.metrics.set_leader(true);
        wake.notify_one();
    }

    let leadership = election
        .as_ref()
        .map(Election::leadership)
        .unwrap_or_default();
    let worker = Worker {
        api: &api,
        policy,
        options: &options,
        lease: &lease,
        state: &state,
        shutdown: &shutdown,
        leadership,
        ledger: Ledger::default().into(),
    };
    let work = async {
        while shutdown
            .run_until_cancelled(wake.notified())
            .await
            .is_some()
        {
            worker.take_turn().await;
        }
    };
    match &election {
        // The Lease is renewed until the last write has ended, and only then handed over.
        Some(election) => {
            tokio::select! { () = work => {}, () = election.campaign() => {} }
            election.resign().await;
        }
        None => work.await,
    }
    tracing::info!("stopped");
    Ok(())
}

struct Worker<'a> {
    api: &'a Api,
    policy: &'a Policy,
    options: &'a Options,
    lease: &'a LeaseRef,
    state: &'a State,
    shutdown: &'a CancellationToken,
    leadership: Leadership,
    ledger: std::cell::RefCell<Ledger>,
}

impl Worker<'_> {
    async fn take_turn(&self) {
        let halt = Halt::on(self.shutdown.clone()).or_when_deposed(self.leadership.clone());
        if halt.reason().is_some() {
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
                self.state.report.set(
                    Some(report)
                        .filter(|_| self.options.serve_report && self.leadership.is_leader()),
                );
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
        // With an election, that keeps the gauge up to date.
        if self.options.lease.is_none()
            && let Ok(pause) = self.lease.pause(api).await
        {
            metrics.paused.set(pause.is_some().into());
        }
        if policy.may_enforce() {
            self.state.health.set_ready();
        }

        let observe =
            |finding: &_, done: &_| self.ledger.borrow_mut().observe(finding, done, metrics);
        let options = SweepOptions {
            lease: self.lease,
            dry_run: false,
            observe: &observe,
        };
        let pass = pass.sweep(api, options).await;
        let (report, _) = pass.finish(self.options.origin.clone());
        self.ledger.borrow_mut().after_sweep(&report);
        if self.leadership.is_leader() {
            self.ledger.borrow().publish(&report, metrics);
        }
        self.state.health.set_ready();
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
