//! The API server's time between two of its replies.
//!
//! A `Date` header has whole seconds, so it is only a lower bound of the server's time. The highest bound so far is
//! carried forward by this machine's monotonic timer. That soon comes within milliseconds of the server's clock,
//! without overtaking it.

use std::{cell::Cell, time::Duration};

use sweeper_core::model::Time;
use tokio::time::Instant;

#[derive(Default)]
pub struct ServerClock(Cell<Option<(Instant, Time)>>);

impl ServerClock {
    /// `date` is that of a reply which has just come, to a request that began at `sent`.
    pub fn observe(&self, date: Time, sent: Instant) {
        let now = Instant::now();
        // The estimate is ahead of the server only if a clock was set or drifts. It then starts over from `date`.
        let is_ahead = self.time_at(sent) > Some(date);
        if is_ahead || self.time_at(now) < Some(date) {
            self.0.set(Some((now, date)));
        }
    }

    /// `None` before the first reply.
    pub fn now(&self) -> Option<Time> {
        self.time_at(Instant::now())
    }

    pub fn time_at(&self, instant: Instant) -> Option<Time> {
        let (then, date) = self.0.get()?;
        let seconds = instant.saturating_duration_since(then).as_secs();
        Some(date.after(Duration::from_secs(seconds)))
    }

    /// When the server's clock will show this time. `None` if that is too far off to wait for.
    pub fn instant_of(&self, time: Time) -> Option<Instant> {
        let (then, date) = self.0.get()?;
        then.checked_add(time.since(date))
    }

    pub fn seconds_since(&self, time: Time) -> Option<f64> {
        let (then, date) = self.0.get()?;
        Some(((date.seconds() - time.seconds()) as f64 + then.elapsed().as_secs_f64()).max(0.0))
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    fn time(seconds: i64) -> Time {
        Time::from_seconds(seconds).unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn it_closes_in_on_the_server_from_behind_and_follows_a_clock_that_is_set_back() {
        let clock = ServerClock::default();
        // The server's time is 100.9, and then 101.1.
        clock.observe(time(100), Instant::now());
        advance(Duration::from_millis(200)).await;
        assert_eq!(clock.now(), Some(time(100)));
        clock.observe(time(101), Instant::now());
        advance(Duration::from_millis(800)).await;
        clock.observe(time(101), Instant::now());
        assert_eq!(
            clock.instant_of(time(102)),
            Some(Instant::now() + Duration::from_millis(200))
        );

        clock.observe(time(50), Instant::now());
        assert_eq!(clock.now(), Some(time(50)));
    }
}
