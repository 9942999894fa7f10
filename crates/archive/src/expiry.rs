//! Removes the records that are older than `archive.retention`.
//!
//! Several installations may share a store and a cluster. So a file is read before it goes, and only the records of
//! the daemon's own namespaces are taken out of it.

use std::{cell::RefCell, collections::HashSet, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use object_store::path::Path;
use serde::Deserialize;
use serde_json::value::RawValue;
use strum::IntoEnumIterator;
use sweeper_core::model::Time;

use crate::file::{FileWriter, read_items};
use crate::layout::{ClusterFolder, ListedFile, Part, day_of, day_of_folder};
use crate::{Store, log_wait::LONGEST_WAIT, store::Result};

const FILES_AT_ONCE: usize = 16;
/// After this many files, `may_go_on` is asked again, so that a pause stops a long round.
const FILES_IN_A_ROW: usize = 256;

/// The fields of any item that say whose it is, and how old.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Item {
    namespace: String,
    metadata: Option<Box<Item>>,
    #[serde(alias = "since")]
    timestamp: String,
}

pub struct Expiry<'a> {
    pub store: &'a Store,
    pub cluster: &'a ClusterFolder,
    pub retention: Duration,
    pub now: Time,
    pub owns_namespace: &'a dyn Fn(&str) -> bool,
    /// The files that have been read and have nothing more to remove. A round that was interrupted skips them when it is
    /// taken up again.
    pub passed: &'a RefCell<HashSet<(Part, ListedFile)>>,
}

impl Expiry<'_> {
    /// Removes only days that have expired as a whole. Returns the number of files removed, or `None` if `may_go_on`
    /// stopped the round.
    pub async fn run(&self, may_go_on: impl AsyncFn() -> bool) -> Result<Option<usize>> {
        let (first_kept_day, mut removed) = (self.now.before(self.retention).map(day_of), 0);
        for part in Part::iter() {
            let folder = self.cluster.part(part);
            let days = self.store.list(&folder, |it, _| day_of_folder(it)).await?;
            for day in (days.into_iter().flatten()).filter(|day| Some(*day) < first_kept_day) {
                let mut files = match self.store.list_day(&self.cluster.day(part, day), day).await {
                    Err(cause) if cause.is_about_one_place => continue,
                    files => files?.0,
                };
                files.retain(|file| !self.passed.borrow().contains(&(part, *file)));
                files.sort_by_key(|file| file.has_outcomes);
                let halves = files.chunk_by(|a, b| a.has_outcomes == b.has_outcomes);
                for files in halves.flat_map(|half| half.chunks(FILES_IN_A_ROW)) {
                    if !may_go_on().await {
                        return Ok(None);
                    }
                    let expired = stream::iter(files).map(|file| self.expire(part, *file));
                    let expired: Vec<_> = expired.buffered(FILES_AT_ONCE).try_collect().await?;
                    let paths = Vec::from_iter(expired.into_iter().flatten());
                    removed += paths.len();
                    if !paths.is_empty() {
                        self.store.remove(paths).await?;
                    }
                }
            }
        }
        Ok(Some(removed))
    }

    /// Takes the expired items out of a file. If no item is left, returns the file's path for the caller to remove.
    async fn expire(&self, part: Part, file: ListedFile) -> Result<Option<Path>> {
        let path = self.cluster.listed(part, &file);
        let content = match self.store.get(&path).await {
            Err(cause) if cause.is_about_one_place => None,
            content => content?,
        };
        let (mut rest, mut expired) = (FileWriter::default(), 0);
        let sort = |json: &[u8]| {
            match self.is_expired(part, &serde_json::from_slice(json)?) {
                true => expired += 1,
                false => rest.add(&serde_json::from_slice::<&RawValue>(json)?),
            }
            Ok(None::<()>)
        };
        // A damaged file stays, since it may hold another installation's records.
        let is_whole = content.is_some_and(|content| read_items(&content, sort).is_ok());
        if is_whole && rest.is_empty {
            // An empty file of outcomes says that no delete of its batch was sent, so it stays as long as the batch's
            // entries do.
            let batch = self.cluster.file(part, &file.name);
            if expired > 0 || !file.has_outcomes || self.store.get(&batch).await?.is_none() {
                return Ok(Some(path));
            }
        } else if is_whole && expired > 0 {
            self.store.put(&path, rest.finish()?).await?;
        }
        self.passed.borrow_mut().insert((part, file));
        Ok(None)
    }

    fn is_expired(&self, part: Part, item: &Item) -> bool {
        let namespace = &item.metadata.as_deref().unwrap_or(item).namespace;
        // A note is not filed under the day on which it was written, so its own timestamp gives its age.
        let is_in_use = shortest_life(part).is_some_and(|life| {
            item.timestamp.parse().ok() >= self.now.before(self.retention.max(life))
        });
        !namespace.is_empty() && (self.owns_namespace)(namespace) && !is_in_use
    }
}

/// How long a note stays however short the archive's retention is, since its app may still exist.
fn shortest_life(part: Part) -> Option<Duration> {
    match part {
        Part::Waits | Part::Unfinished => Some(LONGEST_WAIT * 7),
        // A driver can be kept for months after the ConfigMap that set its regex, and must still be masked by it.
        Part::Regexes => Some(Duration::from_hours(24 * 2 * 365)),
        _ => None,
    }
}
