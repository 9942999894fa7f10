//! The recommended values, installed as docs/install.md says.

use std::time::Duration;

use serde_json::json;

use super::release::{AUDITING, CHART, ENFORCING, Release, try_delete};
use crate::support::{App, ControlPlane, DAY, HOUR, Object, new_object, wait_until};

#[test]
fn the_recommended_values_audit_first_and_then_do_all_that_they_say() {
    let plane = ControlPlane::start();
    let release = Release::at(&plane, "spark-sweeper");
    let running = App::new("etl", "running");
    let workload = running.workload("batch", 4);
    let grouped = App::new("etl", "grouped").failed(HOUR);
    let (with_ui, launcher) = App::new("etl", "ui")
        .succeeded(HOUR)
        .under_kubeflow("COMPLETED");
    let ingress =
        new_object("networking.k8s.io/v1", "Ingress", "etl", "ui-ui-ingress").owned_by(&launcher);
    let [hopeless, recent] = [("hopeless", DAY), ("recent", 2 * HOUR)].map(|(name, age)| {
        App::new("etl", name)
            .started(age)
            .unable_to_pull("spark:typo")
    });
    plane.restore([
        &running.driver,
        &workload,
        &grouped.driver,
        &grouped.group_workload("batch", 4),
    ]);
    plane.restore([
        &with_ui.driver,
        &launcher,
        &ingress,
        &hopeless.conf_map(),
        &recent.conf_map(),
    ]);
    plane.restore([&hopeless.driver, &recent.driver]);
    let values = format!("--values {CHART}/recommended-values.yaml");
    let is_gone = |object| {
        plane
            .api
            .fetch(object)
            .is_none_or(|left| left.is_terminating())
    };

    release.helm(&format!(
        "install spark-sweeper {CHART} --create-namespace {values}"
    ));
    release.assert_rights("etl", AUDITING);
    release.helm(&format!(
        "upgrade spark-sweeper {CHART} {values} --set config.mode=enforce --set config.enforceNamespaces={{etl}}"
    ));

    let more = [("delete", "ingresses"), ("patch", "pods")];
    release.assert_rights("etl", &[ENFORCING, &more].concat());
    release.assert_rights("default", AUDITING);
    release.wait_for_fence("etl");
    release.exec("check").exits(0);
    let report = release.exec("audit -o json").exits(0).report();
    assert_eq!(report["breaker"]["scope"], json!("namespace"));
    let _daemon = release.start_pod();
    wait_until("the Ingress to go", || is_gone(&ingress));
    wait_until("the warning to the hopeless driver's owners", || {
        let events = plane.api.list("v1", "Event", "etl");
        events.iter().any(|event| {
            event["involvedObject"]["name"] == hopeless.driver.name()
                && event
                    .text("/message")
                    .contains("will delete this driver at")
        })
    });
    // It has an hour yet, and then neither the rights nor the fence are in the way.
    assert_eq!(try_delete(&release.account(), &hopeless.driver), Ok(()));
    wait_until("the pod group's release", || {
        let driver = plane.api.fetch(&grouped.driver).unwrap();
        driver["metadata"]["annotations"]["kueue.x-k8s.io/retriable-in-group"] == "false"
    });
    // The schedule is five minutes, so only a watch and `quotaGrace` can free this in time.
    plane.restore([running.driver.clone().exited(1, Duration::ZERO)]);
    wait_until("the quota", || is_gone(&workload));
    assert!(!is_gone(&recent.driver) && !is_gone(&launcher));
}
