//! The checks that make an object wait.

use super::{
    case::{Case, Ruling},
    finding::Witness,
    index::ObjectId,
};
use crate::model::{Class, Reason};

pub fn not_due(case: &Case) -> Option<Ruling> {
    if case.object.created.is_none() {
        return Some(Ruling::unknown(Witness::NoCreationTime));
    }
    let reason = match case.object.is_finished_pod() || case.object.is(Class::Launcher) {
        true => Reason::Retention,
        false => Reason::Grace,
    };
    let due = case.due();
    let retaining_namespace = || {
        let namespace = case.facts.namespace_object()?;
        let retains = namespace.marks().retention_wishes().next().is_some();
        (retains && case.object.is_finished_pod())
            .then(|| Witness::RetainingNamespace(namespace.clone()))
    };
    (!case.facts.clock.is_due(due)).then(|| {
        let launcher = case.launcher_that_delays().map(|id| case.witness(id));
        Ruling::wait(reason, due.time()).shown_by(launcher.or_else(retaining_namespace))
    })
}

/// A pod or launcher waits until each finished pod that its delete would take along is due.
pub fn owns_a_waiting_pod(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    // A launcher waits for more than a pod does: also for a pod that has a second owner, and for an unfinished one that
    // is within its grace.
    let (question, of_launcher) = match case.object.kind.class {
        Class::Pod => ("of a pod", false),
        Class::Launcher => ("of a launcher", true),
        _ => return None,
    };
    let wait_of = |id: ObjectId| {
        let pod = facts.object(id);
        let counts = pod.is(Class::Pod)
            && pod.deleted().is_none()
            && (of_launcher || pod.is_finished_pod() && !facts.has_an_owner_but_pods(id));
        let app = facts.app_of(id).filter(|_| counts && facts.is_sparks(id))?;
        let owned = Case::new(facts, app, id);
        (!owned.has_unfinished_driver()).then(|| (owned.due(), id))
    };
    let memo = &facts.memos.longest_wait_owned;
    let (latest, pod) = facts.sum_owned(memo, question, case.id, wait_of)?;
    let waits_longer = case.has_unfinished_driver() || latest > case.due();
    (waits_longer && !facts.clock.is_due(latest))
        .then(|| Ruling::wait(Reason::Retention, latest.time()).shown_by(case.witness(pod)))
}
