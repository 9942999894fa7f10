//! The second look reads whatever a verdict rests on, also what was absent at the listing and what its own reads lead to.

use crate::fixtures::*;
use crate::support::*;

#[test]
fn a_new_active_launcher_that_adopts_a_finished_driver_saves_it() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "adopted");
    let plane = sandbox.plane;
    plane.restore([&app.driver, &app.service()]);
    let (adopted, launcher) = app.clone().under_kubeflow("PENDING_RERUN");
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&launcher, &adopted.driver]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &[app.service(), app.driver], &["changed"]);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_users_claim_that_gets_a_finished_driver_as_its_owner_saves_that_driver() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    let claim = app
        .claim()
        .set("/metadata/name", "checkpoints")
        .set("/metadata/labels", serde_json::Value::Null);
    let plane = sandbox.plane;
    plane.restore([&app.driver, &without_owner(claim.clone())]);
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&claim]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&app.driver), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn an_executor_config_map_that_appears_saves_a_driverless_workload() {
    let sandbox = Sandbox::new();
    let app = sandbox.app("session");
    let workload = without_owner(app.workload("batch", 8));
    let conf_map = without_owner(app.conf_map())
        .set("/metadata/name", "spark-exec-0123456789abcdef-conf-map")
        .label("spark-app-selector", &app.id)
        .label("spark-role", "executor");
    let plane = sandbox.plane;
    plane.restore([&workload]);
    sandbox
        .proxy
        .after_listing(move |_| plane.restore([&conf_map]));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&workload), "changed");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn many_dependents_are_read_again_by_one_list_and_a_pin_on_one_still_counts() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    let output = |number| {
        new_object(
            "v1",
            "ConfigMap",
            &sandbox.namespace,
            &format!("output-{number}"),
        )
        .owned_by(&app.driver)
    };
    let outputs: Vec<_> = (0..50).map(output).collect();
    sandbox.plane.restore(outputs.iter().chain([&app.driver]));
    sandbox
        .proxy
        .after_listing(move |api| api.annotate(&outputs[37], PIN, Some("true")));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&app.driver), "changed");
    let by_name = sandbox
        .proxy
        .requests(|request| request.path.contains("/configmaps/output-"));
    assert_eq!(by_name.len(), 0);
}

#[test]
fn a_driver_that_was_deleted_is_not_told_as_crashed_in_the_trail_the_event_or_the_history() {
    let (sandbox, archive) = (Sandbox::new(), scratch_dir());
    let url = format!("file://{}", archive.path().display());
    sandbox
        .sweeper
        .configure(&format!("archive: {{url: '{url}'}}"));
    let app = sandbox.app("etl").with_driver(|driver| {
        let driver = driver.exited(143, HOUR).finalizer("example.com/hold");
        let driver = driver.set("/metadata/deletionTimestamp", ago(HOUR));
        driver.set("/metadata/deletionGracePeriodSeconds", 30)
    });
    sandbox.plane.restore([&app.driver, &app.service()]);

    let sweep = sandbox.sweep(&[]).exits(0);

    let entry = sweep
        .log()
        .into_iter()
        .find(|it| it["event"] == "delete")
        .unwrap();
    assert_eq!(
        [&entry["reason"], &entry["driver_phase"]],
        ["driver-gone", "Deleted"]
    );
    let events = sandbox.api.list("v1", "Event", &sandbox.namespace);
    let message = events[0].text("/message");
    assert!(
        message.contains("driver-gone") && !message.contains("failed"),
        "{message}"
    );
    let history = sandbox.run(&["history"]).exits(0);
    history
        .says("Deleted")
        .never_says("Failed")
        .never_says("exit code");
}

#[test]
fn a_pinned_workload_that_an_executor_has_come_to_own_saves_that_executor() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "group");
    let workload = new_object(
        "kueue.x-k8s.io/v1beta2",
        "Workload",
        &sandbox.namespace,
        "group",
    );
    let workload = workload.set("/spec", app.workload("q", 1)["spec"].take());
    let executor = app
        .executor(1)
        .label("kueue.x-k8s.io/pod-group-name", "group");
    sandbox.plane.restore([&workload, &executor]);
    let adopted = workload
        .clone()
        .owned_by(&executor)
        .annotation("spark-sweeper/keep", "true");
    sandbox.proxy.after_listing(move |api| {
        _ = api.patch(
            &workload,
            &serde_json::json!({"metadata": adopted["metadata"]}),
        )
    });

    assert_eq!(sandbox.sweep(&[]).exits(0).outcome(&executor), "changed");
}
