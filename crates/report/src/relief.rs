//! What a sweep has made of the quota and the node capacity that leaks held. In an audit, all of it is still held.

use std::collections::{BTreeMap, HashSet};

use sweeper_core::{
    account::{Cost, Item, State, items_of_app},
    decide::{App, Finding},
    model::{Outcome, QueueId},
};

use super::{Report, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// Its holder no longer exists.
    Freed,
    /// Its holder was deleted or released, and a finalizer, a grace period, the garbage collector or Kueue does the rest.
    Leaving,
    Held,
}

#[derive(Default)]
pub struct Relief {
    /// As the report found it: the three others together.
    pub whole: Cost,
    pub freed: Cost,
    pub leaving: Cost,
    pub held: Cost,
}

impl Relief {
    /// Each part under its name, if there is any of it.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &Cost)> {
        let parts = [
            ("Freed", &self.freed),
            ("Being freed", &self.leaving),
            ("Still held", &self.held),
        ];
        parts.into_iter().filter(|(_, cost)| cost.since.is_some())
    }

    pub fn is_untouched(&self) -> bool {
        self.freed.since.is_none() && self.leaving.since.is_none()
    }
}

impl Report {
    /// Each of an app's leftovers, and what has become of it.
    pub(super) fn fates<'a>(
        &'a self,
        app: &'a App,
    ) -> impl Iterator<Item = (&'a Finding, Item, Fate)> {
        let deleted = app
            .leaks()
            .filter(|leak| self.outcome_of(leak) == Some(Outcome::Deleted));
        let taken_along: HashSet<_> = deleted
            .flat_map(|leak| leak.takes_along.iter())
            .map(|taken| &taken.object.uid)
            .collect();
        let items = app.findings.iter().zip(items_of_app(app));
        let leftovers = items.filter(|(_, item)| item.state == State::Leaked);
        leftovers.map(move |(finding, item)| {
            let fate = match self.own_fate(finding) {
                Fate::Held if taken_along.contains(&finding.object.uid) => Fate::Leaving,
                fate => fate,
            };
            (finding, item, fate)
        })
    }

    fn own_fate(&self, finding: &Finding) -> Fate {
        let Some(swept) = &self.outcomes else {
            return Fate::Held;
        };
        let is_unfinished = || {
            let mut unfinished = swept.unfinished_groups.iter();
            unfinished.any(|workload| workload.uid == finding.object.uid)
        };
        match swept.attempt(finding) {
            Some(attempt) if !attempt.outcome.is_settled() || is_unfinished() => Fate::Held,
            Some(attempt) if attempt.gone => Fate::Freed,
            Some(_) => Fate::Leaving,
            None => Fate::Held,
        }
    }

    /// The leaks that are still there for a sweep to act on.
    pub(super) fn remaining_leaks<'a>(&'a self, app: &'a App) -> impl Iterator<Item = &'a Finding> {
        app.leaks().filter(|leak| !self.is_settled(leak))
    }

    pub fn is_settled(&self, finding: &Finding) -> bool {
        self.outcome_of(finding).is_some_and(Outcome::is_settled)
    }

    /// The sums for each key. What has no key is left out.
    pub(super) fn relief_by<'a, Key: Ord, Parts: IntoIterator<Item = (Key, Item)>>(
        &'a self,
        apps: impl IntoIterator<Item = &'a App>,
        parts: impl Fn(Item) -> Parts,
    ) -> BTreeMap<Key, Relief> {
        let mut sums = BTreeMap::<_, Relief>::new();
        for (_, item, fate) in apps.into_iter().flat_map(|app| self.fates(app)) {
            for (key, item) in parts(item) {
                let relief = sums.entry(key).or_default();
                relief.whole.add(&item, self.plan.now());
                let part = match fate {
                    Fate::Freed => &mut relief.freed,
                    Fate::Leaving => &mut relief.leaving,
                    Fate::Held => &mut relief.held,
                };
                part.add(&item, self.plan.now());
            }
        }
        sums
    }

    pub(super) fn relief_of<'a>(&'a self, apps: impl IntoIterator<Item = &'a App>) -> Relief {
        let mut sums = self.relief_by(apps, |item| [((), item)]);
        sums.remove(&()).unwrap_or_default()
    }

    pub(super) fn relief_by_queue(&self) -> BTreeMap<QueueId, Relief> {
        self.relief_by(self.plan.apps(), |item| {
            Vec::from_iter(item.in_each_queue())
        })
    }

    /// Such as `Freed: 8 cpu. Still held: 2 cpu.`, once a sweep has let go of anything.
    pub(super) fn relief_in_words(&self) -> Option<String> {
        self.outcomes.as_ref()?;
        let relief = self.relief_of(self.plan.apps());
        let parts = relief
            .parts()
            .map(|(name, cost)| format!("{name}: {}.", words::resources(cost.resources().iter())));
        (!relief.is_untouched()).then(|| Vec::from_iter(parts).join(" "))
    }
}
