//! A namespace in which jobs run under a ResourceQuota. It is only audited until the test has seen what leaks.

use std::sync::LazyLock;

use serde_json::{Value, json};
use sweeper_testbed::{Object, Run};

use crate::installation::SHARED;
use crate::node::{API, shell, wait_for, wait_until};

pub struct Team {
    pub name: String,
}

impl Team {
    pub fn new(name: &str) -> Self {
        // The daemon is to see each job from its start.
        LazyLock::force(&SHARED);
        shell(&format!(
            "kubectl create namespace {name}
            kubectl annotate namespace {name} spark-sweeper/mode=audit
            kubectl -n {name} create serviceaccount spark
            kubectl -n {name} create rolebinding spark --clusterrole edit --serviceaccount {name}:spark
            kubectl -n {name} create quota jobs --hard requests.cpu=100"
        ));
        let team = Self { name: name.into() };
        wait_until("the quota's first count", || !team.cpu_in_use().is_empty());
        team
    }

    pub fn enforce(&self) {
        let name = &self.name;
        shell(&format!(
            "kubectl annotate namespace {name} spark-sweeper/mode-"
        ));
    }

    /// By the quota controller's own count, such as `20m`.
    pub fn cpu_in_use(&self) -> String {
        let quotas = API.list("v1", "ResourceQuota", &self.name);
        quotas[0].text("/status/used/requests.cpu").to_owned()
    }

    pub fn audit(&self) -> Run {
        let args = ["audit", "-n", &self.name, "-o", "json"];
        SHARED.run(&args).exits(0)
    }

    #[track_caller]
    pub fn wait_for_verdict(&self, object: &Value, verdict: &str) {
        let what = format!("{} to be {verdict}", object.id());
        wait_until(&what, || {
            std::thread::sleep(std::time::Duration::from_secs(2));
            self.audit().verdict(object) == verdict
        });
    }

    /// Of the Events about an object.
    pub fn event_reasons(&self, object: &Value) -> Vec<String> {
        let events = API.list("v1", "Event", &self.name);
        let own = (events.iter()).filter(|it| it.text("/involvedObject/uid") == object.uid());
        own.map(|it| it.text("/reason").to_owned()).collect()
    }

    /// A pod of the Spark image that may do what a driver does.
    pub fn pod(&self, name: &str, image: &str, args: Vec<String>) -> Value {
        let mut main = container("main", image, json!(args));
        main["env"] =
            json!([{"name": "IP", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}]);
        json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"namespace": self.name, "name": name},
            "spec": {"serviceAccountName": "spark", "restartPolicy": "Never", "containers": [main]},
        })
    }
}

/// It requests as much CPU as each of the tests' Spark pods.
pub fn container(name: &str, image: &str, args: Value) -> Value {
    json!({"name": name, "image": image, "args": args, "resources": {"requests": {"cpu": "10m"}}})
}

/// Returns the pod as it then is.
#[track_caller]
pub fn wait_for_phase(pod: &Value, phase: &str) -> Value {
    wait_for(&format!("{} to be {phase}", pod.id()), || {
        API.fetch(pod).filter(|it| it["status"]["phase"] == phase)
    })
}
