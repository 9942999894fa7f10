//! What is probably leaked, but not provably, and apps that are alive by every rule and yet do no work.

use itertools::chain;

use super::case::{Case, Ruling};
use super::idle::idle_since;
use super::{checks::has_unfinished_executor, executors::executors_of, finding::Witness};
use crate::config::run_of;
use crate::kinds::{CLAIM, CONFIG_MAP, SERVICE};
use crate::model::{Class, Object, Phase, Pod, Reason, Role, Time, names};

/// How many executors must fail soon after their creation for `executors-failing`.
const FAILURES: usize = 10;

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
        suspicions.extend(of_a_stuck_app(case));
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
    let (launcher_ended, launcher_gone) = (launchers.last_final.is_some(), launchers.gone);
    Vec::from_iter(chain!(
        has_exited.then(|| Ruling::suspect(Reason::DriverExited, pod.exited_for_good)),
        abandoned.then(|| Ruling::suspect(Reason::SubmissionAbandoned, created)),
        launcher_ended.then(|| Ruling::suspect(Reason::LauncherFinished, launchers.ended())),
        launcher_gone.then(|| Ruling::suspect(Reason::LauncherGone, created)),
    ))
}

/// A stuck app is a suspect whoever owns it.
fn of_a_stuck_app(case: &Case) -> Vec<Ruling> {
    // An unread pod could be the running executor or the new driver that refutes a suspicion.
    if case.facts.unread(Class::Pod).is_some() {
        return Vec::new();
    }
    let (pod, wait) = (case.object.pod(), case.policy.stuck_after());
    let driver = pod.filter(|it| it.role == Role::Driver && !it.is_finished());
    let signs = [cannot_start, starved, executors_failing, context_stopped];
    let of_driver = signs.iter().filter_map(|sign| sign(case, driver?));
    let is_old_enough = |start: Time| case.facts.clock.has_reached(start.after(wait));
    let is_raised = |suspicion: &Ruling| suspicion.clock.is_some_and(is_old_enough);
    let stuck = chain!(
        of_driver,
        launcher_stalled(case),
        executor_cannot_start(case)
    );
    Vec::from_iter(chain!(
        stuck.filter(is_raised),
        over_max_age(case),
        driver
            .and_then(|it| no_executors(case, it))
            .filter(is_raised),
        driver.and_then(|it| duplicate(case, it)),
        idle(case),
    ))
}

fn executor_cannot_start(case: &Case) -> Option<Ruling> {
    let executor = case.object.pod().filter(|it| it.role == Role::Executor)?;
    let unstarted = executor.rare.trouble.as_ref()?.unstarted?;
    (case.has_unfinished_driver() && !unstarted.a_container_runs)
        .then(|| Ruling::suspect(Reason::ExecutorCannotStart, unstarted.since))
}

/// An executor that the API server refuses leaves no pod and no Event. The witness is a quota that may be why.
fn no_executors(case: &Case, driver: &Pod) -> Option<Ruling> {
    let facts = case.facts;
    let executors = (driver.phase == Phase::Running).then(|| executors_of(case))?;
    let launcher = case
        .launchers
        .active
        .and_then(|id| facts.object(id).launcher());
    let needs_one =
        launcher.is_some_and(|it| it.has_fixed_executors) || executors.a_sidecar_holds_one;
    let is_its_conf_map = |id| {
        let object = facts.object(id);
        (object.has_executor_label() || names::is_executor_conf_map(&object.name))
            && facts.drivers_of(id).unfinished == Some(case.id)
    };
    let has_none = needs_one
        && !executors.any_may_work
        && facts
            .members(case.app, Class::ConfigMap)
            .any(is_its_conf_map);
    has_none.then(|| {
        let clock = driver
            .started
            .or(case.object.created)
            .max(executors.last_end);
        let full = facts.quotas.without_room_for(case.object);
        let witness = full.map(|(quota, resource)| Witness::FullQuota(quota, resource));
        Ruling::suspect(Reason::NoExecutors, clock).shown_by(witness)
    })
}

/// The witness is the newest driver of the same run.
fn duplicate(case: &Case, driver: &Pod) -> Option<Ruling> {
    driver.rare.runs.first()?;
    let label = |key: &str| case.object.labels.get(key).map(|value| value.as_str());
    let run = run_of(case.policy.run_labels(), label)?;
    let newest = (case.facts.newest_driver_of_run(&run)).filter(|id| *id != case.id)?;
    let since = case.facts.object(newest).created?;
    (case.grace_has_passed(since))
        .then(|| Ruling::suspect(Reason::Duplicate, Some(since)).shown_by(case.witness(newest)))
}

fn cannot_start(case: &Case, driver: &Pod) -> Option<Ruling> {
    let unstarted = driver.rare.trouble.as_ref()?.unstarted?;
    let mut claims = driver.uses.iter().filter(|used| used.kind == CLAIM);
    let missing = claims.find(|claim| case.facts.is_known_missing(CLAIM, &claim.name));
    let idles_on_a_node = driver.node.is_some() && !unstarted.a_container_runs;
    let witness = missing.map(|claim| Witness::MissingClaim(claim.name.clone()));
    (idles_on_a_node || missing.is_some())
        .then(|| Ruling::suspect(Reason::DriverCannotStart, unstarted.since).shown_by(witness))
}

/// The witness is the pod that finds no node.
fn starved(case: &Case, driver: &Pod) -> Option<Ruling> {
    let facts = case.facts;
    let classes = [Class::Workload, Class::PodGroup, Class::Pod];
    let holds = |id| !facts.holdings_of(id).is_empty();
    let holds_quota = || facts.app_has(case.app, "holds quota", &classes, holds);
    let (since, pod) = match driver.unscheduled_since() {
        // A driver that waits its turn in a queue holds nothing, and is not starved.
        Some(since) => Some((since, case.id)).filter(|_| holds_quota())?,
        None if driver.phase == Phase::Running => {
            let executors = executors_of(case);
            executors.unscheduled.filter(|_| !executors.any_runs)?
        }
        None => return None,
    };
    let key = ("last reservation", case.app);
    let last_reservation = facts.remember(&facts.memos.time_of_app, key, || {
        let workloads = facts.members(case.app, Class::Workload);
        let workloads = workloads.filter_map(|id| facts.object(id).workload());
        let holding = workloads.filter(|it| it.holds.is_some());
        holding.filter_map(|it| it.reserved).max()
    });
    let clock = last_reservation.max(Some(since));
    Some(Ruling::suspect(Reason::Starved, clock).shown_by(case.witness(pod)))
}

/// The witness is the executor that failed last.
fn executors_failing(case: &Case, driver: &Pod) -> Option<Ruling> {
    if driver.phase != Phase::Running {
        return None;
    }
    let executors = Some(executors_of(case)).filter(|executors| !executors.any_runs)?;
    let &(clock, _) = executors.failed_early.get(FAILURES - 1)?;
    let &(_, last) = executors.failed_early.last()?;
    Some(Ruling::suspect(Reason::ExecutorsFailing, Some(clock)).shown_by(case.witness(last)))
}

/// Spark's `stop()` removes the driver Service, the executors and their ConfigMap, and leaves the driver's ConfigMap.
fn context_stopped(case: &Case, driver: &Pod) -> Option<Ruling> {
    let (facts, conf_map) = (case.facts, driver.conf_map.as_ref()?);
    let is_of_a_context = |it: &Object| {
        let is_for_executors = it.has_executor_label() || names::is_executor_conf_map(&it.name);
        it.is(Class::Service) && it.name.ends_with("-driver-svc")
            || it.is(Class::ConfigMap) && is_for_executors
    };
    let classes = [Class::Service, Class::ConfigMap];
    let has_stopped = (names::is_driver_conf_map(conf_map) || names::is_apaches_conf_map(conf_map))
        && driver.phase == Phase::Running
        && facts.shows_absence_of(SERVICE)
        && facts.shows_absence_of(CONFIG_MAP)
        && facts.named(CONFIG_MAP, conf_map).next().is_some()
        && !case.app_has("context", &classes, is_of_a_context)
        && !has_unfinished_executor(case);
    let clock = driver.started.or(case.object.created);
    has_stopped.then(|| Ruling::suspect(Reason::ContextStopped, clock))
}

/// A suspicion about a whole live app is raised on its driver or, where that is no Spark pod, on its executors.
fn stands_for_its_app(case: &Case) -> bool {
    let driver = case.drivers.pod().map(|id| case.facts.object(id));
    let has_another_host = !driver.is_some_and(|it| it.has_role(Role::Driver))
        && (case.has_unfinished_driver() || case.drivers.is_none());
    let pod = case.object.pod().filter(|pod| !pod.is_finished());
    pod.is_some_and(|it| it.role == Role::Driver || it.role == Role::Executor && has_another_host)
}

fn over_max_age(case: &Case) -> Option<Ruling> {
    let max_age = case.policy.max_age().filter(|_| stands_for_its_app(case))?;
    let facts = case.facts;
    let created = |id| facts.object(id).created;
    let oldest = || facts.all_members(case.app).filter_map(created).min();
    let start = match case.object.has_role(Role::Driver) {
        true => case.object.created?,
        false => facts.remember(
            &facts.memos.time_of_app,
            ("oldest object", case.app),
            oldest,
        )?,
    };
    let since = start.after(max_age);
    (facts.clock.has_passed(since)).then(|| Ruling::suspect(Reason::OverMaxAge, Some(since)))
}

fn idle(case: &Case) -> Option<Ruling> {
    case.facts.readings().filter(|_| stands_for_its_app(case))?;
    let since = idle_since(case.facts, case.app)?;
    Some(Ruling::suspect(Reason::Idle, Some(since)))
}

fn launcher_stalled(case: &Case) -> Option<Ruling> {
    let (facts, object, launcher) = (case.facts, case.object, case.object.launcher()?);
    // Such as the server of a SparkConnect, or a pod that runs spark-submit.
    let is_at_work = |id| {
        let owned = facts.object(id);
        owned.is_unfinished_pod() && !owned.has_role(Role::Executor)
    };
    // In an API version that is not known, neither is the meaning of its state.
    if !object.kind.knows(object.api_version())
        || launcher.is_final
        || launcher.is_resting
        || case.has_unfinished_driver()
        || facts.unread(Class::Workload).is_some()
        || facts.dependents(case.id).any(is_at_work)
    {
        return None;
    }
    let own = facts.members(case.app, Class::Workload);
    let candidates = own.chain(facts.dependents(case.id));
    let workloads = Vec::from_iter(candidates.filter_map(|id| facts.object(id).workload()));
    // A launcher that has just been admitted, after days in a queue, has had no time to start a driver.
    let admitted = workloads.iter().filter_map(|it| it.reserved).max();
    let drivers_ended = case.drivers.last_finished.and_then(|ending| ending.at);
    let moments = [object.created, drivers_ended, launcher.last_progress];
    let clock = match launcher.keeps_failing_to_submit() {
        true => object.created,
        false => moments.into_iter().fold(admitted, Option::max),
    };
    let is_queueing = workloads.iter().any(|workload| workload.queueing);
    (!is_queueing).then(|| Ruling::suspect(Reason::LauncherStalled, clock))
}
