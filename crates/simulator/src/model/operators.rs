//! The Kubeflow and Apache operators, and those who write their SparkApplications: they submit, retry and conclude.

use serde_json::json;

use super::job::{JobId, RunId};
use super::kind::Kind;
use super::kueue::{WORKLOAD_FINALIZER, workload};
use super::namespace::Namespace;
use super::object::{Object, Owner, Purpose, timestamp};
use crate::script::{GitOpsMark, HOUR, Launch, Manager, Scheduler};

pub const TIME_TO_LIVE: i64 = 8 * HOUR;
const KUBEFLOW_NAME: &str = "sparkoperator.k8s.io/app-name";

impl Namespace {
    /// The operator's next step for a job that has no live run. Where several are possible, `way` picks one.
    pub fn operate(&mut self, job: JobId, way: u8) {
        match self.launcher_of(job) {
            None => self.create_launcher(job),
            Some(launcher) if launcher.ended.is_some() => {
                self.edit_launcher(job);
                self.notice_edit(job);
            }
            Some(_) if self[job].retry_pending => self.attempt(job),
            Some(_) if way == 6 && self[job].spec.launch == Launch::Apache => self.retain(job),
            Some(_) if way % 6 < 4 => {
                self.conclude(job);
                if way >= 8 {
                    self.clean_up(job);
                }
            }
            Some(_) => {
                self.tell_of(job, "the operator will retry");
                let state =
                    ["FAILING", "PENDING_RERUN", "SUBMISSION_FAILED"][usize::from(way / 2 % 3)];
                self.schedule_retry(job, state, "Failed");
                if way >= 6 {
                    self.clear_the_attempt(job);
                }
            }
        }
    }

    pub fn with_launcher_label(&self, job: JobId, object: Object) -> Object {
        match self[job].spec.launch {
            Launch::Kubeflow => object.label(KUBEFLOW_NAME, self[job].name),
            Launch::Apache => object.label("spark.operator/spark-app-name", self[job].name),
            Launch::Submit | Launch::Client => object,
        }
    }

    /// If a GitOps tool manages the job and its SparkApplication was deleted, the tool creates it again.
    pub fn sync_from_git(&mut self, job: JobId) {
        if self.launcher_is_gone(job)
            && self.live_run(job).is_none()
            && matches!(self[job].spec.manager, Manager::GitOps(_))
        {
            self.create_launcher(job);
        }
    }

    fn create_launcher(&mut self, job: JobId) {
        let spec = self[job].spec;
        self.tell_of(
            job,
            &format!(
                "its SparkApplication is created (manager: {:?})",
                spec.manager
            ),
        );
        let kind = if spec.launch == Launch::Apache {
            Kind::ApacheApp
        } else {
            Kind::KubeflowApp
        };
        let mut launcher =
            Object::new(kind, self[job].name, Purpose::Launcher(job)).spec(json!({}));
        launcher.spec["sparkConf"] = json!({
            "spark.executor.instances": "1",
            "spark.dynamicAllocation.enabled": (!spec.fixed_executors).to_string(),
        });
        let mut operation = "Update";
        match spec.manager {
            Manager::Nobody if kind == Kind::ApacheApp => {
                launcher.spec["applicationTolerations"] = json!({"ttlAfterStopMillis": -1})
            }
            Manager::Nobody => {}
            Manager::TimeToLive if kind == Kind::ApacheApp => {
                launcher.spec["applicationTolerations"] =
                    json!({"ttlAfterStopMillis": TIME_TO_LIVE * 1000})
            }
            Manager::TimeToLive => launcher.spec["timeToLiveSeconds"] = json!(TIME_TO_LIVE),
            Manager::Schedule => launcher.owners.push(self.schedule_of(job)),
            Manager::GitOps(GitOpsMark::Label(key)) => launcher = launcher.label(key, "pipelines"),
            Manager::GitOps(GitOpsMark::Annotation(key)) => {
                launcher = launcher.annotation(key, "pipelines")
            }
            Manager::GitOps(GitOpsMark::ServerSideApply) => operation = "Apply",
        }
        // The operator writes the status by server-side apply. The sweeper must not take that for a sign of GitOps.
        launcher.managed_fields = json!([
            {"manager": "author", "operation": operation, "time": timestamp(self.store.now)},
            {"manager": "operator", "operation": "Apply", "subresource": "status"},
        ]);
        let uid = self.store.create(self.with_retention_wish(job, launcher));
        let state = &mut self[job];
        (
            state.launcher,
            state.active_since,
            state.attempts,
            state.edited_at,
        ) = (Some(uid), uid, 0, None);
        self.attempt(job);
    }

    fn schedule_of(&mut self, job: JobId) -> Owner {
        let (kind, name) = (Kind::KubeflowSchedule, self[job].name);
        let known = self.store.named(kind, name).map(|schedule| schedule.uid);
        let uid = known.unwrap_or_else(|| {
            self.store
                .create(Object::new(kind, name, Purpose::Stranger))
        });
        Owner {
            kind,
            name: name.into(),
            uid,
        }
    }

    /// A user edits a finished SparkApplication to run it again. Its status says that it is over until the operator
    /// notices the edit.
    pub fn edit_launcher(&mut self, job: JobId) {
        let Some(uid) = self
            .launcher_of(job)
            .filter(|launcher| launcher.ended.is_some())
            .map(|launcher| launcher.uid)
        else {
            return;
        };
        self.tell_of(
            job,
            "a user edits the finished SparkApplication, to run it again",
        );
        let now = self.store.now;
        self.store.edit(uid, |launcher| {
            launcher.spec["arguments"] = json!([now.to_string()]);
            launcher.managed_fields[0]["time"] = json!(timestamp(now));
        });
        self[job].edited_at = Some(now);
    }

    pub fn notice_edit(&mut self, job: JobId) {
        if self[job].edited_at.take().is_some() && self.launcher_of(job).is_some() {
            self.tell_of(job, "the operator notices the edit");
            self.schedule_retry(job, "INVALIDATING", "ScheduledToRestart");
            self[job].active_since = self.store.revision;
        }
    }

    /// Suspends the SparkApplication between two attempts, or because Kueue preempts it. Only Kubeflow's operator can
    /// do this.
    pub fn suspend_launcher(&mut self, job: JobId) {
        let can_suspend = |it: &Object| it.kind == Kind::KubeflowApp && it.ended.is_none();
        if self[job].spec.scheduler == Scheduler::KueueApp
            && self.launcher_of(job).is_some_and(can_suspend)
            && let Some(run) = self.live_run(job)
        {
            self.preempt(job, run);
        }
        if self.live_run(job).is_none() && self.launcher_of(job).is_some_and(can_suspend) {
            self.tell_of(job, "a user suspends it");
            self.schedule_retry(job, "SUSPENDING", "");
            self[job].suspended = true;
            if let Some(uid) = self[job].launcher {
                self.store
                    .edit(uid, |launcher| launcher.spec["suspend"] = json!(true));
            }
        }
    }

    /// The Workload stays, and waits for quota again.
    fn preempt(&mut self, job: JobId, run: RunId) {
        self.tell_of(job, "Kueue preempts it");
        for uid in self.store.uids(|it| {
            it.kind == Kind::Workload
                && it.purpose == Purpose::OfLauncher(job)
                && it.ended.is_none()
        }) {
            self.store.edit(uid, |workload| {
                let evicted = json!({"type": "Evicted", "status": "True", "reason": "Preempted"});
                (workload.admitted, workload.status) = (None, json!({"conditions": [evicted]}));
            });
        }
        self.close(run);
        self.clear_the_attempt(job);
    }

    /// Both operators delete an attempt's driver as soon as they mean to start another.
    fn clear_the_attempt(&mut self, job: JobId) {
        let driver = self[job].latest_run.and_then(|run| self.driver_of(run));
        if let Some(uid) = driver.map(|driver| driver.uid) {
            self.tell_of(job, "the operator deletes the driver");
            self.store.delete(uid);
        }
    }

    /// When an app ends, Kubeflow's operator deletes its PodGroup and Apache's deletes the driver. Either can fail to,
    /// so only some histories call this.
    fn clean_up(&mut self, job: JobId) {
        for uid in self
            .store
            .uids(|it| it.kind == Kind::VolcanoGroup && it.purpose == Purpose::OfLauncher(job))
        {
            self.tell_of(job, "the operator deletes its PodGroup");
            self.store.delete(uid);
        }
        if self[job].spec.launch == Launch::Apache {
            self.clear_the_attempt(job);
        }
    }

    /// Apache's operator ends the app but keeps all its objects, as a user can ask it to.
    fn retain(&mut self, job: JobId) {
        self.tell_of(job, "the operator retains it");
        self.show_state(job, "", "TerminatedWithoutReleaseResources");
        self[job].suspended = true;
    }

    fn attempt(&mut self, job: JobId) {
        self[job].retry_pending = false;
        self.show_state(job, "RUNNING", "RunningHealthy");
        for object in self.shared_by_attempts(job) {
            self.ensure(object);
        }
        self.submit(job);
    }

    fn schedule_retry(&mut self, job: JobId, kubeflow: &str, apache: &str) {
        self[job].retry_pending = true;
        self.show_state(job, kubeflow, apache);
    }

    pub fn conclude(&mut self, job: JobId) {
        let Some(uid) = self
            .launcher_of(job)
            .filter(|launcher| launcher.ended.is_none())
            .map(|launcher| launcher.uid)
        else {
            return;
        };
        self.tell_of(job, "the operator declares it over");
        let ending = self[job]
            .latest_run
            .and_then(|run| self.driver_of(run)?.ended);
        let succeeded = ending.is_some_and(|ending| ending.succeeded);
        self.show_state(
            job,
            if succeeded { "COMPLETED" } else { "FAILED" },
            "ResourceReleased",
        );
        self.store.end(uid, succeeded, |_, _| {});
    }

    /// Writes the state of whichever operator the launcher belongs to. Both also write a time for states that are not
    /// final.
    fn show_state(&mut self, job: JobId, kubeflow: &str, apache: &str) {
        let Some(uid) = self[job].launcher else {
            return;
        };
        (self[job].state_written_at, self[job].suspended) = (self.store.now, false);
        let now = timestamp(self.store.now);
        self.store.edit(uid, |launcher| {
            launcher.ended = None;
            launcher.spec["suspend"] = json!(false);
            launcher.managed_fields[1]["time"] = json!(now);
            launcher.status = match launcher.kind {
                Kind::ApacheApp => json!({"currentState": {"currentStateSummary": apache, "lastTransitionTime": now}}),
                _ => json!({"applicationState": {"state": kubeflow}, "terminationTime": now}),
            };
        });
    }

    fn shared_by_attempts(&self, job: JobId) -> Vec<Object> {
        let (name, spec, purpose) = (self[job].name, self[job].spec, Purpose::OfLauncher(job));
        let group = self.launcher_group_name(job);
        let mut objects = Vec::new();
        if spec.launch == Launch::Kubeflow {
            // As in the operator's published versions, no label says that the operator made these.
            let service = Object::new(Kind::Service, format!("{name}-ui-svc"), purpose)
                .spec(json!({"selector": {KUBEFLOW_NAME: name, "spark-role": "driver"}}));

            if spec.extras {
                let path = json!({"path": "/", "pathType": "Prefix", "backend": {"service": {"name": service.name}}});
                let ingress = Object::new(Kind::Ingress, format!("{name}-ui-ingress"), purpose);
                objects.push(ingress.spec(json!({"rules": [{"http": {"paths": [path]}}]})));
            }
            objects.insert(0, self.with_launcher_label(job, service));
        }
        match spec.scheduler {
            Scheduler::Volcano => objects.push(self.volcano_group(job, group, purpose)),
            Scheduler::Coscheduling => {
                objects.push(Object::new(Kind::CoschedulingGroup, group, purpose))
            }
            Scheduler::KueueApp => {
                let mut workload = self.with_launcher_label(job, workload(group, purpose));
                workload.finalizer =
                    (spec.launch == Launch::Kubeflow).then_some(WORKLOAD_FINALIZER);
                objects.push(workload);
            }
            _ => {}
        }
        let launcher = self.launcher_of(job).map(Object::as_owner);
        objects
            .into_iter()
            .map(|object| object.anonymous().owned_by(launcher.as_ref()))
            .collect()
    }

    /// Creates the object unless a usable one exists. A retry leaves most objects untouched, so their resourceVersion
    /// stays the same and a delete's precondition does not protect them.
    fn ensure(&mut self, wanted: Object) {
        let Some(found) = self.store.named(wanted.kind, &wanted.name) else {
            self.store.create(wanted);
            return;
        };
        let uid = found.uid;
        if found.ended.is_some() || found.deleted.is_some() {
            self.store.remove(uid);
            self.store.create(wanted);
        } else if !wanted
            .owners
            .iter()
            .all(|owner| found.is_owned_by(owner.uid))
        {
            self.store.edit(uid, |object| object.owners = wanted.owners);
        }
    }
}
