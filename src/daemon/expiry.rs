//! After a scheduled sweep, removes the archive's expired records, in the namespaces where this daemon may delete.

use std::time::Duration;

use sweeper_cluster::cache::Cache;
use sweeper_core::config::{AppFacts, Policy};
use sweeper_core::kinds::NAMESPACE;
use sweeper_core::model::{Mode, Visibility};

use super::term::Term;

/// The next sweep waits for the expiry, so its time is limited. What remains is removed after that sweep.
const LONGEST_ROUND: Duration = Duration::from_secs(60);

pub async fn expire_records(term: &Term<'_>) {
    let (daemon, halt) = (term.daemon, term.api.halt.anew().or_after(LONGEST_ROUND));
    let Some(archive) = daemon.archive else {
        return;
    };
    let api = daemon.api.until(halt);
    let (sight, now) = (term.cache.borrow().sight(), term.cache.borrow().now(&api));
    let is_ours = |name: &str| is_enforced(&term.cache.borrow(), daemon.policy, name);
    let is_unpaused = async || matches!(daemon.lease.pause(&api).await, Ok(None));
    tokio::select! {
        biased;
        _ = api.halt.engaged() => {}
        () = archive.expire(sight.cluster_id.as_deref(), now, &is_ours, is_unpaused) => {}
    }
}

/// Whether this daemon enforces in a namespace. One that it only audits may be swept by another installation, whose
/// records must stay. For a namespace that no longer exists, only the name decides.
fn is_enforced(cache: &Cache, policy: &Policy, name: &str) -> bool {
    let sight = cache.sight();
    let coverage = sight.coverage.iter().find(|it| it.kind == NAMESPACE);
    let is_known = cache.records().namespaces.contains_key(name);
    let facts = AppFacts {
        namespace: &cache.around(&name.into(), std::iter::empty(), &sight),
        namespace_unreadable: coverage.is_some_and(|it| match is_known {
            true => it.visibility_in(name) == Visibility::Unreadable,
            false => it.is_fault(),
        }),
        subjects: &Vec::new,
        has_group_of: &|_| false,
    };
    policy.covers(name) && policy.for_app(&facts).mode == Mode::Enforce
}
