//! Each measurement, and its target.

use std::path::{Path, PathBuf};
use std::time::Instant;

use crate::baseline;
use crate::meter::{Usage, measure, median, memory_mib};
use crate::report::Report;
use crate::shape::{Shape, load};
use crate::support::{ControlPlane, Daemon, Sweeper, object_path, read_dump};
use crate::table::{Table, Target};

/// For an audit of the large cluster.
pub const MOST_MIB: f64 = 64.0;
pub const MOST_MIB_OF_A_TENTH: f64 = 35.0;
/// The chart's default memory request and limit.
const REQUEST_MIB: f64 = 96.0;
const LIMIT_MIB: f64 = 256.0;

pub const UNBRAKED: &str = "limits: {deletesPerSweep: 1000000, deletesPerSecond: 1000000}";

pub struct Bench {
    pub table: Table,
    /// For dumps and reports.
    pub folder: PathBuf,
    pub rounds: u32,
}

impl Bench {
    pub fn audit_against_floor(
        &mut self,
        plane: &ControlPlane,
        shape: Shape,
        most_mib: f64,
    ) -> Usage {
        // In turns, so that both meet the server in the same mood.
        let round = |_| {
            (
                baseline::floor(&plane.api, shape.launchers),
                self.audit(&sweeper_for(plane), shape, &[]),
            )
        };
        let (floors, audits): (Vec<_>, Vec<_>) = (0..self.rounds).map(round).unzip();
        let (floor, audit) = (median(floors), Usage::of_rounds(&audits));
        self.table.row(
            "Audit: wall time over the floor's",
            shape,
            (audit.seconds / floor, "×"),
            &format!("{:.2} s, {floor:.2} s", audit.seconds),
            Target::AtMost(1.1),
        );
        self.memory("Audit", shape, audit.peak_mib, Target::AtMost(most_mib));
        audit
    }

    pub fn against_kubectl(
        &mut self,
        plane: &ControlPlane,
        shape: Shape,
        audit: Usage,
        most_mib: f64,
    ) {
        let dump = self.folder.join(format!("kubectl-{}.json", shape.apps));
        let kubectl = baseline::kubectl(plane, &dump);
        self.table.row(
            "Audit: share of kubectl's CPU time",
            shape,
            (100.0 * audit.cpu_seconds / kubectl.cpu_seconds, "%"),
            &format!(
                "{:.2} s, {:.1} s (kubectl peaks at {:.0} MiB)",
                audit.cpu_seconds, kubectl.cpu_seconds, kubectl.peak_mib
            ),
            Target::AtMost(5.0),
        );
        self.audit_dump(&dump, shape, most_mib);
    }

    /// Both read the same lists, so CPU time shows a difference that wall time would hide. A tenth is left for noise.
    pub fn queues_against_audit(&mut self, plane: &ControlPlane, shape: Shape) {
        let (sweeper, output) = (sweeper_for(plane), self.folder.join("queues.json"));
        let round = |_| {
            let queues = measure(&sweeper.command(&["queues", "-o", "json"]), &output, |_| {});
            (queues, self.audit(&sweeper, shape, &[]))
        };
        let (queues, audits): (Vec<_>, Vec<_>) = (0..self.rounds).map(round).unzip();
        let (queues, audit) = (Usage::of_rounds(&queues), Usage::of_rounds(&audits));
        assert!(
            read_dump(&output).pointer("/queues/0/holders/0").is_some(),
            "no queue has a holder"
        );
        self.table.row(
            "Queues: CPU time over the audit's",
            shape,
            (queues.cpu_seconds / audit.cpu_seconds, "×"),
            &format!("{:.2} s, {:.2} s", queues.cpu_seconds, audit.cpu_seconds),
            Target::AtMost(1.1),
        );
        self.memory("Queues", shape, queues.peak_mib, Target::AtMost(MOST_MIB));
    }

    pub fn growth(&mut self, large: Shape, from: Usage, to: Usage) {
        self.table.row(
            "Audit: wall time over that of a tenth",
            large,
            (to.seconds / from.seconds, "×"),
            &format!("{:.2} s, {:.2} s", to.seconds, from.seconds),
            Target::AtMost(12.0),
        );
    }

    pub fn one_namespace(&mut self, small: Shape, large: Shape) {
        let (small, large) = (small.in_one_namespace(), large.in_one_namespace());
        let from = self.audit_against_floor(&small.start(), small, MOST_MIB_OF_A_TENTH);
        let plane = large.start();
        let to = self.audit_against_floor(&plane, large, MOST_MIB);
        self.growth(large, from, to);
        self.quota_at_once(&plane, large);
    }

    /// Its executors are all leaks, which is the most work for the rules.
    pub fn one_huge_app(&mut self, executors: usize) {
        let one = Shape::of(1).with_stragglers();
        let many = Shape {
            apps: executors / one.pods_of_an_app(),
            ..one
        };
        let one = Shape { executors, ..one };
        let (of_one, of_many) = (self.load_and_audit(one), self.load_and_audit(many));
        self.table.row(
            "Audit: wall time over that of as many pods in small apps",
            one,
            (of_one.seconds / of_many.seconds, "×"),
            &format!("{:.2} s, {:.2} s", of_one.seconds, of_many.seconds),
            Target::AtMost(1.0),
        );
    }

    pub fn hardest_dumps(&mut self, large: Shape) {
        let hardest = large.with_stragglers().in_one_namespace();
        // Kubernetes supports 150,000 pods, which is three times the large cluster.
        let largest = Shape::of(3 * large.apps);
        for (file, shape, most_mib) in [
            ("stragglers.json", large.with_stragglers(), MOST_MIB),
            ("hardest.json", hardest, REQUEST_MIB),
            ("largest.json", largest, LIMIT_MIB),
        ] {
            let dump = self.folder.join(file);
            shape.write_dump(&dump);
            self.audit_dump(&dump, shape, most_mib);
        }
    }

    /// Sweeps all the leaks. Also returns the seconds that it took once the cluster was listed.
    pub fn timed_sweep(&self, plane: &ControlPlane, shape: Shape, config: &str) -> (Usage, f64) {
        eprintln!("Sweeping");
        let (sweeper, report) = (sweeper_for(plane), self.folder.join("report.json"));
        sweeper.configure(&format!("{UNBRAKED}\n{config}"));
        let mut listed = None;
        let command = sweeper.command(&["sweep", "--yes", "-o", "json"]);
        let usage = measure(&command, &report, |line| {
            if line.starts_with("To sweep:") {
                listed = Some(Instant::now());
            }
        });
        let deleting = listed.expect("the sweep announces its work").elapsed();
        assert_eq!(
            Report::checked(&report, shape).deleted(),
            shape.leaks().count()
        );
        (usage, deleting.as_secs_f64())
    }

    /// Returns its deletes a second.
    pub fn sweep(&mut self, plane: &ControlPlane, shape: Shape) -> f64 {
        let served_before = baseline::requests_served(&plane.api);
        let (sweep, deleting) = self.timed_sweep(plane, shape, "");
        let requests = baseline::requests_served(&plane.api) - served_before;

        let paths: Vec<_> = shape.leaks().map(|leak| object_path(&leak)).collect();
        eprintln!("Loading the leaks again, for bare DELETEs");
        load(plane, shape.leaks());
        let bare = baseline::bare_delete_rate(&plane.api, &paths);

        let deletes = paths.len() as f64;
        self.table.row(
            "Sweep: requests a delete, Events aside",
            shape,
            (requests / deletes, ""),
            &format!("{requests} requests, {deletes} deletes"),
            Target::AtMost(1.1),
        );
        for (span, seconds, target) in [
            ("after the listing", deleting, Target::AtLeast(0.7)),
            ("with the listing", sweep.seconds, Target::None),
        ] {
            let rate = deletes / seconds;
            self.table.row(
                &format!("Sweep: rate over that of bare DELETEs, {span}"),
                shape,
                (rate / bare, "×"),
                &format!("{rate:.0}/s ({seconds:.1} s), {bare:.0}/s"),
                target,
            );
        }
        self.memory("Sweep", shape, sweep.peak_mib, Target::AtMost(LIMIT_MIB));
        deletes / deleting
    }

    pub fn daemon_over_time(&mut self, plane: &ControlPlane, shape: Shape) {
        let sweeper = sweeper_for(plane);
        let daemon = start_daemon(&sweeper);
        let [early, late] = [5, 50].map(|sweeps| {
            wait_for_sweeps(&daemon, shape, sweeps);
            memory_mib(daemon.process.id(), "VmRSS")
        });
        self.table.row(
            "Daemon: memory after 50 sweeps over that after 5",
            shape,
            (late / early, "×"),
            &format!("{late:.1} MiB, {early:.1} MiB"),
            Target::AtMost(1.1),
        );
    }

    /// During its second sweep it also holds the report of the first.
    pub fn daemon_at_its_peak(&mut self, plane: &ControlPlane, shape: Shape) {
        let sweeper = sweeper_for(plane);
        let daemon = start_daemon(&sweeper);
        wait_for_sweeps(&daemon, shape, 2);
        for page in ["/report", "/report.json"] {
            assert_eq!(daemon.get(page).0, 200, "{page}");
        }
        let peak = memory_mib(daemon.process.id(), "VmHWM");
        self.memory(
            "Daemon that serves its report",
            shape,
            peak,
            Target::AtMost(LIMIT_MIB),
        );
    }

    pub fn audit(&self, sweeper: &Sweeper, shape: Shape, flags: &[&str]) -> Usage {
        let report = self.folder.join("report.json");
        let command = sweeper.command(&[&["audit", "-o", "json"], flags].concat());
        let usage = measure(&command, &report, |_| {});
        Report::checked(&report, shape);
        usage
    }

    fn load_and_audit(&self, shape: Shape) -> Usage {
        let plane = shape.start();
        let round = |_| self.audit(&sweeper_for(&plane), shape, &[]);
        Usage::of_rounds(&Vec::from_iter((0..self.rounds).map(round)))
    }

    fn audit_dump(&mut self, dump: &Path, shape: Shape, most_mib: f64) {
        let sweeper = Sweeper::new(&self.folder.join("no-kubeconfig"));
        let audit = self.audit(&sweeper, shape, &["--from", dump.to_str().unwrap()]);
        let megabytes = dump.metadata().unwrap().len() / 1_000_000;
        self.table.row(
            "Audit of a dump: peak memory",
            shape,
            (audit.peak_mib, " MiB"),
            &format!("{megabytes} MB in {:.1} s", audit.seconds),
            Target::AtMost(most_mib),
        );
    }

    pub fn memory(&mut self, subject: &str, shape: Shape, mib: f64, target: Target) {
        let figure = format!("{subject}: peak memory");
        self.table.row(&figure, shape, (mib, " MiB"), "", target);
    }
}

fn sweeper_for(plane: &ControlPlane) -> Sweeper {
    Sweeper::new(&plane.admin_kubeconfig())
}

/// It audits, so that each sweep meets the same cluster.
fn start_daemon(sweeper: &Sweeper) -> Daemon {
    eprintln!("Running the daemon");
    sweeper.daemon(&["--schedule", "1s", "--serve-report"])
}

fn wait_for_sweeps(daemon: &Daemon, shape: Shape, sweeps: usize) {
    // One at a time, as each wait has its own deadline.
    (1..=sweeps).for_each(|sweep| daemon.wait_for_sweeps(sweep));
    let leaks = daemon.metrics().sum("leaked_objects", &[]);
    assert_eq!(
        leaks,
        Some(shape.leaks().count() as f64),
        "the daemon's leaks"
    );
}
