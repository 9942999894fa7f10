//! The brake against a mistake that makes many live apps look dead at once.

use std::collections::HashSet;

use serde::Serialize;

use crate::{
    decide::{App, Finding},
    model::{Role, Uid},
};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Breaker {
    /// The apps that would lose unfinished pods are left alone. In an audit: they would be.
    pub trips: bool,
    /// It counts runs, as many runs with one id are a single app.
    pub apps: usize,
    pub limit: u32,
}

impl Breaker {
    /// `approved`: a person has seen the deletes, or has said to go on.
    pub fn new<'a>(enforced: impl Iterator<Item = &'a App>, limit: u32, approved: bool) -> Self {
        let apps = enforced.map(runs_that_would_lose_pods).sum();
        Self {
            trips: !approved && apps > limit as usize,
            apps,
            limit,
        }
    }

    pub fn spares(&self, app: &App) -> bool {
        self.trips && app.would_stop_pods()
    }
}

/// Runs are told apart by their drivers. Executors without an owner are told apart by the prefix of their names, which
/// Spark makes up for each run.
fn runs_that_would_lose_pods(app: &App) -> usize {
    let pods = || app.leaks().filter(|leak| leak.object.is_unfinished_pod());
    let with_a_driver = || pods().filter(|pod| driver_uid(pod).is_some());
    let drivers: HashSet<_> = pods().filter_map(driver_uid).collect();
    let counted: HashSet<_> = with_a_driver().filter_map(name_prefix).collect();
    let prefixes: HashSet<_> = pods().filter_map(name_prefix).collect();
    let runs = drivers.len() + prefixes.difference(&counted).count();
    runs.max(app.would_stop_pods().into())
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
