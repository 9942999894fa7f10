//! `history`: a row for each run, and for a single run each object too.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use itertools::{Itertools, chain};
use serde::Serialize;
use sweeper_core::trail::{Entry, Held, UNKNOWN_OUTCOME};
use sweeper_core::{model::Time, runs::Run, text::printable};

use super::sums::{Hours, PastFormat, cluster_of, for_a_spreadsheet};
use crate::document::{Column, Grid};
use crate::render::terminal::{self, Layout};
use crate::render::{csv, json, yaml};
use crate::words::{self, around, or_empty};
use crate::{history::causes, wording::phrase_of_code};

const CSV_HEADING: &str = "timestamp,cluster,namespace,id,appName,team,kind,name,uid,verdict,reason,outcome,error,\
    cascadesTo,driver,queue,coreHours,gpuHours,memoryGibHours,sweptBy\n";
const JSON_START: &str = "{\n  \"version\": 1,\n  \"runs\": [";

/// Writes runs as they arrive, so that a large archive need not fit in memory.
pub struct RunsWriter {
    format: PastFormat,
    now: Time,
    count: usize,
    layout: Layout,
    /// A table's rows cannot be printed until the widths of all are known. They are kept
    /// compressed, as there can be very many.
    rows: BufWriter<DeflateEncoder<Vec<u8>>>,
    clusters: HashSet<String>,
    /// The first run's objects and causes. They are printed under the table if it stays the only run.
    details: Vec<String>,
    has_unknown_outcome: bool,
}

impl RunsWriter {
    pub fn new(format: PastFormat, now: Time) -> Self {
        Self {
            format,
            now,
            count: 0,
            layout: Layout(Vec::new()),
            rows: BufWriter::new(DeflateEncoder::new(Vec::new(), Compression::fast())),
            clusters: HashSet::new(),
            details: Vec::new(),
            has_unknown_outcome: false,
        }
    }

    pub fn add<T>(&mut self, runs: &[Run<T>], out: &mut dyn Write) -> io::Result<()> {
        for run in runs {
            self.count += 1;
            let entries = Vec::from_iter(run.entries.iter().map(|(entry, _)| entry));
            match self.format {
                PastFormat::Table => self.add_row(run, &entries)?,
                PastFormat::Csv => {
                    write!(out, "{}", words::only_if(self.count == 1, CSV_HEADING))?;
                    csv::write_rows(entries.into_iter().map(csv_row), out)?;
                }
                PastFormat::Yaml => {
                    write!(
                        out,
                        "{}",
                        words::only_if(self.count == 1, "version: 1\nruns:\n")
                    )?;
                    yaml::write(&[RunJson::new(run, &entries)], out)?;
                }
                PastFormat::Json => {
                    let mut text = Vec::new();
                    json::write(&RunJson::new(run, &entries), &mut text)?;
                    write!(out, "{}", if self.count == 1 { JSON_START } else { "," })?;
                    text.lines()
                        .try_for_each(|it| write!(out, "\n    {}", it?))?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        match (self.format, self.count) {
            (PastFormat::Json, 0) => writeln!(out, "{JSON_START}]\n}}"),
            (PastFormat::Json, _) => writeln!(out, "\n  ]\n}}"),
            (PastFormat::Yaml, 0) => writeln!(out, "version: 1\nruns: []"),
            (PastFormat::Csv, 0) => write!(out, "{CSV_HEADING}"),
            (PastFormat::Csv | PastFormat::Yaml, _) | (PastFormat::Table, 0) => Ok(()),
            (PastFormat::Table, _) => self.write_table(out),
        }
    }

    fn add_row<T>(&mut self, run: &Run<T>, entries: &[&Entry]) -> io::Result<()> {
        let ago = |time: &str| or_empty(time.parse().ok().map(|it| words::ago(it, self.now)));
        let (last, driver) = (run.last(), run.with_driver());
        let [cores, gpus, _] = Hours::of(entries).cells(words::hours);
        let outcomes = words::counts(entries.iter().map(|it| outcome(it)));
        let row = [
            ("Started", ago(run.started())),
            ("Swept", ago(&last.timestamp)),
            ("Cluster", cluster_of(last)),
            ("Namespace", last.namespace.clone()),
            ("App", driver.app_name.clone()),
            ("Id", last.app.clone()),
            ("Team", or_empty(driver.team.as_ref())),
            ("Driver", driver_end(driver)),
            ("Objects", outcomes),
            (">Core-hours", cores),
            (">GPU-hours", gpus),
        ];
        self.clusters.insert(last.cluster_id.clone());
        self.has_unknown_outcome |= entries.iter().any(|it| it.outcome == UNKNOWN_OUTCOME);
        if self.count == 1 {
            self.layout.0 = Vec::from_iter(row.iter().map(|(title, _)| (Column::new(title), None)));
            self.details = terminal::top_of(&object_grid(entries), usize::MAX);
            let message = driver.driver_message.as_deref().map(printable);
            let message = message.map(|it| format!("\nThe driver's termination message: {it}"));
            self.details.extend(message);
            let causes = causes(entries)
                .into_iter()
                .map(|it| printable(&it).into_owned());
            self.details.extend(terminal::paragraph(causes));
        }
        // A printable cell has neither a tab nor a line break.
        let cells = row.map(|(_, cell)| printable(&cell).into_owned());
        self.layout.widen(&cells);
        writeln!(self.rows, "{}", cells.join("\t"))
    }

    fn write_table(mut self, out: &mut dyn Write) -> io::Result<()> {
        for (column, width) in &mut self.layout.0 {
            width.take_if(|_| column.title == "Cluster" && self.clusters.len() == 1);
        }
        writeln!(out, "{}", self.layout.heading())?;
        let rows = self.rows.into_inner()?.finish()?;
        for row in BufReader::new(DeflateDecoder::new(&rows[..])).lines() {
            writeln!(out, "{}", self.layout.line(row?.split('\t')))?;
        }
        let caveat = "\nAn outcome is not known where a sweep recorded the object, and then ended before it could add the outcome.";
        let caveat = self.has_unknown_outcome.then(|| caveat.to_owned());
        let details = words::only_if(self.count == 1, self.details);
        terminal::write(chain(details, caveat), out)
    }
}

/// Such as `Failed: OOMKilled, exit code 137`.
fn driver_end(entry: &Entry) -> String {
    let code = entry.driver_exit_code.filter(|it| *it != 0);
    let code = around("exit code ", code, "");
    let details = match &entry.driver_trouble {
        Some(init_container) if entry.driver_phase == "Failed" => init_container.clone(),
        _ => words::join([or_empty(entry.driver_reason.as_ref()), code], ", "),
    };
    words::join([entry.driver_phase.clone(), details], ": ")
}

fn outcome(entry: &Entry) -> &str {
    match entry.outcome.as_str() {
        UNKNOWN_OUTCOME => "not known",
        outcome => outcome,
    }
}

fn object_grid(entries: &[&Entry]) -> Grid {
    let own: HashSet<_> = entries.iter().map(|it| it.object()).collect();
    let rows = entries.iter().flat_map(|entry| {
        let row = |object: String, reason: String| {
            [
                ("Time", entry.timestamp.clone()),
                ("Object", object),
                ("Outcome", outcome(entry).to_owned()),
                ("Reason", reason),
                ("By", entry.swept_by.clone()),
                ("Error", or_empty(entry.error.as_ref())),
            ]
        };
        let taken = entry.cascades_to.iter();
        let taken = taken.filter(|id| entry.may_have_taken_effect() && !own.contains(*id));
        let taken = taken.map(|id| row(id.clone(), format!("with {}", entry.object())));
        chain([row(entry.object(), phrase_of_code(&entry.reason))], taken).collect_vec()
    });
    rows.collect()
}

fn csv_row(it: &Entry) -> impl Iterator<Item = String> {
    let (team, error) = (or_empty(it.team.as_ref()), or_empty(it.error.as_ref()));
    let app = [&it.cluster, &it.namespace, &it.app, &it.app_name, &team];
    let object = [&it.kind, &it.name, &it.uid];
    let write = [&it.event, &it.reason, &it.outcome, &error];
    let fields = chain!([&it.timestamp], app, object, write).cloned();
    let queue = or_empty(it.held.first().map(Held::queue_name));
    let rest = [it.cascades_to.join(" "), driver_end(it), queue];
    let hours = Hours::of(&[it]).cells(for_a_spreadsheet);
    chain!(fields.collect_vec(), rest, hours, [it.swept_by.clone()])
}

/// Its fields are a contract.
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
    /// Sentences on why it died, beyond the driver's own exit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    causes: Vec<String>,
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
    fn new<T>(run: &'a Run<T>, entries: &[&'a Entry]) -> Self {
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
            causes: causes(entries),
            hours: Hours::of(entries),
            objects: entries.iter().copied().map(object).collect(),
        }
    }
}
