//! What the brakes must allow, worked out from the server's own record of writes.

use std::collections::BTreeSet;

use crate::model::{Cluster, Object, Purpose};
use crate::script::Settings;
use crate::server::{Verb, Write};

pub struct Allowance<'a> {
    settings: Settings,
    charges: Vec<Charge<'a>>,
}

struct Charge<'a> {
    write: &'a Write,
    /// When it has stopped counting.
    end: i64,
    /// The Lease has only the number of runs, so a successor counts the same run once more.
    is_inherited: bool,
}

impl<'a> Allowance<'a> {
    pub fn new(settings: Settings, period: i64, inherited: &'a [Write], own: &'a [Write]) -> Self {
        let has_brakes = settings.budget.or(settings.breaker).is_some();
        let writes = (inherited.iter().map(|it| (it, true)))
            .chain(own.iter().map(|it| (it, false)))
            .filter(|(write, _)| has_brakes && write.verb != Verb::Nudge);
        // Batches that begin within a thirtieth of a period are booked as one, and the times here are whole seconds.
        let charge = |(write, is_inherited): (&'a Write, bool)| {
            let beginnings = writes.clone().map(|(it, _)| it.batch_began);
            let near = beginnings.filter(|&at| at <= write.batch_began + period / 30 + 1);
            Charge {
                write,
                end: near.fold(write.batch_began, i64::max) + period,
                is_inherited,
            }
        };
        Self {
            settings,
            charges: writes.clone().map(charge).collect(),
        }
    }

    /// The writes that counted at that time, or have come since.
    pub fn counted_since(&self, time: i64) -> impl Iterator<Item = &'a Write> {
        let counted = self.charges.iter().filter(move |it| it.end > time);
        counted.map(|it| it.write)
    }

    pub fn next_relief_after(&self, time: i64) -> Option<i64> {
        let ends = self.charges.iter().map(|it| it.end);
        ends.filter(|&end| end > time).min()
    }

    /// Whether the breaker may rightly have held the object's app back at any moment since then.
    pub fn breaker_may_hold(&self, cluster: &Cluster, object: &Object, since: i64) -> bool {
        let Some(limit) = self.settings.breaker else {
            return false;
        };
        let is_in_scope = |pod: &Object| {
            pod.is_unfinished_pod()
                && (!self.settings.breaker_per_namespace || pod.namespace == object.namespace)
        };
        // What has lost its owner may count as an app apart.
        let run_of = |pod: &Object| {
            let apart = pod.owners.is_empty() && matches!(pod.purpose, Purpose::Support(_));
            let run = pod.purpose.run().map(|run| run.0);
            (pod.namespace, run, apart.then_some(pod.uid))
        };
        let (mut runs, mut is_concerned) = (BTreeSet::new(), false);
        for namespace in &cluster.namespaces {
            for pod in namespace.store.all().filter(|pod| is_in_scope(pod)) {
                if pod.deleted.is_none() && namespace.may_be_taken_for_a_leak(pod) {
                    runs.insert((run_of(pod), false));
                    is_concerned |= pod.namespace == object.namespace
                        && namespace.job_of(pod) == namespace.job_of(object);
                }
            }
        }
        let charges = self.charges.iter();
        let lost = charges.filter(|it| it.end > since && is_in_scope(&it.write.object));
        runs.extend(lost.map(|it| (run_of(&it.write.object), it.is_inherited)));
        is_concerned && runs.len() > limit
    }
}
