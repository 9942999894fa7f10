//! The executors of apps that are alive: how they are doing, and which of the finished ones `finishedExecutors` deletes.

use std::{rc::Rc, time::Duration};

use foldhash::HashMap;
use itertools::Itertools;

use super::{case::Case, index::ObjectId, summary::Executors};
use crate::model::{Class, Phase, Role, Time};

/// An executor that fails this soon after its creation has most likely never done any work.
const EARLY: Duration = Duration::from_secs(10 * 60);

fn executors_of_app<'c>(case: &'c Case) -> impl Iterator<Item = ObjectId> + 'c {
    let pods = case.facts.members(case.app, Class::Pod);
    pods.filter(|&id| case.facts.object(id).has_role(Role::Executor))
}

/// `case` is an unfinished driver. Where runs share an id, each has its own executors.
pub fn executors_of(case: &Case) -> Executors {
    let (facts, memo) = (case.facts, &case.facts.memos.executors_of_app);
    let by_driver = facts.remember(memo, case.app, || Rc::new(by_driver(case)));
    by_driver.get(&case.id).cloned().unwrap_or_default()
}

fn by_driver(case: &Case) -> HashMap<ObjectId, Executors> {
    let (facts, mut by_driver) = (case.facts, HashMap::<_, Executors>::default());
    for id in executors_of_app(case) {
        let object = facts.object(id);
        let (Some(driver), Some(pod)) = (facts.drivers_of(id).unfinished, object.pod()) else {
            continue;
        };
        let (executors, created) = (by_driver.entry(driver).or_default(), object.created);
        executors.any_runs |= pod.phase == Phase::Running;
        let has_exited = !pod.is_finished() && pod.exited_for_good.is_some();
        executors.any_may_work |= !pod.is_finished() && !has_exited;
        executors.a_sidecar_holds_one |=
            has_exited && !pod.succeeded() && !pod.all_containers_ended;
        executors.last_end = executors.last_end.max(pod.ended.or(pod.exited_for_good));
        let unscheduled = pod.unscheduled_since().map(|since| (since, id));
        executors.unscheduled = executors.unscheduled.into_iter().chain(unscheduled).min();
        let is_of_an_earlier_run =
            object.owners.is_empty() && created < facts.object(driver).created;
        let has_failed = !pod.succeeded() && !is_of_an_earlier_run;
        let is_early = |end: &Time| created.is_some_and(|created| end.since(created) <= EARLY);
        let end = pod.ended.filter(|end| has_failed && is_early(end));
        executors.failed_early.extend(end.map(|end| (end, id)));
    }
    for executors in by_driver.values_mut() {
        executors.failed_early.sort_unstable();
    }
    by_driver
}

/// Since when `finishedExecutors` lets this executor go. `None` if it does not, or not yet.
pub fn due_as_finished(case: &Case) -> Option<Time> {
    let (facts, rule) = (case.facts, case.policy.finished_executors()?);
    let executor = case.object.pod().filter(|pod| pod.role == Role::Executor);
    let end = executor?.ended?;
    let due = end.after(rule.after.0);
    if !facts.clock.has_passed(due) || !may_go_early(case) {
        return None;
    }
    // Where runs share an id, an ownerless executor that is older than the live driver is an earlier run's.
    let is_older = |driver| case.object.created < facts.object(driver).created;
    if case.drivers.last_finished.is_some() && case.drivers.unfinished.is_some_and(is_older) {
        return None;
    }
    let first_kept = facts.remember(&facts.memos.first_kept_executor, case.app, || {
        let executors = executors_of_app(case).map(|id| (facts.object(id), id));
        let finished = executors.filter(|(it, _)| it.is_finished_pod() && it.deleted().is_none());
        let by_end = finished.map(|(it, id)| (it.ended(), id));
        by_end.sorted().rev().take(rule.keep_last as usize).min()
    });
    let is_among_the_last = first_kept.is_some_and(|first| (Some(end), case.id) >= first);
    (!is_among_the_last).then_some(due)
}

/// Whether it is a finished executor that `finishedExecutors` could let go, given time.
pub fn may_go_early(case: &Case) -> bool {
    let object = case.object;
    // How the driver will end is not known yet, so a retention of `never` for either outcome holds.
    object.has_role(Role::Executor)
        && object.is_finished_pod()
        && object.deleted().is_none()
        && case.retention(true).is_some()
        && case.retention(false).is_some()
        && case.facts.dependents(case.id).next().is_none()
}
