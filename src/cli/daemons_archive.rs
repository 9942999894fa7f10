//! Whether a command reaches the very store that the daemon writes to.

use super::share::{ArchiveOf, Share};
use crate::{
    archive::{Store, StoreError, identity::is_another_store},
    cluster::{
        Api,
        lease::{ARCHIVE_ANNOTATION, annotation_of},
    },
};

/// The error says what is in the way, and how to go on. An archive that the user has named is not checked.
pub async fn reach(share: &Share, api: &Api) -> Result<(), String> {
    if let Some(sentence) = share.archive_out_of_reach() {
        return Err(format!("the archive cannot be reached. {sentence}"));
    }
    let (ArchiveOf::Daemon, Some(daemon), Some(url)) = (
        &share.archive,
        &share.daemon,
        &share.policy.config.archive.url,
    ) else {
        return Ok(());
    };
    let lease = daemon.installation.lease(api, |call| call).await;
    let lease = lease.map_err(|cause| {
        format!(
            "the Lease {}, which identifies the daemon's archive, cannot be read: {cause}",
            daemon.name()
        )
    })?;
    let published = lease
        .as_ref()
        .and_then(|lease| annotation_of(lease, ARCHIVE_ANNOTATION));
    let is_the_same = async {
        let store = Store::open(url)?;
        if is_another_store(&store, url, published.unwrap_or_default()).await? {
            return Ok(false);
        }
        store.prove_writable().await?;
        Ok::<_, StoreError>(true)
    };
    let problem = match is_the_same.await {
        Ok(true) => return Ok(()),
        Ok(false) => "is another store here than the one that the daemon writes to".to_owned(),
        Err(cause) => format!("cannot be reached from here: {cause}"),
    };
    Err(format!(
        "the daemon's archive {url} {problem}. Set the daemon's endpoint and credentials in the environment, or give --archive URL, or a --config of your own"
    ))
}
