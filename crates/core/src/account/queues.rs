//! Each queue in full: its capacity, who holds it, and who waits for it.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;

use super::{
    item::{Item, items},
    state::{Held, State},
    sums::{Sums, merge_queues},
};
use crate::{
    decide::App,
    model::{
        Arc, Capacity, Holding, KUEUE, Object, Quantity, Queue, QueueId, Reason, Resources,
        Snapshot, Text, Time, is_gpu,
    },
    plan::Plan,
};

#[derive(Serialize)]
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
    /// What Volcano has set aside for it already.
    #[serde(skip)]
    reservation: Option<Arc<Resources>>,
}

/// Every queue that exists, is held or is waited for. The fullest comes first.
pub fn queue_accounts(plan: &Plan, snapshot: &Snapshot) -> Vec<QueueAccount> {
    let mut accounts = BTreeMap::new();
    let mut sums = Sums::default();
    for namespace in snapshot.namespaces.values() {
        // Where each holder of this namespace is in its queue's list.
        let mut positions = BTreeMap::new();
        for (app, item) in items(namespace, plan) {
            sums.add(&item, plan.now());
            if let Some(held) = &item.holds {
                let account = account_of(&mut accounts, held.queue_id());
                let name = app.map_or_else(|| job_of(&item.object), |app| &app.id);
                let key = (held.queue_id(), item.state, name.clone());
                let position = *positions.entry(key).or_insert(account.holders.len());
                account.add_holding(position, app, &item, held);
            }
            if let Some(wants) = &item.wants {
                let waiter = Waiter::new(app, &item, wants);
                account_of(&mut accounts, wants.queue_id())
                    .waiting
                    .push(waiter);
            }
        }
    }
    for (id, usage) in merge_queues([&sums]) {
        let account = account_of(&mut accounts, id);
        (account.used, account.held) = (usage.held.total(), usage.held);
    }
    for queue in snapshot.queues() {
        account_of(&mut accounts, queue.id.clone()).define(queue);
    }
    let mut accounts: Vec<_> = accounts.into_values().collect();
    let borrowers: Vec<_> = accounts
        .iter()
        .map(|it| it.borrowers_among(&accounts))
        .collect();
    for (account, borrowers) in accounts.iter_mut().zip(borrowers) {
        account.borrowers = borrowers;
        account
            .holders
            .sort_unstable_by(|a, b| a.order().cmp(&b.order()));
        account
            .waiting
            .sort_by_key(|waiter| waiter.since.unwrap_or(Time::LATEST));
    }
    accounts.sort_by_cached_key(|it| Reverse((it.fullness(), it.waiting.len(), it.used.weight())));
    accounts
}

fn account_of(accounts: &mut BTreeMap<QueueId, QueueAccount>, id: QueueId) -> &mut QueueAccount {
    accounts.entry(id).or_insert_with_key(|id| QueueAccount {
        id: id.clone(),
        capacity: None,
        used: Resources::default(),
        held: Held::default(),
        unseen: Resources::default(),
        cohort: None,
        borrowed: Resources::default(),
        borrowers: Vec::new(),
        holders: Vec::new(),
        waiting: Vec::new(),
        terminating: Resources::default(),
        is_defined: false,
    })
}

/// The name under which the pods of a stranger's job are one holder.
fn job_of(object: &Object) -> &Text {
    let of_pod = object.pod().and_then(|pod| match pod.yunikorn_queue() {
        Some(_) => pod.yunikorn_app(),
        None => pod.volcano_group().map(|group| &group.name),
    });
    of_pod.unwrap_or(&object.name)
}

impl Holder {
    fn order(&self) -> impl Ord {
        let size = Reverse(self.holds.weight());
        (
            !self.state.is_waste(),
            self.state,
            size,
            &self.namespace,
            &self.name,
            &self.id,
        )
    }
}

impl Waiter {
    fn new(app: Option<&App>, item: &Item, wants: &Holding) -> Self {
        Self {
            namespace: item.object.namespace.clone(),
            name: item.object.name.clone(),
            app: app
                .filter(|_| item.verdict.is_some())
                .map(|app| app.name.clone()),
            team: item.team.clone(),
            wants: wants.resources.clone(),
            since: item.object.created,
            fits_after_sweep: None,
            lacks: None,
            reservation: item.holds.as_ref().map(|held| held.resources.clone()),
        }
    }
}

impl QueueAccount {
    fn add_holding(&mut self, position: usize, app: Option<&App>, item: &Item, held: &Holding) {
        if item.state == State::Leaked && item.object.deleted().is_some() {
            self.terminating.add(&held.resources);
        }
        if let Some(holder) = self.holders.get_mut(position) {
            Arc::make_mut(&mut holder.holds).add(&held.resources);
            holder.since = holder.since.into_iter().chain(item.since).min();
            return;
        }
        let reason = match item.state {
            State::Working | State::Other => None,
            State::Suspected => app.and_then(|app| Some(app.suspects().next()?.reason)),
            _ => item.verdict.map(|(_, reason)| reason),
        };
        self.holders.push(Holder {
            namespace: item.object.namespace.clone(),
            name: app
                .map_or_else(|| job_of(&item.object), |app| &app.name)
                .clone(),
            id: app.map(|app| app.id.clone()),
            team: item.team.clone(),
            state: item.state,
            reason,
            holds: held.resources.clone(),
            since: item.since,
        });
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
        for waiter in &mut self.waiting {
            let mut needed = match &waiter.reservation {
                Some(own) => staying.less(own),
                None => staying.clone(),
            };
            needed.add(&waiter.wants);
            let is_short = |resource: &&Text| match capacity.get(*resource) {
                Some(limit) => needed.get(resource) > Some(*limit),
                // Volcano sets no limit on what a queue does not name. Kueue admits nothing that asks for it,
                // unless it is set to ignore the resource, which shows in its having admitted others.
                None => self.id.scheduler == KUEUE && self.used.get(resource).is_none(),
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
        let peers = queues
            .iter()
            .filter(|it| it.cohort.is_some() && it.cohort == self.cohort && it.id != self.id);
        let borrowers = peers.filter(|peer| peer.borrowed.iter().any(|(name, _)| can_spare(name)));
        let borrower = |peer: &Self| Borrower {
            id: peer.id.clone(),
            borrowed: peer.borrowed.clone(),
            leaked: peer.held.of(State::Leaked).clone(),
        };
        borrowers.map(borrower).collect()
    }

    /// By the holders that were seen, and by those that were not.
    pub fn taken(&self) -> Resources {
        let mut taken = self.used.clone();
        taken.add(&self.unseen);
        taken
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
        let shares = self
            .capacity
            .iter()
            .flatten()
            .map(|(name, _)| self.share_of(name));
        shares.max().unwrap_or(0)
    }

    /// Those that it has, uses or is asked for. The scarcest comes first.
    pub fn resources(&self) -> Vec<&Text> {
        let amounts = [&self.used, &self.unseen].into_iter();
        let amounts = amounts.chain(self.waiting.iter().map(|waiter| &*waiter.wants));
        let named = amounts.flat_map(|it| it.iter().map(|(name, _)| name));
        let mut names: Vec<_> = named
            .chain(self.capacity.iter().flat_map(|it| it.keys()))
            .collect();
        names.sort_unstable();
        names.dedup();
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
