//! The rate that all writes share. Those that free quota have the next turn.

use std::{cell::Cell, time::Duration};

use sweeper_core::config::Limits;
use tokio::sync::{Mutex, Notify};
use tokio::time::{Instant, timeout_at};

use super::priority::Lane;

/// A timer is only this exact. Without an allowance for that, a high rate could not be reached.
const TIMER_TICK: Duration = Duration::from_millis(1);

pub struct Pacer {
    /// The time between two writes.
    interval: Duration,
    next_turn: Cell<Instant>,
    /// Each is held by the write that is first in its lane. The others wait for it in order.
    first_for_quota: Mutex<()>,
    first_for_backlog: Mutex<()>,
    given_back: Notify,
}

impl Pacer {
    pub fn new(limits: &Limits) -> Self {
        Self {
            interval: Duration::from_secs(1) / limits.deletes_per_second.get(),
            next_turn: Cell::new(Instant::now()),
            first_for_quota: Mutex::new(()),
            first_for_backlog: Mutex::new(()),
            given_back: Notify::new(),
        }
    }

    /// Returns when the turn began. A write that stops waiting has not spent one.
    pub async fn wait_for_turn(&self, lane: Lane) -> Instant {
        let _first = match lane {
            Lane::Quota => self.first_for_quota.lock().await,
            Lane::Backlog => self.first_for_backlog.lock().await,
        };
        loop {
            let (turn, now) = (self.next_turn.get(), Instant::now());
            if turn > now + TIMER_TICK {
                _ = timeout_at(turn, self.given_back.notified()).await;
            } else if lane == Lane::Backlog && self.first_for_quota.try_lock().is_err() {
                drop(self.first_for_quota.lock().await);
            } else {
                let was_on_time = now <= turn + 2 * TIMER_TICK;
                let began = if was_on_time { turn } else { now };
                self.next_turn.set(began + self.interval);
                return began;
            }
        }
    }

    /// For a write that is not sent after all. Once another has had its turn, it is too late.
    pub fn give_back(&self, turn: Instant) {
        if self.next_turn.get() == turn + self.interval {
            self.next_turn.set(turn);
            self.given_back.notify_waiters();
        }
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn quota_has_the_next_turn_and_a_write_that_gives_up_spends_none() {
    use tokio::time::{sleep, timeout};

    let policy = sweeper_fixtures::policy("limits: {deletesPerSecond: 1}");
    let (pacer, start) = (Pacer::new(&policy.config.limits), Instant::now());
    let turn = async |lane| {
        let waited = timeout(Duration::from_millis(3500), pacer.wait_for_turn(lane)).await;
        waited.ok().map(|_| start.elapsed().as_secs())
    };
    let backlog = futures_util::future::join_all([Lane::Backlog; 5].map(turn));
    let quota = async {
        sleep(Duration::from_millis(1500)).await;
        turn(Lane::Quota).await
    };

    let (backlog, quota) = tokio::join!(backlog, quota);

    assert_eq!(
        (&backlog[..], quota),
        (&[Some(0), Some(1), Some(3), None, None][..], Some(2))
    );
    assert_eq!(turn(Lane::Backlog).await, Some(4));
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_turn_that_is_given_back_goes_to_the_next_in_line_unless_another_has_had_one() {
    let policy = sweeper_fixtures::policy("limits: {deletesPerSecond: 1}");
    let (pacer, start) = (Pacer::new(&policy.config.limits), Instant::now());
    let turn = async || {
        pacer.wait_for_turn(Lane::Quota).await;
        start.elapsed().as_secs()
    };
    let unused = pacer.wait_for_turn(Lane::Quota).await;

    let (second, ()) = tokio::join!(biased; turn(), async { pacer.give_back(unused) });
    let third = turn().await;
    pacer.give_back(unused);

    assert_eq!([second, third, turn().await], [0, 1, 2]);
}
