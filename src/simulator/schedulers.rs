//! What Volcano, coscheduling, YuniKorn and Kueue add to a run.

use serde_json::json;

use super::history::{Launch, Scheduler};
use super::store::{Kind, Object, Part, Uid, timestamp};
use super::world::{APP_LABEL, VOLCANO_GROUP, World};

pub const WORKLOAD_FINALIZER: &str = "kueue.x-k8s.io/resource-in-use";
pub const RETRIABLE: &str = "kueue.x-k8s.io/retriable-in-group";
const IS_GROUP: &str = "kueue.x-k8s.io/is-group-workload";

pub fn volcano_group(name: String, part: Part) -> Object {
    Object::new(Kind::VolcanoGroup, name, part)
        .spec(json!({"queue": "analytics", "minResources": {"cpu": "2"}}))
        .status(json!({"phase": "Inqueue"}))
}

pub fn workload(name: String, part: Part) -> Object {
    Object::new(Kind::Workload, name, part).spec(json!({"podSets": [{"name": "main", "count": 1}]}))
}

impl World {
    fn group_name(&self, run: usize) -> String {
        let plan = self.plan_of(run);
        match (plan.launch, plan.scheduler) {
            (Launch::Kubeflow | Launch::Apache, _) => self.launcher_group_name(self.runs[run].job),
            (_, Scheduler::Volcano) => format!("{}-podgroup", self.runs[run].id),
            _ => self.prefix(run),
        }
    }

    pub fn workload_of(&self, run: usize) -> Option<&Object> {
        self.store
            .all()
            .find(|object| object.kind == Kind::Workload && object.part == Part::Support(run))
    }

    pub fn join_scheduler(&self, run: usize, mut pod: Object) -> Object {
        let is_driver = pod.part == Part::Driver(run);
        match self.plan_of(run).scheduler {
            Scheduler::Default | Scheduler::KueueApp => pod,
            Scheduler::Volcano => pod.annotation(VOLCANO_GROUP, self.group_name(run)),
            Scheduler::Coscheduling => {
                pod.label("scheduling.x-k8s.io/pod-group", self.group_name(run))
            }
            Scheduler::YuniKorn => {
                pod.spec["schedulerName"] = json!("yunikorn");
                pod.label("queue", "root.spark")
            }
            Scheduler::KueuePod if is_driver => pod
                .label("kueue.x-k8s.io/managed", "true")
                .label("kueue.x-k8s.io/queue-name", "team"),
            Scheduler::KueuePod => pod,
            Scheduler::KueueGroup => {
                pod.finalizer = is_driver.then_some("kueue.x-k8s.io/managed");
                pod.label("kueue.x-k8s.io/pod-group-name", self.group_name(run))
            }
        }
    }

    /// Without an operator, the submitter reserves quota itself, in an object that has no owner.
    pub fn reserve_before_driver(&mut self, run: usize) {
        let (plan, name, part) = (self.plan_of(run), self.group_name(run), Part::Support(run));
        let reservation = match (plan.launch, plan.scheduler) {
            (Launch::Submit, Scheduler::Volcano) => volcano_group(name, part),
            (Launch::Submit | Launch::Client, Scheduler::KueueApp) => {
                workload(name, part).label(APP_LABEL, &self.runs[run].id)
            }
            _ => return,
        };
        self.store.create(reservation);
        if plan.launch == Launch::Client {
            self.admit(self.runs[run].job);
        }
    }

    pub fn reserve_for_driver(&mut self, run: usize) {
        let (plan, prefix, part) = (self.plan_of(run), self.prefix(run), Part::Support(run));
        let mut reservation = match plan.scheduler {
            Scheduler::KueuePod => workload(format!("pod-{prefix}"), part),
            Scheduler::KueueGroup => {
                workload(self.group_name(run), part).annotation(IS_GROUP, "true")
            }
            Scheduler::YuniKorn => self
                .join_scheduler(run, Object::running_pod(format!("tg-{prefix}"), part))
                .label("yunikorn.apache.org/app-id", &self.runs[run].id)
                .annotation("internal.yunikorn.apache.org/placeholder", "true"),
            _ => return,
        };
        let is_workload = reservation.kind == Kind::Workload;
        reservation.finalizer = is_workload.then_some(WORKLOAD_FINALIZER);
        // An Apache app id does not look like one of Spark's.
        reservation.anonymous = is_workload || plan.launch == Launch::Apache;
        self.store
            .create(reservation.owned_by(self.spark_owner(run).as_ref()));
    }

    pub fn adopt_pod_group(&mut self, run: usize) {
        let driver = self.spark_owner(run);
        for group in self
            .store
            .uids(|object| object.kind == Kind::VolcanoGroup && object.part == Part::Support(run))
        {
            self.store.edit(group, |group| {
                group.owners.extend(driver.clone());
                group.adopted = Some(group.revision);
            });
        }
    }

    pub fn join_kueue_group(&mut self, run: usize, pod: Uid) {
        let member = self.store.get(pod).map(Object::as_owner);
        if let Some(uid) = self.workload_of(run).map(|workload| workload.uid) {
            self.store
                .edit(uid, |workload| workload.owners.extend(member));
        }
    }

    pub fn admit(&mut self, job: usize) {
        let queueing = |object: &Object| {
            object.kind == Kind::Workload && object.admitted.is_none() && object.ended.is_none()
        };
        let now = self.store.now;
        for uid in self
            .store
            .uids(|object| queueing(object) && self.job_of(object) == Some(job))
        {
            self.tell_of(job, "Kueue admits its Workload");
            self.store.edit(uid, |workload| {
                let assignment = json!({"name": "main", "count": 1, "resourceUsage": {"cpu": "2"}});
                workload.admitted = Some(now);
                workload.status = json!({
                    "conditions": [{"type": "QuotaReserved", "status": "True", "lastTransitionTime": timestamp(now)}],
                    "admission": {"clusterQueue": "batch", "podSetAssignments": [assignment]},
                });
            });
        }
    }

    /// The pods that Kueue deletes when this Workload is deleted. Like older releases, it finds them by name.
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
            pod.finalizer.is_some() && matches!(pod.part, Part::Driver(run) if group_is_over(run))
        }) {
            self.store.edit(uid, |pod| pod.finalizer = None);
        }
    }

    /// A pod group waits for a replacement of a failed pod, unless one of its pods says that none will come.
    fn kueue_lets_go(&self, workload: &Object) -> bool {
        let owners: Vec<_> = workload
            .owners
            .iter()
            .filter_map(|owner| self.store.get(owner.uid))
            .collect();
        let awaits_replacement = workload.annotations.contains_key(IS_GROUP)
            && owners
                .iter()
                .any(|pod| pod.ended.is_some_and(|ending| !ending.succeeded))
            && !owners
                .iter()
                .any(|pod| pod.annotations.contains_key(RETRIABLE));
        let all_ended =
            !workload.owners.is_empty() && owners.iter().all(|owner| owner.ended.is_some());
        workload.deleted.is_some() || (all_ended && !awaits_replacement)
    }
}
