//! The report on a terminal: the answer first, and one screen unless all is asked for.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str, style};
use sweeper_core::text::printable;

use super::{
    Report,
    advice::{advice, remedy},
    grids::Grid,
    notes::Note,
};

const QUEUES: usize = 5;
const NAMESPACES: usize = 3;
const APPS: usize = 10;
const SUSPECTS: usize = 6;
const PROBLEMS: usize = 5;

pub fn write(report: &Report, all: bool, out: &mut dyn Write) -> io::Result<()> {
    let limit = |rows| if all { usize::MAX } else { rows };
    report.notices.write_preface(out)?;
    writeln!(out, "{}", style(printable(&report.headline())).bold())?;
    for line in report.headline_details() {
        writeln!(out, "  {}", printable(&line))?;
    }

    let grids = [
        (report.queue_grid(), QUEUES),
        (report.app_grid(), APPS),
        (report.dead_holder_grid(), APPS),
        (report.team_grid(), NAMESPACES),
        (report.namespace_grid(), NAMESPACES),
    ];
    for (grid, rows) in grids {
        write_top_of_grid(grid, limit(rows), out)?;
    }

    write_suspects(report, all, out)?;

    let (problems, closing) = (report.problems_after_preface(), report.closing());
    if !problems.is_empty() || !closing.text.is_empty() {
        writeln!(out)?;
    }
    for problem in problems.iter().take(limit(PROBLEMS)) {
        writeln!(out, "{} {}", style("!").red().bold(), note(problem))?;
    }
    write_more(problems.len().saturating_sub(limit(PROBLEMS)), out)?;
    if !closing.text.is_empty() {
        writeln!(out, "{}", note(&closing))?;
    }
    Ok(())
}

/// Each reason is shown with at least one of its suspects, so that a short list has every kind of trouble.
fn write_suspects(report: &Report, all: bool, out: &mut dyn Write) -> io::Result<()> {
    let by_reason = report.suspects_by_reason(!all);
    if by_reason.is_empty() {
        return Ok(());
    }
    let shown = if all {
        usize::MAX
    } else {
        (SUSPECTS / by_reason.len()).max(1)
    };
    writeln!(out, "\n{}", style("SUSPECTS").dim())?;
    for (reason, rows) in by_reason {
        writeln!(out, "{}: {}", style(reason).yellow(), remedy(reason))?;
        for row in rows.iter().take(shown) {
            let Some(advice) = advice(report, row.finding) else {
                continue;
            };
            let seen = format!(
                "{} {}: {}",
                row.finding.object.namespace,
                row.subject(),
                advice.seen
            );
            writeln!(out, "  {}\n    {}", printable(&seen), note(&advice.step))?;
        }
        write_more(rows.iter().skip(shown).map(|row| 1 + row.alike).sum(), out)?;
    }
    Ok(())
}

pub(super) fn note(Note { text, command }: &Note) -> String {
    match command {
        Some(command) => format!("{}: {}", printable(text), style(command).cyan()),
        None => printable(text).into_owned(),
    }
}

/// A blank line, the first `rows`, and how many more there are. An empty grid gets nothing.
pub(super) fn write_top_of_grid(
    mut grid: Grid,
    rows: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    if grid.rows.is_empty() {
        return Ok(());
    }
    let hidden = grid.rows.len().saturating_sub(rows);
    grid.rows.truncate(rows);
    writeln!(out)?;
    write_grid(&grid, out)?;
    write_more(hidden, out)
}

fn write_more(hidden: usize, out: &mut dyn Write) -> io::Result<()> {
    match hidden {
        0 => Ok(()),
        _ => writeln!(
            out,
            "{}",
            style(format_args!("… and {hidden} more; --all shows them")).dim()
        ),
    }
}

/// Aligned columns under a heading, for output that is no report.
pub fn columns<const N: usize>(
    titles: [&'static str; N],
    rows: impl Iterator<Item = [String; N]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    write_grid(&Grid::new(titles, rows), out)
}

fn write_grid(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    let heading = grid
        .columns
        .iter()
        .map(|column| column.title.to_uppercase())
        .collect();
    let cell = |text: &String| {
        if text.is_empty() {
            "-".to_owned()
        } else {
            printable(text).into_owned()
        }
    };
    let rows: Vec<Vec<String>> = [heading]
        .into_iter()
        .chain(grid.rows.iter().map(|row| row.iter().map(cell).collect()))
        .collect();
    let width = |column: usize| {
        rows.iter()
            .map(|row| measure_text_width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<_> = (0..grid.columns.len()).map(width).collect();
    for (number, row) in rows.iter().enumerate() {
        let cells = row
            .iter()
            .zip(&grid.columns)
            .zip(&widths)
            .map(|((text, column), width)| {
                pad_str(
                    text,
                    *width,
                    if column.is_number {
                        Alignment::Right
                    } else {
                        Alignment::Left
                    },
                    None,
                )
            });
        let line = cells.collect::<Vec<_>>().join("   ");
        let line = style(line.trim_end());
        writeln!(out, "{}", if number == 0 { line.dim() } else { line })?;
    }
    Ok(())
}
