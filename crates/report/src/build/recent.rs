//! What a daemon has deleted or released in the last hour, and what that has freed.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use sweeper_core::{model::Resources, text::some_of, trail::Entry};

use super::relief::Fate;
use crate::words::{self, framed};
use crate::{Report, document::Grid};

/// How many objects of an app the page names. The JSON has them all.
const NAMES: usize = 3;

pub struct LastHour<'a> {
    /// Newest first.
    entries: Vec<&'a Entry>,
    /// The UIDs of the objects that still hold quota or a part of a node.
    holders: HashSet<String>,
}

impl Report {
    pub(super) fn last_hour(&self) -> LastHour<'_> {
        let entries = Vec::from_iter(self.recent.iter().flatten().map(|it| &**it));
        let mut holders = HashSet::new();
        for app in self.plan.apps().iter().filter(|_| !entries.is_empty()) {
            let wasting = self.fates(app).filter(|(item, _)| item.waste().is_some());
            let left = wasting.filter(|(_, fate)| matches!(fate, Fate::Held | Fate::BeingFreed));
            holders.extend(left.map(|(item, _)| item.object.uid.to_string()));
            // A Workload that was released is no leftover any more, and Kueue may still count it.
            let others = app.findings.iter();
            let others = others.filter(|it| !it.leftover && !it.holds.is_empty());
            holders.extend(others.map(|it| it.object.uid.to_string()));
        }
        LastHour { entries, holders }
    }
}

impl<'a> LastHour<'a> {
    /// By namespace and id.
    pub fn by_app(&self) -> HashMap<(&'a str, &'a str), Vec<&'a Entry>> {
        let entries = self.entries.iter().copied();
        entries.into_group_map_by(|it| (it.namespace.as_str(), it.app.as_str()))
    }

    /// What these writes have freed, and what is being freed.
    fn freed_by(&self, entries: &[&Entry]) -> [Resources; 2] {
        let mut sums = [Resources::default(), Resources::default()];
        // A Workload that is released and later deleted has two entries.
        let held = entries.iter().flat_map(|it| &it.held);
        for held in held.unique_by(|it| &it.uid) {
            let sum = &mut sums[usize::from(self.holders.contains(&held.uid))];
            for (name, amount) in &held.resources {
                sum.add_one(&name.into(), amount.to_string().parse().unwrap_or_default());
            }
        }
        sums
    }

    /// Such as `In the last hour: 2 deleted, 3 cores freed`.
    pub fn in_words(&self) -> Option<String> {
        let [freed, being_freed] = self.freed_by(&self.entries);
        let freed = framed(", ", &words::weightiest(&freed), " freed");
        let being_freed = framed(", ", &words::weightiest(&being_freed), " being freed");
        let counts = self.entries.first().map(|_| outcomes(&self.entries))?;
        Some(format!("In the last hour: {counts}{freed}{being_freed}"))
    }

    pub fn grid(&self) -> Grid {
        let mut apps = Vec::from_iter(self.by_app().into_values());
        apps.sort_by_key(|it| (std::cmp::Reverse(&it[0].timestamp), &it[0].app));
        let rows = apps.iter().map(|entries| {
            // Once its driver has gone, what is left of an app may be known only by its id.
            let (last, first) = (entries[0], entries[entries.len() - 1]);
            let [freed, being_freed] = self.freed_by(entries);
            let objects = some_of(entries.iter().map(|it| it.object()), NAMES);
            let when = last.timestamp.parse().map(words::moment);
            [
                ("App", first.app_name.clone()),
                ("Namespace", last.namespace.clone()),
                ("Last at", when.unwrap_or_default()),
                ("Outcome", outcomes(entries)),
                ("Freed", words::resources(&freed)),
                ("Being freed", words::resources(&being_freed)),
                ("Objects", objects),
            ]
        });
        rows.collect()
    }
}

/// Such as `3 deleted, 1 released`.
pub fn outcomes(entries: &[&Entry]) -> String {
    words::counts(entries.iter().map(|it| &it.outcome))
}
