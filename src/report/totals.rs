//! What leaks add up to, by queue, by namespace and by app.

use std::{cmp::Ordering, collections::BTreeMap};

use serde::{Serialize, Serializer};

use super::Report;
use crate::{
    decide::Finding,
    model::{Resources, Text, Time},
};

/// Quota that leftovers hold, and what holding it has cost so far.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    pub leaked: Resources,
    /// When the oldest of them fell out of use.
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
    pub fn of<'a>(leftovers: impl Iterator<Item = &'a Finding>, now: Time) -> Self {
        let mut cost = Self::default();
        leftovers.for_each(|finding| cost.add(finding, now));
        cost
    }

    fn add(&mut self, finding: &Finding, now: Time) {
        let Some(held) = finding.holds.as_ref() else {
            return;
        };
        let since = finding.since.unwrap_or(now);
        let hours = now.since(since).as_secs_f64() / 3600.0;
        self.leaked.add(&held.resources);
        self.since = Some(self.since.map_or(since, |oldest| oldest.min(since)));
        self.core_hours += held.resources.get("cpu").unwrap_or_default().as_f64() * hours;
        self.gpu_hours += held.resources.gpus().as_f64() * hours;
    }

    /// GPUs cost most, then cores.
    pub fn worst_first(&self, other: &Self) -> Ordering {
        let size = |cost: &Self| {
            (
                cost.leaked.gpus(),
                cost.leaked.get("cpu"),
                cost.leaked.get("memory"),
            )
        };
        size(other)
            .cmp(&size(self))
            .then(other.core_hours.total_cmp(&self.core_hours))
    }
}

#[derive(Default, Serialize)]
pub struct QueueTotal {
    pub scheduler: &'static str,
    pub queue: Text,
    #[serde(flatten)]
    pub cost: Cost,
    pub suspected: Resources,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NamespaceTotal {
    pub namespace: Text,
    pub leaked_objects: usize,
    #[serde(flatten)]
    pub cost: Cost,
    /// Node capacity, which is never added to quota.
    pub leaked_pod_requests: Resources,
}

impl Report {
    pub(super) fn queue_totals(&self) -> Vec<QueueTotal> {
        let mut queues = BTreeMap::new();
        for finding in self
            .plan
            .apps()
            .iter()
            .flat_map(|app| app.leftovers().chain(app.suspected()))
        {
            let Some(held) = finding.holds.as_ref() else {
                continue;
            };
            let total = queues
                .entry((held.scheduler, held.queue.clone()))
                .or_insert_with(|| QueueTotal {
                    scheduler: held.scheduler,
                    queue: held.queue.clone(),
                    ..QueueTotal::default()
                });
            match finding.leftover {
                true => total.cost.add(finding, self.plan.now()),
                false => total.suspected.add(&held.resources),
            }
        }
        queues.into_values().collect()
    }

    pub(super) fn namespace_totals(&self) -> Vec<NamespaceTotal> {
        let namespaces = self.plan.apps().chunk_by(|a, b| a.namespace == b.namespace);
        let totals = namespaces.filter_map(|apps| {
            let leftovers = || apps.iter().flat_map(|app| app.leftovers());
            let mut leaked_pod_requests = Resources::default();
            leftovers()
                .filter_map(|finding| finding.object.pod())
                .for_each(|pod| leaked_pod_requests.add(&pod.requests));
            Some(NamespaceTotal {
                namespace: leftovers().next()?.object.namespace.clone(),
                leaked_objects: apps.iter().map(|app| app.leaks().count()).sum(),
                cost: Cost::of(leftovers(), self.plan.now()),
                leaked_pod_requests,
            })
        });
        totals.collect()
    }
}
