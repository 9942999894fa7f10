//! The report for a spreadsheet: a row an object.

use std::io::{self, Write};

use sweeper_core::text::printable;

use super::{Report, json::ObjectJson};

const COLUMNS: [&str; 23] = [
    "namespace",
    "id",
    "appName",
    "apiVersion",
    "kind",
    "name",
    "uid",
    "verdict",
    "reason",
    "due",
    "scheduler",
    "queue",
    "holds",
    "cpu",
    "memory",
    "cascadesTo",
    "outcome",
    "error",
    "advice",
    "why",
    "team",
    "cause",
    "size",
];

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let apps = report.plan.apps().iter();
    let findings = apps.flat_map(|app| app.findings.iter().map(move |finding| (app, finding)));
    let rows = findings.map(|(app, finding)| {
        let object = ObjectJson::new(report, finding);
        let holds = object.holds.unwrap_or_default();
        let amounts: Vec<_> = holds
            .iter()
            .map(|(name, amount)| format!("{name}={amount}"))
            .collect();
        [
            app.namespace.to_string(),
            app.id.to_string(),
            app.name.to_string(),
            object.api_version.to_owned(),
            object.kind.to_owned(),
            object.name.to_owned(),
            object.uid.to_string(),
            object.verdict.to_string(),
            object.reason.to_string(),
            or_empty(object.due),
            or_empty(object.scheduler),
            or_empty(object.queue),
            amounts.join(" "),
            or_empty(holds.get("cpu")),
            or_empty(holds.get("memory")),
            object.cascades_to.join(" "),
            or_empty(object.outcome),
            or_empty(object.error),
            or_empty(object.advice),
            or_empty(object.why),
            or_empty(app.team.as_ref()),
            or_empty(object.cause),
            or_empty(object.size),
        ]
    });
    write_rows(COLUMNS, rows, out)
}

pub fn write_rows<const N: usize>(
    titles: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(titles).map_err(io_error)?;
    for row in rows {
        let cells = row.iter().map(|cell| as_text(cell));
        writer.write_record(cells).map_err(io_error)?;
    }
    writer.flush()
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> String {
    let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{}", printable(cell))
}

/// Keeps the error's kind, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
