//! The installed rights and the fence stand in the way of no rightful delete.

use serde_json::{Value, json};

use super::release::{Release, release_patch, try_delete, try_patch};
use crate::support::{ControlPlane, Object, Scenario};

fn scenarios() -> impl Iterator<Item = Scenario> {
    let all = Scenario::paths().into_iter();
    all.map(|path| Scenario::read(&path))
        .filter(|scenario| scenario.file["dumpOnly"] != true)
}

fn has_verdict(scenario: &Scenario, object: &Value, verdict: &str) -> bool {
    let expected = scenario.expect.get(&object.id());
    expected.is_some_and(|expected| expected.starts_with(verdict))
}

#[test]
fn the_enforcing_manifest_sweeps_every_scenario_of_the_default_configuration() {
    let plane = ControlPlane::start();
    let release = Release::at(&plane, "spark-sweeper");
    release.kubectl("apply -f deploy/kubernetes/enforce.yaml");
    release.wait_for_fence("default");
    let scenarios = Vec::from_iter(scenarios().filter(|scenario| scenario.config.is_null()));
    plane.restore(scenarios.iter().flat_map(|scenario| &scenario.objects));

    let (daemon, _files) = release.start_pod();
    daemon.wait_for_sweeps(1);

    let metrics = daemon.metrics();
    assert_eq!(
        metrics.sum("sweeps_total", &[("result", "success")]),
        Some(1.0)
    );
    for scenario in &scenarios {
        for object in scenario
            .objects
            .iter()
            .filter(|object| !object.is_terminating())
        {
            let deleted = plane
                .api
                .fetch(object)
                .is_none_or(|left| left.is_terminating());
            let due = has_verdict(scenario, object, "delete");
            assert_eq!(deleted, due, "{}: {}", scenario.name, object.id());
        }
    }
}

#[test]
fn a_release_with_a_scenarios_own_configuration_may_send_each_of_its_writes() {
    let plane = ControlPlane::start();
    let mut releases = Vec::new();
    for scenario in scenarios().filter(|scenario| !scenario.config.is_null()) {
        let release = Release::at(&plane, scenario.namespaces()[0]);
        plane.restore(&scenario.objects);
        let mut config = scenario.config.clone().set("/mode", "enforce");
        config["enforceNamespaces"] = json!(scenario.namespaces());
        release.install(&json!({"config": config}));
        releases.push((scenario, release));
    }

    for (scenario, release) in releases {
        let account = release.account();
        for object in &scenario.objects {
            let answer = if has_verdict(&scenario, object, "delete") {
                release.wait_for_fence(object.namespace());
                try_delete(&account, object)
            } else if has_verdict(&scenario, object, "release") {
                release.wait_for_fence(object.namespace());
                let owners = object["metadata"]["ownerReferences"].as_array().unwrap();
                let is_driver = |pod: &&Value| {
                    pod.text("/metadata/labels/spark-role") == "driver"
                        && owners.iter().any(|owner| owner["uid"] == pod.uid())
                };
                let driver = scenario.objects.iter().find(is_driver).unwrap();
                try_patch(&account, driver, &release_patch())
            } else {
                continue;
            };
            assert_eq!(answer, Ok(()), "{}: {}", scenario.name, object.id());
        }
    }
}
