//! The table of rules. The first row that objects gives the verdict, and an object that none objects to is deleted.

use super::case::{Case, Ruling};
use super::finding::{Consent, Witness};
use super::{caution, checks, executors, index::ObjectId, launchers, suspects::suspicions};
use crate::model::{Class, Phase, Reason, Role, Verdict};

type Check = fn(&Case) -> Option<Ruling>;
/// Whether a consent passes a row: `finishedExecutors`, or a reason in `deleteSuspects`.
type Waiver = fn(Reason) -> bool;

/// The row also guards the deletes that the configuration has consented to.
const NEVER_WAIVED: Waiver = |_| false;

const TABLE: [(Check, Waiver); 14] = [
    (checks::terminating, NEVER_WAIVED),
    (checks::pinned, NEVER_WAIVED),
    (checks::foreign_owner, NEVER_WAIVED),
    (checks::driver_live, |reason| reason != Reason::DriverUnseen),
    (checks::unknown, NEVER_WAIVED),
    // The operator takes a deleted driver for a failed run. That is right only for a driver that never started.
    (checks::launcher_active, |reason| {
        matches!(reason, Reason::DriverCannotStart | Reason::ExecutorEnded)
    }),
    (checks::client_mode, |reason| reason == Reason::DriverUnseen),
    (checks::in_use, NEVER_WAIVED),
    (behind_an_ingress, NEVER_WAIVED),
    (checks::owns_kept, NEVER_WAIVED),
    (checks::kind_disabled, NEVER_WAIVED),
    (checks::owns_a_waiting_pod, NEVER_WAIVED),
    // `finishedExecutors` and `deleteSuspects` set their own waiting times.
    (checks::not_due, |_| true),
    (run_by_kueue, NEVER_WAIVED),
];

/// A launcher meets these first, and then the table.
const FOR_LAUNCHERS: [Check; 12] = [
    checks::terminating,
    checks::pinned,
    launchers::active,
    checks::driver_live,
    launchers::someone_elses,
    checks::kind_disabled,
    checks::owns_kept,
    caution::cascades_to_the_living,
    caution::last_of_group,
    launchers::owns_a_spared_app,
    caution::depends_on_an_unreadable_kind,
    launchers::holds_its_drivers_retention,
];

/// These apply to a release as well as to a delete.
const LAST_CHECKS: [Check; 5] = [
    caution::owned_by_a_server,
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
    let mut suspicions = suspicions(case, objection.reason);
    for suspicion in &mut suspicions {
        suspicion.consent = consent(case, suspicion);
    }
    let due_of = |suspicion: &Ruling| suspicion.consent.map(|consent| consent.due);
    let is_due = |it: &&Ruling| due_of(it).is_some_and(|due| case.facts.clock.has_reached(due));
    if let Some(suspicion) = suspicions.iter().find(is_due) {
        let mut delete = suspicion.clone().due_at(due_of(suspicion));
        delete.verdict = Verdict::Delete;
        return delete;
    }
    let consents = suspicions.iter().filter_map(|suspicion| suspicion.consent);
    let consent = consents.min_by_key(|it| it.due);
    let first = suspicions.into_iter().next();
    first.map_or(objection, |first| Ruling { consent, ..first })
}

/// The one chain of guards that every delete passes. `consent` is the reason for which the configuration allows it.
fn first_objection(case: &Case, consent: Option<Reason>) -> Option<Ruling> {
    let is_launcher = case.object.is(Class::Launcher);
    let first_rows = FOR_LAUNCHERS.iter().filter(|_| is_launcher);
    let is_waived = |waiver: Waiver| consent.is_some_and(waiver);
    let rows = TABLE.iter().filter(|(_, waiver)| !is_waived(*waiver));
    let mut checks = first_rows.chain(rows.map(|(check, _)| check));
    match checks.find_map(|check| check(case)) {
        Some(ruling) if !ruling.verdict.is_leak() => Some(ruling),
        release => LAST_CHECKS.iter().find_map(|check| check(case)).or(release),
    }
}

/// `None` unless `deleteSuspects` has the reason, and no other check keeps the object.
fn consent(case: &Case, suspicion: &Ruling) -> Option<Consent> {
    // A rerun's new driver can appear while its launcher still shows the end of the run before.
    let (reason, start) = (suspicion.reason, suspicion.clock?.max(case.object.created?));
    let after = case.policy.deletes_suspect_after(reason)?;
    let due = start.after(after.max(case.policy.raises_suspect_after(reason)));
    let passes = first_objection(case, Some(reason)).is_none();
    passes.then_some(Consent { reason, after, due })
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
        None if executors::may_go_early(case) => {
            Ruling::keep(kept_as).shown_by(Witness::FinishedExecutorsUnset)
        }
        None => return None,
    };
    let objection = first_objection(case, Some(Reason::ExecutorEnded));
    objection.is_none().then_some(ruling)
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
    Ruling::new(verdict, reason).due_at(case.due().time())
}

/// Keeps one of Kubeflow's Services while an Ingress that stays routes to it.
fn behind_an_ingress(case: &Case) -> Option<Ruling> {
    let service = Some(case.object).filter(|object| object.is_kubeflow_service())?;
    // The Ingress must be deleted before the Service, and a sweep orders its deletes only within one app.
    let goes_first =
        |ingress| case.facts.app_of(ingress) == Some(case.app) && is_going(case, ingress);
    let mut ingresses = case.facts.ingresses_that_route_to(service);
    let staying = ingresses.find(|&ingress| !goes_first(ingress))?;
    Some(case.kept_for(Reason::InUse, staying))
}

/// Deleting a Workload that Kueue still runs would make Kueue delete the finished driver, or run the app again.
fn run_by_kueue(case: &Case) -> Option<Ruling> {
    let (facts, object) = (case.facts, case.object);
    let workload = object.workload().filter(|workload| workload.run_by_kueue)?;
    let exists = |launcher| facts.launcher(&launcher).object().is_some();
    if facts.owner_pods(object).next().is_none() && !object.launcher_owners().any(exists) {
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
    let unfinished = Some(match case.last_event() {
        Some(since) if !case.grace_has_passed(since) => {
            Ruling::wait(Reason::Grace, Some(since.after(case.policy.grace)))
                .shown_by(Witness::KueueMayFinish)
        }
        since => Ruling::suspect(Reason::KueueUnfinished, since),
    });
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
