//! Everyday commands: kubectl's habits, and that not seen is not absent.

use serde_json::json;

use crate::fixtures::READABLE;
use crate::support::*;

#[test]
fn a_sweep_takes_a_name_and_a_dry_run_asks_nothing() {
    let bed = Sandbox::new();
    let (meant, other) = (bed.leak("meant"), bed.leak("other"));

    bed.run(&["sweep", "meant", "--dry-run"])
        .exits(0)
        .says("4 dry-run");
    assert_eq!(bed.names().len(), 8);
    bed.sweep(&["meant"]).exits(0);

    bed.wait_until_gone(&meant.objects());
    assert!(other.objects().iter().all(|it| bed.api.fetch(it).is_some()));
}

#[test]
fn a_namespace_that_does_not_exist_is_no_all_clear() {
    let bed = Sandbox::new();
    bed.api.ensure_namespace("etl-jobs");
    for command in [
        &["audit"][..],
        &["queues"],
        &["explain", "x"],
        &["sweep", "--yes"],
        &["check"],
    ] {
        bed.sweeper
            .run(&[command, &["-n", "elt-jobs"]].concat())
            .exits(2)
            .says("there is no namespace elt-jobs. Did you mean etl-jobs?")
            .never_says("no leaked objects");
    }
    bed.run(&["audit"]).exits(0).says("no leaked objects");
}

#[test]
fn explain_looks_in_the_contexts_namespace_if_it_may_not_look_everywhere() {
    let bed = Sandbox::new();
    let app = bed.leak("etl");
    bed.restrict_to(&[("get list", READABLE)]);
    bed.set_context_namespace(&bed.namespace);

    bed.sweeper
        .run(&["explain", "etl"])
        .exits(0)
        .says(&app.id)
        .says("so only");
}

#[test]
fn explain_finds_the_missing_secret_in_the_drivers_events() {
    let bed = Sandbox::new();
    let waiting = "/status/containerStatuses/0/state/waiting/reason";
    let app = bed
        .app("etl")
        .unable_to_pull("spark")
        .with_driver(|it| it.set(waiting, "ContainerCreating"));
    bed.plane.restore([&app.driver, &app.conf_map()]);
    let about = json!({"kind": "Pod", "namespace": bed.namespace, "name": app.driver.name(), "uid": app.driver.uid()});
    let message = r#"MountVolume.SetUp failed for volume "keys" : secret "s3-keys" not found"#;
    let event = new_object("v1", "Event", &bed.namespace, "mount").set("/involvedObject", about);
    bed.api.create(
        &event
            .set("/type", "Warning")
            .set("/reason", "FailedMount")
            .set("/message", message),
    );

    bed.run(&["explain", "etl"])
        .exits(0)
        .says(r#"secret "s3-keys" not found"#);
}

#[test]
fn check_is_brief_while_all_is_well() {
    let bed = Sandbox::new();
    let brief = bed.run(&["check"]).exits(0).says("Every right is there");
    assert!(
        brief.stdout.lines().count() + brief.stderr.lines().count() <= 10,
        "{brief}"
    );
    bed.run(&["check", "--all"]).exits(0).says("RESOURCE");
}
