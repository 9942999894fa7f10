//! When and how a pod ended, and whether its Spark container may come back.

use std::time::Duration;

use super::managers::ManagedFields;
use super::pod_json::{PodJson, Terminated};
use crate::model::Time;

/// The longest that a kubelet is taken to need, from a pod's end to its own last delete of that pod.
const KUBELETS_CLEAN_UP: Duration = Duration::from_secs(10);
const EXIT_ON_SIGTERM: i32 = 143;
const EXIT_ON_SIGKILL: i32 = 137;

impl PodJson<'_> {
    /// Of the Spark container.
    pub fn exit(&self) -> Option<&Terminated<'_>> {
        self.spark?.terminated()
    }

    /// For a finished pod: when it ended, and whether that is only an estimate.
    ///
    /// Unless each container says when it ended, this is the last moment at which anything is known to have happened
    /// to the pod. After an eviction, the only end on record may be that of a container which left days before.
    pub fn end(&self, json: &[u8]) -> serde_json::Result<(Option<Time>, bool)> {
        let (status, containers) = (self.status, &self.status.container_statuses);
        let ends = status.all_containers().filter_map(|it| it.finished_at());
        let last_end = ends.max();
        if !containers.is_empty() && containers.iter().all(|it| it.finished_at().is_some()) {
            return Ok((last_end, false));
        }
        let conditions = status.conditions.iter();
        let moments = conditions.map(|it| it.last_transition_time.0).chain([
            ManagedFields::of(json)?.last_status_write(),
            status.start_time.0,
            self.meta.creation_timestamp.0,
        ]);
        Ok((moments.fold(last_end, Option::max), true))
    }

    /// For a finished pod: when it was deleted, if it was unfinished then.
    pub fn deleted_before_its_end(&self, ended: Option<Time>) -> Option<Time> {
        let deadline = self.meta.deletion_timestamp.0?;
        let grace = self.meta.deletion_grace_period_seconds.unwrap_or(0);
        let deleted = Time::from_seconds(deadline.seconds().saturating_sub(grace))?;
        // The API server gives a finished pod no grace period. But once the kubelet has stopped a pod, it deletes it again
        // with none, which moves the time to just after the end.
        let is_cleaned_up =
            |end: Time| self.was_stopped() && deleted <= end.after(KUBELETS_CLEAN_UP);
        (grace > 0 || ended > Some(deleted) || ended.is_some_and(is_cleaned_up)).then_some(deleted)
    }

    /// Whether Spark had ended by itself before the delete came, as under a sidecar.
    pub fn exited_before(&self, deleted: Time) -> bool {
        let end = self.exit().and_then(|exit| exit.finished_at.0);
        !self.was_stopped() && end.is_some_and(|end| end.after(KUBELETS_CLEAN_UP) < deleted)
    }

    /// Whether it ended as a deleted pod does: by a signal, for which the status has no other cause.
    fn was_stopped(&self) -> bool {
        let is_by_signal = self.exit().is_none_or(|it| {
            matches!(it.exit_code, Some(EXIT_ON_SIGTERM | EXIT_ON_SIGKILL))
                && it.reason != "OOMKilled"
        });
        self.status.phase == "Failed" && self.status.reason.is_empty() && is_by_signal
    }

    /// When the Spark container ended, unless the kubelet may start it again. With an unknown policy, or any restart
    /// rule of its own, it may.
    pub fn exited_for_good(&self) -> Option<Time> {
        let (container, exit) = (self.container?, self.exit()?);
        let policy = container.restart_policy.non_empty();
        let stays_down = match policy.unwrap_or(&self.spec.restart_policy) {
            "Never" => true,
            "OnFailure" => exit.exit_code == Some(0),
            _ => false,
        };
        // `Restart` concerns only the container that has the rule. `RestartAllContainers` brings Spark's back too.
        let containers = self.spec.all_containers();
        let mut rules = containers.flat_map(|it| it.restart_policy_rules.iter());
        let has_a_rule =
            !container.restart_policy_rules.is_empty() || rules.any(|it| it.action != "Restart");
        exit.finished_at.0.filter(|_| stays_down && !has_a_rule)
    }

    /// Native sidecars do not count. They are init containers, which the kubelet stops once these have ended.
    pub fn all_containers_ended(&self) -> bool {
        let mut statuses = self.status.container_statuses.iter();
        statuses.len() >= self.spec.containers.len() && statuses.all(|it| it.terminated().is_some())
    }
}
