//! The resource-seconds that a namespace wasted between two looks at it.

use std::collections::{BTreeMap, HashSet};

use super::{item::Item, state::State};
use crate::model::{Text, Time};

/// By team, state and resource.
pub type Accrued = BTreeMap<(Option<Text>, State, Text), f64>;

/// `before` is what the look at `from` left behind, and `after` what the look at `to` found, before any delete.
///
/// Sampling the gauges would miss most waste. Say that a driver fails just after one sweep, and that the next sweep deletes
/// its Workload: no gauge ever shows it. So each item counts from its own start, but from no earlier than the last look,
/// which has counted the time before. What has vanished in between left no time, and counts until it was seen to be gone.
pub fn accrue(before: &[Item], after: &[Item], from: Time, to: Time) -> Accrued {
    let mut accrued = Accrued::new();
    let mut add = |item: &Item, state: State, start: Time, end: Time| {
        let seconds = end.since(start).as_secs_f64();
        for (resource, amount) in item.waste().iter().flat_map(|waste| waste.iter()) {
            let key = (item.team.clone(), state, resource.clone());
            *accrued.entry(key).or_default() += amount.as_f64() * seconds;
        }
    };
    let wasting = || after.iter().filter(|item| item.waste().is_some());
    for item in wasting() {
        let start = item.since.unwrap_or(to).max(from);
        // A leak was within its grace until it became due.
        let is_leak = item.state == State::Leaked;
        let due = item
            .due
            .filter(|due| is_leak && *due > start)
            .map(|due| due.min(to));
        if let Some(due) = due {
            add(item, State::Soon, start, due);
        }
        add(item, item.state, due.unwrap_or(start), to);
    }
    let remaining: HashSet<_> = wasting().map(|item| &item.object.uid).collect();
    for item in before
        .iter()
        .filter(|item| !remaining.contains(&item.object.uid))
    {
        add(item, item.state, from, to);
    }
    accrued
}
