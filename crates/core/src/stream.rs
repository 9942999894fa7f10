//! Cuts a stream of JSON into the items of its lists, so that no list is ever in memory as a whole.
//!
//! It only finds where items begin and end. serde_json then parses each, which also keeps a bad item from spoiling the rest.

use memchr::memchr2;
use serde::Deserialize;

/// etcd stores 1.5 MiB an object by default. In a dump, indentation can make that several times larger.
pub const MAX_OBJECT_BYTES: usize = 16 << 20;
pub const MAX_DEPTH: usize = 100;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Malformed {
    #[error("an object is larger than the limit of {} MiB", MAX_OBJECT_BYTES >> 20)]
    TooLarge,
    #[error("the nesting is deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep,
    #[error("found `{}` where an object should begin", .0.escape_ascii())]
    NoObject(u8),
}

pub enum Piece<'a> {
    /// An element of `items`. `head` is the text of the enclosing list, up to the `[` that opens its `items`.
    Item { json: &'a [u8], head: &'a [u8] },
    /// A whole top-level object, with its `items` emptied.
    Document(&'a [u8]),
}

/// The top-level fields that tell a list from an object, and a whole list from one page.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Envelope {
    pub api_version: Option<String>,
    pub kind: Option<String>,
    /// Whether there is an `items` key. The [`Splitter`] has taken its elements out by now.
    #[serde(deserialize_with = "has_no_elements")]
    pub items: bool,
    pub metadata: Option<ListMeta>,
}

#[derive(Debug, Default, Deserialize)]
pub struct ListMeta {
    r#continue: Option<String>,
    #[serde(rename = "resourceVersion")]
    resource_version: Option<serde_json::Value>,
}

fn has_no_elements<'de, D: serde::Deserializer<'de>>(input: D) -> Result<bool, D::Error> {
    Option::<[(); 0]>::deserialize(input).map(|_| true)
}

impl Envelope {
    pub fn is_list(&self) -> bool {
        self.items && self.kind.as_ref().is_some_and(|it| it.ends_with("List"))
    }

    pub fn version(&self) -> Option<&str> {
        let version = self.metadata.as_ref()?.resource_version.as_ref()?;
        version.as_str().filter(|version| !version.is_empty())
    }

    pub fn next_page(&self) -> Option<&str> {
        let token = self.metadata.as_ref()?.r#continue.as_deref();
        token.filter(|token| !token.is_empty())
    }
}

/// Reads one top-level value: an object, or an array of objects.
#[derive(Default)]
pub struct Splitter {
    document: Vec<u8>,
    item: Vec<u8>,
    /// How many brackets are open in the current document. Between the elements of `items` it is 2.
    depth: usize,
    in_bare_array: bool,
    in_items: bool,
    in_string: bool,
    escaped: bool,
}

impl Splitter {
    /// Gives `sink` each piece that ends in `chunk`. If the top-level value ends too, returns how many bytes of `chunk`
    /// were used.
    pub fn feed<E: From<Malformed>>(
        &mut self,
        chunk: &[u8],
        sink: &mut impl FnMut(Piece) -> Result<(), E>,
    ) -> Result<Option<usize>, E> {
        // `chunk[start..at]` is read but not yet copied to the item or the document.
        let (mut start, mut at) = (0, 0);
        while at < chunk.len() {
            if self.in_string {
                at = self.skip_string(chunk, at);
                continue;
            }
            let byte = chunk[at];
            at += 1;
            if self.depth == 0 || self.in_items && self.depth == 2 {
                match byte {
                    b'{' => self.depth += 1,
                    b']' if self.in_items => (self.in_items, self.depth) = (false, 1),
                    b']' if self.in_bare_array => return Ok(Some(at)),
                    b'[' if self.depth == 0 && !self.in_bare_array => self.in_bare_array = true,
                    b',' | b' ' | b'\t' | b'\r' | b'\n' => {}
                    other => return Err(Malformed::NoObject(other).into()),
                }
                start = at - usize::from(matches!(byte, b'{' | b']'));
                continue;
            }
            match byte {
                b'"' => self.in_string = true,
                b'{' | b'[' if self.depth == MAX_DEPTH => return Err(Malformed::TooDeep.into()),
                b'[' if self.depth == 1 => {
                    self.keep(&chunk[std::mem::replace(&mut start, at)..at])?;
                    self.in_items = opens_items(&self.document);
                    self.depth += 1;
                }
                b'{' | b'[' => self.depth += 1,
                b'}' | b']' => {
                    self.depth -= 1;
                    if self.in_items && self.depth == 2 {
                        self.keep(&chunk[std::mem::replace(&mut start, at)..at])?;
                        let (json, head) = (&self.item, &self.document);
                        sink(Piece::Item { json, head })?;
                        self.item.clear();
                    } else if self.depth == 0 {
                        self.keep(&chunk[std::mem::replace(&mut start, at)..at])?;
                        sink(Piece::Document(&self.document))?;
                        self.document.clear();
                        if !self.in_bare_array {
                            return Ok(Some(at));
                        }
                    }
                }
                _ => {}
            }
        }
        self.keep(&chunk[start..])?;
        Ok(None)
    }

    fn skip_string(&mut self, chunk: &[u8], at: usize) -> usize {
        if std::mem::take(&mut self.escaped) {
            return at + 1;
        }
        let Some(length) = memchr2(b'"', b'\\', &chunk[at..]) else {
            return chunk.len();
        };
        self.escaped = chunk[at + length] == b'\\';
        self.in_string = self.escaped;
        at + length + 1
    }

    fn keep(&mut self, bytes: &[u8]) -> Result<(), Malformed> {
        let target = match self.in_items {
            true => &mut self.item,
            false => &mut self.document,
        };
        if target.len() + bytes.len() > MAX_OBJECT_BYTES {
            return Err(Malformed::TooLarge);
        }
        target.extend_from_slice(bytes);
        Ok(())
    }
}

/// Whether the text ends in `"items": [`.
fn opens_items(document: &[u8]) -> bool {
    let tokens: [&[u8]; 3] = [b"[", b":", b"\"items\""];
    let before = tokens.iter().try_fold(document, |rest, token| {
        rest.trim_ascii_end().strip_suffix(*token)
    });
    before.is_some_and(|rest| !rest.ends_with(b"\\"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(json: &str, chunk_size: usize) -> Result<Vec<String>, Malformed> {
        let (mut splitter, mut pieces) = (Splitter::default(), Vec::new());
        let mut sink = |piece: Piece| {
            let (Piece::Item { json, .. } | Piece::Document(json)) = piece;
            pieces.push(String::from_utf8_lossy(json).into_owned());
            Ok::<_, Malformed>(())
        };
        for chunk in json.as_bytes().chunks(chunk_size) {
            splitter.feed(chunk, &mut sink)?;
        }
        Ok(pieces)
    }

    #[test]
    fn items_come_out_whole_wherever_the_chunks_end() {
        let first = r#"{"a":"}]\"\\","items":[{"b":[]}]}"#;
        let json = format!(
            r#"[ {{"x":[1],"\"items":[2],"items" : [ {first} , {{}} ],"kind":"List"}}, {{"y":1}} ]"#
        );
        let expected = [
            first,
            "{}",
            r#"{"x":[1],"\"items":[2],"items" : [],"kind":"List"}"#,
            r#"{"y":1}"#,
        ];
        for chunk_size in 1..=json.len() {
            assert_eq!(
                split(&json, chunk_size).unwrap(),
                expected,
                "in chunks of {chunk_size}"
            );
        }
    }

    #[test]
    fn an_item_that_is_no_object_is_not_skipped() {
        assert_eq!(
            split(r#"{"items":[{},null]}"#, 64),
            Err(Malformed::NoObject(b'n'))
        );
    }
}
