//! The files of `tests/released`, and how a result is held against the one that the release gave.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::{Value, json};

use super::superset::{blur, losses};
use crate::support::{Run, Sweeper, project_path, read_dump};

/// The moment at which `cluster.json` is judged.
pub const NOW: &str = "2026-01-15T12:00:00Z";

/// The fields of a report that are sentences for people. Their words may change.
pub const SENTENCES: &[&str] = &["advice", "why", "error", "warnings", "notes"];

pub fn frozen(name: &str) -> PathBuf {
    project_path("tests/released").join(name)
}

/// Set only to record: a folder with the release's source, and its binary in `target/debug`.
pub fn release_to_record() -> Option<PathBuf> {
    env::var_os("SPARK_SWEEPER_RECORD_RELEASE").map(PathBuf::from)
}

/// Puts the frozen files where the binary runs. When recording, that binary is the release's.
pub fn prepare(sweeper: &mut Sweeper) {
    if let Some(release) = release_to_record() {
        sweeper.binary = release.join("target/debug/spark-sweeper");
    }
    for (name, copy) in [
        ("cluster.json", "cluster.json"),
        ("config.yaml", "every-key.yaml"),
        ("0.1.0/config.yaml", "every-key-of-0.1.0.yaml"),
    ] {
        sweeper.write(copy, &fs::read_to_string(frozen(name)).unwrap());
    }
}

/// Where the last release's records are, and those of the files that the one before it stored.
pub const RECORDS: [&str; 2] = ["", "../0.1.0/"];

/// A file as a release wrote it. When recording, `write` has the release make it, unless it is there.
pub fn stored(name: &str, write: impl FnOnce() -> String) -> PathBuf {
    let path = frozen("recorded").join(name);
    if release_to_record().is_some() && !path.exists() {
        fs::write(&path, write()).unwrap();
    }
    path
}

/// Asserts that `today` holds all that the release gave, and returns the latter.
#[track_caller]
pub fn assert_keeps(name: &str, today: &Value) -> Value {
    let path = stored(&format!("{name}.json"), || format!("{today:#}\n"));
    let released = read_dump(&path);
    assert_no_loss(&path, &released, today);
    released
}

#[track_caller]
fn assert_no_loss(path: &Path, released: &Value, today: &Value) {
    let lost = losses(released, today, "");
    assert!(
        lost.is_empty(),
        "this breaks a promise of {}:\n{}",
        path.display(),
        lost.join("\n")
    );
}

/// Asserts that a JSON report holds all that the release's did, and finds no further leak.
#[track_caller]
pub fn assert_keeps_report(name: &str, report: Value) {
    let today = blur(report, SENTENCES);
    let released = assert_keeps(name, &today);
    assert_eq!(leaks(&today), leaks(&released), "the leaks of {name}");
}

fn leaks(report: &Value) -> Vec<Value> {
    let apps = report["apps"].as_array().unwrap().iter();
    let mut leaks: Vec<Value> = apps
        .flat_map(|app| app["objects"].as_array().unwrap())
        .filter(|row| row["verdict"] == "delete" || row["verdict"] == "release")
        .map(|row| json!([row["kind"], row["name"]]))
        .collect();
    leaks.sort_by_key(Value::to_string);
    leaks
}

pub fn run_line(sweeper: &Sweeper, line: &str) -> Run {
    sweeper.run(&Vec::from_iter(line.split_whitespace()))
}
