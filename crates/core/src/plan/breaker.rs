//! The brake against a mistake that makes many live apps look dead at once.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use itertools::Itertools;
use serde::Serialize;

use crate::config::{BreakerScope, Limits};
use crate::decide::{App, Finding};
use crate::model::{Role, Text, Uid};
use crate::{hash_of, text::count};

/// A namespace, and a hash that tells one of its runs from the others.
pub type Run = (Text, u64);
pub type RunsByNamespace = BTreeMap<Text, usize>;

#[derive(Clone, Debug, Serialize)]
pub struct Breaker {
    /// Some apps that would lose unfinished pods are left alone. In an audit: they would be.
    pub trips: bool,
    /// It counts runs, as many runs with one id are a single app. With a breaker for each namespace, this is the highest count.
    pub apps: usize,
    pub limit: u32,
    pub scope: BreakerScope,
    /// Where apps are left alone.
    #[serde(rename = "namespaces", skip_serializing_if = "BTreeSet::is_empty")]
    pub open_in: BTreeSet<Text>,
}

impl Breaker {
    /// `beside`: the runs that a daemon counts from outside this plan. `approved`: a person has seen the deletes, or has
    /// said to go on.
    pub fn new(
        runs: RunsByNamespace,
        beside: &RunsByNamespace,
        limits: &Limits,
        approved: bool,
    ) -> Self {
        let everywhere = runs.values().chain(beside.values()).sum();
        let counted_in = |name: &Text| match limits.breaker_scope {
            BreakerScope::Cluster => everywhere,
            BreakerScope::Namespace => runs[name] + beside.get(name).unwrap_or(&0),
        };
        let is_open = |name: &&Text| !approved && counted_in(name) > limits.breaker_apps as usize;
        let open_in: BTreeSet<_> = runs.keys().filter(is_open).cloned().collect();
        Self {
            trips: !open_in.is_empty(),
            apps: runs.keys().map(counted_in).max().unwrap_or(0),
            limit: limits.breaker_apps,
            scope: limits.breaker_scope,
            open_in,
        }
    }

    /// Two installations' breakers as one. Its figures are those of the one that trips, or else counts more.
    pub(super) fn beside(self, other: Self) -> Self {
        let (mut first, second) = match (other.trips, other.apps) > (self.trips, self.apps) {
            true => (other, self),
            false => (self, other),
        };
        first.open_in.extend(second.open_in);
        first
    }

    /// What it has counted, such as `25 runs`.
    pub fn runs_in_words(&self) -> String {
        match self.scope {
            BreakerScope::Namespace if self.open_in.len() > 1 => {
                format!("up to {} in each", count(self.apps, "run"))
            }
            _ => count(self.apps, "run"),
        }
    }

    pub fn is_open_in(&self, namespace: &str) -> bool {
        self.open_in.contains(namespace)
    }

    pub fn spares(&self, app: &App) -> bool {
        self.is_open_in(&app.namespace) && app.would_stop_pods()
    }
}

pub fn by_namespace<'r>(runs: impl Iterator<Item = &'r Run>) -> RunsByNamespace {
    let counts = runs.unique().counts_by(|(namespace, _)| namespace.clone());
    counts.into_iter().collect()
}

/// The runs that lose unfinished pods if these leaks of each app are deleted.
pub fn runs_among<'a>(leaks: impl Iterator<Item = (&'a App, Vec<&'a Finding>)>) -> RunsByNamespace {
    let runs = Vec::from_iter(leaks.flat_map(|(app, leaks)| runs_of(app, leaks.into_iter())));
    by_namespace(runs.iter())
}

/// Runs are told apart by their drivers. Executors without an owner are told apart by the prefix of their names, which
/// Spark makes up for each run.
pub fn runs_of<'a>(app: &App, leaks: impl Iterator<Item = &'a Finding>) -> Vec<Run> {
    let pods = Vec::from_iter(leaks.filter(|leak| leak.object.is_unfinished_pod()));
    let pods = || pods.iter().copied();
    let with_driver = pods().filter(|pod| driver_uid(pod).is_some());
    let counted: HashSet<_> = with_driver.filter_map(name_prefix).collect();
    let mut runs = BTreeSet::from_iter(pods().filter_map(driver_uid).map(hash_of));
    let prefixes = pods().filter_map(name_prefix);
    let uncounted = prefixes.filter(|prefix| !counted.contains(prefix));
    runs.extend(uncounted.map(|prefix| hash_of((&app.id, prefix))));
    if runs.is_empty() && pods().next().is_some() {
        runs.insert(hash_of(&app.id));
    }
    Vec::from_iter(runs.into_iter().map(|run| (app.namespace.clone(), run)))
}

/// The driver that a pod is, or that owns it, whether that still exists or not.
fn driver_uid(pod: &Finding) -> Option<&Uid> {
    if pod.object.has_role(Role::Driver) {
        return Some(&pod.object.uid);
    }
    let owner = pod.object.pod_owners().next()?;
    Some(pod.driver.as_ref().map_or(&owner.uid, |driver| &driver.uid))
}

/// The `P` of an executor's name, `P-exec-N`.
fn name_prefix(pod: &Finding) -> Option<&str> {
    Some(pod.object.name.rsplit_once("-exec-")?.0)
}
