//! When the daemon sweeps, how it reports its health, and how it stops.

use std::sync::{Arc, Barrier};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::fixtures::*;
use crate::support::*;

#[test]
fn a_cron_schedule_sweeps_at_once_and_then_on_the_minute() {
    let sandbox = Sandbox::new();
    let first = sandbox.leak("first");
    let yearly = sandbox.daemon(&["--mode", "enforce", "--schedule", "0 0 1 1 *"]);
    sandbox.wait_until_gone(&first.objects());

    let each_minute = sandbox.daemon(&["--schedule", "* * * * *"]);
    each_minute.wait_for_sweeps(2);

    let second = each_minute
        .metrics()
        .sum("last_success_timestamp_seconds", &[])
        .unwrap()
        % 60.0;
    assert!(second < 15.0, "it swept {second} seconds into the minute");
    assert_eq!(yearly.sweeps(), 1);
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
    let gate = Arc::new(Barrier::new(2));
    let other_side = Arc::clone(&gate);
    sandbox.proxy.before(listing("pods"), move |_| {
        other_side.wait();
    });
    let daemon = sandbox.daemon(&[]);

    assert_eq!(
        (daemon.get("/healthz").0, daemon.get("/readyz").0),
        (200, 503)
    );

    gate.wait();
    wait_until("readiness", || daemon.get("/readyz").0 == 200);
}

/// Stops an enforcing daemon while its first delete meets the fault.
fn stop_during_a_delete(fault: Fault) -> Daemon {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox.proxy.always(Request::is_delete, fault);
    let mut daemon = sandbox.daemon(&ENFORCE);
    wait_until("the first delete", || !sandbox.proxy.deletes().is_empty());
    let asked = Instant::now();

    assert!(daemon.stop().success());

    assert!(asked.elapsed() < Duration::from_secs(10));
    sandbox.assert_deletes_sent(&[app.executor(1)]);
    daemon
}

#[test]
fn sigterm_lets_a_delete_in_flight_end_and_starts_no_other() {
    let daemon = stop_during_a_delete(Fault::hook(|| sleep(Duration::from_secs(2))));

    assert!(daemon.log().iter().any(|line| line["outcome"] == "deleted"));
}

#[test]
fn sigterm_does_not_wait_for_a_server_that_never_answers() {
    stop_during_a_delete(Fault::Stall);
}
