//! The moment from which a finding's age counts.

use super::*;

fn assert_since_an_hour_ago(config: &str, objects: &[&Value], name: &str, reason: &str) {
    let found = with_finding_under(config, objects, name, |it| {
        (it.reason.to_string(), it.since)
    });
    assert_eq!(found, (reason.to_owned(), AN_HOUR_AGO.parse().ok()));
}

#[test]
fn a_suspect_counts_from_its_clock_and_not_from_its_creation() {
    let mut launcher = launcher("etl", "FAILED");
    launcher["status"]["terminationTime"] = json!(AN_HOUR_AGO);
    let driver = owned(spark("driver", "driver", "a", "Running"), &[&launcher]);
    assert_since_an_hour_ago("", &[&launcher, &driver], "driver", "launcher-finished");

    let mut driver = spark("driver", "driver", "a", "Failed");
    driver["metadata"]["deletionTimestamp"] = json!(AN_HOUR_AGO);
    assert_since_an_hour_ago("", &[&driver], "driver", "stuck-terminating");
}

#[test]
fn a_launcher_without_a_driver_counts_from_its_own_end() {
    let mut launcher = launcher("etl", "FAILED");
    launcher["status"]["terminationTime"] = json!(AN_HOUR_AGO);
    assert_since_an_hour_ago("", &[&launcher], "etl", "kind-disabled");
}

#[test]
fn a_finished_executor_counts_from_its_own_end_and_not_from_that_of_another_run() {
    let driver = spark("driver", "driver", "a", "Running");
    let other_run = ended(spark("driver", "other", "a", "Failed"), NOW);
    let executor = ended(spark("executor", "executor", "a", "Failed"), AN_HOUR_AGO);
    let objects = [&driver, &other_run, &executor];
    let config = "finishedExecutors: {after: 10m, keepLast: 0}";
    assert_since_an_hour_ago(config, &objects, "executor", "executor-ended");
}
