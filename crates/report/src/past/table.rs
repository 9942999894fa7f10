//! Aligned columns for more rows than would fit in memory as they are. The rows wait, compressed, until the widths are known.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

use console::{Alignment, measure_text_width, pad_str, style};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use sweeper_core::text::printable;

pub struct LongTable<const N: usize> {
    /// One that begins with `>` is aligned to the right.
    titles: [&'static str; N],
    /// A column of width zero is left out.
    pub widths: [usize; N],
    rows: BufWriter<DeflateEncoder<Vec<u8>>>,
}

impl<const N: usize> LongTable<N> {
    pub fn new(titles: [&'static str; N]) -> Self {
        Self {
            titles,
            widths: [0; N],
            rows: BufWriter::new(DeflateEncoder::new(Vec::new(), Compression::fast())),
        }
    }

    pub fn add(&mut self, row: [String; N]) -> io::Result<()> {
        // A printable cell has neither a tab nor a line break.
        let cells = row.each_ref().map(|cell| printable(cell));
        for (width, cell) in self.widths.iter_mut().zip(&cells) {
            *width = measure_text_width(cell).max(*width);
        }
        writeln!(self.rows, "{}", cells.join("\t"))
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let heading = self
            .titles
            .map(|it| it.trim_start_matches('>').to_uppercase());
        let line = |row: &str| {
            let cells = row
                .split('\t')
                .take(N)
                .enumerate()
                .filter(|(at, _)| self.widths[*at] > 0);
            let cells = cells.map(|(at, cell)| {
                let alignment = match self.titles[at].starts_with('>') {
                    true => Alignment::Right,
                    false => Alignment::Left,
                };
                let cell = if cell.is_empty() { "-" } else { cell };
                pad_str(
                    cell,
                    self.widths[at].max(heading[at].len()),
                    alignment,
                    None,
                )
            });
            Vec::from_iter(cells).join("   ").trim_end().to_owned()
        };
        writeln!(out, "{}", style(line(&heading.join("\t"))).dim())?;
        let rows = self.rows.into_inner()?.finish()?;
        for row in BufReader::new(DeflateDecoder::new(&rows[..])).lines() {
            writeln!(out, "{}", line(&row?))?;
        }
        Ok(())
    }
}
