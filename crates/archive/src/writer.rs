//! Puts files into the store, and counts how that went.

use std::cell::OnceCell;

use object_store::path::Path;
use serde::de::DeserializeOwned;
use sweeper_core::config::ArchiveUrl;
use tokio::time::timeout;

use super::{
    file::{FileWriter, read_items},
    store::{Store, StoreError, WRITE_WITHIN},
};

#[derive(Clone, Debug, thiserror::Error)]
#[error("the archive {url} cannot be written: {cause}")]
pub struct NotWritten {
    url: String,
    cause: StoreError,
}

pub struct Writer {
    pub url: ArchiveUrl,
    /// Opened at the first write, and again after a failure: a volume that comes late must not need a restart.
    pub store: OnceCell<Store>,
    /// Told of each write whether it succeeded.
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

    /// The one item of a file that a sweep left for later ones. Without the right to list, a bucket refuses the read of a
    /// missing file, so a failure counts as no file.
    pub async fn read_note<T: DeserializeOwned>(&self, path: &Path) -> Option<T> {
        let file = timeout(WRITE_WITHIN, self.store().ok()?.get(path)).await;
        let items = read_items(&file.ok()?.ok()??, |json| {
            serde_json::from_slice(json).map(Some)
        });
        items.ok()?.pop()
    }

    pub async fn put(
        &self,
        path: &Path,
        file: std::io::Result<FileWriter>,
    ) -> Result<(), NotWritten> {
        let written = async { self.store()?.put(path, file?.finish()?).await }.await;
        (self.count)(written.is_ok());
        written.map_err(|cause| NotWritten {
            url: self.url.to_string(),
            cause,
        })
    }
}
