//! Builders for what a scenario file cannot say.

mod apps;
mod cascades;
mod clocks;
mod departures;
mod endings;
mod operators;
mod unreadable;
mod witnesses;

use serde_json::{Value, json};
use spark_sweeper_core::{
    config::Policy,
    decide::Finding,
    model::{Snapshot, Status},
};
use sweeper_fixtures as testing;

const NOW: &str = "2026-01-15T12:00:00Z";
const LONG_AGO: &str = "2026-01-01T00:00:00Z";
const AN_HOUR_AGO: &str = "2026-01-15T11:00:00Z";
const KUBEFLOW: &str = "sparkapplications.sparkoperator.k8s.io";

/// Its name is its UID too.
fn object(api_version: &str, kind: &str, name: &str) -> Value {
    let metadata =
        json!({"namespace": "etl", "name": name, "uid": name, "creationTimestamp": LONG_AGO});
    json!({"apiVersion": api_version, "kind": kind, "metadata": metadata})
}

fn labelled(mut object: Value, key: &str, value: &str) -> Value {
    object["metadata"]["labels"][key] = json!(value);
    object
}

fn of_app(object: Value, id: &str) -> Value {
    labelled(object, "spark-app-selector", id)
}

fn owned(mut object: Value, owners: &[&Value]) -> Value {
    let reference = |owner: &&Value| {
        let metadata = &owner["metadata"];
        json!({"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": metadata["name"], "uid": metadata["uid"]})
    };
    object["metadata"]["ownerReferences"] = owners.iter().map(reference).collect();
    object
}

fn pod(name: &str, phase: &str) -> Value {
    let mut pod = object("v1", "Pod", name);
    pod["status"] = json!({"phase": phase});
    pod
}

fn spark(role: &str, name: &str, id: &str, phase: &str) -> Value {
    labelled(of_app(pod(name, phase), id), "spark-role", role)
}

fn ended(mut pod: Value, at: &str) -> Value {
    let state = json!({"terminated": {"exitCode": 1, "finishedAt": at}});
    pod["status"]["containerStatuses"] = json!([{"name": "spark", "state": state}]);
    pod
}

fn config_map(name: &str) -> Value {
    object("v1", "ConfigMap", name)
}

fn mounting(mut pod: Value, config_map: &str) -> Value {
    pod["spec"]["volumes"] = json!([{"name": "conf", "configMap": {"name": config_map}}]);
    pod
}

fn launcher(name: &str, state: &str) -> Value {
    let mut launcher = object("sparkoperator.k8s.io/v1beta2", "SparkApplication", name);
    launcher["status"] = json!({"applicationState": {"state": state}, "terminationTime": LONG_AGO});
    launcher
}

/// The Workload of a pod group that Kueue still runs.
fn group_workload(name: &str, owners: &[&Value]) -> Value {
    let mut workload = owned(object("kueue.x-k8s.io/v1beta2", "Workload", name), owners);
    workload["metadata"]["annotations"] = json!({"kueue.x-k8s.io/is-group-workload": "true"});
    workload["metadata"]["finalizers"] = json!(["kueue.x-k8s.io/resource-in-use"]);
    workload
}

/// With the ConfigMap that every namespace has, since a dump without any cannot show that one is missing.
fn snapshot(objects: &[&Value], policy: &Policy) -> Snapshot {
    let dump = json!([objects, &[&config_map("kube-root-ca.crt")]].concat());
    testing::snapshot(dump.to_string().as_bytes(), policy).unwrap()
}

/// The report, as if the list of `unreadable` had failed.
fn report(objects: &[&Value], config: &str, unreadable: &str) -> Value {
    let policy = testing::policy(config);
    let mut snapshot = snapshot(objects, &policy);
    let mut coverage = snapshot.coverage.iter_mut();
    if let Some(entry) = coverage.find(|entry| entry.resource == unreadable) {
        entry.mark_unreadable(None, Status::Failed, "503".to_owned());
        let kind = entry.kind;
        snapshot.retain(|object| object.kind != kind);
    }
    testing::json(&testing::report(&snapshot, &policy, NOW))
}

fn row<'a>(report: &'a Value, name: &str) -> &'a Value {
    let mut rows = report["apps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|app| app["objects"].as_array().unwrap());
    rows.find(|row| row["name"] == name).unwrap()
}

fn reason(objects: &[&Value], config: &str, unreadable: &str, name: &str) -> Value {
    row(&report(objects, config, unreadable), name)["reason"].clone()
}

/// For what the JSON report leaves out.
fn with_finding<T>(objects: &[&Value], name: &str, read: impl Fn(&Finding) -> T) -> T {
    with_finding_under("", objects, name, read)
}

fn with_finding_under<T>(
    config: &str,
    objects: &[&Value],
    name: &str,
    read: impl Fn(&Finding) -> T,
) -> T {
    let policy = testing::policy(config);
    let report = testing::report(&snapshot(objects, &policy), &policy, NOW);
    let mut findings = report.plan.findings();
    read(findings.find(|it| it.object.name == name).unwrap())
}
