//! `check`, the configuration in a ConfigMap, and the report that the daemon serves.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

#[test]
fn check_lists_what_is_served_and_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");

    let check = sandbox.run(&["check", "--mode", "enforce"]).exits(0);

    check.says("workloads.kueue.x-k8s.io").says("v1beta2");
    assert!(
        sandbox
            .proxy
            .writes()
            .iter()
            .all(|write| write.contains("/authorization.k8s.io/"))
    );
}

#[test]
fn check_prints_rules_that_grant_just_the_missing_rights() {
    let sandbox = Sandbox::new();
    sandbox.restrict_to(&[
        ("get list watch", &READABLE.replace(" workloads", "")),
        ("delete", &DELETABLE.replace("services ", "")),
        ("create", "events"),
    ]);

    let check = sandbox.run(&["check", "--mode", "enforce"]).exits(1);

    let rules = &check.stdout[check
        .stdout
        .find("- apiGroups")
        .unwrap_or_else(|| panic!("no rule:{check}"))..];
    for missing in ["kueue.x-k8s.io", "workloads", "list", "services", "delete"] {
        assert!(rules.contains(missing), "no {missing} in:\n{rules}");
    }
    assert!(!rules.contains("configmaps"), "{rules}");
}

#[test]
fn check_names_the_right_to_watch_namespaces_since_without_it_the_daemon_watches_nothing() {
    let sandbox = Sandbox::new();
    let rights = [
        ("get list watch", &*READABLE.replace("namespaces", "")),
        ("get list", "namespaces"),
    ];
    sandbox.log_in(
        &sandbox
            .plane
            .cluster_account(&sandbox.namespace, "blind", &rights),
    );

    let check = sandbox
        .sweeper
        .run(&["check", "--all", "--config", "defaults"])
        .exits(0);

    let rules = check.stdout.split("- apiGroups");
    assert!(
        { rules }.any(|it| it.contains(r#"["namespaces"]"#) && it.contains("watch")),
        "{check}"
    );
}

#[test]
fn a_laptop_reads_the_daemons_own_configuration() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let origin = format!("configmap:{}/sweeper", sandbox.namespace);
    let sweep_with = |data: Value| {
        let config_map = new_object("v1", "ConfigMap", &sandbox.namespace, "sweeper");
        sandbox.plane.restore([config_map.set("/data", data)]);
        sandbox.sweep(&["--config", &origin])
    };

    sandbox.sweep(&["--config", &origin]).exits(2).says(&origin);
    sweep_with(json!({"a.yaml": "", "b.yaml": ""}))
        .exits(2)
        .says("config.yaml");
    sweep_with(json!({"only-key.yaml": "grase: 1h"}))
        .exits(2)
        .says("grase");
    sandbox.assert_deletes_sent(&[]);

    sweep_with(json!({"config.yaml": "retention: {failed: never}", "notes": "?"})).exits(0);
    sandbox.assert_deletes_sent(&[app.executor(1), app.conf_map(), app.service()]);
}

#[test]
fn the_daemon_serves_its_latest_report_only_on_request() {
    let sandbox = Sandbox::new();
    let (quiet, serving) = (sandbox.daemon(&[]), sandbox.daemon(&["--serve-report"]));
    serving.wait_for_sweeps(1);
    let app = sandbox.leak("dead-job");
    serving.wait_for_fresh_sweep();

    let report: Value = serde_json::from_str(&serving.get("/report.json").1).unwrap();
    let (status, page) = serving.get("/report");

    assert_eq!(report["apps"][0]["id"], app.id);
    assert!(
        status == 200 && page.contains("<html") && page.contains("dead-job"),
        "{status} {page}"
    );
    assert_eq!(
        [quiet.get("/report").0, quiet.get("/report.json").0],
        [404; 2]
    );
}
