//! Writes the ledger's sums to the gauges.

use super::{ledger::Ledger, metrics::Metrics};
use crate::{
    account::{State, Sums, merge_queues},
    cluster::ListState,
    config::Policy,
    model::{Coverage, Time},
};

/// Its cost grows with the series, not with the objects.
pub fn publish(ledger: &Ledger, coverage: &[Coverage], now: Time, metrics: &Metrics) {
    metrics.clear_findings();
    // An optional kind that cannot be read has no series, so that no alert asks for a right that is not needed.
    let coverage = coverage.iter();
    for entry in coverage.filter(|entry| !(entry.optional && entry.is_unreadable())) {
        metrics
            .coverage_ok
            .with_label_values(&[&entry.resource])
            .set((!entry.is_fault() && entry.unknown_version.is_none()).into());
    }
    for (namespace, sums) in ledger.sums() {
        publish_namespace(namespace, sums, now, metrics);
    }
    publish_queues(ledger, metrics);
}

pub fn publish_watches(lists: &[ListState], policy: &Policy, metrics: &Metrics) {
    let is_excused = |list: &&ListState| {
        policy.can_do_without(list.endpoint.kind)
            && list.failure.as_ref().is_some_and(|it| it.is_forbidden())
    };
    // A kind has a list for each named namespace. The failed ones come last, so that one of them is enough.
    let mut lists: Vec<_> = lists.iter().filter(|list| !is_excused(list)).collect();
    lists.sort_by_key(|list| list.failure.is_some());
    for list in lists {
        let gauge = metrics
            .watch_ok
            .with_label_values(&[list.endpoint.resource()]);
        gauge.set(list.failure.is_none().into());
    }
}

fn publish_namespace(namespace: &str, sums: &Sums, now: Time, metrics: &Metrics) {
    for (team, sums) in &sums.teams {
        let team = metrics
            .has_teams
            .then(|| team.as_deref().unwrap_or_default());
        let labels = |own: &[&str]| -> Vec<String> {
            let values = [namespace]
                .into_iter()
                .chain(own.iter().copied())
                .chain(team);
            values.map(str::to_owned).collect()
        };
        for (gauge, counts) in [
            (&metrics.leaked_objects, &sums.leaks),
            (&metrics.suspect_objects, &sums.suspects),
        ] {
            for (&(kind, reason), &count) in counts {
                gauge
                    .with_label_values(&labels(&[kind, reason.into()]))
                    .add(count as i64);
            }
        }
        if let Some(due) = sums.oldest_due {
            metrics
                .oldest_leak_age
                .with_label_values(&labels(&[]))
                .set(now.since(due).as_secs_f64());
        }
        for (resource, amount) in sums.leaked_pod_requests.iter() {
            metrics
                .leaked_pod_requests
                .with_label_values(&labels(&[resource]))
                .add(amount.as_f64());
        }
        let suspected = sums.waste.get(&(State::Suspected, None));
        for (resource, amount) in suspected.iter().flat_map(|cost| cost.on_nodes.iter()) {
            metrics
                .suspect_pod_requests
                .with_label_values(&labels(&[resource]))
                .add(amount.as_f64());
        }
        for ((state, queue), cost) in &sums.waste {
            let (gauge, queue) = match (state, queue) {
                (State::Leaked, Some(queue)) => (&metrics.leaked_quota, queue),
                (State::Suspected, Some(queue)) => (&metrics.suspect_quota, queue),
                _ => continue,
            };
            for (resource, amount) in cost.quota.iter() {
                gauge
                    .with_label_values(&labels(&[queue.scheduler, &queue.name, resource]))
                    .add(amount.as_f64());
            }
        }
    }
}

fn publish_queues(ledger: &Ledger, metrics: &Metrics) {
    for queue in ledger.queues() {
        let (scheduler, name) = (queue.id.scheduler, &*queue.id.name);
        metrics
            .queue_waiting
            .with_label_values(&[scheduler, name])
            .set(0);
        for (resource, amount) in queue.capacity.iter().flatten() {
            metrics
                .queue_capacity
                .with_label_values(&[scheduler, name, resource])
                .set(amount.as_f64());
        }
    }
    for (id, usage) in merge_queues(ledger.sums().map(|(_, sums)| sums)) {
        let (scheduler, name) = (id.scheduler, &*id.name);
        metrics
            .queue_waiting
            .with_label_values(&[scheduler, name])
            .set(usage.waiting as i64);
        for (state, held) in usage.held.iter() {
            for (resource, amount) in held.iter() {
                metrics
                    .queue_held
                    .with_label_values(&[scheduler, name, resource, state.into()])
                    .set(amount.as_f64());
            }
        }
    }
}
