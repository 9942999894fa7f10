//! When the daemon sweeps, how it reports its health, and how it stops.

use std::thread::sleep;
use std::time::Duration;

use jiff::Timestamp;
use rustix::process::Signal;
use serde_json::Value;

use crate::fixtures::*;
use crate::gate::Gate;
use crate::support::*;

#[test]
fn outside_its_times_a_cron_schedule_only_audits() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let in_twelve_hours = format!(
        "0 {} * * *",
        (Timestamp::now().as_second() / 3600 + 12) % 24
    );
    let lease = format!("{}/lease", sandbox.namespace);
    let nightly = [
        "--mode",
        "enforce",
        "--serve-report",
        "--lease",
        &lease,
        "--schedule",
        &in_twelve_hours,
    ];
    let mut first = sandbox.daemon(&nightly);
    first.wait_for_sweeps(1);
    let successor = sandbox.daemon(&nightly);
    first.stop();
    successor.wait_for_sweeps(1);

    sandbox.assert_deletes_sent(&[]);
    assert_eq!(successor.metrics().sum("leaked_objects", &[]), Some(4.0));
    assert!(
        successor
            .get("/report.json")
            .1
            .contains("allows deletes only at its times")
    );

    let each_minute = sandbox.daemon(&["--mode", "enforce", "--schedule", "* * * * *"]);
    sandbox.wait_until_gone(&app.objects());
    each_minute.wait_for_sweeps(1);
    let next_minute = (Timestamp::now().as_second() / 60 + 1) * 60;
    let later = sandbox.leak("later");
    sandbox.wait_until_gone(&later.objects());

    assert!(Timestamp::now().as_second() >= next_minute);
}

#[test]
fn a_sweep_that_outlasts_its_interval_is_never_overlapped() {
    const SLOWNESS: Duration = Duration::from_millis(2500);
    let sandbox = Sandbox::new();
    sandbox
        .proxy
        .always(listing("pods"), Fault::hook(|| sleep(SLOWNESS)));

    sandbox.daemon(&[]).wait_for_sweeps(2);

    let lists = sandbox.proxy.requests(listing("pods"));
    assert!(
        lists
            .windows(2)
            .all(|pair| pair[1].received - pair[0].received >= SLOWNESS)
    );
}

#[test]
fn the_daemon_is_healthy_at_once_and_ready_after_its_first_listing() {
    let sandbox = Sandbox::new();
    let gate = Gate::before(&sandbox.proxy, listing("pods"));
    let daemon = sandbox.daemon(&[]);

    assert_eq!(
        (daemon.get("/healthz").0, daemon.get("/readyz").0),
        (200, 503)
    );

    gate.open();
    wait_until("readiness", || daemon.get("/readyz").0 == 200);
}

/// Sends SIGTERM to an enforcing daemon while its first delete meets the fault, and then runs `after_the_signal`.
/// Returns that delete's line of the trail.
fn stop_during_a_delete(fault: Fault, after_the_signal: impl FnOnce()) -> serde_json::Value {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox.proxy.always(Request::is_delete, fault);
    let mut daemon = sandbox.daemon(&ENFORCE);
    wait_until("the first delete", || !sandbox.proxy.deletes().is_empty());

    daemon.process.signal(Signal::TERM);
    after_the_signal();

    assert!(wait_for("the daemon to exit", || daemon.process.exit_status()).success());
    sandbox.assert_deletes_sent(&[app.executor(1)]);
    let mut trail = daemon.log().into_iter();
    trail.find(|line| line["event"] == "delete").unwrap()
}

#[test]
fn sigterm_lets_a_delete_in_flight_end_and_starts_no_other() {
    let gate = Gate::default();
    let other_side = gate.clone();
    let held = Fault::hook(move || other_side.pass());

    let delete = stop_during_a_delete(held, || {
        // Long enough for a daemon that drops its calls at the signal to have done so.
        sleep(Duration::from_millis(500));
        gate.open();
    });

    assert_eq!(delete["outcome"], "deleted");
}

#[test]
fn sigterm_does_not_wait_for_a_server_that_never_answers() {
    let delete = stop_during_a_delete(Fault::Stall, || ());

    // Had the call lasted until its own deadline, that would be the cause.
    assert!(delete.text("/error").contains("told to stop"), "{delete}");
}

#[test]
fn a_delete_whose_reply_sigterm_cuts_off_stays_counted_on_the_lease() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    sandbox.proxy.always(Request::is_delete, Fault::Stall);
    let lease = sandbox.lease_name();
    let mut daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "1h", "--lease", &lease]);
    wait_until("the first delete", || !sandbox.proxy.deletes().is_empty());

    assert!(daemon.stop().success());

    let lease = sandbox.api.fetch(&sandbox.lease()).unwrap();
    let counts = lease["metadata"]["annotations"]["spark-sweeper/brakes"].as_str();
    let counts: Value = serde_json::from_str(counts.expect("something counts")).unwrap();
    assert_eq!(counts[0]["deletes"], 1, "{counts}");
}

#[test]
fn a_sweeps_summary_counts_every_app_and_warns_of_a_bad_pin_on_any() {
    let sandbox = Sandbox::new();
    for name in ["a", "b", "c"] {
        sandbox.leak(name);
    }
    let pin = |driver: Value| driver.annotation("spark-sweeper/keep", "tomorrow");
    for name in ["d", "e"] {
        let pinned = sandbox.app(name).with_driver(pin);
        sandbox.plane.restore(pinned.objects());
    }

    let daemon = sandbox.daemon(&["--schedule", "1h"]);
    daemon.wait_for_sweeps(1);

    let log = daemon.log();
    let summary = log.iter().find(|it| it["message"] == "sweep finished");
    let counts = ["apps", "leaks", "deferred"].map(|key| summary.unwrap()[key].clone());
    assert_eq!(counts, [5, 12, 12]);
    let warnings = log.iter().filter_map(|it| it["warning"].as_str());
    assert_eq!(warnings.filter(|it| it.contains("tomorrow")).count(), 2);
}
