//! A snapshot from the saved output of `kubectl get`, in the shapes that people really save it.

mod collector;
mod yaml;

use std::io::{self, BufRead, Read};

use crate::{
    config::Policy,
    model::Snapshot,
    stream::{MAX_OBJECT_BYTES, Malformed, Splitter},
};
use collector::Collector;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct DumpError {
    pub file: String,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("it is cut short: {0}. Save it again")]
    CutShort(&'static str),
    #[error("it is empty")]
    Empty,
    #[error("it is a table, not JSON or YAML. Save it with `kubectl get … -o json`")]
    Table,
    #[error(
        "it is one page of a longer list (it has a `continue` token). Save the whole list with `kubectl get … -o json`"
    )]
    OnePage,
    #[error("line {0} is an error message of kubectl, so the dump lacks something")]
    KubectlFailed(u64),
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutShort("the compressed data ends early"),
            _ => Self::Io(error),
        }
    }
}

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

/// The input as lines or as bytes, with a look ahead of one line.
struct Lines<R> {
    input: R,
    ahead: Vec<u8>,
    /// The number of the line that comes next.
    number: u64,
}

impl<R: BufRead> Lines<R> {
    fn new(input: R) -> Self {
        Self {
            input,
            ahead: Vec::new(),
            number: 1,
        }
    }

    fn peek_bytes(&mut self) -> io::Result<&[u8]> {
        if self.ahead.is_empty() {
            self.input.fill_buf()
        } else {
            Ok(&self.ahead)
        }
    }

    /// Empty at the end.
    fn peek_line(&mut self) -> Result<&[u8], Problem> {
        if self.ahead.is_empty() {
            self.input
                .by_ref()
                .take(MAX_OBJECT_BYTES as u64 + 1)
                .read_until(b'\n', &mut self.ahead)?;
        }
        if self.ahead.len() > MAX_OBJECT_BYTES {
            return Err(Malformed::TooLarge.into());
        }
        Ok(&self.ahead)
    }

    fn consume(&mut self, length: usize) -> io::Result<()> {
        self.number += memchr::memchr_iter(b'\n', &self.peek_bytes()?[..length]).count() as u64;
        if self.ahead.is_empty() {
            self.input.consume(length);
        } else {
            self.ahead.drain(..length);
        }
        Ok(())
    }

    /// Skips blank lines and what kubectl says beside its output. Returns the first byte of the next document.
    fn next_content(&mut self) -> Result<Option<u8>, Problem> {
        loop {
            // JSON may be one line of any length, so it is recognised before a line is read.
            let bytes = self.peek_bytes()?;
            let padding = bytes
                .iter()
                .take_while(|byte| byte.is_ascii_whitespace())
                .count();
            if let Some(&first @ (b'{' | b'[')) = bytes.get(padding) {
                return Ok(Some(first));
            }
            // Each file that was appended may bring its own byte order mark.
            if bytes.starts_with(BYTE_ORDER_MARK) {
                self.consume(BYTE_ORDER_MARK.len())?;
                continue;
            }
            let number = self.number;
            let line = self.peek_line()?;
            let (length, text) = (line.len(), line.trim_ascii());
            match text.first() {
                None if length == 0 => return Ok(None),
                _ if is_failure(text) => return Err(Problem::KubectlFailed(number)),
                _ if text.starts_with(b"NAME ") || text.starts_with(b"NAMESPACE ") => {
                    return Err(Problem::Table);
                }
                None | Some(b'#') => self.consume(length)?,
                _ if is_chatter(text) => self.consume(length)?,
                Some(&first) => return Ok(Some(first)),
            }
        }
    }
}

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A warning, or a line of kubectl's own log such as `W0115 12:00:00.000000 …`.
fn is_chatter(line: &[u8]) -> bool {
    let is_log = matches!(line, [b'I' | b'W' | b'E', date @ ..] if date.get(4) == Some(&b' ') && date[..4].iter().all(u8::is_ascii_digit));
    is_log
        || [&b"Warning:"[..], b"WARNING:", b"No resources found"]
            .iter()
            .any(|start| line.starts_with(start))
}

fn is_failure(line: &[u8]) -> bool {
    line.starts_with(b"Error from server") || line.starts_with(b"error: ")
}

#[cfg(test)]
mod tests;
