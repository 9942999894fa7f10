//! Lists that failed, and kinds that discovery lacks.

use spark_sweeper_core::model::Coverage;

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
    let unrelated = launcher("unrelated", "FAILED");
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
        (KUBEFLOW, "driver", "driver-failed"),
    ] {
        assert_eq!(
            reason(
                &[&driver, &queued, &alone, &service, &unrelated],
                "",
                unreadable,
                name
            ),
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
fn a_release_is_held_back_as_a_delete_is() {
    let driver = ended(spark("driver", "driver", "a", "Failed"), AN_HOUR_AGO);
    let workload = group_workload("group", &[&driver]);
    let config =
        "{releaseKueueGroups: true, overrides: [{match: {scheduler: volcano}, grace: 100d}]}";
    for (unreadable, expected) in [("", "release"), (VOLCANO, "keep")] {
        let report = report(&[&driver, &workload], config, unreadable);
        assert_eq!(row(&report, "group")["verdict"], expected);
    }
}

#[test]
fn a_launcher_whose_kind_is_not_served_is_gone_only_if_no_owner_reference_names_it() {
    let named = |object, name| labelled(object, "sparkoperator.k8s.io/app-name", name);
    let owner = launcher("etl", "FAILING");
    let driver = owned(spark("driver", "driver", "a", "Failed"), &[&owner]);
    let beside_it = named(of_app(config_map("beside-it"), "a"), "etl");
    let alone = named(of_app(config_map("alone"), "b"), "other");
    let policy = testing::policy("");
    let mut snapshot = snapshot(&[&driver, &beside_it, &alone], &policy);
    for entry in snapshot
        .coverage
        .iter_mut()
        .filter(|it| it.resource == KUBEFLOW)
    {
        *entry = Coverage::new(entry.kind, Status::Absent, entry.optional);
    }

    let report = testing::json(&testing::report(&snapshot, &policy, NOW));

    let reasons = ["driver", "beside-it", "alone"].map(|name| &row(&report, name)["reason"]);
    assert_eq!(reasons, ["unknown", "unknown", "driver-gone"]);
}
