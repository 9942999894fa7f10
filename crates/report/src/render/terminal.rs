//! Sentences and columns on a terminal. The lines that these functions return have no newline at the end.

use std::io::{self, Write};

use console::Alignment::{Left, Right};
use console::{measure_text_width, pad_str, style};
use itertools::{Itertools, chain};
use sweeper_core::text::{grouped, printable};

use crate::document::{Column, Grid, Notice, Step};

pub const WIDTH: usize = 80;
pub const GAP: &str = "   ";

pub fn write(lines: impl IntoIterator<Item = String>, out: &mut dyn Write) -> io::Result<()> {
    let mut lines = lines.into_iter();
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

/// Puts an empty line before the lines, unless there are none.
pub fn paragraph(lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines = lines.into_iter().peekable();
    chain(lines.peek().map(|_| String::new()), lines).collect()
}

pub fn bold(text: &str) -> String {
    style(printable(text)).bold().to_string()
}

/// What a problem's line begins with.
pub fn alarm() -> String {
    format!("{} ", style("!").red().bold())
}

/// The step's commands, each on a line of its own.
pub fn commands(step: &Step) -> impl Iterator<Item = String> {
    (step.commands.iter()).map(|it| format!("  {}", style(it).cyan()))
}

/// The step's text and its commands on one line.
pub fn step(step: &Step) -> String {
    let commands = step.commands.iter().map(|it| style(it).cyan().to_string());
    chain([printable(&step.text).into_owned()], commands).join(": ")
}

/// The notices as problem lines, followed by an empty line if there are any.
pub fn preface(notices: &[Notice]) -> Vec<String> {
    let lines = notices.iter().map(|it| it.wrapped(&alarm()));
    chain(lines, notices.first().map(|_| String::new())).collect()
}

pub fn sentence(start: &str, sentence: &str) -> String {
    wrap(start, printable(sentence).split(' '), " ")
}

/// Wraps at 80 columns. Further lines begin under the first piece, and no piece is split.
pub fn wrap<'a>(start: &str, pieces: impl Iterator<Item = &'a str>, separator: &str) -> String {
    let indent = measure_text_width(start);
    let (mut text, mut column) = (start.to_owned(), indent);
    for piece in pieces {
        let width = measure_text_width(piece);
        if column > indent && column + separator.len() + width > WIDTH {
            text += &format!("\n{:indent$}", "");
            column = indent;
        } else if column > indent {
            text += separator;
            column += separator.len();
        }
        text += piece;
        column += width;
    }
    text
}

impl Notice {
    /// Wraps at 80 columns. Further lines begin under the first phrase, and a phrase is split only if no line can hold it.
    pub fn wrapped(&self, start: &str) -> String {
        let room = WIDTH.saturating_sub(measure_text_width(start));
        let phrases = Vec::from_iter(self.0.iter().map(|phrase| printable(phrase)));
        let pieces = phrases.iter().flat_map(|phrase| {
            let is_too_long = measure_text_width(phrase) > room;
            phrase.split(move |c| is_too_long && c == ' ')
        });
        wrap(start, pieces, " ")
    }
}

/// Columns, each with its width. One without a width is left out.
pub struct Layout(pub Vec<(Column, Option<usize>)>);

impl Layout {
    /// Each column is as wide as its title and its cell in each row.
    pub fn new<R: AsRef<[String]>>(columns: &[Column], rows: &[R]) -> Self {
        let widths = columns.iter().map(|it| (*it, Some(it.title.len())));
        let mut layout = Self(widths.collect());
        rows.iter().for_each(|row| layout.widen(row.as_ref()));
        layout
    }

    /// Makes room for this row. A column that was left out is shown from its first cell that is not empty.
    pub fn widen(&mut self, row: &[String]) {
        for ((column, width), cell) in self.0.iter_mut().zip(row) {
            let needed = measure_text_width(&printable(cell)).max(column.title.len());
            *width = (*width).max(Some(needed).filter(|_| !cell.is_empty()));
        }
    }

    /// The row with every cell padded, the last too, so that more can be appended.
    pub fn padded(&self, row: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let mut cells = std::iter::zip(&self.0, row).filter_map(|((column, width), cell)| {
            let cell = Some(cell.as_ref()).filter(|it| !it.is_empty());
            let side = if column.is_number { Right } else { Left };
            Some(pad_str(&printable(cell.unwrap_or("-")), (*width)?, side, None).into_owned())
        });
        cells.join(GAP)
    }

    pub fn line(&self, row: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        self.padded(row).trim_end().to_owned()
    }

    pub fn heading(&self) -> String {
        let titles = self.0.iter().map(|(it, _)| it.title.to_uppercase());
        style(self.line(titles)).dim().to_string()
    }
}

fn aligned(columns: &[Column], rows: &[Vec<String>]) -> Vec<String> {
    let layout = Layout::new(columns, rows);
    chain([layout.heading()], rows.iter().map(|it| layout.line(it))).collect()
}

/// How many rows to show: `rows`, or with `--all` every one.
pub fn row_limit(all: bool, rows: usize) -> usize {
    if all { usize::MAX } else { rows }
}

/// An empty line, the heading, up to `most` rows, and how many more there are. Nothing for a grid without rows.
pub fn top_of(grid: &Grid, most: usize) -> Vec<String> {
    let (shown, hidden) = grid.rows.split_at(most.min(grid.rows.len()));
    let lines = chain(aligned(&grid.columns, shown), more(hidden.len()));
    paragraph(lines.filter(|_| !shown.is_empty()))
}

pub fn more(hidden: usize) -> Option<String> {
    let text = style(format!("… and {} more; --all shows them", grouped(hidden))).dim();
    (hidden > 0).then(|| text.to_string())
}

impl Grid {
    /// Aligned columns under a heading, for output that is no report.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        write(aligned(&self.columns, &self.rows), out)
    }
}
