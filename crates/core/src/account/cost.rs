//! What is wasted, what wasting it has cost so far, and what a sweep frees of it.

use std::{cmp::Ordering, collections::BTreeMap};

use serde::{Serialize, Serializer};

use super::item::{Item, items_of_app};
use super::state::State;
use crate::decide::{App, Finding};
use crate::model::{Outcome, Resources, Text, Time, Uid};

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    #[serde(skip)]
    pub quota: Resources,
    /// What pods take of nodes beyond that quota.
    #[serde(skip)]
    pub on_nodes: Resources,
    /// When the oldest part fell out of use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Time>,
    #[serde(serialize_with = "rounded")]
    pub core_hours: f64,
    #[serde(serialize_with = "rounded")]
    pub gpu_hours: f64,
}

/// For serde: three decimals.
pub fn rounded<S: Serializer>(hours: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64((hours * 1000.0).round() / 1000.0)
}

impl Cost {
    /// Of what an app holds in one state.
    pub fn of(app: &App, state: State, now: Time) -> Self {
        let mut cost = Self::default();
        let items = items_of_app(app).filter(|item| item.state == state);
        items.for_each(|item| cost.add(&item, now));
        cost
    }

    pub fn add(&mut self, item: &Item, now: Time) {
        let Some(waste) = item.waste() else { return };
        let since = item.since.unwrap_or(now);
        let hours = now.since(since).as_secs_f64() / 3600.0;
        match item.holds.is_empty() {
            false => self.quota.add(waste),
            true => self.on_nodes.add(waste),
        }
        self.since = Some(self.since.map_or(since, |oldest| oldest.min(since)));
        self.core_hours += waste.cores().unwrap_or_default().as_f64() * hours;
        self.gpu_hours += waste.gpus().as_f64() * hours;
    }

    pub fn sum<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::default();
        parts.into_iter().for_each(|part| sum.merge(part));
        sum
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.quota.add(&other.quota);
        self.on_nodes.add(&other.on_nodes);
        self.since = self.since.into_iter().chain(other.since).min();
        self.core_hours += other.core_hours;
        self.gpu_hours += other.gpu_hours;
    }

    /// In queues and on nodes together.
    pub fn resources(&self) -> Resources {
        self.quota.clone().plus(&self.on_nodes)
    }

    /// Quota comes first, as others may wait for it. GPUs cost most, then cores.
    pub fn worst_first(&self, other: &Self) -> Ordering {
        let size = |cost: &Self| (cost.quota.weight(), cost.on_nodes.weight());
        let by_size = size(other).cmp(&size(self));
        by_size.then(other.core_hours.total_cmp(&self.core_hours))
    }
}

/// Resource-seconds by team, state and resource.
pub type Accrued = BTreeMap<(Option<Text>, State, Text), f64>;

/// Adds what an object wasted between two looks at it.
///
/// Sampling the gauges would miss most waste. Say that a driver fails just after one sweep, and that the next sweep deletes
/// its Workload: no gauge ever shows it. So an item counts from its own start, but from no earlier than `from`, since the
/// time before that has been counted.
pub fn accrue(item: &Item, from: Time, to: Time, accrued: &mut Accrued) {
    let Some(waste) = item.waste() else { return };
    let mut add = |state: State, start: Time, end: Time| {
        for (resource, amount) in waste.iter() {
            let key = (item.team.clone(), state, resource.clone());
            *accrued.entry(key).or_default() += amount.as_f64() * end.since(start).as_secs_f64();
        }
    };
    let mut start = item.since.unwrap_or(to).max(from);
    // A leak was within its grace until it became due.
    if let (State::Leaked, Some(due)) = (item.state, item.due.filter(|due| *due > start)) {
        add(State::Soon, start, due.min(to));
        start = due.min(to);
    }
    add(item.state, start, to);
}

/// The objects that let go of what they hold because of this outcome: the one that was deleted or released, and what a
/// delete takes along. Each is being freed until it is seen to be gone or to hold nothing, and is freed from then on.
/// What someone else removed first was freed by no sweep. A report's "Freed" and the daemon's counter both go by this.
pub fn freed_by(finding: &Finding, outcome: Outcome) -> impl Iterator<Item = &Uid> {
    let taken = match outcome {
        Outcome::Deleted => finding.takes_along(),
        _ => &[],
    };
    let own = matches!(outcome, Outcome::Deleted | Outcome::Released).then_some(&finding.object);
    let objects = taken.iter().map(|taken| &taken.object).chain(own);
    objects.map(|object| &object.uid)
}
