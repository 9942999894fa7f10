//! Which objects form an app, and what follows for the app as a whole.

use super::*;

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
                ["second", "of-the-launcher", "job"]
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

#[test]
fn the_driver_service_proves_a_placeholders_driver_gone() {
    const ID: &str = "spark-0123456789abcdef0123456789abcdef";
    let placeholder = labelled(of_app(pod("tg", "Running"), ID), "placeholder", "true");
    let conf = labelled(of_app(config_map("conf"), ID), "spark-role", "executor");
    let mut service = object("v1", "Service", "etl-0123456789abcdef-driver-svc");
    service["spec"]["selector"] = json!({"spark-app-selector": ID, "spark-role": "driver"});
    assert_eq!(
        reason(&[&placeholder, &conf], "", "", "tg"),
        "driver-unseen"
    );
    assert_eq!(
        reason(&[&placeholder, &conf, &service], "", "", "tg"),
        "driver-gone"
    );
}

#[test]
fn the_breaker_counts_the_apps_that_would_lose_an_unfinished_pod() {
    let driver = spark("driver", "driver", "a", "Failed");
    let counted = |phase| {
        let executor = owned(spark("executor", "executor", "a", phase), &[&driver]);
        report(&[&driver, &executor], "", "")["breaker"]["apps"].clone()
    };
    assert_eq!(
        (counted("Running"), counted("Failed")),
        (json!(1), json!(0))
    );
}
