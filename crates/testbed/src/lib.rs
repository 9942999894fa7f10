//! The test bed: a real control plane on loopback, objects to fill it with, a proxy that injects
//! faults, and ways to run the binary. The live tests, the demo and the benchmark share it.

mod api;
pub mod browser;
mod control_plane;
mod crds;
mod daemon;
mod dump;
mod etcd;
pub mod fixtures;
mod history;
mod kubelet;
mod monitors;
mod objects;
mod process;
mod proxy;
mod queues;
mod s3;
mod sandbox;
mod spark;
mod stub;
mod sweeper;
mod users;

use std::time::{Duration, Instant};

pub use api::{Api, collection_path, object_path};
pub use control_plane::{API_SERVER_NAME, ControlPlane, KUBERNETES_MINOR, server_versions};
pub use daemon::{Daemon, Metrics};
pub use dump::{Scenario, read_dump, shift_times};
pub use history::Series;
pub use kubelet::{Kubelet, LogAnswer};
pub use monitors::Monitor;
pub use objects::{DAY, HOUR, MINUTE, Object, ago, new_object};
pub use process::{Process, fetch_tools, free_port, project_path, scratch_dir, tied_command};
pub use proxy::{Fault, Proxy, Request, Response, deleting, listing, reading, watching};
pub use queues::*;
pub use s3::S3Server;
pub use sandbox::Sandbox;
pub use spark::App;
pub use stub::Stub;
pub use sweeper::{Run, Sweeper, names_status, on_terminal};
pub use users::{Right, write_kubeconfig};

/// Generous, since it only bounds how long a failing test takes.
const PATIENCE: Duration = Duration::from_secs(90);

/// Polls until `probe` gives a value, and panics if it never does.
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    wait_at_this_pace(what, Duration::from_millis(100), PATIENCE, probe)
}

#[track_caller]
pub fn wait_at_this_pace<T>(
    what: &str,
    pause: Duration,
    patience: Duration,
    mut probe: impl FnMut() -> Option<T>,
) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(started.elapsed() < patience, "gave up waiting for {what}");
        std::thread::sleep(pause);
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}
