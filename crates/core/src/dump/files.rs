//! Reads each file as a series of JSON and YAML documents.

use std::io::{self, BufRead};

use super::{DumpError, Problem, collector::Collector, lines::Lines, yaml};
use crate::{config::Policy, model::Snapshot, stream::Splitter};

/// Gathers the objects of any number of files.
pub struct Dumps<'a>(Collector<'a>);

impl<'a> Dumps<'a> {
    pub fn new(policy: &'a Policy) -> Self {
        Self(Collector::new(policy))
    }

    /// `input` is UTF-8, as [`crate::text::open`] gives it.
    pub fn read(&mut self, file: &str, input: io::Result<impl BufRead>) -> Result<(), DumpError> {
        let read = input
            .map_err(Problem::from)
            .and_then(|input| self.read_documents(Lines::new(input)));
        read.map_err(|problem| DumpError {
            file: file.to_owned(),
            problem,
        })
    }

    pub fn finish(self) -> Snapshot {
        self.0.finish()
    }

    fn read_documents(&mut self, mut lines: Lines<impl BufRead>) -> Result<(), Problem> {
        self.0.start_file();
        while let Some(first) = lines.next_content()? {
            match first {
                b'{' | b'[' => read_json(&mut lines, &mut self.0)?,
                _ => yaml::read_document(&mut lines, &mut self.0)?,
            }
        }
        if self.0.found_nothing() {
            Err(Problem::Empty)
        } else {
            Ok(())
        }
    }
}

fn read_json(lines: &mut Lines<impl BufRead>, collector: &mut Collector) -> Result<(), Problem> {
    let mut splitter = Splitter::default();
    loop {
        let chunk = lines.peek_bytes()?;
        if chunk.is_empty() {
            return Err(Problem::CutShort("the JSON ends in the middle of a value"));
        }
        let end = splitter.feed(chunk, &mut |piece| collector.take(piece))?;
        let length = end.unwrap_or(chunk.len());
        lines.consume(length)?;
        if end.is_some() {
            return Ok(());
        }
    }
}
