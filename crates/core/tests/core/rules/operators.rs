//! The states that real operators and schedulers went through, from `tests/captured/operators`.

use std::{collections::BTreeSet, time::Duration};

use itertools::Itertools;
use spark_sweeper_core::account::queue_accounts;
use spark_sweeper_core::model::{Class, Role, Time};
use spark_sweeper_core::plan::Plan;

use super::*;

/// Whatever can be deleted is due five minutes after its end.
const EAGER: &str = "{retention: {succeeded: 5m, failed: 5m}, launcherRetention: 5m, releaseKueueGroups: true,
    kinds: [pods, services, configmaps, networkpolicies, ingresses, podgroups, workloads, launchers]}";

fn captured(name: &str) -> Value {
    let path = testing::project_path(&format!("tests/captured/operators/{name}.json"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

/// As if nothing had moved for this many minutes.
fn judged(capture: &Value, minutes: u64) -> (Plan, Snapshot) {
    // A dump with no object of a kind would prove no absence.
    let others = [pod("other", "Running"), object("v1", "Service", "other")];
    let objects = capture["items"].as_array().unwrap().iter().chain(&others);
    let policy = testing::policy(EAGER);
    let snapshot = snapshot(&objects.collect_vec(), &policy);
    let now: Time = capture["now"].as_str().unwrap().parse().unwrap();
    let later = now.after(Duration::from_mins(minutes)).to_string();
    (testing::report(&snapshot, &policy, &later).plan, snapshot)
}

/// The verdicts are model-labelled. Each row has those of the operator's resource, the driver, the executors and
/// placeholders, the PodGroup or Workload, and all else.
#[test]
fn nothing_goes_while_its_operator_may_need_it_and_dead_quota_does() {
    const LIVE: &str = "keep driver-live";
    const ACTIVE: &str = "keep launcher-active";
    const ENDED: &str = "delete launcher-ended";
    const DONE: &str = "delete driver-succeeded";
    const FAILED: &str = "delete driver-failed";
    let mut wrong = Vec::new();
    for (name, verdicts) in [
        (
            "kubeflow-running-and-waiter",
            [ACTIVE, LIVE, LIVE, LIVE, LIVE],
        ),
        ("kubeflow-succeeding", [ACTIVE, ACTIVE, "", ACTIVE, ACTIVE]),
        ("kubeflow-completed", [ENDED, DONE, "", DONE, DONE]),
        ("kubeflow-failed", [ENDED, FAILED, FAILED, "", FAILED]),
        ("kubeflow-failing", [ACTIVE, ACTIVE, FAILED, ACTIVE, ACTIVE]),
        (
            "kubeflow-pending-rerun",
            [ACTIVE, "", "delete driver-gone", ACTIVE, ""],
        ),
        ("kubeflow-submission-failed", [ACTIVE, "", "", ACTIVE, ""]),
        ("kubeflow-edited", [ACTIVE, ACTIVE, "", "", ACTIVE]),
        (
            "kubeflow-scheduled",
            ["keep foreign-owner", "wait retention", "", "", DONE],
        ),
        (
            "kubeflow-sidecar",
            [ACTIVE, "suspect driver-exited", "", LIVE, LIVE],
        ),
        ("kubeflow-connect-restarted", [ACTIVE, "", LIVE, "", LIVE]),
        ("apache-running", [ACTIVE, LIVE, LIVE, "", LIVE]),
        (
            "apache-failed-before-its-pod",
            [ACTIVE, LIVE, LIVE, "", LIVE],
        ),
        ("apache-between-attempts", [ACTIVE, "", "", "", ""]),
        ("apache-second-attempt", [ACTIVE, LIVE, LIVE, "", LIVE]),
        ("apache-released", [ENDED, "", "", "", ""]),
        ("apache-retained", [ACTIVE, ACTIVE, FAILED, "", ACTIVE]),
        (
            "kueue-admitted-before-its-driver",
            [ACTIVE, "", "", ACTIVE, ""],
        ),
        (
            "kueue-running-and-suspended",
            [
                ACTIVE,
                LIVE,
                LIVE,
                "keep driver-live, keep launcher-active",
                LIVE,
            ],
        ),
        ("kueue-completed", [ENDED, DONE, "", DONE, DONE]),
        (
            "kueue-being-preempted",
            [ACTIVE, "suspect stuck-terminating", LIVE, LIVE, LIVE],
        ),
        // The garbage collector has yet to take what the deleted driver owned.
        (
            "kueue-preempted",
            [ACTIVE, "", "", ACTIVE, "delete driver-gone"],
        ),
        ("kueue-failing", [ACTIVE, ACTIVE, ACTIVE, ACTIVE, ACTIVE]),
        ("kueue-submission-failed", [ACTIVE, "", "", ACTIVE, ""]),
        (
            "kueue-each-pod-killed",
            [
                "",
                FAILED,
                FAILED,
                "delete driver-failed, wait goes-with-owner",
                FAILED,
            ],
        ),
        ("kueue-group-killed", ["", FAILED, FAILED, FAILED, FAILED]),
        ("volcano-killed", ["", FAILED, FAILED, FAILED, FAILED]),
        ("yunikorn-plain-live", ["", LIVE, LIVE, "", LIVE]),
        ("yunikorn-plain-killed", ["", FAILED, FAILED, "", FAILED]),
        (
            "yunikorn-gang-failed-early",
            [ENDED, FAILED, FAILED, "", FAILED],
        ),
    ] {
        let mut found = <[BTreeSet<String>; 5]>::default();
        for it in judged(&captured(name), 10).0.findings() {
            let column = match it.object.kind.class {
                Class::Launcher => 0,
                Class::Pod if it.object.has_role(Role::Driver) => 1,
                Class::Pod => 2,
                Class::PodGroup | Class::Workload => 3,
                _ => 4,
            };
            found[column].insert(format!("{} {}", it.verdict, it.reason));
        }
        let found = found.map(|it| it.iter().join(", "));
        wrong.extend((found != verdicts).then(|| format!("{name}: {found:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_the_pods_hold_of_yunikorn_is_what_yunikorn_counts() {
    for name in [
        "plain-live",
        "plain-killed",
        "plain-swept",
        "gang-live-and-waiter",
        "gang-failed-early",
        "gang-failed-later",
        "spare-placeholder-killed",
        "spare-placeholder-swept",
        "placed-by-namespace",
    ] {
        let capture = captured(&format!("yunikorn-{name}"));
        let (plan, snapshot) = judged(&capture, 0);
        let queues = queue_accounts(&plan, &snapshot);
        let cores = queues.iter().filter_map(|it| it.used.get("cpu"));
        let millicores = cores.map(|it| (it.as_f64() * 1000.0).round() as u64);
        let counted = capture["queues"]["allocatedResource"]["vcore"].as_u64();
        assert_eq!(millicores.sum::<u64>(), counted.unwrap_or(0), "{name}");
    }
}

#[test]
fn a_stopped_context_is_seen_under_the_names_that_apaches_operator_gives() {
    let suspects = |capture: &Value| {
        let (plan, _) = judged(capture, 60);
        let suspects = plan.apps().iter().flat_map(|app| app.suspects());
        suspects.map(|it| it.reason.to_string()).collect_vec()
    };
    let mut capture = captured("apache-running");
    let items = capture["items"].as_array_mut().unwrap();
    items.retain(|it| it["metadata"]["labels"]["spark-role"] != "executor");
    assert_eq!(suspects(&capture), [""; 0], "its Service is still there");

    let items = capture["items"].as_array_mut().unwrap();
    items.retain(|it| it["kind"] != "Service");
    assert_eq!(suspects(&capture), ["context-stopped"]);
}

#[test]
fn the_operators_error_is_its_cause_and_not_the_log_before_it() {
    for (name, error) in [
        (
            "kubeflow-submission-failed",
            "io.fabric8.kubernetes.client.KubernetesClientException",
        ),
        (
            "apache-retained",
            "Driver has one or more failed critical container",
        ),
    ] {
        let (plan, _) = judged(&captured(name), 0);
        let launcher = plan.findings().find_map(|it| it.object.launcher());
        let found = &launcher.unwrap().error;
        assert!(found.starts_with(error), "{name}: {found}");
    }
}
