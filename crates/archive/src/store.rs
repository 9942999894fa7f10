//! A directory or a bucket, seen from the archive's prefix, with a deadline on every call.

use std::{error::Error, path::PathBuf, sync::Arc, time::Duration};

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::civil::Date;
use object_store::{
    ObjectStore, ObjectStoreExt, RetryConfig, aws::AmazonS3Builder, azure::MicrosoftAzureBuilder,
    gcp::GoogleCloudStorageBuilder, local::LocalFileSystem, path::Path, prefix::PrefixStore,
};
use sweeper_core::config::{ArchiveUrl, Backend};
use tokio::time::timeout;

use super::{
    directory::{self, FileType},
    layout::{ListedFile, WRITE_CHECK},
};

/// A sweep waits for each write, so a store that hangs must not hold it for long.
pub(super) const WRITE_WITHIN: Duration = Duration::from_secs(20);
const READ_WITHIN: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct StoreError {
    message: String,
    is_about_one_place: bool,
}

impl StoreError {
    /// Whether other files and folders may well be readable, as they are not in an outage.
    pub(super) fn is_about_one_place(&self) -> bool {
        self.is_about_one_place
    }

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
        let message = match code {
            Some(code) => format!("{summary} ({code})"),
            None => summary.to_owned(),
        };
        Self {
            message: sweeper_core::mask::mask(&message).into_owned(),
            is_about_one_place: false,
        }
    }
}

impl From<object_store::Error> for StoreError {
    fn from(error: object_store::Error) -> Self {
        use object_store::Error::{Generic, InvalidPath, PermissionDenied};
        Self {
            is_about_one_place: matches!(
                error,
                PermissionDenied { .. }
                    | InvalidPath { .. }
                    | Generic {
                        store: "LocalFileSystem",
                        ..
                    }
            ),
            ..Self::of(&error)
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self {
            is_about_one_place: true,
            ..Self::of(&error)
        }
    }
}

#[derive(Clone)]
pub struct Store {
    files: Arc<dyn ObjectStore>,
    directory: Option<PathBuf>,
}

impl Store {
    pub fn of(files: Arc<dyn ObjectStore>) -> Self {
        Self {
            files,
            directory: None,
        }
    }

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
        Ok(Self::of(match &url.backend {
            Backend::Directory(path) => {
                // Without `fsync`, a power cut could lose a record whose delete has been sent.
                let directory = LocalFileSystem::new_with_prefix(path)?.with_fsync(true);
                return Ok(Self {
                    files: Arc::new(directory.with_automatic_cleanup(true)),
                    directory: Some(path.clone()),
                });
            }
            Backend::S3 => bucket!(AmazonS3Builder),
            Backend::Google => bucket!(GoogleCloudStorageBuilder),
            Backend::Azure => bucket!(MicrosoftAzureBuilder),
        }))
    }

    /// As `open`, but it makes a directory that is missing, and closes it to others.
    pub fn open_to_write(url: &ArchiveUrl) -> Result<Self, StoreError> {
        if let Backend::Directory(path) = &url.backend {
            directory::prepare(path)?;
        }
        Self::open(url)
    }

    pub(super) async fn put(&self, path: &Path, content: Vec<u8>) -> Result<(), StoreError> {
        within(WRITE_WITHIN, self.files.put(path, content.into())).await?;
        Ok(())
    }

    /// `None` if there is no such file.
    pub(super) async fn get(&self, path: &Path) -> Result<Option<Bytes>, StoreError> {
        let read = async {
            match self.files.get(path).await {
                Err(object_store::Error::NotFound { .. }) => Ok(None),
                found => found?.bytes().await.map(Some),
            }
        };
        within(READ_WITHIN, read).await
    }

    /// What `pick` makes of the name of each file and folder right inside a folder.
    pub(super) async fn list<T: Send + 'static>(
        &self,
        folder: &Path,
        pick: impl Fn(&str, FileType) -> T + Send + 'static,
    ) -> Result<Vec<T>, StoreError> {
        if let Some(root) = &self.directory {
            let folder = root.join(folder.as_ref());
            let list = tokio::task::spawn_blocking(move || directory::list(&folder, pick));
            return Ok(within(READ_WITHIN, async { Ok(list.await?) }).await??);
        }
        let found = within(READ_WITHIN, self.files.list_with_delimiter(Some(folder))).await?;
        let folders = found
            .common_prefixes
            .iter()
            .map(|it| (it, FileType::Folder));
        let files = found
            .objects
            .iter()
            .map(|it| (&it.location, FileType::File));
        // Some tools mark a folder with an empty object of its name.
        let children = folders.chain(files).filter(|(path, _)| *path != folder);
        Ok(children
            .map(|(path, it)| pick(path.filename().unwrap_or_default(), it))
            .collect())
    }

    /// The archive's own files in the folder of a day, and the names of the others.
    pub(super) async fn list_day(
        &self,
        folder: &Path,
        day: Date,
    ) -> Result<(Vec<ListedFile>, Vec<String>), StoreError> {
        let sort = move |name: &str, file_type| {
            let file = ListedFile::recognize(day, name).filter(|_| file_type == FileType::File);
            file.ok_or_else(|| Box::<str>::from(name))
        };
        let children = match self.directory {
            Some(_) => self.list(folder, sort).await?,
            // A day can have too many files to hold all that a bucket says of them, so each page is sorted as it comes.
            None => {
                let start = folder.as_ref().len() + 1;
                let files = self.files.list(Some(folder));
                let files = files.map_ok(|it| {
                    sort(
                        it.location.as_ref().get(start..).unwrap_or_default(),
                        FileType::File,
                    )
                });
                within(READ_WITHIN, files.try_collect()).await?
            }
        };
        // A file that is being written has `#` and a number after its name.
        let is_staged = |name: &str| {
            name.rsplit_once('#')
                .is_some_and(|(name, _)| ListedFile::recognize(day, name).is_some())
        };
        let strays = children.iter().filter_map(|it| it.as_ref().err());
        let strays = strays.filter(|name| !name.is_empty() && !is_staged(name));
        let strays = strays.map(|name| name.to_string()).collect();
        Ok((
            children.into_iter().filter_map(Result::ok).collect(),
            strays,
        ))
    }

    pub(super) async fn remove(&self, paths: Vec<Path>) -> Result<(), StoreError> {
        let removed = self
            .files
            .delete_stream(stream::iter(paths).map(Ok).boxed());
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
        _ = within(WRITE_WITHIN, self.files.delete(&path)).await;
        Ok(())
    }
}

async fn within<T>(
    limit: Duration,
    call: impl Future<Output = object_store::Result<T>>,
) -> Result<T, StoreError> {
    let late = |_| StoreError {
        message: format!("no answer within {} s", limit.as_secs()),
        is_about_one_place: false,
    };
    Ok(timeout(limit, call).await.map_err(late)??)
}
