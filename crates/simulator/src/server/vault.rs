//! The archive's store: in memory, as slow or as broken as the history says, and read with no code of the archive's.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use bytes::Bytes;
use futures_util::stream::BoxStream;
use object_store::memory::InMemory;
use object_store::path::Path;
use object_store::{
    CopyOptions, Error, GetOptions, GetResult, ListResult, MultipartUpload, ObjectMeta,
    ObjectStore, PutMultipartOptions, PutOptions, PutPayload, PutResult, Result,
};
use serde_json::Value;
use tokio::time::{Instant, sleep_until};

use crate::script::StoreHealth;

#[derive(Clone, Debug, Default)]
pub struct Vault {
    files: InMemory,
    contents: Arc<Mutex<Contents>>,
}

#[derive(Debug, Default)]
pub struct Contents {
    pub health: StoreHealth,
    /// The writes that were refused, or that began while the store was slow.
    pub troubled_writes: usize,
    /// When the last slow write ends. Until then a batch is under way, though it sends no delete.
    pub busy_until: Option<Instant>,
    /// The UIDs that have an entry.
    pub entries: HashSet<String>,
    /// For each UID, the versions whose manifest is stored.
    pub manifests: HashMap<String, Vec<String>>,
}

impl Vault {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().expect("the store has not panicked")
    }
}

impl Contents {
    fn take_note_of(&mut self, path: &Path, packed: &[u8]) {
        let items = || {
            let text = std::io::read_to_string(flate2::read::GzDecoder::new(packed));
            let mut file: Value = serde_json::from_str(&text.expect("gzip")).expect("JSON");
            serde_json::from_value::<Vec<Value>>(file["items"].take()).expect("a list of items")
        };
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        if path.as_ref().contains("entries") {
            self.entries
                .extend(items().iter().map(|entry| text(&entry["uid"])));
        } else if path.as_ref().contains("manifests") {
            for metadata in items().iter().map(|manifest| &manifest["metadata"]) {
                let versions = self.manifests.entry(text(&metadata["uid"])).or_default();
                versions.push(text(&metadata["resourceVersion"]));
            }
        }
    }
}

impl fmt::Display for Vault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the simulator's store")
    }
}

#[async_trait]
impl ObjectStore for Vault {
    async fn put_opts(
        &self,
        path: &Path,
        payload: PutPayload,
        options: PutOptions,
    ) -> Result<PutResult> {
        let health = self.contents().health;
        self.contents().troubled_writes += usize::from(health != StoreHealth::Sound);
        match health {
            StoreHealth::Sound => {}
            StoreHealth::Slow(seconds) => {
                let end = Instant::now() + Duration::from_secs(seconds);
                self.contents().busy_until = Some(end);
                sleep_until(end).await;
            }
            StoreHealth::Refusing => {
                return Err(Error::Generic {
                    store: "Vault",
                    source: "the bucket is full".into(),
                });
            }
        }
        let result = self.files.put_opts(path, payload.clone(), options).await?;
        self.contents().take_note_of(path, &Bytes::from(payload));
        Ok(result)
    }

    async fn put_multipart_opts(
        &self,
        _: &Path,
        _: PutMultipartOptions,
    ) -> Result<Box<dyn MultipartUpload>> {
        panic!("the archive writes each file in one piece")
    }

    async fn get_opts(&self, path: &Path, options: GetOptions) -> Result<GetResult> {
        self.files.get_opts(path, options).await
    }

    fn delete_stream(
        &self,
        paths: BoxStream<'static, Result<Path>>,
    ) -> BoxStream<'static, Result<Path>> {
        self.files.delete_stream(paths)
    }

    fn list(&self, prefix: Option<&Path>) -> BoxStream<'static, Result<ObjectMeta>> {
        self.files.list(prefix)
    }

    async fn list_with_delimiter(&self, prefix: Option<&Path>) -> Result<ListResult> {
        self.files.list_with_delimiter(prefix).await
    }

    async fn copy_opts(&self, from: &Path, to: &Path, options: CopyOptions) -> Result<()> {
        self.files.copy_opts(from, to, options).await
    }
}
