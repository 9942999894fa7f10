//! The table of rules. The first row that objects gives the verdict, and an object that none objects to is deleted.

use super::{
    case::{Case, Ruling, Suspicion},
    caution, checks, executors,
    finding::{Consent, Witness},
    index::ObjectId,
    launchers, retention,
    suspects::suspicions,
};
use crate::model::{Class, Phase, Reason, Role, Verdict};

struct Row {
    check: fn(&Case) -> Option<Ruling>,
    /// Whether a consent passes this row: `finishedExecutors`, or a reason in `deleteSuspects`. Every other row guards
    /// those deletes too.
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
    // The operator takes a deleted driver for a failed run, and the driver that never started lost nothing.
    row(checks::launcher_active)
        .waived_for(|reason| matches!(reason, Reason::DriverCannotStart | Reason::ExecutorEnded)),
    row(checks::client_mode).waived_for(|reason| reason == Reason::DriverUnseen),
    row(checks::in_use),
    row(behind_an_ingress),
    row(checks::owns_kept),
    row(checks::kind_disabled),
    row(retention::owns_a_waiting_pod),
    // `finishedExecutors` and `deleteSuspects` set their own waiting times.
    row(retention::not_due).waived_for(|_| true),
    row(run_by_kueue),
];

/// A launcher meets these first, and then the table.
const FOR_LAUNCHERS: [Row; 12] = [
    row(checks::terminating),
    row(checks::pinned),
    row(launchers::active),
    row(checks::driver_live),
    row(launchers::someone_elses),
    row(checks::kind_disabled),
    row(checks::owns_kept),
    row(caution::cascades_to_the_living),
    row(caution::last_of_group),
    row(launchers::owns_a_spared_app),
    row(caution::depends_on_an_unreadable_kind),
    row(launchers::holds_its_drivers_retention),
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
    if let Some(ruling) = of_finished_executor(case, objection.reason) {
        return ruling;
    }
    // Of several suspicions, one that may be deleted wins, and else the first.
    let suspicions = suspicions(case, objection.reason);
    let consents = Vec::from_iter(
        suspicions
            .iter()
            .filter_map(|it| Some((it, consent(case, it)?))),
    );
    let mut due = consents
        .iter()
        .filter(|(_, it)| case.facts.clock.has_reached(it.due));
    match (due.next(), suspicions.first()) {
        (Some(&(suspicion, consent)), _) => Ruling {
            due: Some(consent.due),
            consent: Some(consent),
            ..raised(suspicion, Verdict::Delete)
        },
        (None, Some(suspicion)) => Ruling {
            consent: consents.iter().map(|(_, it)| *it).min_by_key(|it| it.due),
            ..raised(suspicion, Verdict::Suspect)
        },
        (None, None) => objection,
    }
}

/// The one chain of guards that every delete passes. `consent` is the reason for which the configuration allows it.
fn first_objection(case: &Case, consent: Option<Reason>) -> Option<Ruling> {
    let first_rows = FOR_LAUNCHERS
        .iter()
        .filter(|_| case.object.is(Class::Launcher));
    let mut rows = first_rows
        .chain(&TABLE)
        .filter(|row| !consent.is_some_and(row.waived_for));
    match rows.find_map(|row| (row.check)(case)) {
        Some(ruling) if !ruling.verdict.is_leak() => Some(ruling),
        release => LAST_CHECKS.iter().find_map(|check| check(case)).or(release),
    }
}

fn raised(suspicion: &Suspicion, verdict: Verdict) -> Ruling {
    Ruling {
        clock: suspicion.clock,
        witness: suspicion.witness.clone(),
        ..Ruling::new(verdict, suspicion.reason)
    }
}

/// `None` unless `deleteSuspects` has the reason, and no other check keeps the object.
fn consent(case: &Case, suspicion: &Suspicion) -> Option<Consent> {
    // A rerun's new driver can appear while its launcher still shows the end of the run before.
    let (reason, start) = (suspicion.reason, suspicion.clock?.max(case.object.created?));
    let after = case.policy.deletes_suspect_after(reason)?;
    let due = start.after(after.max(case.policy.raises_suspect_after(reason)));
    first_objection(case, Some(reason))
        .is_none()
        .then_some(Consent { reason, after, due })
}

/// The delete that `finishedExecutors` allows. Without that setting, a `keep` that says that it would apply.
fn of_finished_executor(case: &Case, kept_as: Reason) -> Option<Ruling> {
    if kept_as != Reason::DriverLive {
        return None;
    }
    let ruling = match case.policy.finished_executors() {
        Some(_) => Ruling {
            due: Some(executors::due_as_finished(case)?),
            clock: case.object.ended(),
            ..Ruling::new(Verdict::Delete, Reason::ExecutorEnded)
        },
        None if executors::may_go_early(case) => Ruling {
            witness: Some(Witness::FinishedExecutorsUnset),
            ..Ruling::keep(kept_as)
        },
        None => return None,
    };
    first_objection(case, Some(Reason::ExecutorEnded))
        .is_none()
        .then_some(ruling)
}

fn leak(case: &Case, verdict: Verdict) -> Ruling {
    let phase_of = |id| Some(case.facts.object(id).pod()?.phase);
    let reason = match case.drivers.last_finished {
        _ if case.object.is(Class::Launcher) => Reason::LauncherEnded,
        Some(ending) if phase_of(ending.of) == Some(Phase::Deleted) => Reason::DriverGone,
        Some(ending) if ending.failed => Reason::DriverFailed,
        Some(_) => Reason::DriverSucceeded,
        None => Reason::DriverGone,
    };
    Ruling {
        due: case.due().time(),
        ..Ruling::new(verdict, reason)
    }
}

/// Keeps one of Kubeflow's Services while an Ingress that stays routes to it.
fn behind_an_ingress(case: &Case) -> Option<Ruling> {
    let service = Some(case.object).filter(|object| object.is_kubeflow_service())?;
    // The Ingress must be deleted before the Service, and a sweep orders its deletes only within one app.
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
        let is_spared = || checks::owns_kept(&Case::new(facts, case.app, pod)).is_some();
        !facts.is_pinned(pod)
            && match facts.object(pod).is_worker() {
                true => !is_spared(),
                false => is_going(case, pod),
            }
    };
    // Kueue gets the whole grace to finish the Workload by itself, whatever `quotaGrace` says.
    let unfinished = Some(
        match case
            .last_event()
            .filter(|&since| !case.grace_has_passed(since))
        {
            Some(since) => Ruling {
                due: Some(since.after(case.policy.grace)),
                witness: Some(Witness::KueueMayFinish),
                ..Ruling::new(Verdict::Wait, Reason::Grace)
            },
            None => Ruling::suspect(Reason::KueueUnfinished, case.last_event()),
        },
    );
    let group_driver = case.drivers.pod().filter(|_| workload.of_pod_group);
    match group_driver.map(|id| facts.object(id)) {
        // The driver is on its way out, and would hang on Kueue's finalizer if the Workload stayed.
        Some(_) if facts.stopped_by_kueue(case.id).into_iter().all(may_go) => {
            // The pods that Kueue then deletes may own claims that must stay.
            let unread = facts.unread(Class::Claim)?;
            Some(Ruling::unknown(Witness::Unread(unread)))
        }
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
