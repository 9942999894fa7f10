//! The choice of a format.

use std::io::{self, Write};

use super::{csv, json, markdown, table, terminal};
use crate::document::Document;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
    Markdown,
    Html,
}

impl Document<'_> {
    /// `all` lifts the table's limit on rows. The other formats have none.
    pub fn write(&self, format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table => terminal::write(table::lines(self, all), out),
            Format::Json => json::write(self, out),
            Format::Csv => csv::write(self, out),
            Format::Markdown => markdown::write(self, out),
            Format::Html => {
                out.write_all(self.top_of_page(None, None).as_bytes())?;
                self.write_rest_of_page(out)
            }
        }
    }
}
