//! The chart on the node, installed by the commands of docs/install.md.

use std::fs;
use std::sync::LazyLock;

use serde_json::{Value, json};
use sweeper_testbed::{Metrics, Object, Run, project_path, scratch_dir};

use crate::node::{API, add_a_volume_for, exec, shell_in, wait_for, wait_until};

pub const IMAGE: &str = "localhost/spark-sweeper";

/// For all namespaces but those of the tests that bring an installation of their own.
pub static SHARED: LazyLock<Installation> = LazyLock::new(|| {
    let recommended = project_path("deploy/helm/spark-sweeper/recommended-values.yaml");
    let values: Value = serde_saphyr::from_str(&fs::read_to_string(recommended).unwrap()).unwrap();
    let patient = json!({"match": {"namespaces": ["patient-*"]}, "grace": "1h", "retention": "1h"});
    let values = with_short_waits(values)
        .set("/config/stuckAfter", "20s")
        .set("/config/deleteSuspects/driver-exited", "10s")
        .set("/config/deleteSuspects/driver-cannot-start", "1m")
        .set("/config/archive/url", "file:///archive")
        .set("/config/namespaces/exclude/-", "own-*")
        .set("/config/overrides/-", patient);
    add_a_volume_for("spark-sweeper", "spark-sweeper-archive");
    API.ensure_namespace("etl");

    let folder = scratch_dir();
    std::os::unix::fs::symlink(project_path("deploy"), folder.path().join("deploy")).unwrap();
    fs::write(folder.path().join("ours.yaml"), values.to_string()).unwrap();
    let steps = ["2. Audit", "3. Enforce in one", "4. Enforce everywhere"]
        .map(|step| commands_under("docs/install.md", step));
    let (copy, rest) = steps[0].split_once('\n').unwrap();
    let edit = "cp ours.yaml values.yaml";
    let script = [
        &format!("IMAGE={IMAGE}"),
        copy,
        edit,
        rest,
        &steps[1],
        &steps[2],
    ];
    shell_in(folder.path(), &script.join("\n"));
    Installation("spark-sweeper")
});

pub fn with_short_waits(values: Value) -> Value {
    values
        .set("/config/schedule", "5s")
        .set("/config/grace", "10s")
        .set("/config/retention", "10s")
}

/// The first block of commands under that heading of a page of the manual.
pub fn commands_under(page: &str, heading: &str) -> String {
    let manual = fs::read_to_string(project_path(page)).unwrap();
    let (_, section) = manual.split_once(&format!("## {heading}")).unwrap();
    let (_, block) = section.split_once("```sh\n").unwrap();
    block.split_once("```").unwrap().0.to_owned()
}

/// A release called spark-sweeper, by its namespace.
pub struct Installation(pub &'static str);

impl Installation {
    pub fn pods(&self) -> Vec<Value> {
        let mut pods = API.list("v1", "Pod", self.0);
        pods.retain(|pod| !pod.is_terminating());
        pods
    }

    pub fn leader(&self) -> Value {
        let leads = |pod: &Value| metrics_of(pod).sum("leader", &[]) == Some(1.0);
        wait_for("a leader", || self.pods().into_iter().find(leads))
    }

    /// As through `kubectl exec`.
    pub fn run(&self, args: &[&str]) -> Run {
        exec(&self.leader(), &[&["spark-sweeper"], args].concat())
    }

    /// Waits for a sweep that both begins and ends after this call.
    pub fn wait_for_fresh_sweep(&self) {
        let leader = self.leader();
        let sweeps = || metrics_of(&leader).sum("sweeps_total", &[("result", "success")]);
        let wanted = sweeps().unwrap_or_default() + 2.0;
        wait_until("a sweep", || sweeps() >= Some(wanted));
    }

    /// What the archive has of that namespace.
    pub fn runs_in(&self, namespace: &str) -> Vec<Value> {
        let history = self.run(&["history", "-n", namespace, "-o", "json"]);
        serde_json::from_value(history.exits(0).report()["runs"].take()).unwrap()
    }
}

/// Empty if the pod does not answer.
pub fn metrics_of(pod: &Value) -> Metrics {
    let url = format!("http://{}:8080/metrics", pod.text("/status/podIP"));
    let request = API.agent.get(url).config();
    let request = request.timeout_global(Some(std::time::Duration::from_secs(3)));
    let reply = request.build().call();
    Metrics((reply.and_then(|mut it| it.body_mut().read_to_string())).unwrap_or_default())
}
