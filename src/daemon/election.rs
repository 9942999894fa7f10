//! One leader among the replicas. No clocks are compared: each process times the Lease by its own.

use std::{cell::RefCell, time::Duration};

use http::StatusCode;
use k8s_openapi::api::coordination::v1::{Lease, LeaseSpec};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::MicroTime;
use sweeper_cluster::lease::{STATUS_ANNOTATION, activity_of, annotation_of, pause_of};
use sweeper_cluster::{BRAKES_ANNOTATION, BREAKER_ANNOTATION, Call, Failure};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::{metrics::Metric, standing::Role, term::Daemon};

/// A standby takes over once the Lease has not changed for this long.
const LEASE_SECONDS: i32 = 15;
/// A leader stops this long after its last successful renewal began. A standby waits 5 s longer, so the old
/// leader's writes have ended before the new one starts.
const TERM: Duration = Duration::from_secs(10);
const RENEW_EVERY: Duration = Duration::from_secs(2);
const POLL_EVERY: Duration = Duration::from_secs(1);

pub struct Election<'a> {
    daemon: &'a Daemon<'a>,
    identity: String,
    leader_until: watch::Sender<Instant>,
    /// The Lease's spec as it was last read, and when it last changed.
    seen: RefCell<(LeaseSpec, Instant)>,
}

impl<'a> Election<'a> {
    /// `leader_until` feeds the daemon's `leadership`.
    pub fn new(daemon: &'a Daemon<'a>, leader_until: watch::Sender<Instant>) -> Self {
        // The host's name helps people. The random id tells apart two processes on one host, or a restarted container.
        let host = std::env::var("HOSTNAME").unwrap_or_else(|_| "spark-sweeper".to_owned());
        Self {
            daemon,
            identity: format!("{host}_{}", uuid::Uuid::new_v4()),
            leader_until,
            seen: (LeaseSpec::default(), Instant::now()).into(),
        }
    }

    fn leads(&self) -> bool {
        self.daemon.leadership.is_leader()
    }

    /// Never returns.
    pub async fn campaign(&self) {
        let claim = async {
            let mut last_failure = None;
            loop {
                let failure = self.try_to_lead().await.err().map(|it| it.to_string());
                if failure.is_some() && failure != last_failure {
                    tracing::warn!(
                        lease = self.daemon.lease.name.to_string(),
                        cause = failure,
                        "the Lease could not be read or written"
                    );
                }
                if let Some(cause) = failure.clone().filter(|_| !self.leads()) {
                    self.daemon.state.report.set_role(Role::CannotElect(cause));
                }
                if self.leads() && failure.is_none() {
                    // Renews early if a batch asks for it, since a batch waits until its share of the budget is on the
                    // Lease.
                    _ = timeout(RENEW_EVERY, self.daemon.brakes.wants_saving.notified()).await;
                } else {
                    sleep(POLL_EVERY).await;
                }
                last_failure = failure;
            }
        };
        tokio::join!(claim, self.announce());
    }

    /// Logs each change of leadership, sets the gauge, and wakes a new leader. It runs beside the renewals,
    /// so that it notices the end of a term even while a call to the server hangs.
    async fn announce(&self) {
        let (mut until, mut announced) = (self.leader_until.subscribe(), false);
        loop {
            let leads = self.leads();
            if leads != announced {
                announced = leads;
                self.daemon.state.metrics.set_leader(leads);
                let role = if leads { "leading" } else { "standing by" };
                tracing::info!(identity = self.identity, "{role}");
                if leads {
                    self.daemon.state.report.set_role(Role::Leader);
                    self.daemon.wake.notify_one()
                } else {
                    self.daemon.state.report.set_role(Role::Standby(None))
                }
            }
            let end = *until.borrow_and_update();
            tokio::select! {
                _ = until.changed() => {}
                () = sleep_until(end), if leads => {}
            }
        }
    }

    async fn try_to_lead(&self) -> Result<(), Failure> {
        let (daemon, started) = (self.daemon, Instant::now());
        let found = daemon.lease.read(daemon.api, Call::briefly).await?;
        let is_paused = found.as_ref().and_then(pause_of).is_some();
        daemon.state.metrics.set(Metric::Paused, &[], is_paused);
        let spec = (found.as_ref()).map(|lease| lease.spec.clone().unwrap_or_default());
        if self.is_held_by_another(spec.as_ref()) {
            self.leader_until.send_replace(started);
            let leader = self.seen.borrow().0.holder_identity.clone();
            daemon.state.report.set_role(Role::Standby(leader));
            daemon.state.health.set_ready();
            return Ok(());
        }

        let (mut spec, now) = (spec.unwrap_or_default(), MicroTime(jiff::Timestamp::now()));
        let renews = spec.holder_identity.as_ref() == Some(&self.identity);
        let one_more = |count: i32| count.saturating_add((!renews).into());
        spec.lease_transitions = Some(spec.lease_transitions.map_or(0, one_more));
        spec.holder_identity = Some(self.identity.clone());
        spec.lease_duration_seconds = Some(LEASE_SECONDS);
        if !renews {
            spec.acquire_time = Some(now.clone());
        }
        spec.renew_time = Some(now);
        // A new leader takes over the brakes' counts from the Lease. If the Lease was deleted, it keeps its own.
        if let Some(lease) = found.as_ref().filter(|_| !renews) {
            let counts = annotation_of(lease, BRAKES_ANNOTATION);
            daemon.brakes.restore(counts, &daemon.api.clock);
            daemon
                .activity
                .replace(activity_of(lease).unwrap_or_default());
        }
        match self.write(found, spec).await {
            Ok(()) => _ = self.leader_until.send_replace(started + TERM),
            // Another replica was quicker, or someone set the pause. The next round sees which.
            Err(failure) if failure.is(StatusCode::CONFLICT) => {}
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    /// Each write of the Lease carries the brakes' counts, and what `status` shows.
    async fn write(&self, found: Option<Lease>, spec: LeaseSpec) -> Result<(), Failure> {
        let (api, lease, brakes) = (self.daemon.api, self.daemon.lease, self.daemon.brakes);
        let (counts, up_to) = brakes.to_annotation(&api.clock);
        let mut activity = self.daemon.activity.borrow().clone();
        activity.holder.clone_from(&self.identity);
        activity.version = env!("CARGO_PKG_VERSION").to_owned();
        activity.mode = Some(self.daemon.policy.mode());
        let annotations = [
            (STATUS_ANNOTATION, serde_json::to_string(&activity).ok()),
            (BRAKES_ANNOTATION, counts),
            (BREAKER_ANNOTATION, brakes.where_open()),
        ];
        lease.write(api, found, spec, annotations).await?;
        brakes.note_saved(up_to);
        Ok(())
    }

    /// If someone deletes the Lease, its holder goes on sweeping until it next tries to renew. So the last claim that
    /// was seen counts until it expires, even when the Lease is gone.
    fn is_held_by_another(&self, spec: Option<&LeaseSpec>) -> bool {
        let (claim, since) = &mut *self.seen.borrow_mut();
        if let Some(spec) = spec.filter(|spec| *spec != claim) {
            (*claim, *since) = (spec.clone(), Instant::now());
        }
        let lasts = claim.lease_duration_seconds.unwrap_or(LEASE_SECONDS);
        let holder = claim.holder_identity.as_deref().unwrap_or_default();
        let is_another = !holder.is_empty() && holder != self.identity;
        is_another && since.elapsed() < Duration::from_secs(lasts.unsigned_abs().into())
    }

    /// Lets a standby take over at once.
    pub async fn resign(&self) {
        let Daemon { api, lease, .. } = self.daemon;
        let release = async {
            let found = lease.read(api, Call::briefly).await?;
            let spec = found.as_ref().and_then(|lease| lease.spec.clone());
            let mut spec = spec.unwrap_or_default();
            match spec.holder_identity.take() {
                Some(holder) if holder == self.identity => self.write(found, spec).await,
                _ => Ok(()),
            }
        };
        if !matches!(timeout(Duration::from_secs(3), release).await, Ok(Ok(()))) {
            tracing::warn!("the Lease could not be handed over, so it will expire instead");
        }
    }
}
