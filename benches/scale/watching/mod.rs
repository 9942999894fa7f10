//! A daemon that watches: how soon quota comes back, and what following the cluster costs.

mod cost;
mod promptness;
mod relay;
mod ttl_controller;

use serde_json::Value;

use crate::meter::poll_until;
use crate::shape::Shape;
use crate::support::{App, Daemon, Object, Sweeper};

/// Only the apps that a measurement adds are swept. The cluster's own leaks stay, so the daemon keeps a full cache.
const CONFIG: &str = "
quotaGrace: 0s
limits: {deletesPerSweep: 1000000, deletesPerSecond: 1000000, breakerApps: 1000000}
overrides: [{match: {labels: measured}, mode: enforce}]";
const MOST_MIB: f64 = 80.0;

/// Returns once its first sweep is over.
fn start_daemon(sweeper: &Sweeper, args: &[&str]) -> Daemon {
    sweeper.configure(CONFIG);
    let daemon = sweeper.daemon(args);
    poll_until("the first sweep", || daemon.sweeps() > 0);
    daemon
}

/// Running apps, spread over the cluster's namespaces.
fn new_apps(shape: Shape, name: &str, count: usize) -> Vec<App> {
    let app = |at| {
        new_app(
            &shape.namespace(at % shape.namespaces),
            &format!("{name}-{at}"),
        )
    };
    (0..count).map(app).collect()
}

fn new_app(namespace: &str, name: &str) -> App {
    App::new(namespace, name).with_driver(|driver| driver.label("measured", "true"))
}

fn workload_of(app: &App) -> Value {
    app.workload("batch", 4)
}
