//! What a daemon that watches reads and holds over time.

use std::thread::sleep;
use std::time::Duration;

use super::{MOST_MIB, new_app, relay::Relay, start_daemon, workload_of};
use crate::meter::{memory_mib, poll_until};
use crate::parts::Bench;
use crate::shape::Shape;
use crate::support::{ControlPlane, DAY, HOUR, Sweeper};
use crate::table::Target;

/// Long enough for each watch to be renewed, and for one that seems silent to be listed again.
const QUIET: Duration = Duration::from_secs(135);
/// On the default schedule, without watches.
const LISTINGS_IN_AN_HOUR: f64 = 12.0;
const MOST_MIB_IN_A_RELIST: f64 = 128.0;
/// Few apps come at once, so that the cluster keeps its size.
const WAVES: usize = 100;

impl Bench {
    pub fn quiet_hour_and_relist(&mut self, plane: &ControlPlane, shape: Shape) {
        eprintln!("Leaving a daemon in peace");
        let relay = Relay::to(plane);
        let sweeper = Sweeper::new(&relay.kubeconfig);
        let daemon = start_daemon(&sweeper, &["--schedule", "30s"]);
        let listing = relay.bytes();
        sleep(QUIET);
        assert!(
            daemon.sweeps() > 1,
            "no scheduled sweep has judged the cache"
        );
        let quiet = relay.bytes() - listing;
        let watching = listing + quiet * HOUR.div_duration_f64(QUIET);
        self.table.row(
            "Watching: bytes read in a quiet hour, over polling's",
            shape,
            (watching / (listing * LISTINGS_IN_AN_HOUR), "×"),
            &format!(
                "a listing has {:.0} MB, and {} s had {:.0} kB",
                listing / 1e6,
                QUIET.as_secs(),
                quiet / 1e3
            ),
            Target::AtMost(0.1),
        );
        let memory = |field| (memory_mib(daemon.process.id(), field), " MiB");
        self.table.row(
            "Watching: memory with the whole cluster cached",
            shape,
            memory("VmRSS"),
            "",
            Target::AtMost(MOST_MIB),
        );

        // With a CRD more or less, every kind is listed again while the old records are still held.
        let before = relay.bytes();
        plane.remove_crd("podgroups.scheduling.x-k8s.io");
        poll_until("a new listing", || relay.bytes() - before > 0.95 * listing);
        daemon.wait_for_fresh_sweep();
        self.table.row(
            "Watching: peak memory, with a relist",
            shape,
            memory("VmHWM"),
            "",
            Target::AtMost(MOST_MIB_IN_A_RELIST),
        );
        drop(daemon);
        plane.install_crds();
    }

    /// Each app comes, runs, ends and is swept. Their names, ids and UIDs all differ.
    pub fn turnover(&mut self, plane: &ControlPlane, shape: Shape, apps: usize) {
        eprintln!("Passing {apps} apps under a daemon");
        let sweeper = Sweeper::new(&plane.admin_kubeconfig());
        let daemon = start_daemon(&sweeper, &["--schedule", "1m"]);
        let pass = |wave: usize| {
            // All in one namespace, since the server scans the pods of each namespace that a wave touches.
            let namespace = shape.namespace(wave % shape.namespaces);
            let app = |at| new_app(&namespace, &format!("wave-{wave}-{at}"));
            let apps = Vec::from_iter((0..apps / WAVES).map(app));
            plane.restore_under_a_watch(
                apps.iter()
                    .flat_map(|app| [app.driver.clone(), workload_of(app)]),
            );
            plane.restore_under_a_watch(apps.iter().map(|app| app.clone().failed(5 * DAY).driver));
            // Few questions, as each scrape costs the daemon time.
            let swept = (apps.len() * (wave + 1)) as f64;
            let deleted = [("kind", "Pod"), ("outcome", "deleted")];
            poll_until("a wave to be swept", || {
                sleep(Duration::from_millis(300));
                daemon.metrics().sum("deletions_total", &deleted) >= Some(swept)
            });
            memory_mib(daemon.process.id(), "VmRSS")
        };
        let after_each = Vec::from_iter((0..WAVES).map(pass));
        let (early, late) = (after_each[WAVES / 5 - 1], after_each[WAVES - 1]);
        let figure = format!("Watching: memory after {apps} apps have come and gone");
        self.table
            .row(&figure, shape, (late, " MiB"), "", Target::AtMost(MOST_MIB));
        self.table.row(
            &format!("{figure}, over that after a fifth of them"),
            shape,
            (late / early, "×"),
            &format!("{late:.1} MiB, {early:.1} MiB"),
            Target::AtMost(1.1),
        );
    }
}
