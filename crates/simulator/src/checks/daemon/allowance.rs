//! How many more writes the budget and the breaker must allow, worked out from the server's own record of writes.

use std::collections::BTreeSet;

use crate::model::{Cluster, Object, Purpose};
use crate::script::Settings;
use crate::server::{Booking, Verb, Write};

pub struct Allowance<'a> {
    settings: Settings,
    charges: Vec<Charge<'a>>,
    /// What a killed process left on the Lease. It covers the inherited charges, and also writes that the process had
    /// set budget aside for and never sent.
    bookings: &'a [Booking],
}

struct Charge<'a> {
    write: &'a Write,
    /// When the write stops counting against the brakes.
    end: i64,
    /// Whether an earlier process sent it. The Lease holds only the number of runs, so the next process counts a run
    /// again if it deletes more of it.
    is_inherited: bool,
}

impl<'a> Allowance<'a> {
    pub fn new(settings: Settings, period: i64, inherited: &'a [Write], own: &'a [Write]) -> Self {
        let has_brakes = settings.has_a_brake();
        let writes = (inherited.iter().map(|it| (it, true)))
            .chain(own.iter().map(|it| (it, false)))
            .filter(|(write, _)| has_brakes && write.verb != Verb::Nudge);
        // The daemon counts batches that begin within a thirtieth of a period as one. The extra second is for rounding.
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
            bookings: &[],
        }
    }

    pub fn with_bookings(self, bookings: &'a [Booking]) -> Self {
        Self { bookings, ..self }
    }

    fn booked_since(&self, time: i64) -> impl Iterator<Item = &'a Booking> {
        self.bookings.iter().filter(move |it| it.end() > time)
    }

    /// How much of the budget was spent at `time`, plus what has been spent since.
    pub fn spent_since(&self, time: i64) -> usize {
        let counted = self.charges.iter().filter(|it| it.end > time);
        let inherited = counted.clone().filter(|it| it.is_inherited).count();
        let booked: usize = self.booked_since(time).map(|it| it.deletes).sum();
        counted.count() + booked.saturating_sub(inherited)
    }

    /// The writes that counted at that time, or have come since.
    pub fn counted_since(&self, time: i64) -> impl Iterator<Item = &'a Write> {
        let counted = self.charges.iter().filter(move |it| it.end > time);
        counted.map(|it| it.write)
    }

    pub fn next_relief_after(&self, time: i64) -> Option<i64> {
        let ends = self.charges.iter().map(|it| it.end);
        let ends = ends.chain(self.bookings.iter().map(Booking::end));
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
        // A placeholder that has lost its owner may count as a separate app.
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
        // The pod for which the breaker held the app back may have been deleted since.
        is_concerned |= lost.clone().any(|it| {
            let (home, pod) = (&cluster.namespaces[it.write.namespace], &it.write.object);
            it.write.at > since
                && pod.namespace == object.namespace
                && home.job_of(pod) == home.job_of(object)
        });
        runs.extend(lost.map(|it| (run_of(&it.write.object), it.is_inherited)));
        let inherited = runs
            .iter()
            .filter(|(_, is_inherited)| *is_inherited)
            .count();
        let booked = self.booked_since(since).flat_map(|it| &it.runs);
        let booked = booked
            .filter(|(name, _)| !self.settings.breaker_per_namespace || *name == object.namespace);
        let booked: usize = booked.map(|(_, runs)| runs).sum();
        is_concerned && runs.len() + booked.saturating_sub(inherited) > limit
    }
}
