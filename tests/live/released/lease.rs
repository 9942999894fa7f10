//! A Lease that the release wrote still holds its budget, its breaker and its pause.

use jiff::Timestamp;
use serde_json::Value;

use super::recording::{NOW, prepare, stored};
use crate::fixtures::{ENFORCE, PAUSE};
use crate::support::*;

/// The server's clock stands at `NOW`, so that the period which the Lease tells of never ends.
fn sandbox() -> Sandbox<'static> {
    let mut sandbox = Sandbox::new();
    prepare(&mut sandbox.sweeper);
    let now = NOW.parse().unwrap();
    sandbox.proxy.always(|_| true, Fault::date(move |_| now));
    sandbox
}

/// Four objects, one of them a running executor.
fn leak(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    let span = NOW
        .parse::<Timestamp>()
        .unwrap()
        .duration_since(Timestamp::now());
    let span = jiff::SignedDuration::from_secs(span.as_secs());
    let mut objects = App::long_dead(&sandbox.namespace, name).objects();
    objects.iter_mut().for_each(|it| shift_times(it, span));
    sandbox.plane.restore(&objects);
    objects
}

fn one_sweep_of_a_daemon(sandbox: &Sandbox, limits: &str) -> Daemon {
    sandbox.sweeper.configure(&format!("limits: {{{limits}}}"));
    let flags = ["--schedule", "1h", "--lease", &sandbox.lease_name()];
    let daemon = sandbox.daemon(&[&ENFORCE[..], &flags].concat());
    daemon.wait_for_sweeps(1);
    daemon
}

/// After a daemon had deleted one such app, and a person had paused it.
fn with_the_releases_lease() -> Sandbox<'static> {
    let path = stored("lease.json", || {
        let sandbox = sandbox();
        let objects = leak(&sandbox, "earlier");
        assert!(one_sweep_of_a_daemon(&sandbox, "").stop().success());
        sandbox.assert_deletes_sent(&objects);
        sandbox
            .api
            .annotate(&sandbox.lease(), PAUSE, Some("incident"));
        format!("{:#}\n", sandbox.api.fetch(&sandbox.lease()).unwrap())
    });
    let sandbox = sandbox();
    let lease = read_dump(&path).set("/metadata/namespace", &*sandbox.namespace);
    sandbox.plane.restore([lease]);
    sandbox
}

#[test]
fn its_pause_stops_a_sweep_and_a_daemon() {
    let sandbox = with_the_releases_lease();
    leak(&sandbox, "later");

    let sweep = sandbox.sweep(&["--lease", &sandbox.lease_name()]);
    let daemon = one_sweep_of_a_daemon(&sandbox, "");

    sweep.exits(2).says("incident");
    daemon.wait_for_metric("paused", &[], 1.0);
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn what_the_release_deleted_counts_against_the_budget_and_the_breaker() {
    for (limits, has_room) in [
        ("deletesPerSweep: 4", false),
        ("breakerApps: 1", false),
        ("deletesPerSweep: 8, breakerApps: 2", true),
    ] {
        let sandbox = with_the_releases_lease();
        sandbox.api.annotate(&sandbox.lease(), PAUSE, None);
        let objects = leak(&sandbox, "later");

        one_sweep_of_a_daemon(&sandbox, limits);

        sandbox.assert_deletes_sent(if has_room { &objects } else { &[] });
    }
}
