//! What is probably leaked, but not provably.

use itertools::chain;

use super::{
    case::{Case, Ruling},
    checks::has_unfinished_executor,
    stuck,
};
use crate::{
    kinds::CONFIG_MAP,
    model::{Phase, Reason, Role},
};

/// The suspicions that are old enough to be raised, in the order of docs/rules.md. `kept_as` is why the object stays.
pub fn suspicions(case: &Case, kept_as: Reason) -> Vec<Ruling> {
    let mut suspicions = match kept_as {
        Reason::DriverLive => of_a_driver(case),
        // Only its executors' ConfigMap or PVC is left of it, so the client-mode app is idle or dead.
        Reason::ExternalDriver if !has_unfinished_executor(case) => {
            vec![Ruling::suspect(Reason::DriverUnseen, case.object.created)]
        }
        _ => Vec::new(),
    };
    suspicions.retain(|suspicion| {
        let clock = suspicion.clock.or(case.object.created);
        clock.is_some_and(|clock| case.grace_has_passed(clock))
    });
    // A stuck app is alive, so it is kept for one of these reasons, unless it is pinned or already terminating.
    if matches!(
        kept_as,
        Reason::ForeignOwner | Reason::DriverLive | Reason::LauncherActive | Reason::ExternalDriver
    ) {
        suspicions.extend(stuck::suspicions(case));
    }
    suspicions
}

/// For an unfinished driver that is probably of no use.
fn of_a_driver(case: &Case) -> Vec<Ruling> {
    let Some(pod) = case.object.pod().filter(|pod| pod.role == Role::Driver) else {
        return Vec::new();
    };
    let (created, launchers) = (case.object.created, &case.launchers);
    let is_missing = |name| case.facts.is_known_missing(CONFIG_MAP, name);
    let abandoned = pod.phase == Phase::Pending && pod.conf_map.as_ref().is_some_and(is_missing);
    let has_exited = pod.exited_for_good.is_some() && !pod.all_containers_ended;
    let launcher_ended = launchers.last_final.is_some();
    Vec::from_iter(chain!(
        has_exited.then(|| Ruling::suspect(Reason::DriverExited, pod.exited_for_good)),
        abandoned.then(|| Ruling::suspect(Reason::SubmissionAbandoned, created)),
        launcher_ended.then(|| Ruling::suspect(Reason::LauncherFinished, launchers.ended())),
        launchers
            .gone
            .then(|| Ruling::suspect(Reason::LauncherGone, created)),
    ))
}
