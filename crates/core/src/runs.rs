//! Gathers entries into runs. One run is swept in several steps, days apart, and a recurring job has many runs.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::Outcome;
use crate::trail::{Entry, UNKNOWN_OUTCOME};

/// `T` is whatever else is known of an entry, such as where it was found.
pub struct Run<T> {
    /// Oldest first, and never empty. An object has at most one entry for its release and one for its delete, however many
    /// tries they took.
    pub entries: Vec<(Entry, T)>,
}

impl<T> Run<T> {
    pub fn last(&self) -> &Entry {
        &self.entries[self.entries.len() - 1].0
    }

    /// The latest entry that was written while the driver pod still existed, or else the last entry.
    pub fn with_driver(&self) -> &Entry {
        let mut entries = self.entries.iter().rev().map(|(entry, _)| entry);
        let saw_it = entries.find(|entry| !matches!(&*entry.driver_phase, "Gone" | "None" | ""));
        saw_it.unwrap_or(self.last())
    }

    /// When the run's driver was created, or else its oldest object. Runs are ordered by this and not by their sweep,
    /// since a failed run is swept later than a newer one that succeeded.
    pub fn started(&self) -> &str {
        let created = (self.entries.iter()).filter_map(|(it, _)| it.created.as_deref());
        let started = self.with_driver().driver_created.as_deref();
        started.or(created.min()).unwrap_or(&self.last().timestamp)
    }
}

/// Newest first.
pub fn runs<T>(mut entries: Vec<(Entry, T)>) -> Vec<Run<T>> {
    entries.sort_by(|a, b| a.0.timestamp.cmp(&b.0.timestamp));
    let mut apps: BTreeMap<_, BTreeMap<_, (Entry, T)>> = BTreeMap::new();
    for (entry, source) in entries {
        let app = [&entry.cluster_id, &entry.namespace, &entry.app].map(String::clone);
        let objects = apps.entry(app).or_default();
        let key = (entry.uid.clone(), entry.event.clone());
        if (objects.get(&key)).is_none_or(|(earlier, _)| replaces(&entry, earlier)) {
            objects.insert(key, (entry, source));
        }
    }
    let mut runs = Vec::new();
    for objects in apps.into_values() {
        // Runs share an id that a user or an operator chose, but never a driver.
        let drivers = objects.values().map(|(entry, _)| &entry.driver_uid);
        let has_one_driver = BTreeSet::from_iter(drivers.filter(|uid| !uid.is_empty())).len() <= 1;
        let mut by_driver: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for found in objects.into_values() {
            let driver = (!has_one_driver).then(|| found.0.driver_uid.clone());
            by_driver.entry(driver).or_default().push(found);
        }
        runs.extend(by_driver.into_values().map(|mut entries| {
            entries.sort_by_cached_key(|(it, _)| {
                [&it.timestamp, &it.kind, &it.name].map(String::clone)
            });
            Run { entries }
        }));
    }
    runs.sort_by_cached_key(|run| (run.started().to_owned(), run.last().timestamp.clone()));
    runs.reverse();
    runs
}

/// Whether a later try's entry replaces an earlier one. It does not if the earlier try succeeded, or if its outcome is
/// unknown and the later try found the object gone, since the earlier one probably deleted it.
fn replaces(later: &Entry, earlier: &Entry) -> bool {
    let explains_it = earlier.outcome == UNKNOWN_OUTCOME && later.is(Outcome::AlreadyGone);
    !earlier.took_effect() && !explains_it
}
