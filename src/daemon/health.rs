//! What `/healthz` and `/readyz` answer.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// How late a sweep may end, or the schedule may fire, before the process counts as stuck.
const SLACK: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Health(Mutex<Status>);

#[derive(Default)]
struct Status {
    ready: bool,
    next_wake_up: Option<Instant>,
    sweep_deadline: Option<Instant>,
}

impl Health {
    pub fn set_ready(&self) {
        self.0.lock().ready = true;
    }

    pub fn expect_wake_up_at(&self, at: Option<Instant>) {
        self.0.lock().next_wake_up = at;
    }

    /// `None` between sweeps.
    pub fn expect_sweep_to_end_by(&self, deadline: Option<Instant>) {
        self.0.lock().sweep_deadline = deadline;
    }

    /// Fails only if the process itself is stuck. A restart would not help against an unreachable API server.
    pub fn liveness(&self) -> Result<(), &'static str> {
        let is_overdue = |at: Option<Instant>| at.is_some_and(|at| at.elapsed() > SLACK);
        let status = self.0.lock();
        if is_overdue(status.sweep_deadline) {
            Err("a sweep is stuck past its deadline")
        } else if is_overdue(status.next_wake_up) {
            Err("the schedule has stopped firing")
        } else {
            Ok(())
        }
    }

    pub fn readiness(&self) -> Result<(), &'static str> {
        match self.0.lock().ready {
            true => Ok(()),
            false => Err("the cluster has not been listed yet"),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use tokio::time::{advance, sleep};

    use super::*;
    use crate::daemon::schedule;
    use sweeper_core::config::Schedule;

    #[tokio::test(start_paused = true)]
    async fn a_sweep_that_outlives_its_deadline_is_unhealthy_until_it_ends() {
        let health = Health::default();
        health.expect_sweep_to_end_by(Some(Instant::now() + Duration::from_secs(10)));
        advance(SLACK).await;
        assert!(health.liveness().is_ok());
        advance(Duration::from_secs(11)).await;
        assert!(health.liveness().is_err());
        health.expect_sweep_to_end_by(None);
        assert!(health.liveness().is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn a_scheduler_that_stops_ticking_is_unhealthy() {
        // Cron goes by the wall clock, so under tokio's paused clock it seems to have stopped.
        let each_minute = Schedule::Cron(vec!["0 * * * * *".to_owned()]);
        for (schedule, goes_on) in [(Schedule::Every(SLACK), true), (each_minute, false)] {
            let health = Arc::new(Health::default());
            schedule::start(&schedule, Arc::default(), health.clone())
                .await
                .unwrap();
            assert!(health.liveness().is_ok());
            let mut stays_healthy = true;
            for _ in 0..5 {
                sleep(SLACK).await;
                stays_healthy &= health.liveness().is_ok();
            }
            assert_eq!(stays_healthy, goes_on, "{schedule:?}");
        }
    }
}
