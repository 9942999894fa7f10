//! An archive that is open for reading.

use std::rc::Rc;

use itertools::{Itertools, chain};
use sweeper_archive::{Reader, Run, Search, Source, Store, StoreError, runs};
use sweeper_core::config::{ArchiveUrl, Config};
use sweeper_core::text::{count, shell_word};
use sweeper_core::{mask::AppRegex, model::Text, trail::Entry};
use sweeper_report::Query;

use super::{Error, args::ArchiveFlag, policies::Policies, session::Session, terminal::note};

pub struct Past {
    /// The namespaces of `-n`. Empty means all.
    namespaces: Vec<Text>,
    pub url: ArchiveUrl,
    pub reader: Reader,
    /// The configuration that names it, for its prices.
    pub config: Option<Config>,
}

fn unreadable(url: &ArchiveUrl, cause: StoreError) -> Error {
    Error::failed(format!("the archive {url} cannot be read: {cause}"))
}

/// Whether an entry is about the name, and in the namespaces of `-n`.
pub fn is_about(entry: &Entry, query: Option<&Query>, namespaces: &[Text]) -> bool {
    (namespaces.is_empty() || namespaces.iter().any(|it| *it == entry.namespace))
        && query.is_none_or(|query| sweeper_report::is_about(entry, query))
}

impl Past {
    pub fn at(session: &Session, url: ArchiveUrl) -> Result<Self, Error> {
        let store = Store::open(&url).map_err(|cause| unreadable(&url, cause))?;
        Ok(Self {
            namespaces: session.global.namespaces.clone(),
            url,
            reader: Reader::new(store),
            config: None,
        })
    }

    /// Opens the archives of `--archive`, or else those of the configuration, and fails if there is none. With
    /// `--archive` the configuration is not read, since that may need a cluster.
    pub async fn open_all(session: &Session, given: &[ArchiveUrl]) -> Result<Vec<Self>, Error> {
        const NONE: &str =
            "there is no archive to read. Give --archive URL, or a --config that has archive.url";
        if !given.is_empty() {
            let urls = given.iter().unique_by(ToString::to_string);
            return urls.map(|url| Self::at(session, url.clone())).collect();
        }
        let policies = Policies::find(session).await.map_err(|mut error| {
            if session.config_origin().is_none() {
                error.message = format!("{NONE}. No daemon's was found: {}", error.message);
            }
            error
        })?;
        policies.announce();
        for caveat in chain(policies.unknowns.clone(), policies.archives_out_of_reach()) {
            note(format!("warning: {caveat}"));
        }
        let open = |url: ArchiveUrl| {
            let names_it = |it: &&Config| {
                it.archive
                    .url
                    .iter()
                    .any(|own| own.to_string() == url.to_string())
            };
            let config = policies.each().map(|it| &it.config).find(names_it).cloned();
            Ok(Self {
                config,
                ..Self::at(session, url)?
            })
        };
        match policies.archives() {
            urls if urls.is_empty() => Err(Error::refused(NONE)),
            urls => urls.into_iter().map(open).collect(),
        }
    }

    /// Prints the reader's warnings about files that it skipped, and adds the archive's URL to an error.
    pub fn checked<T>(&self, result: Result<T, StoreError>) -> Result<T, Error> {
        for warning in self.reader.take_warnings() {
            note(format!("warning: {warning}"));
        }
        result.map_err(|cause| unreadable(&self.url, cause))
    }

    /// The runs that match a name. They may hold credentials, so call [`Self::mask`] before printing them.
    pub async fn runs(&self, name: &str) -> Result<Vec<Run<Source>>, Error> {
        let (query, mut entries) = (Query::new(name), Vec::new());
        let search = Search {
            name: Some(query.name),
            since: None,
            wanted: &|entry| is_about(entry, Some(&query), &self.namespaces),
        };
        let add = |entry, source: &Source| entries.push((entry, source.clone()));
        self.checked(self.reader.entries(search, add).await)?;
        Ok(runs(entries))
    }

    /// Masks the runs' messages, which an older version archived in clear. That takes each app's own
    /// `spark.redaction.regex`, which is read from its archived manifests.
    pub async fn mask(&self, runs: &mut [Run<Source>], by_name: bool) -> Result<(), Error> {
        // A search by name may have found only a part of a run, without the object that sets the regex.
        let may_be_a_part = by_name && runs.len() == 1;
        let quotes = |run: &&mut Run<_>| run.entries.iter().any(|it| it.0.quotes_others());
        let runs = runs.iter_mut().filter(quotes).collect_vec();
        let regexes = match &runs[..] {
            [part] if may_be_a_part => vec![self.whole(part).await?.1],
            runs => {
                let runs = runs.iter().map(|run| &**run).collect_vec();
                self.checked(self.reader.regexes_of(&runs).await)?
            }
        };
        for (run, regex) in runs.into_iter().zip(regexes) {
            run.entries.iter_mut().for_each(|it| it.0.mask(&regex));
        }
        Ok(())
    }

    /// A search by an object's name finds only a part of a run. This returns the whole run, and its redaction regex.
    pub async fn whole(
        &self,
        part: &Run<Source>,
    ) -> Result<(Option<Run<Source>>, Rc<AppRegex>), Error> {
        let last = part.last();
        let app = format!("{}/{}", last.namespace, last.app);
        let has_it = |run: &Run<_>| run.entries.iter().any(|it| it.0.uid == last.uid);
        let whole = self.runs(&app).await?.into_iter().rfind(has_it);
        let regexes = (self.reader.regexes_of(&[whole.as_ref().unwrap_or(part)])).await;
        Ok((whole, self.checked(regexes)?.remove(0)))
    }

    /// The newest run that matches the name, since a recurring job has many, and the archive that has it.
    pub async fn with_newest_run(
        session: &Session,
        flag: &ArchiveFlag,
        name: &str,
    ) -> Result<(Self, Run<Source>), Error> {
        let (mut pasts, mut found) = (
            Self::open_all(session, flag.archive.as_slice()).await?,
            Vec::new(),
        );
        for (index, past) in pasts.iter().enumerate() {
            found.extend(past.runs(name).await?.into_iter().map(|run| (index, run)));
        }
        let (name, number) = (shell_word(name), found.len());
        let newest = (found.into_iter().rev()).max_by(|a, b| a.1.started().cmp(b.1.started()));
        let Some((index, newest)) = newest else {
            let urls = pasts.iter().map(|past| &past.url).join(" with ");
            return Err(Error::refused(format!(
                "the archive {urls} has nothing that is called {name}. `history` lists what it has"
            )));
        };
        if number > 1 {
            let Entry { namespace, app, .. } = newest.last();
            let (runs, started) = (count(number, "run"), newest.started());
            note(format!(
                "{name} fits {runs}. This is the newest, {app} in {namespace}, started at {started}. `history` lists them all, with the ids to ask for."
            ));
        }
        Ok((pasts.swap_remove(index), newest))
    }
}
