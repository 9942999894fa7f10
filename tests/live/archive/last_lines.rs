//! A driver's log is asked for again until its last lines are stored.

use super::bed::Archived;
use crate::support::*;

fn has_logged(bed: &Archived, text: &str) -> bool {
    bed.run(&["logs", "etl"]).stdout == text
}

/// A live app whose dead executor is due, so that its driver's log is taken early.
fn at_work(bed: &Archived, kubelet: &Kubelet) -> App {
    bed.configure("", "finishedExecutors: {after: 1m, keepLast: 0}");
    let app = bed.app("etl").with_driver(|it| it.on_node(&kubelet.node));
    bed.plane
        .restore([&app.driver, &app.executor(1).exited(0, DAY)]);
    kubelet.answer(&app.driver, LogAnswer::text("working\n"));
    app
}

fn end(bed: &Archived, kubelet: &Kubelet, app: &App) {
    kubelet.answer(&app.driver, LogAnswer::text("working\ndone\n"));
    bed.plane.restore([app.driver.clone().exited(1, HOUR)]);
}

#[test]
fn the_daemon_takes_the_last_lines_when_the_driver_ends_although_nothing_is_deleted_then() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let app = at_work(&bed, &kubelet);
    let _daemon = bed.daemon(&["--mode", "enforce", "--schedule", "1h"]);
    wait_until("the first log", || has_logged(&bed, "working\n"));

    end(&bed, &kubelet, &app);

    wait_until("the last lines", || has_logged(&bed, "working\ndone\n"));
    assert!(bed.api.fetch(&app.driver).is_some());
}

#[test]
fn a_sweep_takes_up_the_log_that_an_earlier_one_left_unfinished() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let app = at_work(&bed, &kubelet);
    bed.sweep(&[]).exits(0);
    assert!(has_logged(&bed, "working\n"));
    assert_eq!(bed.files("unfinished").len(), 1);

    end(&bed, &kubelet, &app);
    assert_eq!(
        bed.sweep(&[]).exits(0).verdict(&app.driver),
        "wait retention"
    );

    assert!(has_logged(&bed, "working\ndone\n"));
    assert_eq!(bed.files("unfinished").len(), 0);
}

#[test]
fn after_a_500_the_log_is_asked_for_again() {
    for is_daemon in [false, true] {
        let bed = Archived::new();
        let kubelet = Kubelet::start(bed.api);
        let app = bed
            .app("etl")
            .failed(HOUR)
            .with_driver(|it| it.on_node(&kubelet.node));
        bed.plane.restore([&app.driver, &app.pod_group("batch", 8)]);
        kubelet.answer(&app.driver, LogAnswer::text("last words\n"));
        let failure = Fault::Reply(Response::failure(500, "InternalError"));
        bed.proxy.times(2, |it| it.path.ends_with("/log"), failure);

        if is_daemon {
            let _daemon = bed.daemon(&["--mode", "enforce", "--schedule", "1h"]);
            wait_until("the log", || has_logged(&bed, "last words\n"));
        } else {
            bed.sweep(&[]).exits(0);
            assert!(has_logged(&bed, "last words\n"));
        }
        assert_eq!(bed.proxy.requests(|it| it.path.ends_with("/log")).len(), 3);
    }
}

#[test]
fn a_driver_that_is_deleted_while_it_runs_is_followed_to_its_end() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let app = bed
        .app("etl")
        .held_by_a_sidecar(5 * DAY)
        .with_driver(|it| it.on_node(&kubelet.node));
    bed.plane.restore([&app.driver]);
    kubelet.answer(&app.driver, LogAnswer::text("working\n"));

    std::thread::scope(|scope| {
        let sweep = scope.spawn(|| bed.sweep(&["--delete-suspect", "driver-exited"]));
        wait_until("the delete", || {
            bed.api.fetch(&app.driver).unwrap().is_terminating()
        });
        kubelet.answer(&app.driver, LogAnswer::text("working\nshutting down\n"));
        wait_until("the last lines", || {
            has_logged(&bed, "working\nshutting down\n")
        });
        bed.api.end_terminating_pods(&bed.namespace);
        sweep.join().unwrap().exits(0);
    });

    assert!(has_logged(&bed, "working\nshutting down\n"));
}
