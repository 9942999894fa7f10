//! What a delete would take along.

use spark_sweeper_core::decide::Remover;

use super::*;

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
        of_app(object("v1", "PersistentVolumeClaim", "a-exec-1-pvc-0"), "a"),
        &[&finished],
    );
    let mut sibling = spark("executor", "sibling", "a", "Running");
    assert_eq!(
        reason(&[&finished, &claim, &sibling], "", "", "finished"),
        "driver-gone"
    );
    sibling["spec"]["volumes"] =
        json!([{"persistentVolumeClaim": {"claimName": "a-exec-1-pvc-0"}}]);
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
fn a_suspect_is_due_and_cascades_only_once_it_may_be_deleted() {
    let over = launcher("over", "FAILED");
    let driver = owned(spark("driver", "driver", "a", "Running"), &[&over]);
    let conf = owned(config_map("conf"), &[&driver]);
    let due_and_cascade = |config| {
        let report = report(&[&over, &driver, &conf], config, "");
        json!([
            row(&report, "driver")["due"],
            row(&report, "driver")["cascadesTo"]
        ])
    };
    assert_eq!(due_and_cascade(""), json!([null, null]));
    assert_eq!(
        due_and_cascade("deleteSuspects: {launcher-finished: 1h}"),
        json!(["2026-01-01T01:00:00Z", ["ConfigMap/conf"]])
    );
}

#[test]
fn an_owner_that_cannot_be_read_holds_its_object() {
    let driver = spark("driver", "driver", "a", "Failed");
    let operator = launcher("operator", "FAILED");
    let shared = owned(config_map("shared"), &[&driver, &operator]);
    let report = report(&[&driver, &operator, &shared], "", KUBEFLOW);
    assert_eq!(row(&report, "driver")["verdict"], "delete");
    assert_eq!(row(&report, "driver")["cascadesTo"], json!(null));
}

#[test]
fn an_owner_that_is_both_deleted_and_taken_along_counts_once() {
    let driver = spark("driver", "driver", "a", "Failed");
    let executor = owned(spark("executor", "executor", "a", "Failed"), &[&driver]);
    let stranger = pod("stranger", "Succeeded");
    let shared = owned(config_map("shared"), &[&executor, &stranger]);
    let report = report(&[&driver, &executor, &stranger, &shared], "", "");
    assert_eq!(
        row(&report, "driver")["cascadesTo"],
        json!(["Pod/executor"])
    );
}

#[test]
fn a_long_chain_of_owners_is_listed_to_a_depth_of_eight() {
    let mut chain = vec![spark("driver", "driver", "a", "Failed")];
    for depth in 1..=10 {
        let executor = spark("executor", &format!("executor-{depth}"), "a", "Failed");
        chain.push(owned(executor, &[&chain[depth - 1]]));
    }
    let report = report(&Vec::from_iter(&chain), "", "");
    let first_eight = Vec::from_iter((1..=8).map(|depth| format!("Pod/executor-{depth}")));
    assert_eq!(row(&report, "driver")["cascadesTo"], json!(first_eight));
}

#[test]
fn a_workload_that_kueue_still_runs_takes_its_pods_along() {
    let driver = spark("driver", "driver", "a", "Failed");
    let workload = group_workload("group", &[&driver]);
    let taken = with_finding(&[&driver, &workload], "group", |finding| {
        Vec::from_iter(
            finding
                .takes_along()
                .iter()
                .map(|it| (it.object.name.to_string(), it.by)),
        )
    });
    assert_eq!(taken, [("driver".to_owned(), Remover::Kueue)]);
}
