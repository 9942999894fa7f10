//! The checks that make an object wait.

use super::{
    case::{Case, Ruling},
    finding::Witness,
    index::ObjectId,
    summary::{Due, sum},
};
use crate::model::{Class, Reason, Verdict};

pub fn not_due(case: &Case) -> Option<Ruling> {
    if case.object.created.is_none() {
        return Some(Ruling::unknown(Witness::NoCreationTime));
    }
    let reason = match case.object.is_finished_pod() {
        true => Reason::Retention,
        false => Reason::Grace,
    };
    let due = case.due();
    (!due.has_come(case.facts.now)).then(|| Ruling {
        due: due.time(),
        witness: case
            .launcher_that_delays()
            .map(|id| Witness::Object(case.facts.object(id).clone())),
        ..Ruling::new(Verdict::Wait, reason)
    })
}

/// A cascade cuts no retention short.
pub fn owns_a_waiting_pod(case: &Case) -> Option<Ruling> {
    let facts = case.facts;
    if !case.object.is(Class::Pod) {
        return None;
    }
    let wait_of = |id: ObjectId| {
        let app = facts.app_of(id).filter(|_| facts.is_sparks(id))?;
        let pod = facts.object(id);
        if !pod.is_finished_pod() || pod.deleted().is_some() || facts.has_an_owner_but_pods(id) {
            return None;
        }
        let owned = Case::new(facts, app, id);
        (!owned.has_unfinished_driver()).then(|| (owned.due(), id))
    };
    let (latest, pod) =
        facts
            .memos
            .longest_wait_owned
            .sum_from(&facts.recorder, case.id, |owner| {
                let dependents: Vec<_> = facts.dependents(owner).collect();
                (
                    sum(dependents.iter().map(|&id| wait_of(id))),
                    facts.owners_among(dependents),
                )
            })?;
    let waits_longer = case.has_unfinished_driver() || latest > case.due();
    (waits_longer && !Due::has_come(latest, facts.now)).then(|| Ruling {
        due: latest.time(),
        witness: Some(Witness::Object(facts.object(pod).clone())),
        ..Ruling::new(Verdict::Wait, Reason::Retention)
    })
}
