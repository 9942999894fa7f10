//! Sentences on a terminal, in 80 columns.

use std::io::{self, Write};

use console::measure_text_width;
use sweeper_core::text::printable;

pub const WIDTH: usize = 80;

pub fn write_sentence(start: &str, sentence: &str, out: &mut dyn Write) -> io::Result<()> {
    write_wrapped(start, printable(sentence).split(' '), " ", out)
}

/// Further lines begin under the first piece. No piece is split.
pub fn write_wrapped<'a>(
    start: &str,
    pieces: impl Iterator<Item = &'a str>,
    separator: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let indent = measure_text_width(start);
    let mut column = indent;
    write!(out, "{start}")?;
    for piece in pieces {
        let width = measure_text_width(piece);
        if column > indent && column + separator.len() + width > WIDTH {
            write!(out, "\n{:indent$}", "")?;
            column = indent;
        } else if column > indent {
            write!(out, "{separator}")?;
            column += separator.len();
        }
        write!(out, "{piece}")?;
        column += width;
    }
    writeln!(out)
}
