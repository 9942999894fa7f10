//! Each queue in full: its capacity, who holds it, and who waits for it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::{cell::LazyCell, cmp::Reverse};

use itertools::{Itertools, chain};
use serde::Serialize;

use super::holders::{Holder, LivePods};
use super::item::{Item, items};
use super::state::{Held, State};
use super::waiters::{Applicant, Scene, Waiter};
use crate::model::{APPLICATIONS, Arc, Capacity, Namespace, Quantity, Queue, QueueId, Resources};
use crate::model::{Snapshot, Text, Visibility, rank};
use crate::schedulers::{self, Hierarchy, Load};
use crate::{kinds::POD, plan::Plan};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct QueueAccount {
    #[serde(flatten)]
    pub id: QueueId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity: Option<Capacity>,
    /// What this one holds counts there too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<Text>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub closed: bool,
    /// With that of its children.
    pub used: Resources,
    pub held: Held,
    /// What it counts beyond `used`, such as in namespaces or of kinds that were not read.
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
    #[serde(skip)]
    pub has_children: bool,
    /// What is held of it by flavor.
    #[serde(skip)]
    parts: Load,
}

#[derive(Serialize)]
pub struct Borrower {
    #[serde(flatten)]
    pub id: QueueId,
    pub borrowed: Resources,
    /// In that queue.
    pub leaked: Resources,
}

type Accounts = BTreeMap<QueueId, QueueAccount>;

/// Every queue that exists, is held or is waited for. The fullest comes first.
pub fn queue_accounts(plan: &Plan, snapshot: &Snapshot) -> Vec<QueueAccount> {
    let (queues, mut accounts) = (&schedulers::hierarchy_of(snapshot), Accounts::new());
    let namespaces = snapshot.namespaces.values();
    let applicants = namespaces.flat_map(|it| add_holders(it, plan, queues, &mut accounts));
    let applicants = applicants.into_group_map_by(|it| it.wish.wants.queue_id());
    for queue in queues.iter() {
        (accounts.entry(queue.id.clone()).or_default()).define(queue, queues);
    }
    let loads = accounts.iter().map(|(id, it)| (id.clone(), it.load()));
    let scene = Scene {
        plan,
        queues,
        loads: loads.collect(),
    };
    for (id, applicants) in applicants {
        let waiters = scene.waiters(&id, &applicants);
        accounts.entry(id).or_default().waiting = waiters;
    }
    let finish = |(id, mut account): (_, QueueAccount)| {
        account.holders.sort_by(|a, b| a.order().cmp(&b.order()));
        QueueAccount { id, ..account }
    };
    let mut accounts = accounts.into_iter().map(finish).collect_vec();
    for at in 0..accounts.len() {
        accounts[at].borrowers = accounts[at].borrowers_among(&accounts);
    }
    accounts.sort_by_cached_key(|it| Reverse((it.fullness(), it.waiting.len(), it.used.weight())));
    accounts
}

/// Returns the objects of the namespace that wait in a queue.
fn add_holders<'a>(
    namespace: &'a Namespace,
    plan: &'a Plan,
    queues: &Hierarchy,
    accounts: &mut Accounts,
) -> Vec<Applicant<'a>> {
    let sees_pods = (plan.coverage().iter())
        .any(|it| it.kind == POD && it.visibility_in(&namespace.name) == Visibility::Seen);
    let live_pods = LazyCell::new(|| LivePods::of(namespace));
    // Where each holder of this namespace is in its queue's list.
    let mut positions = BTreeMap::new();
    let (mut applicants, mut running) = (Vec::new(), HashSet::new());
    for (app, item) in items(namespace, plan) {
        let object = &item.object;
        let is_a_holding_group = object.kind.class.is_group() && !item.holds.is_empty();
        let has_no_pod = is_a_holding_group && sees_pods && live_pods.none_is_of(object, app);
        for held in item.holdings() {
            let (own, holder) = (held.queue_id(), Holder::new(app, &item, held, has_no_pod));
            for id in chain([&own], queues.ancestors(&own).map(|it| &it.id)) {
                let account = accounts.entry(id.clone()).or_default();
                let position = positions.entry((id.clone(), item.state, holder.job().clone()));
                let part = Holder {
                    holds: held.counted_by(queues.get(id)),
                    ..holder.clone()
                };
                account.add(*position.or_insert(account.holders.len()), part, &item);
            }
            if let Some((scheduler, queue)) = schedulers::named(own.scheduler).zip(queues.get(&own))
            {
                let parts = scheduler.in_parts(object, held, queue);
                accounts
                    .entry(own)
                    .or_default()
                    .add_parts(&parts, item.state);
            }
        }
        running.extend(gang_of(&item).filter(|_| !item.holds.is_empty()).cloned());
        applicants.extend(item.wants.clone().map(|wish| (app, item, wish)));
    }
    let applicants = applicants.into_iter().map(|(app, item, wish)| Applicant {
        job_is_running: gang_of(&item).is_some_and(|gang| running.contains(gang)),
        namespace,
        app,
        item,
        wish,
    });
    applicants.collect()
}

fn gang_of(item: &Item) -> Option<&Text> {
    item.object.pod()?.gang()
}

impl QueueAccount {
    /// `position` is that of the holder that this one is a part of, or else the end of the list.
    fn add(&mut self, position: usize, part: Holder, item: &Item) {
        self.used.add(&part.holds);
        self.held.add(part.state, &part.holds);
        if part.state == State::Leaked && item.object.deleted().is_some() {
            self.terminating.add(&part.holds);
        }
        match self.holders.get_mut(position) {
            Some(holder) => holder.absorb(&part),
            None => self.holders.push(part),
        }
    }

    fn add_parts(&mut self, parts: &Resources, state: State) {
        self.parts.taken.add(parts);
        if state == State::Leaked {
            self.parts.leaked.add(parts);
        }
    }

    fn define(&mut self, queue: &Queue, all: &Hierarchy) {
        if queue.limit(&APPLICATIONS).is_some() {
            self.count_each_job();
        }
        self.is_defined = true;
        self.capacity = queue.capacity.clone();
        self.parent = all.ancestors(&queue.id).next().map(|it| it.id.name.clone());
        self.has_children = all.children(&queue.id).next().is_some();
        self.closed = queue.is_closed;
        self.cohort = queue.cohort.clone();
        self.borrowed = queue.borrowed.clone();
        self.unseen = queue.reserved.less(&self.used);
        self.parts.taken.raise_to(&queue.reserved_by_flavor);
    }

    /// A job keeps its place until all its pods are gone, so the place is leaked only if they all are.
    fn count_each_job(&mut self) {
        let mut one = Resources::default();
        one.add_one(&APPLICATIONS, Quantity::ONE);
        let holders = self.holders.iter().enumerate();
        let holders = holders.sorted_by_key(|(_, it)| it.state != State::Leaked);
        let last_of_each = holders.map(|(at, it)| ((&it.namespace, it.job()), at));
        for at in Vec::from_iter(HashMap::<_, _>::from_iter(last_of_each).into_values()) {
            let holder = &mut self.holders[at];
            Arc::make_mut(&mut holder.holds).add(&one);
            self.held.add(holder.state, &one);
            self.used.add(&one);
        }
    }

    fn load(&self) -> Load {
        Load {
            taken: self.taken().plus(&self.parts.taken),
            leaked: self.held.of(State::Leaked).clone().plus(&self.parts.leaked),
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
