//! A release is checked. These tests play Kueue, which may overlook a release until the driver changes again.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

const RETRIABLE: &str = "kueue.x-k8s.io/retriable-in-group";
const NUDGE: &str = "spark-sweeper/nudge";

fn pod_group(sandbox: &Sandbox, change_driver: impl FnOnce(Value) -> Value) -> (App, Value) {
    sandbox.sweeper.configure("releaseKueueGroups: true");
    let app = sandbox.app("group").failed(HOUR).with_driver(change_driver);
    let workload = app.group_workload("batch", 8);
    sandbox.plane.restore([&app.driver, &workload]);
    (app, workload)
}

fn released(driver: Value) -> Value {
    driver.annotation(RETRIABLE, "false")
}

fn is_patch(request: &Request) -> bool {
    request.method == "PATCH"
}

fn is_nudge(request: &Request) -> bool {
    is_patch(request) && request.body.contains(NUDGE)
}

/// The annotations of each patch so far.
fn patches(sandbox: &Sandbox) -> Vec<Value> {
    let patches = sandbox.proxy.requests(is_patch).into_iter();
    patches
        .map(|it| it.json()["metadata"]["annotations"].take())
        .collect()
}

fn kueue_finishes(
    sandbox: &Sandbox<'static>,
    workload: &Value,
    at: impl Fn(&Request) -> bool + Send + 'static,
) {
    let condition = json!({"type": "Finished", "status": "True", "reason": "Failed", "message": "", "lastTransitionTime": ago(MINUTE)});
    let (plane, finished) = (
        sandbox.plane,
        workload.clone().set("/status/conditions/-", condition),
    );
    sandbox
        .proxy
        .before(at, move |_| plane.restore([&finished]));
}

#[test]
fn one_sweep_nudges_until_kueue_finishes_the_workload() {
    let sandbox = Sandbox::new();
    let (app, workload) = pod_group(&sandbox, |driver| driver);
    kueue_finishes(&sandbox, &workload, |request| {
        is_nudge(request) && request.body.contains(r#"nudge":"2""#)
    });

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.outcome(&workload), "released");
    assert_eq!(
        patches(&sandbox),
        [
            json!({RETRIABLE: "false"}),
            json!({NUDGE: "1"}),
            json!({NUDGE: "2"})
        ]
    );
    for nudge in sandbox.proxy.requests(is_nudge) {
        assert_eq!(nudge.json().uid(), app.driver.uid());
        assert_ne!(nudge.json().text("/metadata/resourceVersion"), "");
    }
}

#[test]
fn a_release_that_works_needs_no_nudge_even_if_its_reply_is_lost() {
    let sandbox = Sandbox::new();
    let (_, workload) = pod_group(&sandbox, |driver| driver);
    kueue_finishes(&sandbox, &workload, is_patch);
    sandbox.proxy.times(1, is_patch, Fault::Cut);

    assert_eq!(sandbox.sweep(&[]).exits(0).outcome(&workload), "released");
    assert_eq!(sandbox.proxy.requests(is_nudge).len(), 0);
}

#[test]
fn the_count_carries_across_sweeps_and_ends_in_a_suspect_that_is_no_failure() {
    let sandbox = Sandbox::new();
    let (_, workload) = pod_group(&sandbox, |driver| released(driver).annotation(NUDGE, "3"));

    for _ in 0..2 {
        let sweep = sandbox.sweep(&[]).exits(0);
        assert_eq!(sweep.verdict(&workload), "suspect kueue-unfinished");
        assert_eq!(sweep.outcome(&workload), "");
        assert_eq!(
            patches(&sandbox),
            [json!({NUDGE: "4"}), json!({NUDGE: "5"})]
        );
    }
    sandbox
        .run(&["audit"])
        .exits(0)
        .says("spark-sweeper/nudge=6");
}

#[test]
fn a_nudge_that_is_refused_is_no_failure_and_is_tried_again() {
    let sandbox = Sandbox::new();
    pod_group(&sandbox, |driver| driver);
    sandbox.proxy.always(is_nudge, forbidden());

    let daemon = sandbox.daemon(&ENFORCE);
    wait_until("the second try", || patches(&sandbox).len() >= 3);

    assert_eq!(
        patches(&sandbox)[..3],
        [
            json!({RETRIABLE: "false"}),
            json!({NUDGE: "1"}),
            json!({NUDGE: "1"})
        ]
    );
    let metrics = daemon.metrics();
    assert_eq!(
        metrics.sum("deletions_total", &[("outcome", "released")]),
        Some(1.0)
    );
    assert_eq!(
        metrics.sum("deletions_total", &[("outcome", "failed")]),
        Some(0.0)
    );
    assert_eq!(
        metrics.sum("sweeps_total", &[("result", "partial")]),
        Some(0.0)
    );
    assert!(daemon.process.log().contains("Kueue has not finished it"));
}

#[test]
fn a_pin_set_after_the_release_stops_the_nudges() {
    let sandbox = Sandbox::new();
    let (_, workload) = pod_group(&sandbox, |driver| driver);
    sandbox.proxy.before(is_patch, move |api| {
        api.annotate(&workload, PIN, Some("true"))
    });

    sandbox.sweep(&[]).exits(0);

    assert_eq!(patches(&sandbox), [json!({RETRIABLE: "false"})]);
}

#[test]
fn nothing_is_nudged_without_consent_in_a_dry_run_or_in_mode_audit() {
    let sandbox = Sandbox::new();
    pod_group(&sandbox, released);

    sandbox.sweep(&["--dry-run"]).exits(0);
    sandbox.sweep(&["--mode", "audit"]).exits(0);
    sandbox.sweeper.configure("releaseKueueGroups: false");
    sandbox.sweep(&[]).exits(0);

    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

#[test]
fn a_daemon_leaves_a_group_alone_while_an_executor_shuts_down_and_nudges_once_that_is_gone() {
    let sandbox = Sandbox::new();
    let (app, workload) = pod_group(&sandbox, released);
    let executor = app
        .executor(1)
        .label("kueue.x-k8s.io/pod-group-name", workload.name())
        .set("/metadata/deletionTimestamp", ago(MINUTE))
        .set("/metadata/deletionGracePeriodSeconds", 30);
    sandbox.plane.restore([&executor]);
    let is_second_look = |request: &Request| request.query.contains_key("labelSelector");

    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(3);
    assert_eq!(sandbox.proxy.requests(is_second_look).len(), 0);

    sandbox.plane.api.end_terminating_pods(&sandbox.namespace);
    wait_until("a nudge", || !sandbox.proxy.requests(is_nudge).is_empty());
}
