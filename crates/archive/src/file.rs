//! The format of every file: one gzipped JSON object, with a `version` and a list of `items`.

use std::io::{self, BufRead, BufWriter, Write};

use flate2::{Compression, write::GzEncoder};
use serde::{Deserialize, Serialize};
use sweeper_core::{
    stream::{Malformed, Piece, Splitter},
    text,
};

const VERSION: u32 = 1;

/// Compresses each item as it comes, so that a batch's manifests are never in memory as a whole.
pub struct FileWriter {
    output: BufWriter<GzEncoder<Vec<u8>>>,
    items: usize,
}

impl FileWriter {
    pub fn new() -> Self {
        Self {
            output: BufWriter::new(GzEncoder::new(Vec::new(), Compression::new(2))),
            items: 0,
        }
    }

    pub fn of<T: Serialize>(items: impl IntoIterator<Item = T>) -> io::Result<Self> {
        let mut file = Self::new();
        items.into_iter().try_for_each(|item| file.add(&item))?;
        Ok(file)
    }

    pub fn add(&mut self, item: &impl Serialize) -> io::Result<()> {
        match self.items {
            0 => self.begin()?,
            _ => self.output.write_all(b",\n")?,
        }
        self.items += 1;
        Ok(serde_json::to_writer(&mut self.output, item)?)
    }

    fn begin(&mut self) -> io::Result<()> {
        writeln!(self.output, r#"{{"version":{VERSION},"items":["#)
    }

    pub fn is_empty(&self) -> bool {
        self.items == 0
    }

    /// About how large the file is so far.
    pub fn size(&self) -> usize {
        self.output.get_ref().get_ref().len()
    }

    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        if self.is_empty() {
            self.begin()?;
        }
        self.output.write_all(b"\n]}\n")?;
        self.output.into_inner()?.finish()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadFile {
    #[error("it is cut short")]
    CutShort,
    #[error("it has format version {0}, which needs a later release")]
    Version(u32),
    /// serde's own message may quote the file.
    #[error("it is not the JSON that the archive writes")]
    Json,
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("it is damaged: {0}")]
    Damaged(#[from] io::Error),
}

impl From<serde_json::Error> for BadFile {
    fn from(_: serde_json::Error) -> Self {
        Self::Json
    }
}

/// What `pick` makes of each item's JSON. A file counts only if it is whole, since its checksum comes last.
pub fn read_items<T>(
    file: &[u8],
    mut pick: impl FnMut(&[u8]) -> serde_json::Result<Option<T>>,
) -> Result<Vec<T>, BadFile> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u32,
    }
    let (mut input, mut splitter) = (text::as_utf8(file)?, Splitter::default());
    let (mut picked, mut version) = (Ok(Vec::new()), None);
    while let chunk @ [_, ..] = input.fill_buf()? {
        if version.is_none() {
            splitter.feed(chunk, &mut |piece| {
                match (piece, &mut picked) {
                    (Piece::Document(json), _) => {
                        version = Some(serde_json::from_slice::<Envelope>(json)?.version)
                    }
                    (Piece::Item { json, .. }, Ok(items)) => match pick(json) {
                        Ok(item) => items.extend(item),
                        // The version is known only at the end, and may be the better explanation.
                        Err(_) => picked = Err(BadFile::Json),
                    },
                    (Piece::Item { .. }, Err(_)) => {}
                }
                Ok::<_, BadFile>(())
            })?;
        }
        let length = chunk.len();
        input.consume(length);
    }
    match version {
        Some(VERSION) => picked,
        Some(other) => Err(BadFile::Version(other)),
        None => Err(BadFile::CutShort),
    }
}
