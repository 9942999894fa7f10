//! The marker `CLUSTER/store-id`, by which a command recognises the very store that the daemon writes to.
//!
//! With another endpoint or account in the environment, the same URL leads to another store. So the daemon writes a random
//! id into its store, and publishes it on its Lease as `URL CLUSTER ID`.

use std::time::Duration;

use object_store::path::Path;
use sweeper_cluster::{Api, cluster_id, lease::LeaseRef};
use sweeper_core::config::{ArchiveUrl, Backend};
use uuid::Uuid;

use crate::layout::{ClusterFolder, STORE_ID};
use crate::{Archive, Store, StoreError};

/// How often the marker is read again. A bucket's lifecycle rule may remove it, and two replicas that start together may
/// each write one.
const RENEW_EVERY: Duration = Duration::from_secs(60);

/// Keeps the id in the store and on the Lease. Never returns.
pub async fn publish(archive: Option<&Archive>, api: &Api, lease: &LeaseRef) {
    // A directory needs no marker: a command never assumes that a local directory is the daemon's.
    let is_a_bucket = |it: &&Archive| !matches!(it.writer.url.backend, Backend::Directory(_));
    let Some(archive) = archive.filter(is_a_bucket) else {
        return std::future::pending().await;
    };
    let ClusterFolder(cluster) = archive.folder(cluster_id(api).await.as_deref());
    let (url, marker) = (&archive.writer.url, cluster.clone().join(STORE_ID));
    loop {
        match async { read_or_make(archive.writer.store()?, &marker).await }.await {
            Ok(id) => lease.publish_archive_id(format!("{url} {cluster} {id}")),
            // Only at debug level, since the sweeps that need the store report its failure.
            Err(cause) => tracing::debug!(%cause, "the archive's id cannot be read or written"),
        }
        tokio::time::sleep(RENEW_EVERY).await;
    }
}

async fn read_or_make(store: &Store, marker: &Path) -> Result<Uuid, StoreError> {
    if let Some(id) = read(store, marker).await? {
        return Ok(id);
    }
    let id = Uuid::new_v4();
    store.put(marker, id.to_string().into_bytes()).await?;
    Ok(id)
}

async fn read(store: &Store, marker: &Path) -> Result<Option<Uuid>, StoreError> {
    let content = store.get(marker).await?;
    Ok(content.and_then(|bytes| Uuid::try_parse_ascii(&bytes).ok()))
}

/// Whether the store lacks the id that a daemon has `published` on its Lease. False if the daemon has published none for
/// this URL, since there is then nothing to compare.
pub async fn is_another_store(
    store: &Store,
    url: &ArchiveUrl,
    published: &str,
) -> Result<bool, StoreError> {
    match Vec::from_iter(published.split(' '))[..] {
        [published_for, cluster, id] if published_for == url.to_string() => {
            let found = read(store, &ClusterFolder::new(None, cluster).0.join(STORE_ID)).await?;
            Ok(found.is_none_or(|found| found.to_string() != id))
        }
        _ => Ok(false),
    }
}
