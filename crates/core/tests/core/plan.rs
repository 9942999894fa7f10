//! What a reviewed plan allows.

use spark_sweeper_core::plan::Reviewed;
use sweeper_fixtures::{self as testing, report_of_scenarios as report};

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
