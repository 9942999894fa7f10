//! When and how a pod ended, and whether its Spark container may come back.

use std::time::Duration;

use super::{
    managers::ManagedFields,
    pod_json::{Container, ContainerStatus, Spec, Status, Terminated},
    raw::Meta,
};
use crate::model::Time;

/// The longest that a kubelet is taken to need, from a pod's end to its own last delete of that pod.
const KUBELETS_CLEAN_UP: Duration = Duration::from_secs(10);
const EXIT_ON_SIGTERM: i32 = 143;
const EXIT_ON_SIGKILL: i32 = 137;

/// When its last container ended, if each says when it did. After an eviction, the only end on record may be that of a
/// container which left days before.
pub fn recorded_end(status: &Status) -> Option<Time> {
    let mut ends = status.container_statuses.iter().map(|it| it.finished_at());
    let is_complete = ends.len() > 0 && ends.all(|end| end.is_some());
    last_containers_end(status).filter(|_| is_complete)
}

fn last_containers_end(status: &Status) -> Option<Time> {
    let containers = status.all_containers();
    containers.filter_map(ContainerStatus::finished_at).max()
}

/// For a finished pod without a recorded end: the last moment at which anything is known to have happened to it.
pub fn estimated_end(
    json: &[u8],
    meta: &Meta,
    status: &Status,
) -> serde_json::Result<Option<Time>> {
    let conditions = status.conditions.iter();
    let moments = conditions.map(|it| it.last_transition_time.0).chain([
        ManagedFields::of(json)?.last_status_write(),
        last_containers_end(status),
        status.start_time.0,
        meta.creation_timestamp.0,
    ]);
    Ok(moments.flatten().max())
}

/// For a finished pod: when it was deleted, if it was unfinished then. `exit` is that of its Spark container.
pub fn deleted_before_its_end(
    meta: &Meta,
    status: &Status,
    exit: Option<&Terminated>,
    ended: Option<Time>,
) -> Option<Time> {
    let deadline = meta.deletion_timestamp.0?;
    let grace = meta.deletion_grace_period_seconds.unwrap_or(0);
    let deleted = Time::from_seconds(deadline.seconds().saturating_sub(grace))?;
    // The API server gives a finished pod no grace period. But once the kubelet has stopped a pod, it deletes it again
    // with none, which moves the time to just after the end.
    let was_unfinished = grace > 0
        || ended.is_some_and(|ended| {
            ended > deleted
                || was_stopped(status, exit) && deleted <= ended.after(KUBELETS_CLEAN_UP)
        });
    was_unfinished.then_some(deleted)
}

/// Whether Spark had ended by itself before the delete came, as under a sidecar.
pub fn exited_before(deleted: Time, status: &Status, exit: Option<&Terminated>) -> bool {
    let is_earlier = |end: Time| end.after(KUBELETS_CLEAN_UP) < deleted;
    !was_stopped(status, exit) && exit.and_then(|it| it.finished_at.0).is_some_and(is_earlier)
}

/// Whether it ended as a deleted pod does: by a signal, for which the status has no other cause.
fn was_stopped(status: &Status, exit: Option<&Terminated>) -> bool {
    let is_by_signal = |exit: &Terminated| {
        matches!(exit.exit_code, Some(EXIT_ON_SIGTERM | EXIT_ON_SIGKILL))
            && exit.reason != "OOMKilled"
    };
    status.phase == "Failed" && status.reason.is_empty() && exit.is_none_or(is_by_signal)
}

/// Whether the kubelet may start the container again. With an unknown policy, or any restart rule of its own, it may.
pub fn may_restart(spec: &Spec, container: &Container, exit: &Terminated) -> bool {
    let policy = container.restart_policy.non_empty();
    let stays_down = match policy.unwrap_or(&spec.restart_policy) {
        "Never" => true,
        "OnFailure" => exit.exit_code == Some(0),
        _ => false,
    };
    // `Restart` concerns only the container that has the rule. `RestartAllContainers` brings Spark's back too.
    let restarts_all = |it: &Container| {
        it.restart_policy_rules
            .iter()
            .any(|it| it.action != "Restart")
    };
    !stays_down
        || !container.restart_policy_rules.is_empty()
        || spec.all_containers().any(restarts_all)
}

/// Native sidecars do not count. They are init containers, which the kubelet stops once these have ended.
pub fn all_containers_ended(spec: &Spec, status: &Status) -> bool {
    let statuses = &status.container_statuses;
    statuses.len() >= spec.containers.len() && statuses.iter().all(|it| it.terminated().is_some())
}
