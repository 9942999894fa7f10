//! Logs, through the real API server from a stand-in kubelet.

use jiff::SignedDuration;
use serde_json::json;

use super::bed::Archived;
use crate::support::*;

fn is_log(request: &Request) -> bool {
    request.path.ends_with("/log")
}

fn dead_on(bed: &Archived, kubelet: &Kubelet, name: &str) -> App {
    App::long_dead(&bed.namespace, name).with_driver(|driver| driver.on_node(&kubelet.node))
}

#[test]
fn the_end_of_each_log_is_kept_for_drivers_and_failed_executors() {
    let bed = Archived::new();
    bed.configure("logLines: 3", "");
    let kubelet = Kubelet::start(bed.api);
    let app = dead_on(&bed, &kubelet, "etl").with_driver(|driver| {
        driver.set(
            "/spec/initContainers/-",
            json!({"name": "fetch", "image": "x"}),
        )
    });
    let executor = |number, code| {
        app.executor(number)
            .on_node(&kubelet.node)
            .exited(code, 5 * DAY)
    };
    let (failed, succeeded) = (executor(1, 137), executor(2, 0));
    bed.plane.restore([&app.driver, &failed, &succeeded]);
    kubelet.answer(
        &app.driver,
        LogAnswer::Text(b"1\n2\n3\n\xff\x1b[2J\nOutOfMemoryError\n".into()),
    );
    kubelet.answer_for(&app.driver, "fetch", LogAnswer::text("fetched\n"));
    kubelet.answer(&failed, LogAnswer::text(&("x".repeat(3 << 20) + "end")));

    bed.sweep(&[]).exits(0);

    let logs = |args: &[&str]| bed.run(&[&["logs"], args].concat());
    let of_driver = logs(&["etl"]).exits(0).says("choose one of");
    assert_eq!(of_driver.stdout, "3\n\u{fffd}\x1b[2J\nOutOfMemoryError\n");
    assert_eq!(
        logs(&[app.driver.name(), "-c", "fetch"]).exits(0).stdout,
        "fetched\n"
    );
    let of_executor = logs(&[failed.name()]).exits(0).stdout;
    // The start of the line that was cut goes too, since it could be the end of a secret.
    assert!(of_executor.len() == (1 << 20) - (8 << 10) && of_executor.ends_with("end"));
    logs(&[succeeded.name()])
        .exits(1)
        .says("drivers and failed executors");
    let shown = on_terminal(&mut bed.sweeper.command(&["logs", "etl"]));
    assert!(
        shown.contains("OutOfMemoryError") && !shown.contains("\x1b[2J"),
        "{shown}"
    );
}

#[test]
fn a_drivers_log_is_taken_with_the_first_delete_and_outlives_its_node() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let app = bed
        .app("etl")
        .failed(HOUR)
        .with_driver(|driver| driver.on_node(&kubelet.node));
    bed.plane.restore([&app.driver, &app.pod_group("batch", 8)]);
    kubelet.answer(&app.driver, LogAnswer::text("last words\n"));

    assert_eq!(
        bed.sweep(&[]).exits(0).verdict(&app.driver),
        "wait retention"
    );
    kubelet.remove_node(bed.api);
    bed.configure("", "retention: 10m");
    assert_eq!(bed.sweep(&[]).exits(0).outcome(&app.driver), "deleted");

    assert_eq!(bed.items("logs").len(), 2);
    assert_eq!(bed.run(&["logs", "etl"]).exits(0).stdout, "last words\n");
}

#[test]
fn a_driver_that_still_ran_has_its_log_taken_again_before_it_goes() {
    let bed = Archived::new();
    bed.configure("", "finishedExecutors: {after: 1m, keepLast: 0}");
    let kubelet = Kubelet::start(bed.api);
    let app = bed
        .app("etl")
        .with_driver(|driver| driver.on_node(&kubelet.node));
    bed.plane
        .restore([&app.driver, &app.service(), &app.executor(1).exited(0, DAY)]);
    kubelet.answer(&app.driver, LogAnswer::text("working\n"));
    let _daemon = bed.daemon(&["--mode", "enforce"]);
    wait_until("the first log", || !bed.items("logs").is_empty());
    bed.run(&["logs", "etl"]).exits(0).says("had not finished");

    kubelet.answer(&app.driver, LogAnswer::text("working\ndone\n"));
    bed.plane.restore([app.driver.clone().exited(1, 5 * DAY)]);
    wait_until("the driver's delete", || {
        bed.api.fetch(&app.driver).is_none()
    });

    assert_eq!(bed.run(&["logs", "etl"]).exits(0).stdout, "working\ndone\n");
}

#[test]
fn a_log_that_is_gone_is_recorded_as_that_and_stops_nothing() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let on = |name, node| App::long_dead(&bed.namespace, name).with_driver(|it| it.on_node(node));
    let [evicted, collected, unknown] =
        ["evicted", "collected", "unknown"].map(|name| dead_on(&bed, &kubelet, name));
    kubelet.answer(&evicted.driver, LogAnswer::Status(400));
    kubelet.answer(
        &collected.driver,
        LogAnswer::text("unable to retrieve container logs for containerd://1"),
    );
    let apps = [
        on("unscheduled", ""),
        on("scaled-down", "removed"),
        evicted,
        collected,
        unknown,
    ];
    bed.plane.restore(apps.iter().map(|app| &app.driver));

    let sweep = bed.sweep(&[]).exits(0);

    for app in apps {
        assert_eq!(sweep.outcome(&app.driver), "deleted", "{sweep}");
        bed.run(&["logs", &app.name]).exits(1).says("was gone by");
    }
}

#[test]
fn a_pod_whose_log_cannot_be_read_waits_for_a_day_and_its_quota_does_not() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let apps = ["forbidden", "down", "healed"].map(|name| dead_on(&bed, &kubelet, name));
    let [forbidden, down, healed] = &apps;
    for app in &apps {
        bed.plane.restore([&app.driver, &app.pod_group("batch", 8)]);
        kubelet.answer(&app.driver, LogAnswer::Status(500));
    }
    let path = format!("{}/log", object_path(&forbidden.driver));
    bed.proxy.always(
        move |it| it.path == path,
        Fault::Reply(Response::failure(403, "Forbidden")),
    );

    let sweep = bed.sweep(&[]).exits(0).says("waits for the log");
    for app in &apps {
        assert_eq!(sweep.outcome(&app.driver), "deferred");
        assert_eq!(sweep.outcome(&app.pod_group("batch", 8)), "deleted");
    }

    let add_hours = |hours| {
        bed.proxy.always(
            |_| true,
            Fault::date(move |date| date + SignedDuration::from_hours(hours)),
        )
    };
    kubelet.answer(&healed.driver, LogAnswer::text("back\n"));
    add_hours(23);
    let sweep = bed.sweep(&[]).exits(0);
    assert_eq!(
        apps.each_ref().map(|app| sweep.outcome(&app.driver)),
        ["deferred", "deferred", "deleted"]
    );

    add_hours(2);
    let sweep = bed.sweep(&[]).exits(0);
    for app in [forbidden, down] {
        assert_eq!(sweep.outcome(&app.driver), "deleted");
        bed.run(&["logs", &app.name])
            .exits(1)
            .says("could not be read");
    }
}

#[test]
fn a_kubelet_that_hangs_holds_up_no_quota() {
    let bed = Archived::new();
    // One app to a batch, so that the second's quota comes after the first's driver in the usual order.
    bed.configure("", "limits: {deletesPerSecond: 1}");
    let kubelet = Kubelet::start(bed.api);
    let apps = ["a", "b"].map(|name| dead_on(&bed, &kubelet, name));
    for app in &apps {
        bed.plane.restore([&app.driver, &app.pod_group("batch", 8)]);
        kubelet.answer(&app.driver, LogAnswer::Hang);
    }
    let dir = bed.dir.path().to_owned();
    let has_waited = move || {
        super::bed::files_under(&dir)
            .iter()
            .any(|it| it.to_string_lossy().contains("/waits/"))
    };
    bed.proxy.always(
        move |it| it.is_delete() && has_waited(),
        Fault::Reply(Response::failure(403, "TooLate")),
    );

    let sweep = bed.sweep(&[]).exits(0);

    for app in &apps {
        assert_eq!(sweep.outcome(&app.pod_group("batch", 8)), "deleted");
        assert_eq!(sweep.outcome(&app.driver), "deferred");
    }
    assert_eq!(bed.items("waits").len(), 2);
}

#[test]
fn without_an_archive_or_with_no_lines_no_log_is_asked_for() {
    let bed = Archived::new();
    for config in [
        String::new(),
        format!("archive: {{url: '{}', logLines: 0}}", bed.url()),
    ] {
        bed.sweeper.configure(&config);
        let app = bed.leak("etl");
        assert_eq!(bed.sweep(&[]).exits(0).outcome(&app.driver), "deleted");
        assert_eq!(bed.proxy.requests(is_log).len(), 0);
        assert_eq!(bed.files("").is_empty(), config.is_empty());
    }
}
