//! The formats. They see a document and nothing else, and each escapes users' text in its own way.

mod comparison;
pub mod csv;
mod explanation;
pub mod json;
pub mod markdown;
mod page;
mod queues;
mod status;
mod table;
pub mod terminal;
mod top;
pub mod yaml;

use std::io::{self, Write};

use crate::document::Document;
pub use page::{Banner, PrintableHtml};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Yaml,
    Csv,
    Markdown,
    Html,
}

/// The formats of `queues`, `top` and `status`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PlainFormat {
    #[default]
    Table,
    Json,
    Yaml,
}

impl PlainFormat {
    /// For a command on several clusters: sets `self` to the format of each cluster's answer,
    /// and returns the format of the combined output.
    pub fn for_a_fleet(&mut self) -> Format {
        let (of_each, whole) = match self {
            Self::Table => (Self::Table, Format::Table),
            Self::Json => (Self::Json, Format::Json),
            Self::Yaml => (Self::Json, Format::Yaml),
        };
        *self = of_each;
        whole
    }
}

impl Document<'_> {
    /// `all` lifts the table's limit on rows. The other formats have none.
    pub fn write(&self, format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table => terminal::write(table::lines(self, all), out),
            Format::Json => json::write(self, out),
            Format::Yaml => yaml::write(self, out),
            Format::Csv => csv::write(self, out),
            Format::Markdown => markdown::write(self, out),
            Format::Html => {
                out.write_all(self.top_of_page(None, None).as_bytes())?;
                self.write_rest_of_page(out)
            }
        }
    }
}
