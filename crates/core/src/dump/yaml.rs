//! Streams one YAML document to the collector, item by item, as JSON.

use std::io::{self, BufRead, Read, Write};
use std::{cell::Cell, collections::HashSet, fmt};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::lines::{BYTE_ORDER_MARK, Lines, is_kubectl_error, is_kubectl_notice};
use super::{collector::Dumps, problem::Problem};
use crate::parse_error::yaml_cause;
use crate::stream::{MAX_DEPTH, MAX_OBJECT_BYTES, Malformed};

/// Aliases may make a document this many times larger than its text, beyond a first MiB.
const MAX_EXPANSION: usize = 20;

/// Shared by the reader and the visitors. serde's errors cannot carry a [`Problem`], so the first one is kept here.
#[derive(Default)]
struct ParseState {
    problem: Cell<Option<Problem>>,
    bytes_read: Cell<usize>,
    bytes_written: Cell<usize>,
    /// The bytes that have been read since the last item ended.
    item_bytes: Cell<usize>,
}

impl ParseState {
    fn fail(&self, problem: impl Into<Problem>) -> io::Error {
        let first = self.problem.take().unwrap_or(problem.into());
        self.problem.set(Some(first));
        io::Error::other("stopped")
    }

    /// `taken` is the result of giving the item to [`Dumps`]. An error in it stops the parser.
    fn end_item<E: de::Error>(&self, taken: Result<(), Problem>) -> Result<(), E> {
        self.item_bytes.set(0);
        taken.map_err(|problem| E::custom(self.fail(problem)))
    }
}

pub fn read_document(lines: &mut Lines<impl BufRead>, dumps: &mut Dumps) -> Result<(), Problem> {
    let first_line = lines.number;
    let state = ParseState::default();
    let text = DocumentText {
        lines,
        state: &state,
        keys: HashSet::new(),
        started: false,
        pending: io::Cursor::default(),
    };
    let options = serde_saphyr::options! {
        // A snippet could show a Secret's data.
        with_snippet: false,
        strict_booleans: true,
        non_finite_float_policy: serde_saphyr::NonFiniteFloatPolicy::AsString,
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_reader_input_bytes: None,
            max_events: usize::MAX,
            max_nodes: usize::MAX,
            max_total_scalar_bytes: usize::MAX,
            enforce_alias_anchor_ratio: false,
        },
    };
    let parsed = serde_saphyr::with_deserializer_from_reader_with_options(text, options, |yaml| {
        yaml.deserialize_any(Document(dumps, &state))
    });
    match (state.problem.take(), parsed) {
        (Some(problem), _) => Err(problem),
        (None, Ok(())) => Ok(()),
        (None, Err(error)) => {
            let line = first_line + error.location().map_or(0, |at| at.line().saturating_sub(1));
            // The error is told by its text, since one that comes through the transcoder has lost its type.
            let cause = match yaml_cause(&error) {
                cause if cause.contains("Depth {") => Malformed::TooDeep.to_string(),
                cause if cause.contains("budget breached") || cause.contains("limit") => {
                    "its YAML aliases or nesting go past the limit".to_owned()
                }
                cause => format!("it is cut short, or no valid JSON or YAML: {cause}"),
            };
            Err(Problem::Invalid(format!("line {line}: {cause}")))
        }
    }
}

/// The lines of one document. It ends at `---`, or where another output was appended without one.
struct DocumentText<'a, R> {
    lines: &'a mut Lines<R>,
    state: &'a ParseState,
    /// The top-level keys so far. A key that comes a second time begins another output of kubectl, and so a new document.
    keys: HashSet<Vec<u8>>,
    started: bool,
    pending: io::Cursor<Vec<u8>>,
}

impl<R: BufRead> DocumentText<'_, R> {
    fn next_line(&mut self) -> Result<Vec<u8>, Problem> {
        let in_mapping = !self.keys.is_empty();
        let ahead = self.lines.peek_bytes()?;
        if in_mapping && (ahead.starts_with(b"{") || ahead.starts_with(BYTE_ORDER_MARK)) {
            return Ok(Vec::new());
        }
        let line = self.lines.peek_line()?.to_vec();
        let is_top_level = line.first().is_some_and(u8::is_ascii_alphabetic);
        let key = line.split(|&it| it == b':').next().filter(|_| is_top_level);
        let is_next_document = self.started
            && (line.starts_with(b"---") || is_kubectl_notice(&line) || is_kubectl_error(&line))
            || key.is_some_and(|key| !self.keys.insert(key.to_vec()));
        if is_next_document {
            return Ok(Vec::new());
        }
        self.started |= !line.starts_with(b"%");
        self.lines.consume(line.len())?;
        self.state.bytes_read.update(|bytes| bytes + line.len());
        self.state.item_bytes.update(|bytes| bytes + line.len());
        if self.state.item_bytes.get() > MAX_OBJECT_BYTES {
            return Err(Malformed::TooLarge.into());
        }
        Ok(line)
    }
}

impl<R: BufRead> Read for DocumentText<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pending.fill_buf()?.is_empty() {
            let line = self.next_line().map_err(|it| self.state.fail(it))?;
            self.pending = io::Cursor::new(line);
        }
        self.pending.read(buffer)
    }
}

/// A list, one object, or a bare sequence of objects.
struct Document<'a, 'c>(&'a mut Dumps<'c>, &'a ParseState);

impl<'de> Visitor<'de> for Document<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Kubernetes objects")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    // serde's own message would quote the whole text.
    fn visit_str<E: de::Error>(self, _: &str) -> Result<(), E> {
        let cause =
            "it is plain text or a table, not JSON or YAML. Save it with `kubectl get … -o json`";
        self.1.end_item(Err(Problem::Invalid(cause.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut objects: A) -> Result<(), A::Error> {
        while let Some(json) = objects.next_element_seed(AsJson(self.1))? {
            self.1.end_item(self.0.document(&json))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let mut json = b"{".to_vec();
        while let Some(key) = map.next_key::<String>()? {
            if json.len() > 1 {
                json.push(b',');
            }
            json.extend(format!("{}:", serde_json::Value::from(key.as_str())).bytes());
            if key == "items" {
                json.push(b'[');
                map.next_value_seed(Items(Document(self.0, self.1), &json))?;
                json.push(b']');
            } else {
                json.extend(map.next_value_seed(AsJson(self.1))?);
            }
        }
        json.push(b'}');
        self.1.end_item(self.0.document(&json))
    }
}

/// A document's `items`, and its text so far.
struct Items<'a, 'c>(Document<'a, 'c>, &'a [u8]);

impl<'de> DeserializeSeed<'de> for Items<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<(), D::Error> {
        yaml.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Items<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of objects")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self(Document(dumps, state), head) = self;
        while let Some(json) = items.next_element_seed(AsJson(state))? {
            state.end_item(dumps.item(&json, head))?;
        }
        Ok(())
    }
}

/// A YAML value as JSON text, within the limits of size and of expansion.
struct AsJson<'a>(&'a ParseState);

impl<'de> DeserializeSeed<'de> for AsJson<'_> {
    type Value = Vec<u8>;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Vec<u8>, D::Error> {
        let (json, state) = (Vec::new(), self.0);
        let mut output = SizeLimitedJson { json, state };
        serde_transcode::transcode(yaml, &mut serde_json::Serializer::new(&mut output))
            .map_err(de::Error::custom)?;
        Ok(output.json)
    }
}

struct SizeLimitedJson<'a> {
    json: Vec<u8>,
    state: &'a ParseState,
}

impl Write for SizeLimitedJson<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (read, written) = (&self.state.bytes_read, &self.state.bytes_written);
        written.update(|written| written + bytes.len());
        if written.get() > (1 << 20) + MAX_EXPANSION * read.get() {
            let cause =
                format!("its YAML aliases expand past the limit of {MAX_EXPANSION} times its size");
            return Err(self.state.fail(Problem::Invalid(cause)));
        }
        if self.json.len() + bytes.len() > MAX_OBJECT_BYTES {
            return Err(self.state.fail(Malformed::TooLarge));
        }
        self.json.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
