//! What the engine is trying and has just tried, so that it neither sends a delete twice nor hammers at one that fails.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use sweeper_core::model::{Object, Uid, Version};
use tokio::time::Instant;

/// The cache shows a deleted object as it was for a moment longer.
const CACHE_CATCHES_UP_WITHIN: Duration = Duration::from_secs(10);
const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_mins(5);

#[derive(Default)]
pub struct Tries {
    /// The leaks of the batches under way.
    pub in_hand: HashSet<Uid>,
    /// Those in hand that the cache has since shown a reason to keep, or has seen go.
    pub withdrawn: HashSet<Uid>,
    /// The Workloads whose nudges are in the queue or under way.
    pub nudged: HashSet<Uid>,
    done: HashMap<Uid, (Version, Instant)>,
    /// How many tries in a row have not got it done, and when the next may be.
    missed: HashMap<Uid, (u32, Instant)>,
}

impl Tries {
    pub fn note_done(&mut self, object: &Object) {
        self.missed.remove(&object.uid);
        self.done
            .insert(object.uid.clone(), (object.version.clone(), Instant::now()));
    }

    pub fn note_missed(&mut self, object: &Object) {
        let (misses, next) = (self.missed.entry(object.uid.clone())).or_insert((0, Instant::now()));
        let wait = FIRST_BACKOFF.saturating_mul(8u32.saturating_pow(*misses));
        *next = Instant::now() + wait.min(LONGEST_BACKOFF);
        *misses = misses.saturating_add(1);
    }

    pub fn is_done(&self, object: &Object) -> bool {
        (self.done.get(&object.uid)).is_some_and(|(version, at)| {
            *version == object.version && at.elapsed() < CACHE_CATCHES_UP_WITHIN
        })
    }

    /// `None` if it has not been missed.
    pub fn next_try(&self, object: &Object) -> Option<Instant> {
        self.missed.get(&object.uid).map(|(_, at)| *at)
    }

    pub fn forget(&mut self, gone: &Uid) {
        self.done.remove(gone);
        self.missed.remove(gone);
    }

    /// A scheduled sweep tries everything at once. The count stays for a while, so that the next wait is longer.
    pub fn end_the_waits(&mut self) {
        (self.done).retain(|_, (_, at)| at.elapsed() < CACHE_CATCHES_UP_WITHIN);
        self.missed.retain(|_, (_, at)| {
            *at = Instant::now().min(*at);
            at.elapsed() < LONGEST_BACKOFF
        });
    }
}
