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

use super::{
    file::{FileWriter, read_items},
    layout::{ClusterFolder, ListedFile, Part, day_of, day_of_folder},
    log_wait::LONGEST_WAIT,
    store::{Store, StoreError},
};

const FILES_AT_ONCE: usize = 16;
/// After this many files, the daemon is asked again whether it may go on.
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
    /// The files in which an earlier round found nothing to remove, so that it gets further each time.
    pub passed: &'a RefCell<HashSet<(Part, ListedFile)>>,
}

impl Expiry<'_> {
    fn before(&self, span: Duration) -> Option<Time> {
        Time::from_seconds(self.now.seconds().saturating_sub_unsigned(span.as_secs()))
    }

    /// Only whole days go. Returns the number of files, or `None` if `may_go_on` has stopped it.
    pub async fn run(
        &self,
        may_go_on: impl AsyncFn() -> bool,
    ) -> Result<Option<usize>, StoreError> {
        let Some(first_kept_day) = self.before(self.retention).map(day_of) else {
            return Ok(Some(0));
        };
        let mut removed = 0;
        for part in Part::iter() {
            let folder = self.cluster.part(part);
            let days = self
                .store
                .list(&folder, |name, _| day_of_folder(name))
                .await?;
            for day in days
                .into_iter()
                .flatten()
                .filter(|day| *day < first_kept_day)
            {
                let files = match self
                    .store
                    .list_day(&folder.clone().join(day.to_string()), day)
                    .await
                {
                    Err(cause) if cause.is_about_one_place() => continue,
                    files => files?.0,
                };
                let (done, first): (Vec<_>, Vec<_>) =
                    files.into_iter().partition(|it| it.has_outcomes);
                for files in first
                    .chunks(FILES_IN_A_ROW)
                    .chain(done.chunks(FILES_IN_A_ROW))
                {
                    let mut files = files.to_vec();
                    files.retain(|file| !self.passed.borrow().contains(&(part, *file)));
                    if !files.is_empty() && !may_go_on().await {
                        return Ok(None);
                    }
                    let expired = stream::iter(files).map(|file| self.expire(part, file));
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

    /// Returns the file's path if nothing of it is to stay.
    async fn expire(&self, part: Part, file: ListedFile) -> Result<Option<Path>, StoreError> {
        let path = self.cluster.listed(part, &file);
        let content = match self.store.get(&path).await {
            Err(cause) if cause.is_about_one_place() => None,
            content => content?,
        };
        let (mut rest, mut expired) = (FileWriter::new(), 0);
        let sort = |json: &[u8]| {
            match self.is_expired(part, &serde_json::from_slice(json)?) {
                true => expired += 1,
                false => rest
                    .add(&serde_json::from_slice::<&RawValue>(json)?)
                    .map_err(serde_json::Error::io)?,
            }
            Ok(None::<()>)
        };
        // Whose a damaged file is, is not known.
        let is_whole = content.is_some_and(|content| read_items(&content, sort).is_ok());
        // A list of no outcomes says that none of its batch was sent, so it stays as long as that batch.
        let is_needed = is_whole
            && expired == 0
            && rest.is_empty()
            && file.has_outcomes
            && self
                .store
                .get(&self.cluster.file(part, &file.name))
                .await?
                .is_some();
        if is_whole && rest.is_empty() && !is_needed {
            return Ok(Some(path));
        }
        if is_whole && expired > 0 {
            self.store.put(&path, rest.finish()?).await?;
        }
        self.passed.borrow_mut().insert((part, file));
        Ok(None)
    }

    fn is_expired(&self, part: Part, item: &Item) -> bool {
        let namespace = &item.metadata.as_deref().unwrap_or(item).namespace;
        // These do not lie under the day on which they were written, and their app may still be there.
        let is_in_use = matches!(part, Part::Waits | Part::Unfinished | Part::Regexes)
            && item.timestamp.parse().ok() >= self.before(self.retention.max(LONGEST_WAIT * 7));
        !namespace.is_empty() && (self.owns_namespace)(namespace) && !is_in_use
    }
}
