//! The cluster changes between the listing and the delete.

use serde_json::json;

use crate::fixtures::*;
use crate::support::*;

/// Either is right: an object has another verdict, or waits behind one that has.
const SPARED: &[&str] = &["changed", "deferred"];

#[test]
fn a_driver_that_appears_saves_its_pod_group() {
    let sandbox = Sandbox::new();
    let app = sandbox.app("slow-submission");
    let group = without_owner(app.pod_group("batch", 4));
    sandbox.plane.restore([&group]);
    sandbox
        .proxy
        .after_listing(move |api| drop(api.create(&app.driver)));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&group), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_driver_that_appears_saves_what_shares_only_its_launcher() {
    let sandbox = Sandbox::new();
    let (old, launcher) = App::long_dead(&sandbox.namespace, "rerun").under_kubeflow("FAILED");
    let group = without_owner(old.pod_group("batch", 4))
        .set("/metadata/name", "spark-rerun-pg")
        .owned_by(&launcher);
    let plane = sandbox.plane;
    plane.restore([&launcher, &group]);
    let (new, _) = sandbox.app("rerun").under_kubeflow("FAILED");
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&new.driver]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&group), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_config_map_that_appears_saves_the_driver_that_waited_for_it() {
    let sandbox = Sandbox::new();
    let app = sandbox
        .app("slow")
        .with_driver(|driver| driver.set("/status", json!({"phase": "Pending"})));
    let (plane, conf_map) = (sandbox.plane, app.conf_map());
    plane.restore([&app.driver]);
    // After the second look has listed the ConfigMaps.
    sandbox.proxy.before(
        |request| request.is_about("pods") && request.query.contains_key("labelSelector"),
        move |_| plane.restore([&conf_map]),
    );

    let sweep = sandbox.sweep(&["--delete-suspect", "submission-abandoned"]);

    assert_eq!(sweep.exits(0).outcome(&app.driver), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_pin_set_on_the_driver_saves_that_app_and_no_other() {
    let sandbox = Sandbox::new();
    let (pinned, other) = (sandbox.leak("pinned"), sandbox.leak("other"));
    let driver = pinned.driver.clone();
    sandbox
        .proxy
        .after_listing(move |api| api.annotate(&driver, PIN, Some("true")));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &pinned.objects(), SPARED);
    sandbox.assert_deletes_sent(&other.objects());
}

#[test]
fn a_pin_set_on_what_a_driver_owns_stops_the_cascade() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    let claim = app.claim();
    sandbox.plane.restore([&app.driver, &claim]);
    sandbox
        .proxy
        .after_listing(move |api| api.annotate(&claim, PIN, Some("true")));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&app.driver), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_pin_set_on_an_executors_claim_saves_the_executor_that_would_go_first() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    let executor = app.executor(1);
    let claim = without_owner(app.claim()).owned_by(&executor);
    sandbox.plane.restore([&app.driver, &executor, &claim]);
    // The driver waits, so nothing but the executor has a reason to read the claim.
    sandbox
        .sweeper
        .configure("{kinds: [pods, persistentvolumeclaims], retention: never}");
    sandbox
        .proxy
        .after_listing(move |api| api.annotate(&claim, PIN, Some("true")));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&executor), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn an_executor_that_stops_being_sparks_has_changed_and_holds_back_its_app() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let (plane, adopted) = (sandbox.plane, app.executor(1).label("spark-role", "debug"));
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&adopted]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&app.executor(1)), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_pin_set_on_what_a_driver_owns_saves_the_workload_that_would_take_the_driver_along() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "group");
    let (workload, conf_map) = (app.group_workload("batch", 8), app.conf_map());
    sandbox.plane.restore([&app.driver, &workload, &conf_map]);
    sandbox
        .proxy
        .after_listing(move |api| api.annotate(&conf_map, PIN, Some("true")));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&workload), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_claim_that_a_suspect_driver_makes_meanwhile_is_not_taken_along() {
    let sandbox = Sandbox::new();
    let app = sandbox.suspect("held");
    let claim = app.claim().set("/metadata/name", "checkpoints");
    let plane = sandbox.plane;
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&claim]));

    let sweep = sandbox.sweep(&["--delete-suspect", "driver-exited"]);

    assert_eq!(sweep.exits(0).outcome(&app.driver), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_pin_set_after_the_second_look_fails_the_precondition_and_the_evidence_stays() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let conf_map = app.conf_map();
    sandbox.proxy.before(deleting(&conf_map), move |api| {
        api.annotate(&conf_map, PIN, Some("true"))
    });

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&app.conf_map()), "changed");
    assert!(sandbox.api.fetch(&app.conf_map()).is_some());
    assert_outcomes(&sweep, &[app.service(), app.driver.clone()], SPARED);
    sandbox.assert_deletes_sent(&[app.executor(1), app.conf_map()]);
}

#[test]
fn a_launcher_that_reruns_keeps_its_pod_group_and_driver() {
    let sandbox = Sandbox::new();
    let (app, launcher) = App::long_dead(&sandbox.namespace, "edited").under_kubeflow("FAILED");
    let group = without_owner(app.pod_group("batch", 4)).owned_by(&launcher);
    let objects = [app.driver.clone(), app.service(), group];
    let plane = sandbox.plane;
    plane.restore(objects.iter().chain([&launcher]));
    let rerun = launcher.set("/status/applicationState/state", "PENDING_RERUN");
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&rerun]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &objects, SPARED);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_new_run_that_reuses_every_name_loses_nothing() {
    let sandbox = Sandbox::new();
    let old = sandbox.leak("nightly");
    let (plane, new) = (sandbox.plane, sandbox.app("nightly").started(MINUTE));
    sandbox
        .proxy
        .after_listing(move |_| plane.restore(new.objects()));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(
        &sweep,
        &old.objects(),
        &["changed", "deferred", "already-gone"],
    );
    assert_eq!(sandbox.names().len(), 4);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_name_reused_after_the_second_look_fails_the_precondition() {
    let sandbox = Sandbox::new();
    let (old, new) = (
        App::long_dead(&sandbox.namespace, "nightly"),
        sandbox.app("nightly"),
    );
    let (plane, successor) = (sandbox.plane, new.driver.clone());
    plane.restore([&old.driver]);
    sandbox
        .proxy
        .before(Request::is_delete, move |_| plane.restore([&successor]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&old.driver), "changed");
    assert_eq!(
        sandbox.api.fetch(&new.driver).unwrap().uid(),
        new.driver.uid()
    );
    assert_eq!(
        sandbox.proxy.deletes().len(),
        1,
        "the new look finds another object"
    );
}

#[test]
fn a_namespace_that_opts_out_is_spared() {
    for mode in ["audit", "off"] {
        let sandbox = Sandbox::new();
        let app = sandbox.leak("dead");
        let namespace = sandbox.namespace_object();
        sandbox
            .proxy
            .after_listing(move |api| api.annotate(&namespace, MODE, Some(mode)));

        let sweep = sandbox.sweep(&[]).exits(0);

        assert_outcomes(&sweep, &app.objects(), SPARED);
        sandbox.assert_deletes_sent(&[]);
    }
}

#[test]
fn what_someone_else_deletes_first_is_already_gone_and_the_rest_follows() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let (executor, service) = (app.executor(1), app.service());
    sandbox
        .proxy
        .after_listing(move |api| api.delete(&executor));
    sandbox
        .proxy
        .before(deleting(&service), move |api| api.delete(&service));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &[app.executor(1), app.service()], &["already-gone"]);
    sandbox.assert_deletes_sent(&[app.conf_map(), app.service(), app.driver]);
}

#[test]
fn a_second_look_that_a_slow_server_made_stale_is_taken_again() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let driver = app.driver.clone();
    sandbox.proxy.before(Request::is_delete, move |api| {
        api.annotate(&driver, PIN, Some("true"));
        std::thread::sleep(std::time::Duration::from_secs(15));
    });

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &[app.conf_map(), app.service()], SPARED);
    sandbox.assert_deletes_sent(&[app.executor(1)]);
}

#[test]
fn a_second_look_that_is_stale_before_it_is_done_clears_nothing() {
    let sandbox = Sandbox::new();
    let (app, launcher) = App::long_dead(&sandbox.namespace, "dead").under_kubeflow("FAILED");
    sandbox
        .plane
        .restore([&app.driver, &app.service(), &launcher]);
    let driver = app.driver.clone();
    sandbox.proxy.before(reading(&launcher), move |api| {
        api.annotate(&driver, PIN, Some("true"));
        std::thread::sleep(std::time::Duration::from_secs(11));
    });

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &[app.service(), app.driver], SPARED);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_pin_set_on_the_namespace_saves_all_in_it() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let namespace = sandbox.namespace_object();
    let pin = json!({"metadata": {"labels": {PIN: "true"}}});
    sandbox
        .proxy
        .after_listing(move |api| drop(api.patch(&namespace, &pin)));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &app.objects(), SPARED);
    sandbox.assert_deletes_sent(&[]);
}
