//! A real Spark job, which ends on cue. Its code is in `image/`.

use serde_json::{Value, json};
use sweeper_testbed::{Object, Run, object_path};

use crate::installation::SHARED;
use crate::node::{API, exec, main_container, signal, wait_for, wait_until};
use crate::team::{Team, wait_for_phase};

pub const SPARK_4: &str = "localhost/spark:4.3.0";
pub const SPARK_3: &str = "localhost/spark:3.5.10";

/// What the job prints when it is told to finish.
const RIGHT_RESULT: &str = "RESULT 5050";

pub struct Submission<'a> {
    team: &'a Team,
    name: String,
    image: &'static str,
    settings: Vec<String>,
    /// Shell commands that come before spark-submit.
    preparation: String,
    program: &'static str,
}

impl<'a> Submission<'a> {
    pub fn new(team: &'a Team, name: &str, image: &'static str) -> Self {
        let settings = [
            &format!("spark.kubernetes.namespace={}", team.name),
            &format!("spark.kubernetes.container.image={image}"),
            "spark.kubernetes.authenticate.driver.serviceAccountName=spark",
            "spark.kubernetes.submission.waitAppCompletion=false",
            "spark.kubernetes.driver.request.cores=10m",
            "spark.kubernetes.executor.request.cores=10m",
            "spark.driver.memory=480m",
            "spark.executor.memory=480m",
            "spark.executor.instances=1",
            "spark.ui.enabled=false",
        ];
        Self {
            team,
            name: name.into(),
            image,
            settings: settings.map(str::to_owned).into(),
            preparation: String::new(),
            program: "--class Job local:///opt/job.jar",
        }
    }

    pub fn of(mut self, program: &'static str) -> Self {
        self.program = program;
        self
    }

    pub fn in_python(self) -> Self {
        self.of("local:///opt/job.py")
    }

    pub fn with(mut self, setting: &str) -> Self {
        self.settings.push(setting.into());
        self
    }

    /// `role` is driver or executor. The first container of `spec` is Spark's.
    pub fn with_pod(mut self, role: &str, spec: Value) -> Self {
        let template = json!({"apiVersion": "v1", "kind": "Pod", "spec": spec});
        self.preparation += &format!("echo '{template}' >/tmp/{role}.json; ");
        self.with(&format!(
            "spark.kubernetes.{role}.podTemplateFile=/tmp/{role}.json"
        ))
    }

    /// The pod in which spark-submit runs.
    pub fn submitter(&self, deploy_mode: &str) -> Value {
        let Self { name, program, .. } = self;
        let settings = String::from_iter(self.settings.iter().map(|it| format!("--conf {it} ")));
        let master = "--master k8s://https://kubernetes.default.svc";
        let script = format!(
            "{}exec spark-submit {master} --deploy-mode {deploy_mode} --name {name} {settings}{program}",
            self.preparation
        );
        let args = vec!["sh".into(), "-c".into(), script];
        self.team.pod(&format!("submit-{name}"), self.image, args)
    }

    /// Returns once spark-submit has made all its objects.
    pub fn submit(self) -> Job<'a> {
        let submitter = API.create(&self.submitter("cluster"));
        wait_until("spark-submit", || {
            let phase = API.fetch(&submitter).unwrap()["status"]["phase"].take();
            assert_ne!(phase, "Failed", "{}", log_of(&submitter));
            phase == "Succeeded"
        });
        let labels = json!({"spark-app-name": self.name, "spark-role": "driver"});
        let is_it = |pod: &Value| {
            let mut wanted = labels.as_object().unwrap().iter();
            wanted.all(|(key, value)| pod["metadata"]["labels"][key] == *value)
        };
        let pods = API.list("v1", "Pod", &self.team.name);
        Job {
            team: self.team,
            driver: pods.into_iter().find(is_it).unwrap(),
            name: self.name,
        }
    }

    /// Returns once its executor has done some work.
    pub fn start(self) -> Job<'a> {
        let mut job = self.submit();
        job.driver = wait_for_line(&job.driver, "READY 2");
        job
    }
}

pub fn log_of(pod: &Value) -> String {
    let container = main_container(pod);
    let path = format!("{}/log?container={container}", object_path(pod));
    API.try_get(&path).1.as_str().unwrap_or_default().into()
}

/// Returns the pod as it then is.
#[track_caller]
pub fn wait_for_line(pod: &Value, line: &str) -> Value {
    wait_for(&format!("{line} from {}", pod.name()), || {
        let (pod, log) = (API.fetch(pod).unwrap(), log_of(pod));
        assert_ne!(pod["status"]["phase"], "Failed", "{log}");
        log.contains(line).then_some(pod)
    })
}

pub struct Job<'a> {
    team: &'a Team,
    pub name: String,
    pub driver: Value,
}

impl Job<'_> {
    pub fn cue(&self, cue: &str) {
        exec(
            &self.driver,
            &["sh", "-c", &format!("echo {cue} >/tmp/cue")],
        );
    }

    pub fn kill(&self) {
        signal(&self.driver, "KILL");
    }

    pub fn objects(&self) -> Vec<Value> {
        let id = self.driver.text("/metadata/labels/spark-app-selector");
        let mut objects = API.objects(&self.team.name);
        objects.retain(|it| {
            it.text("/metadata/labels/spark-app-selector") == id
                || it.text("/metadata/ownerReferences/0/uid") == self.driver.uid()
        });
        objects
    }

    pub fn executor(&self) -> Value {
        let is_one = |it: &Value| it.kind() == "Pod" && it.uid() != self.driver.uid();
        wait_for("an executor", || self.objects().into_iter().find(is_one))
    }

    /// Waits until exactly these are left, in the words of [`describe`] and in any order.
    #[track_caller]
    pub fn leaves(&self, expected: &[&str]) {
        let (mut expected, mut seen) = (expected.to_vec(), None);
        expected.sort_unstable();
        wait_until(&format!("{} to leave {expected:?}", self.name), || {
            let mut left = Vec::from_iter(self.objects().iter().map(describe));
            left.sort_unstable();
            if seen.replace(left.clone()).as_ref() != Some(&left) {
                println!("{} has {left:?}", self.name);
            }
            left == expected
        });
    }

    /// Waits until all of it is gone, and returns what the archive says of its driver.
    #[track_caller]
    pub fn is_swept(&self) -> Value {
        self.leaves(&[]);
        let runs = SHARED.runs_in(&self.team.name);
        let run = runs.into_iter().find(|run| run["name"] == self.name);
        run.unwrap_or_else(|| panic!("{} is not in the archive", self.name))["driver"].take()
    }

    pub fn archived_log(&self) -> Run {
        SHARED.run(&["logs", &self.name, "-n", &self.team.name])
    }

    /// For a job that has run beside a test's sweeps, and must have lost nothing to them.
    #[track_caller]
    pub fn finishes_unharmed(&self) {
        let left = Vec::from_iter(self.objects().iter().map(describe));
        for needed in ["Service", "driver's ConfigMap", "executors' ConfigMap"] {
            assert!(left.iter().any(|it| it == needed), "{left:?}");
        }
        assert!(self.executor().name().ends_with("-exec-1"), "{left:?}");
        API.annotate(&self.driver, "spark-sweeper/keep", Some("true"));
        self.cue("finish");
        let log = log_of(&wait_for_phase(&self.driver, "Succeeded"));
        assert!(log.contains(RIGHT_RESULT), "{log}");
    }
}

/// Such as `Failed driver`, `executors' ConfigMap` or `Service`.
pub fn describe(object: &Value) -> String {
    let role = object.text("/metadata/labels/spark-role");
    match object.kind() {
        "Pod" => format!("{} {role}", object.text("/status/phase")),
        "ConfigMap" if object.name().starts_with("spark-drv-") => "driver's ConfigMap".into(),
        "ConfigMap" if role == "executor" => "executors' ConfigMap".into(),
        "ConfigMap" => "template's ConfigMap".into(),
        kind => kind.into(),
    }
}
