//! A sweep gets through its backlog although a namespace fails or a read is slow, and the breaker counts all of it.

use std::time::Duration;

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

/// Two namespaces, in the order in which a sweep takes them.
fn two_sandboxes() -> [Sandbox<'static>; 2] {
    let mut both = [Sandbox::new(), Sandbox::new()];
    both.sort_by(|a, b| a.namespace.cmp(&b.namespace));
    both
}

fn deleting_in(sandbox: &Sandbox) -> impl Fn(&Request) -> bool + use<> {
    let part = format!("/namespaces/{}/", sandbox.namespace);
    move |request| request.is_delete() && request.path.contains(&part)
}

#[test]
fn a_namespace_whose_deletes_all_fail_is_given_up_and_the_next_is_swept() {
    let [broken, healthy] = two_sandboxes();
    let (stuck, swept) = (broken.leaks(12), healthy.leaks(2));
    // A wait longer than a call may last ends each call at once.
    let error = Response::failure(500, "InternalError").header("retry-after", "60");
    healthy
        .proxy
        .always(deleting_in(&broken), Fault::Reply(error));

    let sweep = healthy.sweep(&["-n", &broken.namespace]).exits(1);

    assert!(
        objects_of(&swept)
            .iter()
            .all(|it| healthy.api.fetch(it).is_none())
    );
    let tried = healthy.proxy.requests(deleting_in(&broken)).len();
    assert!((4..stuck.len()).contains(&tried), "{tried} deletes:{sweep}");
}

#[test]
fn a_namespace_that_never_answers_holds_up_no_other_even_if_it_holds_the_quota() {
    let [stalled, healthy] = two_sandboxes();
    let groups = stalled
        .leaks(10)
        .into_iter()
        .map(|app| app.pod_group("batch", 4));
    stalled.plane.restore(groups);
    let swept = healthy.leaks(2);
    healthy.proxy.always(deleting_in(&stalled), Fault::Stall);

    let daemon = healthy.daemon(&["--mode", "enforce", "-n", &stalled.namespace]);

    healthy.wait_until_gone(&objects_of(&swept));
    // None of the stalled calls has reached its deadline, and together they hold half of the slots.
    assert!(daemon.log().iter().all(|line| line["outcome"] != "failed"));
    assert!(healthy.proxy.requests(deleting_in(&stalled)).len() <= 4);
}

#[test]
fn the_budget_goes_to_the_quota_of_any_namespace_first() {
    let [plain, with_quota] = two_sandboxes();
    plain.leak("plain");
    let app = with_quota.leak("holder");
    let group = app.pod_group("batch", 4);
    plain.plane.restore([&group]);
    plain.sweeper.configure("limits: {deletesPerSweep: 8}");

    plain.sweep(&["-n", &with_quota.namespace]).exits(0);

    plain.assert_deletes_sent(&[app.objects(), vec![group]].concat());
}

#[test]
fn behind_a_spent_budget_a_running_orphan_is_next_whatever_its_namespace() {
    let [first, last] = two_sandboxes();
    let finished = (0..20).map(|n| App::long_dead(&first.namespace, &format!("app-{n}")).driver);
    first.plane.restore(finished);
    let app = last.app("etl");
    let orphan = app.executor(1).on_node("node-1");
    last.plane.restore([&app.driver, &orphan]);
    let config = "{quotaGrace: 0s, limits: {deletesPerSweep: 2}}";
    first.sweeper.configure(config);
    let args = ["--schedule", "4s", "-n", &last.namespace];
    let _daemon = first.daemon(&[&ENFORCE[..], &args].concat());
    wait_until("a spent budget", || first.proxy.deletes().len() >= 2);

    last.plane.restore([app.driver.exited(1, Duration::ZERO)]);

    let sent_before = first.proxy.deletes().len();
    let place = wait_for("the orphan's delete", || {
        (first.proxy.deletes().iter()).position(|name| name == orphan.name())
    });
    // On a slow machine, one period's batch may have begun before the daemon saw the driver end.
    assert!(place <= sent_before + 2, "{:?}", first.proxy.deletes());
}

/// Ten seconds' worth of quota comes first. As soon as that has begun to go, a stranger mounts the ConfigMap of the
/// app that is last in line. Returns that ConfigMap, and what is to go.
fn long_pass_in_which_a_config_map_is_mounted(sandbox: &Sandbox) -> (Value, Vec<Value>) {
    let dead = |name: &str| App::long_dead(&sandbox.namespace, name);
    let apps = (0..5).map(|n| dead(&format!("app-{n}")));
    let backlog = Vec::from_iter(apps.flat_map(|app| [app.pod_group("batch", 4), app.driver]));
    let (config_map, service) = (dead("last").conf_map(), dead("last-too").service());
    let leaks = [backlog, vec![service]].concat();
    sandbox.plane.restore(leaks.iter().chain([&config_map]));
    sandbox.sweeper.configure("limits: {deletesPerSecond: 1}");
    let spec = json!({
        "containers": [{"name": "web", "image": "nginx"}],
        "volumes": [{"name": "settings", "configMap": {"name": config_map.name()}}],
    });
    let stranger = new_object("v1", "Pod", &sandbox.namespace, "web").set("/spec", spec);
    let mount = move |api: &Api| _ = api.create(&stranger);
    sandbox.proxy.before(Request::is_delete, mount);
    (config_map, leaks)
}

#[test]
fn a_config_map_stays_that_a_pod_mounts_during_a_long_sweep() {
    let sandbox = Sandbox::new();
    let (config_map, leaks) = long_pass_in_which_a_config_map_is_mounted(&sandbox);

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&config_map), "changed");
    sandbox.assert_deletes_sent(&leaks);
}

#[test]
fn a_config_map_stays_that_a_pod_mounts_while_the_daemon_works_through_a_backlog() {
    let sandbox = Sandbox::new();
    let (_, leaks) = long_pass_in_which_a_config_map_is_mounted(&sandbox);

    let daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "1h"]);

    daemon.wait_for_sweeps(1);
    sandbox.assert_deletes_sent(&leaks);
}

#[test]
fn after_a_slow_read_the_batches_grow_again() {
    let [slow, other] = two_sandboxes();
    // The apps that hold quota go first, so the slow batch has just these two objects, and is halved to one.
    let (app, launcher) = App::long_dead(&slow.namespace, "slow").under_kubeflow("FAILED");
    slow.plane
        .restore([&launcher, &app.driver, &app.pod_group("batch", 4)]);
    let drivers = (0..40).map(|n| App::long_dead(&slow.namespace, &format!("app-{n}")).driver);
    slow.plane.restore(drivers);
    // Quota in a later namespace keeps the apps that hold nothing out of the slow batch.
    other
        .plane
        .restore([other.leak("other").pod_group("batch", 4)]);
    let stall = |_: &Api| std::thread::sleep(Duration::from_secs(11));
    slow.proxy.before(reading(&launcher), stall);

    slow.sweep(&["-n", &other.namespace]).exits(0);

    assert!(slow.names().iter().eq([launcher.name()]));
    // Each second look reads the pause once.
    let looks = slow
        .proxy
        .requests(|request| request.is_about("leases"))
        .len();
    assert!(looks < 25, "{looks} looks for 47 objects");
}

/// Three runs with one id, each with a Running executor.
fn runs_with_one_id(sandbox: &Sandbox, change: fn(Value) -> Value, with_drivers: bool) {
    for number in 0..3 {
        let app = App::long_dead(&sandbox.namespace, &format!("run-{number}"));
        let pods = [change(app.executor(1)), change(app.executor(2))];
        let pods = pods.into_iter().chain(with_drivers.then_some(app.driver));
        sandbox
            .plane
            .restore(pods.map(|pod| pod.label("spark-app-selector", "nightly")));
    }
}

#[test]
fn the_breaker_counts_each_run_of_one_id() {
    let as_it_is: fn(Value) -> Value = |pod| pod;
    for (change, with_drivers) in [(as_it_is, true), (as_it_is, false), (without_owner, false)] {
        let sandbox = Sandbox::new();
        sandbox.sweeper.configure("limits: {breakerApps: 2}");
        runs_with_one_id(&sandbox, change, with_drivers);

        let report = sandbox.sweep(&[]).exits(0).report();

        assert_eq!(report["apps"].as_array().unwrap().len(), 1);
        assert_eq!(report["breaker"]["apps"], 3);
        sandbox.assert_deletes_sent(&[]);
    }
}
