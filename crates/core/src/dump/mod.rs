//! A snapshot from the saved output of `kubectl get`, in the shapes that people really save it.

mod collector;
mod lines;
mod problem;
mod yaml;

use std::io::{self, BufRead};

pub use collector::Dumps;
use lines::Lines;
pub use problem::DumpError;
use problem::Problem;

use crate::stream::{Piece, Splitter};

impl Dumps<'_> {
    /// `input` is UTF-8, as [`crate::text::open`] gives it.
    pub fn read(&mut self, file: &str, input: io::Result<impl BufRead>) -> Result<(), DumpError> {
        let (file, read) = (file.to_owned(), self.read_documents(input));
        read.map_err(|problem| DumpError { file, problem })
    }

    fn read_documents(&mut self, input: io::Result<impl BufRead>) -> Result<(), Problem> {
        let mut lines = Lines::new(input?);
        while let Some(first) = lines.next_content()? {
            match first {
                b'{' | b'[' => read_json(&mut lines, self)?,
                _ => yaml::read_document(&mut lines, self)?,
            }
        }
        self.end_file()
    }
}

fn read_json(lines: &mut Lines<impl BufRead>, dumps: &mut Dumps) -> Result<(), Problem> {
    let mut splitter = Splitter::default();
    loop {
        let chunk = lines.peek_bytes()?;
        if chunk.is_empty() {
            return Err(Problem::CutShort("the JSON ends in the middle of a value"));
        }
        let end = splitter.feed(chunk, &mut |piece| match piece {
            Piece::Item { json, head } => dumps.item(json, head),
            Piece::Document(json) => dumps.document(json),
        })?;
        let length = end.unwrap_or(chunk.len());
        lines.consume(length)?;
        if end.is_some() {
            return Ok(());
        }
    }
}
