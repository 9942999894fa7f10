//! The installed rights and the fence stand in the way of no rightful delete.

use serde_json::{Value, json};

use super::release::{Release, release_patch, try_delete, try_patch};
use crate::fixtures::forbidden;
use crate::support::{Api, ControlPlane, Fault, Object, Request, Scenario, new_object, wait_until};

/// All at once would be so many dead apps that the breaker opens.
const SCENARIOS_PER_SWEEP: usize = 8;

fn scenarios() -> impl Iterator<Item = Scenario> {
    let all = Scenario::paths().into_iter();
    all.map(|path| Scenario::as_written(&path))
        .filter(Scenario::is_restorable)
}

fn has_verdict(scenario: &Scenario, object: &Value, verdict: &str) -> bool {
    let expected = scenario.expect.get(&object.id());
    expected.is_some_and(|expected| expected.starts_with(verdict))
}

#[test]
fn the_enforcing_manifest_sweeps_every_scenario_of_the_default_configuration() {
    let plane = ControlPlane::start();
    plane.install_spark_connect();
    Release::at(&plane, "spark-sweeper").kubectl("apply -f deploy/kubernetes/enforce.yaml");
    let scenarios = Vec::from_iter(scenarios().filter(|scenario| scenario.config.is_null()));
    let moments = scenarios.chunk_by(|one, other| one.now == other.now);

    for batch in moments.flat_map(|moment| moment.chunks(SCENARIOS_PER_SWEEP)) {
        let (release, now) = (Release::at(&plane, "spark-sweeper"), batch[0].now);
        release.wait_for_fence("default");
        // Scenarios can turn on a single second, so the server's clock stands still at theirs.
        release
            .pod
            .proxy
            .always(|_| true, Fault::date(move |_| now));
        // One sweep's deletes can uncover further leaks, which a daemon that watches would sweep at once.
        release.pod.proxy.always(Request::is_watch, forbidden());
        plane.restore(batch.iter().flat_map(|scenario| &scenario.objects));

        let mut daemon = release.start_pod();
        daemon.wait_for_sweeps(1);

        let successes = daemon
            .metrics()
            .sum("sweeps_total", &[("result", "success")]);
        assert_eq!(successes, Some(1.0));
        for scenario in batch {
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
        daemon.stop();
        // The Lease would carry this batch's count for the breaker over to the next.
        let name = "spark-sweeper";
        plane
            .api
            .delete(&new_object("coordination.k8s.io/v1", "Lease", name, name));
    }
}

/// An object, and a dry run of what a sweep sends for it.
type Write<'a> = (&'a Value, fn(&Api, &Value) -> Result<(), String>);

fn writes(scenario: &Scenario) -> Vec<Write<'_>> {
    let mut writes: Vec<Write> = Vec::new();
    for object in &scenario.objects {
        if has_verdict(scenario, object, "delete") {
            writes.push((object, try_delete));
        } else if has_verdict(scenario, object, "release") {
            let owners = object["metadata"]["ownerReferences"].as_array().unwrap();
            let driver = scenario.objects.iter().find(|pod| {
                pod.text("/metadata/labels/spark-role") == "driver"
                    && owners.iter().any(|owner| owner["uid"] == pod.uid())
            });
            writes.push((driver.unwrap(), |account, pod| {
                try_patch(account, pod, &release_patch())
            }));
        }
    }
    writes
}

#[test]
fn a_release_with_a_scenarios_own_configuration_may_send_each_of_its_writes() {
    let plane = ControlPlane::start();
    plane.install_spark_connect();
    let configured =
        scenarios().filter(|scenario| !scenario.config.is_null() && !writes(scenario).is_empty());
    let releases = Vec::from_iter(configured.map(|scenario| {
        let release = Release::at(&plane, scenario.namespaces()[0]);
        plane.restore(&scenario.objects);
        let config = scenario.config.clone().set("/mode", "enforce");
        release
            .install(&json!({"config": config.set("/enforceNamespaces", scenario.namespaces())}));
        (scenario, release)
    }));

    for (scenario, release) in releases {
        let account = release.account();
        for (object, send) in writes(&scenario) {
            // Only once the fence refuses a pinned copy does its consent mean something.
            plane.restore([object.clone().annotation("spark-sweeper/keep", "true")]);
            wait_until(&format!("the fence in {}", scenario.name), || {
                send(&account, object).is_err_and(|why| why.contains("pinned"))
            });
            plane.restore([object]);
            wait_until(
                &format!("consent to {} in {}", object.id(), scenario.name),
                || send(&account, object).is_ok(),
            );
        }
    }
}
