//! A directory or a bucket, seen from the archive's prefix, with a deadline on every call.

use std::{error::Error, path::PathBuf, sync::Arc, time::Duration};

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use jiff::civil::Date;
use object_store::Error::{Generic, InvalidPath, NotFound, PermissionDenied};
use object_store::{
    ObjectStore, ObjectStoreExt, RetryConfig, aws::AmazonS3Builder, azure::MicrosoftAzureBuilder,
    gcp::GoogleCloudStorageBuilder, local::LocalFileSystem, path::Path, prefix::PrefixStore,
};
use sweeper_core::config::{ArchiveUrl, Backend};
use tokio::time::timeout;

use crate::directory::{self, FileType};
use crate::layout::{ListedFile, WRITE_CHECK};

/// A sweep waits for each write, so a store that hangs must not hold it for long.
pub const WRITE_WITHIN: Duration = Duration::from_secs(20);
const READ_WITHIN: Duration = Duration::from_secs(60);

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct StoreError {
    message: String,
    /// The error is about one file or folder, such as a 403, so others may well be readable. False in an outage.
    pub(crate) is_about_one_place: bool,
}

impl StoreError {
    /// The root cause alone, such as a missing file, would not say where to look.
    fn of_settings(error: object_store::Error) -> Self {
        let mut error = Self::from(error);
        error.message.insert_str(
            0,
            "the credentials or settings in the environment cannot be used: ",
        );
        error
    }

    /// Keeps only a summary of the root cause. The errors around it name the request's URL, and a reply's body may quote
    /// the request's headers. Either can hold a token.
    fn of(mut error: &(dyn Error + 'static), is_about_one_place: bool) -> Self {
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
        let message = code.map_or(summary.to_owned(), |code| format!("{summary} ({code})"));
        Self {
            message: sweeper_core::mask::mask(&message).into_owned(),
            is_about_one_place,
        }
    }
}

impl From<object_store::Error> for StoreError {
    fn from(error: object_store::Error) -> Self {
        let is_refused = matches!(error, PermissionDenied { .. } | InvalidPath { .. });
        let is_local = matches!(error, Generic { store, .. } if store == "LocalFileSystem");
        Self::of(&error, is_refused || is_local)
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::of(&error, true)
    }
}

#[derive(Clone)]
pub struct Store {
    files: Arc<dyn ObjectStore>,
    directory: Option<PathBuf>,
}

impl Store {
    pub fn of(files: Arc<dyn ObjectStore>) -> Self {
        let directory = None;
        Self { files, directory }
    }

    /// Sends no request. A bucket's credentials and settings come from the cloud's usual environment variables.
    pub fn open(url: &ArchiveUrl) -> Result<Self> {
        // reqwest is built without a TLS provider, and uses the process's default. Installing one fails only if there is
        // one already.
        #[expect(deprecated, reason = "a provider beside kube's would double the code")]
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
                let prefix = Path::from_url_path(url.path()).map_err(object_store::Error::from)?;
                let bucket = builder
                    .with_retry(retry)
                    .build()
                    .map_err(StoreError::of_settings)?;
                Arc::new(PrefixStore::new(bucket, prefix))
            }};
        }
        Ok(match &url.backend {
            Backend::Directory(path) => {
                // Without `fsync`, a power cut could lose a record whose delete has been sent.
                let directory = LocalFileSystem::new_with_prefix(path)?.with_fsync(true);
                Self {
                    files: Arc::new(directory.with_automatic_cleanup(true)),
                    directory: Some(path.clone()),
                }
            }
            Backend::S3 => Self::of(bucket!(AmazonS3Builder)),
            Backend::Google => Self::of(bucket!(GoogleCloudStorageBuilder)),
            Backend::Azure => Self::of(bucket!(MicrosoftAzureBuilder)),
        })
    }

    /// As `open`, but a directory is made if it is missing, and is closed to all but its owner and group.
    pub fn open_to_write(url: &ArchiveUrl) -> Result<Self> {
        if let Backend::Directory(path) = &url.backend {
            directory::prepare(path)?;
        }
        Self::open(url)
    }

    pub(crate) async fn put(&self, path: &Path, content: Vec<u8>) -> Result<()> {
        within(WRITE_WITHIN, self.files.put(path, content.into())).await?;
        Ok(())
    }

    /// `None` if there is no such file.
    pub(crate) async fn get(&self, path: &Path) -> Result<Option<Bytes>> {
        self.get_within(READ_WITHIN, path).await
    }

    pub(crate) async fn get_within(&self, limit: Duration, path: &Path) -> Result<Option<Bytes>> {
        let read = async {
            match self.files.get(path).await {
                Err(NotFound { .. }) => Ok(None),
                found => found?.bytes().await.map(Some),
            }
        };
        within(limit, read).await
    }

    /// What `pick` makes of the name of each file and folder right inside a folder.
    pub(crate) async fn list<T: Send + 'static>(
        &self,
        folder: &Path,
        pick: impl Fn(&str, FileType) -> T + Send + 'static,
    ) -> Result<Vec<T>> {
        if let Some(root) = &self.directory {
            let folder = root.join(folder.as_ref());
            let list = tokio::task::spawn_blocking(move || directory::list(&folder, pick));
            return Ok(within(READ_WITHIN, async { Ok(list.await?) }).await??);
        }
        let found = within(READ_WITHIN, self.files.list_with_delimiter(Some(folder))).await?;
        let (folders, files) = (found.common_prefixes.iter(), found.objects.iter());
        let folders = folders.map(|it| (it, FileType::Folder));
        let files = files.map(|it| (&it.location, FileType::File));
        // Some tools mark a folder with an empty object of its name.
        let children = folders.chain(files).filter(|(path, _)| *path != folder);
        let picked = children.map(|(path, it)| pick(path.filename().unwrap_or_default(), it));
        Ok(picked.collect())
    }

    /// The archive's own files in the folder of a day, and the names of the others.
    pub(crate) async fn list_day(
        &self,
        folder: &Path,
        day: Date,
    ) -> Result<(Vec<ListedFile>, Vec<Box<str>>)> {
        let sort = move |name: &str, file_type| {
            let file = ListedFile::recognize(day, name).filter(|_| file_type == FileType::File);
            file.ok_or_else(|| Box::<str>::from(name))
        };
        let children = match self.directory {
            Some(_) => self.list(folder, sort).await?,
            // A day can have very many files, so each is reduced to its name as it is listed, and the bucket's metadata is
            // not held.
            None => {
                let files = self.files.list(Some(folder)).map_ok(|it| {
                    let name = it.location.as_ref().get(folder.as_ref().len() + 1..);
                    sort(name.unwrap_or_default(), FileType::File)
                });
                within(READ_WITHIN, files.try_collect()).await?
            }
        };
        let (files, mut strays): (_, Vec<Box<str>>) = children.into_iter().partition_result();
        // A file that is being written has `#` and a number after its name.
        let staged = |name: &str| ListedFile::recognize(day, name.rsplit_once('#')?.0);
        strays.retain(|name| !name.is_empty() && staged(name).is_none());
        Ok((files, strays))
    }

    pub(crate) async fn remove(&self, paths: Vec<Path>) -> Result<()> {
        let paths = stream::iter(paths).map(Ok).boxed();
        let removed = self.files.delete_stream(paths).map(|result| match result {
            Err(NotFound { .. }) => Ok(()),
            result => result.map(drop),
        });
        within(READ_WITHIN * 10, removed.try_collect()).await
    }

    /// Writes a small file, and removes it again if it may. Readers pass over one that stays.
    pub async fn prove_writable(&self) -> Result<()> {
        // A new name each time, since some stores count overwriting as deleting.
        let path = Path::from(format!("{WRITE_CHECK}{}", uuid::Uuid::new_v4()));
        let content = b"spark-sweeper checked that it can write here.\n";
        self.put(&path, content.into()).await?;
        _ = within(WRITE_WITHIN, self.files.delete(&path)).await;
        Ok(())
    }
}

async fn within<T>(
    limit: Duration,
    call: impl Future<Output = object_store::Result<T>>,
) -> Result<T> {
    let late = |_| StoreError {
        message: format!("no answer within {} s", limit.as_secs()),
        is_about_one_place: false,
    };
    Ok(timeout(limit, call).await.map_err(late)??)
}
