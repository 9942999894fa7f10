//! Starts the HTTP server, the schedule, the election and the work, and stops them in order.

use std::{io, net::SocketAddr, sync::Arc};

use sweeper_archive::{Archive, identity};
use sweeper_cluster::{Api, Halt, Leadership, NamespacedName, lease::LeaseRef};
use sweeper_core::config::Policy;
use sweeper_engine::Brakes;
use sweeper_report::Origin;
use tokio::sync::{Notify, watch};
use tokio::{net::TcpListener, time::Instant};
use tokio_util::sync::CancellationToken;

use super::{election::Election, lead, routes, schedule, server};
use super::{metrics::Metrics, recent::Recent, state::State, term::Daemon};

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
    let listener = TcpListener::bind(options.listen).await;
    let listener = listener.map_err(listen_error)?;
    let address = listener.local_addr().map_err(listen_error)?.to_string();
    let routes = routes::routes(state.clone(), options.serve_report);
    tokio::spawn(server::serve(listener, routes));
    tracing::info!(
        address,
        version = env!("CARGO_PKG_VERSION"),
        mode = policy.mode().to_string(),
        config_hash = policy.hash(),
        "listening"
    );
    let archive = Archive::new(&policy.config.archive, &options.origin.cluster);
    work(api, policy, options, archive, &state, shutdown).await
}

/// All of the daemon but its HTTP server.
pub async fn work(
    api: Api,
    policy: &Policy,
    options: Options,
    archive: Option<Archive>,
    state: &State,
    shutdown: CancellationToken,
) -> Result<(), DaemonError> {
    let requests = state.metrics.api_requests.clone();
    let api =
        api.counting(move |verb, code| requests.with_label_values(&[verb.into(), code]).inc());
    let archive = match archive {
        Some(archive) if policy.may_enforce() => {
            let archive = archive.counting(state.metrics.archive_write_counter());
            Some(archive.signed(&api, "run").await)
        }
        _ => None,
    };
    let wake = Arc::new(Notify::new());
    schedule::start(&policy.config.schedule, wake.clone(), state.health.clone()).await?;
    let has_election = options.lease.is_some();
    let leader_until = has_election.then(|| watch::Sender::new(Instant::now()));
    let leadership = (leader_until.as_ref()).map(|it| Leadership::until(it.subscribe()));
    let daemon = Daemon {
        api: &api,
        policy,
        origin: &options.origin,
        recent: options.serve_report.then(|| Recent::new(policy.hash())),
        ledger: Default::default(),
        suspect_events: Default::default(),
        activity: Default::default(),
        has_election,
        lease: &LeaseRef::new(options.lease.clone()),
        archive: archive.as_ref(),
        state,
        shutdown: &shutdown,
        wake: &wake,
        leadership: leadership.unwrap_or_default(),
        brakes: &Brakes::of_a_daemon(&policy.config, has_election),
    };
    let until_shutdown = api.until(Halt::on(shutdown.clone()));
    let work = Archive::beside(daemon.archive, &until_shutdown, lead::work(&daemon));
    if let Some(leader_until) = leader_until {
        // The Lease is renewed until the last write has ended, and only then handed over.
        let election = Election::new(&daemon, leader_until);
        let publish = identity::publish(daemon.archive, &api, daemon.lease);
        tokio::select! { () = work => {}, () = election.campaign() => {}, () = publish => {} }
        election.resign().await;
    } else {
        state.metrics.set_leader(true);
        work.await;
    }
    tracing::info!("stopped");
    Ok(())
}
