//! Has the archive's old records removed after a scheduled sweep, where this daemon may delete.

use std::{collections::HashMap, time::Duration};

use sweeper_core::{
    config::{AppFacts, Policy},
    kinds::NAMESPACE,
    model::{Mode, Namespace, Snapshot, Text, Time, Visibility},
};
use sweeper_report::Report;

use super::term::Term;

/// The next sweep waits for it. What is left is taken up after that sweep.
const LONGEST_ROUND: Duration = Duration::from_secs(60);

/// What expiry needs to know of a sweep.
pub struct Expiry {
    cluster_id: Option<String>,
    now: Time,
    /// Without their objects, and with whether the Namespace itself could not be read.
    namespaces: HashMap<Text, (Namespace, bool)>,
    namespaces_unreadable: bool,
}

impl Expiry {
    pub fn after(report: &Report, snapshot: &Snapshot) -> Self {
        let coverage = snapshot.coverage.iter().find(|it| it.kind == NAMESPACE);
        let namespaces = snapshot.namespaces.values().map(|it| {
            let namespace = Namespace {
                name: it.name.clone(),
                object: it.object.clone(),
                ..Namespace::default()
            };
            let visibility = coverage.map(|coverage| coverage.visibility_in(&it.name));
            (
                it.name.clone(),
                (namespace, visibility == Some(Visibility::Unreadable)),
            )
        });
        Self {
            cluster_id: report.origin.cluster_id.as_deref().map(str::to_owned),
            now: report.plan.now(),
            namespaces: namespaces.collect(),
            namespaces_unreadable: coverage.is_some_and(|it| it.is_fault()),
        }
    }

    /// A namespace that is only audited may be another installation's to sweep. One that is gone goes by its name.
    fn is_enforced(&self, policy: &Policy, name: &str) -> bool {
        let gone = Namespace {
            name: name.into(),
            ..Namespace::default()
        };
        let gone = (gone, self.namespaces_unreadable);
        let (namespace, unreadable) = self.namespaces.get(name).unwrap_or(&gone);
        let facts = AppFacts {
            namespace,
            namespace_unreadable: *unreadable,
            subjects: &Vec::new,
            has_group_of: &|_| false,
        };
        policy.covers(name) && policy.for_app(&facts).mode == Mode::Enforce
    }

    pub async fn run(self, term: &Term<'_>) {
        let setup = term.daemon;
        let Some(archive) = setup.archive else {
            return;
        };
        let api = setup
            .api
            .until(term.api.halt.anew().or_after(LONGEST_ROUND));
        let is_ours = |name: &str| self.is_enforced(setup.policy, name);
        let is_unpaused = async || matches!(setup.lease.pause(&api).await, Ok(None));
        tokio::select! {
            biased;
            _ = api.halt.engaged() => {}
            () = archive.expire(self.cluster_id.as_deref(), self.now, &is_ours, is_unpaused) => {}
        }
    }
}
