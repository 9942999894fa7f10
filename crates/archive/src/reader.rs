//! Finds files in the archive, of every cluster that writes to it. A file that cannot be read hides no other.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::{cell::RefCell, fmt::Display, rc::Rc};

use bytes::Bytes;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use jiff::civil::Date;
use object_store::path::Path;
use serde_json::Value;
use strum::IntoEnumIterator;
use sweeper_core::mask::{AppRegex, may_set_a_regex, regexes_in_manifest};
use sweeper_core::{model::Time, trail::Entry};

use crate::layout::{ClusterFolder, ListedFile, NameFilter, Part, STORE_ID};
use crate::layout::{day_of, day_of_folder, is_known_in_the_root};
use crate::store::{Result, Store};
use crate::{PodLog, Run, directory::FileType, file::BadFile, manifests::id_of, read_items};

const READS_AT_ONCE: usize = 8;
const LISTS_AT_ONCE: usize = 4;
/// No entry is used until its whole file has proved sound. A file with more entries than this is read twice, so that they
/// need not all be held until then.
const MOST_HELD_ENTRIES: usize = 2000;
const MOST_WARNINGS: usize = 1000;
const STRAY: &str = "it is not one that a sweep writes";

#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// A name to search for. Most files and entries without it are skipped unparsed, and `wanted` decides about the rest.
    pub name: Option<&'a str>,
    pub since: Option<Time>,
    pub wanted: &'a dyn Fn(&Entry) -> bool,
}

/// The file that an entry was found in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Source(Rc<ClusterFolder>, ListedFile);

impl Source {
    fn path(&self, part: Part) -> Path {
        self.0.listed(part, &self.1)
    }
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

    /// Each warning is returned once, however often its file is met.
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

    /// Turns an error about one file or folder into a warning. An outage stays an error, since it could hide so much that
    /// the answer would mislead.
    fn unless_unreadable<T: Default>(&self, path: &Path, result: Result<T>) -> Result<T> {
        match result {
            Err(cause) if cause.is_about_one_place => self.pass_over(path, cause),
            result => return result,
        }
        Ok(T::default())
    }

    /// Gives `visit` each entry, the days in order.
    pub async fn entries(
        &self,
        search: Search<'_>,
        mut visit: impl FnMut(Entry, &Source),
    ) -> Result<()> {
        // An hour earlier, since a batch that began just before midnight has its outcomes in the folder of the day on
        // which it began.
        let since = (search.since).and_then(|time| Time::from_seconds(time.seconds() - 3600));
        let mut days = self.days(Part::Entries, since, search.name).await?;
        while let Some(mut files) = days.try_next().await? {
            files.sort_unstable_by_key(|Source(_, file)| (file.name, !file.has_outcomes));
            let batches = files.chunk_by(|a, b| a.1.name == b.1.name);
            self.entries_of(batches, search, &mut visit).await?;
        }
        Ok(())
    }

    /// A batch has up to two files, with and without outcomes. Only the first of them that is undamaged is used.
    pub(crate) async fn entries_of(
        &self,
        batches: impl Iterator<Item = &[Source]>,
        search: Search<'_>,
        visit: &mut impl FnMut(Entry, &Source),
    ) -> Result<()> {
        let since = search.since.map(|time| time.to_string());
        // The name as a JSON string without its opening quote, so that it is also found in a cascade's `Kind/name`.
        let name = search.name.map(|name| Value::from(name).to_string());
        let name = memchr::memmem::Finder::new(name.as_ref().map_or("", |it| &it[1..]));
        let pick = |json: &[u8]| {
            let entry = name.find(json).map(|_| serde_json::from_slice(json));
            let is_recent = |it: &Entry| since.as_ref().is_none_or(|since| it.timestamp >= *since);
            Ok((entry.transpose()?).filter(|it| is_recent(it) && (search.wanted)(it)))
        };
        let get = async |source: &Source| self.get(&source.path(Part::Entries)).await;
        let batches = stream::iter(batches).map(async |batch| (Some(get(&batch[0]).await), batch));
        let mut batches = batches.buffered(READS_AT_ONCE);
        while let Some((mut first, batch)) = batches.next().await {
            for source in batch {
                let file = match first.take() {
                    Some(file) => file?,
                    None => get(source).await?,
                };
                match file.map(|file| visit_if_whole(&file, pick, |it| visit(it, source))) {
                    Some(Ok(())) => break,
                    Some(Err(cause)) => self.pass_over(source.path(Part::Entries), cause),
                    None => {}
                }
            }
        }
        Ok(())
    }

    /// What `pick` makes of the manifests of one batch.
    pub(crate) async fn manifests<T>(
        &self,
        source: &Source,
        mut pick: impl FnMut(&[u8]) -> serde_json::Result<Option<T>>,
    ) -> Result<Vec<T>> {
        let mut source = source.clone();
        for is_packed in [true, false] {
            (source.1.has_outcomes, source.1.is_packed) = (false, is_packed);
            if let Some(manifests) = self.read(&source.path(Part::Manifests), &mut pick).await? {
                return Ok(manifests);
            }
        }
        Ok(Vec::new())
    }

    /// Each run's own `spark.redaction.regex`, from its manifests. What is read back is masked with it, since earlier
    /// versions stored such values unmasked.
    pub async fn regexes_of(&self, runs: &[&Run<Source>]) -> Result<Vec<Rc<AppRegex>>> {
        let mut set_by = HashMap::new();
        let entries = runs.iter().flat_map(|run| &run.entries);
        for source in entries.map(|(_, source)| source).unique() {
            let pick = |json: &[u8]| {
                if may_set_a_regex(json) {
                    let manifest: Value = serde_json::from_slice(json)?;
                    let namespace = manifest["metadata"]["namespace"].as_str();
                    let object = (source, namespace.map(str::to_owned), id_of(&manifest));
                    set_by.insert(object, regexes_in_manifest(&manifest));
                }
                Ok(None::<()>)
            };
            self.manifests(source, pick).await?;
        }
        let of_run = runs.iter().map(|run| {
            let objects = run.entries.iter().flat_map(|(entry, source)| {
                (entry.objects()).map(move |id| (source, Some(entry.namespace.clone()), id))
            });
            let regexes = objects.filter_map(|it| set_by.get(&it)).flatten();
            AppRegex::shared(regexes.cloned().collect())
        });
        Ok(of_run.collect())
    }

    /// The logs that `wanted` accepts, among those that were taken from `since` on for the app with this id.
    pub async fn logs(
        &self,
        app: &str,
        since: Option<Time>,
        wanted: impl Fn(&PodLog) -> bool,
    ) -> Result<Vec<PodLog>> {
        let pick = |json: &[u8]| Ok(Some(serde_json::from_slice(json)?).filter(&wanted));
        let (mut days, mut logs) = (self.days(Part::Logs, since, Some(app)).await?, Vec::new());
        while let Some(files) = days.try_next().await? {
            for file in files {
                let found = self.read(&file.path(Part::Logs), pick).await?;
                logs.extend(found.unwrap_or_default());
            }
        }
        Ok(logs)
    }

    /// The name of each, and whether it is a folder.
    async fn children(&self, folder: &Path) -> Result<Vec<(String, bool)>> {
        let child = |name: &str, file_type| (name.to_owned(), file_type == FileType::Folder);
        self.store.list(folder, child).await
    }

    /// For each cluster and day, the files that may have the name in them.
    async fn days(
        &self,
        part: Part,
        since: Option<Time>,
        name: Option<&str>,
    ) -> Result<impl Stream<Item = Result<Vec<Source>>> + Unpin> {
        let mut folders = Vec::new();
        for (name, is_folder) in self.children(&Path::default()).await? {
            match Path::parse(&name) {
                _ if is_known_in_the_root(&name) => {}
                Ok(cluster) if is_folder => {
                    let cluster = Rc::new(ClusterFolder(cluster));
                    let days = self.days_of(&cluster, part).await?;
                    folders.extend(days.into_iter().map(|day| (day, cluster.clone())));
                }
                _ => self.pass_over(name, STRAY),
            }
        }
        folders.retain(|(day, _)| Some(*day) >= since.map(day_of));
        folders.sort_by(|a, b| (a.0, &a.1.0).cmp(&(b.0, &b.1.0)));
        let wanted = NameFilter::of(name);
        let list = move |(day, cluster): (Date, Rc<ClusterFolder>)| async move {
            let folder = cluster.day(part, day);
            let listed = self.store.list_day(&folder, day).await;
            let (mut files, strays) = self.unless_unreadable(&folder, listed)?;
            (strays.iter()).for_each(|name| self.pass_over(format!("{folder}/{name}"), STRAY));
            files.retain(|it| it.name.names().may_hold(wanted));
            Ok(Vec::from_iter(
                files.iter().map(|it| Source(cluster.clone(), *it)),
            ))
        };
        Ok(stream::iter(folders).map(list).buffered(LISTS_AT_ONCE))
    }

    async fn days_of(&self, cluster: &ClusterFolder, part: Part) -> Result<Vec<Date>> {
        let children = async |path| self.unless_unreadable(path, self.children(path).await);
        let (folder, mut days, mut in_folder) = (cluster.part(part), Vec::new(), Vec::new());
        for (name, is_folder) in children(&cluster.0).await? {
            match Part::iter().find(|it| is_folder && name == <&str>::from(it)) {
                Some(found) if found == part => in_folder = children(&folder).await?,
                None if name != STORE_ID => self.pass_over(format!("{}/{name}", cluster.0), STRAY),
                _ => {}
            }
        }
        for (name, is_folder) in in_folder {
            match day_of_folder(&name).filter(|_| is_folder) {
                Some(day) => days.push(day),
                None => self.pass_over(format!("{folder}/{name}"), STRAY),
            }
        }
        Ok(days)
    }

    async fn get(&self, path: &Path) -> Result<Option<Bytes>> {
        self.unless_unreadable(path, self.store.get(path).await)
    }

    /// `None` if the file is missing or damaged.
    async fn read<T>(
        &self,
        path: &Path,
        pick: impl FnMut(&[u8]) -> serde_json::Result<Option<T>>,
    ) -> Result<Option<Vec<T>>> {
        let skip = |cause| self.pass_over(path, cause);
        Ok((self.get(path).await?).and_then(|file| read_items(&file, pick).map_err(skip).ok()))
    }
}

fn visit_if_whole(
    file: &[u8],
    pick: impl Fn(&[u8]) -> serde_json::Result<Option<Entry>>,
    mut visit: impl FnMut(Entry),
) -> Result<(), BadFile> {
    let mut count = 0;
    let held = read_items(file, |json| {
        let entry = pick(json)?.inspect(|_| count += 1);
        Ok(entry.filter(|_| count <= MOST_HELD_ENTRIES))
    })?;
    match count {
        ..=MOST_HELD_ENTRIES => held.into_iter().for_each(visit),
        _ => drop(read_items(file, |json| Ok(pick(json)?.map(&mut visit)))?),
    }
    Ok(())
}
