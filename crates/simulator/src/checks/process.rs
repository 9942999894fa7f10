//! One process of the daemon. It is a future that makes progress only while the history awaits it.

use std::future::poll_fn;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use futures_util::future::{FutureExt, LocalBoxFuture};
use serde_json::Value;
use tokio::time::{Duration, Instant, timeout};

use crate::product::Daemon;
use crate::server::Vault;
use sweeper_archive::Store;
use sweeper_core::config::Policy;

/// The paused clock moves only when nothing has work to do, so a daemon that spins would hang the test.
const MOST_POLLS_AT_ONE_INSTANT: u32 = 100_000;
const STOPS_WITHIN: Duration = Duration::from_secs(10);

pub struct Process<'a> {
    daemon: Rc<Daemon>,
    running: LocalBoxFuture<'a, ()>,
    started: Instant,
}

impl<'a> Process<'a> {
    pub fn start(
        client: kube::Client,
        policy: &'a Policy,
        has_lease: bool,
        vault: Option<Vault>,
    ) -> Self {
        let store = vault.map(|vault| Store::of(Arc::new(vault)));
        let daemon = Rc::new(Daemon::new(policy));
        let own = daemon.clone();
        Self {
            daemon,
            running: async move { own.run(client, policy, has_lease, store).await }.boxed_local(),
            started: Instant::now(),
        }
    }

    pub fn uptime(&self) -> i64 {
        self.started.elapsed().as_secs().cast_signed()
    }

    pub async fn report(&mut self) -> Option<Value> {
        tokio::select! {
            biased;
            report = self.daemon.report() => report,
            () = &mut self.running => None,
        }
    }

    pub async fn run_for(&mut self, seconds: i64) -> Result<(), String> {
        let (mut instant, mut polls) = (Instant::now(), 0);
        let ended = poll_fn(|context| {
            if std::mem::replace(&mut instant, Instant::now()) != instant {
                polls = 0;
            }
            polls += 1;
            match polls > MOST_POLLS_AT_ONE_INSTANT {
                true => Poll::Ready("the daemon spins"),
                false => self
                    .running
                    .poll_unpin(context)
                    .map(|()| "the daemon has exited"),
            }
        });
        let outcome = timeout(Duration::from_secs(seconds.unsigned_abs()), ended).await;
        outcome.map_or(Ok(()), |complaint| Err(complaint.into()))
    }

    /// Stops the daemon as SIGTERM does. To kill it, drop the `Process` instead.
    pub async fn stop(self) -> Result<(), String> {
        self.daemon.shutdown.cancel();
        let stopped = timeout(STOPS_WITHIN, self.running).await;
        stopped.map_err(|_| "the daemon does not stop".into())
    }
}
