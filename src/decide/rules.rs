//! The table of rules. The first row that objects gives the verdict, and an object that none objects to is deleted.

use super::{
    case::{Case, Ruling},
    caution, checks,
    index::ObjectId,
    retention,
    suspects::{Suspicion, suspicions},
};
use crate::model::{Reason, Role, Verdict};

struct Row {
    check: fn(&Case) -> Option<Ruling>,
    /// Whether `deleteSuspects` passes this row, for a suspect of the given reason. Every other row guards suspects too.
    waived_for: fn(Reason) -> bool,
}

const fn row(check: fn(&Case) -> Option<Ruling>) -> Row {
    Row {
        check,
        waived_for: |_| false,
    }
}

impl Row {
    const fn waived_for(self, waived_for: fn(Reason) -> bool) -> Self {
        Self { waived_for, ..self }
    }
}

const TABLE: [Row; 14] = [
    row(checks::terminating),
    row(checks::pinned),
    row(checks::foreign_owner),
    row(checks::driver_live).waived_for(|reason| reason != Reason::DriverUnseen),
    row(checks::unknown),
    row(checks::launcher_active),
    row(checks::client_mode).waived_for(|reason| reason == Reason::DriverUnseen),
    row(checks::in_use),
    row(behind_an_ingress),
    row(checks::owns_kept),
    row(checks::kind_disabled),
    row(retention::owns_a_waiting_pod),
    // A suspect has a clock of its own.
    row(retention::not_due).waived_for(|_| true),
    row(run_by_kueue),
];

/// These apply to a release as well as to a delete.
const LAST_CHECKS: [fn(&Case) -> Option<Ruling>; 4] = [
    caution::unknown_version,
    caution::depends_on_an_unreadable_kind,
    caution::cascades_to_the_living,
    caution::last_of_group,
];

pub fn ruling(case: &Case) -> Ruling {
    let Some(objection) = first_objection(case, None) else {
        return leak(case, Verdict::Delete);
    };
    // Of several suspicions, one that may be deleted wins, and else the first.
    let suspicions = suspicions(case, objection.reason);
    let deletion = suspicions
        .iter()
        .find_map(|it| deletion_of_suspect(case, it));
    let suspect = || {
        suspicions
            .first()
            .map(|it| Ruling::suspect(it.reason, it.clock))
    };
    deletion.or_else(suspect).unwrap_or(objection)
}

/// The one chain of guards that every delete passes. `consent` is the suspicion that `deleteSuspects` lists.
fn first_objection(case: &Case, consent: Option<Reason>) -> Option<Ruling> {
    let mut rows = TABLE
        .iter()
        .filter(|row| !consent.is_some_and(row.waived_for));
    match rows.find_map(|row| (row.check)(case)) {
        Some(ruling) if !ruling.verdict.is_leak() => Some(ruling),
        release => LAST_CHECKS.iter().find_map(|check| check(case)).or(release),
    }
}

fn deletion_of_suspect(case: &Case, &Suspicion { reason, clock }: &Suspicion) -> Option<Ruling> {
    // A rerun's new driver can appear while its launcher still shows the end of the run before.
    let start = clock?.max(case.object.created?);
    let due = start.after(case.policy.deletes_suspect_after(reason)?);
    (case.facts.now >= due && first_objection(case, Some(reason)).is_none()).then(|| Ruling {
        due: Some(due),
        clock,
        ..Ruling::new(Verdict::Delete, reason)
    })
}

fn leak(case: &Case, verdict: Verdict) -> Ruling {
    let reason = match case.drivers.last_finished {
        Some(ending) if ending.failed => Reason::DriverFailed,
        Some(_) => Reason::DriverSucceeded,
        None => Reason::DriverGone,
    };
    Ruling {
        due: case.due().time(),
        ..Ruling::new(verdict, reason)
    }
}

/// An Ingress that stays is not to lose its backend.
fn behind_an_ingress(case: &Case) -> Option<Ruling> {
    let service = Some(case.object).filter(|object| object.is_kubeflow_service())?;
    // A sweep can put only the deletes of one app in order.
    let goes_first =
        |ingress| case.facts.app_of(ingress) == Some(case.app) && is_going(case, ingress);
    let mut ingresses = case.facts.ingresses_that_route_to(service);
    Some(case.kept_for(
        Reason::InUse,
        ingresses.find(|&ingress| !goes_first(ingress))?,
    ))
}

/// Deleting a Workload that Kueue still runs would make Kueue delete the finished driver, or run the app again.
fn run_by_kueue(case: &Case) -> Option<Ruling> {
    let (facts, object) = (case.facts, case.object);
    let workload = object.workload().filter(|workload| workload.run_by_kueue)?;
    let has_owner = facts.owner_pods(object).next().is_some()
        || object
            .launcher_owners()
            .any(|it| facts.launcher(&it).object().is_some());
    if !has_owner {
        return None;
    }
    let may_go = |pod: ObjectId| {
        !facts.is_pinned(pod) && (facts.object(pod).is_worker() || is_going(case, pod))
    };
    let unfinished = Some(Ruling::suspect(Reason::KueueUnfinished, case.last_event()));
    let group_driver = case.drivers.pod().filter(|_| workload.of_pod_group);
    match group_driver.map(|id| facts.object(id)) {
        // The driver is on its way out, and would hang on Kueue's finalizer if the Workload stayed.
        Some(_) if facts.stopped_by_kueue(case.id).into_iter().all(may_go) => None,
        Some(driver)
            if driver.has_role(Role::Driver) && facts.policy.config.release_kueue_groups =>
        {
            match driver.pod().is_some_and(|pod| pod.released) {
                // A sweep may still nudge its driver, so it passes all the checks of a release.
                true => (LAST_CHECKS.iter().find_map(|check| check(case))).or(unfinished),
                false => Some(leak(case, Verdict::Release)),
            }
        }
        _ => unfinished,
    }
}

/// Whether another object is terminating, or is to be deleted.
fn is_going(case: &Case, id: ObjectId) -> bool {
    let facts = case.facts;
    let app = facts.app_of(id).filter(|_| facts.is_sparks(id));
    facts.object(id).deleted().is_some()
        || app.is_some_and(|app| ruling(&Case::new(facts, app, id)).verdict == Verdict::Delete)
}
