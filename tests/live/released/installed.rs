//! Today's binary in the release's manifests: with their rights, behind their fence, and with the files that the release stored.

use std::fs;

use serde_json::{Value, json};

use super::recording::{
    NOW, RECORDS, assert_keeps, assert_keeps_report, frozen, prepare, run_line, stored,
};
use super::superset::{ANY, blur};
use crate::deploy::Release;
use crate::fixtures::{PAUSE, forbidden};
use crate::support::*;

const LEASE: &str = "spark-sweeper/spark-sweeper";

#[test]
fn an_upgrade_of_the_image_alone_changes_nothing() {
    // One test, since a control plane of its own is dear.
    let plane = ControlPlane::start();
    plane.install_crd("example.com/v1", "SparkJob");

    let auditing = install(&plane, "audit");
    commands_audit(&auditing);
    the_daemon_audits(&auditing);

    commands_sweep(&install(&plane, "enforce"));
    for records in RECORDS {
        a_stored_plan_is_carried_out(&install(&plane, "enforce"), records);
    }
    failures_and_the_pause_are_reported(&install(&plane, "enforce"));
    the_daemon_sweeps_and_a_stored_log_is_read(&install(&plane, "enforce"));
}

fn cluster() -> Vec<Value> {
    serde_json::from_value(read_dump(&frozen("cluster.json"))["items"].take()).unwrap()
}

/// Applies a frozen manifest, and puts the frozen cluster back as it was.
fn install<'a>(plane: &'a ControlPlane, manifest: &str) -> Release<'a> {
    let mut release = Release::at(plane, "spark-sweeper");
    prepare(&mut release.pod.sweeper);
    release.kubectl(&format!(
        "apply -f tests/released/manifests/{manifest}.yaml"
    ));
    plane.restore(cluster());
    match manifest {
        "enforce" => release.wait_for_fence("default"),
        _ => wait_until("the rights", || {
            release
                .rights("spark-sweeper")
                .is_superset(&["list pods", "create leases"].map(String::from).into())
        }),
    }
    let now = NOW.parse().unwrap();
    release
        .pod
        .proxy
        .always(|_| true, Fault::date(move |_| now));
    release
}

/// Asserts that just the objects are gone that the release deleted.
#[track_caller]
fn assert_same_deletes(name: &str, release: &Release) {
    let gone = cluster()
        .into_iter()
        .filter(|object| release.plane.api.fetch(object).is_none());
    let gone: Value = gone.map(|object| object.id()).collect();
    assert_eq!(assert_keeps(name, &gone), gone, "more is deleted");
}

fn commands_audit(release: &Release) {
    release.exec(&format!("check --lease {LEASE}")).exits(0);
    release.exec("check --mode enforce").exits(1);
    let line = format!("audit -o json --context sandbox --config configmap:{LEASE}");
    assert_keeps_report("cluster-audit", release.exec(&line).exits(0).report());
}

fn the_daemon_audits(release: &Release) {
    let mut daemon = release.start_pod_with(&["--schedule", "1s", "--serve-report"]);
    daemon.wait_for_sweeps(2);

    assert_keeps(
        "metrics-auditing",
        &series(&metrics_at_the_frozen_time(&daemon)),
    );
    assert_nothing_alerts(&daemon);
    for route in ["/healthz", "/readyz", "/metrics", "/report", "/report.json"] {
        assert_eq!(daemon.get(route).0, 200, "{route}");
    }
    assert!(daemon.get("/report").1.contains("<html"));
    let report = serde_json::from_str(&daemon.get("/report.json").1).unwrap();
    assert_keeps_report("served-report", report);
    assert!(daemon.stop().success());
    release.pod.assert_deletes_sent(&[]);
}

fn commands_sweep(release: &Release) {
    release.exec(&format!("check --lease {LEASE}")).exits(0);
    release.exec("sweep").exits(2);
    let dry_run = "sweep -y --dry-run -o json --app failed --delete-suspect driver-exited=1h";
    assert_keeps_report("sweep-dry-run", release.exec(dry_run).exits(0).report());

    let sweep = release.exec("sweep --yes --override-breaker -o json");

    assert_keeps_report("sweep", sweep.exits(0).report());
    assert_same_deletes("deleted", release);
}

fn a_stored_plan_is_carried_out(release: &Release, records: &str) {
    let plan = stored(&format!("{records}plan.json"), || {
        release
            .exec("audit --queue kueue/batch -o json")
            .exits(0)
            .stdout
    });
    release
        .pod
        .sweeper
        .write("plan.json", &fs::read_to_string(plan).unwrap());

    release.exec("sweep --yes --plan plan.json").exits(0);

    assert_same_deletes(&format!("{records}deleted-by-plan"), release);
}

fn failures_and_the_pause_are_reported(release: &Release) {
    let (proxy, api) = (&release.pod.proxy, &release.plane.api);
    let sweep = format!("sweep --yes -o json --lease {LEASE} --app pin-expired");
    proxy.times(1, Request::is_delete, forbidden());
    assert_keeps_report("sweep-refused", release.exec(&sweep).exits(1).report());

    let lease = new_object(
        "coordination.k8s.io/v1",
        "Lease",
        "spark-sweeper",
        "spark-sweeper",
    );
    api.annotate(&lease, PAUSE, Some("incident"));
    release.exec(&sweep).exits(2).says("incident");
    api.annotate(&lease, PAUSE, None);

    // This pause comes too late to stop the sweep from starting, so the report tells of it.
    let (paused, is_lease, mut reads) = (lease.clone(), reading(&lease), 0);
    let second_look = move |request: &Request| {
        reads += usize::from(is_lease(request));
        reads > 1
    };
    proxy.before(second_look, move |api| {
        api.annotate(&paused, PAUSE, Some("incident"))
    });
    assert_keeps_report("sweep-paused", release.exec(&sweep).exits(2).report());
    api.annotate(&lease, PAUSE, None);

    proxy.always(listing("networkpolicies"), forbidden());
    let partial = release.exec("audit -o json --app live --fail-on-leaks");
    assert_keeps_report("audit-incomplete", partial.exits(1).report());
}

fn the_daemon_sweeps_and_a_stored_log_is_read(release: &Release) {
    let mut daemon = release.start_pod_with(&["--schedule", "1s"]);
    daemon.wait_for_sweeps(3);

    assert_same_deletes("deleted", release);
    assert_keeps(
        "metrics-enforcing",
        &series(&metrics_at_the_frozen_time(&daemon)),
    );
    assert_nothing_alerts(&daemon);
    let trail = daemon
        .log()
        .into_iter()
        .filter(|line| line["event"] == "delete");
    assert_keeps(
        "trail",
        &blur(trail.collect(), &["timestamp", "config_hash"]),
    );
    let events = release.plane.api.list("v1", "Event", "etl");
    assert!(events.iter().any(|event| event["reason"] == "Swept"));
    assert!(daemon.stop().success());

    for records in RECORDS {
        let log = stored(&format!("{records}daemon.log"), || daemon.process.log());
        let sweeper = &release.pod.sweeper;
        sweeper.write("daemon.log", &fs::read_to_string(log).unwrap());
        let explained = run_line(sweeper, "explain failed --history daemon.log -o json");
        assert_keeps_report(
            &format!("{records}explain-history"),
            explained.exits(0).report(),
        );
    }
}

/// What the alerts look at, also in series that the release did not have.
#[track_caller]
fn assert_nothing_alerts(daemon: &Daemon) {
    let metrics = daemon.metrics();
    for (name, label) in [
        ("sweeps_total", ("result", "partial")),
        ("sweeps_total", ("result", "failure")),
        ("deletions_total", ("outcome", "failed")),
    ] {
        assert_eq!(metrics.sum(name, &[label]), Some(0.0), "{name}{label:?}");
    }
    let unread =
        |line: &&str| line.starts_with("spark_sweeper_coverage_ok") && line.ends_with(" 0");
    assert_eq!(metrics.0.lines().find(unread), None);
    assert_eq!(
        daemon.log().iter().find(|line| line["level"] == "ERROR"),
        None
    );
}

/// The proxy stops the server's clock at a whole minute. The daemon's runs on after each reply, until the next sets it back.
fn metrics_at_the_frozen_time(daemon: &Daemon) -> Metrics {
    wait_for("the daemon's clock to be set back", || {
        let metrics = daemon.metrics();
        let ages = metrics.sum("oldest_leak_age_seconds", &[("namespace", "ml")])?;
        (ages % 60.0 == 0.0).then_some(metrics)
    })
}

/// Each metric's type, and each series with its value. A further label makes another series, and so breaks a promise.
fn series(metrics: &Metrics) -> Value {
    // These count requests, sweeps or time, or name the version, so only the names of their labels are promised.
    const VARYING: [&str; 6] = [
        "api_requests",
        "sweeps_total",
        "sweep_duration",
        "release_delay_seconds_sum",
        "last_success",
        "build_info",
    ];
    let entry = |line: &str| {
        let (series, value) = line.rsplit_once(' ').unwrap();
        // It adds up the moments in which the daemon's clock runs on.
        if series.starts_with("spark_sweeper_wasted_") {
            return (series.to_owned(), json!(ANY));
        }
        if series.starts_with("# TYPE") || !VARYING.iter().any(|name| series.contains(name)) {
            return (series.to_owned(), json!(value));
        }
        let without_values = series.split('"').step_by(2);
        (without_values.collect(), json!(ANY))
    };
    metrics
        .0
        .lines()
        .filter(|line| !line.starts_with("# HELP"))
        .map(entry)
        .collect()
}
