//! The resource-seconds that an object wasted between two looks at it.

use std::collections::BTreeMap;

use super::{item::Item, state::State};
use crate::model::{Text, Time};

/// By team, state and resource.
pub type Accrued = BTreeMap<(Option<Text>, State, Text), f64>;

/// Sampling the gauges would miss most waste. Say that a driver fails just after one sweep, and that the next sweep deletes
/// its Workload: no gauge ever shows it. So an item counts from its own start, but from no earlier than `from`, since the
/// time before that has been counted.
pub fn accrue(item: &Item, from: Time, to: Time, accrued: &mut Accrued) {
    let mut add = |state: State, start: Time, end: Time| {
        let seconds = end.since(start).as_secs_f64();
        for (resource, amount) in item.waste().iter().flat_map(|waste| waste.iter()) {
            let key = (item.team.clone(), state, resource.clone());
            *accrued.entry(key).or_default() += amount.as_f64() * seconds;
        }
    };
    let start = item.since.unwrap_or(to).max(from);
    // A leak was within its grace until it became due.
    let due = item
        .due
        .filter(|due| item.state == State::Leaked && *due > start)
        .map(|due| due.min(to));
    if let Some(due) = due {
        add(State::Soon, start, due);
    }
    add(item.state, due.unwrap_or(start), to);
}
