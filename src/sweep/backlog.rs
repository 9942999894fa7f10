//! The order of apps and namespaces, and how their deletes are cut into batches within the budget.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use super::{app_work::AppWork, pace::BATCHES_AT_ONCE};
use crate::{cluster::IN_FLIGHT, config::Limits, model::Text};

pub const BATCH_SECONDS: u32 = 10;
/// However high the rate is set: no server takes many more in that time, and the selector grows with the batch.
const LARGEST_BATCH: u32 = 5000;
/// Each has one batch under way at most.
const NAMESPACES_AT_ONCE: usize = BATCHES_AT_ONCE;
const SMALL_BATCH: usize = 50;
/// A second look costs the server a pass over all pods of the namespace, and is good for ten seconds. Side by side,
/// batches of this size would each outlast their look and need another. So they take turns, unless one is slow.
const LARGE_BATCH: usize = 1000;

/// Apps of one namespace that share a second look.
pub struct Batch<'a> {
    pub namespace: Text,
    pub apps: Vec<AppWork<'a>>,
    /// Its share of the requests in flight.
    pub slots: usize,
    /// Its number of objects. That much of the budget is set aside until it comes back.
    size: usize,
    /// The most objects that its namespace's next batch may have.
    next_limit: usize,
}

impl Batch<'_> {
    /// Such a batch waits for no other pass, so that a backlog elsewhere does not hold up the quota of an app that has just ended.
    pub fn is_small(&self) -> bool {
        self.apps.len() == 1 || self.size <= SMALL_BATCH
    }

    pub fn steps_taken(&self) -> usize {
        self.apps.iter().map(|work| work.steps_taken).sum()
    }

    /// False if it cannot be smaller.
    pub fn halve_the_next(&mut self) -> bool {
        self.next_limit = (self.size / 2).max(1);
        self.size > 1
    }

    /// Undoes earlier halving, as far as a look at this speed would still leave half of a batch's time for its writes.
    pub fn let_the_next_grow(&mut self, look_took: Duration) {
        let factor = u128::from(BATCH_SECONDS) * 1000 / 2 / look_took.as_millis().max(1);
        self.next_limit = self.next_limit.max(self.size * factor as usize);
    }
}

struct NamespaceBacklog<'a> {
    /// Those that hold capacity come first.
    apps: VecDeque<AppWork<'a>>,
    batch_limit: usize,
}

impl NamespaceBacklog<'_> {
    /// Only a high rate allows for one.
    fn has_a_large_batch(&self) -> bool {
        let mut sizes = self.apps.iter().scan(0, |size, work| {
            *size += work.later.len();
            Some(*size)
        });
        self.batch_limit / NAMESPACES_AT_ONCE >= LARGE_BATCH
            && sizes.any(|size| size >= LARGE_BATCH)
    }
}

struct UnderWay {
    frees_capacity: bool,
    is_large: bool,
}

pub struct Backlog<'a> {
    /// Those with apps that wait, or with a batch under way.
    namespaces: BTreeMap<Text, NamespaceBacklog<'a>>,
    under_way: BTreeMap<Text, UnderWay>,
    /// Left for the next sweep.
    over_budget: Vec<AppWork<'a>>,
    batch_limit: usize,
    whole_budget: usize,
    takes_logs: bool,
    budget: usize,
}

impl<'a> Backlog<'a> {
    pub fn new(apps: impl Iterator<Item = AppWork<'a>>, limits: &Limits, takes_logs: bool) -> Self {
        let per_second = limits.deletes_per_second.get();
        let batch_limit = per_second.saturating_mul(BATCH_SECONDS).min(LARGEST_BATCH) as usize;
        let mut namespaces = BTreeMap::new();
        for mut work in apps.filter(|work| !work.later.is_empty()) {
            if takes_logs {
                work.put_logs_last();
            }
            let namespace = namespaces.entry(work.app.namespace.clone());
            let apps = VecDeque::new();
            namespace
                .or_insert(NamespaceBacklog { apps, batch_limit })
                .apps
                .push_back(work);
        }
        for namespace in namespaces.values_mut() {
            namespace
                .apps
                .make_contiguous()
                .sort_by_key(|work| !work.holds_capacity);
        }
        Self {
            namespaces,
            under_way: BTreeMap::new(),
            over_budget: Vec::new(),
            batch_limit,
            takes_logs,
            whole_budget: limits.deletes_per_sweep as usize,
            budget: limits.deletes_per_sweep as usize,
        }
    }

    /// For a sweep that has only a part of the budget, as earlier ones in the same period have spent the rest.
    pub fn within(self, budget: usize) -> Self {
        Self { budget, ..self }
    }

    pub fn namespaces(&self) -> impl Iterator<Item = &Text> {
        self.namespaces.keys()
    }

    /// The next apps of a namespace that has no batch under way. `None` if nothing can start before a batch comes back.
    /// An app is split only by a limit that it could never fit.
    pub fn next_batch(&mut self, is_slow: impl Fn(&Text) -> bool) -> Option<Batch<'a>> {
        while self.under_way.len() < NAMESPACES_AT_ONCE {
            let (name, budget) = self.next_namespace(&is_slow)?;
            let apps = &mut self.namespaces.get_mut(&name)?.apps;
            let (size, is_begun) = apps.front().map(|it| {
                (
                    it.later.len() + it.after_quota.len(),
                    !it.removed.is_empty(),
                )
            })?;
            let fits_a_later_sweep = !is_begun && size > budget && size <= self.whole_budget;
            if budget > 0 && !fits_a_later_sweep {
                return self.cut_batch(name, budget);
            }
            // A batch under way may yet give some of its budget back.
            if !self.under_way.is_empty() {
                return None;
            }
            self.over_budget.extend(apps.pop_front());
            if apps.is_empty() {
                self.namespaces.remove(&name);
            }
        }
        None
    }

    /// The namespace whose turn it is, and the budget that it may use.
    fn next_namespace(&self, is_slow: impl Fn(&Text) -> bool) -> Option<(Text, usize)> {
        let mut batches = self.under_way.iter();
        let large_ones_wait = batches.any(|(name, batch)| batch.is_large && !is_slow(name));
        let idle = self
            .namespaces
            .iter()
            .filter(|(name, _)| !self.under_way.contains_key(*name));
        let may_start =
            |(_, it): &(_, &NamespaceBacklog)| !(large_ones_wait && it.has_a_large_batch());
        let holds_capacity =
            |it: &NamespaceBacklog| it.apps.front().is_some_and(|work| work.holds_capacity);
        let mut first_in_line = idle.clone().filter(|(_, it)| holds_capacity(it)).peekable();
        if first_in_line.peek().is_some() {
            return Some((first_in_line.find(may_start)?.0.clone(), self.budget));
        }
        // The other apps overtake only a slow namespace, and leave it the budget that it needs to free its capacity.
        let mut set_aside = 0;
        for (name, _) in self
            .under_way
            .iter()
            .filter(|(_, batch)| batch.frees_capacity)
        {
            if !is_slow(name) {
                return None;
            }
            let waiting = self
                .namespaces
                .get(name)?
                .apps
                .iter()
                .take_while(|work| work.holds_capacity);
            set_aside += waiting.map(|work| work.later.len()).sum::<usize>();
        }
        Some((
            idle.clone().find(may_start)?.0.clone(),
            self.budget.saturating_sub(set_aside),
        ))
    }

    fn cut_batch(&mut self, name: Text, budget: usize) -> Option<Batch<'a>> {
        let sharers = self.namespaces.len().min(NAMESPACES_AT_ONCE);
        let namespace = self.namespaces.get_mut(&name)?;
        let is_large = namespace.has_a_large_batch();
        let mut first = namespace.apps.pop_front()?;
        let (limit, frees_capacity) = (namespace.batch_limit, first.holds_capacity);
        let mut size = first.later.len().min(limit).min(budget);
        first.batch = first.later.drain(..size).collect();
        // Batches that run side by side share the rate, so each is smaller by as much.
        let room = if is_large { limit } else { limit / sharers }.min(budget);
        let mut apps = vec![first];
        while let Some(mut work) = namespace.apps.pop_front_if(|work| {
            size + work.later.len() <= room
                && (sharers == 1 && !self.takes_logs || work.holds_capacity == frees_capacity)
        }) {
            size += work.later.len();
            work.batch = std::mem::take(&mut work.later);
            apps.push(work);
        }
        self.budget -= size;
        self.under_way.insert(
            name.clone(),
            UnderWay {
                frees_capacity,
                is_large,
            },
        );
        // Should a large batch hang, one share is still free for the others.
        let share = IN_FLIGHT / sharers;
        let slots = if is_large {
            share.max(IN_FLIGHT - IN_FLIGHT / NAMESPACES_AT_ONCE)
        } else {
            share
        };
        Some(Batch {
            namespace: name,
            apps,
            slots,
            size,
            next_limit: limit,
        })
    }

    /// Charges what the batch removed, and no more, so that an object that always fails costs other apps nothing.
    /// Returns the apps that have nothing left to send.
    pub fn put_back(&mut self, batch: Batch<'a>) -> Vec<AppWork<'a>> {
        self.under_way.remove(&batch.namespace);
        self.budget += batch.size;
        let waiting = self.namespaces.remove(&batch.namespace);
        let mut apps = waiting.map(|namespace| namespace.apps).unwrap_or_default();
        let mut finished = Vec::new();
        for mut work in batch.apps.into_iter().rev() {
            self.budget = self
                .budget
                .saturating_sub(work.removed.len() - work.charged);
            work.charged = work.removed.len();
            let unsent = std::mem::take(&mut work.batch)
                .into_iter()
                .chain(std::mem::take(&mut work.later));
            work.later = unsent.filter(|finding| work.may_send(finding)).collect();
            if !work.later.is_empty() {
                apps.push_front(work);
                continue;
            }
            let rest = std::mem::take(&mut work.after_quota).into_iter();
            work.later = rest.filter(|finding| work.may_send(finding)).collect();
            if work.later.is_empty() {
                finished.push(work)
            } else {
                work.holds_capacity = false;
                apps.push_back(work)
            }
        }
        if !apps.is_empty() {
            let batch_limit = batch.next_limit.min(self.batch_limit);
            self.namespaces
                .insert(batch.namespace, NamespaceBacklog { apps, batch_limit });
        }
        finished
    }

    /// Leaves the rest of a namespace for the next sweep, and returns its apps.
    pub fn give_up(&mut self, namespace: &Text) -> Vec<AppWork<'a>> {
        let waiting = self.namespaces.remove(namespace);
        waiting.map(|it| it.apps.into()).unwrap_or_default()
    }

    pub fn ran_out_of_budget(&self) -> bool {
        !self.over_budget.is_empty()
    }

    pub fn into_unfinished(self) -> Vec<AppWork<'a>> {
        let waiting = self.namespaces.into_values().flat_map(|it| it.apps);
        self.over_budget.into_iter().chain(waiting).collect()
    }
}
