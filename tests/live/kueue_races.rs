//! Races in which Kueue would act on what the sweeper sends.

use serde_json::{Value, json};

use crate::support::*;

/// A pod group whose driver has failed, and whose Workload may be released.
fn releasable(sandbox: &Sandbox) -> (App, Value) {
    sandbox.sweeper.configure("releaseKueueGroups: true");
    let app = sandbox.app("group").failed(HOUR);
    let workload = app.group_workload("batch", 8);
    sandbox.plane.restore([&app.driver, &workload]);
    (app, workload)
}

fn is_release(request: &Request) -> bool {
    request.method == "PATCH"
}

#[test]
fn a_release_spares_a_driver_that_was_replaced_at_the_last_moment() {
    let sandbox = Sandbox::new();
    let ((old, workload), new) = (releasable(&sandbox), sandbox.app("group"));
    let plane = sandbox.plane;
    sandbox
        .proxy
        .before(is_release, move |_| plane.restore([&new.driver]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&workload), "changed");
    assert_eq!(
        sandbox.api.fetch(&old.driver).unwrap()["metadata"]["annotations"],
        json!(null)
    );
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_workload_is_not_called_gone_because_its_driver_went() {
    let sandbox = Sandbox::new();
    let (app, workload) = releasable(&sandbox);
    sandbox
        .proxy
        .before(is_release, move |api| api.delete(&app.driver));

    assert_eq!(sandbox.sweep(&[]).exits(0).outcome(&workload), "changed");
}

#[test]
fn a_release_never_turns_into_a_delete() {
    let sandbox = Sandbox::new();
    let (_, workload) = releasable(&sandbox);
    let let_go = workload.clone().set("/metadata/finalizers", json!([]));
    let plane = sandbox.plane;
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&let_go]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&workload), "changed");
    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

#[test]
fn another_apps_driver_that_takes_the_owners_name_saves_the_workload() {
    let sandbox = Sandbox::new();
    let gone = App::long_dead(&sandbox.namespace, "gone");
    let workload = gone
        .workload("batch", 8)
        .label("spark-app-selector", &gone.id);
    let namesake = sandbox
        .app("new")
        .driver
        .set("/metadata/name", gone.driver.name());
    let plane = sandbox.plane;
    plane.restore([&workload]);
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&namesake]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&workload), "changed");
    sandbox.assert_deletes_sent(&[]);
}
