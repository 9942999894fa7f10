//! Apps that are alive by every rule, and yet do no work. They are suspects whoever owns them.

use super::{
    case::{Case, Suspicion},
    checks::has_unfinished_executor,
    executors::executors_of,
    finding::Witness,
    index::ObjectId,
};
use crate::{
    kinds::{CLAIM, CONFIG_MAP, SERVICE},
    model::{Class, Phase, Pod, Reason, Role, Time, names},
};

/// How many executors must fail soon after their creation for `executors-failing`.
const FAILURES: usize = 10;

/// Those that are old enough to be raised, in the order of docs/rules.md.
pub fn suspicions(case: &Case) -> Vec<Suspicion> {
    // An unread pod could be the running executor or the new driver that refutes a suspicion.
    if case.facts.unread(Class::Pod).is_some() {
        return Vec::new();
    }
    let driver = case
        .object
        .pod()
        .filter(|pod| pod.role == Role::Driver && !pod.is_finished());
    let signs = [cannot_start, starved, executors_failing, context_stopped];
    let of_driver = signs.iter().filter_map(|sign| sign(case, driver?));
    let is_old_enough = |suspicion: &Suspicion| {
        suspicion.clock.is_some_and(|clock| {
            case.facts
                .clock
                .has_reached(clock.after(case.policy.stuck_after()))
        })
    };
    let stuck = of_driver
        .chain(launcher_stalled(case))
        .filter(is_old_enough);
    stuck.chain(over_max_age(case)).collect()
}

fn shown_by(case: &Case, reason: Reason, clock: Option<Time>, witness: ObjectId) -> Suspicion {
    Suspicion {
        witness: Some(Witness::Object(case.facts.object(witness).clone())),
        ..Suspicion::new(reason, clock)
    }
}

fn cannot_start(case: &Case, driver: &Pod) -> Option<Suspicion> {
    let unstarted = driver.trouble.as_ref()?.unstarted?;
    let mut claims = driver.uses.iter().filter(|used| used.kind == CLAIM);
    let missing = claims.find(|claim| case.facts.is_known_missing(CLAIM, &claim.name));
    let idles_on_a_node = driver.node.is_some() && !unstarted.a_container_runs;
    (idles_on_a_node || missing.is_some()).then(|| Suspicion {
        witness: missing.map(|claim| Witness::MissingClaim(claim.name.clone())),
        ..Suspicion::new(Reason::DriverCannotStart, unstarted.since)
    })
}

/// The witness is the pod that finds no node.
fn starved(case: &Case, driver: &Pod) -> Option<Suspicion> {
    let facts = case.facts;
    let holds_quota = || {
        let classes = [Class::Workload, Class::PodGroup, Class::Pod];
        facts.app_has(case.app, "holds quota", &classes, |id| {
            !facts.holdings_of(id).is_empty()
        })
    };
    let (since, pod) = match driver.unscheduled_since() {
        // A driver that waits its turn in a queue holds nothing, and is not starved.
        Some(since) => Some((since, case.id)).filter(|_| holds_quota())?,
        None if driver.phase == Phase::Running => {
            let executors = executors_of(case);
            executors.unscheduled.filter(|_| !executors.any_runs)?
        }
        None => return None,
    };
    Some(shown_by(
        case,
        Reason::Starved,
        Some(since).max(last_reservation(case)),
        pod,
    ))
}

fn last_reservation(case: &Case) -> Option<Time> {
    let facts = case.facts;
    facts
        .memos
        .time_of_app
        .get_or(&facts.recorder, ("last reservation", case.app), || {
            let workloads = facts.members(case.app, Class::Workload);
            let workloads = workloads.filter_map(|id| facts.object(id).workload());
            workloads
                .filter(|it| it.holds.is_some())
                .filter_map(|it| it.reserved)
                .max()
        })
}

/// The witness is the executor that failed last.
fn executors_failing(case: &Case, driver: &Pod) -> Option<Suspicion> {
    if driver.phase != Phase::Running {
        return None;
    }
    let executors = Some(executors_of(case)).filter(|executors| !executors.any_runs)?;
    let (&(clock, _), &(_, last)) = executors
        .failed_early
        .get(FAILURES - 1)
        .zip(executors.failed_early.last())?;
    Some(shown_by(case, Reason::ExecutorsFailing, Some(clock), last))
}

/// Spark's `stop()` removes the driver Service, the executors and their ConfigMap, and leaves the driver's ConfigMap.
fn context_stopped(case: &Case, driver: &Pod) -> Option<Suspicion> {
    let facts = case.facts;
    let conf_map = driver
        .conf_map
        .as_ref()
        .filter(|name| names::is_driver_conf_map(name))?;
    let is_of_a_context = |id| {
        let object = facts.object(id);
        let is_for_executors =
            || object.has_executor_label() || names::is_executor_conf_map(&object.name);
        object.is_driver_service() || object.is(Class::ConfigMap) && is_for_executors()
    };
    let has_stopped = driver.phase == Phase::Running
        && facts.shows_absence_of(SERVICE)
        && facts.shows_absence_of(CONFIG_MAP)
        && facts.named(CONFIG_MAP, conf_map).next().is_some()
        && !facts.app_has(
            case.app,
            "context",
            &[Class::Service, Class::ConfigMap],
            is_of_a_context,
        )
        && !has_unfinished_executor(case);
    has_stopped.then(|| {
        Suspicion::new(
            Reason::ContextStopped,
            driver.started.or(case.object.created),
        )
    })
}

fn over_max_age(case: &Case) -> Option<Suspicion> {
    let (facts, max_age) = (case.facts, case.policy.max_age()?);
    let driver_is_a_spark_pod = case
        .drivers
        .pod()
        .is_some_and(|id| facts.object(id).has_role(Role::Driver));
    let start = match case.object.pod().filter(|pod| !pod.is_finished())?.role {
        Role::Driver => case.object.created,
        Role::Executor
            if !driver_is_a_spark_pod
                && (case.has_unfinished_driver() || case.drivers.is_none()) =>
        {
            facts
                .memos
                .time_of_app
                .get_or(&facts.recorder, ("oldest object", case.app), || {
                    facts
                        .all_members(case.app)
                        .filter_map(|id| facts.object(id).created)
                        .min()
                })
        }
        _ => None,
    }?;
    facts
        .clock
        .has_passed(start.after(max_age))
        .then(|| Suspicion::new(Reason::OverMaxAge, Some(start)))
}

fn launcher_stalled(case: &Case) -> Option<Suspicion> {
    let (facts, object) = (case.facts, case.object);
    // In an API version that is not known, neither is the meaning of its state.
    let launcher = object
        .launcher()
        .filter(|_| object.kind.knows(object.api_version()))?;
    if launcher.is_final
        || launcher.is_resting
        || case.has_unfinished_driver()
        || facts.unread(Class::Workload).is_some()
    {
        return None;
    }
    let workloads = facts
        .members(case.app, Class::Workload)
        .chain(facts.dependents(case.id));
    let workloads: Vec<_> = workloads
        .filter_map(|id| facts.object(id).workload())
        .collect();
    // A launcher that has just been admitted, after days in a queue, has had no time to start a driver.
    let admitted = workloads
        .iter()
        .filter_map(|workload| workload.reserved)
        .max();
    let drivers_ended = case.drivers.last_finished.and_then(|ending| ending.at);
    let clock = object
        .created
        .max(drivers_ended)
        .max(launcher.last_progress)
        .max(admitted);
    let is_queueing = workloads.iter().any(|workload| workload.queueing);
    (!is_queueing).then(|| Suspicion::new(Reason::LauncherStalled, clock))
}
