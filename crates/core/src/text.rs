//! Text from outside: reading it in whatever encoding it was saved, and printing it so that no terminal or shell obeys it.
//! Also small helpers for numbers and lists in sentences.

use std::io::{self, BufRead, BufReader, Read};
use std::{borrow::Cow, fs::File, path::Path};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

/// Opens a file, or with `-` standard input, as UTF-8.
pub fn open(path: &Path) -> io::Result<impl BufRead + use<>> {
    let input: Box<dyn Read> = match path == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path)?),
    };
    as_utf8(input)
}

/// Undoes gzip, UTF-16 and a byte order mark. They are known by their first bytes, not by a file's name.
pub fn as_utf8<'a>(mut input: impl Read + 'a) -> io::Result<impl BufRead + 'a> {
    let mut magic = Vec::new();
    input.by_ref().take(2).read_to_end(&mut magic)?;
    let gzipped = magic == [0x1f, 0x8b];
    let input = io::Cursor::new(magic).chain(input);
    let input: Box<dyn Read> = match gzipped {
        true => Box::new(MultiGzDecoder::new(input)),
        false => Box::new(input),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    let decoded = decoder.utf8_passthru(true).strip_bom(true).build(input);
    Ok(BufReader::with_capacity(64 << 10, decoded))
}

/// What a terminal would obey: control characters, and the marks that reverse the direction of text.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let escape = |c: char| match is_control(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(escape).collect::<String>().into()
}

/// The text, quoted so that a shell takes it as one word of a printed command.
pub fn shell_word(text: &str) -> String {
    let text = printable(text);
    // shlex would quote `key=value` too, which only makes it harder to read.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./=".contains(c);
    if text.chars().all(is_plain) && text.starts_with(|c| c != '=') {
        return text.into_owned();
    }
    shlex::try_quote(&text).map_or_else(|_| "''".to_owned(), Cow::into_owned)
}

/// Such as `a, b and 3 more`.
pub fn some_of(
    names: impl IntoIterator<Item = impl ToString, IntoIter: ExactSizeIterator>,
    most: usize,
) -> String {
    let names = names.into_iter();
    let more = names.len().saturating_sub(most);
    let named = Vec::from_iter(names.take(most).map(|name| name.to_string())).join(", ");
    match more {
        0 => named,
        _ => format!("{named} and {} more", grouped(more)),
    }
}

/// Puts commas into the number that the text begins with.
pub fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    for at in (1..digits.saturating_sub(2)).rev().step_by(3) {
        text.insert(at, ',');
    }
    text
}

/// `1 pod`, `1,500 pods`.
pub fn count(number: usize, noun: &str) -> String {
    grouped(match (number, noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ies"),
        (_, None) if noun.ends_with('s') => format!("{number} {noun}es"),
        (_, None) => format!("{number} {noun}s"),
    })
}
