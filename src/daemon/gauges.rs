//! From reports to metrics, with what must be remembered between sweeps.

use std::collections::{HashMap, HashSet};

use super::metrics::Metrics;
use crate::{
    decide::Finding,
    kinds::POD,
    model::{
        Arc, Coverage, Holding, Kind, Object, Outcome, Reason, Snapshot, Text, Time, Uid, Verdict,
        Visibility,
    },
    plan::{Attempt, Plan},
    report::Report,
};

#[derive(Default)]
pub struct Ledger {
    /// What the gauges show.
    entries: Vec<Entry>,
    /// Deleted or released, but not yet seen to have let go of its quota.
    draining: HashMap<Uid, (Arc<Object>, Option<Arc<Holding>>)>,
    /// Known to be gone since the listing.
    gone: HashSet<Uid>,
    /// The Namespaces of the last whole listing.
    namespaces: HashSet<Text>,
}

struct Entry {
    object: Arc<Object>,
    verdict: Verdict,
    reason: Reason,
    due: Option<Time>,
    /// Its quota is leaked, as opposed to suspected.
    leftover: bool,
    holds: Option<Arc<Holding>>,
}

impl Entry {
    fn new(finding: &Finding, outcome: Option<Outcome>) -> Self {
        // A deleted object that a finalizer still holds is no leak, but its quota is not free.
        let verdict = if outcome == Some(Outcome::Deleted) {
            Verdict::Wait
        } else {
            finding.verdict
        };
        Self {
            object: finding.object.clone(),
            verdict,
            reason: finding.reason,
            due: finding.due,
            leftover: finding.leftover,
            holds: finding.holds.clone(),
        }
    }
}

fn was_unreadable(coverage: &[Coverage], kind: &'static Kind, namespace: &str) -> bool {
    coverage
        .iter()
        .any(|entry| entry.kind == kind && entry.visibility_in(namespace) == Visibility::Unreadable)
}

/// Calls `add` with the labels and the amount of each resource that the object holds.
fn each_amount(namespace: &str, holds: Option<&Arc<Holding>>, add: impl Fn(&[&str], f64)) {
    let Some(held) = holds else { return };
    for (resource, amount) in held.resources.iter() {
        add(
            &[namespace, held.scheduler, &held.queue, resource],
            amount.as_f64(),
        )
    }
}

fn count_released(object: &Object, holds: Option<&Arc<Holding>>, metrics: &Metrics) {
    each_amount(&object.namespace, holds, |labels, amount| {
        metrics
            .released_quota
            .with_label_values(labels)
            .inc_by(amount)
    });
}

impl Ledger {
    pub fn before_sweep(&mut self, snapshot: &Snapshot, plan: &Plan, metrics: &Metrics) {
        let holding = plan.findings().filter(|it| it.holds.is_some());
        let holding = holding
            .map(|it| &it.object.uid)
            .filter(|uid| self.draining.contains_key(uid));
        let holding: HashSet<_> = holding.collect();
        let freed = self.draining.extract_if(|uid, (object, _)| {
            !holding.contains(uid)
                && !was_unreadable(&snapshot.coverage, object.kind, &object.namespace)
        });
        freed.for_each(|(_, (object, holds))| count_released(&object, holds.as_ref(), metrics));

        if plan.is_complete() {
            let existing = snapshot
                .namespaces
                .values()
                .filter(|namespace| namespace.object.is_some());
            let before = std::mem::replace(
                &mut self.namespaces,
                existing.map(|namespace| namespace.name.clone()).collect(),
            );
            metrics
                .forget_namespaces(|name| before.contains(name) && !self.namespaces.contains(name));
        }
        for leak in plan.apps().iter().flat_map(|app| app.leaks()) {
            let object = &leak.object;
            metrics.deletions.with_label_values(&[
                &*object.namespace,
                object.kind.name,
                leak.reason.into(),
                Outcome::Failed.into(),
            ]);
            each_amount(&object.namespace, leak.holds.as_ref(), |labels, _| {
                _ = metrics.released_quota.with_label_values(labels)
            });
        }
    }

    pub fn observe(&mut self, finding: &Finding, attempt: &Attempt, metrics: &Metrics) {
        let object = &finding.object;
        metrics
            .deletions
            .with_label_values(&[
                &*object.namespace,
                object.kind.name,
                finding.reason.into(),
                attempt.outcome.into(),
            ])
            .inc();
        if attempt.gone {
            self.gone.insert(object.uid.clone());
        }
        match attempt.outcome {
            Outcome::Deleted if attempt.gone => {
                self.draining.remove(&object.uid);
                count_released(object, finding.holds.as_ref(), metrics);
            }
            Outcome::Deleted | Outcome::Released if finding.holds.is_some() => {
                _ = self
                    .draining
                    .insert(object.uid.clone(), (object.clone(), finding.holds.clone()))
            }
            _ => {}
        }
    }

    pub fn after_sweep(&mut self, report: &Report) {
        let gone = std::mem::take(&mut self.gone);
        let findings = report
            .plan
            .apps()
            .iter()
            .flat_map(|app| app.leftovers().chain(app.suspected()));
        let findings = findings.filter(|finding| {
            !gone.contains(&finding.object.uid) && finding.reason != Reason::Unknown
        });
        let mut entries: Vec<_> = findings
            .map(|it| Entry::new(it, report.outcome_of(it)))
            .collect();

        // What could not be judged this time keeps its last verdict: a failed list is no clean cluster.
        if !report.plan.is_complete() {
            let judged: HashMap<_, _> = report
                .plan
                .findings()
                .map(|finding| (&finding.object.uid, finding.reason != Reason::Unknown))
                .collect();
            // Without its pods, an object that is Spark's only by its owner is not even in the report.
            let is_blind = |object: &Object| {
                [object.kind, POD]
                    .iter()
                    .any(|kind| was_unreadable(report.plan.coverage(), kind, &object.namespace))
            };
            entries.extend(self.entries.drain(..).filter(|old| {
                judged
                    .get(&old.object.uid)
                    .map_or_else(|| is_blind(&old.object), |judged| !judged)
            }));
        }
        self.entries = entries;
    }

    pub fn publish(&self, report: &Report, metrics: &Metrics) {
        metrics.clear_findings();
        metrics.breaker_open.set(report.plan.breaker().trips.into());
        // An optional kind that cannot be read has no series, so that no alert asks for a right that is not needed.
        let coverage = report.plan.coverage().iter();
        for entry in coverage.filter(|entry| !(entry.optional && entry.is_unreadable())) {
            metrics
                .coverage_ok
                .with_label_values(&[&entry.resource])
                .set((!entry.is_fault() && entry.unknown_version.is_none()).into());
        }
        let mut oldest_leaks = HashMap::new();
        for Entry {
            object,
            verdict,
            reason,
            due,
            leftover,
            holds,
        } in &self.entries
        {
            let namespace = object.namespace.as_str();
            let labels = [namespace, object.kind.name, reason.into()];
            if verdict.is_leak() {
                metrics.leaked_objects.with_label_values(&labels).inc();
                let age = due
                    .map(|due| report.plan.now().since(due))
                    .unwrap_or_default();
                let oldest = oldest_leaks.entry(namespace).or_insert(age);
                *oldest = age.max(*oldest);
                metrics
                    .oldest_leak_age
                    .with_label_values(&[namespace])
                    .set(oldest.as_secs_f64());
            } else if *verdict == Verdict::Suspect {
                metrics.suspect_objects.with_label_values(&labels).inc();
            }
            let quota = if *leftover {
                &metrics.leaked_quota
            } else {
                &metrics.suspect_quota
            };
            each_amount(namespace, holds.as_ref(), |labels, amount| {
                quota.with_label_values(labels).add(amount)
            });
            for (resource, amount) in object
                .pod()
                .filter(|_| *leftover)
                .iter()
                .flat_map(|pod| pod.requests.iter())
            {
                metrics
                    .leaked_pod_requests
                    .with_label_values(&[namespace, resource])
                    .add(amount.as_f64());
            }
        }
    }
}
