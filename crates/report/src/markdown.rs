//! The report for a ticket: the totals, then every object that a sweep would touch.

use std::io::{self, Write};

use sweeper_core::text::printable;

use super::{
    Report,
    advice::{advice, remedy},
    grids::Grid,
    json::ObjectJson,
    notes::Note,
    words,
};

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "# Spark leftovers\n\n**{}**\n\nAs of {}.",
        text(&report.headline()),
        report.plan.now()
    )?;
    let details = report.headline_details();
    if !details.is_empty() {
        writeln!(out)?;
    }
    details
        .iter()
        .try_for_each(|line| writeln!(out, "- {}", text(line)))?;
    for problem in report.problems() {
        writeln!(out, "\n> {}", note(&problem))?;
    }
    let sections = [
        ("Queues", report.queue_grid()),
        ("Teams", report.team_grid()),
        ("Namespaces", report.namespace_grid()),
        ("Apps", report.app_grid()),
        ("Dead apps that stay", report.dead_holder_grid()),
        ("Objects", object_grid(report)),
    ];
    for (title, grid) in sections.iter().filter(|(_, grid)| !grid.rows.is_empty()) {
        write_grid(title, grid, out)?;
    }
    let suspects = report.suspects_by_reason(false);
    if !suspects.is_empty() {
        writeln!(out, "\n## Suspects")?;
    }
    for (reason, rows) in suspects {
        writeln!(out, "\n### {reason}\n\n{}\n", text(remedy(reason)))?;
        for row in rows {
            let Some(advice) = advice(report, row.finding) else {
                continue;
            };
            let seen = format!(
                "{} in {}. {}",
                row.subject(),
                row.finding.object.namespace,
                advice.seen
            );
            writeln!(out, "- {} {}", text(&seen), note(&advice.step))?;
        }
    }
    writeln!(out, "\n{}", note(&report.closing()))
}

/// The leaks or, for `explain`, every object.
fn object_grid(report: &Report) -> Grid {
    let all = report
        .plan
        .apps()
        .iter()
        .flat_map(|app| app.findings.iter().map(move |finding| (app, finding)));
    let rows = all
        .filter(|(_, finding)| finding.verdict.is_leak() || !report.why.is_empty())
        .map(|(app, finding)| {
            let object = ObjectJson::new(report, finding);
            [
                app.namespace.to_string(),
                app.name.to_string(),
                finding.object.to_string() + &words::storage([finding].into_iter()),
                object.verdict.to_string(),
                object.reason.to_string(),
                object
                    .cause
                    .map(|cause| cause.to_string())
                    .unwrap_or_default(),
                object.cascades_to.join(", "),
                object
                    .outcome
                    .map(|outcome| outcome.to_string())
                    .unwrap_or_default(),
                object.why.unwrap_or_default().to_owned(),
            ]
        });
    Grid::new(
        [
            "Namespace",
            "App",
            "Object",
            "Verdict",
            "Reason",
            "Cause",
            "Takes along",
            "Outcome",
            "Why",
        ],
        rows,
    )
}

pub(super) fn write_grid(title: &str, grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n## {title}\n")?;
    write_row(
        grid.columns.iter().map(|column| column.title.to_owned()),
        out,
    )?;
    write_row(
        grid.columns
            .iter()
            .map(|column| if column.is_number { "--:" } else { "---" }.to_owned()),
        out,
    )?;
    grid.rows
        .iter()
        .try_for_each(|row| write_row(row.iter().map(|cell| text(cell)), out))
}

fn write_row(cells: impl Iterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "| {} |", cells.collect::<Vec<_>>().join(" | "))
}

fn note(note: &Note) -> String {
    let Some(command) = &note.command else {
        return text(&note.text);
    };
    // A code span ends at the first run of as many backticks as opened it.
    let longest_run = command.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, padding) = (
        "`".repeat(longest_run + 1),
        if longest_run > 0 { " " } else { "" },
    );
    format!(
        "{}: {fence}{padding}{command}{padding}{fence}",
        text(&note.text)
    )
}

/// Escapes whatever could make markup, a link, a mention or a new cell.
pub(super) fn text(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '!' | '$' | '@' => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
    }
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
