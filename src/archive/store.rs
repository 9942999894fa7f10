//! A directory or a bucket, seen from the archive's prefix, with a deadline on every call.

use std::{error::Error, sync::Arc, time::Duration};

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};
use object_store::{
    ListResult, ObjectStore, ObjectStoreExt, RetryConfig, aws::AmazonS3Builder,
    azure::MicrosoftAzureBuilder, gcp::GoogleCloudStorageBuilder, local::LocalFileSystem,
    path::Path, prefix::PrefixStore,
};
use tokio::time::timeout;

use super::layout::WRITE_CHECK;
use crate::config::{ArchiveUrl, Backend};

/// A sweep waits for each write, so a store that hangs must not hold it for long.
pub(super) const WRITE_WITHIN: Duration = Duration::from_secs(20);
const READ_WITHIN: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(String);

impl StoreError {
    /// The root cause alone. The layers above it name the request's URL, and a reply's body may quote its headers.
    /// Either can hold a token.
    pub(super) fn of(mut error: &(dyn Error + 'static)) -> Self {
        while let Some(cause) = error.source() {
            error = cause;
        }
        let text = error.to_string();
        let code = text.split_once("<Code>").and_then(|(_, rest)| {
            let (code, _) = rest.split_once('<')?;
            code.chars().all(char::is_alphanumeric).then_some(code)
        });
        let summary = match text.split_once("status code: ") {
            Some((_, reply)) => reply.split(':').next(),
            None => text.split(['<', '{', '\n']).next(),
        };
        let summary = summary.unwrap_or_default().trim_end_matches([':', ' ']);
        Self(match code {
            Some(code) => format!("{summary} ({code})"),
            None => summary.to_owned(),
        })
    }
}

impl From<object_store::Error> for StoreError {
    fn from(error: object_store::Error) -> Self {
        Self::of(&error)
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::of(&error)
    }
}

#[derive(Clone)]
pub struct Store(pub Arc<dyn ObjectStore>);

impl Store {
    /// Sends no request. A bucket's credentials come from the environment, as each cloud names them.
    pub fn open(url: &ArchiveUrl) -> Result<Self, StoreError> {
        // reqwest is built without a TLS provider, and takes the process's. An error means that it is set already.
        #[expect(
            deprecated,
            reason = "kube uses ring, and a second provider would double the TLS code"
        )]
        let provider = rustls::crypto::ring::default_provider();
        _ = provider.install_default();
        let retry = RetryConfig {
            max_retries: 3,
            retry_timeout: WRITE_WITHIN / 2,
            ..RetryConfig::default()
        };
        macro_rules! bucket {
            ($builder:ty) => {{
                let builder = <$builder>::from_env().with_url(url.to_string());
                let prefix = Path::from_url_path(url.path()).map_err(|it| StoreError::of(&it))?;
                Arc::new(PrefixStore::new(builder.with_retry(retry).build()?, prefix))
            }};
        }
        Ok(Self(match &url.backend {
            Backend::Directory(path) => {
                // Without `fsync`, a power cut could lose a record whose delete has been sent.
                let directory = LocalFileSystem::new_with_prefix(path)?.with_fsync(true);
                Arc::new(directory.with_automatic_cleanup(true))
            }
            Backend::S3 => bucket!(AmazonS3Builder),
            Backend::Google => bucket!(GoogleCloudStorageBuilder),
            Backend::Azure => bucket!(MicrosoftAzureBuilder),
        }))
    }

    /// As `open`, but it makes a directory that is missing.
    pub fn open_to_write(url: &ArchiveUrl) -> Result<Self, StoreError> {
        if let Backend::Directory(path) = &url.backend {
            std::fs::create_dir_all(path)?;
        }
        Self::open(url)
    }

    pub(super) async fn put(&self, path: &Path, content: Vec<u8>) -> Result<(), StoreError> {
        within(WRITE_WITHIN, self.0.put(path, content.into())).await?;
        Ok(())
    }

    /// `None` if there is no such file.
    pub(super) async fn get(&self, path: &Path) -> Result<Option<Bytes>, StoreError> {
        let read = async {
            match self.0.get(path).await {
                Err(object_store::Error::NotFound { .. }) => Ok(None),
                found => found?.bytes().await.map(Some),
            }
        };
        within(READ_WITHIN, read).await
    }

    /// The files and folders right inside a folder.
    pub(super) async fn list(&self, folder: &Path) -> Result<ListResult, StoreError> {
        within(READ_WITHIN, self.0.list_with_delimiter(Some(folder))).await
    }

    pub(super) async fn remove(&self, paths: Vec<Path>) -> Result<(), StoreError> {
        let removed = self.0.delete_stream(stream::iter(paths).map(Ok).boxed());
        let removed = removed.or_else(async |error| match error {
            object_store::Error::NotFound { .. } => Ok(Path::default()),
            error => Err(error),
        });
        within(READ_WITHIN * 10, removed.try_for_each(async |_| Ok(()))).await
    }

    /// Writes a small file, and removes it again if it may. Readers pass over one that stays.
    pub async fn prove_writable(&self) -> Result<(), StoreError> {
        // A new name each time, since some stores count overwriting as deleting.
        let path = Path::from(format!("{WRITE_CHECK}{}", uuid::Uuid::new_v4()));
        self.put(
            &path,
            b"spark-sweeper checked that it can write here.\n".into(),
        )
        .await?;
        _ = within(WRITE_WITHIN, self.0.delete(&path)).await;
        Ok(())
    }
}

async fn within<T>(
    limit: Duration,
    call: impl Future<Output = object_store::Result<T>>,
) -> Result<T, StoreError> {
    let late = |_| StoreError(format!("no answer within {} s", limit.as_secs()));
    Ok(timeout(limit, call).await.map_err(late)??)
}
