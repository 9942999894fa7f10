//! A daemon's sums: what each object holds or wastes now, and the counters that follow from how that changes.

use std::collections::{BTreeMap, HashMap, HashSet};

use hashbrown::HashTable;
use sweeper_cluster::cache::{Part, Sight};
use sweeper_core::account::{Account, Accrued, Item, SharedAmounts, State};
use sweeper_core::account::{accrue, freed_by, items_in_local_queues};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Class, Holding, Holdings, Kind, Outcome, QueueId, Reason};
use sweeper_core::model::{Snapshot, Text, Time, Uid, Verdict, Visibility};
use sweeper_core::{hash_of, plan::Attempt};

#[derive(Default)]
pub struct Ledger {
    books: BTreeMap<Text, Book>,
    /// When everything was last judged. What had no item then was no waste then.
    all_judged: Option<Time>,
    /// Starts afresh with each sweep, so that it forgets the amounts that no item has any more.
    amounts: SharedAmounts,
}

/// Of one namespace.
#[derive(Default)]
pub struct Book {
    items: Items,
    /// Deleted, released or taken along, but not yet seen to have let go of its quota.
    draining: HashMap<Uid, Holdings>,
    /// Whether its Namespace was ever seen. The book goes when that is gone.
    has_had_a_namespace: bool,
    pub wasted: Accrued,
    /// By queue and resource.
    pub released: BTreeMap<(QueueId, Text), f64>,
    /// By the name of a kind, reason and outcome.
    pub deletions: BTreeMap<(&'static str, Reason, Outcome), u64>,
}

/// By UID, each with the time up to which its waste has been counted. A map would store 100,000 UIDs a second time.
/// They are boxed, since a table whose entries come and go grows to four times their number.
#[derive(Default)]
struct Items(HashTable<Box<(Item, Time)>>);

impl Items {
    fn get_mut(&mut self, uid: &Uid) -> Option<&mut Item> {
        let found = self.0.find_mut(hash_of(uid), |it| it.0.object.uid == *uid);
        found.map(|it| &mut it.0)
    }

    fn remove(&mut self, uid: &Uid) -> Option<(Item, Time)> {
        let found = (self.0).find_entry(hash_of(uid), |it| it.0.object.uid == *uid);
        Some(*found.ok()?.remove().0)
    }

    /// The object must not have an item yet.
    fn add(&mut self, item: Item, counted: Time) {
        let (hash, entry) = (hash_of(&item.object.uid), Box::new((item, counted)));
        (self.0).insert_unique(hash, entry, |it| hash_of(&it.0.object.uid));
    }
}

/// The verdict that the books give to what has been deleted. It is no leak any more, but its quota is not free yet.
const DELETED: (Verdict, Reason) = (Verdict::Wait, Reason::Terminating);

impl Ledger {
    pub fn books(&self) -> impl Iterator<Item = (&Text, &Book)> {
        self.books.iter()
    }

    /// `records` tells which ClusterQueue each LocalQueue leads to.
    pub fn account(&self, records: &Snapshot, sight: &Sight, now: Time) -> Account {
        let books = self.books.iter();
        let items = books.map(|(name, book)| (name, book.items.0.iter().map(|it| &it.0)));
        Account::of(items, records, &sight.coverage, now)
    }

    /// Another replica counts the waste while this one does not lead, so that time must not be counted again.
    pub fn stand_by(&mut self) {
        self.all_judged = None;
        for book in self.books.values_mut() {
            (book.items, book.draining) = Default::default();
        }
    }

    pub(super) fn note_all_judged(&mut self, snapshot: &Snapshot, now: Time) {
        self.all_judged = Some(now);
        self.amounts = SharedAmounts::default();
        let is_complete = snapshot.coverage.iter().all(|entry| !entry.is_fault());
        self.books.retain(|name, book| {
            let exists = (snapshot.namespaces.get(name)).is_some_and(|it| it.object.is_some());
            exists || !is_complete || !book.has_had_a_namespace || !book.items.0.is_empty()
        });
    }

    pub(super) fn note_judged(&mut self, part: &Part, apps: &[App], sight: &Sight, now: Time) {
        let name = &part.namespace.name;
        let mut fresh: HashMap<_, _> = items_in_local_queues(&part.namespace, apps.iter(), now)
            .map(|(_, it)| (it.object.uid.clone(), self.amounts.put_into(it)))
            .collect();
        if fresh.is_empty() && !self.books.contains_key(name) {
            return;
        }
        let book = self.books.entry(name.clone()).or_default();
        book.has_had_a_namespace |= part.namespace.object.is_some();
        let is_unreadable = |kind: &Kind| {
            let mut faults = sight.coverage.iter().filter(|entry| entry.is_fault());
            faults.any(|entry| {
                (entry.kind == kind || entry.kind.class == Class::Pod)
                    && entry.visibility_in(name) == Visibility::Unreadable
            })
        };
        let findings = apps.iter().flat_map(|app| &app.findings);
        let findings = findings.take_while(|_| !sight.is_complete());
        let reasons = HashMap::<_, _>::from_iter(findings.map(|it| (&it.object.uid, it.reason)));
        let mut seen = HashSet::new();
        let present = part.members.objects.iter().map(|object| (object, true));
        let former = part.members.former.iter().map(|object| (object, false));
        for (object, is_present) in present.chain(former) {
            let uid = &object.uid;
            // What could not be judged this time keeps its last verdict: a failed list is no clean cluster.
            let is_unjudged = || match reasons.get(uid) {
                Some(reason) => *reason == Reason::Unknown,
                None => is_unreadable(object.kind),
            };
            if seen.insert(uid)
                && !(is_present && book.items.get_mut(uid).is_some() && is_unjudged())
            {
                book.replace(uid, fresh.remove(uid), self.all_judged, now);
            }
        }
    }

    pub fn note_outcome(&mut self, finding: &Finding, attempt: &Attempt, now: Time) {
        let object = &finding.object;
        let book = self.books.entry(object.namespace.clone()).or_default();
        let key = (object.kind.name, finding.reason, attempt.outcome);
        *book.deletions.entry(key).or_default() += 1;
        for uid in freed_by(finding, attempt.outcome) {
            let is_own = *uid == object.uid;
            let item = book.items.get_mut(uid);
            let known = item.as_ref().map(|item| &item.holds).into_iter();
            let mut holds = known.chain(is_own.then_some(&finding.holds));
            if let Some(holds) = holds.find(|it| !it.is_empty()) {
                book.draining.insert(uid.clone(), holds.clone());
            }
            if let Some(item) = item.filter(|_| attempt.outcome == Outcome::Deleted)
                && (is_own || matches!(item.verdict, Some((_, Reason::GoesWithOwner))))
            {
                item.verdict = Some(DELETED);
            }
        }
        if attempt.gone {
            book.replace(&object.uid, None, self.all_judged, now);
        }
    }
}

impl Book {
    /// `unknown_since` is the last moment at which an object without an item is known to have wasted nothing.
    /// Before the first sweep there is none, and no time counts.
    fn replace(&mut self, uid: &Uid, new: Option<Item>, unknown_since: Option<Time>, now: Time) {
        let old = self.items.remove(uid);
        let old = old.filter(|(item, _)| item.waste().is_some());
        let from = unknown_since.map_or(now, |since| {
            old.as_ref().map_or(since, |(_, counted)| *counted)
        });
        // An object that someone else removed wastes until it is seen to be gone. One that we deleted stopped then.
        let old = old.filter(|(item, _)| item.verdict != Some(DELETED));
        let wasting = new.as_ref().filter(|item| item.waste().is_some());
        if let Some(item) = wasting.or(old.as_ref().map(|(item, _)| item)) {
            accrue(item, from, now, &mut self.wasted);
        }

        if new.as_ref().is_none_or(|item| item.holds.is_empty())
            && let Some(holds) = self.draining.remove(uid)
        {
            holds.iter().for_each(|held| self.count_released(held, 1.0));
        }
        // An alert on an increase cannot see a counter's first step unless it starts at zero.
        if let Some(leak) = new.as_ref().filter(|item| item.state == State::Leaked) {
            if let Some((_, reason)) = leak.verdict.filter(|(verdict, _)| verdict.is_leak()) {
                let key = (leak.object.kind.name, reason, Outcome::Failed);
                self.deletions.entry(key).or_default();
            }
            leak.holds
                .iter()
                .for_each(|held| self.count_released(held, 0.0));
        }
        if let Some(item) = new {
            self.items.add(item, now.max(from));
        }
    }

    fn count_released(&mut self, held: &Holding, times: f64) {
        for (resource, amount) in held.resources.iter() {
            let key = (held.queue_id(), resource.clone());
            *self.released.entry(key).or_default() += amount.as_f64() * times;
        }
    }
}
