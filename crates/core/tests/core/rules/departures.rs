//! Drivers that a daemon saw go, which no dump shows.

use spark_sweeper_core::model::Departure;

use super::*;

const CONF_MAP: &str = "spark-drv-0123456789abcdef-conf-map";

/// The object's reason, a minute after a driver of the app `a` was seen to go.
fn reason_after_a_departure(object: Value) -> Value {
    let policy = testing::policy("");
    let mut snapshot = snapshot(&[&gone_driver(), &object], &policy);
    let namespace = snapshot.namespaces_mut().next().unwrap();
    let gone = namespace.objects.extract_if(.., |it| it.name == "gone");
    let at = "2026-01-15T11:59:00Z".parse().unwrap();
    namespace.departures = Some(gone.map(|pod| Departure { pod, at }).collect());
    let report = testing::json(&testing::report(&snapshot, &policy, NOW));
    row(&report, object["metadata"]["name"].as_str().unwrap())["reason"].clone()
}

fn gone_driver() -> Value {
    let mut driver = mounting(spark("driver", "gone", "a", "Running"), CONF_MAP);
    driver["spec"]["volumes"][0]["name"] = json!("spark-conf-volume-driver");
    driver
}

#[test]
fn what_leads_to_the_driver_waits_a_whole_grace() {
    let its_executor = owned(spark("executor", "it", "b", "Running"), &[&gone_driver()]);
    for object in [
        its_executor,
        of_app(config_map("it"), "a"),
        config_map(CONF_MAP),
    ] {
        assert_eq!(
            reason_after_a_departure(object.clone()),
            "grace",
            "{object}"
        );
    }
}

#[test]
fn another_app_does_not_wait_and_neither_does_another_driver() {
    let of_another_app = of_app(config_map("it"), "b");
    assert_eq!(reason_after_a_departure(of_another_app), "driver-gone");
    let earlier_run = spark("driver", "it", "a", "Failed");
    assert_eq!(reason_after_a_departure(earlier_run), "driver-failed");
}
