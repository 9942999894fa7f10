//! A sandbox whose sweeps have an archive in a directory.

use std::io::Read;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Object, Run, Sandbox, scratch_dir};

pub struct Archived<'a> {
    sandbox: Sandbox<'a>,
    pub dir: TempDir,
}

impl<'a> Deref for Archived<'a> {
    type Target = Sandbox<'a>;

    fn deref(&self) -> &Self::Target {
        &self.sandbox
    }
}

impl<'a> Archived<'a> {
    pub fn new() -> Self {
        Self::of(Sandbox::new())
    }

    pub fn of(sandbox: Sandbox<'a>) -> Self {
        let dir = scratch_dir();
        let bed = Self { sandbox, dir };
        bed.configure("", "");
        bed
    }

    pub fn url(&self) -> String {
        format!("file://{}", self.dir.path().display())
    }

    /// `archive` has further keys of the archive, in YAML's flow style.
    pub fn configure(&self, archive: &str, rest: &str) {
        let yaml = format!("archive: {{url: '{}', {archive}}}\n{rest}", self.url());
        self.sweeper.configure(&yaml);
    }

    /// The files of one part, such as `entries`. An empty name gives those of all.
    pub fn files(&self, part: &str) -> Vec<PathBuf> {
        let mut files = files_under(self.dir.path());
        let folder = |path: &PathBuf| path.ancestors().nth(2).unwrap().to_owned();
        files.retain(|path| part.is_empty() || folder(path).ends_with(part));
        files
    }

    /// Read with no code of the sweeper's.
    pub fn items(&self, part: &str) -> Vec<Value> {
        let files = self.files(part).into_iter().map(|path| unpack(&path));
        files
            .flat_map(|text| {
                let file: Value = serde_json::from_str(&text).unwrap();
                assert_eq!(file["version"], 1);
                file["items"].as_array().unwrap().clone()
            })
            .collect()
    }

    pub fn history(&self, name: &str) -> Vec<Value> {
        runs_in(&self.run(&["history", name, "-o", "json"]).exits(0))
    }
}

pub fn runs_in(history: &Run) -> Vec<Value> {
    history.report()["runs"].as_array().unwrap().clone()
}

/// An object's entry in a run of `history`.
#[track_caller]
pub fn entry<'a>(run: &'a Value, object: &Value) -> &'a Value {
    let mut entries = run["objects"].as_array().unwrap().iter();
    let found = entries.find(|entry| entry["name"] == object.name());
    found.unwrap_or_else(|| panic!("no {} in {run:#}", object.id()))
}

pub fn unpack(path: &Path) -> String {
    let (file, mut text) = (std::fs::File::open(path).unwrap(), String::new());
    flate2::read::GzDecoder::new(file)
        .read_to_string(&mut text)
        .unwrap();
    text
}

/// Without those that are still being written, which have a `#` in their names.
pub fn files_under(dir: &Path) -> Vec<PathBuf> {
    let paths = dir.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| !path.to_string_lossy().contains('#'));
    let mut files = Vec::from_iter(paths.flat_map(|path| match path.is_dir() {
        true => files_under(&path),
        false => vec![path],
    }));
    files.sort();
    files
}
