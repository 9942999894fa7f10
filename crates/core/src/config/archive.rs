//! The keys under `archive`.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;
use smart_default::SmartDefault;
use url::Url;

use super::service_url::may_hold_credentials;
use super::values::{Keep, from_text};

#[derive(Clone, Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ArchiveSettings {
    /// Where each object is recorded before it is deleted: `file:///DIRECTORY`, `s3://BUCKET/PREFIX`, `gs://BUCKET/PREFIX` or `az://CONTAINER/PREFIX`. Default: no archive.
    pub url: Option<ArchiveUrl>,
    /// How many of the last lines of each container's log are kept, for drivers and failed executors. `0` keeps none, and needs no right to read logs. Default: `2000`.
    #[default(2000)]
    pub log_lines: u32,
    /// After how long the archive's own files are removed. Default: `never`.
    #[default(Keep::Forever)]
    pub retention: Keep,
}

impl ArchiveSettings {
    pub fn keeps_logs(&self) -> bool {
        self.url.is_some() && self.log_lines > 0
    }
}

#[derive(Clone, Debug)]
pub enum Backend {
    Directory(PathBuf),
    S3,
    Google,
    Azure,
}

#[derive(Clone, Debug, derive_more::Display)]
#[display("{url}")]
pub struct ArchiveUrl {
    url: Url,
    pub backend: Backend,
}

from_text!(
    ArchiveUrl,
    "file:///DIRECTORY, s3://BUCKET/PREFIX, gs://BUCKET/PREFIX or az://CONTAINER/PREFIX.",
    "^(file|s3|gs|az)://"
);

impl ArchiveUrl {
    // No message quotes the text, which may hold a key.
    fn parse(text: &str) -> Result<Self, String> {
        const FORMS: &str = "an archive's URL is file:///DIRECTORY, with three slashes, or s3://BUCKET/PREFIX, gs://BUCKET/PREFIX or az://CONTAINER/PREFIX";
        // `Url` would take `file:data` for `/data`.
        let url = Url::parse(text).ok().filter(|_| text.contains("://"));
        let url = url.ok_or(FORMS)?;
        if may_hold_credentials(&url) {
            return Err("an archive's URL takes no `@`, `?` or `#`: credentials and settings come from the environment".into());
        }
        if url.port().is_some() {
            return Err(
                "an archive's URL names the bucket, and AWS_ENDPOINT_URL names the server".into(),
            );
        }
        let backend = match (url.scheme(), url.host_str()) {
            ("file", None) if url.path() != "/" => {
                Backend::Directory(url.to_file_path().map_err(|()| FORMS)?)
            }
            ("s3", Some(_)) => Backend::S3,
            ("gs", Some(_)) => Backend::Google,
            ("az", Some(_)) => Backend::Azure,
            _ => return Err(FORMS.into()),
        };
        Ok(Self { url, backend })
    }

    /// The prefix within the bucket, still percent-encoded.
    pub fn path(&self) -> &str {
        self.url.path()
    }
}
