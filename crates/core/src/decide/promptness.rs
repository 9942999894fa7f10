//! Where `quotaGrace` takes the place of `grace`.
//!
//! `grace` is long because a missing driver may be one that has yet to come. A driver that is there and finished leaves
//! no such doubt, about what is surely its own. One that was deleted while it ran counts as missing.

use super::{facts::Facts, index::ObjectId, summary::Drivers};
use crate::model::{Object, names};

pub fn may_free_quota_at_once<'a>(
    facts: &Facts<'a>,
    object: &'a Object,
    drivers: &Drivers,
) -> bool {
    let holds_quota =
        object.kind.class.is_group() || object.is_worker() && object.is_unfinished_pod();
    let ending = drivers
        .last_finished
        .filter(|_| holds_quota && drivers.unfinished.is_none() && !drivers.gone);
    let was_deleted = |id| {
        facts
            .object(id)
            .pod()
            .is_some_and(|it| it.deleted_unfinished)
    };
    ending
        .filter(|it| !was_deleted(it.of))
        .is_some_and(|ending| {
            let reserved = object.workload().and_then(|workload| workload.reserved);
            let is_from_its_lifetime =
                object.created.is_some() && object.created.max(reserved) <= ending.at;
            // A worker that owns the object passes on its own tie, as an executor does to its Workload.
            let through_a_worker = || {
                let mut owners = facts.owner_pods(object).map(|pod| facts.object(pod));
                owners.any(|owner| owner.is_worker() && is_tied(facts, owner, ending.of))
            };
            is_from_its_lifetime && (is_tied(facts, object, ending.of) || through_a_worker())
        })
}

/// Whether the object is surely this driver's: by an owner reference, a launcher or a generated id. Runs can share any
/// other id.
fn is_tied(facts: &Facts, object: &Object, driver: ObjectId) -> bool {
    let driver = facts.object(driver);
    object.pod_owners().any(|owner| owner.uid == driver.uid)
        || object
            .launchers()
            .iter()
            .any(|launcher| driver.launchers().contains(launcher))
        || object
            .app_ids
            .iter()
            .any(|id| names::is_generated_app_id(id) && driver.app_ids.contains(id))
}
