//! One term as the leader: the watches, the engine, the scheduled sweeps and the publisher, all side by side.

use std::{cell::RefCell, rc::Rc};

use futures_util::FutureExt;
use sweeper_archive::Archive;
use sweeper_cluster::{Api, Halt, Leadership, cache::Cache, lease::LeaseRef};
use sweeper_core::{
    config::Policy,
    decide::{App, Finding},
    local_time,
    model::Outcome,
    plan::Attempt,
};
use sweeper_engine::{Brakes, Engine, Follower, Ledger, Setup, Source, SuspectEvents};
use sweeper_report::{Origin, what_is_wrong};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::{
    publisher::Publisher, recent::Recent, schedule::DeletingTimes, scheduled::sweep_on_schedule,
    state::State,
};

/// What lasts from one term to the next.
pub struct Daemon<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    pub origin: &'a Origin,
    pub has_election: bool,
    pub lease: &'a LeaseRef,
    pub archive: Option<&'a Archive>,
    pub state: &'a State,
    pub brakes: &'a Brakes,
    pub shutdown: &'a CancellationToken,
    pub leadership: Leadership,
    pub ledger: RefCell<Ledger>,
    pub suspect_events: SuspectEvents,
    /// Only where the report is served.
    pub recent: Option<Recent>,
}

pub struct Term<'a> {
    pub daemon: &'a Daemon<'a>,
    /// It stops on a signal, and when this process no longer leads.
    pub api: &'a Api,
    pub cache: &'a RefCell<Cache>,
    pub source: Source<'a>,
    pub engine: &'a Engine<'a>,
    pub follower: Follower<'a>,
}

/// Works whenever this process leads, until it is told to stop. `wake` is notified by the schedule, and by the election
/// when this process becomes the leader.
pub async fn work(daemon: &Daemon<'_>, wake: &Notify) {
    if !daemon.policy.config.watch {
        tracing::info!("watch is false, so each sweep lists the cluster");
    }
    while !daemon.shutdown.is_cancelled() {
        // The Lease can be lost and won again while `lead` waits for its last batch. No further `wake` need come then,
        // so the leadership is checked before waiting.
        if daemon.leadership.is_leader() {
            lead(daemon, wake).await;
        } else {
            daemon.shutdown.run_until_cancelled(wake.notified()).await;
        }
    }
}

async fn lead(daemon: &Daemon<'_>, wake: &Notify) {
    let Daemon {
        policy,
        lease,
        archive,
        brakes,
        ..
    } = *daemon;
    let halt = Halt::on(daemon.shutdown.clone()).or_when_deposed(daemon.leadership.clone());
    let (api, cache) = (&daemon.api.until(halt), &RefCell::new(Cache::new(policy)));
    let observe = &|app: &Rc<App>, finding: &Finding, attempt: &Attempt| {
        daemon.observe(app, finding, attempt)
    };
    let engine = &Engine::new(
        Setup {
            api,
            policy,
            lease,
            archive,
            brakes,
            dry_run: false,
            observe,
        },
        cache,
    );
    let term = Term {
        daemon,
        api,
        cache,
        source: Source::new(policy, cache),
        engine,
        follower: Follower::new(engine, &daemon.ledger, what_is_wrong),
    };
    let (publisher, ended) = (Publisher::new(&term), CancellationToken::new());

    let follow = async {
        tokio::select! {
            biased;
            _ = api.halt.engaged() => ended.cancel(),
            never = term.source.keep_current(api) => match never {},
            never = term.follower.follow() => match never {},
            () = publisher.serve() => {}
        }
    };
    let schedule = async {
        let mut times = DeletingTimes::starting(
            local_time(),
            &policy.config.schedule,
            policy.config.limits.sweep_deadline.0,
        );
        // The first sweep starts at once. A pending wake-up is dropped, as it would start a second right after.
        wake.notified().now_or_never();
        loop {
            sweep_on_schedule(&term, &publisher, times.take(local_time()).err()).await;
            if ended.run_until_cancelled(wake.notified()).await.is_none() {
                break;
            }
        }
    };
    engine
        .beside(async { tokio::join!(follow, schedule) })
        .await;
    daemon.ledger.borrow_mut().stand_by();
    publisher.publish_metrics();
}

impl Daemon<'_> {
    fn observe(&self, app: &Rc<App>, finding: &Finding, attempt: &Attempt) {
        let (clock, outcome) = (&self.api.clock, attempt.outcome);
        let now = clock.now().unwrap_or_else(local_time);
        // A scheduled sweep counts what is deferred, once. The engine may meet the same leak many times over.
        if outcome != Outcome::Deferred {
            self.ledger.borrow_mut().note_outcome(finding, attempt, now);
        }
        if matches!(outcome, Outcome::Deleted | Outcome::Released) {
            let delay = finding.due.and_then(|due| clock.seconds_since(due));
            delay
                .into_iter()
                .for_each(|delay| self.state.metrics.release_delay.observe(delay));
            self.recent
                .iter()
                .for_each(|recent| recent.add(app, finding, attempt, now));
        }
    }
}
