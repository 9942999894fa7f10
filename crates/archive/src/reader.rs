//! Finds files in the archive, of every cluster that writes to it. A file that cannot be read hides no other.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashSet},
    fmt::Display,
    rc::Rc,
};

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use jiff::civil::Date;
use object_store::path::Path;
use serde_json::Value;
use strum::IntoEnumIterator;
use sweeper_core::{model::Time, trail::Entry};

use super::{
    directory::FileType,
    file::read_items,
    layout::{
        ClusterFolder, ListedFile, NameFilter, Part, STORE_ID, day_of, day_of_folder,
        is_known_in_the_root,
    },
    pod_log::PodLog,
    store::{Store, StoreError},
};

const READS_AT_ONCE: usize = 8;
const LISTS_AT_ONCE: usize = 4;
/// A file counts only if it is whole. One with more entries than this is read twice, rather than held.
const MOST_HELD_ENTRIES: usize = 2000;
const MOST_WARNINGS: usize = 1000;

#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// Skips much of what does not have this name in it, unread. `wanted` decides about the rest.
    pub name: Option<&'a str>,
    pub since: Option<Time>,
    pub wanted: &'a dyn Fn(&Entry) -> bool,
}

/// The file that an entry was found in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    cluster: Rc<ClusterFolder>,
    file: ListedFile,
}

pub struct Reader {
    store: Store,
    /// The files that were passed over, and why.
    warnings: RefCell<BTreeSet<String>>,
    warned_of: RefCell<HashSet<String>>,
}

impl Reader {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            warnings: RefCell::default(),
            warned_of: RefCell::default(),
        }
    }

    /// Each is given once, however often its file is met.
    pub fn take_warnings(&self) -> BTreeSet<String> {
        self.warnings.take()
    }

    fn pass_over(&self, path: impl Display, cause: impl Display) {
        let mut warned_of = self.warned_of.borrow_mut();
        let warning = match warned_of.len() {
            ..MOST_WARNINGS => format!("the archive's file {path} is passed over: {cause}"),
            _ => "further files of the archive are passed over".to_owned(),
        };
        if warned_of.insert(warning.clone()) {
            self.warnings.borrow_mut().insert(warning);
        }
    }

    fn pass_over_stray(&self, folder: &Path, name: &str) {
        let path = format!("{folder}/{name}");
        self.pass_over(
            path.trim_start_matches('/'),
            "it is not one that a sweep writes",
        );
    }

    /// An outage is an error, since an answer without all that it hides would mislead.
    fn unless_unreadable<T: Default>(
        &self,
        path: &Path,
        result: Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match result {
            Err(cause) if cause.is_about_one_place() => {
                self.pass_over(path, cause);
                Ok(T::default())
            }
            result => result,
        }
    }

    /// Gives `visit` each entry, the days in order.
    pub async fn entries(
        &self,
        search: Search<'_>,
        mut visit: impl FnMut(Entry, &Source),
    ) -> Result<(), StoreError> {
        // A batch that began just before midnight has its outcomes in the folder of that day.
        let first_day = search
            .since
            .and_then(|time| Time::from_seconds(time.seconds() - 3600));
        let mut days = self
            .days(Part::Entries, first_day.map(day_of), search.name)
            .await?;
        while let Some(day) = days.next().await {
            let (cluster, mut files) = day?;
            files.sort_unstable_by_key(|file| (file.name, !file.has_outcomes));
            let batches = files.chunk_by(|a, b| a.name == b.name).map(|files| {
                let source = |&file| Source {
                    cluster: cluster.clone(),
                    file,
                };
                files.iter().map(source).collect()
            });
            self.entries_of(batches, search, &mut visit).await?;
        }
        Ok(())
    }

    /// Of each batch's files, the first that is whole counts.
    pub(super) async fn entries_of(
        &self,
        batches: impl Iterator<Item = Vec<Source>>,
        search: Search<'_>,
        visit: &mut impl FnMut(Entry, &Source),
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
            let is_recent = since.as_ref().is_none_or(|since| entry.timestamp >= *since);
            Ok((is_recent && (search.wanted)(&entry)).then_some(entry))
        };
        let path = |source: &Source| source.cluster.listed(Part::Entries, &source.file);
        let mut batches = stream::iter(batches)
            .map(async |sources| (self.get(&path(&sources[0])).await, sources))
            .buffered(READS_AT_ONCE);
        while let Some((first, sources)) = batches.next().await {
            let mut first = Some(first);
            for source in &sources {
                let file = match first.take() {
                    Some(file) => file?,
                    None => self.get(&path(source)).await?,
                };
                let (Some(file), mut count) = (file, 0) else {
                    continue;
                };
                let held = read_items(&file, |json| {
                    let entry = pick(json)?;
                    count += usize::from(entry.is_some());
                    Ok(entry.filter(|_| count <= MOST_HELD_ENTRIES))
                });
                match held {
                    Err(cause) => {
                        self.pass_over(path(source), cause);
                        continue;
                    }
                    Ok(entries) if count <= MOST_HELD_ENTRIES => {
                        entries.into_iter().for_each(|it| visit(it, source))
                    }
                    Ok(entries) => {
                        drop(entries);
                        _ = read_items(&file, |json| {
                            pick(json)?.into_iter().for_each(|it| visit(it, source));
                            Ok(None::<()>)
                        })
                    }
                }
                break;
            }
        }
        Ok(())
    }

    /// What `pick` makes of the manifests of one batch.
    pub(super) async fn manifests<T>(
        &self,
        source: &Source,
        mut pick: impl FnMut(&[u8]) -> serde_json::Result<Option<T>>,
    ) -> Result<Vec<T>, StoreError> {
        for is_packed in [true, false] {
            let file = ListedFile {
                has_outcomes: false,
                is_packed,
                ..source.file
            };
            let path = source.cluster.listed(Part::Manifests, &file);
            if let Some(manifests) = self.read(&path, &mut pick).await? {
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
            let (cluster, files) = day?;
            for file in files {
                let path = cluster.listed(Part::Logs, &file);
                logs.extend(self.read(&path, pick).await?.into_iter().flatten());
            }
        }
        Ok(logs)
    }

    async fn children(&self, folder: &Path) -> Result<Vec<(String, bool)>, StoreError> {
        let child = |name: &str, file_type| (name.to_owned(), file_type == FileType::Folder);
        self.store.list(folder, child).await
    }

    /// For each cluster and day, the files that may have the name in them.
    async fn days(
        &self,
        part: Part,
        first: Option<Date>,
        name: Option<&str>,
    ) -> Result<
        impl StreamExt<Item = Result<(Rc<ClusterFolder>, Vec<ListedFile>), StoreError>> + Unpin,
        StoreError,
    > {
        let (root, mut folders) = (Path::default(), Vec::new());
        for (name, is_folder) in self.children(&root).await? {
            match Path::parse(&name) {
                _ if is_known_in_the_root(&name) => {}
                Ok(cluster) if is_folder => {
                    let cluster = Rc::new(ClusterFolder(cluster));
                    let days = self.days_of(&cluster, part).await?;
                    let days = days.into_iter().filter(|day| Some(*day) >= first);
                    folders.extend(days.map(|day| (day, cluster.clone())));
                }
                _ => self.pass_over_stray(&root, &name),
            }
        }
        folders.sort_by(|a, b| (a.0, &a.1.0).cmp(&(b.0, &b.1.0)));
        let wanted = NameFilter::of(name);
        let list = move |(day, cluster): (Date, Rc<ClusterFolder>)| async move {
            let folder = cluster.part(part).join(day.to_string());
            let (mut files, strays) =
                self.unless_unreadable(&folder, self.store.list_day(&folder, day).await)?;
            strays
                .iter()
                .for_each(|name| self.pass_over_stray(&folder, name));
            files.retain(|it| it.name.names().may_hold(wanted));
            Ok((cluster, files))
        };
        Ok(stream::iter(folders).map(list).buffered(LISTS_AT_ONCE))
    }

    async fn days_of(&self, cluster: &ClusterFolder, part: Part) -> Result<Vec<Date>, StoreError> {
        let (folder, mut days) = (cluster.part(part), Vec::new());
        for (name, is_folder) in
            self.unless_unreadable(&cluster.0, self.children(&cluster.0).await)?
        {
            if is_folder && name == <&str>::from(part) {
                for (name, is_folder) in
                    self.unless_unreadable(&folder, self.children(&folder).await)?
                {
                    match day_of_folder(&name).filter(|_| is_folder) {
                        Some(day) => days.push(day),
                        None => self.pass_over_stray(&folder, &name),
                    }
                }
            } else if name != STORE_ID
                && !(is_folder && Part::iter().any(|it| name == <&str>::from(it)))
            {
                self.pass_over_stray(&cluster.0, &name);
            }
        }
        Ok(days)
    }

    async fn get(&self, path: &Path) -> Result<Option<Bytes>, StoreError> {
        self.unless_unreadable(path, self.store.get(path).await)
    }

    /// `None` if the file is missing or damaged.
    async fn read<T>(
        &self,
        path: &Path,
        pick: impl FnMut(&[u8]) -> serde_json::Result<Option<T>>,
    ) -> Result<Option<Vec<T>>, StoreError> {
        let file = self.get(path).await?;
        let skip = |cause| self.pass_over(path, cause);
        Ok(file.and_then(|file| read_items(&file, pick).map_err(skip).ok()))
    }
}
