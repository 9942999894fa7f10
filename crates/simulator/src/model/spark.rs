//! The life of one Spark application, and the objects that it makes on its way.

use serde_json::json;

use super::job::{Host, JobId, Run, RunId, Stage, Uid};
use super::kind::Kind;
use super::namespace::{APP_LABEL, Namespace};
use super::object::{Object, Owner, Purpose, timestamp};
use super::store::exited_container;
use crate::script::{Launch, RetentionWish, Scheduler};

impl Namespace {
    /// Starts a run in cluster mode.
    pub fn submit(&mut self, job: JobId) {
        let is_apache = self[job].spec.launch == Launch::Apache;
        let fixed_id = is_apache.then(|| format!("{}-{}", self[job].name, self[job].attempts));
        self.tell_of(job, "a submission begins");
        let run = self.begin_run(job, fixed_id, Host::ClusterMode, Stage::Preparing);
        self.reserve_before_driver(run);
    }

    /// Starts a run in client mode.
    pub fn open_session(&mut self, job: JobId, way: u8) {
        let host = [
            Host::Laptop,
            Host::Notebook,
            Host::LabelledPod,
            Host::GatewayPod,
        ][usize::from(way % 4)];
        let fixed_id = self[job].spec.reuses.then(|| "nightly".to_owned());
        let run = self.begin_run(job, fixed_id, host, Stage::Running);
        self.tell_of(
            job,
            &format!("a session opens ({host:?}) with the id {}", self[run].id),
        );
        let name = format!("{}-host-{:x}", self[job].name, self[run].serial);
        let pod = match host {
            Host::Laptop => None,
            Host::Notebook => Some(Object::running_pod(name, Purpose::Stranger)),
            _ => Some(self.driver_pod(run, name)),
        };
        self[run].driver = pod.map(|pod| self.store.create(pod));
        if host == Host::GatewayPod {
            self.store.create(self.driver_service(run));
        }
        self.reserve_before_driver(run);
        self.create_executor_config(run);
    }

    fn begin_run(
        &mut self,
        job: JobId,
        fixed_id: Option<String>,
        host: Host,
        stage: Stage,
    ) -> RunId {
        let earlier_runs = self.runs.iter().filter(|run| run.job == job).count();
        let (run, serial) = (RunId(self.runs.len()), 0xa00 + 0x100 * job.0 + earlier_runs);
        self.runs.push(Run {
            job,
            serial,
            id: fixed_id.unwrap_or_else(|| format!("spark-{serial:032x}")),
            host,
            stage,
            driver: None,
            executors_made: 0,
            started_at: None,
            cannot_start_since: None,
            exited_at: None,
            context_stopped: false,
            over_at: None,
            harmed: false,
        });
        self[job].latest_run = Some(run);
        self[job].attempts += 1;
        run
    }

    pub fn advance(&mut self, run: RunId, way: u8) {
        match self[run].stage {
            Stage::Preparing => self.create_driver(run),
            Stage::DriverCreated => self.complete_submission(run),
            Stage::Pending => self.start_driver(run),
            Stage::Running if self[run].executors_made == 0 => drop(self.add_executor(run)),
            Stage::Running => self.exit(run, way),
            Stage::Over => {}
        }
    }

    pub fn prefix(&self, run: RunId) -> String {
        format!("{}-{:016x}", self[self[run].job].name, self[run].serial)
    }

    pub fn driver_config_name(&self, run: RunId) -> String {
        match self.spec_of(run).launch {
            Launch::Apache => format!("{}-spark-drv-conf-map", self[run].id),
            _ => format!("spark-drv-{:016x}-conf-map", self[run].serial),
        }
    }

    pub fn executor_config_name(&self, run: RunId) -> String {
        format!("spark-exec-{:016x}-conf-map", self[run].serial)
    }

    /// The pod that Spark makes the owner of what it creates.
    pub fn spark_owner(&self, run: RunId) -> Option<Owner> {
        self.driver_of(run)
            .filter(|_| self[run].host != Host::LabelledPod)
            .map(Object::as_owner)
    }

    /// Whether its executors' `SPARK_DRIVER_URL` names a driver Service of Spark's.
    pub fn executors_name_a_service(&self, run: RunId) -> bool {
        matches!(self[run].host, Host::ClusterMode | Host::GatewayPod)
            && !self.spec_of(run).driver_by_ip
    }

    pub fn with_retention_wish(&self, job: JobId, object: Object) -> Object {
        let value = match self[job].spec.retention {
            None => return object,
            Some(RetentionWish::Seconds(seconds)) => format!("{seconds}s"),
            Some(RetentionWish::Never) => "never".into(),
            Some(RetentionWish::Unreadable) => "a fortnight".into(),
        };
        object.annotation("spark-sweeper/retention", value)
    }

    fn support(&self, run: RunId, kind: Kind, name: String) -> Object {
        Object::new(kind, name, Purpose::Support(run)).owned_by(self.spark_owner(run).as_ref())
    }

    fn labelled_support(&self, run: RunId, kind: Kind, suffix: &str) -> Object {
        self.support(run, kind, format!("{}-{suffix}", self.prefix(run)))
            .label(APP_LABEL, &self[run].id)
    }

    fn driver_service(&self, run: RunId) -> Object {
        self.labelled_support(run, Kind::Service, "driver-svc")
            .spec(json!({"selector": {APP_LABEL: self[run].id, "spark-role": "driver"}}))
    }

    fn spark_pod(&self, run: RunId, name: String, purpose: Purpose, role: &str) -> Object {
        let job = self[run].job;
        let pod = Object::running_pod(name, purpose)
            .label(APP_LABEL, &self[run].id)
            .label("spark-app-name", self[job].name)
            .label("spark-role", role);
        self.join_scheduler(run, self.with_launcher_label(job, pod))
    }

    fn driver_pod(&self, run: RunId, name: String) -> Object {
        let mut pod = self.spark_pod(run, name, Purpose::Driver(run), "driver");
        pod.spec["containers"][0]["env"] =
            json!([{"name": "SPARK_DRIVER_BIND_ADDRESS", "value": "0.0.0.0"}]);
        let job = &self[self[run].job];
        let task = if job.spec.reuses { "load" } else { job.name };
        match job.spec.from_airflow {
            true => pod.label("run_id", "scheduled").label("task_id", task),
            false => pod,
        }
    }

    /// If the job has generic ephemeral volumes, Kubernetes also creates a claim for the pod, which the pod owns.
    fn create_pod(&mut self, run: RunId, mut pod: Object) -> Uid {
        if !self.spec_of(run).ephemeral_volumes {
            return self.store.create(pod);
        }
        pod.mount(json!({"name": "spark-local-dir-1", "ephemeral": {"volumeClaimTemplate": {"spec": {}}}}));
        let claim = Object::new(
            Kind::Pvc,
            format!("{}-spark-local-dir-1", pod.name),
            Purpose::Stranger,
        );
        let uid = self.store.create(pod);
        if self.store.named(Kind::Pvc, &claim.name).is_none() {
            let owner = self.store.get(uid).map(Object::as_owner);
            self.store.create(claim.owned_by(owner.as_ref()));
        }
        uid
    }

    fn create_driver(&mut self, run: RunId) {
        let (job, spec) = (self[run].job, self.spec_of(run));
        let name = match spec.launch {
            Launch::Apache => format!("{}-driver", self[run].id),
            Launch::Submit if !spec.reuses => format!("{}-driver", self.prefix(run)),
            _ => format!("{}-driver", self[job].name),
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
            self.react();
        }
        let launcher = self.launcher_of(job).map(Object::as_owner);
        let mut pod = self.driver_pod(run, name).owned_by(launcher.as_ref());
        if spec.launch == Launch::Submit {
            pod = self.with_retention_wish(job, pod);
        }
        pod.unschedule(spec.busy_queue.then_some(self.store.now));
        pod.mount(json!({"name": "spark-conf-volume-driver", "configMap": {"name": self.driver_config_name(run)}}));
        self.tell_of(job, &format!("{pod} is created"));
        self[run].driver = Some(self.create_pod(run, pod));
        self[run].stage = Stage::DriverCreated;
        self.reserve_for_driver(run);
    }

    fn complete_submission(&mut self, run: RunId) {
        let (job, spec) = (self[run].job, self.spec_of(run));
        self.tell_of(job, "the submission completes");
        let mut service = self.driver_service(run);
        let mut config = self.support(run, Kind::ConfigMap, self.driver_config_name(run));
        if let (Launch::Apache, Some(driver)) = (spec.launch, self.driver_of(run)) {
            service.labels = driver.labels.clone();
            config.labels = driver.labels.clone();
        }
        // A recreated SparkApplication of Apache's reuses the ConfigMap's name, and its operator overwrites an old one.
        if let Some(old) = self
            .store
            .named(Kind::ConfigMap, &config.name)
            .map(|it| it.uid)
        {
            self.store.delete(old);
        }
        let is_free = self.store.named(Kind::ConfigMap, &config.name).is_none();
        let mut objects = vec![service];
        objects.extend(is_free.then_some(config));
        if spec.extras {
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
        self[run].stage = Stage::Pending;
    }

    fn start_driver(&mut self, run: RunId) {
        let Some(driver) = self[run].driver else {
            return;
        };
        let (job, spec, now) = (self[run].job, self.spec_of(run), self.store.now);
        self.admit(job);
        self.tell_of(job, "the driver starts");
        self.store.edit(driver, |pod| pod.start(now));
        let state = &mut self[run];
        (state.stage, state.started_at, state.cannot_start_since) =
            (Stage::Running, Some(now), None);
        self.create_executor_config(run);
        let serial = self[run].serial;
        if spec.extras {
            self.store
                .create(self.labelled_support(run, Kind::Pvc, "exec-1-pvc-0"));
            let mut output = self.support(run, Kind::ConfigMap, format!("output-{serial:x}"));
            output.purpose = Purpose::Stranger;
            self.store.create(output);
        }
        if spec.checkpoints {
            // The name ends in `-pvc-N` like that of a scratch claim, to see whether the sweeper confuses the two.
            let mut claim = self
                .support(run, Kind::Pvc, format!("checkpoints-pvc-{serial}"))
                .label(APP_LABEL, &self[run].id);
            claim.purpose = Purpose::UserData;
            self.store.create(claim);
        }
        self.add_executor(run);
    }

    fn create_executor_config(&mut self, run: RunId) {
        let config = self.support(run, Kind::ConfigMap, self.executor_config_name(run));
        self.store.create(
            config
                .label(APP_LABEL, &self[run].id)
                .label("spark-role", "executor"),
        );
    }

    pub fn add_executor(&mut self, run: RunId) -> Uid {
        let (job, spec, prefix) = (self[run].job, self.spec_of(run), self.prefix(run));
        self[run].executors_made += 1;
        let name = format!("{prefix}-exec-{}", self[run].executors_made);
        let second_owner = self
            .launcher_of(job)
            .filter(|_| spec.launch == Launch::Kubeflow && spec.reuses)
            .map(Object::as_owner);
        let mut pod = self
            .spark_pod(run, name, Purpose::Executor(run), "executor")
            .owned_by(self.spark_owner(run).as_ref())
            .owned_by(second_owner.as_ref());
        let host = match (self.executors_name_a_service(run), spec.driver_by_ip) {
            (true, _) => format!("{prefix}-driver-svc.{}.svc", self.name()),
            (false, true) => "10.42.0.7".into(),
            (false, false) => format!("jupyter-driver-svc.{}.svc", self.name()),
        };
        let url = format!("spark://CoarseGrainedScheduler@{host}:7078");
        pod.spec["containers"][0]["env"] = json!([{"name": "SPARK_DRIVER_URL", "value": url}]);
        pod.mount(json!({"name": "spark-conf-volume-exec", "configMap": {"name": self.executor_config_name(run)}}));
        self.tell_of(job, &format!("{pod} starts"));
        let executor = self.create_pod(run, pod);
        if spec.scheduler == Scheduler::KueueGroup {
            self.join_kueue_group(run, executor);
        }
        executor
    }

    pub fn lose_executor(&mut self, run: RunId) {
        if let Some(&executor) = self.unfinished_executors(run).first() {
            self.tell_of(self[run].job, "an executor fails");
            self.store.finish_pod(executor, false);
        }
    }

    pub fn release_executors(&mut self, run: RunId) {
        self.tell_of(self[run].job, "the driver gives up its executors");
        for executor in self.unfinished_executors(run) {
            self.store.delete(executor);
        }
    }

    pub fn lose_node(&mut self, run: RunId) {
        self.tell_of(self[run].job, "the node of its Spark pods stops answering");
        for pod in self.store.uids(|pod| {
            pod.purpose == Purpose::Executor(run) || pod.purpose == Purpose::Driver(run)
        }) {
            self.store.edit(pod, |pod| pod.on_lost_node = true);
        }
    }

    fn exit(&mut self, run: RunId, way: u8) {
        let (job, way) = (self[run].job, way % 6);
        match (way, self.driver_of(run).map(|pod| (pod.uid, pod.purpose))) {
            (_, None) => self.tell_of(job, "the laptop is closed"),
            (0 | 1 | 5, Some((driver, _))) => {
                self.tell_of(job, "the driver succeeds, and its executors end");
                self.store.finish_pod(driver, true);
                for executor in self.unfinished_executors(run) {
                    self.store.finish_pod(executor, way != 1);
                }
            }
            (2, Some((driver, Purpose::Driver(_)))) => {
                self.tell_of(job, "the driver exits, and a sidecar holds its pod");
                let exited = exited_container(true, &timestamp(self.store.now));
                self.store.edit(driver, |pod| {
                    if let Some(containers) = pod.spec["containers"].as_array_mut() {
                        containers.push(json!({"name": "proxy", "image": "proxy"}));
                    }
                    pod.status["containerStatuses"] =
                        json!([{"name": "proxy", "state": {"running": {}}}, exited]);
                });
                self[run].exited_at = Some(self.store.now);
            }
            (_, Some((driver, _))) => {
                self.tell_of(job, "the driver fails, and its executors hang");
                self.store.finish_pod(driver, false);
            }
        }
        self.close(run);
    }

    /// Kills whatever keeps the job's run alive at this stage.
    pub fn crash(&mut self, job: JobId) {
        let Some(run) = self.live_run(job) else {
            return;
        };
        match (self[run].stage, self[run].driver) {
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

    pub fn close(&mut self, run: RunId) {
        self[run].stage = Stage::Over;
        self[run].over_at = Some(self.store.now);
    }

    /// Ends the executors of the job's client-mode runs, as real ones exit once they have lost their driver for long
    /// enough. In cluster mode the simulator lets them hang for good, to see whether the sweeper can prove them dead.
    pub fn time_out_client_executors(&mut self, job: JobId) {
        for run in self.run_ids() {
            if self[run].job == job && self[run].host != Host::ClusterMode {
                for executor in self.unfinished_executors(run) {
                    self.store.finish_pod(executor, false);
                }
            }
        }
    }
}
