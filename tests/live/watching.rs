//! Between scheduled sweeps the daemon follows its watches. With a schedule of an hour, only they can start a pass.

use std::time::Duration;

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

const PROMPT: &str = "quotaGrace: 0s";
const PODS: [(&str, &str); 1] = [("resource", "pods")];

/// Returns once its first sweep is over and its pods are watched.
pub fn watcher(sandbox: &Sandbox, config: &str, args: &[&str]) -> Daemon {
    sandbox.sweeper.configure(config);
    let opened = || {
        let watches = sandbox.proxy.requests(watching("pods"));
        watches.iter().filter(|watch| watch.status == 200).count()
    };
    let opened_before = opened();
    let daemon = sandbox.daemon(&[&ENFORCE, &["--schedule", "1h"], args].concat());
    daemon.wait_for_sweeps(1);
    wait_until("a watch of pods", || opened() > opened_before);
    daemon
}

/// A running app, and the Workload that holds its quota.
fn admitted(sandbox: &Sandbox, name: &str) -> (App, Value) {
    let app = sandbox.app(name);
    let workload = app.workload("batch", 4);
    sandbox
        .plane
        .restore([&app.driver, &app.executor(1), &app.conf_map(), &workload]);
    (app, workload)
}

fn fail(sandbox: &Sandbox, app: &App) {
    sandbox
        .plane
        .restore([app.driver.clone().exited(1, Duration::ZERO)]);
}

/// The event after which a watch cannot go on, so that the daemon lists again.
fn expired() -> Value {
    json!({"type": "ERROR", "object": {"kind": "Status", "code": 410, "reason": "Expired"}})
}

/// Returns once the daemon has swept a leak that came after all that happened before this call.
fn catch_up(sandbox: &Sandbox, name: &str) {
    sandbox.wait_until_gone(&sandbox.leak(name).objects());
}

#[test]
fn a_drivers_end_frees_its_quota_with_no_new_listing_and_the_rest_waits() {
    let sandbox = Sandbox::new();
    let (app, workload) = admitted(&sandbox, "etl");
    let daemon = watcher(&sandbox, PROMPT, &[]);
    let listings = || sandbox.proxy.requests(listing("workloads")).len();
    let listings_before = listings();

    fail(&sandbox, &app);

    daemon.wait_for_metric("release_delay_seconds_count", &[], 2.0);
    sandbox.assert_deletes_sent(&[app.executor(1), workload]);
    assert_eq!((listings(), daemon.sweeps()), (listings_before, 1));
    daemon.wait_for_metric("watch_ok", &PODS, 1.0);
}

#[test]
fn a_verdict_that_comes_due_starts_a_pass_by_itself() {
    let sandbox = Sandbox::new();
    let (app, workload) = admitted(&sandbox, "etl");
    let _daemon = watcher(&sandbox, "quotaGrace: 3s", &[]);

    fail(&sandbox, &app);

    sandbox.wait_until_gone(&[workload]);
}

#[test]
fn a_driver_that_is_seen_to_go_starts_the_whole_grace() {
    let sandbox = Sandbox::new();
    let (app, workload) = admitted(&sandbox, "etl");
    let _daemon = watcher(&sandbox, PROMPT, &[]);

    sandbox.api.delete(&app.driver);
    catch_up(&sandbox, "dead");

    assert!(sandbox.names().contains(workload.name()));
    assert_eq!(sandbox.audit(&[]).verdict(&workload), "delete driver-gone");
}

#[test]
fn a_cache_that_lags_nominates_and_the_second_look_keeps() {
    let sandbox = Sandbox::new();
    let _daemon = watcher(&sandbox, PROMPT, &[]);
    sandbox.proxy.mute_watches("pods");
    let app = sandbox.app("etl");

    sandbox.plane.restore([&app.driver, &app.conf_map()]);

    let is_second_look = |request: &Request| {
        request.is_about("pods") && !request.is_listing() && !request.is_watch()
    };
    wait_until("a second look", || {
        !sandbox.proxy.requests(is_second_look).is_empty()
    });
    let orphan = App::long_dead(&sandbox.namespace, "gone").service();
    sandbox.plane.restore([&orphan]);
    sandbox.wait_until_gone(std::slice::from_ref(&orphan));
    sandbox.assert_deletes_sent(&[orphan]);
}

#[test]
fn a_failed_watch_leaves_its_kind_unread_until_it_is_watched_again() {
    let sandbox = Sandbox::new();
    let daemon = watcher(&sandbox, PROMPT, &[]);
    let failure = Fault::Reply(Response::failure(500, "InternalError"));
    sandbox.proxy.always(watching("pods"), failure);
    sandbox.proxy.end_watches("pods", None);
    daemon.wait_for_metric("watch_ok", &PODS, 0.0);
    let dead = sandbox.leak("dead");
    daemon.wait_for_metric("coverage_ok", &PODS, 0.0);
    sandbox.assert_deletes_sent(&[]);

    sandbox.proxy.heal();

    sandbox.wait_until_gone(&dead.objects());
    daemon.wait_for_metric("watch_ok", &PODS, 1.0);
}

#[test]
fn a_watch_that_cannot_resume_lists_its_own_kind_again() {
    let sandbox = Sandbox::new();
    let (app, workload) = admitted(&sandbox, "etl");
    let _daemon = watcher(&sandbox, PROMPT, &[]);
    let listings = |plural| sandbox.proxy.requests(listing(plural)).len();
    let services_before = listings("services");
    sandbox.proxy.mute_watches("pods");
    fail(&sandbox, &app);

    sandbox.proxy.end_watches("pods", Some(&expired()));

    sandbox.wait_until_gone(&[workload]);
    assert_eq!(listings("services"), services_before);
}

#[test]
fn without_the_right_to_watch_it_polls_and_says_so_once() {
    let sandbox = Sandbox::new();
    sandbox.proxy.always(Request::is_watch, forbidden());
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(2);

    catch_up(&sandbox, "dead");

    daemon.wait_for_fresh_sweep();
    let log = daemon.log();
    let mentions = log
        .iter()
        .filter(|line| line.to_string().contains("no right to watch"));
    assert_eq!(mentions.count(), 1);
    assert_eq!(daemon.metrics().sum("watch_ok", &[]), None);
    assert_eq!(
        daemon
            .metrics()
            .sum("sweeps_total", &[("result", "partial")]),
        Some(0.0)
    );
}

#[test]
fn with_watch_false_it_sends_no_watch() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("watch: false");
    let _daemon = sandbox.daemon(&ENFORCE);

    catch_up(&sandbox, "dead");

    assert_eq!(sandbox.proxy.requests(Request::is_watch).len(), 0);
}

#[test]
fn with_a_cron_schedule_only_the_figures_are_live() {
    let sandbox = Sandbox::new();
    let daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "0 3 1 1 *"]);
    daemon.wait_for_sweeps(1);

    sandbox.leak("dead");

    daemon.wait_for_metric("leaked_objects", &[], 4.0);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn passes_of_one_app_each_open_the_breaker_and_a_restart_does_not_close_it() {
    let sandbox = Sandbox::new();
    let config = format!("{PROMPT}\nlimits: {{breakerApps: 2}}");
    let apps = ["one", "two", "three"].map(|name| admitted(&sandbox, name));
    let lease = ["--lease", &sandbox.lease_name()];
    let mut daemon = watcher(&sandbox, &config, &lease);
    for (app, workload) in &apps[..2] {
        fail(&sandbox, app);
        sandbox.wait_until_gone(std::slice::from_ref(workload));
    }

    fail(&sandbox, &apps[2].0);

    daemon.wait_for_metric("breaker_open", &[], 1.0);
    assert!(daemon.stop().success());
    let successor = watcher(&sandbox, &config, &lease);
    successor.wait_for_metric("breaker_open", &[], 1.0);
    assert!(sandbox.names().contains(apps[2].0.executor(1).name()));
}

#[test]
fn the_budget_counts_over_all_passes_of_a_period() {
    let sandbox = Sandbox::new();
    let daemon = watcher(&sandbox, "limits: {deletesPerSweep: 4}", &[]);
    catch_up(&sandbox, "first");

    sandbox.leak("second");

    daemon.wait_for_metric("leaked_objects", &[], 4.0);
    assert_eq!(sandbox.proxy.deletes().len(), 4);
}

#[test]
fn a_breaker_for_each_namespace_stops_only_the_one_that_trips_it() {
    let plane = ControlPlane::shared();
    let (lost_nodes, calm) = (Sandbox::within(plane), Sandbox::within(plane));
    let (many, one) = (lost_nodes.leaks(3), calm.leak("dead"));
    calm.sweeper
        .configure("limits: {breakerApps: 2, breakerScope: namespace}");

    let daemon = calm.daemon(&["--mode", "enforce", "-n", &lost_nodes.namespace]);

    calm.wait_until_gone(&one.objects());
    daemon.wait_for_metric("breaker_open", &[], 1.0);
    assert!(
        many.iter()
            .all(|app| lost_nodes.names().contains(app.executor(1).name()))
    );
}

#[test]
fn a_driver_whose_status_has_no_end_is_dated_by_when_it_was_seen_to_end() {
    let sandbox = Sandbox::new();
    let (app, workload) = admitted(&sandbox, "etl");
    let _daemon = watcher(&sandbox, PROMPT, &[]);
    // Restored straight into etcd, it has no managedFields either.
    let status = json!({"phase": "Failed", "reason": "DeadlineExceeded"});
    let ended = app.driver.clone().set("/status", status);

    sandbox.plane.restore([&ended]);
    sandbox.wait_until_gone(&[workload]);
    sandbox.plane.restore([ended.label("written", "again")]);
    sandbox.proxy.end_watches("pods", Some(&expired()));
    catch_up(&sandbox, "dead");

    let names = sandbox.names();
    assert!(names.contains(app.driver.name()) && names.contains(app.conf_map().name()));
    assert_eq!(
        sandbox.audit(&[]).verdict(&app.driver),
        "delete driver-failed"
    );
}

#[test]
fn a_driver_that_is_deleted_while_it_runs_keeps_its_quota_for_the_whole_grace() {
    let sandbox = Sandbox::new();
    let (app, workload) = admitted(&sandbox, "etl");
    let driver = app.driver.on_node("node-1").finalizer("example.com/hold");
    sandbox.plane.restore([&driver]);
    let _daemon = watcher(&sandbox, PROMPT, &[]);
    let path = object_path(&driver);

    sandbox.api.send("DELETE", &path, "application/json", "{}");
    let status = json!({"status": driver.clone().exited(143, Duration::ZERO)["status"]});
    let (status, merge) = (status.to_string(), "application/merge-patch+json");
    sandbox
        .api
        .send("PATCH", &format!("{path}/status"), merge, &status);
    catch_up(&sandbox, "dead");
    // The kubelet's own delete, which takes the grace period off the record.
    let at_once = r#"{"gracePeriodSeconds": 0}"#;
    sandbox
        .api
        .send("DELETE", &path, "application/json", at_once);
    catch_up(&sandbox, "dead-too");

    assert_eq!(sandbox.audit(&[]).verdict(&workload), "wait grace");
    let explained = sandbox.run(&["explain", "etl"]).exits(0);
    explained
        .says("was deleted while it ran")
        .never_says("exit code");
}

#[test]
fn a_pin_on_the_namespace_holds_until_the_command_of_explain_removes_it() {
    let sandbox = Sandbox::new();
    let namespace = sandbox.namespace_object();
    let marks = json!({"labels": {PIN: "true"}, "annotations": {"Spark-Sweeper/Keep": "yes"}});
    sandbox.api.patch(&namespace, &json!({"metadata": marks}));
    let app = sandbox.leak("dead");
    let _daemon = watcher(&sandbox, "", &[]);
    sandbox.assert_deletes_sent(&[]);

    let why = sandbox
        .run(&["explain", "dead", "-o", "json"])
        .row(&app.driver);
    let (_, commands) = why.text("/why").split_once("To unpin it: ").unwrap();
    for command in commands.split(" && ") {
        let arguments = command.strip_prefix("kubectl ").unwrap().split(' ');
        let mut kubectl = tied_command(fetch_tools(&["kubectl"]).join("kubectl"));
        kubectl.env_clear().env("HOME", sandbox.plane.dir());
        kubectl.env("KUBECONFIG", sandbox.plane.admin_kubeconfig());
        Run::of(kubectl.args(arguments)).exits(0);
    }

    sandbox.wait_until_gone(&app.objects());
}
