//! The limits that all namespaces of a sweep share: writes per second, requests in flight, and batches under way.

use std::{cell::Cell, rc::Rc, time::Duration};

use tokio::{
    sync::Semaphore,
    time::{Instant, sleep, sleep_until},
};

use crate::{cluster::IN_FLIGHT, config::Limits};

/// Each second look costs the server a scan of a namespace's pods, and is good for seconds only. With many full batches
/// side by side, each would send little before it needs another look, and the server would do nothing but scan.
pub const BATCHES_AT_ONCE: usize = 4;

pub struct Pacer {
    in_flight: Semaphore,
    batches: Rc<Semaphore>,
    /// The time between two writes.
    pub interval: Duration,
    next_turn: Rc<Cell<Instant>>,
}

impl Pacer {
    pub fn new(limits: &Limits) -> Self {
        Self {
            in_flight: Semaphore::new(IN_FLIGHT),
            batches: Rc::new(Semaphore::new(BATCHES_AT_ONCE)),
            interval: Duration::from_secs(1) / limits.deletes_per_second.get(),
            next_turn: Rc::new(Cell::new(Instant::now())),
        }
    }

    /// A pacer that shares this rate and the places for batches, but has slots of its own, so that a pass whose requests hang holds up no other.
    pub fn for_another_pass(&self) -> Self {
        Self {
            in_flight: Semaphore::new(IN_FLIGHT),
            batches: self.batches.clone(),
            interval: self.interval,
            next_turn: self.next_turn.clone(),
        }
    }

    /// A turn that would come too late is left to another pass. Then all of `time_left` is waited for, and the answer is `false`.
    pub async fn wait_for_turn(&self, time_left: Duration) -> bool {
        let turn = self.next_turn.get().max(Instant::now());
        if turn > Instant::now() + time_left {
            sleep(time_left).await;
            return false;
        }
        self.next_turn.set(turn + self.interval);
        // A timer takes a millisecond at least, which would cap a high rate.
        if turn > Instant::now() + Duration::from_millis(1) {
            sleep_until(turn).await;
        }
        true
    }

    /// Waits for a place among the batches of all passes. It is free again when the result is dropped.
    pub async fn place_for_a_batch(&self) -> impl Sized {
        self.batches.acquire().await
    }

    pub fn slots(&self, count: usize) -> Slots<'_> {
        Slots {
            of_the_sweep: &self.in_flight,
            own: Semaphore::new(count),
            count,
        }
    }
}

/// One batch's share of the requests in flight. However slow its namespace is, it cannot take more.
pub struct Slots<'a> {
    of_the_sweep: &'a Semaphore,
    own: Semaphore,
    pub count: usize,
}

impl Slots<'_> {
    /// The slot is free again when the result is dropped.
    pub async fn acquire(&self) -> impl Sized {
        (self.own.acquire().await, self.of_the_sweep.acquire().await)
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_turn_that_would_come_too_late_is_not_spent() {
    let policy = crate::testing::policy("limits: {deletesPerSecond: 1}");
    let (pacer, start) = (Pacer::new(&policy.config.limits), Instant::now());
    let asks = (0..100).map(|_| pacer.wait_for_turn(Duration::from_millis(2500)));

    let answers = futures_util::future::join_all(asks).await;

    assert_eq!(answers.iter().filter(|has_turn| **has_turn).count(), 3);
    assert!(pacer.wait_for_turn(Duration::from_secs(1)).await);
    assert_eq!(start.elapsed(), Duration::from_secs(3));
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn the_batches_of_many_passes_take_turns() {
    let policy = crate::testing::policy("{}");
    let (pacer, start) = (Pacer::new(&policy.config.limits), Instant::now());
    let passes = (0..2 * BATCHES_AT_ONCE).map(async |_| {
        let own = pacer.for_another_pass();
        let _place = own.place_for_a_batch().await;
        sleep(Duration::from_secs(1)).await;
    });

    futures_util::future::join_all(passes).await;

    assert_eq!(start.elapsed(), Duration::from_secs(2));
}
