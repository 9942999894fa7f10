//! A document as YAML that is safe to show on a terminal. It has the JSON's fields.

use std::io::{self, Write};

use serde::Serialize;
use sweeper_core::text::printable;

pub fn write(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false };
    let yaml = serde_saphyr::to_string_with_options(value, options).map_err(io::Error::other)?;
    (yaml.lines()).try_for_each(|line| writeln!(out, "{}", printable(line)))
}
