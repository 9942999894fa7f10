//! Each queue in full: its capacity, who holds it, and who waits for it.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::{Itertools, chain};
use serde::Serialize;

use super::item::{Item, items};
use super::state::{Held, State};
use crate::model::{Arc, Capacity, Holding, Quantity, Queue, QueueId};
use crate::model::{Reason, Resources, Snapshot, Text, Time, is_gpu};
use crate::{decide::App, plan::Plan, schedulers};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct QueueAccount {
    #[serde(flatten)]
    pub id: QueueId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<Capacity>,
    pub used: Resources,
    pub held: Held,
    /// What Kueue counts beyond `used`, such as in namespaces that were not read.
    #[serde(skip_serializing_if = "Resources::is_empty")]
    pub unseen: Resources,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cohort: Option<Text>,
    #[serde(skip_serializing_if = "Resources::is_empty")]
    pub borrowed: Resources,
    /// The queues of its cohort that borrow a resource of which this one has some to spare.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub borrowers: Vec<Borrower>,
    /// Waste first, then the largest.
    pub holders: Vec<Holder>,
    /// The oldest first.
    pub waiting: Vec<Waiter>,
    /// The part of the leaked quota whose holders are deleted already, so that a sweep has nothing left to do.
    #[serde(skip)]
    pub terminating: Resources,
    /// Whether the queue's own object was read.
    #[serde(skip)]
    pub is_defined: bool,
}

#[derive(Serialize)]
pub struct Borrower {
    #[serde(flatten)]
    pub id: QueueId,
    pub borrowed: Resources,
    /// In that queue.
    pub leaked: Resources,
}

/// All that one app, or one stranger's job, holds of a queue in one state.
#[derive(Serialize)]
pub struct Holder {
    pub namespace: Text,
    pub name: Text,
    /// The app's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Text>,
    pub state: State,
    /// Why it is waste.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    pub holds: Arc<Resources>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Time>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Waiter {
    pub namespace: Text,
    /// The Workload's or the PodGroup's.
    pub name: Text,
    /// The name of its Spark app.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub app: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Text>,
    pub wants: Arc<Resources>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fits_after_sweep: Option<bool>,
    /// A resource of which there would be too little.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lacks: Option<Text>,
    /// What its scheduler has set aside for it already.
    #[serde(skip)]
    reservation: Option<Arc<Resources>>,
}

/// Every queue that exists, is held or is waited for. The fullest comes first.
pub fn queue_accounts(plan: &Plan, snapshot: &Snapshot) -> Vec<QueueAccount> {
    let mut accounts = BTreeMap::<_, QueueAccount>::new();
    for namespace in snapshot.namespaces.values() {
        // Where each holder of this namespace is in its queue's list.
        let mut positions = BTreeMap::new();
        for (app, item) in items(namespace, plan) {
            for held in &item.holds {
                let account = accounts.entry(held.queue_id()).or_default();
                let holder = Holder::new(app, &item, held);
                let id = holder.id.as_ref().unwrap_or(&holder.name).clone();
                let position = positions.entry((held.queue_id(), item.state, id));
                account.add(*position.or_insert(account.holders.len()), holder, &item);
            }
            if let Some(wants) = &item.wants {
                let account = accounts.entry(wants.queue_id()).or_default();
                account.waiting.push(Waiter::new(app, &item, wants));
            }
        }
    }
    for queue in snapshot.queues() {
        accounts.entry(queue.id.clone()).or_default().define(queue);
    }
    let finish = |(id, mut account): (_, QueueAccount)| {
        account.holders.sort_by(|a, b| a.order().cmp(&b.order()));
        let waiting = &mut account.waiting;
        waiting.sort_by_key(|waiter| waiter.since.unwrap_or(Time::LATEST));
        QueueAccount { id, ..account }
    };
    let mut accounts = accounts.into_iter().map(finish).collect_vec();
    for at in 0..accounts.len() {
        accounts[at].borrowers = accounts[at].borrowers_among(&accounts);
    }
    accounts.sort_by_cached_key(|it| Reverse((it.fullness(), it.waiting.len(), it.used.weight())));
    accounts
}

impl Holder {
    fn new(app: Option<&App>, item: &Item, held: &Holding) -> Self {
        let object = &item.object;
        let job = || schedulers::named(held.scheduler)?.job_of(object.pod()?);
        let name = app.map(|app| &app.name).or_else(job);
        Self {
            namespace: object.namespace.clone(),
            name: name.unwrap_or(&object.name).clone(),
            id: app.map(|app| app.id.clone()),
            team: item.team.clone(),
            state: item.state,
            reason: match item.state {
                State::Working | State::Other => None,
                State::Suspected => app.and_then(|app| Some(app.suspects().next()?.reason)),
                _ => item.verdict.map(|(_, reason)| reason),
            },
            holds: held.resources.clone(),
            since: item.since,
        }
    }

    fn order(&self) -> impl Ord {
        let size = Reverse(self.holds.weight());
        let names = (&self.namespace, &self.name, &self.id);
        (!self.state.is_waste(), self.state, size, names)
    }
}

impl Waiter {
    fn new(app: Option<&App>, item: &Item, wants: &Holding) -> Self {
        let held = item.holds.iter().find(|it| it.scheduler == wants.scheduler);
        Self {
            namespace: item.object.namespace.clone(),
            name: item.object.name.clone(),
            app: item.verdict.and(app).map(|app| app.name.clone()),
            team: item.team.clone(),
            wants: wants.resources.clone(),
            since: item.object.created,
            fits_after_sweep: None,
            lacks: None,
            reservation: held.map(|held| held.resources.clone()),
        }
    }
}

impl QueueAccount {
    /// `position` is that of the holder that this one is a part of, or else the end of the list.
    fn add(&mut self, position: usize, part: Holder, item: &Item) {
        self.used.add(&part.holds);
        self.held.add(part.state, &part.holds);
        if part.state == State::Leaked && item.object.deleted().is_some() {
            self.terminating.add(&part.holds);
        }
        let Some(holder) = self.holders.get_mut(position) else {
            return self.holders.push(part);
        };
        Arc::make_mut(&mut holder.holds).add(&part.holds);
        holder.since = chain(holder.since, part.since).min();
    }

    fn define(&mut self, queue: &Queue) {
        self.is_defined = true;
        self.capacity = queue.capacity.clone();
        self.cohort = queue.cohort.clone();
        self.borrowed = queue.borrowed.clone();
        self.unseen = queue.reserved.less(&self.used);
        // In a cohort, what fits depends on the other queues, and on rules for lending and preemption.
        let Some(capacity) = queue.capacity.as_ref().filter(|_| queue.cohort.is_none()) else {
            return;
        };
        let staying = self.taken().less(self.held.of(State::Leaked));
        let scheduler = schedulers::named(queue.id.scheduler);
        let refuses_unnamed = scheduler.is_some_and(|it| it.refuses_unnamed_resources());
        for waiter in &mut self.waiting {
            let own = waiter.reservation.as_deref().cloned().unwrap_or_default();
            let needed = staying.less(&own).plus(&waiter.wants);
            let is_short = |resource: &&Text| match capacity.get(*resource) {
                Some(limit) => needed.get(resource) > Some(*limit),
                // It may be set to ignore the resource, which shows in its having admitted others.
                None => refuses_unnamed && self.used.get(resource).is_none(),
            };
            let short = waiter.wants.iter().map(|(name, _)| name).filter(is_short);
            waiter.lacks = short.min_by_key(|name| rank(name)).cloned();
            waiter.fits_after_sweep = Some(waiter.lacks.is_none());
        }
    }

    fn borrowers_among(&self, queues: &[Self]) -> Vec<Borrower> {
        let taken = self.taken();
        let can_spare =
            |resource: &Text| self.limit(resource) > Some(taken.get(resource).unwrap_or_default());
        let is_peer =
            |it: &&Self| it.cohort.is_some() && it.cohort == self.cohort && it.id != self.id;
        let borrows = |peer: &&Self| peer.borrowed.iter().any(|(name, _)| can_spare(name));
        let borrowers = queues.iter().filter(is_peer).filter(borrows);
        let borrower = |peer: &Self| Borrower {
            id: peer.id.clone(),
            borrowed: peer.borrowed.clone(),
            leaked: peer.held.of(State::Leaked).clone(),
        };
        borrowers.map(borrower).collect()
    }

    /// By the holders that were seen, and by those that were not.
    pub fn taken(&self) -> Resources {
        self.used.clone().plus(&self.unseen)
    }

    pub fn limit(&self, resource: &str) -> Option<Quantity> {
        self.capacity.as_ref()?.get(resource).copied()
    }

    /// The share of a resource's capacity that is taken, in millionths. Zero if there is no limit to it.
    fn share_of(&self, resource: &str) -> u64 {
        let taken = self.taken().get(resource).unwrap_or_default().as_f64();
        match self.limit(resource).map(Quantity::as_f64) {
            Some(limit) if limit > 0.0 => (1e6 * taken / limit) as u64,
            // It has no quota of its own, and lives on what it borrows.
            Some(_) if taken > 0.0 => 1_000_000,
            _ => 0,
        }
    }

    fn fullness(&self) -> u64 {
        let limited = self.capacity.iter().flat_map(Capacity::keys);
        limited.map(|name| self.share_of(name)).max().unwrap_or(0)
    }

    /// Those that it has, uses or is asked for. The scarcest comes first.
    pub fn resources(&self) -> Vec<&Text> {
        let wanted = self.waiting.iter().map(|waiter| &*waiter.wants);
        let amounts = chain([&self.used, &self.unseen], wanted).flat_map(Resources::iter);
        let limited = self.capacity.iter().flat_map(Capacity::keys);
        let names = amounts.map(|(name, _)| name).chain(limited);
        let mut names = names.sorted_unstable().dedup().collect_vec();
        names.sort_by_cached_key(|name| (Reverse(self.share_of(name)), rank(name)));
        names
    }
}

/// Among equals, GPUs matter most, then cores, then memory.
fn rank(resource: &str) -> u8 {
    match resource {
        _ if is_gpu(resource) => 0,
        "cpu" => 1,
        "memory" => 2,
        _ => 3,
    }
}
