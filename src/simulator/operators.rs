//! The Kubeflow and Apache operators: they submit, watch, retry and conclude.

use serde_json::json;

use super::history::{Launch, Scheduler};
use super::schedulers::{WORKLOAD_FINALIZER, volcano_group, workload};
use super::store::{Kind, Object, Part, timestamp};
use super::world::World;

const KUBEFLOW_NAME: &str = "sparkoperator.k8s.io/app-name";

impl World {
    /// The next step for a job that has no live run.
    pub fn operate(&mut self, job: usize, way: u8) {
        match self.launcher_of(job) {
            None => self.create_launcher(job),
            Some(launcher) if launcher.ended.is_some() => {
                self.tell_of(
                    job,
                    "a user edits the finished resource, which runs it again",
                );
                self.schedule_retry(job, "INVALIDATING", "ScheduledToRestart");
                self.jobs[job].active_since = self.store.revision;
            }
            Some(_) if self.jobs[job].retry_pending => self.attempt(job),
            Some(_) if way < 3 => self.conclude(job),
            Some(_) => {
                self.tell_of(job, "the operator will retry");
                self.schedule_retry(
                    job,
                    ["FAILING", "PENDING_RERUN", "SUBMISSION_FAILED"][usize::from(way % 3)],
                    "Failed",
                );
            }
        }
    }

    pub fn with_launcher_label(&self, job: usize, object: Object) -> Object {
        match self.jobs[job].plan.launch {
            Launch::Kubeflow => object.label(KUBEFLOW_NAME, &self.jobs[job].name),
            Launch::Apache => object.label("spark.operator/spark-app-name", &self.jobs[job].name),
            Launch::Submit | Launch::Client => object,
        }
    }

    fn create_launcher(&mut self, job: usize) {
        self.tell_of(job, "its SparkApplication is created");
        let kind = if self.jobs[job].plan.launch == Launch::Apache {
            Kind::ApacheApp
        } else {
            Kind::KubeflowApp
        };
        let uid = self
            .store
            .create(Object::new(kind, &self.jobs[job].name, Part::Stranger));
        self.jobs[job].launcher = Some(uid);
        self.jobs[job].active_since = uid;
        self.jobs[job].attempts = 0;
        self.attempt(job);
    }

    fn attempt(&mut self, job: usize) {
        self.jobs[job].retry_pending = false;
        self.show_unfinished(job, "RUNNING", "RunningHealthy");
        for object in self.shared_by_attempts(job) {
            self.ensure(object);
        }
        self.submit(job);
    }

    fn schedule_retry(&mut self, job: usize, kubeflow: &str, apache: &str) {
        self.jobs[job].retry_pending = true;
        self.show_unfinished(job, kubeflow, apache);
    }

    fn show_unfinished(&mut self, job: usize, kubeflow: &str, apache: &str) {
        let Some(uid) = self.jobs[job].launcher else {
            return;
        };
        let now = timestamp(self.store.now);
        self.store.edit(uid, |launcher| {
            launcher.ended = None;
            show_state(launcher, kubeflow, apache, &now);
        });
    }

    pub fn conclude(&mut self, job: usize) {
        let Some(uid) = self
            .launcher_of(job)
            .filter(|launcher| launcher.ended.is_none())
            .map(|launcher| launcher.uid)
        else {
            return;
        };
        self.tell_of(job, "the operator declares it over");
        let ending = self.jobs[job]
            .latest_run
            .and_then(|run| self.driver_of(run)?.ended);
        let succeeded = ending.is_some_and(|ending| ending.succeeded);
        let state = if succeeded { "COMPLETED" } else { "FAILED" };
        self.store.end(uid, succeeded, |launcher, now| {
            show_state(launcher, state, "ResourceReleased", &now)
        });
    }

    pub fn launcher_group_name(&self, job: usize) -> String {
        match self.jobs[job].plan.scheduler {
            Scheduler::Volcano => format!("spark-{}-pg", self.jobs[job].name),
            Scheduler::Coscheduling => format!("{}-pg", self.jobs[job].name),
            _ => format!("sparkapplication-{}", self.jobs[job].name),
        }
    }

    fn shared_by_attempts(&self, job: usize) -> Vec<Object> {
        let (name, plan, part) = (
            &self.jobs[job].name,
            self.jobs[job].plan,
            Part::OfLauncher(job),
        );
        let group = self.launcher_group_name(job);
        let mut objects = Vec::new();
        if plan.launch == Launch::Kubeflow {
            let service = Object::new(Kind::Service, format!("{name}-ui-svc"), part)
                .label("sparkoperator.k8s.io/created-by-spark-operator", "true")
                .spec(json!({"selector": {KUBEFLOW_NAME: name, "spark-role": "driver"}}));
            objects.push(self.with_launcher_label(job, service));
        }
        match plan.scheduler {
            Scheduler::Volcano => objects.push(volcano_group(group, part).anonymous()),
            Scheduler::Coscheduling => {
                objects.push(Object::new(Kind::CoschedulingGroup, group, part).anonymous())
            }
            Scheduler::KueueApp => {
                let mut workload = self.with_launcher_label(job, workload(group, part).anonymous());
                workload.finalizer =
                    (plan.launch == Launch::Kubeflow).then_some(WORKLOAD_FINALIZER);
                objects.push(workload);
            }
            _ => {}
        }
        let launcher = self.launcher_of(job).map(Object::as_owner);
        objects
            .into_iter()
            .map(|object| object.owned_by(launcher.as_ref()))
            .collect()
    }

    /// A retry finds most objects in place and leaves them untouched, so no precondition protects them.
    fn ensure(&mut self, wanted: Object) {
        let Some(found) = self.store.named(wanted.kind, &wanted.name) else {
            self.store.create(wanted);
            return;
        };
        let uid = found.uid;
        if found.ended.is_some() || found.deleted.is_some() {
            self.store.edit(uid, |spent| spent.finalizer = None);
            self.store.delete(uid);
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

/// Both operators show a time in states that are not final too.
fn show_state(launcher: &mut Object, kubeflow: &str, apache: &str, now: &str) {
    launcher.status = match launcher.kind {
        Kind::ApacheApp => {
            json!({"currentState": {"currentStateSummary": apache, "lastTransitionTime": now}})
        }
        _ => json!({"applicationState": {"state": kubeflow}, "terminationTime": now}),
    };
}
