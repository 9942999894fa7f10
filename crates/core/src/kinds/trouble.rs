//! Reads from a Spark pod's status why it waits, or why it died.

use super::{
    intern::Interner,
    pod_json::{ContainerStatus, Spec, Status},
    raw::{Condition, Meta},
};
use crate::{
    mask::{AppRegex, mask_with, regexes_in_setting},
    model::{Phase, Role, Text, Trouble, Unstarted},
};

/// A termination message can be the last 4 KiB of a log, and a large cluster has thousands of failed drivers.
const LONGEST_MESSAGE: usize = 300;

pub fn trouble(
    role: Role,
    phase: Phase,
    meta: &Meta,
    spec: &Spec,
    status: &Status,
    spark: Option<&ContainerStatus>,
    pool: &mut Interner,
) -> Option<Trouble> {
    let (mut trouble, message) = match (role, phase) {
        (Role::Other | Role::Placeholder, _) => return None,
        (_, Phase::Pending) => wait(meta, spec, status, spark, pool),
        _ => death(phase, status, spark, pool)?,
    };
    // An app can have thousands of executors, and only the driver is ever shown in full.
    if role == Role::Executor {
        trouble.unstarted = None;
        trouble.image = Text::default();
    }
    if !message.is_empty() && (role != Role::Executor || trouble.unscheduled_since.is_some()) {
        // It is masked before it is cut, which could part a secret from what gives it away.
        trouble.message = one_line(&mask_with(&own_regex(spec), message), pool);
    }
    Some(trouble).filter(|trouble| *trouble != Trouble::default())
}

/// As far as the pod itself sets one.
fn own_regex(spec: &Spec) -> AppRegex {
    let variables = spec.containers.iter().flat_map(|it| it.env.iter());
    let sources = variables.flat_map(|it| regexes_in_setting(&it.name, &it.value));
    let lists = spec
        .containers
        .iter()
        .flat_map(|it| [it.command, it.args])
        .flatten();
    let words =
        lists.flat_map(|list| serde_json::from_str::<Vec<String>>(list.get()).unwrap_or_default());
    AppRegex::new(
        &sources
            .chain(words.flat_map(|word| regexes_in_setting("", &word)))
            .collect(),
    )
}

/// With the message as it was.
fn wait<'s>(
    meta: &Meta,
    spec: &Spec,
    status: &'s Status,
    spark: Option<&ContainerStatus>,
    pool: &mut Interner,
) -> (Trouble, &'s str) {
    let mut message = "";
    let scheduled = status
        .conditions
        .iter()
        .find(|condition| &*condition.r#type == "PodScheduled");
    let mut trouble = Trouble {
        unstarted: unstarted(meta, status, spark, scheduled),
        ..Trouble::default()
    };
    // A container that only waits for the init containers says so, and the one that holds them up says why.
    let waiting = || {
        status
            .all_containers()
            .filter_map(|container| Some((container, container.waiting()?)))
    };
    let blocked = waiting()
        .find(|(_, state)| &*state.reason != "PodInitializing")
        .or_else(|| waiting().next());
    if let Some(condition) = scheduled.filter(|condition| &*condition.status == "False") {
        trouble.unscheduled_since = condition
            .last_transition_time
            .0
            .or(meta.creation_timestamp.0);
        trouble.reason = pool.text(&condition.reason);
        message = &condition.message;
    } else if let Some((container, state)) = blocked {
        let mut declared = spec.init_containers.iter().chain(spec.containers.iter());
        let declared = declared.find(|declared| *declared.name == *container.name);
        trouble.image = pool.text(declared.map_or(&container.image, |declared| &declared.image));
        trouble.reason = pool.text(&state.reason);
        message = &state.message;
    }
    (trouble, message)
}

fn unstarted(
    meta: &Meta,
    status: &Status,
    spark: Option<&ContainerStatus>,
    scheduled: Option<&Condition>,
) -> Option<Unstarted> {
    let has_started = |container: &ContainerStatus| {
        container.is_running()
            || container.restart_count > 0
            || container
                .terminated()
                .or(container.terminated_before())
                .is_some()
    };
    // Where it is not known which container is Spark's, any may be.
    if spark.map_or_else(
        || status.container_statuses.iter().any(has_started),
        has_started,
    ) {
        return None;
    }
    let ends = status
        .all_containers()
        .flat_map(|container| [container.terminated(), container.terminated_before()]);
    let moments = [
        meta.creation_timestamp.0,
        status.start_time.0,
        scheduled.and_then(|condition| condition.last_transition_time.0),
    ];
    Some(Unstarted {
        since: ends
            .flatten()
            .map(|end| end.finished_at.0)
            .chain(moments)
            .max()
            .flatten(),
        a_container_runs: status.all_containers().any(ContainerStatus::is_running),
    })
}

/// With the message as it was.
fn death<'s>(
    phase: Phase,
    status: &'s Status,
    spark: Option<&'s ContainerStatus>,
    pool: &mut Interner,
) -> Option<(Trouble, &'s str)> {
    let has_failed = |container: &&ContainerStatus| {
        container
            .terminated()
            .is_some_and(|end| end.exit_code != Some(0))
    };
    // If Spark's container did not fail, an init container may have.
    let other = || {
        status
            .all_containers()
            .find(has_failed)
            .filter(|_| phase == Phase::Failed)
    };
    let end = spark
        .filter(has_failed)
        .or_else(other)
        .and_then(ContainerStatus::terminated);
    // An eviction or a deadline kills the containers, which then only say `Error`. The pod's own reason says why.
    let (reason, message) = match end {
        _ if phase == Phase::Failed && !status.reason.is_empty() => {
            (&status.reason, &status.message)
        }
        Some(end) => (&end.reason, &end.message),
        None => return None,
    };
    let trouble = Trouble {
        reason: pool.text(reason),
        ..Trouble::default()
    };
    Some((trouble, message))
}

fn one_line(message: &str, pool: &Interner) -> Text {
    let line = Vec::from_iter(message.split_whitespace()).join(" ");
    match line.char_indices().nth(LONGEST_MESSAGE) {
        Some((cut, _)) => format!("{}…", &line[..cut]).into(),
        None => pool.name(&line),
    }
}
