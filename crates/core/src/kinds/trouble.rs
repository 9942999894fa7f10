//! Reads from a Spark pod's status why it waits, or why it died.

use std::rc::Rc;

use itertools::{Itertools, chain};

use super::pod_json::{ContainerStatus, PodJson, Spec};
use super::{intern::Interner, raw};
use crate::mask::{AppRegex, mask_with, regexes_in_setting};
use crate::model::{Phase, Role, Text, Time, Trouble, Unstarted};

/// A termination message can be the last 4 KiB of a log, and a large cluster has thousands of failed drivers.
const LONGEST_MESSAGE: usize = 300;

pub fn trouble(role: Role, phase: Phase, pod: PodJson, pool: &mut Interner) -> Option<Trouble> {
    let (mut trouble, is_placed) = (Trouble::default(), !pod.spec.node_name.is_empty());
    let (reason, message) = match (role, phase) {
        (Role::Other | Role::Placeholder, _) if phase != Phase::Pending || is_placed => {
            return None;
        }
        (_, Phase::Pending) => wait(pod, &mut trouble, pool).unwrap_or_default(),
        _ => death(phase, pod, &mut trouble, pool)?,
    };
    trouble.reason = pool.text(reason);
    // An app can have thousands of executors, and only one that cannot start is shown in full.
    if role != Role::Driver && !is_placed {
        trouble.unstarted = None;
    }
    if !message.is_empty() && (role == Role::Driver || phase == Phase::Pending) {
        // It is masked before it is cut, which could part a secret from what gives it away.
        trouble.message = one_line(&mask_with(&own_regex(pod.spec), message), pool);
    }
    Some(trouble).filter(|trouble| *trouble != Trouble::default())
}

/// As far as the pod itself sets one.
fn own_regex(spec: &Spec) -> Rc<AppRegex> {
    let containers = || spec.containers.iter();
    let variables = containers().flat_map(|it| it.env.iter());
    let sources = variables.flat_map(|it| regexes_in_setting(&it.name, &it.value));
    let lists = containers().flat_map(|it| [it.command, it.args]);
    let words = lists.flat_map(raw::or_default::<Vec<String>>);
    let in_words = words.flat_map(|word| regexes_in_setting("", &word));
    AppRegex::shared(sources.chain(in_words).collect())
}

/// A reason and a message.
type Words<'a> = (&'a str, &'a str);

/// Also notes since when it waits.
fn wait<'a>(pod: PodJson<'a>, trouble: &mut Trouble, pool: &mut Interner) -> Option<Words<'a>> {
    let (created, mut conditions) = (pod.meta.creation_timestamp.0, pod.status.conditions.iter());
    let scheduled = conditions.find(|it| it.r#type == "PodScheduled");
    let scheduled_at = scheduled.and_then(|it| it.last_transition_time.0);
    trouble.unstarted = unstarted(pod, created.max(scheduled_at));
    if let Some(condition) = scheduled.filter(|it| it.status == "False") {
        trouble.unscheduled_since = scheduled_at.or(created);
        return Some((&condition.reason, &condition.message));
    }
    // A container that only waits for the init containers says so, and the one that holds them up says why.
    let containers = pod.status.all_containers();
    let waiting = containers.filter_map(|container| Some((container, container.waiting()?)));
    let (blocked, state) = waiting.find_or_first(|it| it.1.reason != "PodInitializing")?;
    let declared = (pod.spec.all_containers()).find(|it| *it.name == *blocked.name);
    trouble.image = pool.text(declared.map_or(&blocked.image, |declared| &declared.image));
    Some((&state.reason, &state.message))
}

fn unstarted(PodJson { status, spark, .. }: PodJson, since: Option<Time>) -> Option<Unstarted> {
    let has_started =
        |it: &ContainerStatus| it.is_running() || it.restart_count > 0 || it.ends().count() > 0;
    // Where it is not known which container is Spark's, any may be.
    let any_has_started = || status.container_statuses.iter().any(has_started);
    let ends = status.all_containers().flat_map(ContainerStatus::ends);
    let last_end = ends.filter_map(|end| end.finished_at.0).max();
    (!spark.map_or_else(any_has_started, has_started)).then(|| Unstarted {
        since: since.max(status.start_time.0).max(last_end),
        a_container_runs: status.all_containers().any(ContainerStatus::is_running),
    })
}

fn death<'a>(
    phase: Phase,
    pod: PodJson<'a>,
    trouble: &mut Trouble,
    pool: &mut Interner,
) -> Option<Words<'a>> {
    let PodJson { status, spark, .. } = pod;
    // An eviction or a deadline kills the containers, which then only say `Error`. The pod's own reason says why.
    if phase == Phase::Failed && !status.reason.is_empty() {
        return Some((&status.reason, &status.message));
    }
    // If Spark's container did not fail, an init container may have.
    let others = status.all_containers().filter(|_| phase == Phase::Failed);
    let mut ends = chain(spark, others).filter_map(|it| Some((&it.name, it.terminated()?)));
    let (name, end) = ends.find(|(_, end)| end.exit_code != Some(0))?;
    let is_init = (status.init_container_statuses.iter()).any(|it| *it.name == **name);
    if is_init && pod.exit().is_none() {
        trouble.failed_init_container = end.exit_code.map(|code| (pool.text(name), code));
    }
    Some((&end.reason, &end.message))
}

/// What a scheduler wrote into a status. It can quote the pod's spec.
pub fn said_by_a_scheduler(message: &str, pool: &Interner) -> Text {
    one_line(
        &mask_with(&AppRegex::shared(Default::default()), message),
        pool,
    )
}

pub fn one_line(message: &str, pool: &Interner) -> Text {
    let line = message.split_whitespace().join(" ");
    match line.char_indices().nth(LONGEST_MESSAGE) {
        Some((cut, _)) => format!("{}…", &line[..cut]).into(),
        None => pool.name(&line),
    }
}
