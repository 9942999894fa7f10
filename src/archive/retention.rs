//! Removes the archive's own files once they are older than `archive.retention`.

use std::time::Duration;

use strum::IntoEnumIterator;

use super::{
    layout::{ClusterFolder, ListedFile, Part, day_of, day_of_folder},
    log_wait::LONGEST_WAIT,
    store::{Store, StoreError},
};
use crate::model::Time;

/// Only whole days go, and only this cluster's: another that shares the archive has a retention of its own.
/// Returns the number of files.
pub async fn remove_expired(
    store: &Store,
    cluster: &ClusterFolder,
    retention: Duration,
    now: Time,
) -> Result<usize, StoreError> {
    let before = |span: Duration| now.seconds().saturating_sub_unsigned(span.as_secs());
    let Some(first_kept_day) = Time::from_seconds(before(retention)).map(day_of) else {
        return Ok(0);
    };
    let mut removed = 0;
    for part in Part::iter() {
        for folder in store.list(&cluster.part(part)).await?.common_prefixes {
            let Some(day) = day_of_folder(&folder).filter(|day| *day < first_kept_day) else {
                continue;
            };
            let mut files = store.list(&folder).await?.objects;
            // A wait lies under the day on which its pod was made, and may still be running.
            files.retain(|file| {
                part != Part::Waits || file.last_modified.timestamp() < before(LONGEST_WAIT * 7)
            });
            let ours = files
                .into_iter()
                .filter_map(|file| ListedFile::recognize(day, file.location));
            let paths: Vec<_> = ours.map(|file| file.path).collect();
            removed += paths.len();
            store.remove(paths).await?;
        }
    }
    Ok(removed)
}
