//! A document as JSON that is safe to show on a terminal.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use sweeper_core::text::is_control;

pub fn write(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    // serde_json writes a few bytes at a time, and checking each such piece is slow.
    let mut out = BufWriter::new(Printable(out));
    serde_json::to_writer_pretty(&mut out, value)?;
    writeln!(out)?;
    out.flush()
}

/// Escapes the control characters that JSON leaves as they are and a terminal would obey. Each write can be
/// decoded by itself, since neither serde_json nor a buffer splits a character between two.
pub(super) struct Printable<'a>(pub &'a mut dyn Write);

impl Write for Printable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.is_ascii() && !bytes.contains(&0x7f) {
            return self.0.write_all(bytes).map(|()| bytes.len());
        }
        for c in String::from_utf8_lossy(bytes).chars() {
            match c >= '\x7f' && is_control(c) {
                true => write!(self.0, "\\u{:04x}", u32::from(c))?,
                false => write!(self.0, "{c}")?,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
