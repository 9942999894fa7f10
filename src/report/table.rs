//! The report on a terminal: the answer first, and one screen unless all is asked for.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str, style};

use super::{Report, advice::advice, grids::Grid, notes::Note};
use crate::text::printable;

const QUEUES: usize = 5;
const NAMESPACES: usize = 3;
const APPS: usize = 10;
const SUSPECTS: usize = 7;
const PROBLEMS: usize = 5;

pub fn write(report: &Report, all: bool, out: &mut dyn Write) -> io::Result<()> {
    let limit = |rows| if all { usize::MAX } else { rows };
    writeln!(out, "{}", style(printable(&report.headline())).bold())?;

    let grids = [
        (report.queue_grid(), QUEUES),
        (report.app_grid(), APPS),
        (report.dead_holder_grid(), APPS),
        (report.team_grid(), NAMESPACES),
        (report.namespace_grid(), NAMESPACES),
    ];
    for (mut grid, rows) in grids.into_iter().filter(|(grid, _)| !grid.rows.is_empty()) {
        let hidden = grid.rows.len().saturating_sub(limit(rows));
        grid.rows.truncate(limit(rows));
        writeln!(out)?;
        write_grid(&grid, out)?;
        write_more(hidden, out)?;
    }

    let suspects = report.suspects();
    if !suspects.is_empty() {
        writeln!(out, "\n{}", style("SUSPECTS").dim())?;
    }
    // Beside a long list of leaks there is room for only a few.
    let shown = if suspects.len() > SUSPECTS * 2 {
        limit(3)
    } else {
        limit(SUSPECTS)
    };
    for finding in suspects.iter().take(shown) {
        let Some(advice) = advice(report, finding) else {
            continue;
        };
        let subject = format!("{} {}", finding.object.namespace, finding.object);
        writeln!(
            out,
            "{} {}: {}",
            style(finding.reason).yellow(),
            printable(&subject),
            printable(&advice.seen)
        )?;
        writeln!(
            out,
            "  {}",
            note(&Note {
                text: advice.remedy,
                command: Some(advice.command)
            })
        )?;
    }
    write_more(suspects.len().saturating_sub(shown), out)?;

    let (problems, closing) = (report.problems(), report.closing());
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

fn note(Note { text, command }: &Note) -> String {
    match command {
        Some(command) => format!("{}: {}", printable(text), style(command).cyan()),
        None => printable(text).into_owned(),
    }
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
