//! What a scenario file cannot say: lists that failed, and which objects form an app.

use serde_json::{Value, json};

use crate::{
    model::{Source, Status},
    testing,
};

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
        namespace
            .objects
            .retain(|object| Source::Objects(object.kind) != entry.source);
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

const WORKLOADS: &str = "workloads.kueue.x-k8s.io";
const VOLCANO: &str = "podgroups.scheduling.volcano.sh";

#[test]
fn a_pod_stays_while_a_kind_that_it_may_own_is_unreadable() {
    let driver = spark("driver", "driver", "a", "Failed");
    let queued = labelled(
        spark("executor", "queued", "a", "Failed"),
        "kueue.x-k8s.io/pod-group-name",
        "a",
    );
    let alone = spark("driver", "alone", "b", "Failed");
    let alone = labelled(alone, "kueue.x-k8s.io/managed", "true");
    let service = of_app(object("v1", "Service", "service"), "a");
    for (unreadable, name, expected) in [
        ("configmaps", "driver", "unknown"),
        ("configmaps", "queued", "driver-failed"),
        ("configmaps", "service", "driver-failed"),
        ("persistentvolumeclaims", "queued", "unknown"),
        ("persistentvolumeclaims", "service", "driver-failed"),
        ("pods", "service", "unknown"),
        (WORKLOADS, "driver", "driver-failed"),
        (WORKLOADS, "queued", "unknown"),
        (WORKLOADS, "alone", "unknown"),
        (VOLCANO, "queued", "driver-failed"),
        (VOLCANO, "alone", "driver-failed"),
    ] {
        assert_eq!(
            reason(&[&driver, &queued, &alone, &service], "", unreadable, name),
            expected,
            "{name} without {unreadable}"
        );
    }
}

#[test]
fn an_app_stays_while_a_kind_that_could_select_its_override_is_unreadable() {
    let driver = spark("driver", "driver", "a", "Failed");
    let (driven, driverless) = (
        of_app(config_map("driven"), "a"),
        of_app(config_map("driverless"), "b"),
    );
    for (matcher, unreadable, name, expected) in [
        ("scheduler: kueue", WORKLOADS, "driven", "unknown"),
        ("scheduler: kueue", VOLCANO, "driven", "driver-failed"),
        (
            "scheduler: kueue, namespaces: [ml]",
            WORKLOADS,
            "driven",
            "driver-failed",
        ),
        ("labels: hold", "services", "driverless", "unknown"),
        ("labels: hold", "services", "driven", "driver-failed"),
    ] {
        let config = format!("overrides: [{{match: {{{matcher}}}, grace: 100d}}]");
        assert_eq!(
            reason(&[&driver, &driven, &driverless], &config, unreadable, name),
            expected,
            "{matcher}"
        );
    }
}

#[test]
fn unreadable_namespaces_cap_the_mode_and_other_unreadable_kinds_do_not() {
    let driver = spark("driver", "driver", "a", "Failed");
    assert_eq!(
        report(&[&driver], "", "namespaces")["apps"][0]["mode"],
        "audit"
    );
    assert_eq!(
        report(&[&driver], "", "services")["apps"][0]["mode"],
        "enforce"
    );
}

#[test]
fn without_the_pods_a_terminating_workloads_quota_is_not_called_leaked() {
    let mut group = of_app(
        object("scheduling.volcano.sh/v1beta1", "PodGroup", "group"),
        "a",
    );
    group["metadata"]["deletionTimestamp"] = json!(NOW);
    (group["spec"], group["status"]) = (
        json!({"minResources": {"cpu": 1}}),
        json!({"phase": "Running"}),
    );
    let objects = [&group, &pod("web", "Running")];
    assert_eq!(
        report(&objects, "", "")["queues"][0]["leaked"],
        json!({"cpu": 1})
    );
    assert_eq!(report(&objects, "", "pods")["queues"], json!([]));
}

#[test]
fn a_suspect_driver_takes_along_its_own_workers_and_nothing_else_that_is_alive() {
    const CONFIG: &str = "deleteSuspects: {launcher-finished: 1h}";
    let over = launcher("over", "FAILED");
    let driver = mounting(
        owned(spark("driver", "driver", "a", "Running"), &[&over]),
        "conf",
    );
    let conf = owned(config_map("conf"), &[&driver]);
    let worker = mounting(
        owned(spark("executor", "worker", "a", "Running"), &[&driver]),
        "conf",
    );
    let verdict = |more: &[&Value]| {
        row(
            &report(
                &[&[&over, &driver, &conf, &worker], more].concat(),
                CONFIG,
                "",
            ),
            "driver",
        )["verdict"]
            .clone()
    };
    assert_eq!(verdict(&[]), "delete");
    let helper = owned(pod("helper", "Running"), &[&driver]);
    assert_eq!(verdict(&[&helper]), "suspect");
    let rerun = spark("driver", "rerun", "a", "Running");
    let its_worker = mounting(
        owned(spark("executor", "its-worker", "a", "Running"), &[&rerun]),
        "conf",
    );
    assert_eq!(verdict(&[&rerun, &its_worker]), "suspect");
    assert_eq!(
        verdict(&[
            &rerun,
            &owned(of_app(config_map("shared"), "a"), &[&driver])
        ]),
        "suspect"
    );
    assert_eq!(
        verdict(&[
            &owned(config_map("both"), &[&driver, &worker]),
            &mounting(rerun, "both")
        ]),
        "suspect"
    );
}

#[test]
fn a_dead_driver_stays_for_what_a_new_run_needs_unless_a_lasting_owner_holds_that_too() {
    let (old, other_old) = (
        spark("driver", "old", "a", "Failed"),
        spark("driver", "other-old", "a", "Failed"),
    );
    let (new, operator) = (
        spark("driver", "new", "a", "Running"),
        launcher("operator", "RUNNING"),
    );
    let mut predecessor = operator.clone();
    predecessor["metadata"]["uid"] = json!("earlier");
    let with_owners = |owners: &[&Value]| {
        let shared = owned(of_app(config_map("shared"), "a"), owners);
        reason(&[&old, &other_old, &new, &operator, &shared], "", "", "old")
    };
    assert_eq!(with_owners(&[&old]), "owns-kept");
    assert_eq!(with_owners(&[&old, &other_old]), "owns-kept");
    assert_eq!(with_owners(&[&old, &predecessor]), "owns-kept");
    assert_eq!(with_owners(&[&old, &new]), "driver-failed");
    assert_eq!(with_owners(&[&old, &operator]), "driver-failed");
}

#[test]
fn a_finished_executor_stays_for_a_claim_that_its_live_siblings_reuse() {
    let finished = spark("executor", "finished", "a", "Failed");
    let claim = owned(
        of_app(object("v1", "PersistentVolumeClaim", "exec-pvc-0"), "a"),
        &[&finished],
    );
    let mut sibling = spark("executor", "sibling", "a", "Running");
    assert_eq!(
        reason(&[&finished, &claim, &sibling], "", "", "finished"),
        "driver-gone"
    );
    sibling["spec"]["volumes"] = json!([{"persistentVolumeClaim": {"claimName": "exec-pvc-0"}}]);
    assert_eq!(
        reason(&[&finished, &claim, &sibling], "", "", "finished"),
        "owns-kept"
    );
}

#[test]
fn a_cascade_takes_what_has_no_other_owner_that_still_exists() {
    let (driver, operator) = (
        spark("driver", "driver", "a", "Failed"),
        launcher("operator", "FAILED"),
    );
    let mut predecessor = operator.clone();
    predecessor["metadata"]["uid"] = json!("earlier");
    let co_owners = [
        ("with-a-launcher", &operator),
        ("with-a-predecessor", &predecessor),
        ("with-a-gone-launcher", &launcher("gone", "FAILED")),
        ("with-a-gone-pod", &pod("gone", "Failed")),
        ("with-a-job", &object("batch/v1", "Job", "job")),
    ];
    let owned = co_owners.map(|(name, other)| owned(config_map(name), &[&driver, other]));
    let objects: Vec<_> = owned.iter().chain([&driver, &operator]).collect();
    assert_eq!(
        row(&report(&objects, "", ""), "driver")["cascadesTo"],
        json!([
            "ConfigMap/with-a-gone-launcher",
            "ConfigMap/with-a-gone-pod",
            "ConfigMap/with-a-predecessor"
        ])
    );
}

#[test]
fn apps_are_what_shares_an_id_a_driver_or_only_a_launcher() {
    let (operator, gone) = (launcher("job", "RUNNING"), pod("gone-driver", "Failed"));
    let first = owned(
        spark("driver", "first", "attempt-1", "Failed"),
        &[&operator],
    );
    let mut second = labelled(
        owned(
            spark("driver", "second", "attempt-2", "Running"),
            &[&operator],
        ),
        "spark-app-name",
        "nightly",
    );
    second["metadata"]["creationTimestamp"] = json!(NOW);
    let conf = "spark-drv-0123456789abcdef-conf-map";
    let objects = [
        mounting(first, conf),
        second,
        config_map(conf),
        owned(
            object("kueue.x-k8s.io/v1beta2", "Workload", "of-the-launcher"),
            &[&operator],
        ),
        owned(spark("executor", "x", "context-1", "Running"), &[&gone]),
        owned(spark("executor", "y", "context-2", "Running"), &[&gone]),
        labelled(of_app(pod("notebook", "Running"), "session"), "team", "ml"),
        of_app(config_map("of-the-notebook"), "session"),
        operator,
    ];
    let report = report(
        &objects.each_ref(),
        "overrides: [{match: {labels: team=ml}, mode: audit}]",
        "",
    );
    let summary = |app: &Value| {
        let names: Vec<_> = app["objects"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| &row["name"])
            .collect();
        json!([app["id"], app["name"], app["mode"], names])
    };
    assert_eq!(
        report["apps"]
            .as_array()
            .unwrap()
            .iter()
            .map(summary)
            .collect::<Value>(),
        json!([
            ["attempt-1", "job", "enforce", ["first", conf]],
            [
                "attempt-2",
                "nightly",
                "enforce",
                ["second", "of-the-launcher"]
            ],
            ["context-1", "context-1", "enforce", ["x", "y"]],
            ["session", "session", "audit", ["of-the-notebook"]],
        ])
    );
}

#[test]
fn of_two_drivers_that_ended_in_the_same_second_the_failure_counts() {
    for phases in [["Failed", "Succeeded"], ["Succeeded", "Failed"]] {
        let (one, other) = (
            spark("driver", "one", "a", phases[0]),
            spark("driver", "other", "a", phases[1]),
        );
        assert_eq!(
            reason(
                &[&one, &other, &of_app(config_map("conf"), "a")],
                "",
                "",
                "conf"
            ),
            "driver-failed"
        );
    }
}
