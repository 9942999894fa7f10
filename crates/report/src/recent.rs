//! What a daemon has deleted or released in the last hour, and what that has freed.

use std::collections::{BTreeMap, HashSet};

use sweeper_core::{
    model::{Resources, Text},
    text::some_of,
    trail::Entry,
};

use crate::{Report, grids::Grid, queues::foremost_and_rest, relief::Fate, words};

/// How many apps the page lists, and how many objects of each. The JSON has them all.
const APPS: usize = 100;
const NAMES: usize = 3;

/// The last hour's writes of one app, or of all.
#[derive(Default)]
pub struct Deletes<'a> {
    /// Newest first.
    entries: Vec<&'a Entry>,
    freed: Resources,
    being_freed: Resources,
}

impl Deletes<'_> {
    /// Such as `3 deleted, 1 released`.
    pub fn counts(&self) -> String {
        let mut counts = BTreeMap::<_, usize>::new();
        for entry in &self.entries {
            *counts.entry(&entry.outcome).or_default() += 1;
        }
        Vec::from_iter(counts.iter().map(|(outcome, n)| format!("{n} {outcome}"))).join(", ")
    }
}

impl Report {
    /// Each app's writes by its namespace and id, and all of them together.
    pub(super) fn last_hour(&self) -> (BTreeMap<(Text, Text), Deletes<'_>>, Deletes<'_>) {
        let (mut by_app, mut all) = (BTreeMap::<_, Deletes>::new(), Deletes::default());
        let (mut counted, holders) = (HashSet::new(), self.holders());
        for entry in self.recent.iter().flatten() {
            let of_app = by_app
                .entry(((&entry.namespace).into(), (&entry.app).into()))
                .or_default();
            // A Workload that is released and later deleted has two entries.
            let held = Vec::from_iter(entry.held.iter().filter(|it| counted.insert(&it.uid)));
            for deletes in [of_app, &mut all] {
                deletes.entries.push(entry);
                for held in &held {
                    let sum = match holders.contains(&held.uid) {
                        true => &mut deletes.being_freed,
                        false => &mut deletes.freed,
                    };
                    for (name, amount) in &held.resources {
                        sum.add_one(&name.into(), amount.to_string().parse().unwrap_or_default());
                    }
                }
            }
        }
        (by_app, all)
    }

    /// The UIDs of what still holds quota or a part of a node.
    fn holders(&self) -> HashSet<String> {
        let apps = self.plan.apps().iter().filter(|_| self.recent.is_some());
        let fates = apps.clone().flat_map(|app| self.fates(app));
        let wasting =
            fates.filter(|(_, item, fate)| item.waste().is_some() && *fate != Fate::Freed);
        let others = apps.flat_map(|app| &app.findings);
        let others = others.filter(|it| !it.leftover && !it.holds.is_empty());
        let holders = wasting.map(|(finding, ..)| finding).chain(others);
        holders.map(|it| it.object.uid.to_string()).collect()
    }

    /// Such as `In the last hour: 2 deleted, 3 cores freed`.
    pub(super) fn last_hour_in_words(&self) -> Option<String> {
        let (_, all) = self.last_hour();
        let parts = [(&all.freed, "freed"), (&all.being_freed, "being freed")];
        let parts = parts.into_iter().filter(|(sum, _)| !sum.is_empty());
        let parts = parts.map(|(sum, fate)| format!(", {} {fate}", foremost_and_rest(sum).0));
        let (counts, parts) = (all.counts(), String::from_iter(parts));
        (!counts.is_empty()).then(|| format!("In the last hour: {counts}{parts}"))
    }

    pub(super) fn last_hour_grid(&self) -> Grid {
        let mut apps = Vec::from_iter(self.last_hour().0.into_values());
        apps.sort_by(|a, b| b.entries[0].timestamp.cmp(&a.entries[0].timestamp));
        let rows = apps.iter().take(APPS).map(|it| {
            let last = it.entries[0];
            [
                last.app_name.clone(),
                last.namespace.clone(),
                last.timestamp.clone(),
                it.counts(),
                some_of(it.entries.iter().map(|it| it.object()), NAMES),
                words::resources(it.freed.iter()),
                words::resources(it.being_freed.iter()),
            ]
        });
        let titles = [
            "App",
            "Namespace",
            "Last",
            "Outcome",
            "Objects",
            "Freed",
            "Being freed",
        ];
        Grid::new(titles, rows)
    }
}
