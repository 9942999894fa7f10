//! The order, the batches and the budget. What is sent is tested against a real API server, in `tests/live`.

use std::time::Duration;

use serde_json::{Value, json};

use super::{
    app_work::AppWork,
    backlog::{Backlog, Batch},
};
use crate::{
    cluster::IN_FLIGHT,
    model::Outcome,
    plan::Reviewed,
    report::Report,
    testing::{self, policy},
};

/// Long after each scenario's drivers ended, so that they are due too.
fn report(scenarios: &[&str]) -> Report {
    let read = |name| std::fs::read(format!("tests/cases/core/{name}.yaml")).unwrap();
    let dump = scenarios
        .iter()
        .map(read)
        .collect::<Vec<_>>()
        .join(&b"---\n"[..]);
    testing::report(
        &testing::snapshot(&dump, &policy("")).unwrap(),
        &policy(""),
        "2026-02-01T00:00:00Z",
    )
}

/// The batches that a sweep sends, as names without Spark's hex. What has `fails` in its name fails.
fn batches(report: &Report, limits: &str, fails: &str) -> Vec<String> {
    let apps = report
        .plan
        .apps()
        .iter()
        .map(|app| AppWork::new(app, app.leaks().collect()));
    let mut queue = Backlog::new(
        apps,
        &policy(&format!("limits: {{{limits}}}")).config.limits,
        false,
    );
    let mut batches = Vec::new();
    while let Some(mut batch) = queue.next_batch(|_| false) {
        let mut sent = Vec::new();
        for work in &mut batch.apps {
            for finding in std::mem::take(&mut work.batch) {
                let name = finding
                    .object
                    .name
                    .split('-')
                    .filter(|part| part.len() < 16)
                    .collect::<Vec<_>>()
                    .join("-");
                if work.may_send(finding) {
                    work.note(
                        finding,
                        if name.contains(fails) {
                            Outcome::Failed
                        } else {
                            Outcome::Deleted
                        },
                    );
                    sent.push(name);
                }
            }
        }
        queue.put_back(batch);
        batches.push(sent.join(" "));
    }
    batches
}

const JOIN: &str = "join-exec-1 join-exec-2 spark-podgroup spark-join join-driver";
const REPORT: &str =
    "report-exec-1 spark-drv-conf-map spark-exec-conf-map report-driver-svc report-driver";
const BOTH: [&str; 2] = ["finished-app", "executors-outlive-driver"];

#[test]
fn running_pods_go_first_and_the_evidence_last() {
    assert_eq!(batches(&report(&BOTH), "", "nothing"), [JOIN, REPORT]);
}

#[test]
fn apps_that_hold_quota_or_nodes_go_before_the_others_of_any_namespace() {
    let sent = batches(
        &report(&["finished-app", "notebook-pod-as-driver"]),
        "",
        "nothing",
    );
    assert_eq!(sent, ["crashed-exec-1 spark-exec-conf-map", REPORT]);
}

#[test]
fn a_failed_running_pod_defers_its_app_and_any_other_failure_the_evidence() {
    let both = report(&BOTH);
    assert_eq!(batches(&both, "", "join-exec-1"), ["join-exec-1", REPORT]);
    assert_eq!(
        batches(&both, "", "podgroup")[0],
        "join-exec-1 join-exec-2 spark-podgroup spark-join"
    );
    assert_eq!(
        batches(&both, "", "driver-svc")[1],
        REPORT.trim_end_matches(" report-driver")
    );
}

#[test]
fn the_budget_splits_only_an_app_that_it_could_never_hold() {
    let both = report(&BOTH);
    assert_eq!(
        batches(&both, "deletesPerSweep: 10", "nothing"),
        [JOIN, REPORT]
    );
    assert_eq!(batches(&both, "deletesPerSweep: 9", "nothing"), [JOIN]);
    assert_eq!(batches(&both, "deletesPerSweep: 5", "nothing"), [JOIN]);
    assert_eq!(
        batches(&both, "deletesPerSweep: 3", "nothing"),
        ["join-exec-1 join-exec-2 spark-podgroup"]
    );
    assert_eq!(batches(&both, "deletesPerSweep: 0", "nothing"), [""; 0]);
}

#[test]
fn what_fails_costs_no_budget() {
    assert_eq!(
        batches(&report(&BOTH), "deletesPerSweep: 5", "join-exec-1"),
        ["join-exec-1", REPORT]
    );
}

#[test]
fn a_batch_is_ten_seconds_worth_of_whole_apps() {
    let report = report(&["live-apps", "retention-by-outcome", "pinned"]);
    let sizes = |limits| {
        batches(&report, limits, "nothing")
            .iter()
            .map(|batch| batch.split(' ').count())
            .collect::<Vec<_>>()
    };
    assert_eq!(sizes("deletesPerSecond: 1"), [4, 5]);
    assert_eq!(sizes("deletesPerSweep: 3"), [2, 1]);
}

fn backlog<'a>(report: &'a Report, config: &str) -> Backlog<'a> {
    let apps = report.plan.apps().iter();
    let apps = apps.map(|app| AppWork::new(app, app.leaks().collect()));
    Backlog::new(apps, &policy(config).config.limits, false)
}

#[test]
fn batches_are_halved_down_to_one_object_and_grow_as_far_as_the_looks_are_quick() {
    let report = report(&["executors-outlive-driver"]);
    let mut backlog = backlog(&report, "");
    let mut size_of_next = |then: &dyn Fn(&mut Batch)| {
        let mut batch = backlog.next_batch(|_| false).unwrap();
        let size: usize = batch.apps.iter().map(|work| work.batch.len()).sum();
        then(&mut batch);
        backlog.put_back(batch);
        size
    };
    let halved =
        [true, true, false].map(|can| size_of_next(&|it| assert_eq!(it.halve_the_next(), can)));
    assert_eq!(halved, [5, 2, 1]);
    let grown = [9000, 2000, 10, 10]
        .map(|millis| size_of_next(&|it| it.let_the_next_grow(Duration::from_millis(millis))));
    assert_eq!(grown, [1, 1, 2, 5]);
}

#[test]
fn other_apps_overtake_those_that_hold_capacity_only_if_these_are_slow() {
    let report = report(&BOTH);
    let mut backlog = backlog(&report, "");
    let first = backlog.next_batch(|_| false).unwrap();
    assert!(first.apps[0].holds_capacity);
    assert!(backlog.next_batch(|_| false).is_none());
    let second = backlog.next_batch(|_| true).unwrap();
    assert_eq!(first.slots + second.slots, IN_FLIGHT);
}

#[test]
fn large_batches_take_turns_unless_one_is_slow_and_small_ones_go_beside_them() {
    let leaks = [("a", 2000), ("b", 2000), ("c", 10)].into_iter().flat_map(|(namespace, count)| {
        (0..count).map(move |number| {
            let metadata = json!({
                "namespace": namespace, "name": format!("driver-{number}"), "creationTimestamp": "2026-01-01T00:00:00Z",
                "labels": {"spark-app-selector": format!("app-{number}"), "spark-role": "driver"},
            });
            json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": {"phase": "Failed"}})
        })
    });
    let dump = Value::from_iter(leaks).to_string();
    let snapshot = testing::snapshot(dump.as_bytes(), &policy("")).unwrap();
    let report = testing::report(&snapshot, &policy(""), "2026-02-01T00:00:00Z");
    let mut queue = backlog(&report, "limits: {deletesPerSecond: 1000}");
    let mut next = |is_slow| {
        let batch = queue.next_batch(|_| is_slow)?;
        assert!(batch.slots < IN_FLIGHT);
        Some((batch.namespace.to_string(), batch.apps.len()))
    };

    assert_eq!(next(false), Some(("a".to_owned(), 2000)));
    assert_eq!(next(false), Some(("c".to_owned(), 10)));
    assert_eq!(next(false), None);
    assert_eq!(next(true), Some(("b".to_owned(), 2000)));
}

#[test]
fn batches_under_way_share_one_budget() {
    let report = report(&BOTH);
    let mut backlog = backlog(&report, "limits: {deletesPerSweep: 9}");
    let _first = backlog.next_batch(|_| true).unwrap();
    assert!(backlog.next_batch(|_| true).is_none());
    assert!(!backlog.ran_out_of_budget());
}

#[test]
fn a_plan_allows_what_it_marked_and_nothing_that_would_take_along_what_was_struck_out() {
    let report = report(&["finished-app", "kueue-pod-group"]);
    let refused = |struck: &str, verdict: &str| {
        let mut plan = testing::json(&report);
        let objects = plan["apps"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .flat_map(|app| app["objects"].as_array_mut().unwrap());
        objects
            .filter(|object| object["name"] == struck)
            .for_each(|object| object["verdict"] = verdict.into());
        let plan = Reviewed::read(Ok(plan.to_string().as_bytes())).unwrap();
        let refused = report.plan.apps().iter().flat_map(|app| {
            app.leaks().filter(|leak| {
                !plan
                    .allowed(app)
                    .iter()
                    .any(|allowed| allowed.object.uid == leak.object.uid)
            })
        });
        refused
            .map(|leak| leak.object.name.as_str())
            .collect::<Vec<_>>()
    };
    assert_eq!(refused("nothing", "keep"), [""; 0]);
    let (driver, service) = (
        "report-a593c0104acbe08e-driver",
        "report-a593c0104acbe08e-driver-svc",
    );
    assert_eq!(refused(service, "keep"), [driver, service]);
    assert_eq!(refused(driver, "wait"), [driver]);
    assert_eq!(
        refused("old-1d86da255428aed9-driver", "keep"),
        ["old-1d86da255428aed9-driver", "old"]
    );
    assert_eq!(
        refused("old", "release"),
        ["old-1d86da255428aed9-driver", "old"]
    );
}

#[test]
fn a_plan_is_for_the_cluster_with_its_name_and_id() {
    let fits = |planned: &str, planned_id: Option<&str>, name, id| {
        let plan = serde_json::json!({"version": 1, "cluster": planned, "clusterId": planned_id, "apps": []});
        Reviewed::read(Ok(plan.to_string().as_bytes()))
            .unwrap()
            .cluster
            .check(name, id)
            .is_ok()
    };
    assert!(fits("prod", Some("a"), "prod", Some("a")));
    assert!(fits("prod", None, "prod", Some("a")));
    assert!(fits("in-cluster", Some("a"), "prod", Some("a")));
    assert!(!fits("in-cluster", None, "prod", Some("a")));
    assert!(!fits("prod", Some("a"), "prod", Some("b")));
    assert!(!fits("staging", Some("a"), "prod", Some("a")));
}

#[test]
fn a_plan_of_a_later_format_is_refused() {
    let later = br#"{"version": 2, "cluster": "prod", "apps": []}"#;
    assert!(
        Reviewed::read(Ok(&later[..])).is_err_and(|error| error.to_string().contains("version 2"))
    );
}
