//! All the runs of an archive, newest first, a few at a time.
//!
//! A run's entries lie in several files, days apart, and all entries together are too large to hold. So a first reading
//! keeps only which file has entries of which run. Each page then reads the files of its own runs again.

use std::collections::{BTreeSet, HashMap};
use std::{ops::Range, slice};

use itertools::Itertools;
use sweeper_core::{hash_of, model::Time, trail::Entry};

use crate::{Reader, Run, Search, Source, StoreError, runs};

/// About how many bytes of entries a page holds. A single run may have more.
const PAGE_SIZE: usize = 4 << 20;

/// Hashes of the app and of its driver's UID, or zero for no driver.
type RunKey = (u64, u64);

/// Some entries of one run in one file.
struct Row {
    key: RunKey,
    source: u32,
    size: u32,
    driver_created: Option<Time>,
    created: Option<Time>,
    swept: Option<Time>,
}

pub struct RunPages<'a> {
    reader: &'a Reader,
    search: Search<'a>,
    sources: Vec<Source>,
    rows: Vec<Row>,
    /// For each run that has not been returned yet, its range in `rows`. The newest run is last.
    to_come: Vec<Range<usize>>,
}

fn key_of(entry: &Entry) -> RunKey {
    let app = hash_of((&entry.cluster_id, &entry.namespace, &entry.app));
    let driver = (!entry.driver_uid.is_empty()).then(|| hash_of(&entry.driver_uid));
    (app, driver.unwrap_or(0))
}

impl<'a> RunPages<'a> {
    pub async fn new(reader: &'a Reader, search: Search<'a>) -> Result<Self, StoreError> {
        let (mut sources, mut rows) = (Vec::new(), Vec::<Row>::new());
        let index = |entry: Entry, source: &Source| {
            if sources.last() != Some(source) {
                sources.push(source.clone());
            }
            let time = |text: &Option<String>| text.as_ref()?.parse().ok();
            let mut row = Row {
                key: key_of(&entry),
                source: sources.len() as u32 - 1,
                size: (2048 + 100 * entry.cascades_to.len() + 1000 * entry.held.len()) as u32,
                driver_created: time(&entry.driver_created),
                created: time(&entry.created),
                swept: entry.timestamp.parse().ok(),
            };
            if let Some(last) = rows.pop_if(|it| (it.key, it.source) == (row.key, row.source)) {
                row.size = row.size.saturating_add(last.size);
                row.driver_created = row.driver_created.or(last.driver_created);
                row.created = row.created.into_iter().chain(last.created).min();
                row.swept = row.swept.max(last.swept);
            }
            rows.push(row);
        };
        reader.entries(search, index).await?;

        rows.sort_unstable_by_key(|row| row.key);
        let (mut to_come, mut start) = (Vec::new(), 0);
        for app in rows.chunk_by(|a, b| a.key.0 == b.key.0) {
            // As in `runs`: an app with one driver is one run, also with the entries that did not see that driver.
            let mut drivers = app.iter().map(|row| row.key.1).filter(|it| *it != 0);
            let is_one_run = drivers.all_equal();
            for run in app.chunk_by(|a, b| is_one_run || a.key == b.key) {
                to_come.push(start..start + run.len());
                start += run.len();
            }
        }
        to_come.sort_by_cached_key(|run| {
            let rows = || rows[run.clone()].iter();
            let swept = rows().filter_map(|row| row.swept).max();
            let created = rows().filter_map(|row| row.created).min();
            let started = rows().find_map(|row| row.driver_created).or(created);
            // With `--since` the user asks what was deleted lately, so the last delete comes first. Otherwise the last
            // start does.
            let first = search.since.and(swept).or(started).or(swept);
            // Ties are broken by the time of the sweep and by the file, so that the order does not depend on the hashes.
            (first, swept, rows().map(|row| row.source).min())
        });
        Ok(Self {
            reader,
            search,
            sources,
            rows,
            to_come,
        })
    }

    /// How many runs are still to come.
    pub fn remaining(&self) -> usize {
        self.to_come.len()
    }

    pub async fn next(&mut self) -> Result<Vec<Run<Source>>, StoreError> {
        let (mut places, mut sources) = (HashMap::new(), BTreeSet::new());
        let (mut page, mut size) = (Vec::new(), 0);
        while size < PAGE_SIZE
            && let Some(run) = self.to_come.pop()
        {
            for row in &self.rows[run] {
                places.insert(row.key, page.len());
                sources.insert(row.source as usize);
                size += row.size as usize;
            }
            page.push(Vec::new());
        }
        let sources = sources.iter().map(|at| slice::from_ref(&self.sources[*at]));
        let place = |entry: &Entry| places.get(&key_of(entry)).copied();
        let wanted = &|entry: &Entry| (self.search.wanted)(entry) && place(entry).is_some();
        let mut search = self.search;
        search.wanted = wanted;
        let mut add = |entry: Entry, source: &Source| {
            if let Some(at) = place(&entry) {
                page[at].push((entry, source.clone()));
            }
        };
        self.reader.entries_of(sources, search, &mut add).await?;
        Ok(page.into_iter().flat_map(runs).collect())
    }
}
