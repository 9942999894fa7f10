//! Finds files in the archive, of every cluster that writes to it. A file that cannot be read hides no other.

use std::{cell::RefCell, collections::BTreeMap, sync::Arc};

use futures_util::{StreamExt, stream};
use jiff::civil::Date;
use object_store::path::Path;
use serde_json::Value;

use super::{
    file::read_items,
    layout::{ClusterFolder, FileName, ListedFile, NameFilter, Part, day_of, day_of_folder},
    pod_log::PodLog,
    store::{Store, StoreError},
};
use crate::{model::Time, trail::Entry};

const READS_AT_ONCE: usize = 8;
const LISTS_AT_ONCE: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Search<'a> {
    /// Leaves out much of what does not have this name in it. The caller decides about the rest.
    pub name: Option<&'a str>,
    pub since: Option<Time>,
}

/// The batch that an entry was recorded in.
#[derive(Clone, Debug)]
pub struct Source(Arc<(ClusterFolder, FileName)>);

impl Source {
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

pub struct Reader {
    store: Store,
    /// The files that were passed over, and why.
    skipped: RefCell<Vec<String>>,
}

impl Reader {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            skipped: RefCell::default(),
        }
    }

    pub fn take_warnings(&self) -> Vec<String> {
        self.skipped.take()
    }

    /// Gives `visit` each entry, the days in order.
    pub async fn entries(
        &self,
        search: Search<'_>,
        mut visit: impl FnMut(Entry, &Source),
    ) -> Result<(), StoreError> {
        let since = search.since.map(|time| time.to_string());
        // Quoted as in the file, but open at the start, since a cascade has `Kind/name`.
        let name = search.name.map(|name| Value::from(name).to_string());
        let name = name
            .as_ref()
            .map(|it| memchr::memmem::Finder::new(&it[1..]));
        let pick = |json: &[u8]| {
            if name.as_ref().is_some_and(|name| name.find(json).is_none()) {
                return Ok(None);
            }
            let entry: Entry = serde_json::from_slice(json)?;
            Ok((since.as_ref().is_none_or(|since| entry.timestamp >= *since)).then_some(entry))
        };
        // A batch that began just before midnight has its outcomes in the folder of that day.
        let first_day = search
            .since
            .and_then(|time| Time::from_seconds(time.seconds() - 3600));
        let mut days = self
            .days(Part::Entries, first_day.map(day_of), search.name)
            .await?;
        while let Some(day) = days.next().await {
            let (cluster, files) = day?;
            let mut batches: BTreeMap<FileName, Vec<ListedFile>> = BTreeMap::new();
            for file in files {
                batches.entry(file.name.clone()).or_default().push(file);
            }
            let mut batches = stream::iter(batches)
                .map(async |(name, mut files)| {
                    files.sort_by_key(|file| !file.has_outcomes);
                    for file in files {
                        if let Some(entries) = self.read(&file.path, pick).await? {
                            return Ok((name, entries));
                        }
                    }
                    Ok::<_, StoreError>((name, Vec::new()))
                })
                .buffered(READS_AT_ONCE);
            while let Some(batch) = batches.next().await {
                let (name, entries) = batch?;
                let source = Source(Arc::new((cluster.clone(), name)));
                entries.into_iter().for_each(|entry| visit(entry, &source));
            }
        }
        Ok(())
    }

    /// The manifests of one batch that `wanted` accepts.
    pub(super) async fn manifests(
        &self,
        source: &Source,
        wanted: impl Fn(&Value) -> bool,
    ) -> Result<Vec<Value>, StoreError> {
        let (cluster, name) = &*source.0;
        let packed = cluster.file(Part::Manifests, name);
        let unpacked = Path::from(packed.as_ref().trim_end_matches(".gz"));
        for path in [&packed, &unpacked] {
            let pick = |json: &[u8]| Ok(Some(serde_json::from_slice(json)?).filter(&wanted));
            if let Some(manifests) = self.read(path, pick).await? {
                return Ok(manifests);
            }
        }
        Ok(Vec::new())
    }

    /// The logs that `wanted` accepts, among those that were taken from `since` on for the app with this id.
    pub async fn logs(
        &self,
        app: &str,
        since: Option<Time>,
        wanted: impl Fn(&PodLog) -> bool,
    ) -> Result<Vec<PodLog>, StoreError> {
        let pick = |json: &[u8]| Ok(Some(serde_json::from_slice(json)?).filter(&wanted));
        let mut days = self.days(Part::Logs, since.map(day_of), Some(app)).await?;
        let mut logs = Vec::new();
        while let Some(day) = days.next().await {
            for file in day?.1 {
                logs.extend(self.read(&file.path, pick).await?.into_iter().flatten());
            }
        }
        Ok(logs)
    }

    /// For each cluster and day, the files that may have the name in them.
    async fn days(
        &self,
        part: Part,
        first: Option<Date>,
        name: Option<&str>,
    ) -> Result<
        impl StreamExt<Item = Result<(ClusterFolder, Vec<ListedFile>), StoreError>> + Unpin,
        StoreError,
    > {
        let mut folders = Vec::new();
        for cluster in self.store.list(&Path::default()).await?.common_prefixes {
            // The root of a volume has this folder, which only root may read.
            if cluster.filename() == Some("lost+found") {
                continue;
            }
            let cluster = ClusterFolder(cluster);
            for folder in self.store.list(&cluster.part(part)).await?.common_prefixes {
                let day = day_of_folder(&folder).filter(|day| Some(*day) >= first);
                folders.extend(day.map(|day| (day, cluster.clone(), folder)));
            }
        }
        folders.sort_by_key(|(day, ..)| *day);
        let wanted = NameFilter::of(name);
        let list = move |(day, cluster, folder)| async move {
            let files = self.store.list(&folder).await?.objects.into_iter();
            let ours = files.filter_map(|file| ListedFile::recognize(day, file.location));
            Ok((
                cluster,
                ours.filter(|it| it.names.may_hold(wanted)).collect(),
            ))
        };
        Ok(stream::iter(folders).map(list).buffered(LISTS_AT_ONCE))
    }

    /// `None` if the file is missing or damaged.
    async fn read<T>(
        &self,
        path: &Path,
        pick: impl FnMut(&[u8]) -> serde_json::Result<Option<T>>,
    ) -> Result<Option<Vec<T>>, StoreError> {
        let Some(file) = self.store.get(path).await? else {
            return Ok(None);
        };
        let skip = |cause| {
            let warning = format!("the archive's file {path} is passed over: {cause}");
            self.skipped.borrow_mut().push(warning)
        };
        Ok(read_items(&file, pick).map_err(skip).ok())
    }
}
