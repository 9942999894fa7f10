//! A driver fails while the daemon watches.

use std::time::{Duration, Instant};

use console::style;

use crate::support::{App, ControlPlane, Object, Sweeper, wait_until};

pub fn end_a_driver_under_a_daemon(plane: &ControlPlane, sweeper: &Sweeper) {
    let app = App::new("live", "hourly-report");
    let workload = app.workload("batch", 4);
    plane.restore([&app.driver, &workload]);
    println!(
        "\n{}",
        style("$ spark-sweeper run --mode enforce   # with quotaGrace: 0s").bold()
    );
    sweeper.configure("quotaGrace: 0s");
    let mut daemon = sweeper.daemon(&["--mode", "enforce", "-n", "live"]);
    daemon.wait_for_sweeps(1);
    assert!(
        plane.api.fetch(&workload).is_some(),
        "a live app lost its Workload"
    );
    println!("  hourly-report runs, and holds 4 cores of kueue/batch. Now its driver fails.");

    let ended = Instant::now();
    plane.restore([app.driver.clone().exited(1, Duration::ZERO)]);
    wait_until("the quota to come back", || {
        plane.api.fetch(&workload).is_none()
    });
    println!(
        "  {:.2} s later its Workload is deleted, and the 4 cores are free.",
        ended.elapsed().as_secs_f64()
    );
    daemon.stop();
}
