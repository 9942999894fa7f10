//! Kueue: when it finishes a Workload, and which pods it stops when one is deleted.

use serde_json::json;

use super::job::{RunId, Uid};
use super::kind::Kind;
use super::namespace::Namespace;
use super::object::{Object, Purpose, timestamp};

pub const WORKLOAD_FINALIZER: &str = "kueue.x-k8s.io/resource-in-use";
pub const IS_GROUP: &str = "kueue.x-k8s.io/is-group-workload";
/// On a pod, "false" tells Kueue that its group's failed pods will not be replaced.
pub const RETRIABLE: &str = "kueue.x-k8s.io/retriable-in-group";
/// The sweeper counts this up on a released driver. It means nothing to Kueue, but makes it look at the pod again.
pub const NUDGE: &str = "spark-sweeper/nudge";

pub fn workload(name: String, purpose: Purpose) -> Object {
    Object::new(Kind::Workload, name, purpose)
        .spec(json!({"podSets": [{"name": "main", "count": 1}]}))
}

pub fn show_admission(workload: &mut Object, now: i64) {
    let assignment = json!({"name": "main", "count": 1, "resourceUsage": {"cpu": "2"}});
    workload.status = json!({
        "conditions": [{"type": "QuotaReserved", "status": "True", "lastTransitionTime": timestamp(now)}],
        "admission": {"clusterQueue": "batch", "podSetAssignments": [assignment]},
    });
}

impl Object {
    pub fn nudges(&self) -> u32 {
        self.annotations
            .get(NUDGE)
            .and_then(|count| count.parse().ok())
            .unwrap_or(0)
    }
}

impl Namespace {
    pub fn workload_of(&self, run: RunId) -> Option<&Object> {
        self.objects_for(Purpose::Support(run))
            .find(|object| object.kind == Kind::Workload)
    }

    pub fn join_kueue_group(&mut self, run: RunId, pod: Uid) {
        let member = self.store.get(pod).map(Object::as_owner);
        if let Some(uid) = self.workload_of(run).map(|workload| workload.uid) {
            self.store
                .edit(uid, |workload| workload.owners.extend(member));
        }
    }

    /// The pods that Kueue deletes when this Workload is deleted. Like older versions of Kueue, the model finds them by
    /// name and not by UID.
    pub fn stopped_with(&self, workload: &Object) -> Vec<Uid> {
        let takes_finished_pods =
            workload.annotations.contains_key(IS_GROUP) && workload.ended.is_none();
        let pods = workload
            .owners
            .iter()
            .filter_map(|owner| self.store.named(Kind::Pod, &owner.name));
        pods.filter(|pod| takes_finished_pods || pod.ended.is_none())
            .map(|pod| pod.uid)
            .collect()
    }

    pub fn reconcile_kueue(&mut self) {
        let deleted = self
            .store
            .all()
            .filter(|object| object.kind == Kind::Workload && object.deleted.is_some());
        for pod in deleted
            .flat_map(|workload| self.stopped_with(workload))
            .collect::<Vec<_>>()
        {
            self.store.delete(pod);
        }
        let has_failed = |pod: &Object| pod.ended.is_some_and(|ending| !ending.succeeded);
        for uid in self.store.uids(|it| {
            let mut members = it.owners.iter().filter_map(|it| self.store.get(it.uid));
            it.annotations.contains_key(IS_GROUP)
                && !it.has_had_a_failure
                && members.any(has_failed)
        }) {
            self.store.edit(uid, |it| it.has_had_a_failure = true);
        }
        for uid in self.store.uids(|object| {
            object.finalizer == Some(WORKLOAD_FINALIZER) && self.kueue_lets_go(object)
        }) {
            self.store.end(uid, true, |workload, now| {
                let finished =
                    json!({"type": "Finished", "status": "True", "lastTransitionTime": now});
                match workload.status["conditions"].as_array_mut() {
                    Some(conditions) => conditions.push(finished),
                    None => workload.status = json!({"conditions": [finished]}),
                }
                workload.finalizer = None;
            });
        }
        let group_is_over = |run| {
            self.workload_of(run)
                .is_none_or(|workload| workload.ended.is_some())
        };
        for uid in self.store.uids(|pod| {
            pod.finalizer.is_some()
                && matches!(pod.purpose, Purpose::Driver(run) if group_is_over(run))
        }) {
            self.store.edit(uid, |pod| pod.finalizer = None);
        }
    }

    /// A pod group waits for a replacement of a failed pod, until Kueue notices a pod that says that none will come.
    fn kueue_lets_go(&self, workload: &Object) -> bool {
        let owners: Vec<_> = workload
            .owners
            .iter()
            .filter_map(|owner| self.store.get(owner.uid))
            .collect();
        let nudges_needed = self
            .job_of(workload)
            .map_or(0, |job| self[job].spec.nudges_needed);
        let awaits_replacement = workload.has_had_a_failure
            && !owners.iter().any(|pod| {
                pod.annotations.contains_key(RETRIABLE) && pod.nudges() >= nudges_needed
            });
        let all_ended =
            !workload.owners.is_empty() && owners.iter().all(|owner| owner.ended.is_some());
        workload.deleted.is_some() || (all_ended && !awaits_replacement)
    }
}
