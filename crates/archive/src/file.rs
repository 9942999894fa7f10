//! The format of every file: one gzipped JSON object, with a `version` and a list of `items`.

use std::io::{self, BufRead, BufWriter, Write};

use flate2::{Compression, write::GzEncoder};
use serde::{Deserialize, Serialize};
use sweeper_core::stream::{Malformed, Piece, Splitter};
use sweeper_core::text;

const VERSION: u32 = 1;

/// Compresses each item as it comes, so that a batch's manifests are never in memory as a whole.
pub struct FileWriter {
    output: BufWriter<GzEncoder<Vec<u8>>>,
    pub is_empty: bool,
    /// The first failure to write, which `finish` returns.
    result: io::Result<()>,
}

impl Default for FileWriter {
    fn default() -> Self {
        let mut output = BufWriter::new(GzEncoder::new(Vec::new(), Compression::new(2)));
        Self {
            result: write!(output, r#"{{"version":{VERSION},"items":["#),
            output,
            is_empty: true,
        }
    }
}

impl FileWriter {
    pub fn of<T: Serialize>(items: impl IntoIterator<Item = T>) -> Self {
        let mut file = Self::default();
        items.into_iter().for_each(|item| file.add(&item));
        file
    }

    pub fn add(&mut self, item: &impl Serialize) {
        if self.result.is_ok() {
            let begun = writeln!(self.output, "{}", if self.is_empty { "" } else { "," });
            self.result = begun.and_then(|()| Ok(serde_json::to_writer(&mut self.output, item)?));
        }
        self.is_empty = false;
    }

    /// About how large the file is so far.
    pub fn size(&self) -> usize {
        self.output.get_ref().get_ref().len()
    }

    pub fn finish(mut self) -> io::Result<Vec<u8>> {
        self.result?;
        self.output.write_all(b"\n]}\n")?;
        self.output.into_inner()?.finish()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadFile {
    #[error("it is cut short")]
    CutShort,
    #[error("it has format version {0}, which needs a later version of spark-sweeper")]
    Version(u32),
    /// serde's own message may quote the file.
    #[error("it is not the JSON that the archive writes")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("it is damaged: {0}")]
    Damaged(#[from] io::Error),
}

/// Collects what `pick` returns for each item's JSON. The result is an error unless the whole file is sound, which is
/// known only at its end, where gzip has its checksum.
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
                        // Read on: the version is known only at the end, and an unknown one explains the error better.
                        Err(cause) => picked = Err(cause.into()),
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
