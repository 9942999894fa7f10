//! The life of one Spark application, and the objects that it makes on its way.

use serde_json::json;

use super::history::{Launch, Scheduler};
use super::store::{Kind, NAMESPACE, Object, Owner, Part, Uid, exited_container, timestamp};
use super::world::{APP_LABEL, Run, Stage, World};

impl World {
    /// Starts a run in cluster mode.
    pub fn submit(&mut self, job: usize) {
        let id = match self.jobs[job].plan.launch {
            Launch::Apache => format!("{}-{}", self.jobs[job].name, self.jobs[job].attempts),
            _ => self.fresh_id(),
        };
        self.tell_of(job, "a submission begins");
        let run = self.begin_run(job, id, Stage::Preparing);
        self.reserve_before_driver(run);
    }

    /// Starts a run in client mode: on a laptop, in a notebook pod that owns what it makes, or in a pod with a
    /// driver's labels that owns nothing.
    pub fn open_session(&mut self, job: usize, way: u8) {
        let id = if self.jobs[job].plan.reuses {
            self.jobs[job].name.clone()
        } else {
            self.fresh_id()
        };
        let run = self.begin_run(job, id, Stage::Running);
        let name = format!("{}-host-{run}", self.jobs[job].name);
        let (place, host) = match way % 3 {
            0 => ("on a laptop", None),
            1 => (
                "in a notebook pod",
                Some(Object::running_pod(name, Part::Stranger)),
            ),
            _ => (
                "in a pod labelled as a driver",
                Some(self.driver_pod(run, name)),
            ),
        };
        self.tell_of(job, &format!("a session opens {place}"));
        self.runs[run].driver = host.map(|pod| self.store.create(pod));
        self.reserve_before_driver(run);
        self.create_executor_config(run);
    }

    fn fresh_id(&self) -> String {
        format!("spark-{:032x}", 0xa0 + self.runs.len())
    }

    fn begin_run(&mut self, job: usize, id: String, stage: Stage) -> usize {
        self.runs.push(Run {
            job,
            id,
            stage,
            driver: None,
            executors_made: 0,
            over_at: None,
            harmed: false,
        });
        self.jobs[job].latest_run = Some(self.runs.len() - 1);
        self.jobs[job].attempts += 1;
        self.runs.len() - 1
    }

    pub fn advance(&mut self, run: usize, way: u8) {
        match self.runs[run].stage {
            Stage::Preparing => self.create_driver(run),
            Stage::DriverCreated => self.complete_submission(run),
            Stage::Pending => self.start_driver(run),
            Stage::Running if self.runs[run].executors_made == 0 => self.add_executor(run),
            Stage::Running => self.exit(run, way),
            Stage::Over => {}
        }
    }

    pub fn prefix(&self, run: usize) -> String {
        format!("{}-{}", self.jobs[self.runs[run].job].name, unique(run))
    }

    pub fn driver_config_name(run: usize) -> String {
        format!("spark-drv-{}-conf-map", unique(run))
    }

    /// The pod that Spark makes the owner of what it creates.
    pub fn spark_owner(&self, run: usize) -> Option<Owner> {
        let in_client_mode = self.plan_of(run).launch == Launch::Client;
        self.driver_of(run)
            .filter(|pod| !in_client_mode || pod.part == Part::Stranger)
            .map(Object::as_owner)
    }

    fn support(&self, run: usize, kind: Kind, name: String) -> Object {
        Object::new(kind, name, Part::Support(run)).owned_by(self.spark_owner(run).as_ref())
    }

    fn labelled_support(&self, run: usize, kind: Kind, suffix: &str) -> Object {
        self.support(run, kind, format!("{}-{suffix}", self.prefix(run)))
            .label(APP_LABEL, &self.runs[run].id)
    }

    fn spark_pod(&self, run: usize, name: String, part: Part, role: &str) -> Object {
        let job = self.runs[run].job;
        let pod = Object::running_pod(name, part)
            .label(APP_LABEL, &self.runs[run].id)
            .label("spark-app-name", &self.jobs[job].name)
            .label("spark-role", role);
        self.join_scheduler(run, self.with_launcher_label(job, pod))
    }

    fn driver_pod(&self, run: usize, name: String) -> Object {
        let mut pod = self.spark_pod(run, name, Part::Driver(run), "driver");
        pod.spec["containers"][0]["env"] =
            json!([{"name": "SPARK_DRIVER_BIND_ADDRESS", "value": "0.0.0.0"}]);
        pod
    }

    fn create_driver(&mut self, run: usize) {
        let job = self.runs[run].job;
        let plan = self.jobs[job].plan;
        let name = match plan.launch {
            Launch::Apache => format!("{}-driver", self.runs[run].id),
            Launch::Submit if !plan.reuses => format!("{}-driver", self.prefix(run)),
            _ => format!("{}-driver", self.jobs[job].name),
        };
        if let Some(uid) = self
            .store
            .named(Kind::Pod, &name)
            .map(|predecessor| predecessor.uid)
        {
            self.tell_of(
                job,
                &format!("the submitter deletes the old {name}, to reuse the name"),
            );
            self.store.delete(uid);
            if self.store.get(uid).is_some() {
                return;
            }
        }
        let launcher = self.launcher_of(job).map(Object::as_owner);
        let mut pod = self
            .driver_pod(run, name)
            .owned_by(launcher.as_ref())
            .status(json!({"phase": "Pending"}));
        pod.spec
            .as_object_mut()
            .expect("a pod has a spec")
            .remove("nodeName");
        pod.spec["volumes"] = json!([{"name": "spark-conf-volume-driver", "configMap": {"name": Self::driver_config_name(run)}}]);
        self.tell_of(job, &format!("{pod} is created"));
        self.runs[run].driver = Some(self.store.create(pod));
        self.runs[run].stage = Stage::DriverCreated;
        self.reserve_for_driver(run);
    }

    fn complete_submission(&mut self, run: usize) {
        let (job, plan) = (self.runs[run].job, self.plan_of(run));
        self.tell_of(job, "the submission completes");
        let selector = json!({APP_LABEL: self.runs[run].id, "spark-role": "driver"});
        let mut service = self
            .labelled_support(run, Kind::Service, "driver-svc")
            .spec(json!({"selector": selector}));
        let mut config = self.support(run, Kind::ConfigMap, Self::driver_config_name(run));
        if let (Launch::Apache, Some(driver)) = (plan.launch, self.driver_of(run)) {
            service.labels = driver.labels.clone();
            config.labels = driver.labels.clone();
        }
        let mut objects = vec![service, config];
        if plan.extras {
            let prefix = self.prefix(run);
            objects.push(
                self.support(run, Kind::ConfigMap, format!("{prefix}-hadoop-config"))
                    .anonymous(),
            );
            objects.push(
                self.support(run, Kind::Secret, format!("{prefix}-kerberos-keytab"))
                    .anonymous(),
            );
            objects.push(self.labelled_support(run, Kind::NetworkPolicy, "policy"));
        }
        for object in objects {
            self.store.create(object);
        }
        self.adopt_pod_group(run);
        self.runs[run].stage = Stage::Pending;
    }

    fn start_driver(&mut self, run: usize) {
        let Some(driver) = self.runs[run].driver else {
            return;
        };
        let (job, plan) = (self.runs[run].job, self.plan_of(run));
        self.admit(job);
        self.tell_of(job, "the driver starts");
        self.store.edit(driver, |pod| {
            pod.spec["nodeName"] = json!("node");
            pod.status = json!({"phase": "Running"});
        });
        self.runs[run].stage = Stage::Running;
        self.create_executor_config(run);
        if plan.extras {
            self.store
                .create(self.labelled_support(run, Kind::Claim, "exec-1-pvc-0"));
            let mut output = self.support(run, Kind::ConfigMap, format!("output-{run}"));
            output.part = Part::Stranger;
            self.store.create(output);
        }
        if plan.checkpoints {
            let mut claim = self.labelled_support(run, Kind::Claim, "checkpoints");
            claim.part = Part::Checkpoints;
            self.store.create(claim);
        }
        self.add_executor(run);
    }

    fn create_executor_config(&mut self, run: usize) {
        let config = self.support(run, Kind::ConfigMap, executor_config_name(run));
        self.store.create(
            config
                .label(APP_LABEL, &self.runs[run].id)
                .label("spark-role", "executor"),
        );
    }

    pub fn add_executor(&mut self, run: usize) {
        let (job, plan, prefix) = (self.runs[run].job, self.plan_of(run), self.prefix(run));
        self.runs[run].executors_made += 1;
        let name = format!("{prefix}-exec-{}", self.runs[run].executors_made);
        let second_owner = self
            .launcher_of(job)
            .filter(|_| plan.launch == Launch::Kubeflow && plan.reuses)
            .map(Object::as_owner);
        let mut pod = self
            .spark_pod(run, name, Part::Executor(run), "executor")
            .owned_by(self.spark_owner(run).as_ref())
            .owned_by(second_owner.as_ref());
        let host = match plan.launch {
            Launch::Client => "jupyter-driver-svc".into(),
            _ => format!("{prefix}-driver-svc"),
        };
        let url = format!("spark://CoarseGrainedScheduler@{host}.{NAMESPACE}.svc:7078");
        pod.spec["containers"][0]["env"] = json!([{"name": "SPARK_DRIVER_URL", "value": url}]);
        pod.spec["volumes"] = json!([{"name": "spark-conf-volume-exec", "configMap": {"name": executor_config_name(run)}}]);
        self.tell_of(job, &format!("{pod} starts"));
        let executor = self.store.create(pod);
        if plan.scheduler == Scheduler::KueueGroup {
            self.join_kueue_group(run, executor);
        }
    }

    pub fn unfinished_executors(&self, run: usize) -> Vec<Uid> {
        self.store
            .uids(|pod| pod.part == Part::Executor(run) && pod.ended.is_none())
    }

    pub fn lose_executor(&mut self, run: usize) {
        if let Some(&executor) = self.unfinished_executors(run).first() {
            self.tell_of(self.runs[run].job, "an executor fails");
            self.store.finish_pod(executor, false);
        }
    }

    pub fn release_executors(&mut self, run: usize) {
        self.tell_of(self.runs[run].job, "the driver gives up its executors");
        for executor in self.unfinished_executors(run) {
            self.store.delete(executor);
        }
    }

    pub fn lose_node(&mut self, run: usize) {
        self.tell_of(
            self.runs[run].job,
            "the node of its Spark pods stops answering",
        );
        for pod in self
            .store
            .uids(|pod| pod.part == Part::Executor(run) || pod.part == Part::Driver(run))
        {
            self.store.edit(pod, |pod| pod.on_lost_node = true);
        }
    }

    fn exit(&mut self, run: usize, way: u8) {
        let job = self.runs[run].job;
        let driver = self.driver_of(run).map(|pod| (pod.uid, pod.part));
        match (way, driver) {
            (_, None) => self.tell_of(job, "the laptop is closed"),
            (0 | 1, Some((driver, _))) => {
                self.tell_of(job, "the driver succeeds, and its executors end");
                self.store.finish_pod(driver, true);
                for executor in self.unfinished_executors(run) {
                    self.store.finish_pod(executor, way == 0);
                }
            }
            (2, Some((driver, Part::Driver(_)))) => {
                self.tell_of(job, "the driver exits, and a sidecar holds its pod");
                let exited = exited_container(true, &timestamp(self.store.now));
                self.store.edit(driver, |pod| {
                    pod.status["containerStatuses"] =
                        json!([{"name": "proxy", "state": {"running": {}}}, exited]);
                });
            }
            (_, Some((driver, _))) => {
                self.tell_of(job, "the driver fails, and its executors hang");
                self.store.finish_pod(driver, false);
            }
        }
        self.close(run);
    }

    /// Kills whatever keeps the job's run alive at this stage.
    pub fn crash(&mut self, job: usize) {
        let Some(run) = self.live_run(job) else {
            return;
        };
        match (self.runs[run].stage, self.runs[run].driver) {
            (Stage::Preparing | Stage::DriverCreated, _) => {
                self.tell_of(job, "the submitter is killed")
            }
            (_, None) => self.tell_of(job, "the laptop crashes"),
            (_, Some(driver)) => {
                self.tell_of(job, "the driver is evicted");
                self.store.end(driver, false, |pod, now| {
                    let condition = json!({"type": "DisruptionTarget", "status": "True", "lastTransitionTime": now});
                    pod.status = json!({"phase": "Failed", "reason": "Evicted", "conditions": [condition]});
                });
            }
        }
        self.close(run);
    }

    pub fn close(&mut self, run: usize) {
        self.runs[run].stage = Stage::Over;
        self.runs[run].over_at = Some(self.store.now);
    }

    /// Executors exit once they have missed their driver for long enough. In cluster mode the simulator lets them
    /// hang for good, as the sweeper can prove those dead.
    pub fn time_out_client_executors(&mut self, job: usize) {
        if self.jobs[job].plan.launch == Launch::Client {
            for executor in self.store.uids(|pod| {
                matches!(pod.part, Part::Executor(_))
                    && pod.ended.is_none()
                    && self.job_of(pod) == Some(job)
            }) {
                self.store.finish_pod(executor, false);
            }
        }
    }
}

fn unique(run: usize) -> String {
    format!("{:016x}", 0xa0 + run)
}

fn executor_config_name(run: usize) -> String {
    format!("spark-exec-{}-conf-map", unique(run))
}
