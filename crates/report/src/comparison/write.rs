//! A comparison in each format.

use std::io::{self, Write};

use askama::Template;
use sweeper_core::{compare::Change, model::Time, text::printable};

use super::{Compared, json};
use crate::{Format, csv, grids::Grid, markdown, notice::Notice, table};

/// How many rows a terminal shows.
const OBJECTS: usize = 10;
const SUMS: usize = 20;

#[derive(Template)]
#[template(path = "comparison.html")]
struct Document {
    headline: String,
    paragraphs: Vec<String>,
    sections: Vec<(&'static str, Grid)>,
}

impl Compared<'_> {
    /// `all` lifts the table's limit on rows.
    pub fn write(&self, format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
        // The table shows the problems itself. Other formats usually go to a file, so they are logged too.
        if format != Format::Table {
            self.report.log_problems();
            (self.warnings.iter())
                .for_each(|warning| tracing::warn!(warning, "something needs attention"));
        }
        match format {
            Format::Table => self.write_table(all, out),
            Format::Json => json::write(self, out),
            Format::Csv => self.write_csv(out),
            Format::Markdown => self.document().write_markdown(out),
            Format::Html => self.document().write_into(out),
        }
    }

    fn problems(&self) -> impl Iterator<Item = String> {
        // The breaker that matters here is the other configuration's, which the warnings tell of.
        let breaker = self.report.breaker_note().map(|note| note.text);
        let present = self.report.problems_after_preface().into_iter();
        let present = present.map(|note| note.text);
        let present = present.filter(move |text| Some(text) != breaker.as_ref());
        self.warnings.iter().cloned().chain(present)
    }

    fn write_table(&self, all: bool, out: &mut dyn Write) -> io::Result<()> {
        self.report.notices.write_preface(out)?;
        self.headline().write_after("", out)?;
        (self.details().iter()).try_for_each(|line| line.write_after("  ", out))?;
        let grids = [
            (self.log_grid(), OBJECTS),
            (self.sum_grid(), SUMS),
            (self.brief_grid(), OBJECTS),
        ];
        for (grid, rows) in grids {
            table::write_top_of_grid(grid, if all { usize::MAX } else { rows }, out)?;
        }
        for (position, problem) in self.problems().enumerate() {
            if position == 0 {
                writeln!(out)?;
            }
            Notice(vec![problem]).write(out)?;
        }
        Ok(())
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let time = |due: Option<Time>| due.map(|due| due.to_string()).unwrap_or_default();
        let rows = self.changes.iter().map(|change| {
            let Change { before, then, .. } = change;
            let (app, object) = (change.app, &change.finding.object);
            [
                app.namespace.to_string(),
                app.id.to_string(),
                app.name.to_string(),
                object.api_version().to_owned(),
                object.kind.name.to_owned(),
                object.name.to_string(),
                object.uid.to_string(),
                before.verdict.to_string(),
                before.reason.to_owned(),
                time(before.due),
                before.mode.to_string(),
                then.verdict.to_string(),
                then.reason.to_owned(),
                time(then.due),
                then.mode.to_string(),
                change.effect.to_string(),
                change.loses_logs().to_string(),
            ]
        });
        let titles = [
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
            "mode",
            "thenVerdict",
            "thenReason",
            "thenDue",
            "thenMode",
            "effect",
            "losesLogs",
        ];
        csv::write_rows(titles, rows, out)
    }

    fn document(&self) -> Document {
        let plain = |text: &str| printable(text).into_owned();
        let details = self.details();
        let notices = self.report.notices.preface.iter().chain(&details);
        let paragraphs = (notices.map(Notice::to_string))
            .chain(self.problems())
            .chain([format!("As of {}.", self.report.plan.now())]);
        let mut sections = vec![
            ("Pods that would lose their logs", self.log_grid()),
            ("By namespace and kind", self.sum_grid()),
            ("Each change", self.object_grid()),
        ];
        sections.retain(|(_, grid)| !grid.rows.is_empty());
        let rows = sections.iter_mut().flat_map(|(_, grid)| &mut grid.rows);
        rows.flatten().for_each(|cell| *cell = plain(cell));
        Document {
            headline: plain(&self.headline().to_string()),
            paragraphs: paragraphs.map(|it| plain(&it)).collect(),
            sections,
        }
    }
}

impl Document {
    fn write_markdown(&self, out: &mut dyn Write) -> io::Result<()> {
        let headline = markdown::text(&self.headline);
        writeln!(out, "# A change of configuration\n\n**{headline}**")?;
        (self.paragraphs.iter()).try_for_each(|it| writeln!(out, "\n{}", markdown::text(it)))?;
        (self.sections.iter()).try_for_each(|(title, grid)| markdown::write_grid(title, grid, out))
    }
}
