//! Drivers end under an enforcing daemon, and their quota comes back.

use std::cell::RefCell;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::{MOST_MIB, new_apps, start_daemon, ttl_controller, workload_of};
use crate::baseline;
use crate::meter::{cpu_seconds, median, memory_mib, poll_until};
use crate::parts::Bench;
use crate::shape::Shape;
use crate::support::{App, ControlPlane, Daemon, Object, Sweeper, object_path};
use crate::table::Target;

const ONE_BY_ONE: usize = 100;
const AT_ONCE: usize = 500;
const CHURN_SECONDS: usize = 30;

struct Watched<'a> {
    plane: &'a ControlPlane,
    shape: Shape,
    daemon: Daemon,
    added: RefCell<Vec<App>>,
}

impl Bench {
    pub fn quota_at_once(&mut self, plane: &ControlPlane, shape: Shape) {
        eprintln!("Ending drivers under a daemon");
        let sweeper = Sweeper::new(&plane.admin_kubeconfig());
        let daemon = start_daemon(&sweeper, &[]);
        let watched = Watched {
            plane,
            shape,
            daemon,
            added: RefCell::default(),
        };
        let mut row = |figure: &str, value, target| {
            self.table
                .row(&format!("Watching: {figure}"), shape, value, "", target)
        };

        let apps = watched.start("single", ONE_BY_ONE);
        let list = baseline::pods_of_an_app(&plane.api, &apps[0]);
        let cpu_before = watched.cpu_seconds();
        let delays = Vec::from_iter(apps.chunks(1).map(|app| watched.seconds_to_free(app)));
        let cpu_for_each = (watched.cpu_seconds() - cpu_before) / ONE_BY_ONE as f64;
        let worst = delays.iter().copied().fold(0.0, f64::max);
        let delay = median(delays);
        row(
            "from a driver's end to the delete of its Workload, median",
            (delay, " s"),
            Target::AtMost(1.0),
        );
        row(
            "of that, the server's time to list one app's pods",
            (list, " s"),
            Target::None,
        );
        row("the rest", (delay - list, " s"), Target::AtMost(0.15));
        row("the worst of 100", (worst, " s"), Target::AtMost(3.0));
        row(
            "CPU time for each app that ends",
            (1000.0 * cpu_for_each, " ms"),
            Target::AtMost(25.0),
        );
        row(
            "ttl-after-finished, from a Job's end to its delete, median",
            (
                ttl_controller::median_delay(plane, &shape.namespace(0)),
                " s",
            ),
            Target::None,
        );
        row(
            "share of a core while one app ends and one starts each second",
            (watched.cpu_under_churn(), "%"),
            Target::AtMost(10.0),
        );
        let apps = watched.start("together", AT_ONCE);
        row(
            "until the quota of 500 drivers that end at once is back",
            (watched.seconds_to_free(&apps), " s"),
            Target::AtMost(5.0),
        );
        row(
            "memory after all that",
            (memory_mib(watched.daemon.process.id(), "VmRSS"), " MiB"),
            Target::AtMost(MOST_MIB),
        );
        watched.clear_up();
    }
}

impl Watched<'_> {
    fn start(&self, name: &str, count: usize) -> Vec<App> {
        let apps = new_apps(self.shape, name, count);
        let objects = apps
            .iter()
            .flat_map(|app| [app.driver.clone(), workload_of(app)]);
        self.plane.restore_under_a_watch(objects);
        self.added.borrow_mut().extend(apps.clone());
        apps
    }

    /// Later parts check their reports against the cluster's own apps.
    fn clear_up(self) {
        drop(self.daemon);
        let api = &self.plane.api;
        for app in self.added.take() {
            for object in app.objects().iter().chain([&workload_of(&app)]) {
                api.try_send("DELETE", &object_path(object), "application/json", "");
            }
        }
    }

    fn cpu_seconds(&self) -> f64 {
        cpu_seconds(self.daemon.process.id())
    }

    fn end(&self, apps: &[App]) {
        let ended = apps
            .iter()
            .map(|app| app.driver.clone().exited(1, Duration::ZERO));
        self.plane.restore_under_a_watch(ended);
    }

    fn seconds_to_free(&self, apps: &[App]) -> f64 {
        let ended = Instant::now();
        self.end(apps);
        for workload in apps.iter().map(workload_of) {
            poll_until(&workload.id(), || self.plane.api.fetch(&workload).is_none());
        }
        ended.elapsed().as_secs_f64()
    }

    fn cpu_under_churn(&self) -> f64 {
        let running = self.start("churn", CHURN_SECONDS);
        let (started, before) = (Instant::now(), self.cpu_seconds());
        for (second, app) in running.chunks(1).enumerate() {
            self.end(app);
            let new = App::new(app[0].driver.namespace(), &format!("new-{second}"));
            self.plane
                .restore_under_a_watch(new.objects().into_iter().chain([workload_of(&new)]));
            self.added.borrow_mut().push(new);
            sleep(Duration::from_secs(second as u64 + 1).saturating_sub(started.elapsed()));
        }
        100.0 * (self.cpu_seconds() - before) / started.elapsed().as_secs_f64()
    }
}
