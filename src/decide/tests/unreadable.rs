//! Lists that failed.

use super::*;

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
