//! Dumps and scenarios, made ready for a live cluster.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};
use serde_json::Value;

use super::{Object, project_path};

/// A JSON or YAML List, whose objects are under `items`.
pub fn read_dump(path: &Path) -> Value {
    let text =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    serde_json::from_str(&text)
        .or_else(|_| serde_saphyr::from_str(&text))
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Moves every time and date in `value` by the same span.
pub fn shift_times(value: &mut Value, span: SignedDuration) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| shift_times(item, span)),
        Value::Object(fields) => fields
            .values_mut()
            .for_each(|field| shift_times(field, span)),
        Value::String(text) => {
            if let Ok(time) = text.parse::<Timestamp>() {
                *text = (time + span).to_string();
            } else if let (10, Ok(date)) = (text.len(), text.parse::<Date>()) {
                let noon = date.at(12, 0, 0, 0).to_zoned(TimeZone::UTC).unwrap();
                *text = noon.saturating_add(span).date().to_string();
            }
        }
        _ => {}
    }
}

/// A file of `tests/cases`.
pub struct Scenario {
    pub name: String,
    pub now: Timestamp,
    pub objects: Vec<Value>,
    /// The configuration, or null for the defaults.
    pub config: Value,
    /// `Kind/name` to `verdict reason`.
    pub expect: BTreeMap<String, String>,
    is_dump_only: bool,
}

impl Scenario {
    /// Those of every folder, however deep.
    pub fn paths() -> Vec<PathBuf> {
        let (mut folders, mut paths) = (vec![project_path("tests/cases")], Vec::new());
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder).unwrap() {
                let path = entry.unwrap().path();
                if path.is_dir() {
                    folders.push(path);
                } else if path.extension().is_some_and(|ending| ending == "yaml") {
                    paths.push(path);
                }
            }
        }
        paths.sort();
        assert!(!paths.is_empty(), "tests/cases holds no scenario");
        paths
    }

    /// Reads a scenario and shifts its times, as if its `now` were this moment.
    pub fn read(path: &Path) -> Self {
        let mut scenario = Self::as_written(path);
        let span =
            SignedDuration::from_secs(Timestamp::now().as_second() - scenario.now.as_second());
        scenario
            .objects
            .iter_mut()
            .for_each(|object| shift_times(object, span));
        scenario.now += span;
        scenario
    }

    pub fn as_written(path: &Path) -> Self {
        let mut file = read_dump(path);
        Self {
            name: path.file_stem().unwrap().display().to_string(),
            now: file.text("/now").parse().unwrap(),
            objects: serde_json::from_value(file["items"].take()).unwrap(),
            config: file["config"].take(),
            expect: serde_json::from_value(file["expect"].take()).unwrap(),
            is_dump_only: file["dumpOnly"] == true,
        }
    }

    /// Whether an API server can hold it as it is.
    pub fn is_restorable(&self) -> bool {
        !self.is_dump_only
    }

    /// In order, without repeats.
    pub fn namespaces(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self
            .objects
            .iter()
            .map(Object::namespace)
            .filter(|name| !name.is_empty())
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}
