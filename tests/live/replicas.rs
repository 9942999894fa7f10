//! Several daemons share a Lease, which also holds the emergency stop.

use std::sync::{Arc, Barrier};

use crate::fixtures::*;
use crate::support::*;

fn replica(sandbox: &Sandbox, mode: &str) -> Daemon {
    sandbox.daemon(&["--mode", mode, "--lease", &sandbox.lease_name()])
}

fn leader(sandbox: &Sandbox, mode: &str) -> Daemon {
    let daemon = replica(sandbox, mode);
    daemon.wait_for_metric("leader", &[], 1.0);
    daemon
}

/// Returns once it has found the Lease taken.
fn standby(sandbox: &Sandbox) -> Daemon {
    let daemon = replica(sandbox, "enforce");
    wait_until("the standby to try twice", || {
        sandbox.proxy.requests(reading(&sandbox.lease())).len() >= 2
    });
    daemon
}

#[test]
fn a_standby_is_ready_and_idle_and_takes_over_at_once_after_a_clean_stop() {
    let first = Sandbox::new();
    let (second, app) = (first.twin(), first.leak("dead"));
    let mut leader = leader(&first, "audit");
    leader.wait_for_metric("leaked_objects", &[], 4.0);
    // To the standby the Lease seems to last a day, so only a handover can make it lead.
    second.proxy.always(
        reading(&second.lease()),
        Fault::rewrite_json(|lease| lease["spec"]["leaseDurationSeconds"] = DAY.as_secs().into()),
    );
    let standby = standby(&second);

    assert_eq!(standby.get("/readyz").0, 200);
    assert_eq!(standby.metrics().sum("leader", &[]), Some(0.0));
    assert_eq!(standby.metrics().sum("leaked_objects", &[]), None);
    assert_eq!(second.proxy.writes(), [""; 0]);
    let fills_a_cache = |request: &Request| request.is_listing() || request.is_watch();
    assert_eq!(second.proxy.requests(fills_a_cache).len(), 0);

    assert!(leader.stop().success());
    standby.wait_for_metric("leader", &[], 1.0);
    second.wait_until_gone(&app.objects());
}

#[test]
fn replicas_that_start_together_elect_one_leader() {
    let sandbox = Sandbox::new();
    let views = [(); 3].map(|()| sandbox.twin());
    // Each has found no Lease before any creates it.
    let all_are_creating = Arc::new(Barrier::new(views.len()));
    let is_write = |request: &Request| request.method == "POST" && request.is_about("leases");
    for view in &views {
        let barrier = Arc::clone(&all_are_creating);
        view.proxy.before(is_write, move |_| {
            barrier.wait();
        });
    }

    let replicas = views.each_ref().map(|view| replica(view, "audit"));

    wait_until("three sweeps", || {
        replicas.iter().any(|replica| replica.sweeps() >= 3)
    });
    assert_eq!(
        replicas
            .iter()
            .filter(|replica| replica.sweeps() > 0)
            .count(),
        1
    );
    assert_eq!(
        replicas
            .iter()
            .filter_map(|replica| replica.metrics().sum("leader", &[]))
            .sum::<f64>(),
        1.0
    );
}

#[test]
fn when_the_leader_is_killed_in_mid_sweep_the_standby_finishes_the_work() {
    let first = Sandbox::new();
    let (second, apps) = (first.twin(), first.leaks(3));
    first.live_app("live");
    first.proxy.always(
        |request| request.is_delete() && request.is_about("configmaps"),
        Fault::Stall,
    );
    let mut leader = leader(&first, "enforce");
    first.wait_until_gone(&apps.iter().map(|app| app.executor(1)).collect::<Vec<_>>());
    let standby = standby(&second);
    second.assert_deletes_sent(&[]);

    leader.process.kill();

    // The standby waits for as long as the dead leader's claim lasts.
    let claim = first.api.fetch(&first.lease()).unwrap();
    assert_eq!(claim["spec"]["leaseDurationSeconds"], 15);
    standby.wait_for_metric("leader", &[], 1.0);
    second.wait_until_gone(&objects_of(&apps));
    let rest: Vec<_> = apps
        .iter()
        .flat_map(|app| [app.conf_map(), app.service(), app.driver.clone()])
        .collect();
    second.assert_deletes_sent(&rest);
}

#[test]
fn a_leader_that_cannot_renew_stops_by_its_own_clock_before_another_takes_over() {
    let first = Sandbox::new();
    let second = first.twin();
    let old = leader(&first, "enforce");
    let new = standby(&second);

    first
        .proxy
        .always(|request| request.is_about("leases"), Fault::Stall);
    new.wait_for_metric("leader", &[], 1.0);

    assert_eq!(old.metrics().sum("leader", &[]), Some(0.0));
    first.proxy.heal();
    second.wait_until_gone(&first.leak("dead").objects());
    first.assert_deletes_sent(&[]);
}

#[test]
fn the_pause_stops_the_daemon_and_a_laptop_alike_and_outlasts_renewals() {
    let sandbox = Sandbox::new();
    let daemon = leader(&sandbox, "enforce");
    let is_renewal = |request: &Request| request.method == "PUT" && request.status == 200;
    // The pause arrives when the leader has read the Lease and is about to write it.
    let lease = sandbox.lease();
    sandbox.proxy.before(
        |request| request.method == "PUT",
        move |api| api.annotate(&lease, PAUSE, Some("incident 42")),
    );
    daemon.wait_for_metric("paused", &[], 1.0);
    let renewals = sandbox.proxy.requests(is_renewal).len();
    let app = sandbox.leak("dead");

    daemon.wait_for_metric("leaked_objects", &[], 4.0);
    sandbox
        .sweep(&["--lease", &sandbox.lease_name()])
        .exits(2)
        .says("incident 42");
    wait_until("two renewals", || {
        sandbox.proxy.requests(is_renewal).len() >= renewals + 2
    });

    assert_eq!(
        sandbox.api.fetch(&sandbox.lease()).unwrap()["metadata"]["annotations"][PAUSE],
        "incident 42"
    );
    sandbox.assert_deletes_sent(&[]);

    sandbox.api.annotate(&sandbox.lease(), PAUSE, None);
    sandbox.wait_until_gone(&app.objects());
    daemon.wait_for_metric("paused", &[], 0.0);
}

#[test]
fn a_laptop_heeds_the_default_lease_without_being_told() {
    let plane = ControlPlane::start_without_crds();
    let sandbox = Sandbox::within(&plane);
    let app = sandbox.leak("dead");
    let lease = new_object(
        "coordination.k8s.io/v1",
        "Lease",
        "spark-sweeper",
        "spark-sweeper",
    );
    let config = new_object("v1", "ConfigMap", "spark-sweeper", "spark-sweeper")
        .set("/data/config.yaml", "grace: 1h");
    plane.restore([lease.clone().annotation(PAUSE, "incident 42"), config]);

    sandbox.sweep(&[]).exits(2).says("incident 42");
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);
    assert_eq!(daemon.metrics().sum("paused", &[]), Some(1.0));
    drop(daemon);
    sandbox.assert_deletes_sent(&[]);

    sandbox.api.annotate(&lease, PAUSE, None);
    sandbox
        .sweep(&[])
        .exits(0)
        .says("configmap:spark-sweeper/spark-sweeper");
    sandbox.assert_deletes_sent(&app.objects());
}
