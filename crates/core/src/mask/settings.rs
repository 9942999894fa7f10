//! Finds the keys in a text, and how far the value of each reaches.
//!
//! It parses no particular format. Properties, YAML, JSON, XML, INI, JAAS, URLs, command lines and sentences all put a
//! key, a separator and a value in a row, and a log mixes them. Where the end of a value is unclear, it takes too much
//! rather than too little.

use std::ops::Range;

use memchr::{memchr, memmem};

use Separator::{Assignment, Colon, Element, Space, TightColon};

/// What Spark itself shows in a secret's place.
pub const MASK: &str = "*********(redacted)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// `=`, an arrow, a quoted key's colon, or the like. What follows is certainly a value.
    Assignment,
    /// A colon after a bare key, as in YAML, and as in many a sentence.
    Colon,
    /// A colon with no space after it.
    TightColon,
    Space,
    /// `<key>value</key>`.
    Element,
}

pub struct Setting<'a> {
    text: &'a [u8],
    pub key: Range<usize>,
    pub separator: Separator,
    /// Where its value starts, with any quote.
    start: usize,
}

fn is_of_a_key(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_' | b'-')
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn skip(text: &[u8], mut at: usize, is_skipped: impl Fn(u8) -> bool) -> usize {
    while at < text.len() && is_skipped(text[at]) {
        at += 1;
    }
    at
}

fn after(text: &[u8], at: usize, any_of: &[&str]) -> Option<usize> {
    let is_next = |it: &&&str| text[at..].starts_with(it.as_bytes());
    Some(at + any_of.iter().find(is_next)?.len())
}

/// The position of the next `wanted` from `at` on, or the end of the text.
fn place_of(text: &[u8], at: usize, wanted: &str) -> usize {
    memmem::find(&text[at..], wanted.as_bytes()).map_or(text.len(), |length| at + length)
}

pub fn end_of_line(text: &[u8], at: usize) -> usize {
    memchr(b'\n', &text[at..]).map_or(text.len(), |length| at + length)
}

const QUOTES: [&str; 5] = ["\"", "'", "\\\"", "\\\\\\\"", "&quot;"];

impl<'a> Setting<'a> {
    /// The first setting whose key starts at `from` or later.
    pub fn next(text: &'a str, mut from: usize) -> Option<Self> {
        let text = text.as_bytes();
        loop {
            let start = skip(text, from, |byte| !is_of_a_key(byte));
            if start >= text.len() {
                return None;
            }
            from = skip(text, start, is_of_a_key);
            // In an encoded URL, the two digits of `%3Fkey` are no part of the key.
            let start = start + 2 * usize::from(text[..start].ends_with(b"%") && from > start + 2);
            // The dash of `key->value` is no part of the key.
            let end = from - usize::from(text[from - 1..].starts_with(b"->") && from - 1 > start);
            if let Some((separator, value)) = separator(text, start..end) {
                return Some(Self {
                    text,
                    key: start..end,
                    separator,
                    start: value,
                });
            }
        }
    }

    fn before_key(&self) -> Option<u8> {
        self.text[..self.key.start].last().copied()
    }

    pub fn follows(&self, any_of: &[u8]) -> bool {
        self.before_key().is_some_and(|it| any_of.contains(&it))
    }

    pub fn next_word(&self) -> &[u8] {
        &self.text[self.start..end_of_word(self.text, self.start)]
    }

    pub fn is_a_flag(&self) -> bool {
        self.text[self.key.start] == b'-'
    }

    /// How far the key is indented, if it starts its line. `export`, a list's dash or a comment's mark may stand before
    /// it.
    pub fn indentation(&self) -> Option<usize> {
        let without_blanks = |text: &'a [u8]| {
            let blanks = text.iter().rev().take_while(|it| is_blank(**it)).count();
            &text[..text.len() - blanks]
        };
        let before = without_blanks(&self.text[..self.key.start]);
        let markers = [&b"export"[..], b"-", b"#", b"!"];
        let unmarked = markers.iter().find_map(|it| before.strip_suffix(*it));
        let before = unmarked.map_or(before, without_blanks);
        (before.is_empty() || before.ends_with(b"\n")).then_some(self.key.start - before.len())
    }

    /// Where the value is in the text, without its quotes.
    pub fn value(&self) -> Range<usize> {
        let (text, start) = (self.text, self.start);
        if let Some(end) = after(text, start, &[MASK])
            && !text.get(end).is_some_and(u8::is_ascii_alphanumeric)
        {
            return start..end;
        }
        if self.separator == Element {
            return start..place_of(text, start, "</");
        }
        for fence in ["\"\"\"", "'''"] {
            if let Some(inside) = after(text, start, &[fence]) {
                return inside..place_of(text, inside, fence);
            }
        }
        if let Some(inside) = after(text, start, &QUOTES) {
            let end = closing_quote(text, inside, &text[start..inside]);
            // In a shell, text right after the closing quote is part of the same word, and so of the value.
            let is_doubled = |next: &u8| b"\"'".contains(next) && *next == text[start];
            let next = text.get(end + inside - start);
            return match next.is_some_and(|it| it.is_ascii_alphanumeric() || is_doubled(it)) {
                true => start..end_of_word(text, end),
                false => inside..end,
            };
        }
        if after(text, start, &["{", "["]).is_some() {
            let end = closing_bracket(text, start);
            let is_a_gap = |next: &u8| next.is_ascii_whitespace() || b",;}])\"'".contains(next);
            return match text.get(end).is_none_or(is_a_gap) {
                true => start..end,
                false => start..end_of_word(text, end),
            };
        }
        match (self.indentation(), self.before_key()) {
            (Some(indentation), _) if !self.is_a_flag() => start..self.end_of_lines(indentation),
            (_, Some(quote @ (b'"' | b'\''))) if after(text, self.key.end, &QUOTES).is_none() => {
                start..closing_quote(text, start, &[quote])
            }
            (_, Some(b';')) => start..end_of_parameter(text, start, b';', |byte| byte == b'\n'),
            (_, Some(b'&' | b'?')) => {
                start..end_of_parameter(text, start, b'&', |byte| byte.is_ascii_whitespace())
            }
            _ => start..end_of_word(text, start),
        }
    }

    /// The end of a value that may span lines. A property goes on after a backslash, and a YAML scalar goes on in the
    /// lines that are indented further.
    fn end_of_lines(&self, indentation: usize) -> usize {
        let text = self.text;
        let mut end = end_of_line(text, self.start);
        let is_empty = text[self.start..end].trim_ascii().is_empty();
        while end < text.len() {
            let line = text[..end].strip_suffix(b"\r").unwrap_or(&text[..end]);
            let backslashes = line.iter().rev().take_while(|it| **it == b'\\').count();
            let content = skip(text, end + 1, is_blank);
            let next_key = skip(text, content, |byte| is_of_a_key(byte) || is_blank(byte));
            // A nested mapping is not taken as one value. Each of its keys is judged by itself.
            let is_nested = is_empty && after(text, next_key, &[": ", ":\n", ":\r"]).is_some();
            let is_inside =
                content - (end + 1) > indentation || is_empty && text[content..].starts_with(b"- ");
            let is_yaml = self.separator == Colon && !text[end + 1..].starts_with(b"\t");
            if backslashes % 2 == 0 && !(is_yaml && is_inside && !is_nested) {
                break;
            }
            end = end_of_line(text, end + 1);
        }
        self.start + text[self.start..end].trim_ascii_end().len()
    }
}

/// What stands between a key and its value, and where that value starts.
fn separator(text: &[u8], key: Range<usize>) -> Option<(Separator, usize)> {
    let before = &text[..key.start];
    let unquoted = after(text, key.end, &QUOTES).unwrap_or(key.end);
    let is_quoted = unquoted > key.end;
    if let Some(found) = value_of_a_name(text, unquoted) {
        return Some(found);
    }
    let is_an_index = is_quoted && text[unquoted..].starts_with(b"]");
    let at = skip(text, unquoted + usize::from(is_an_index), is_blank);
    let value_after = |end| skip(text, end, is_blank);
    if let Some(end) = after(text, at, &["=>", "->", ":=", "=", "\\=", "%3D", "%3d"]) {
        return Some((Assignment, value_after(end)));
    }
    if let Some(end) = after(text, at, &[":", "\\:"]) {
        let is_lower = text.get(end + 1).is_some_and(u8::is_ascii_lowercase);
        let separator = match text.get(end) {
            // No setting: Kubernetes writes messages such as `volume "creds" : not found`.
            Some(b' ') if is_quoted && at > unquoted && is_lower => return None,
            _ if is_quoted => Assignment,
            Some(next) if !next.is_ascii_whitespace() => TightColon,
            _ => Colon,
        };
        return Some((separator, value_after(end)));
    }
    // Scala prints a pair as `(key,value)`. Code has `.option("key", "value")`, and a list `"--key", "value"`.
    let is_a_pair =
        || before.ends_with(b"(") || before.ends_with(b"(\"") || before.ends_with(b"('");
    match text.get(at)? {
        b',' if is_a_pair() || text[key.start] == b'-' => Some((Assignment, value_after(at + 1))),
        b'>' if before.ends_with(b"<") => {
            let value = skip(text, at + 1, |byte| byte.is_ascii_whitespace());
            let is_nested = text[value..].starts_with(b"<") && !text[value..].starts_with(b"<![");
            (!is_nested).then_some((Element, value))
        }
        b'\\' if text[at..].starts_with(b"\\\n") => Some((Space, value_after(at + 2))),
        _ if at > unquoted && !is_quoted => Some((Space, after(text, at, &["is "]).unwrap_or(at))),
        _ => None,
    }
}

/// Finds the value where the key is itself the value of a field, as in `name: KEY, value: VALUE` and in Hadoop's XML. `at`
/// is just after the key.
fn value_of_a_name(text: &[u8], at: usize) -> Option<(Separator, usize)> {
    let gap = |at| skip(text, at, |byte| byte.is_ascii_whitespace() || byte == b',');
    let at = gap(at);
    if !matches!(text.get(at)?, b'<' | b'v' | b'"' | b'\'' | b'\\' | b'>') {
        return None;
    }
    if let Some(mut at) = after(text, at, &["</name>"]) {
        // Other elements, such as `<description>`, may come before `<value>`.
        for _ in 0..8 {
            at += memchr(b'<', &text[at..])? + 1;
            if let Some(value) = after(text, at, &["value>"]) {
                return Some((Element, value));
            }
            if after(text, at, &["/property", "name"]).is_some() {
                break;
            }
        }
        return None;
    }
    // Java's XML properties: `<entry key="KEY">VALUE</entry>`.
    if text[at] == b'>' && text[..at].ends_with(b"\"") && text.get(at + 1) != Some(&b'\n') {
        return Some((Element, at + 1));
    }
    let unquote = |at| after(text, at, &QUOTES).unwrap_or(at);
    let at = unquote(after(text, unquote(at), &["value"])?);
    let value = after(text, skip(text, at, is_blank), &[":", "="])?;
    Some((Assignment, skip(text, value, is_blank)))
}

/// The position of the closing quote, or the end of the line if there is none.
fn closing_quote(text: &[u8], mut at: usize, quote: &[u8]) -> usize {
    while at < text.len() && text[at] != b'\n' && !text[at..].starts_with(quote) {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    at.min(text.len())
}

/// The position just after the bracket that closes the one at `start`. The search stops at the end of the line, unless the
/// opening bracket ends its line: an unclosed one in the middle may be just a character of a password.
fn closing_bracket(text: &[u8], start: usize) -> usize {
    let spans_lines = after(text, skip(text, start + 1, is_blank), &["\r", "\n"]).is_some();
    let mut depth = 0_usize;
    for (at, byte) in text.iter().enumerate().skip(start) {
        match byte {
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth <= 1 => return at + 1,
            b'}' | b']' => depth -= 1,
            b'\n' if !spans_lines => return at,
            _ => {}
        }
    }
    text.len()
}

/// A word ends at white space, or at a quote that closes a string of JSON or of a shell.
fn end_of_word(text: &[u8], start: usize) -> usize {
    let is_a_gap = |it: &u8| it.is_ascii_whitespace() || b",}]".contains(it);
    let mut at = start;
    while at < text.len() && !text[at].is_ascii_whitespace() {
        match text[at] {
            b'\\' => at += 2,
            b'"' | b'\'' if at > start && text.get(at + 1).is_none_or(is_a_gap) => break,
            _ => at += 1,
        }
    }
    at.min(text.len())
}

/// The end of a value in a connection string or a URL's query. A password may contain the delimiter, so a delimiter ends
/// the value only if `key=` follows it.
fn end_of_parameter(text: &[u8], start: usize, delimiter: u8, is_end: fn(u8) -> bool) -> usize {
    let starts_a_parameter = |at: usize| {
        let end = skip(text, at, is_of_a_key);
        end > at && after(text, end, &["=", "\\="]).is_some()
    };
    let ends =
        |at: &usize| is_end(text[*at]) || text[*at] == delimiter && starts_a_parameter(at + 1);
    (start..text.len()).find(ends).unwrap_or(text.len())
}
