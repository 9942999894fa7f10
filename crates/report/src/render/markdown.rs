//! The report as Markdown, to paste into a ticket: the totals, then every object that a sweep would touch.

use std::io::{self, Write};

use itertools::{Itertools, chain};
use sweeper_core::text::printable;

use crate::document::{AppEntry, Document, Grid, Step};
use crate::wording::phrase_of_code;
use crate::words::{self, only_if, or_empty};

pub fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    let (summary, tables) = (&*document.summary, &*document.tables);
    let (headline, now) = (text(&summary.headline), document.generated_at);
    writeln!(out, "# Spark leftovers\n\n**{headline}**\n\nAs of {now}.")?;
    for (position, line) in summary.details().enumerate() {
        writeln!(out, "{}- {}", only_if(position == 0, "\n"), text(line))?;
    }
    let preface = document.preface.iter().map(Step::remark);
    for problem in chain(preface, summary.problems.clone()) {
        writeln!(out, "\n> {}", step(&problem))?;
    }
    write_grid("Queues", &tables.queues, out)?;
    write_grid("Teams", &tables.teams, out)?;
    write_grid("Namespaces", &tables.namespaces, out)?;
    write_grid("Apps", &tables.apps, out)?;
    write_grid("What goes later", &tables.coming, out)?;
    write_grid("Dead apps that stay", &tables.dead_holders, out)?;
    let objects = document.apps.iter().flat_map(object_rows);
    write_grid("Objects", &objects.collect(), out)?;
    if !document.suspects.is_empty() {
        writeln!(out, "\n## Suspects")?;
    }
    for ((reason, remedy), suspects) in &*document.suspects {
        writeln!(out, "\n### {reason}\n\n{}\n", text(remedy))?;
        for it in suspects {
            let seen = format!("{} in {} {}. {}", it.object, it.namespace, it.fate, it.seen);
            writeln!(out, "- {} {}", text(&seen), step(&it.step))?;
        }
    }
    writeln!(out, "\n{}", step(&summary.closing))
}

/// The leaks or, for `explain`, every object.
fn object_rows(app: AppEntry<'_>) -> impl Iterator<Item = [(&'static str, String); 10]> {
    let objects = app.objects.into_iter();
    let objects = objects.filter(|it| it.verdict.is_leak() || it.details.why.is_some());
    objects.map(move |it| {
        let size = words::storage(it.details.size);
        [
            ("Namespace", app.namespace.to_owned()),
            ("App", app.name.to_owned()),
            ("Object", format!("{}/{}{size}", it.kind, it.name)),
            ("Fate", or_empty(it.details.fate.as_deref())),
            ("Verdict", it.verdict.to_string()),
            (
                "Reason",
                format!("{} ({})", phrase_of_code(it.reason), it.reason),
            ),
            ("Cause", or_empty(it.details.cause)),
            ("Takes along", it.details.cascades_to.join(", ")),
            ("Outcome", or_empty(it.details.outcome)),
            ("Why", or_empty(it.details.why)),
        ]
    })
}

/// Writes nothing, not even the title, for a grid without rows.
pub fn write_grid(title: &str, grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    if grid.rows.is_empty() {
        return Ok(());
    }
    let titles = grid.columns.iter().map(|it| it.title).join(" | ");
    let rule = |is_number| if is_number { "--:" } else { "---" };
    let rules = grid.columns.iter().map(|it| rule(it.is_number)).join(" | ");
    writeln!(out, "\n## {title}\n\n| {titles} |\n| {rules} |")?;
    let mut rows = grid.rows.iter();
    rows.try_for_each(|row| writeln!(out, "| {} |", row.iter().map(|it| text(it)).join(" | ")))
}

fn step(step: &Step) -> String {
    let spans = step.commands.iter().map(|command| {
        // A code span ends at the first run of as many backticks as opened it.
        let longest_run = command.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let (fence, padding) = ("`".repeat(longest_run + 1), only_if(longest_run > 0, " "));
        format!("{fence}{padding}{command}{padding}{fence}")
    });
    chain([text(&step.text)], spans).join(": ")
}

/// Escapes whatever could make markup, a link, a mention or a new cell.
pub fn text(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            _ if "\\`*_[]|~#!$@".contains(c) => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
