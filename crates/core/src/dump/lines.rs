//! A dump's text, and the lines that kubectl prints between its documents.

use std::io::{self, BufRead, Read};

use super::problem::Problem;
use crate::stream::{MAX_OBJECT_BYTES, Malformed};

/// The input as lines or as bytes, with a look ahead of one line.
pub struct Lines<R> {
    input: R,
    ahead: Vec<u8>,
    /// The number of the line that comes next.
    pub number: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            ahead: Vec::new(),
            number: 1,
        }
    }

    pub fn peek_bytes(&mut self) -> io::Result<&[u8]> {
        match self.ahead.is_empty() {
            true => self.input.fill_buf(),
            false => Ok(&self.ahead),
        }
    }

    /// The next line, which is empty at the end of the input.
    pub fn peek_line(&mut self) -> Result<&[u8], Problem> {
        if self.ahead.is_empty() {
            let mut line = self.input.by_ref().take(MAX_OBJECT_BYTES as u64 + 1);
            line.read_until(b'\n', &mut self.ahead)?;
        }
        if self.ahead.len() > MAX_OBJECT_BYTES {
            return Err(Malformed::TooLarge.into());
        }
        Ok(&self.ahead)
    }

    pub fn consume(&mut self, length: usize) -> io::Result<()> {
        self.number += memchr::memchr_iter(b'\n', &self.peek_bytes()?[..length]).count() as u64;
        if self.ahead.is_empty() {
            self.input.consume(length);
        } else {
            self.ahead.drain(..length);
        }
        Ok(())
    }

    /// Skips blank lines and what kubectl says beside its output. Returns the first byte of the next document.
    pub fn next_content(&mut self) -> Result<Option<u8>, Problem> {
        // A pasted command can span several lines.
        let mut goes_on = false;
        loop {
            // JSON may be one line of any length, so it is recognised before a line is read.
            let bytes = self.peek_bytes()?;
            match bytes.trim_ascii_start() {
                // Not JSON, but a shell's prompt such as `[ana@laptop ~]$`.
                [b'[', next, ..] if next.is_ascii_alphabetic() => {}
                [first @ (b'{' | b'['), ..] => return Ok(Some(*first)),
                _ => {}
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
                _ if is_kubectl_error(text) => return Err(Problem::KubectlFailed(number)),
                _ if text.starts_with(b"NAME ") || text.starts_with(b"NAMESPACE ") => {
                    return Err(Problem::Table);
                }
                None | Some(b'#') => self.consume(length)?,
                _ if goes_on || is_kubectl_notice(text) => {
                    goes_on = text.ends_with(b"\\");
                    self.consume(length)?
                }
                Some(&first) => return Ok(Some(first)),
            }
        }
    }
}

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The first line of a paste from a terminal, such as `[ana@laptop ~]$ kubectl get pods -o json`, or the bare prompt after it.
fn is_a_prompt(text: &[u8]) -> bool {
    const LONGEST_PROMPT: usize = 200;
    let line = text[..text.len().min(LONGEST_PROMPT)]
        .split(|it| *it == b'\n')
        .next();
    let line = String::from_utf8_lossy(line.unwrap_or_default());
    let prompt = line
        .split_once("kubectl ")
        .map_or(&*line, |(prompt, _)| prompt);
    // A line of a dump that mentions kubectl is indented, or has a key before that.
    let is_of_a_dump =
        prompt.starts_with([' ', '-', '#']) || prompt.contains('"') || prompt.contains(": ");
    !is_of_a_dump
        && (line.starts_with("kubectl ") || prompt.trim_end().ends_with(['$', '#', '%', '>', '❯']))
}

/// A pasted command, a warning, or a line of kubectl's own log such as `W0115 12:00:00.000000 …`.
pub fn is_kubectl_notice(line: &[u8]) -> bool {
    let is_log = matches!(line, [b'I' | b'W' | b'E', date @ ..] if date.get(4) == Some(&b' ') && date[..4].iter().all(u8::is_ascii_digit));
    let starts = [&b"Warning:"[..], b"WARNING:", b"No resources found"];
    is_log || is_a_prompt(line) || starts.iter().any(|start| line.starts_with(start))
}

pub fn is_kubectl_error(line: &[u8]) -> bool {
    line.starts_with(b"Error from server") || line.starts_with(b"error: ")
}
