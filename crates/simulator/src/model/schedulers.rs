//! How a run joins its scheduler, and what Volcano, coscheduling and YuniKorn do with it. Kueue has a file of its own.

use serde_json::json;

use super::job::{JobId, RunId};
use super::kind::Kind;
use super::kueue::{IS_GROUP, WORKLOAD_FINALIZER, show_admission, workload};
use super::namespace::{APP_LABEL, Namespace};
use super::object::{Object, Purpose};
use crate::script::{Launch, Scheduler};

pub const VOLCANO_GROUP: &str = "scheduling.k8s.io/group-name";

impl Namespace {
    pub fn volcano_group(&self, job: JobId, name: String, purpose: Purpose) -> Object {
        let waits = self[job].spec.busy_queue;
        let mut group = Object::new(Kind::VolcanoGroup, name, purpose)
            .spec(json!({"queue": "analytics", "minMember": 1, "minResources": {"cpu": "2"}}))
            .status(json!({"phase": if waits { "Pending" } else { "Inqueue" }}));
        group.admitted = (!waits).then_some(self.store.now);
        group
    }

    /// The name of the PodGroup or Workload that an operator makes for all attempts of a job.
    pub fn launcher_group_name(&self, job: JobId) -> String {
        let name = self[job].name;
        match self[job].spec.scheduler {
            Scheduler::Volcano => format!("spark-{name}-pg"),
            Scheduler::Coscheduling => format!("{name}-pg"),
            _ => format!("sparkapplication-{name}"),
        }
    }

    fn group_name(&self, run: RunId) -> String {
        let spec = self.spec_of(run);
        match (spec.launch, spec.scheduler) {
            (Launch::Kubeflow | Launch::Apache, _) => self.launcher_group_name(self[run].job),
            (_, Scheduler::Volcano) => format!("{}-podgroup", self[run].id),
            _ => self.prefix(run),
        }
    }

    pub fn join_scheduler(&self, run: RunId, mut pod: Object) -> Object {
        let is_driver = pod.purpose == Purpose::Driver(run);
        match self.spec_of(run).scheduler {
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
    pub fn reserve_before_driver(&mut self, run: RunId) {
        let (job, spec) = (self[run].job, self.spec_of(run));
        let (name, purpose) = (self.group_name(run), Purpose::Support(run));
        let reservation = match (spec.launch, spec.scheduler) {
            (Launch::Submit, Scheduler::Volcano) => self.volcano_group(job, name, purpose),
            (Launch::Submit | Launch::Client, Scheduler::KueueApp) => {
                workload(name, purpose).label(APP_LABEL, &self[run].id)
            }
            _ => return,
        };
        self.store.create(reservation);
        if spec.launch == Launch::Client {
            self.admit(job);
        }
    }

    /// What the scheduler itself makes when it sees a new driver.
    pub fn reserve_for_driver(&mut self, run: RunId) {
        let (spec, prefix, purpose) = (self.spec_of(run), self.prefix(run), Purpose::Support(run));
        let mut reservation = match spec.scheduler {
            Scheduler::KueuePod => workload(format!("pod-{prefix}"), purpose),
            Scheduler::KueueGroup => {
                workload(self.group_name(run), purpose).annotation(IS_GROUP, "true")
            }
            Scheduler::YuniKorn => self.placeholder(run),
            _ => return,
        };
        let is_workload = reservation.kind == Kind::Workload;
        reservation.finalizer = is_workload.then_some(WORKLOAD_FINALIZER);
        // Under Apache's operator the app id is not a generated one, so it does not show that a placeholder is Spark's.
        reservation.anonymous = is_workload || spec.launch == Launch::Apache;
        self.store
            .create(reservation.owned_by(self.spark_owner(run).as_ref()));
    }

    fn placeholder(&self, run: RunId) -> Object {
        let pod = Object::running_pod(format!("tg-{}", self.prefix(run)), Purpose::Support(run));
        let mut pod = self
            .join_scheduler(run, pod)
            .label("yunikorn.apache.org/app-id", &self[run].id)
            .annotation("internal.yunikorn.apache.org/placeholder", "true");
        if self.spec_of(run).busy_queue {
            pod.unschedule(Some(self.store.now));
        } else {
            pod.admitted = Some(self.store.now);
        }
        pod
    }

    pub fn adopt_pod_group(&mut self, run: RunId) {
        let driver = self.spark_owner(run);
        for group in self.store.uids(|object| {
            object.kind == Kind::VolcanoGroup && object.purpose == Purpose::Support(run)
        }) {
            self.store.edit(group, |group| {
                group.owners.extend(driver.clone());
                group.adopted = Some(group.revision);
            });
        }
    }

    /// Gives quota to each of the job's Workloads, PodGroups and placeholders that waits for it.
    pub fn admit(&mut self, job: JobId) {
        let now = self.store.now;
        for uid in self
            .store
            .uids(|object| object.waits_for_quota() && self.job_of(object) == Some(job))
        {
            self.tell_of(job, "its queue admits it");
            self.store.edit(uid, |object| {
                object.admitted = Some(now);
                match object.kind {
                    Kind::Workload => show_admission(object, now),
                    Kind::VolcanoGroup => object.status["phase"] = json!("Inqueue"),
                    _ => object.start(now),
                }
            });
        }
    }

    /// YuniKorn deletes the placeholders of an app whose other pods have all ended, but not while an executor lingers.
    pub fn release_placeholders(&mut self, job: JobId) {
        let is_over = |run: RunId| {
            self[run].job == job
                && self.driver_of(run).is_some_and(|it| it.ended.is_some())
                && self.unfinished_executors(run).is_empty()
        };
        for uid in self.store.uids(|it| {
            it.kind == Kind::Pod && matches!(it.purpose, Purpose::Support(run) if is_over(run))
        }) {
            self.tell_of(job, "YuniKorn deletes a placeholder");
            self.store.delete(uid);
        }
    }

    /// Volcano counts a group's pods in its status, so deleting one of them changes the group's resourceVersion.
    pub fn reconcile_volcano(&mut self) {
        for uid in self
            .store
            .uids(|object| object.kind == Kind::VolcanoGroup && object.admitted.is_some())
        {
            let Some(group) = self.store.get(uid) else {
                continue;
            };
            let is_member = |pod: &&Object| pod.annotations.get(VOLCANO_GROUP) == Some(&group.name);
            let members = self.store.all().filter(is_member);
            let running = members
                .filter(|pod| pod.is_running_pod() && pod.deleted.is_none())
                .count();
            if group.status["running"].as_u64().unwrap_or(0) != running as u64 {
                let phase = if running > 0 { "Running" } else { "Inqueue" };
                self.store.edit(uid, |group| {
                    group.status = json!({"phase": phase, "running": running})
                });
            }
        }
    }
}

impl Object {
    /// A Workload, a Volcano PodGroup or a YuniKorn placeholder: what holds an app's quota once it is admitted.
    pub fn is_reservation(&self) -> bool {
        let is_placeholder = self.kind == Kind::Pod && matches!(self.purpose, Purpose::Support(_));
        is_placeholder || matches!(self.kind, Kind::Workload | Kind::VolcanoGroup)
    }

    pub fn waits_for_quota(&self) -> bool {
        self.is_reservation() && self.admitted.is_none() && self.ended.is_none()
    }
}
