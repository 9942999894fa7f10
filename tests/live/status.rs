//! `status`, `pause` and `resume`.

use serde_json::{Value, json};

use crate::fixtures::{ENFORCE, PAUSE};
use crate::support::*;

fn on_the_lease(bed: &Sandbox, args: &[&str]) -> Run {
    bed.run(&[args, &["--lease", &bed.lease_name()]].concat())
}

fn status(bed: &Sandbox) -> Value {
    on_the_lease(bed, &["status", "-o", "json"]).report()["installations"][0].take()
}

fn enforcing_daemon(bed: &Sandbox) -> Daemon {
    bed.daemon(&[&ENFORCE[..], &["--lease", &bed.lease_name()]].concat())
}

#[test]
fn status_tells_that_it_runs_what_it_has_deleted_and_that_it_has_stopped() {
    let bed = Sandbox::new();
    let app = bed.leak("etl");
    let mut daemon = enforcing_daemon(&bed);

    let running = wait_for("the deletes to be told", || {
        Some(status(&bed)).filter(|it| {
            it["deletesInLastHour"] == 4
                && it["swept"][0].is_object()
                && it["lastSweep"].is_object()
        })
    });
    assert_eq!(running["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(
        (&running["mode"], &running["running"]),
        (&json!("enforce"), &json!(true))
    );
    assert_eq!(running["lastSweep"]["result"], "success");
    assert!(
        running["leader"].is_string() && running["swept"][0].text("/message").contains(&app.name),
        "{running:#}"
    );
    on_the_lease(&bed, &["status"])
        .exits(0)
        .says("is running")
        .says("4 objects deleted")
        .says("the breaker is closed");

    daemon.stop();
    on_the_lease(&bed, &["status"])
        .exits(1)
        .says("is not running");
}

#[test]
fn a_pause_says_who_and_when_stops_every_delete_and_is_lifted_with_its_near_misses() {
    let bed = Sandbox::new();
    let daemon = enforcing_daemon(&bed);
    daemon.wait_for_sweeps(1);

    on_the_lease(&bed, &["pause", "incident 42"])
        .exits(0)
        .says("is paused");
    let lease = bed.api.fetch(&bed.lease()).unwrap();
    let value = lease["metadata"]["annotations"][PAUSE].as_str().unwrap();
    let (who, when) = value
        .strip_prefix("incident 42 (by ")
        .unwrap()
        .split_once(" at ")
        .unwrap();
    assert_eq!(who, "admin");
    when.trim_end_matches(')')
        .parse::<jiff::Timestamp>()
        .unwrap();
    assert_eq!(status(&bed)["paused"], value);

    daemon.wait_for_fresh_sweep();
    let app = bed.leak("etl");
    daemon.wait_for_fresh_sweep();
    on_the_lease(&bed, &["sweep", "--yes"])
        .exits(2)
        .says("incident 42");
    bed.assert_deletes_sent(&[]);

    let near_misses =
        json!({"annotations": {"spark-sweeper/puased": "x"}, "labels": {"paused": "true"}});
    bed.api
        .patch(&bed.lease(), &json!({"metadata": near_misses}));
    on_the_lease(&bed, &["resume"]).exits(0).says("goes on");
    bed.wait_until_gone(&app.objects());
    on_the_lease(&bed, &["resume"])
        .exits(0)
        .says("was not paused");
}

#[test]
fn a_pause_that_would_stop_nothing_is_an_error() {
    let bed = Sandbox::new();
    on_the_lease(&bed, &["pause", "typo in the name"])
        .exits(1)
        .says("there is no Lease");
    assert!(bed.api.fetch(&bed.lease()).is_none());

    bed.api.create(&bed.lease());
    on_the_lease(&bed, &["pause", " "]).exits(2).says("say why");
    bed.restrict_to(&[("get", "leases")]);
    on_the_lease(&bed, &["pause", "no right"])
        .exits(1)
        .says("is not paused");
}

/// As under `kubectl exec`, where the daemon's own account may not patch.
#[test]
fn the_right_to_update_is_enough_to_pause_and_resume() {
    let bed = Sandbox::new();
    bed.api
        .create(&bed.lease().annotation("example.com/other", "stays"));
    bed.restrict_to(&[("get update", "leases")]);
    let annotations = || bed.api.fetch(&bed.lease()).unwrap()["metadata"]["annotations"].take();

    on_the_lease(&bed, &["pause", "why"]).exits(0);
    assert!(
        annotations()[PAUSE]
            .as_str()
            .unwrap()
            .contains(":sweeper at ")
    );
    on_the_lease(&bed, &["resume"]).exits(0);
    assert_eq!(annotations(), json!({"example.com/other": "stays"}));
}
