//! What Prometheus says that pods use. No delete rests on it.

use std::collections::HashMap;

use super::{Object, Text, Time};

/// By namespace and name. A pod without data has none.
#[derive(Debug, Default)]
pub struct Readings(pub HashMap<(Text, Text), Reading>);

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// The average over the last five minutes.
    pub cores: f64,
    /// Only if it has done no work for all of `idleAfter`, with no gap in its data.
    pub quiet_since: Option<Time>,
}

impl Readings {
    pub fn of(&self, pod: &Object) -> Option<Reading> {
        let reading = self.0.get(&(pod.namespace.clone(), pod.name.clone()));
        // A pod that has replaced its namesake since is not quiet yet.
        let is_its_own = |since: &Time| pod.created.is_some_and(|created| created <= *since);
        reading.map(|it| Reading {
            quiet_since: it.quiet_since.filter(is_its_own),
            ..*it
        })
    }

    /// Joins them with the readings of other namespaces.
    pub fn beside(&self, other: &Self) -> Self {
        Self(self.0.clone().into_iter().chain(other.0.clone()).collect())
    }

    pub fn quiet(&self) -> impl Iterator<Item = &(Text, Text)> {
        let quiet = self.0.iter().filter(|(_, it)| it.quiet_since.is_some());
        quiet.map(|(pod, _)| pod)
    }
}
