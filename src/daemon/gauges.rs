//! Writes the sums to the gauges, and the ledger's counts to the counters.

use sweeper_cluster::{Failure, ListState};
use sweeper_core::{
    account::{Account, State, Sums},
    config::Policy,
    model::{Coverage, Outcome, Queue, Text, Time},
};
use sweeper_engine::Book;

use super::metrics::Metrics;

/// Each is written anew, so the series of a namespace go with its book.
pub fn publish_counters<'a>(books: impl Iterator<Item = (&'a Text, &'a Book)>, metrics: &Metrics) {
    metrics.deletions.reset();
    metrics.released_quota.reset();
    metrics.wasted.reset();
    // An alert on an increase cannot see a counter's first step unless it starts at zero.
    metrics
        .deletions
        .with_label_values(&["", "", "", Outcome::Failed.into()]);
    for (namespace, book) in books {
        for (&(kind, reason, outcome), count) in &book.deletions {
            metrics
                .deletions
                .with_label_values(&[namespace, kind, reason.into(), outcome.into()])
                .inc_by(*count);
        }
        for ((queue, resource), amount) in &book.released {
            metrics
                .released_quota
                .with_label_values(&[namespace, queue.scheduler, &queue.name, resource])
                .inc_by(*amount);
        }
        for ((team, state, resource), seconds) in &book.wasted {
            let labels = [
                namespace,
                team.as_deref().unwrap_or_default(),
                resource,
                state.into(),
            ];
            metrics.wasted.with_label_values(&labels).inc_by(*seconds);
        }
    }
}

pub fn publish<'a>(
    account: &Account,
    queues: impl Iterator<Item = &'a Queue>,
    coverage: &[Coverage],
    now: Time,
    metrics: &Metrics,
) {
    metrics.clear_findings();
    // An optional kind that cannot be read has no series, so that no alert asks for a right that is not needed.
    let coverage = coverage.iter();
    for entry in coverage.filter(|entry| !(entry.optional && entry.is_unreadable())) {
        metrics
            .coverage_ok
            .with_label_values(&[&entry.resource])
            .set((!entry.is_fault() && entry.unknown_version.is_none()).into());
    }
    for (namespace, sums) in account.namespaces() {
        publish_namespace(namespace, sums, now, metrics);
    }
    publish_queues(account, queues, metrics);
}

pub fn publish_watches<'a>(
    watches: impl Iterator<Item = (&'a ListState, Option<&'a Failure>)>,
    policy: &Policy,
    metrics: &Metrics,
) {
    let is_excused = |(list, failure): &(&ListState, Option<&Failure>)| {
        policy.can_do_without(list.endpoint.kind) && failure.is_some_and(Failure::is_forbidden)
    };
    // A kind has a list for each named namespace. The failed ones come last, so that one of them is enough.
    let mut watches: Vec<_> = watches.filter(|it| !is_excused(it)).collect();
    watches.sort_by_key(|(_, failure)| failure.is_some());
    for (list, failure) in watches {
        metrics
            .watch_ok
            .with_label_values(&[list.endpoint.resource()])
            .set(failure.is_none().into());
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

fn publish_queues<'a>(
    account: &Account,
    queues: impl Iterator<Item = &'a Queue>,
    metrics: &Metrics,
) {
    for queue in queues {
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
    for (id, usage) in account.usage() {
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
