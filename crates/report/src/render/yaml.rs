//! A document as YAML that is safe to show on a terminal. It has the JSON's fields.

use std::io::{self, Write};

use serde::Serialize;

use super::json::Printable;

pub fn write(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false };
    let yaml = serde_saphyr::to_string_with_options(value, options).map_err(io::Error::other)?;
    // JSON's escapes are valid in each of YAML's styles of text.
    yaml.lines().try_for_each(|line| {
        Printable(out).write_all(line.as_bytes())?;
        writeln!(out)
    })
}
