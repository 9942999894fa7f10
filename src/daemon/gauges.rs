//! Writes the document's totals to the gauges, and the ledger's counts to the counters.

use sweeper_core::account::{State, Sums};
use sweeper_core::config::Config;
use sweeper_core::model::{Resources, Text, Time};
use sweeper_core::schedulers::quota;
use sweeper_engine::Book;
use sweeper_report::Totals;

use super::metrics::{Metric, Metrics};

/// The counters are cleared and written anew, so a namespace's series disappear once the ledger drops its book.
pub fn publish_counters<'a>(
    books: impl Iterator<Item = (&'a Text, &'a Book)>,
    config: &Config,
    metrics: &Metrics,
) {
    let count = |metric, labels: [&str; 4], value| metrics.counter(metric, &labels).inc_by(value);
    metrics.clear_ledger();
    for (namespace, book) in books {
        for (&(kind, reason, outcome), number) in &book.deletions {
            let labels = [namespace, kind, reason.into(), outcome.into()];
            count(Metric::DeletionsTotal, labels, *number as f64);
        }
        for ((queue, resource), amount) in &book.released {
            let labels = [namespace, queue.scheduler, &queue.name, resource];
            count(Metric::ReleasedQuotaTotal, labels, *amount);
        }
        for ((team, state, resource), seconds) in &book.wasted {
            let team = team.as_deref().unwrap_or_default();
            let labels = [namespace, team, resource, state.into()];
            count(Metric::WastedResourceSecondsTotal, labels, *seconds);
            if !config.prices.is_empty() {
                let money = config.prices.an_hour_of(resource, *seconds) / 3600.0;
                let labels = [namespace, team, &config.currency, state.into()];
                count(Metric::WastedMoneyTotal, labels, money);
            }
        }
    }
}

pub fn publish_totals(totals: &Totals, now: Time, metrics: &Metrics) {
    for (namespace, sums) in totals.account.namespaces() {
        publish_namespace(namespace, sums, now, metrics);
    }
    let usages = totals.account.usage(&totals.hierarchy);
    for queue in totals.hierarchy.iter() {
        let (scheduler, name) = (queue.id.scheduler, &*queue.id.name);
        metrics.gauge(Metric::QueueWaiting, &[scheduler, name]);
        for (resource, amount) in queue.capacity.iter().flatten() {
            let labels = [scheduler, name, resource];
            metrics.set(Metric::QueueCapacity, &labels, amount.as_f64());
        }
        // Nothing queues for a ResourceQuota, so only its total use shows that it is full. The use by objects that were
        // not read is therefore exported too, as `unseen`.
        let seen = usages.get(&queue.id).map(|it| it.held.total());
        let unseen = queue.reserved.less(&seen.unwrap_or_default());
        for (resource, amount) in unseen.iter().filter(|_| scheduler == quota::NAME) {
            let labels = [scheduler, name, resource, "unseen"];
            metrics.set(Metric::QueueHeld, &labels, amount.as_f64());
        }
    }
    for (id, usage) in usages {
        let queue = [id.scheduler, &id.name];
        metrics.set(Metric::QueueWaiting, &queue, usage.waiting as f64);
        for (state, held) in usage.held.iter() {
            for (resource, amount) in held.iter() {
                let labels = [id.scheduler, &id.name, resource, state.into()];
                metrics.set(Metric::QueueHeld, &labels, amount.as_f64());
            }
        }
    }
}

fn publish_namespace(namespace: &str, sums: &Sums, now: Time, metrics: &Metrics) {
    for (team, sums) in &sums.teams {
        let team = Some(team.as_deref().unwrap_or_default()).filter(|_| metrics.has_teams);
        let gauge = |metric, own: &[&str]| {
            metrics.gauge(metric, &[&[namespace], own, team.as_slice()].concat())
        };
        let add = |metric, own: &[&str], amounts: &Resources| {
            for (resource, amount) in amounts.iter() {
                gauge(metric, &[own, &[resource]].concat()).add(amount.as_f64());
            }
        };
        for (&(kind, reason), &count) in &sums.leaks {
            gauge(Metric::LeakedObjects, &[kind, reason.into()]).add(count as f64);
        }
        for (&(kind, reason), &count) in &sums.suspects {
            gauge(Metric::SuspectObjects, &[kind, reason.into()]).add(count as f64);
        }
        if let Some(due) = sums.oldest_due {
            gauge(Metric::OldestLeakAgeSeconds, &[]).set(now.since(due).as_secs_f64());
        }
        add(Metric::LeakedPodRequests, &[], &sums.leaked_pod_requests);
        for ((state, queue), cost) in &sums.waste {
            match (state, queue.as_ref().map(|it| [it.scheduler, &it.name])) {
                (State::Leaked, Some(queue)) => add(Metric::LeakedQuota, &queue, &cost.quota),
                (State::Suspected, Some(queue)) => add(Metric::SuspectQuota, &queue, &cost.quota),
                (State::Suspected, None) => add(Metric::SuspectPodRequests, &[], &cost.on_nodes),
                _ => {}
            }
        }
    }
}
