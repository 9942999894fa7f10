//! Queues and waste on a cluster: the command, the rights that it can do without, and the metrics.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

/// A ClusterQueue with the namespace's name. A dead app and a stranger fill it, and a job waits in the LocalQueue `local`.
fn fill_a_queue(sandbox: &Sandbox) -> Value {
    let (name, cores) = (&*sandbox.namespace, |number: &str| json!({"cpu": number}));
    let dead = sandbox.app("dead").started(3 * HOUR).failed(2 * HOUR);
    let dead = dead.with_driver(|driver| driver.label("team", "search"));
    let workload = dead.workload(name, 6);
    sandbox.plane.restore([
        cluster_queue(name, &json!({"cpu": "8", "memory": "64Gi"})),
        volcano_queue(&format!("{name}-volcano"), &cores("5")),
        local_queue(name, "local", name),
        workload.clone(),
        dead.driver,
        admitted_workload(name, "pytorch", name, &cores("2"), HOUR),
        waiting_workload(name, "next", "local", &cores("6"), HOUR),
    ]);
    workload
}

#[test]
fn a_local_queues_name_shows_the_queue_and_sweeps_it() {
    let sandbox = Sandbox::new();
    let workload = fill_a_queue(&sandbox);
    let queue = |name: &str| {
        sandbox
            .run(&["queues", name, "-o", "json"])
            .exits(0)
            .report()["queues"][0]
            .take()
    };

    let before = queue("local");
    assert_eq!(
        (&before["capacity"]["cpu"], &before["used"]["cpu"]),
        (&json!(8), &json!(8))
    );
    assert_eq!(before["waiting"][0]["fitsAfterSweep"], true);
    assert_eq!(
        queue(&format!("{}-volcano", sandbox.namespace))["capacity"],
        json!({"cpu": 5})
    );
    sandbox.assert_deletes_sent(&[]);

    sandbox.sweep(&["--queue", "local"]).exits(0);
    sandbox.assert_deletes_sent(&[workload]);
    assert_eq!(queue("local")["used"], json!({"cpu": 2}));
}

#[test]
fn without_the_right_to_read_queues_only_the_capacity_is_missing() {
    let sandbox = Sandbox::new();
    fill_a_queue(&sandbox);
    for plural in ["clusterqueues", "localqueues", "queues"] {
        sandbox.proxy.always(listing(plural), forbidden());
    }

    let run = sandbox.run(&["queues", "-o", "json"]).exits(0);
    let report = run
        .says("listing clusterqueues.kueue.x-k8s.io is forbidden")
        .report();
    let queues = report["queues"].as_array().unwrap();
    let queue = queues
        .iter()
        .find(|it| it["queue"] == *sandbox.namespace)
        .unwrap();
    assert_eq!(
        (queue.get("capacity"), &queue["held"]["leaked"]["cpu"]),
        (None, &json!(6))
    );
    assert_eq!(sandbox.audit(&[]).exits(0).report()["complete"], true);

    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_sweeps(1);
    let metrics = daemon.metrics();
    assert_eq!(
        metrics.sum("sweeps_total", &[("result", "partial")]),
        Some(0.0)
    );
    assert_eq!(metrics.sum("queue_capacity", &[]), None);
    assert_eq!(metrics.sum("queue_held", &[("resource", "cpu")]), Some(8.0));
}

#[test]
fn the_gauges_give_the_queue_and_the_team_in_few_series() {
    let sandbox = Sandbox::new();
    fill_a_queue(&sandbox);
    sandbox.sweeper.configure("teamLabels: [team]");
    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_sweeps(1);

    let (metrics, queue, cpu) = (
        daemon.metrics(),
        ("queue", &*sandbox.namespace),
        ("resource", "cpu"),
    );
    for (name, labels, value) in [
        ("queue_capacity", &[queue, cpu][..], 8.0),
        ("queue_held", &[queue, cpu, ("state", "leaked")], 6.0),
        ("queue_held", &[queue, cpu, ("state", "other")], 2.0),
        ("queue_waiting", &[queue], 1.0),
        ("leaked_quota", &[("team", "search"), cpu], 6.0),
        ("leaked_objects", &[("team", "search")], 1.0),
    ] {
        assert_eq!(metrics.sum(name, labels), Some(value), "{name}{labels:?}");
    }
    let is_new = |line: &&str| {
        line.starts_with("spark_sweeper_queue_") || line.starts_with("spark_sweeper_wasted_")
    };
    let own = format!("\"{}\"", sandbox.namespace);
    let series = metrics
        .0
        .lines()
        .filter(is_new)
        .filter(|line| line.contains(&own))
        .count();
    assert!((1..=20).contains(&series), "{}", metrics.0);
}

#[test]
fn a_leak_that_one_sweep_finds_and_deletes_counts_as_waste_and_its_team_is_in_the_trail() {
    let sandbox = Sandbox::new();
    sandbox
        .sweeper
        .configure("{teamLabels: [team], watch: false}");
    let daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "2s"]);
    daemon.wait_for_sweeps(1);

    let workload = fill_a_queue(&sandbox);
    sandbox.wait_until_gone(&[workload]);
    daemon.wait_for_fresh_sweep();

    let labels = [("team", "search"), ("resource", "cpu"), ("state", "leaked")];
    let wasted = || {
        daemon
            .metrics()
            .sum("wasted_resource_seconds_total", &labels)
            .unwrap()
    };
    let once = wasted();
    // Its two hours before this daemon's first sweep are not this daemon's to count.
    assert!(once > 0.0 && once < 6.0 * HOUR.as_secs_f64(), "{once}");
    daemon.wait_for_fresh_sweep();
    assert_eq!(wasted(), once);
    let log = daemon.log();
    assert_eq!(
        log.iter().find(|line| line["event"] == "delete").unwrap()["team"],
        "search"
    );
}

#[test]
fn quota_that_a_cascade_frees_counts_as_released_once_it_is_gone() {
    let sandbox = Sandbox::new();
    let dead = App::long_dead(&sandbox.namespace, "dead");
    let workload = dead.workload("batch", 8).finalizer("example.com/slow");
    sandbox.plane.restore([&dead.driver, &workload]);
    sandbox.sweeper.configure("kinds: [pods]");
    assert_eq!(
        sandbox.audit(&[]).verdict(&workload),
        "wait goes-with-owner"
    );
    let (daemon, cpu) = (sandbox.daemon(&ENFORCE), [("resource", "cpu")]);
    sandbox.wait_until_gone(&[dead.driver]);
    daemon.wait_for_fresh_sweep();
    assert_eq!(
        daemon.metrics().sum("released_quota_total", &cpu),
        Some(0.0)
    );

    // The test plays the garbage collector, and then the finalizer's controller.
    sandbox.api.delete(&workload);
    sandbox
        .api
        .patch(&workload, &json!({"metadata": {"finalizers": null}}));

    daemon.wait_for_metric("released_quota_total", &cpu, 8.0);
    daemon.wait_for_fresh_sweep();
    assert_eq!(daemon.metrics().sum("leaked_quota", &[]), None);
    assert_eq!(
        daemon.metrics().sum("released_quota_total", &cpu),
        Some(8.0)
    );
}
