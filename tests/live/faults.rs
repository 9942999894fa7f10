//! The API server, or something in front of it, misbehaves.

use std::time::Duration;

use serde_json::json;

use crate::fixtures::*;
use crate::support::*;

fn stray_404() -> Fault {
    Fault::Reply(Response::plain(404, "default backend - 404"))
}

fn throttled(seconds: &str) -> Fault {
    Fault::Reply(Response::plain(429, "Too many requests").header("retry-after", seconds))
}

/// Sweeps a leak beside a live app, while the first `count` lists of pods meet the fault.
/// Returns the pauses between those lists.
#[track_caller]
fn assert_outlasted(count: usize, fault: Fault) -> Vec<Duration> {
    let sandbox = Sandbox::new();
    let dead = sandbox.leak("dead");
    sandbox.live_app("live");
    sandbox.proxy.times(count, listing("pods"), fault);

    sandbox.sweep(&[]).exits(0);

    sandbox.assert_deletes_sent(&dead.objects());
    let lists = sandbox.proxy.requests(listing("pods"));
    assert_eq!(lists.len(), count + 1);
    lists
        .windows(2)
        .map(|pair| pair[1].received - pair[0].received)
        .collect()
}

/// Sweeps a live app, while each list of pods meets the fault. Returns how many were sent, and the error.
#[track_caller]
fn assert_not_taken_for_absence(fault: Fault) -> (usize, String) {
    let sandbox = Sandbox::new();
    let live = sandbox.live_app("live");
    sandbox.proxy.always(listing("pods"), fault);

    let sweep = sandbox.sweep(&[]).exits(1);

    assert_eq!(sweep.coverage("pods"), "failed");
    assert_eq!(sweep.verdict(&live.service()), "keep unknown");
    sandbox.assert_deletes_sent(&[]);
    (
        sandbox.proxy.requests(listing("pods")).len(),
        why_pods_are_unread(&sweep),
    )
}

fn why_pods_are_unread(run: &Run) -> String {
    let report = run.report();
    let mut coverage = report["coverage"].as_array().unwrap().iter();
    let pods = coverage.find(|entry| entry["resource"] == "pods").unwrap();
    pods.text("/error").to_owned()
}

#[test]
fn a_429_is_retried_when_the_server_asks() {
    let pauses = assert_outlasted(1, throttled("2"));
    assert!(pauses[0] >= Duration::from_secs(2), "{pauses:?}");
}

#[test]
fn a_429_that_asks_for_longer_than_a_call_may_last_is_a_failure() {
    let (lists, error) = assert_not_taken_for_absence(throttled("600"));

    // Had it begun to wait, the call's deadline would be the cause.
    assert!(names_status(&error, 429), "{error}");
    assert_eq!(lists, 1);
}

#[test]
fn a_5xx_is_retried_with_backoff() {
    let pauses = assert_outlasted(
        3,
        Fault::Reply(Response::failure(503, "ServiceUnavailable")),
    );
    assert!(pauses[2] >= Duration::from_millis(400), "{pauses:?}");
}

#[test]
fn a_5xx_that_lasts_makes_no_driver_look_gone() {
    assert_not_taken_for_absence(Fault::Reply(Response::failure(500, "InternalError")));
}

#[test]
fn a_cut_reply_is_read_again() {
    assert_outlasted(1, Fault::Cut);
}

#[test]
fn replies_that_are_always_cut_make_no_driver_look_gone() {
    assert_not_taken_for_absence(Fault::Cut);
}

#[test]
fn a_reply_that_stalls_halfway_is_read_again() {
    assert_outlasted(1, Fault::StallBody);
}

#[test]
fn a_call_that_is_never_answered_ends_at_its_deadline() {
    let (lists, error) = assert_not_taken_for_absence(Fault::Stall);

    assert!(error.contains("no answer within 30 s"), "{error}");
    assert_eq!(lists, 1);
}

#[test]
fn a_sweep_ends_at_its_own_deadline_before_that_of_a_call() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox.sweeper.configure("limits: {sweepDeadline: 3s}");
    sandbox.proxy.always(listing("pods"), Fault::Stall);

    let sweep = sandbox.sweep(&[]).exits(1).says("limits.sweepDeadline");

    assert!(!sweep.stdout.contains("no answer within"), "{sweep}");
    assert!(sandbox.api.fetch(&app.driver).is_some());
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_proxys_404_on_a_list_makes_no_driver_look_gone() {
    assert_not_taken_for_absence(stray_404());
}

#[test]
fn a_200_that_is_no_list_makes_no_driver_look_gone() {
    assert_not_taken_for_absence(Fault::Reply(Response::plain(
        200,
        r#"{"login": "required"}"#,
    )));
}

#[test]
fn one_pod_that_cannot_be_decoded_does_not_look_gone() {
    let garble_the_driver =
        Fault::rewrite_json(|list| list["items"][0]["status"]["phase"] = json!([7]));
    assert_not_taken_for_absence(garble_the_driver);
}

#[test]
fn an_expired_page_starts_its_list_again() {
    let sandbox = Sandbox::new();
    sandbox.fill_a_page();
    // Its pods are on the first page, and so are read twice.
    let dead = sandbox.leak("0-dead");
    sandbox.live_app("live");
    let is_later_page = |request: &Request| request.query.contains_key("continue");
    sandbox.proxy.times(
        1,
        is_later_page,
        Fault::Reply(Response::failure(410, "Expired")),
    );

    let sweep = sandbox.sweep(&[]).exits(0);

    let pages: Vec<bool> = sandbox
        .proxy
        .requests(listing("pods"))
        .iter()
        .map(is_later_page)
        .collect();
    assert_eq!(pages, [false, true, false, true]);
    assert_eq!(sweep.rows().len(), 8);
    sandbox.assert_deletes_sent(&dead.objects());
}

#[test]
fn a_proxys_404_on_a_delete_is_a_failure_that_stops_no_other_app() {
    let sandbox = Sandbox::new();
    let (blocked, other) = (sandbox.leak("blocked"), sandbox.leak("other"));
    sandbox
        .proxy
        .always(deleting(&blocked.executor(1)), stray_404());

    let sweep = sandbox.sweep(&[]).exits(1);

    assert_eq!(sweep.outcome(&blocked.executor(1)), "failed");
    assert_eq!(sweep.outcome(&blocked.driver), "deferred");
    sandbox.assert_deletes_sent(&[other.objects(), vec![blocked.executor(1)]].concat());
}

#[test]
fn a_delete_whose_reply_is_lost_is_safe_to_send_again() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox
        .proxy
        .times(1, deleting(&app.executor(1)), Fault::Cut);
    sandbox
        .proxy
        .times(1, deleting(&app.service()), throttled("1"));

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &app.objects(), &["deleted", "already-gone"]);
    assert!(sandbox.names().is_empty());
}

#[test]
fn when_any_part_of_the_second_look_fails_nothing_is_deleted() {
    for plural in ["pods", "sparkapplications", "namespaces", "leases"] {
        let sandbox = Sandbox::new();
        let (app, launcher) = App::long_dead(&sandbox.namespace, "done").under_kubeflow("FAILED");
        sandbox
            .plane
            .restore([&launcher, &app.driver, &app.service(), &sandbox.lease()]);
        let mut listed = false;
        let second_look = move |request: &Request| {
            listed |= listing("sparkapplications")(request);
            listed && request.is_about(plural) && request.method == "GET" && !request.is_listing()
        };
        sandbox.proxy.always(second_look, stray_404());

        let sweep = sandbox.sweep(&["--lease", &sandbox.lease_name()]);

        assert_eq!(sandbox.proxy.deletes(), [""; 0], "with unreadable {plural}");
        assert_eq!(sweep.code, Some(1), "with unreadable {plural}:{sweep}");
    }
}

#[test]
fn a_selector_too_long_for_a_proxy_is_split_and_still_covers_every_app() {
    let sandbox = Sandbox::new();
    let (dead, slow) = (
        sandbox.leak("dead"),
        ["a", "b"].map(|name| sandbox.app(name)),
    );
    let groups = slow
        .each_ref()
        .map(|app| without_owner(app.pod_group("batch", 4)));
    let plane = sandbox.plane;
    plane.restore(&groups);
    let names_several_apps = |request: &Request| {
        let selector = request.query.get("labelSelector");
        selector.is_some_and(|selector| selector.contains(','))
    };
    let too_long = Fault::Reply(Response::plain(414, "URI too long"));
    sandbox
        .proxy
        .after_listing(move |_| plane.restore(slow.iter().map(|app| &app.driver)));
    sandbox.proxy.always(names_several_apps, too_long);

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_outcomes(&sweep, &groups, &["changed"]);
    sandbox.assert_deletes_sent(&dead.objects());
}

#[test]
fn a_namespace_that_turns_forbidden_stops_a_sweep_that_did_not_name_it() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let include = format!("namespaces: {{include: [{}]}}", sandbox.namespace);
    sandbox.sweeper.configure(&include);
    let (is_the_namespace, mut listed) = (reading(&sandbox.namespace_object()), false);
    let second_look = move |request: &Request| {
        listed |= listing("pods")(request);
        listed && is_the_namespace(request)
    };
    sandbox.proxy.always(second_look, forbidden());

    let sweep = sandbox.sweeper.run(&["sweep", "--yes", "-o", "json"]);

    assert_outcomes(&sweep.exits(1), &app.objects(), &["failed", "deferred"]);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn an_object_that_always_fails_starves_no_other_app_of_budget() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("limits: {deletesPerSweep: 5}");
    let (blocked, other) = (sandbox.leak("blocked"), sandbox.leak("other"));
    // Holding quota puts it first in line, and its five objects would fill the budget.
    let workload = blocked.workload("batch", 64);
    sandbox.plane.restore([&workload]);
    sandbox
        .proxy
        .always(deleting(&blocked.executor(1)), forbidden());

    let _daemon = sandbox.daemon(&ENFORCE);

    sandbox.wait_until_gone(&other.objects());
    sandbox.assert_deletes_sent(&[other.objects(), vec![blocked.executor(1)]].concat());
}

#[test]
fn the_daemon_outlives_a_restart_of_the_api_server() {
    let plane = ControlPlane::start_without_crds();
    let sandbox = Sandbox::within(&plane);
    sandbox.live_app("live");
    let survivors = sandbox.names();
    let direct = Sweeper::new(&plane.admin_kubeconfig());
    let daemon = direct.daemon(&["--mode", "enforce", "--schedule", "1s"]);
    daemon.wait_for_sweeps(1);

    plane.stop_api_server();
    wait_until("a sweep to fail", || {
        daemon
            .metrics()
            .sum("sweeps_total", &[("result", "failure")])
            >= Some(1.0)
    });
    assert_eq!(
        daemon.get("/healthz").0,
        200,
        "a restart of the pod would not bring the server back"
    );
    plane.start_api_server();

    sandbox.wait_until_gone(&sandbox.leak("dead").objects());
    assert_eq!(sandbox.names(), survivors);
}

#[test]
fn the_daemon_outlives_a_rotation_of_its_token() {
    let sandbox = Sandbox::new();
    let rights = [("get list", READABLE), ("delete", DELETABLE)];
    let old = sandbox
        .plane
        .namespaced_account(&sandbox.namespace, "old", &rights);
    let new = sandbox
        .plane
        .namespaced_account(&sandbox.namespace, "new", &rights);
    sandbox.log_in_as(&json!({"tokenFile": sandbox.sweeper.write("token", &old)}));
    sandbox.live_app("live");
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);

    sandbox.sweeper.write("token", &new);
    let has_old_token = move |request: &Request| request.headers["authorization"].ends_with(&old);
    sandbox.proxy.always(
        has_old_token,
        Fault::Reply(Response::failure(401, "Unauthorized")),
    );
    let dead = sandbox.leak("dead");

    sandbox.wait_until_gone(&dead.objects());
    sandbox.assert_deletes_sent(&dead.objects());
    assert_eq!(
        daemon
            .metrics()
            .sum("sweeps_total", &[("result", "failure")]),
        Some(0.0)
    );
}
