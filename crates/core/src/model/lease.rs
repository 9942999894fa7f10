//! What a daemon's Lease tells of it.

use std::collections::BTreeMap;

use super::{Text, Time};

/// In place of the namespaces where the breaker is open.
pub const EVERYWHERE: &str = "*";

#[derive(Default)]
pub struct LeaseState {
    /// Its reason.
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
