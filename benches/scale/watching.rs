//! A daemon that watches: how soon quota comes back, and what following the cluster costs.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::meter::{median, memory_mib};
use crate::parts::Bench;
use crate::shape::Shape;
use crate::support::{App, ControlPlane, Daemon, Object, Sweeper};
use crate::table::Target;

/// With a grace of a day the cluster's own leaks stay, all but their quota, so the daemon keeps a full cache.
const CONFIG: &str = "{quotaGrace: 0s, grace: 1d, limits: {deletesPerSweep: 1000000, deletesPerSecond: 1000000, breakerApps: 1000000}}";
const ONE_BY_ONE: usize = 100;
const AT_ONCE: usize = 500;
const CHURN_SECONDS: usize = 30;

struct Watched<'a> {
    plane: &'a ControlPlane,
    shape: Shape,
    daemon: Daemon,
}

impl Bench {
    pub fn watching(&mut self, plane: &ControlPlane, shape: Shape) {
        eprintln!("Ending drivers under a daemon");
        let sweeper = Sweeper::new(&plane.admin_kubeconfig());
        sweeper.configure(CONFIG);
        let daemon = sweeper.daemon(&["--mode", "enforce"]);
        daemon.wait_for_sweeps(1);
        let watched = Watched {
            plane,
            shape,
            daemon,
        };
        let has_targets = shape.namespaces > 1;
        let at_most = |most| {
            if has_targets {
                Target::AtMost(most)
            } else {
                Target::None
            }
        };
        let mut row = |figure: &str, value, most| {
            self.table.row(
                &format!("Watching: {figure}"),
                shape,
                value,
                "",
                at_most(most),
            )
        };

        let apps = watched.start("single", ONE_BY_ONE);
        let delays = Vec::from_iter(apps.chunks(1).map(|app| watched.seconds_to_free(app)));
        let worst = delays.iter().copied().fold(0.0, f64::max);
        row(
            "from a driver's end to the delete of its Workload, median",
            (median(delays), " s"),
            1.0,
        );
        row("the worst of 100", (worst, " s"), 3.0);
        row(
            "share of a core while one app ends and one starts each second",
            (watched.cpu_under_churn(), "%"),
            10.0,
        );
        let apps = watched.start("together", AT_ONCE);
        row(
            "until the quota of 500 drivers that end at once is back",
            (watched.seconds_to_free(&apps), " s"),
            15.0,
        );
        row(
            "memory",
            (memory_mib(watched.daemon.process.id(), "VmRSS"), " MiB"),
            80.0,
        );
    }
}

impl Watched<'_> {
    /// Running apps, each with a Workload, spread over the cluster's namespaces.
    fn start(&self, name: &str, count: usize) -> Vec<App> {
        let app = |at| {
            App::new(
                &format!("team-{:02}", at % self.shape.namespaces),
                &format!("{name}-{at}"),
            )
        };
        let apps = Vec::from_iter((0..count).map(app));
        self.plane.restore(
            apps.iter()
                .flat_map(|app| [app.driver.clone(), workload_of(app)]),
        );
        apps
    }

    fn end(&self, apps: &[App]) {
        self.plane.restore(
            apps.iter()
                .map(|app| app.driver.clone().exited(1, Duration::ZERO)),
        );
    }

    fn seconds_to_free(&self, apps: &[App]) -> f64 {
        let ended = Instant::now();
        self.end(apps);
        for workload in apps.iter().map(workload_of) {
            while self.plane.api.fetch(&workload).is_some() {
                assert!(
                    ended.elapsed() < Duration::from_secs(120),
                    "{} kept its quota",
                    workload.id()
                );
                sleep(Duration::from_millis(10));
            }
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
                .restore(new.objects().into_iter().chain([workload_of(&new)]));
            sleep(Duration::from_secs(second as u64 + 1).saturating_sub(started.elapsed()));
        }
        100.0 * (self.cpu_seconds() - before) / started.elapsed().as_secs_f64()
    }

    /// User and system time, which Linux gives in hundredths of a second.
    fn cpu_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.daemon.process.id())).unwrap();
        let times = stat
            .rsplit_once(") ")
            .unwrap()
            .1
            .split(' ')
            .skip(11)
            .take(2);
        times
            .map(|ticks| ticks.parse::<f64>().unwrap() / 100.0)
            .sum()
    }
}

fn workload_of(app: &App) -> Value {
    app.workload("batch", 4)
}
