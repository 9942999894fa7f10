//! An app's owners hear of a suspect that lasts, and of a sweep.

use std::time::Duration;

use serde_json::Value;

use crate::fixtures::READABLE;
use crate::support::{App, DAY, Daemon, Fault, MINUTE, Object, Sandbox};

const ENFORCE: [&str; 2] = ["--mode", "enforce"];

fn stuck(sandbox: &Sandbox, name: &str) -> App {
    sandbox.app(name).unable_to_pull("spark:typo").with_gpus(8)
}

/// Sets the server's clock this far ahead, and waits until the daemon has swept at that time.
fn at(ahead: Duration, sandbox: &Sandbox, daemon: &Daemon) {
    sandbox.proxy.heal();
    sandbox
        .proxy
        .always(|_| true, Fault::date(move |now| now + ahead));
    daemon.wait_for_fresh_sweep();
}

fn events(sandbox: &Sandbox) -> Vec<Value> {
    let mut events = sandbox.api.list("v1", "Event", &sandbox.namespace);
    events.sort_by_key(|event| event.text("/involvedObject/kind").to_owned());
    events
}

fn subjects(events: &[Value]) -> Vec<&str> {
    Vec::from_iter(events.iter().map(|event| event.text("/involvedObject/uid")))
}

fn answers(sandbox: &Sandbox) -> Vec<u16> {
    let posts = sandbox.proxy.requests(|request| request.is_about("events"));
    posts.iter().map(|request| request.status).collect()
}

#[test]
fn a_suspect_gets_one_warning_after_five_minutes_even_across_a_restart() {
    let sandbox = Sandbox::new();
    let alone = stuck(&sandbox, "alone");
    let (launched, launcher) = stuck(&sandbox, "launched").under_kubeflow("SUBMITTED");
    sandbox.plane.restore([
        &alone.driver,
        &alone.conf_map(),
        &launched.driver,
        &launched.conf_map(),
        &launcher,
    ]);
    let mut daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);

    at(2 * MINUTE, &sandbox, &daemon);
    assert_eq!(answers(&sandbox), [0; 0]);
    at(6 * MINUTE, &sandbox, &daemon);
    at(20 * MINUTE, &sandbox, &daemon);

    assert_eq!(answers(&sandbox), [201; 2]);
    let told = events(&sandbox);
    assert_eq!(subjects(&told), [alone.driver.uid(), launcher.uid()]);
    for event in &told {
        assert_eq!(
            (event.text("/type"), event.text("/reason")),
            ("Warning", "Suspect")
        );
        for part in [
            "driver-cannot-start",
            "ImagePullBackOff, image spark:typo",
            "holds 8 GPUs",
        ] {
            assert!(event.text("/message").contains(part), "{event}");
        }
    }
    let gpus = daemon
        .metrics()
        .sum("suspect_pod_requests", &[("resource", "nvidia.com/gpu")]);
    assert_eq!(gpus, Some(16.0));

    daemon.stop();
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);
    at(30 * MINUTE, &sandbox, &daemon);
    at(40 * MINUTE, &sandbox, &daemon);
    assert_eq!(answers(&sandbox), [201, 201, 409, 409]);
    assert_eq!(events(&sandbox), told);
}

#[test]
fn a_suspect_that_ends_starts_its_five_minutes_anew() {
    let sandbox = Sandbox::new();
    let app = stuck(&sandbox, "flapping");
    sandbox.plane.restore([&app.driver, &app.conf_map()]);
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);

    sandbox
        .api
        .annotate(&app.driver, "spark-sweeper/keep", Some("true"));
    daemon.wait_for_fresh_sweep();
    at(10 * MINUTE, &sandbox, &daemon);
    sandbox
        .api
        .annotate(&app.driver, "spark-sweeper/keep", None);
    daemon.wait_for_fresh_sweep();
    assert_eq!(answers(&sandbox), [0; 0]);

    at(16 * MINUTE, &sandbox, &daemon);
    assert_eq!(answers(&sandbox), [201]);
}

#[test]
fn neither_an_audit_nor_the_sweep_command_warns_and_a_refusal_is_no_failure() {
    let sandbox = Sandbox::new();
    let app = stuck(&sandbox, "stuck");
    sandbox.plane.restore([&app.driver, &app.conf_map()]);

    sandbox.sweep(&[]).exits(0).says("driver-cannot-start");
    let mut auditing = sandbox.daemon(&[]);
    auditing.wait_for_sweeps(1);
    at(10 * MINUTE, &sandbox, &auditing);
    auditing.stop();
    assert_eq!(answers(&sandbox), [0; 0]);

    sandbox.restrict_to(&[("get list", READABLE)]);
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);
    at(20 * MINUTE, &sandbox, &daemon);
    daemon.wait_for_fresh_sweep();
    assert_eq!(answers(&sandbox), [403]);
    let metrics = daemon.metrics();
    assert_eq!(
        metrics.sum("sweeps_total", &[("result", "success")]),
        metrics.sum("sweeps_total", &[])
    );
}

#[test]
fn the_swept_event_is_on_the_launcher_too_and_both_it_and_the_trail_give_the_cause() {
    let sandbox = Sandbox::new();
    let end = "/status/containerStatuses/0/state/terminated";
    let (app, launcher) = sandbox
        .app("greedy")
        .with_driver(|driver| {
            driver
                .exited(137, 5 * DAY)
                .set(&format!("{end}/reason"), "OOMKilled")
                .set(&format!("{end}/message"), "heap")
        })
        .under_kubeflow("FAILED");
    sandbox.plane.restore([&app.driver, &launcher]);

    let sweep = sandbox.sweep(&[]).exits(0);

    let told = events(&sandbox);
    assert_eq!(subjects(&told), [app.driver.uid(), launcher.uid()]);
    for event in &told {
        assert!(
            event
                .text("/message")
                .ends_with("OOMKilled, exit code 137: \"heap\""),
            "{event}"
        );
    }
    let line = sweep
        .log()
        .into_iter()
        .find(|line| line["event"] == "delete")
        .unwrap();
    assert_eq!(
        (line.text("/driver_reason"), line.text("/driver_message")),
        ("OOMKilled", "heap")
    );
    sandbox.sweeper.write("sweep.log", &line.to_string());
    sandbox
        .run(&["explain", app.driver.name(), "--history", "sweep.log"])
        .exits(0)
        .says("(OOMKilled: \"heap\")");
}
