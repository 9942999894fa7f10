//! Puts files into the store, and counts how that went.

use std::cell::OnceCell;

use object_store::path::Path;
use serde::de::DeserializeOwned;
use sweeper_core::{
    config::{ArchiveUrl, Backend},
    model::Time,
};

use crate::file::{FileWriter, read_items};
use crate::layout::ClusterFolder;
use crate::store::{Store, StoreError, WRITE_WITHIN};

#[derive(Clone, Debug, thiserror::Error)]
#[error("the archive {0} cannot be written: {1}")]
pub struct NotWritten(pub String, pub StoreError);

pub struct Writer {
    pub url: ArchiveUrl,
    /// Opened at its first use. If opening fails, the next use tries again, so a volume that is mounted late needs no
    /// restart.
    pub store: OnceCell<Store>,
    /// Called after each write with whether it succeeded, for the metrics.
    pub count: Box<dyn Fn(bool)>,
}

impl Writer {
    pub fn store(&self) -> Result<&Store, StoreError> {
        if let Some(store) = self.store.get() {
            return Ok(store);
        }
        let store = Store::open_to_write(&self.url)?;
        Ok(self.store.get_or_init(|| store))
    }

    /// Reads a note: the one item of a file that a sweep left for later ones. A bucket's refusal counts as no note,
    /// since it answers 403 for a missing file to a caller who may not list. Any other failure is an error, since the
    /// note may exist.
    pub async fn read_note<T: DeserializeOwned>(&self, at: &Path) -> Result<Option<T>, StoreError> {
        let is_a_bucket = !matches!(self.url.backend, Backend::Directory(_));
        let file = match self.store()?.get_within(WRITE_WITHIN, at).await {
            Err(cause) if cause.is_about_one_place && is_a_bucket => None,
            file => file?,
        };
        let parse = |json: &[u8]| serde_json::from_slice(json).map(Some);
        Ok(file.and_then(|file| read_items(&file, parse).ok()?.pop()))
    }

    pub async fn put(&self, path: &Path, file: FileWriter) -> Result<(), NotWritten> {
        let written = async { self.store()?.put(path, file.finish()?).await }.await;
        let written = written.map_err(|cause| self.failed(cause));
        written.inspect(|()| (self.count)(true))
    }

    pub fn failed(&self, cause: StoreError) -> NotWritten {
        (self.count)(false);
        NotWritten(self.url.to_string(), cause)
    }
}

/// Where the files of one batch go, and the server's time that they bear.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub writer: &'a Writer,
    pub cluster: &'a ClusterFolder,
    pub now: Time,
}
