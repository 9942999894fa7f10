//! What is wasted, and what wasting it has cost so far.

use std::cmp::Ordering;

use serde::{Serialize, Serializer};

use super::{
    item::{Item, items_of_app},
    state::State,
};
use crate::{
    decide::App,
    model::{Resources, Time},
};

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

fn rounded<S: Serializer>(hours: &f64, serializer: S) -> Result<S::Ok, S::Error> {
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
        match item.holds {
            Some(_) => self.quota.add(waste),
            None => self.on_nodes.add(waste),
        }
        self.since = Some(self.since.map_or(since, |oldest| oldest.min(since)));
        self.core_hours += waste.get("cpu").unwrap_or_default().as_f64() * hours;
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
        let mut both = self.quota.clone();
        both.add(&self.on_nodes);
        both
    }

    /// Quota comes first, as others may wait for it. GPUs cost most, then cores.
    pub fn worst_first(&self, other: &Self) -> Ordering {
        let size = |cost: &Self| (cost.quota.weight(), cost.on_nodes.weight());
        size(other)
            .cmp(&size(self))
            .then(other.core_hours.total_cmp(&self.core_hours))
    }
}
