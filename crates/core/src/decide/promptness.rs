//! Where `quotaGrace` takes the place of `grace`.
//!
//! `grace` is long because a missing driver may be one that has yet to come. A driver that is there and finished leaves
//! no such doubt, about what is surely its own. One that was deleted while it ran counts as missing.

use super::{facts::Facts, summary::Drivers};
use crate::model::{Object, names};

pub fn may_free_quota_at_once<'a>(
    facts: &Facts<'a>,
    object: &'a Object,
    drivers: &Drivers,
) -> bool {
    let holds_quota =
        object.kind.class.is_group() || object.is_worker() && object.is_unfinished_pod();
    let no_other_driver = drivers.unfinished.is_none() && !drivers.gone;
    let Some(ending) = drivers
        .last_finished
        .filter(|_| holds_quota && no_other_driver)
    else {
        return false;
    };
    let driver = facts.object(ending.of);
    let reserved = object.workload().and_then(|workload| workload.reserved);
    let is_from_its_lifetime =
        object.created.is_some() && object.created.max(reserved) <= ending.at;
    // A worker that owns the object passes on its own tie, as an executor does to its Workload.
    let mut owners = facts.owner_pods(object).map(|pod| facts.object(pod));
    !driver.pod().is_some_and(|it| it.deleted_unfinished)
        && is_from_its_lifetime
        && (is_tied(object, driver) || owners.any(|it| it.is_worker() && is_tied(it, driver)))
}

/// Whether the object is surely this driver's: by an owner reference, a launcher or a generated id. Runs can share any
/// other id.
fn is_tied(object: &Object, driver: &Object) -> bool {
    let (mut launchers, mut ids) = (object.launchers().iter(), object.app_ids.iter());
    object.pod_owners().any(|owner| owner.uid == driver.uid)
        || launchers.any(|launcher| driver.launchers().contains(launcher))
        || ids.any(|id| names::is_generated_app_id(id) && driver.app_ids.contains(id))
}
