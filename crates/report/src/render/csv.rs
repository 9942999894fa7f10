//! The report as CSV, with one row for each object.

use std::io::{self, Write};

use itertools::{Itertools, chain};
use sweeper_core::{model::Resources, text::printable};

use crate::document::{AppEntry, Document, ObjectEntry};
use crate::words::{only_if, or_empty};

pub fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let heading = "due,scheduler,queue,holds,cpu,memory,cascadesTo,outcome,error,advice,why,team,cause,size,goesAt,goesWith,fate";
    write_objects(document, heading, out, |app, object| {
        let (it, nothing) = (&object.details, Resources::default());
        let holds = it.holds.unwrap_or(&nothing);
        let mut amounts = holds
            .iter()
            .map(|(name, amount)| format!("{name}={amount}"));
        vec![
            or_empty(it.due),
            or_empty(it.scheduler),
            or_empty(it.queue),
            amounts.join(" "),
            or_empty(holds.get("cpu")),
            or_empty(holds.get("memory")),
            it.cascades_to.join(" "),
            or_empty(it.outcome),
            or_empty(it.error),
            or_empty(it.advice.as_ref()),
            or_empty(it.why.as_ref()),
            or_empty(app.team),
            or_empty(it.cause),
            or_empty(it.size),
            or_empty(it.goes.as_ref().map(|goes| goes.at)),
            or_empty(it.goes.as_ref().and_then(|goes| goes.with.as_ref())),
            or_empty(it.fate.as_deref()),
        ]
    })
}

/// Each row names an object and its verdict. `heading` and `cells` are for the columns after those.
pub fn write_objects(
    document: &Document,
    heading: &str,
    out: &mut dyn Write,
    cells: impl Fn(&AppEntry, &ObjectEntry) -> Vec<String>,
) -> io::Result<()> {
    let first_columns = "namespace,id,appName,apiVersion,kind,name,uid,verdict,reason";
    writeln!(out, "{first_columns},{heading}")?;
    let rows = document.apps.iter().flat_map(|app| {
        let row = |it: &ObjectEntry| {
            let names = [app.namespace, app.id, app.name, it.api_version, it.kind];
            let rest = [it.name, &it.uid.to_string(), it.verdict.into(), it.reason];
            chain(chain(names, rest).map(str::to_owned), cells(&app, it)).collect_vec()
        };
        app.objects.iter().map(row).collect_vec()
    });
    write_rows(rows, out)
}

pub fn write_rows(
    rows: impl Iterator<Item = impl IntoIterator<Item = String>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    for row in rows {
        let written = writer.write_record(row.into_iter().map(as_text));
        // The I/O error's kind is kept, since the caller recognises a closed pipe by it.
        written.map_err(|error| match error.kind() {
            csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
            _ => error.into(),
        })?;
    }
    writer.flush()
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", only_if(is_formula, "'"), printable(&cell))
}
