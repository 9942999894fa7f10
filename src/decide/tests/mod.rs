//! Builders for what a scenario file cannot say.

mod apps;
mod cascades;
mod unreadable;

use serde_json::{Value, json};

use crate::{model::Status, testing};

const NOW: &str = "2026-01-15T12:00:00Z";
const LONG_AGO: &str = "2026-01-01T00:00:00Z";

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

/// The report, as if the list of `unreadable` had failed.
fn report(objects: &[&Value], config: &str, unreadable: &str) -> Value {
    let dump = json!([objects, &[&config_map("kube-root-ca.crt")]].concat());
    let policy = testing::policy(config);
    let mut snapshot = testing::snapshot(dump.to_string().as_bytes(), &policy).unwrap();
    for entry in snapshot
        .coverage
        .iter_mut()
        .filter(|entry| entry.resource == unreadable)
    {
        entry.mark_unreadable(None, Status::Failed, "503".to_owned());
        let namespace = snapshot.namespaces.values_mut().next().unwrap();
        namespace.objects.retain(|object| object.kind != entry.kind);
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
