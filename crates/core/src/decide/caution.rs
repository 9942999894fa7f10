//! The last checks of what the table would delete or release. They can only keep.

use super::case::{Case, Ruling};
use super::{cascade::OwnerState, finding::Witness, index::ObjectId};
use crate::model::{Class, Kind, Owner, Reason, Role, Visibility};

/// A later API version may give the fields another meaning.
pub fn unknown_version(case: &Case) -> Option<Ruling> {
    (!case.object.kind.knows(case.object.api_version()))
        .then(|| Ruling::unknown(Witness::UnknownVersion))
}

/// Nothing shows that a SparkConnect is done with what it owns. Once it is gone, Kubernetes removes that.
pub fn owned_by_a_server(case: &Case) -> Option<Ruling> {
    let mut owners = case.object.launcher_owners();
    (owners.any(|it| it.kind.is_never_final())).then(|| Ruling::keep(Reason::ForeignOwner))
}

/// A failed list must never add a delete: what it hid may be pinned or in use, or may select an override.
pub fn depends_on_an_unreadable_kind(case: &Case) -> Option<Ruling> {
    let may_own = |kind: &Kind| {
        case.object.is(Class::Launcher)
            || case.object.pod().is_some_and(|pod| match kind.class {
                Class::Workload if pod.queued_by_kueue => true,
                Class::Workload | Class::PodGroup => pod.uses.iter().any(|used| used.kind == kind),
                _ => pod.role == Role::Driver,
            })
    };
    let may_select_an_override = |kind| {
        let has_driver_pod = case.facts.driver_pods(case.app).next().is_some();
        let policy = case.facts.policy;
        policy.override_depends_on(kind, &case.object.namespace, has_driver_pod)
    };
    let (kind, _) = case.facts.unseen_kinds().find(|&(kind, visibility)| {
        visibility == Visibility::Unreadable
            && kind.class < Class::Launcher
            && !case.facts.policy.can_do_without(kind)
            && (may_own(kind) || may_select_an_override(kind))
    })?;
    Some(Ruling::unknown(Witness::Unread(kind)))
}

/// Keeps an object whose delete would take along a live pod, or what a live pod needs.
///
/// `owns_kept` overlooks pods of the object's own app. But runs that share an id are one app, so such a pod may belong to
/// a new run.
pub fn cascades_to_the_living(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    // A suspect driver takes its own workers along. That is what `deleteSuspects` asks for.
    let goes_with_it = |pod: ObjectId| {
        let is_its_worker = || {
            let drivers = facts.drivers_of(pod);
            drivers.unfinished == Some(case.id)
                && !drivers.several_unfinished
                && drivers.last_finished.is_none()
        };
        pod == case.id || facts.object(pod).is_worker() && is_its_worker()
    };
    let outlives_it = |pod: ObjectId| facts.is_live(pod) && !goes_with_it(pod);
    let might_be_needed = |id: ObjectId| {
        facts.is_live(id)
            || facts.drivers_of(id).unfinished.is_some()
            || facts.user_of(id, |_| true).is_some()
    };
    let is_needed = |id: ObjectId| {
        outlives_it(id)
            || facts.drivers_of(id).has_unfinished_other_than(case.id)
            || facts.user_of(id, |user| !goes_with_it(user)).is_some()
    };
    let lasts = |owner: &Owner| match facts.owner_state(owner) {
        OwnerState::Exists(id) if facts.object(id).is(Class::Launcher) => id != case.id,
        OwnerState::Exists(pod) => outlives_it(pod),
        OwnerState::Gone | OwnerState::Unknown => false,
    };
    let is_lost = |id| is_needed(id) && !facts.object(id).owners.iter().any(lasts);
    let needed = facts.first_owned(case.id, "needed", might_be_needed, is_lost)?;
    Some(case.kept_for(Reason::OwnsKept, needed))
}

/// Neither by its own delete nor by a cascade may a shared Volcano group lose the pod that keeps it Completed.
pub fn last_of_group(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    if let Some(group) = facts.group_kept_idle_by(case.id) {
        return Some(case.kept_for(Reason::LastOfGroup, group));
    }
    let is_last = |id| facts.group_kept_idle_by(id).is_some();
    let is_launcher = case.object.is(Class::Launcher);
    let is_lost = |id| is_last(id) && (is_launcher || !facts.has_an_owner_but_pods(id));
    let pod = facts.first_owned(case.id, "last of group", is_last, is_lost)?;
    Some(case.kept_for(Reason::OwnsKept, pod))
}
