//! What a sweep has made of the quota and the node capacity that leaks held. In an audit, all of it is still held.

use std::collections::{BTreeMap, HashSet};
use std::iter::{repeat, zip};

use sweeper_core::account::{Cost, Item, State, freed_by, items_of_app};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::Resources;

use crate::Report;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// The sweep removed its holder, which no longer exists.
    Freed,
    /// A finalizer, a grace period, the garbage collector or Kueue has yet to do the rest.
    BeingFreed,
    /// Someone else removed its holder before the sweep did.
    AlreadyGone,
    Held,
}

#[derive(Default)]
pub struct Relief {
    /// What the leaks held before the sweep. It is the sum of the other fields.
    pub whole: Cost,
    pub freed: Cost,
    pub being_freed: Cost,
    pub already_gone: Cost,
    pub held: Cost,
}

impl Relief {
    /// Each part under its name, if there is any of it.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, Resources)> {
        let parts = [
            ("Freed", &self.freed),
            ("Being freed", &self.being_freed),
            ("Already gone", &self.already_gone),
            ("Still held", &self.held),
        ];
        let parts = parts.into_iter().filter(|(_, cost)| cost.since.is_some());
        parts.map(|(name, cost)| (name, cost.resources()))
    }

    /// As [`Self::parts`], but if nothing has been freed, the only part is called `whole` instead of "Still held".
    pub fn parts_or(&self, whole: &'static str) -> impl Iterator<Item = (&'static str, Resources)> {
        let whole = self.is_untouched().then_some(whole);
        (self.parts()).map(move |(name, amounts)| (whole.unwrap_or(name), amounts))
    }

    pub fn let_go(&self) -> Cost {
        Cost::sum([&self.freed, &self.being_freed, &self.already_gone])
    }

    pub fn is_untouched(&self) -> bool {
        self.let_go().since.is_none()
    }
}

impl Report {
    /// Each of an app's leftovers, and what has become of it.
    pub(super) fn fates(&self, app: &App) -> impl Iterator<Item = (Item, Fate)> {
        let freed_with = |finding| Some(freed_by(finding, self.attempt(finding)?.outcome));
        let freed = app.findings.iter().filter_map(freed_with);
        let mut freed: HashSet<_> = freed.flatten().collect();
        for workload in self.outcomes.iter().flat_map(|it| &it.unfinished_groups) {
            freed.remove(&workload.uid);
        }
        let fate = move |finding: &Finding| {
            let is_gone = self.attempt(finding).is_some_and(|attempt| attempt.gone);
            match (freed.contains(&finding.object.uid), is_gone) {
                (true, true) => Fate::Freed,
                (true, false) => Fate::BeingFreed,
                (false, true) => Fate::AlreadyGone,
                (false, false) => Fate::Held,
            }
        };
        let fates = items_of_app(app).zip(app.findings.iter().map(fate));
        fates.filter(|(item, _)| item.state == State::Leaked)
    }

    /// Sums the apps' leftovers by key. `parts` gives the keys under which an item counts, each
    /// with the share of the item that counts there.
    pub(super) fn relief_by<Key: Ord, Parts: IntoIterator<Item = (Key, Item)>>(
        &self,
        apps: &[App],
        parts: impl Fn(Item) -> Parts,
    ) -> BTreeMap<Key, Relief> {
        let mut sums = BTreeMap::<_, Relief>::new();
        let fates = apps.iter().flat_map(|app| self.fates(app));
        for ((key, item), fate) in fates.flat_map(|(item, fate)| zip(parts(item), repeat(fate))) {
            let relief = sums.entry(key).or_default();
            relief.whole.add(&item, self.plan.now());
            let part = match fate {
                Fate::Freed => &mut relief.freed,
                Fate::BeingFreed => &mut relief.being_freed,
                Fate::AlreadyGone => &mut relief.already_gone,
                Fate::Held => &mut relief.held,
            };
            part.add(&item, self.plan.now());
        }
        sums
    }

    pub(super) fn relief_of(&self, apps: &[App]) -> Relief {
        let mut sums = self.relief_by(apps, |item| [((), item)]);
        sums.remove(&()).unwrap_or_default()
    }
}
