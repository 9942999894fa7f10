//! With an archive in a directory: the sweep's rate, how soon quota comes back, and the search of a quarter.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use jiff::Timestamp;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::meter::{Usage, measure, median, poll_until};
use crate::parts::{Bench, MOST_MIB, UNBRAKED};
use crate::shape::{Shape, load};
use crate::support::{App, ControlPlane, DAY, HOUR, Object, Sweeper, ago, scratch_dir, wait_until};
use crate::table::Target;

const DRIVER_ENDS: usize = 20;
const QUARTER_DAYS: usize = 91;

fn archive_in(folder: &Path) -> String {
    format!("archive: {{url: 'file://{}'}}", folder.display())
}

impl Bench {
    /// `without` is the rate of the sweep that has just deleted the same leaks.
    pub fn sweep_with_archive(&mut self, plane: &ControlPlane, shape: Shape, without: f64) {
        eprintln!("Loading the leaks again, for a sweep with an archive");
        load(plane, shape.leaks());
        let folder = scratch_dir();
        let (usage, seconds) = self.timed_sweep(plane, shape, &archive_in(folder.path()));
        let (with, peak_mib) = (shape.leaks().count() as f64 / seconds, usage.peak_mib);
        let files = files_under(folder.path());
        let bytes: u64 = files
            .iter()
            .map(|file| file.metadata().unwrap().len())
            .sum();
        self.table.row(
            "Archive: a sweep's rate over that without, after the listing",
            shape,
            (with / without, "×"),
            &format!(
                "{with:.0}/s, {without:.0}/s; {} files, {} kB, peak {peak_mib:.0} MiB",
                files.len(),
                bytes / 1000
            ),
            Target::AtLeast(0.5),
        );
    }

    /// The daemon has swept the cluster's leaks before the first driver ends.
    pub fn quota_with_archive(&mut self, plane: &ControlPlane, shape: Shape) {
        eprintln!("Ending drivers under a daemon with an archive");
        let (folder, sweeper) = (scratch_dir(), Sweeper::new(&plane.admin_kubeconfig()));
        let namespace = shape.namespace(0);
        let apps = Vec::from_iter(
            (0..DRIVER_ENDS).map(|at| App::new(&namespace, &format!("archived-{at}"))),
        );
        plane.restore(
            apps.iter()
                .flat_map(|app| [app.driver.clone(), app.workload("batch", 4)]),
        );
        sweeper.configure(&format!(
            "quotaGrace: 0s\n{UNBRAKED}\n{}",
            archive_in(folder.path())
        ));
        let daemon = sweeper.daemon(&["--mode", "enforce"]);
        daemon.wait_for_sweeps(1);

        let delay_of = |app: &App| {
            let (workload, ended) = (app.workload("batch", 4), Instant::now());
            plane.restore([app.driver.clone().exited(1, Duration::ZERO)]);
            poll_until(&workload.id(), || plane.api.fetch(&workload).is_none());
            ended.elapsed().as_secs_f64()
        };
        let delays = Vec::from_iter(apps.iter().map(delay_of));
        let is_log = |file: &PathBuf| file.to_string_lossy().contains("/logs/");
        wait_until("the logs", || files_under(folder.path()).iter().any(is_log));
        let worst = delays.iter().copied().fold(0.0, f64::max);
        self.table.row(
            "Archive: from a driver's end to the delete of its Workload, median",
            shape,
            (median(delays), " s"),
            &format!("the worst of {DRIVER_ENDS} took {worst:.2} s"),
            Target::AtMost(1.0),
        );
        for app in &apps {
            plane.api.delete(&app.driver);
        }
    }

    /// The hardest layout: each app was swept alone, twice, as a daemon that watches does it.
    pub fn history_of_a_quarter(&mut self, apps: usize) {
        eprintln!("Writing the entries of {apps} apps");
        let (template, files) = entries_of_one_app();
        let folder = scratch_dir();
        let (jobs, now) = ((apps / QUARTER_DAYS).max(1), Timestamp::now());
        let ages = (0..apps).map(|at| (DAY * QUARTER_DAYS as u32).mul_f64(at as f64 / apps as f64));
        let mut expected = 0;
        for (at, age) in ages.enumerate() {
            let job = format!("job-{}", at % jobs);
            expected += usize::from(job == "job-0" && age <= 7 * DAY);
            for (batch, (ending, text)) in files.iter().enumerate() {
                let time = (now - age).strftime("%FT%TZ").to_string();
                let text = text
                    .replace(&template.id, &format!("spark-{at:032x}"))
                    .replace(&template.name, &job);
                write_entries(folder.path(), &text, &time, at * 2 + batch / 2, ending);
            }
        }

        let (sweeper, output) = (
            Sweeper::new(&self.folder.join("no-kubeconfig")),
            self.folder.join("history.json"),
        );
        sweeper.configure(&archive_in(folder.path()));
        let now = now.strftime("%FT%TZ").to_string();
        let search = sweeper.command(&[
            "history", "job-0", "--since", "7d", "--now", &now, "-o", "json",
        ]);
        let rounds = Vec::from_iter((0..self.rounds).map(|_| measure(&search, &output, |_| {})));
        let found: Value = serde_json::from_slice(&fs::read(&output).unwrap()).unwrap();
        assert_eq!(found["runs"].as_array().unwrap().len(), expected);
        let sums = sweeper.command(&["history", "--since", "30d", "--by", "team"]);
        let (search, sums) = (Usage::of_rounds(&rounds), measure(&sums, &output, |_| {}));
        let all = measure(
            &sweeper.command(&["history", "-o", "json"]),
            &output,
            |_| {},
        );

        let archive = format!("{apps} apps of a quarter");
        for (figure, value, target) in [
            (
                "`history NAME --since 7d`: wall time",
                (search.seconds, " s"),
                Target::AtMost(2.0),
            ),
            (
                "`history NAME --since 7d`: peak memory",
                (search.peak_mib, " MiB"),
                Target::AtMost(MOST_MIB),
            ),
            (
                "`history --since 30d --by team`: wall time",
                (sums.seconds, " s"),
                Target::None,
            ),
            (
                "`history --since 30d --by team`: peak memory",
                (sums.peak_mib, " MiB"),
                Target::None,
            ),
            (
                "`history -o json`: peak memory",
                (all.peak_mib, " MiB"),
                Target::AtMost(64.0),
            ),
        ] {
            self.table.row(figure, &archive, value, "", target);
        }
    }
}

/// The four files that the real sweeper writes for an app, batch by batch, each with the ending of its name.
fn entries_of_one_app() -> (App, Vec<(String, String)>) {
    let (plane, folder) = (ControlPlane::start(), scratch_dir());
    let app = App::long_dead("etl", "the-template")
        .with_driver(|it| it.set("/metadata/creationTimestamp", ago(5 * DAY + HOUR)));
    plane.restore(
        app.objects()
            .into_iter()
            .chain([app.executor(2), app.workload("batch", 4)]),
    );
    let sweeper = Sweeper::new(&plane.admin_kubeconfig());
    sweeper.configure(&archive_in(folder.path()));
    sweeper.run(&["sweep", "--yes"]).exits(0);

    let mut files = files_under(folder.path());
    files.retain(|file| file.to_string_lossy().contains("/entries/"));
    assert_eq!(
        files.len(),
        4,
        "two batches, before and after their deletes"
    );
    let unpack = |file: &PathBuf| {
        let mut text = String::new();
        GzDecoder::new(fs::File::open(file).unwrap())
            .read_to_string(&mut text)
            .unwrap();
        let name = file.file_name().unwrap().to_string_lossy();
        (name.split_once('.').unwrap().1.to_owned(), text)
    };
    (app, files.iter().map(unpack).collect())
}

/// As docs/archive.md lays it out.
fn write_entries(archive: &Path, text: &str, time: &str, batch: usize, ending: &str) {
    let (mut file, mut filter): (Value, u128) = (serde_json::from_str(text).unwrap(), 0);
    for entry in file["items"].as_array_mut().unwrap() {
        entry["timestamp"] = time.into();
        let unique = |uid: &str| format!("{}{:012x}", &uid[..24], batch / 2);
        for field in ["/uid", "/driverUid", "/held/0/uid"] {
            if let Some(uid) = entry.pointer_mut(field) {
                *uid = unique(uid.as_str().unwrap()).into();
            }
        }
        let cascade = entry["cascadesTo"].as_array().unwrap().iter();
        let cascade = cascade.map(|id| id.as_str().unwrap().split_once('/').unwrap().1);
        let own = ["/name", "/uid", "/driver", "/app", "/appName"].map(|field| entry.text(field));
        for name in own.into_iter().chain(cascade) {
            Sha256::digest(name)[..3]
                .iter()
                .for_each(|byte| filter |= 1 << (byte % 128));
        }
    }
    let (day, clock) = (
        archive.join("cluster/entries").join(&time[..10]),
        time[11..19].replace(':', ""),
    );
    fs::create_dir_all(&day).unwrap();
    let path = day.join(format!("{clock}-{batch:032x}-{filter:032x}.{ending}"));
    let mut packed = GzEncoder::new(fs::File::create(path).unwrap(), Compression::fast());
    packed.write_all(file.to_string().as_bytes()).unwrap();
    packed.finish().unwrap();
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files = Vec::from_iter(paths.flat_map(|path| match path.is_dir() {
        true => files_under(&path),
        false => vec![path],
    }));
    files.sort();
    files
}
