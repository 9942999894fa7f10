//! What a daemon's Lease tells of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Mode, Text, Time};

/// Stands for every namespace in the list of those where the breaker is open.
pub const EVERYWHERE: &str = "*";

#[derive(Default)]
pub struct LeaseState {
    /// The reason for the pause, if deletes are paused.
    pub pause: Option<String>,
    /// The last renewal, if that is too long ago for a daemon to be at work.
    pub silent_since: Option<Time>,
    /// The deletes and the runs of the current period.
    pub deletes: usize,
    pub runs: BTreeMap<Text, usize>,
    pub breaker_open_in: Vec<String>,
}

impl LeaseState {
    pub fn is_breaker_open_in(&self, namespace: &str) -> bool {
        (self.breaker_open_in.iter()).any(|name| name == namespace || name == EVERYWHERE)
    }
}

/// What a leader says of itself on the Lease. Each team may read that, so it has counts and no names.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Activity {
    /// Who wrote it. An older release that takes over leaves it in place.
    pub holder: String,
    pub version: String,
    pub mode: Option<Mode>,
    pub last_sweep: Option<LastSweep>,
    /// The number of deletes in each minute, with minutes counted from 1970.
    deletes: BTreeMap<i64, usize>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct LastSweep {
    pub at: Time,
    /// As the metric `sweeps_total` has it.
    pub result: String,
}

impl Activity {
    pub fn count_a_delete(&mut self, now: Time) {
        let minute = now.seconds() / 60;
        self.deletes.retain(|earlier, _| *earlier >= minute - 60);
        let number = self.deletes.entry(minute).or_default();
        *number = number.saturating_add(1);
    }

    pub fn deletes_in_last_hour(&self, now: Time) -> usize {
        let recent = self.deletes.range(now.seconds() / 60 - 60..);
        recent.fold(0, |sum, (_, number)| sum.saturating_add(*number))
    }
}
