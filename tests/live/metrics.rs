//! What the daemon exports.

use crate::fixtures::*;
use crate::support::*;

const GIB: f64 = (1_u64 << 30) as f64;
const BATCH_CPU: &[(&str, &str)] = &[
    ("scheduler", "kueue"),
    ("queue", "batch"),
    ("resource", "cpu"),
];

/// `expected` is each metric's name, labels, and sum, or `None` for no such series.
#[track_caller]
fn assert_metrics(metrics: &Metrics, expected: &[(&str, Labels, Option<f64>)]) {
    for (name, labels, sum) in expected {
        assert_eq!(
            metrics.sum(name, labels),
            *sum,
            "{name}{labels:?} in:\n{}",
            metrics.0
        );
    }
}

type Labels<'a> = &'a [(&'a str, &'a str)];

#[test]
fn leaks_and_suspects_are_gauges_that_name_no_app_and_go_with_their_subject() {
    let sandbox = Sandbox::new();
    let (dead, suspect) = (sandbox.leak("dead-job"), sandbox.suspect("stuck-job"));
    sandbox
        .plane
        .restore([dead.workload("batch", 8), suspect.workload("batch", 3)]);
    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_sweeps(1);

    let metrics = daemon.metrics();
    assert_metrics(
        &metrics,
        &[
            (
                "leaked_objects",
                &[
                    ("namespace", &sandbox.namespace),
                    ("kind", "Pod"),
                    ("reason", "driver-failed"),
                ],
                Some(2.0),
            ),
            ("leaked_quota", BATCH_CPU, Some(8.0)),
            ("leaked_quota", &[("resource", "memory")], Some(16.0 * GIB)),
            ("leaked_pod_requests", &[("resource", "cpu")], Some(2.0)),
            (
                "suspect_objects",
                &[("kind", "Pod"), ("reason", "driver-exited")],
                Some(1.0),
            ),
            ("suspect_quota", BATCH_CPU, Some(3.0)),
            ("coverage_ok", &[("resource", "pods")], Some(1.0)),
            ("leader", &[], Some(1.0)),
            (
                "build_info",
                &[("version", env!("CARGO_PKG_VERSION")), ("mode", "audit")],
                Some(1.0),
            ),
        ],
    );
    let days = metrics.sum("oldest_leak_age_seconds", &[]).unwrap() / DAY.as_secs_f64();
    assert!((4.99..5.01).contains(&days), "{days}");
    for private in [&dead.name, &dead.id, &suspect.name] {
        assert!(
            !metrics.0.contains(private),
            "{private} is in:\n{}",
            metrics.0
        );
    }

    sandbox
        .api
        .objects(&sandbox.namespace)
        .iter()
        .for_each(|object| sandbox.api.delete(object));
    daemon.wait_for_fresh_sweep();
    let gauges = [
        "leaked_objects",
        "leaked_quota",
        "leaked_pod_requests",
        "oldest_leak_age_seconds",
        "suspect_objects",
        "suspect_quota",
    ];
    assert_metrics(&daemon.metrics(), &gauges.map(|name| (name, &[][..], None)));
}

#[test]
fn counters_that_alerts_use_start_at_zero() {
    let sandbox = Sandbox::new();
    sandbox.proxy.always(listing("pods"), Fault::Stall);

    let daemon = sandbox.daemon(&ENFORCE);

    assert_metrics(
        &daemon.metrics(),
        &[
            ("sweeps_total", &[("result", "success")], Some(0.0)),
            ("sweeps_total", &[("result", "partial")], Some(0.0)),
            ("sweeps_total", &[("result", "failure")], Some(0.0)),
            ("deletions_total", &[("outcome", "failed")], Some(0.0)),
            ("last_success_timestamp_seconds", &[], Some(0.0)),
            ("paused", &[], Some(0.0)),
            ("breaker_open", &[], Some(0.0)),
        ],
    );
}

#[test]
fn a_sweep_counts_its_work_and_only_what_it_left_is_still_leaked() {
    let sandbox = Sandbox::new();
    let apps = sandbox.leaks(2);
    sandbox.proxy.always(deleting(&apps[0].driver), forbidden());

    let daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "1h"]);
    daemon.wait_for_sweeps(1);

    assert_metrics(
        &daemon.metrics(),
        &[
            ("deletions_total", &[("outcome", "deleted")], Some(7.0)),
            (
                "deletions_total",
                &[
                    ("namespace", &sandbox.namespace),
                    ("kind", "Pod"),
                    ("reason", "driver-failed"),
                    ("outcome", "failed"),
                ],
                Some(1.0),
            ),
            ("leaked_objects", &[], Some(1.0)),
            ("sweeps_total", &[("result", "partial")], Some(1.0)),
            ("sweep_duration_seconds_count", &[], Some(1.0)),
            ("last_success_timestamp_seconds", &[], Some(0.0)),
            ("api_requests_total", &[("code", "403")], Some(1.0)),
        ],
    );
    // The daemon goes on renewing its Lease, and counts a request only when it is answered.
    wait_until("each request to be counted", || {
        let counted = daemon.metrics().sum("api_requests_total", &[]);
        counted == Some(sandbox.proxy.requests(|_| true).len() as f64)
    });
}

#[test]
fn quota_counts_as_released_only_once_its_holder_is_gone() {
    let sandbox = Sandbox::new();
    let workload = sandbox
        .app("gone")
        .workload("batch", 8)
        .finalizer("example.com/slow");
    sandbox.plane.restore([&workload]);
    let daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(2);

    let metrics = daemon.metrics();
    assert_eq!(
        metrics
            .sum("released_quota_total", BATCH_CPU)
            .unwrap_or(0.0),
        0.0
    );
    assert_eq!(metrics.sum("leaked_quota", BATCH_CPU), Some(8.0));

    sandbox.api.patch(
        &workload,
        &serde_json::json!({"metadata": {"finalizers": null}}),
    );
    daemon.wait_for_fresh_sweep();
    daemon.wait_for_fresh_sweep();
    assert_metrics(
        &daemon.metrics(),
        &[
            ("released_quota_total", BATCH_CPU, Some(8.0)),
            ("leaked_quota", &[], None),
        ],
    );
}

#[test]
fn a_failed_listing_never_turns_a_leak_gauge_to_zero() {
    let sandbox = Sandbox::new();
    sandbox
        .plane
        .restore([sandbox.leak("dead").workload("batch", 8)]);
    sandbox.sweeper.configure("watch: false");
    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_metric("leaked_objects", &[], 5.0);
    let unchanged = [
        ("leaked_objects", &[][..], Some(5.0)),
        ("leaked_quota", BATCH_CPU, Some(8.0)),
    ];

    for (plural, resource) in [("workloads", "workloads.kueue.x-k8s.io"), ("pods", "pods")] {
        sandbox.proxy.heal();
        sandbox.proxy.always(listing(plural), forbidden());
        assert_metrics(
            &daemon.wait_for_metric("coverage_ok", &[("resource", resource)], 0.0),
            &unchanged,
        );
    }

    let last_success = daemon.metrics().sum("last_success_timestamp_seconds", &[]);
    sandbox.proxy.always(|_| true, forbidden());
    daemon.wait_for_fresh_sweep();
    assert_metrics(&daemon.metrics(), &unchanged);
    assert_eq!(
        daemon.metrics().sum("last_success_timestamp_seconds", &[]),
        last_success
    );
}
