//! How drivers end under a real kubelet, from `tests/captured/node`.

use std::collections::BTreeSet;

use spark_sweeper_core::model::{Arc, Object, Phase, Role, Time};

use super::*;

const AFTER_THE_CAPTURE: &str = "2026-12-30T12:00:00Z";

fn captured(name: &str) -> Vec<Value> {
    let dump = std::fs::read(sweeper_fixtures::project_path(&format!(
        "tests/captured/node/{name}.json"
    )))
    .unwrap();
    let mut dump: Value = serde_json::from_slice(&dump).unwrap();
    serde_json::from_value(dump["items"].take()).unwrap()
}

fn driver_in(name: &str) -> Value {
    let is_it =
        |it: &Value| it["kind"] == "Pod" && it["metadata"]["labels"]["spark-role"] == "driver";
    captured(name).into_iter().find(is_it).unwrap()
}

fn record(pod: &Value) -> Arc<Object> {
    let snapshot = snapshot(&[pod], &testing::policy(""));
    let found = snapshot.objects().find(|it| it.pod().is_some());
    found.unwrap().clone()
}

fn at(time: &str) -> Time {
    format!("2026-12-30T{time}Z").parse().unwrap()
}

/// The verdicts are model-labelled. Each row has the driver's, that of any executor, and that of all else.
#[test]
fn each_captured_ending_has_its_verdicts_and_its_cause_of_death() {
    const LIVE: &str = "keep driver-live";
    const KEPT: &str = "wait retention";
    const LEAK: &str = "delete driver-failed";
    const CANNOT_START: &str = "suspect driver-cannot-start";
    let policy = testing::policy("");
    // A dump with no Service or ConfigMap at all would prove no absence.
    let others = [object("v1", "Service", "other"), config_map("other")];
    for (name, verdicts, cause) in [
        ("live", [LIVE, LIVE, LIVE], ""),
        ("kubelet-down", [LIVE, LIVE, LIVE], ""),
        ("connect-restarted", ["", LIVE, LIVE], ""),
        (
            "native-sidecar-stopping",
            [LIVE, LIVE, LIVE],
            "OOMKilled, exit code 137",
        ),
        (
            "running-but-all-containers-ended",
            [LIVE, "", ""],
            "exit code 137",
        ),
        (
            "sidecar",
            ["suspect driver-exited", "", LIVE],
            "exit code 1",
        ),
        ("context-stopped", ["suspect context-stopped", "", LIVE], ""),
        ("badimage", [CANNOT_START, "", LIVE], ""),
        ("nosecret", [CANNOT_START, "", LIVE], ""),
        ("throw", [KEPT, "", LEAK], "exit code 1"),
        ("evicted", [KEPT, "", LEAK], "Evicted"),
        ("deadline", [KEPT, "", ""], "DeadlineExceeded"),
        (
            "never-started-deadline",
            [KEPT, "", LEAK],
            "DeadlineExceeded",
        ),
        (
            "init-failed",
            [KEPT, "", ""],
            "init container fetch, exit code 3",
        ),
        ("kill9", [KEPT, KEPT, LEAK], "exit code 137"),
        ("oom", [KEPT, KEPT, LEAK], "OOMKilled, exit code 137"),
        (
            "native-ended",
            [KEPT, KEPT, LEAK],
            "OOMKilled, exit code 137",
        ),
        ("cutoff", [KEPT, LEAK, LEAK], "exit code 137"),
        ("outlive", [KEPT, LEAK, LEAK], "exit code 137"),
        (
            "free-terminating",
            [KEPT, "suspect stuck-terminating", LEAK],
            "exit code 137",
        ),
        ("client-killed", ["", KEPT, ""], ""),
    ] {
        let objects = captured(name);
        let snapshot = snapshot(&Vec::from_iter(objects.iter().chain(&others)), &policy);
        let report = testing::report(&snapshot, &policy, AFTER_THE_CAPTURE);

        let (mut found, mut found_cause) = <([BTreeSet<String>; 3], String)>::default();
        for it in report.plan.findings() {
            let column = match it.object.pod() {
                Some(pod) if pod.role == Role::Driver => {
                    found_cause.extend(pod.cause_of_death().map(|it| it.to_string()));
                    0
                }
                Some(_) => 1,
                None => 2,
            };
            found[column].insert(format!("{} {}", it.verdict, it.reason));
        }
        assert_eq!(
            found.map(|it| Vec::from_iter(it).join(", ")),
            verdicts,
            "{name}"
        );
        assert_eq!(
            found_cause.get(..cause.len()),
            Some(cause),
            "{name}: {found_cause}"
        );
        assert_eq!(
            found_cause.is_empty(),
            cause.is_empty(),
            "{name}: {found_cause}"
        );
    }
}

#[test]
fn each_state_of_a_deleted_driver_shows_that_it_was_deleted_and_when_it_stopped() {
    let ends = [
        "07:52:00", "07:52:01", "07:52:01", "07:52:09", "07:52:09", "07:52:09",
    ];
    let states = captured("deleted-drivers");
    assert_eq!(states.len(), ends.len());
    for (state, end) in states.iter().zip(ends) {
        let record = record(state);
        let pod = record.pod().unwrap();
        assert_eq!((pod.phase, pod.ended), (Phase::Deleted, Some(at(end))));
        assert_eq!(pod.cause_of_death(), None);
    }
}

#[test]
fn an_end_that_was_seen_outlasts_later_reads_and_a_recorded_one_stands() {
    let (seen, later) = (at("09:00:00"), at("10:00:00"));
    for (name, end) in [
        ("never-started-deadline", seen),
        ("running-but-all-containers-ended", at("07:52:45")),
    ] {
        let mut driver = driver_in(name);
        driver["status"]["phase"] = json!("Running");
        let running = record(&driver);
        driver["status"]["phase"] = json!("Failed");

        let ended = Object::in_the_light_of(record(&driver), &running, seen);
        let read_again = Object::in_the_light_of(record(&driver), &ended, later);

        assert_eq!(
            [ended.ended(), read_again.ended()],
            [Some(end); 2],
            "{name}"
        );
    }
}

#[test]
fn a_delete_that_was_seen_outlasts_a_status_that_no_longer_shows_it() {
    let states = captured("deleted-drivers");
    let (mut stopping, mut last) = (states[0].clone(), states[2].clone());
    stopping["status"] = json!({"phase": "Running"});
    last["status"]["containerStatuses"][0]["state"]["terminated"]["exitCode"] = json!(1);
    let phase = |record: Arc<Object>| record.pod().unwrap().phase;
    assert_eq!(phase(record(&last)), Phase::Failed);

    let known = Object::in_the_light_of(record(&last), &record(&stopping), at("07:52:01"));

    assert_eq!(phase(known), Phase::Deleted);
}

#[test]
fn a_workload_that_may_have_been_admitted_after_an_evicted_drivers_end_has_the_whole_grace() {
    const GENERATED_ID: &str = "spark-0123456789abcdef0123456789abcdef";
    let mut driver = spark("driver", "driver", GENERATED_ID, "Running");
    driver["status"]["startTime"] = json!(AN_HOUR_AGO);
    let running = record(&driver);
    driver["status"]["phase"] = json!("Failed");
    let policy = testing::policy("quotaGrace: 0s");
    let is_a_leak = |admitted: &str, has_an_owner: bool| {
        let mut workload = object("kueue.x-k8s.io/v1beta2", "Workload", "own");
        workload["metadata"]["labels"] = json!({"spark-app-selector": GENERATED_ID});
        workload["status"] = json!({"admission": {"clusterQueue": "batch"}, "conditions": [
            {"type": "QuotaReserved", "status": "True", "lastTransitionTime": admitted}
        ]});
        if has_an_owner {
            workload = owned(workload, &[&driver]);
        }
        let mut snapshot = snapshot(&[&driver, &workload], &policy);
        let objects = &mut snapshot.namespaces_mut().next().unwrap().objects;
        for pod in objects.iter_mut().filter(|it| it.pod().is_some()) {
            *pod = Object::in_the_light_of(pod.clone(), &running, NOW.parse().unwrap());
        }
        let report = testing::report(&snapshot, &policy, NOW);
        let own = report.plan.findings().find(|it| it.object.name == "own");
        own.unwrap().verdict.is_leak()
    };
    for has_an_owner in [true, false] {
        assert!(is_a_leak(AN_HOUR_AGO, has_an_owner));
        assert!(!is_a_leak("2026-01-15T11:59:58Z", has_an_owner));
    }
}

#[test]
fn a_driver_whose_end_was_seen_late_is_not_that_of_the_next_session_with_its_id() {
    let mut driver = spark("driver", "driver", "nightly", "Running");
    driver["status"]["startTime"] = json!(AN_HOUR_AGO);
    let running = record(&driver);
    driver["status"]["phase"] = json!("Failed");
    let policy = testing::policy("");
    let is_a_leak = |made: &str| {
        let mut own = labelled(
            of_app(config_map("own"), "nightly"),
            "spark-role",
            "executor",
        );
        own["metadata"]["creationTimestamp"] = json!(made);
        let mut snapshot = snapshot(&[&driver, &own], &policy);
        let objects = &mut snapshot.namespaces_mut().next().unwrap().objects;
        for pod in objects.iter_mut().filter(|it| it.pod().is_some()) {
            *pod = Object::in_the_light_of(
                pod.clone(),
                &running,
                "2026-01-15T11:30:00Z".parse().unwrap(),
            );
        }
        let report = testing::report(&snapshot, &policy, NOW);
        let own = report.plan.findings().find(|it| it.object.name == "own");
        own.unwrap().verdict.is_leak()
    };

    assert!(is_a_leak(LONG_AGO));
    assert!(!is_a_leak("2026-01-15T11:29:58Z"));
}
