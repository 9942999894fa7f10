//! An archive that the release wrote opens whole.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::recording::{
    NOW, assert_keeps, assert_keeps_report, frozen, prepare, release_to_record, run_line,
};
use crate::support::*;

const LOG: &str = "INFO SparkContext: Running Spark\njava.lang.OutOfMemoryError\n";
const SETTINGS: &str = "spark.sql.shuffle.partitions=400\n";
/// Made up. The release stored it in clear.
const PASSWORD: &str = "correct-horse-battery";

/// When recording, the release sweeps two apps into it, unless it is there.
fn archive() -> PathBuf {
    let folder = frozen("recorded/archive");
    if release_to_record().is_none() || folder.exists() {
        return folder;
    }
    std::fs::create_dir(&folder).unwrap();
    let mut sandbox = Sandbox::new();
    prepare(&mut sandbox.sweeper);
    let config = json!({"archive": {"url": url(&folder)}, "teamLabels": ["team"]});
    sandbox.sweeper.configure(&config.to_string());
    let kubelet = Kubelet::start(sandbox.api);
    let careless = format!("Connecting to postgresql://etl:{PASSWORD}@db.example.com/sales\n");
    for (name, log) in [("nightly", LOG), ("careless", &careless)] {
        let app = App::long_dead(&sandbox.namespace, name)
            .with_driver(|driver| driver.on_node(&kubelet.node).label("team", "data"));
        let conf_map = app.conf_map().set("/data/spark.properties", SETTINGS);
        let rest = [
            conf_map,
            app.service(),
            app.executor(1),
            app.workload("batch", 4),
        ];
        sandbox.plane.restore(rest.iter().chain([&app.driver]));
        kubelet.answer(&app.driver, LogAnswer::text(log));
    }
    sandbox.sweep(&[]).exits(0);
    folder
}

fn url(folder: &Path) -> String {
    format!("file://{}", folder.display())
}

fn read(line: &str) -> Run {
    let mut sweeper = Sweeper::new(Path::new("no-cluster"));
    prepare(&mut sweeper);
    run_line(&sweeper, &format!("{line} --archive {}", url(&archive()))).exits(0)
}

#[test]
fn history_shows_each_run_and_its_sums() {
    assert_keeps("history", &read("history -o json").report());
    assert_keeps(
        "history-by-team",
        &read("history --by team -o json").report(),
    );
}

#[test]
fn logs_prints_the_whole_log() {
    assert_eq!(read("logs nightly").stdout, LOG);
}

#[test]
fn a_password_that_the_release_stored_in_clear_is_masked() {
    let log = read("logs careless").says("db.example.com/sales");

    assert_eq!(
        log.stdout.contains(PASSWORD),
        release_to_record().is_some(),
        "{log}"
    );
}

#[test]
fn restore_prints_the_objects_with_their_data() {
    let printed = read("restore nightly --rerun").stdout;

    let objects: Vec<Value> = serde_saphyr::from_multiple(&printed).unwrap();

    assert_keeps("restore", &json!(objects));
    assert!(printed.contains(SETTINGS.trim()), "{printed}");
}

#[test]
fn explain_finds_what_was_swept() {
    let line = format!("explain nightly -o json --from cluster.json --now {NOW}");

    assert_keeps_report("explain-archive", read(&line).report());
}
