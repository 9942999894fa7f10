//! The object that a verdict points to, which `explain` and the advice name.

use spark_sweeper_core::decide::Witness;

use super::*;

/// The reason of the object's verdict, and the name of its witness.
fn witnessed(objects: &[&Value], name: &str) -> String {
    with_finding(objects, name, |finding| match finding.witness() {
        Some(Witness::Object(object)) => format!("{} {}", finding.reason, object.name),
        Some(Witness::MissingClaim(claim)) => format!("{} {claim}", finding.reason),
        other => format!("{} {other:?}", finding.reason),
    })
}

#[test]
fn a_pod_that_waits_names_the_launcher_that_asks_for_that() {
    let mut launcher = launcher("etl", "COMPLETED");
    launcher["spec"] = json!({"timeToLiveSeconds": 30 * 86_400});
    let driver = owned(spark("driver", "driver", "a", "Succeeded"), &[&launcher]);
    assert_eq!(witnessed(&[&launcher, &driver], "driver"), "retention etl");
    launcher["spec"] = json!({"timeToLiveSeconds": 60});
    let mut recent = driver;
    recent["metadata"]["creationTimestamp"] = json!(AN_HOUR_AGO);
    assert_eq!(witnessed(&[&launcher, &recent], "driver"), "retention None");
}

#[test]
fn a_pod_that_waits_names_the_pod_that_it_would_take_along() {
    let driver = spark("driver", "driver", "a", "Succeeded");
    let mut executor = owned(spark("executor", "late", "a", "Failed"), &[&driver]);
    executor["metadata"]["creationTimestamp"] = json!(AN_HOUR_AGO);
    assert_eq!(witnessed(&[&driver, &executor], "driver"), "retention late");
}

#[test]
fn a_starved_driver_names_the_executor_that_finds_no_node() {
    let driver = spark("driver", "driver", "a", "Running");
    let mut executor = spark("executor", "unscheduled", "a", "Pending");
    executor["status"]["conditions"] = json!([
        {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "lastTransitionTime": AN_HOUR_AGO}
    ]);
    assert_eq!(
        witnessed(&[&driver, &executor], "driver"),
        "starved unscheduled"
    );
}

#[test]
fn a_driver_that_cannot_start_names_its_missing_claim() {
    let mut driver = spark("driver", "driver", "a", "Pending");
    driver["spec"]["volumes"] =
        json!([{"name": "data", "persistentVolumeClaim": {"claimName": "missing"}}]);
    let other_claim = object("v1", "PersistentVolumeClaim", "other");
    assert_eq!(
        witnessed(&[&driver, &other_claim], "driver"),
        "driver-cannot-start missing"
    );
}

#[test]
fn what_is_kept_says_for_what() {
    let driver = spark("driver", "driver", "a", "Failed");
    let conf = of_app(config_map("conf"), "a");
    let web = mounting(pod("web", "Running"), "conf");
    let claim = of_app(object("v1", "PersistentVolumeClaim", "data"), "a");
    let mut ageless = of_app(config_map("ageless"), "a");
    ageless["metadata"]["creationTimestamp"] = json!(null);
    let objects = [&driver, &conf, &web, &claim, &ageless];
    assert_eq!(witnessed(&objects, "conf"), "in-use web");
    assert_eq!(
        witnessed(&objects, "data"),
        "foreign-owner Some(NamedClaim)"
    );
    assert_eq!(
        witnessed(&objects, "ageless"),
        "unknown Some(NoCreationTime)"
    );
}

#[test]
fn a_finished_executor_of_a_live_app_names_the_setting_that_would_delete_it() {
    let driver = spark("driver", "driver", "a", "Running");
    let [finished, running] =
        ["Failed", "Running"].map(|phase| spark("executor", phase, "a", phase));
    let objects = [&driver, &finished, &running];
    assert_eq!(
        witnessed(&objects, "Failed"),
        "driver-live Some(FinishedExecutorsUnset)"
    );
    assert_eq!(witnessed(&objects, "Running"), "driver-live None");
}

#[test]
fn kueue_has_the_whole_grace_to_finish_a_workload_whatever_quota_grace_says() {
    let driver = ended(spark("driver", "driver", "a", "Failed"), NOW);
    let workload = group_workload("group", &[&driver]);
    with_finding_under("quotaGrace: 0s", &[&driver, &workload], "group", |it| {
        assert!(matches!(it.witness(), Some(Witness::KueueMayFinish)));
        assert_eq!(it.due, "2026-01-15T12:05:00Z".parse().ok());
    });
}

#[test]
fn a_launcher_is_its_own_launcher() {
    let launcher = launcher("etl", "FAILED");
    let name = with_finding(&[&launcher], "etl", |it| {
        Some(it.launcher.as_ref()?.name.to_string())
    });
    assert_eq!(name.as_deref(), Some("etl"));
}
