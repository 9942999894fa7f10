//! `history`: a row for each run, and for a single run each object too.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, Write},
};

use serde::Serialize;
use sweeper_core::{
    model::Time,
    runs::Run,
    text::printable,
    trail::{Entry, Held, UNKNOWN_OUTCOME},
};

use super::{
    sums::{Hours, PastFormat, for_a_spreadsheet},
    table::LongTable,
};
use crate::{csv::write_rows, json::write_value, table::columns, words};

const TITLES: [&str; 11] = [
    "Started",
    "Swept",
    "Cluster",
    "Namespace",
    "App",
    "Id",
    "Team",
    "Driver",
    "Objects",
    ">Core-hours",
    ">GPU-hours",
];
const CLUSTER_COLUMN: usize = 2;
const JSON_START: &[u8] = b"{\n  \"version\": 1,\n  \"runs\": [";

/// Takes the runs one by one, and keeps none of them.
pub struct RunsWriter {
    format: PastFormat,
    now: Time,
    count: usize,
    table: LongTable<11>,
    clusters: HashSet<String>,
    /// What the table is followed by if there is only one run.
    objects_of_first: Vec<u8>,
    has_unknown_outcome: bool,
}

impl RunsWriter {
    pub fn new(format: PastFormat, now: Time) -> Self {
        Self {
            format,
            now,
            count: 0,
            table: LongTable::new(TITLES),
            clusters: HashSet::new(),
            objects_of_first: Vec::new(),
            has_unknown_outcome: false,
        }
    }

    pub fn add<T>(&mut self, runs: &[Run<T>], out: &mut dyn Write) -> io::Result<()> {
        let mut text = Vec::new();
        if self.format == PastFormat::Csv && !runs.is_empty() {
            write_csv(runs, &mut text)?;
            let heading = text.split_inclusive(|byte| *byte == b'\n').next();
            let skipped = heading.filter(|_| self.count > 0).map_or(0, <[u8]>::len);
            out.write_all(&text[skipped..])?;
        }
        for run in runs {
            self.count += 1;
            match self.format {
                PastFormat::Csv => {}
                PastFormat::Table => self.add_row(run)?,
                PastFormat::Json => {
                    text.clear();
                    write_value(&RunJson::new(run), &mut text)?;
                    out.write_all(if self.count == 1 { JSON_START } else { b"," })?;
                    for line in text.trim_ascii_end().split(|byte| *byte == b'\n') {
                        out.write_all(b"\n    ")?;
                        out.write_all(line)?;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<()> {
        match (self.format, self.count) {
            (PastFormat::Json, 0) => out.write_all(&[JSON_START, b"]\n}\n"].concat()),
            (PastFormat::Json, _) => out.write_all(b"\n  ]\n}\n"),
            (PastFormat::Csv, 0) => write_csv::<()>(&[], out),
            (PastFormat::Csv, _) | (PastFormat::Table, 0) => Ok(()),
            (PastFormat::Table, count) => {
                if self.clusters.len() == 1 {
                    self.table.widths[CLUSTER_COLUMN] = 0;
                }
                self.table.write(out)?;
                if count == 1 {
                    out.write_all(&self.objects_of_first)?;
                }
                if self.has_unknown_outcome {
                    writeln!(
                        out,
                        "\nAn outcome is not known where a sweep recorded the object, and then ended before it could add the outcome."
                    )?;
                }
                Ok(())
            }
        }
    }

    fn add_row<T>(&mut self, run: &Run<T>) -> io::Result<()> {
        let ago = |time: &str| {
            time.parse()
                .map_or_else(|_| String::new(), |then| words::ago(then, self.now))
        };
        let (last, driver) = (run.last(), run.with_driver());
        let [cores, gpus, _] = hours(entries(run)).cells(words::hours);
        let row = [
            ago(run.started()),
            ago(&last.timestamp),
            cluster(last),
            last.namespace.clone(),
            driver.app_name.clone(),
            last.app.clone(),
            driver.team.clone().unwrap_or_default(),
            driver_end(driver),
            outcomes(run),
            cores,
            gpus,
        ];
        self.clusters.insert(last.cluster_id.clone());
        self.has_unknown_outcome |= entries(run).any(|entry| entry.outcome == UNKNOWN_OUTCOME);
        if self.count == 1 {
            write_objects(run, &mut self.objects_of_first)?;
        }
        self.table.add(row)
    }
}

fn entries<T>(run: &Run<T>) -> impl Iterator<Item = &Entry> {
    run.entries.iter().map(|(entry, _)| entry)
}

fn hours<'a>(entries: impl Iterator<Item = &'a Entry>) -> Hours {
    let (mut hours, mut counted) = (Hours::default(), HashSet::new());
    let swept = entries.filter(|entry| entry.may_have_taken_effect());
    let held = swept.flat_map(|entry| &entry.held);
    held.filter(|held| counted.insert(&held.uid))
        .for_each(|held| hours.add(held));
    hours
}

/// Such as `Failed: OOMKilled, exit code 137`.
fn driver_end(entry: &Entry) -> String {
    let code = entry.driver_exit_code.filter(|code| *code != 0);
    let code = code.map(|code| format!("exit code {code}"));
    let details = Vec::from_iter(entry.driver_reason.clone().into_iter().chain(code));
    match details.is_empty() {
        true => entry.driver_phase.clone(),
        false => format!("{}: {}", entry.driver_phase, details.join(", ")),
    }
}

/// Such as `3 deleted, 1 not known`.
fn outcomes<T>(run: &Run<T>) -> String {
    let mut counts = BTreeMap::new();
    entries(run).for_each(|entry| *counts.entry(outcome(entry)).or_insert(0) += 1);
    let counts = counts
        .iter()
        .map(|(outcome, count)| format!("{count} {outcome}"));
    Vec::from_iter(counts).join(", ")
}

fn outcome(entry: &Entry) -> &str {
    match entry.outcome.as_str() {
        UNKNOWN_OUTCOME => "not known",
        outcome => outcome,
    }
}

/// Every daemon calls its own cluster `in-cluster`, so the start of the id is added.
fn cluster(entry: &Entry) -> String {
    let id: String = entry.cluster_id.chars().take(8).collect();
    format!("{} {id}", entry.cluster)
}

fn write_objects<T>(run: &Run<T>, out: &mut dyn Write) -> io::Result<()> {
    let own: HashSet<_> = entries(run).map(Entry::object).collect();
    let rows = entries(run).flat_map(|entry| {
        let row = |object: String, reason: String| {
            let error = entry.error.clone().unwrap_or_default();
            let (time, by) = (entry.timestamp.clone(), entry.swept_by.clone());
            [time, object, outcome(entry).to_owned(), reason, by, error]
        };
        let taken = entry.cascades_to.iter();
        let taken = taken.filter(|id| entry.may_have_taken_effect() && !own.contains(*id));
        let taken =
            Vec::from_iter(taken.map(|id| row(id.clone(), format!("with {}", entry.object()))));
        [row(entry.object(), entry.reason.clone())]
            .into_iter()
            .chain(taken)
    });
    writeln!(out)?;
    columns(
        ["Time", "Object", "Outcome", "Reason", "By", "Error"],
        rows,
        out,
    )?;
    match &run.with_driver().driver_message {
        Some(message) => writeln!(
            out,
            "\nThe driver's termination message: {}",
            printable(message)
        ),
        None => Ok(()),
    }
}

fn write_csv<T>(runs: &[Run<T>], out: &mut dyn Write) -> io::Result<()> {
    let titles = [
        "timestamp",
        "cluster",
        "namespace",
        "id",
        "appName",
        "team",
        "kind",
        "name",
        "uid",
        "verdict",
        "reason",
        "outcome",
        "error",
        "cascadesTo",
        "driver",
        "queue",
        "coreHours",
        "gpuHours",
        "memoryGibHours",
        "sweptBy",
    ];
    let rows = runs.iter().flat_map(entries).map(|entry| {
        let [cores, gpus, memory] = hours([entry].into_iter()).cells(for_a_spreadsheet);
        [
            entry.timestamp.clone(),
            entry.cluster.clone(),
            entry.namespace.clone(),
            entry.app.clone(),
            entry.app_name.clone(),
            entry.team.clone().unwrap_or_default(),
            entry.kind.clone(),
            entry.name.clone(),
            entry.uid.clone(),
            entry.event.clone(),
            entry.reason.clone(),
            entry.outcome.clone(),
            entry.error.clone().unwrap_or_default(),
            entry.cascades_to.join(" "),
            driver_end(entry),
            entry.held.first().map(Held::queue_name).unwrap_or_default(),
            cores,
            gpus,
            memory,
            entry.swept_by.clone(),
        ]
    });
    write_rows(titles, rows, out)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RunJson<'a> {
    cluster: &'a str,
    cluster_id: &'a str,
    namespace: &'a str,
    id: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
    started: &'a str,
    swept: &'a str,
    driver: DriverJson<'a>,
    #[serde(flatten)]
    hours: Hours,
    objects: Vec<ObjectJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DriverJson<'a> {
    name: &'a str,
    phase: &'a str,
    exit_code: Option<i64>,
    reason: Option<&'a str>,
    message: Option<&'a str>,
    ended: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ObjectJson<'a> {
    timestamp: &'a str,
    kind: &'a str,
    name: &'a str,
    uid: &'a str,
    verdict: &'a str,
    reason: &'a str,
    outcome: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    cascades_to: &'a [String],
    held: &'a [Held],
    swept_by: &'a str,
}

impl<'a> RunJson<'a> {
    fn new<T>(run: &'a Run<T>) -> Self {
        let (last, driver) = (run.last(), run.with_driver());
        let object = |entry: &'a Entry| ObjectJson {
            timestamp: &entry.timestamp,
            kind: &entry.kind,
            name: &entry.name,
            uid: &entry.uid,
            verdict: &entry.event,
            reason: &entry.reason,
            outcome: &entry.outcome,
            error: entry.error.as_deref(),
            cascades_to: &entry.cascades_to,
            held: &entry.held,
            swept_by: &entry.swept_by,
        };
        Self {
            cluster: &last.cluster,
            cluster_id: &last.cluster_id,
            namespace: &last.namespace,
            id: &last.app,
            name: &driver.app_name,
            team: driver.team.as_deref(),
            started: run.started(),
            swept: &last.timestamp,
            driver: DriverJson {
                name: &driver.driver,
                phase: &driver.driver_phase,
                exit_code: driver.driver_exit_code,
                reason: driver.driver_reason.as_deref(),
                message: driver.driver_message.as_deref(),
                ended: driver.driver_ended.as_deref(),
            },
            hours: hours(entries(run)),
            objects: entries(run).map(object).collect(),
        }
    }
}
