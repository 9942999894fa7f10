//! What stops a pass from outside.

use std::time::Duration;

use tokio::{sync::watch, time::Instant};
use tokio_util::sync::CancellationToken;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("the process was told to stop")]
    Shutdown,
    #[error("the sweep ran past limits.sweepDeadline")]
    Deadline,
    #[error("the Lease could not be renewed in time")]
    NotLeader,
}

#[derive(Clone, Default)]
pub struct Halt {
    shutdown: CancellationToken,
    deadline: Option<Instant>,
    /// Until when this process may act as the leader, by its own clock.
    leader_until: Option<watch::Receiver<Instant>>,
}

impl Halt {
    pub fn on(shutdown: CancellationToken) -> Self {
        Self {
            shutdown,
            ..Self::default()
        }
    }

    pub fn or_after(self, limit: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(limit),
            ..self
        }
    }

    pub fn or_when_deposed(self, leader_until: Option<watch::Receiver<Instant>>) -> Self {
        Self {
            leader_until,
            ..self
        }
    }

    fn next_limit(&self) -> Option<(Instant, Stop)> {
        let leadership = self
            .leader_until
            .as_ref()
            .map(|until| (*until.borrow(), Stop::NotLeader));
        let deadline = self.deadline.map(|at| (at, Stop::Deadline));
        leadership
            .into_iter()
            .chain(deadline)
            .min_by_key(|(at, _)| *at)
    }

    pub fn reason(&self) -> Option<Stop> {
        if self.shutdown.is_cancelled() {
            return Some(Stop::Shutdown);
        }
        self.next_limit()
            .filter(|(at, _)| *at <= Instant::now())
            .map(|(_, stop)| stop)
    }

    pub async fn engaged(&self) -> Stop {
        loop {
            if let Some(stop) = self.reason() {
                return stop;
            }
            match self.next_limit() {
                Some((at, _)) => _ = tokio::time::timeout_at(at, self.shutdown.cancelled()).await,
                None => self.shutdown.cancelled().await,
            }
        }
    }
}
