//! What the metrics must remember from one pass to the next, and the counters that follow from it.
//!
//! Each namespace has a book of its own, so that a pass over one namespace costs nothing for the others.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    mem,
};

use super::metrics::Metrics;
use crate::{
    account::{Item, State, Sums, accrue, items},
    decide::Finding,
    model::{
        Arc, Class, Holding, Kind, Namespace, Object, Outcome, Queue, Reason, Snapshot, Text, Time,
        Uid, Verdict, Visibility,
    },
    plan::{Attempt, Outcomes, Plan},
    report::Report,
};

#[derive(Default)]
pub struct Ledger {
    books: BTreeMap<Text, Book>,
    queues: Vec<Queue>,
    /// The Namespaces that passes have seen. The counters of one are removed when a complete listing lacks it.
    namespaces: HashSet<Text>,
    /// The time of the last pass over the whole cluster. A namespace without a book had no waste then.
    last_listing: Option<Time>,
}

#[derive(Default)]
struct Book {
    /// What the gauges show.
    sums: Sums,
    /// The items of dead or stuck apps that the last sweep left.
    waste: Vec<Item>,
    /// Up to when its waste has been counted.
    counted_until: Option<Time>,
    /// Deleted, released or taken along, but not yet seen to have let go of its quota.
    draining: HashMap<Uid, Arc<Holding>>,
    /// Known to be gone since the listing.
    gone: HashSet<Uid>,
}

/// The verdict that the books give to what a sweep has deleted. It is no leak any more, but its quota is not free yet.
const DELETED: (Verdict, Reason) = (Verdict::Wait, Reason::Terminating);

impl Ledger {
    pub fn sums(&self) -> impl Iterator<Item = (&Text, &Sums)> {
        self.books.iter().map(|(name, book)| (name, &book.sums))
    }

    pub fn queues(&self) -> &[Queue] {
        &self.queues
    }

    /// Another replica counts the waste while this one does not lead, so that time must not be counted again.
    pub fn stand_by(&mut self) {
        self.last_listing = None;
        self.books
            .values_mut()
            .for_each(|book| book.counted_until = None);
    }

    /// For a pass over the whole cluster.
    pub fn before_sweep(&mut self, snapshot: &Snapshot, plan: &Plan, metrics: &Metrics) {
        for namespace in snapshot
            .namespaces
            .values()
            .chain(&self.lacking_in(snapshot))
        {
            self.before_sweep_of(namespace, plan, metrics);
        }
        self.last_listing = Some(plan.now());
        self.note_queues(snapshot);
        if plan.is_complete() {
            let existing = snapshot
                .namespaces
                .values()
                .filter(|it| it.object.is_some());
            let before = mem::replace(
                &mut self.namespaces,
                existing.map(|it| it.name.clone()).collect(),
            );
            metrics
                .forget_namespaces(|name| before.contains(name) && !self.namespaces.contains(name));
        }
    }

    pub fn note_queues(&mut self, snapshot: &Snapshot) {
        self.queues = snapshot.queues().cloned().collect();
    }

    /// Counts what has been wasted and what has been freed since the last pass over this namespace.
    pub fn before_sweep_of(&mut self, namespace: &Namespace, plan: &Plan, metrics: &Metrics) {
        let (name, now) = (namespace.name.as_str(), plan.now());
        // A namespace can come and go between two scheduled sweeps, and its counters must go too.
        if namespace.object.is_some() {
            self.namespaces.insert(namespace.name.clone());
        }
        let book = self.books.entry(namespace.name.clone()).or_default();
        let (mut waste, mut holding) = (Vec::new(), HashSet::new());
        for item in book.items(namespace, plan) {
            if item.holds.is_some() && book.draining.contains_key(&item.object.uid) {
                holding.insert(item.object.uid.clone());
            }
            waste.extend(is_remembered(&item).then_some(item));
        }
        let is_blind = is_blind(plan, name);
        let freed = book
            .draining
            .extract_if(|uid, _| !holding.contains(uid) && !is_blind);
        freed.for_each(|(_, held)| count_released(name, &held, metrics));

        // A deleted object that is gone by now went within moments, not at this pass.
        let left = book
            .waste
            .iter()
            .filter(|item| item.verdict != Some(DELETED));
        let left: Vec<_> = left
            .filter(|item| item.waste().is_some())
            .cloned()
            .collect();
        let from = book.counted_until.or(self.last_listing).unwrap_or(now);
        book.counted_until = Some(now.max(from));
        for ((team, state, resource), seconds) in accrue(&left, &waste, from, now) {
            let labels = [
                name,
                team.as_deref().unwrap_or_default(),
                &resource,
                state.into(),
            ];
            metrics.wasted.with_label_values(&labels).inc_by(seconds);
        }

        // An alert on an increase cannot see a counter's first step unless it starts at zero.
        for leak in waste.iter().filter(|item| item.state == State::Leaked) {
            if let Some((_, reason)) = leak.verdict.filter(|(verdict, _)| verdict.is_leak()) {
                let labels = [
                    name,
                    leak.object.kind.name,
                    reason.into(),
                    Outcome::Failed.into(),
                ];
                metrics.deletions.with_label_values(&labels);
            }
            let Some(held) = &leak.holds else { continue };
            for (resource, _) in held.resources.iter() {
                metrics.released_quota.with_label_values(&[
                    name,
                    held.scheduler,
                    &held.queue,
                    resource,
                ]);
            }
        }
    }

    pub fn observe(&mut self, finding: &Finding, attempt: &Attempt, metrics: &Metrics) {
        let object = &finding.object;
        let labels = [
            &*object.namespace,
            object.kind.name,
            finding.reason.into(),
            attempt.outcome.into(),
        ];
        metrics.deletions.with_label_values(&labels).inc();
        let book = self.books.entry(object.namespace.clone()).or_default();
        if attempt.gone {
            book.gone.insert(object.uid.clone());
        }
        let Some(held) = &finding.holds else { return };
        match attempt.outcome {
            Outcome::Deleted if attempt.gone => {
                book.draining.remove(&object.uid);
                count_released(&object.namespace, held, metrics);
            }
            Outcome::Deleted | Outcome::Released => {
                _ = book.draining.insert(object.uid.clone(), held.clone())
            }
            _ => {}
        }
    }

    /// For a pass over the whole cluster.
    pub fn after_sweep(&mut self, snapshot: &Snapshot, report: &Report) {
        for namespace in snapshot
            .namespaces
            .values()
            .chain(&self.lacking_in(snapshot))
        {
            self.after_sweep_of(namespace, &report.plan, report.outcomes.as_ref());
        }
    }

    /// Makes the sums of what the sweep has left of this namespace.
    pub fn after_sweep_of(
        &mut self,
        namespace: &Namespace,
        plan: &Plan,
        outcomes: Option<&Outcomes>,
    ) {
        let mut book = self.books.remove(&namespace.name).unwrap_or_default();
        let leaks = plan.apps_in(&namespace.name).flat_map(|app| app.leaks());
        let deletes =
            leaks.filter(|leak| outcomes.and_then(|it| it.of(leak)) == Some(Outcome::Deleted));
        let (mut deleted, mut taken_along) = (HashSet::new(), HashSet::new());
        for leak in deletes {
            deleted.insert(&leak.object.uid);
            taken_along.extend(leak.takes_along.iter().map(|taken| &taken.object.uid));
        }

        let (gone, mut sums) = (mem::take(&mut book.gone), Sums::default());
        let current = book.items(namespace, plan);
        book.waste = Vec::new();
        for mut item in current.filter(|it| !gone.contains(&it.object.uid)) {
            let uid = &item.object.uid;
            let goes_with_its_owner = taken_along.contains(uid) && !deleted.contains(uid);
            if let Some(held) = item.holds.as_ref().filter(|_| goes_with_its_owner) {
                book.draining.insert(uid.clone(), held.clone());
            }
            if deleted.contains(uid)
                || goes_with_its_owner
                    && item.verdict.is_some_and(|it| it.1 == Reason::GoesWithOwner)
            {
                item.verdict = Some(DELETED);
            }
            sums.add(&item, plan.now());
            book.waste.extend(is_remembered(&item).then_some(item));
        }
        if is_blind(plan, &namespace.name) && !book.sums.queues.is_empty() {
            sums.queues = mem::take(&mut book.sums.queues);
        }
        book.sums = sums;
        let is_blank =
            book.sums.queues.is_empty() && book.waste.is_empty() && book.draining.is_empty();
        if !is_blank || !namespace.objects.is_empty() {
            self.books.insert(namespace.name.clone(), book);
        }
    }

    /// The namespaces that have a book, and of which a listing found nothing.
    fn lacking_in(&self, snapshot: &Snapshot) -> Vec<Namespace> {
        let names = self
            .books
            .keys()
            .filter(|name| !snapshot.namespaces.contains_key(*name));
        names
            .map(|name| Namespace {
                name: name.clone(),
                ..Namespace::default()
            })
            .collect()
    }
}

impl Book {
    /// The namespace's items, with the earlier ones in place of those that could not be judged.
    fn items<'a>(
        &self,
        namespace: &'a Namespace,
        plan: &'a Plan,
    ) -> impl Iterator<Item = Item> + use<'a> {
        let unjudged = self.unjudged(namespace, plan);
        let replaced: HashSet<_> = unjudged
            .iter()
            .map(|item| item.object.uid.clone())
            .collect();
        let fresh = items(namespace, plan).map(|(_, item)| item);
        fresh
            .filter(move |item| !replaced.contains(&item.object.uid))
            .chain(unjudged)
    }

    /// What could not be judged this time keeps its last verdict: a failed list is no clean cluster.
    fn unjudged(&self, namespace: &Namespace, plan: &Plan) -> Vec<Item> {
        if plan.is_complete() {
            return Vec::new();
        }
        let findings = plan.apps_in(&namespace.name).flat_map(|app| &app.findings);
        let judged: HashMap<_, _> = findings
            .map(|it| (&it.object.uid, it.reason != Reason::Unknown))
            .collect();
        // Without its pods, an object that is Spark's only by its owner is not even in the plan.
        let is_hidden = |object: &Object| {
            is_unreadable(plan, &namespace.name, |kind| {
                kind == object.kind || kind.class == Class::Pod
            })
        };
        let unjudged = self.waste.iter().filter(|old| {
            judged
                .get(&old.object.uid)
                .map_or_else(|| is_hidden(&old.object), |judged| !judged)
        });
        unjudged.cloned().collect()
    }
}

fn is_remembered(item: &Item) -> bool {
    item.state.is_waste() && item.verdict.is_some()
}

fn is_unreadable(plan: &Plan, namespace: &str, matters: impl Fn(&Kind) -> bool) -> bool {
    plan.faults().any(|entry| {
        matters(entry.kind) && entry.visibility_in(namespace) == Visibility::Unreadable
    })
}

/// Whether some of the namespace's holders may be missing.
fn is_blind(plan: &Plan, namespace: &str) -> bool {
    is_unreadable(plan, namespace, |kind| {
        kind.class.is_group() || kind.class == Class::Pod
    })
}

fn count_released(namespace: &str, held: &Holding, metrics: &Metrics) {
    for (resource, amount) in held.resources.iter() {
        let labels = [namespace, held.scheduler, &held.queue, resource];
        metrics
            .released_quota
            .with_label_values(&labels)
            .inc_by(amount.as_f64());
    }
}
