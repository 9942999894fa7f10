//! The leader's work: runs the watches, the engine, the scheduled sweeps and the publishing side by side.

use std::cell::RefCell;

use futures_util::{FutureExt, future::join};
use sweeper_cluster::{Halt, cache::Cache};
use sweeper_core::local_time;
use sweeper_engine::{Engine, Follower, Setup, Source};
use sweeper_report::what_is_wrong;
use tokio_util::sync::CancellationToken;

use super::neighbours::{follow_yunikorn, watch_over_apps};
use super::term::{Daemon, Term};
use super::{schedule::DeletingTimes, scheduled::sweep_on_schedule};

/// Works whenever this process leads, until it is told to stop.
pub async fn work(daemon: &Daemon<'_>) {
    let Daemon { shutdown, wake, .. } = daemon;
    if !daemon.policy.config.watch {
        tracing::info!("watch is false, so each sweep lists the cluster");
    }
    while !shutdown.is_cancelled() {
        // The Lease can be lost and won again while `lead` waits for its last batch. No further `wake` need come then,
        // so the leadership is checked before waiting.
        if daemon.leadership.is_leader() {
            lead(daemon).await;
        } else {
            shutdown.run_until_cancelled(wake.notified()).await;
        }
    }
}

async fn lead(daemon: &Daemon<'_>) {
    let (policy, config, wake) = (daemon.policy, &daemon.policy.config, daemon.wake);
    let halt = Halt::on(daemon.shutdown.clone()).or_when_deposed(daemon.leadership.clone());
    let (api, cache) = (&daemon.api.until(halt), &RefCell::new(Cache::new(policy)));
    let setup = Setup {
        api,
        policy,
        lease: daemon.lease,
        archive: daemon.archive,
        brakes: daemon.brakes,
        dry_run: false,
        observe: &|app, finding, attempt| daemon.observe(app, finding, attempt),
    };
    let engine = &Engine::new(setup, cache);
    let term = Term {
        daemon,
        api,
        cache,
        source: Source::new(policy, cache),
        engine,
        follower: Follower::new(engine, &daemon.ledger, what_is_wrong),
        last_good_sight: None.into(),
        is_blind: false.into(),
    };
    let ended = CancellationToken::new();

    let follow = async {
        tokio::select! {
            biased;
            _ = api.halt.engaged() => ended.cancel(),
            never = term.source.keep_current(api) => match never {},
            never = term.follower.follow() => match never {},
            () = term.publish_when_asked() => {}
            never = follow_yunikorn(&term) => match never {},
            never = watch_over_apps(&term) => match never {},
        }
    };
    let schedule = async {
        let deadline = config.limits.sweep_deadline.0;
        let mut times = DeletingTimes::starting(local_time(), &config.schedule, deadline);
        // The first sweep starts at once. A pending wake-up is dropped, as it would start a second right after.
        wake.notified().now_or_never();
        loop {
            sweep_on_schedule(&term, times.take(local_time())).await;
            if ended.run_until_cancelled(wake.notified()).await.is_none() {
                break;
            }
        }
    };
    // Boxed, since the watches are a large future, and each async function that wraps it would hold two copies.
    engine.beside(Box::pin(join(follow, schedule))).await;
    daemon.ledger.borrow_mut().stand_by();
    term.publish_metrics();
}
