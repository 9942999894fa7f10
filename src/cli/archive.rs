//! `history`, `logs` and `restore`, which read the archive and nothing else.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal},
};

use sweeper_archive::{
    LogState, PodLog, Reader, Restoration, Run, RunPages, RunRegexes, Search, Source, Store,
    StoreError, runs,
};
use sweeper_core::{
    config::ArchiveUrl,
    mask::AppRegex,
    model::Time,
    text::{count, is_control, printable, shell_word},
    trail::Entry,
};
use sweeper_report::{PastFormat, PastSums, Query, RunsWriter};

use super::{
    Error, Exit,
    args::{ArchiveFlag, Global, HistoryArgs, Logs, Restore},
    daemons_archive,
    terminal::{print, say},
};

/// An archive that is open for reading.
pub struct Past<'a> {
    global: &'a Global,
    url: ArchiveUrl,
    reader: Reader,
}

fn unreadable(url: &ArchiveUrl, cause: StoreError) -> Error {
    Error::failed(format!("the archive {url} cannot be read: {cause}"))
}

fn note(text: &str) {
    say(&printable(text));
}

impl<'a> Past<'a> {
    pub fn at(global: &'a Global, url: ArchiveUrl) -> Result<Self, Error> {
        let store = Store::open(&url).map_err(|cause| unreadable(&url, cause))?;
        Ok(Self {
            global,
            url,
            reader: Reader::new(store),
        })
    }

    async fn open_all(global: &'a Global, flag: &ArchiveFlag) -> Result<Vec<Self>, Error> {
        let urls = daemons_archive::to_read(global, flag).await?;
        urls.into_iter().map(|url| Self::at(global, url)).collect()
    }

    /// Says which files were passed over.
    fn checked<T>(&self, result: Result<T, StoreError>) -> Result<T, Error> {
        for warning in self.reader.take_warnings() {
            note(&format!("warning: {warning}"));
        }
        result.map_err(|cause| unreadable(&self.url, cause))
    }

    /// Whether an entry is about the name, and in the namespaces of `-n`.
    fn is_about(&self, query: Option<&Query>, entry: &Entry) -> bool {
        let namespaces = &self.global.namespaces;
        (namespaces.is_empty() || namespaces.iter().any(|it| *it == entry.namespace))
            && query.is_none_or(|query| sweeper_report::is_about(entry, query))
    }

    /// As the archive has them, which may be unmasked.
    async fn stored_runs(
        &self,
        name: Option<&str>,
        since: Option<Time>,
    ) -> Result<Vec<Run<Source>>, Error> {
        let (query, mut entries) = (name.map(Query::new), Vec::new());
        let search = Search {
            name: query.as_ref().map(Query::name),
            since,
            wanted: &|entry| self.is_about(query.as_ref(), entry),
        };
        let add = |entry, source: &Source| entries.push((entry, source.clone()));
        self.checked(self.reader.entries(search, add).await)?;
        Ok(runs(entries))
    }

    pub async fn runs(
        &self,
        name: Option<&str>,
        since: Option<Time>,
    ) -> Result<Vec<Run<Source>>, Error> {
        let mut runs = self.stored_runs(name, since).await?;
        self.mask(&mut runs, true, name.is_some()).await?;
        Ok(runs)
    }

    /// An earlier release stored messages as they were. A driver's needs its app's regex, and so its manifests.
    async fn mask(
        &self,
        runs: &mut [Run<Source>],
        shows_messages: bool,
        by_name: bool,
    ) -> Result<(), Error> {
        let mut regexes = RunRegexes::default();
        // A search by name may have found only a part of a run, without the object that sets the regex.
        let may_be_a_part = by_name && runs.len() == 1;
        for run in runs {
            let has_a_message = run
                .entries
                .iter()
                .any(|(it, _)| it.driver_message.is_some());
            let regex = if shows_messages && has_a_message {
                let whole = match may_be_a_part {
                    true => self.whole(run).await?,
                    false => None,
                };
                self.checked(
                    regexes
                        .of(&self.reader, whole.as_ref().unwrap_or(run))
                        .await,
                )?
            } else {
                &AppRegex::None
            };
            run.entries
                .iter_mut()
                .for_each(|(entry, _)| entry.mask(regex));
        }
        Ok(())
    }

    async fn regex_of(&self, whole_run: &Run<Source>) -> Result<AppRegex, Error> {
        self.checked(
            RunRegexes::default()
                .of(&self.reader, whole_run)
                .await
                .cloned(),
        )
    }

    /// Of a recurring job, the newest run, and the archive that has it.
    async fn with_newest_run(
        global: &'a Global,
        flag: &ArchiveFlag,
        name: &str,
    ) -> Result<(Self, Run<Source>), Error> {
        let pasts = Self::open_all(global, flag).await?;
        let nothing = Error::refused(format!(
            "the archive {} has nothing that is called {}. `history` lists what it has",
            urls_of(&pasts),
            shell_word(name)
        ));
        let (mut number, mut found) = (0, Vec::new());
        for past in pasts {
            let runs = past.stored_runs(Some(name), None).await?;
            number += runs.len();
            found.extend(runs.into_iter().next().map(|run| (past, run)));
        }
        let newest = found
            .into_iter()
            .max_by(|a, b| a.1.started().cmp(b.1.started()));
        let (past, newest) = newest.ok_or(nothing)?;
        if number > 1 {
            let Entry { namespace, app, .. } = newest.last();
            note(&format!(
                "{} fits {}. This is the newest, {app} in {namespace}, started at {}. `history` lists them all, with the ids to ask for.",
                shell_word(name),
                count(number, "run"),
                newest.started()
            ));
        }
        Ok((past, newest))
    }

    /// The whole of a run that was found by the name of one of its objects.
    async fn whole(&self, run: &Run<Source>) -> Result<Option<Run<Source>>, Error> {
        let Entry { app, uid, .. } = run.last();
        let mut runs = self
            .stored_runs(Some(&format!("{}/{app}", run.last().namespace)), None)
            .await?;
        runs.retain(|run| run.entries.iter().any(|(entry, _)| entry.uid == *uid));
        Ok(runs.pop())
    }
}

fn urls_of(pasts: &[Past]) -> String {
    Vec::from_iter(pasts.iter().map(|past| past.url.to_string())).join(" with ")
}

pub async fn history(global: &Global, args: HistoryArgs) -> Result<Exit, Error> {
    let pasts = Past::open_all(global, &args.archive).await?;
    let now = args.now.unwrap_or_else(sweeper_core::local_time);
    let since = (args.since).and_then(|span| {
        Time::from_seconds(now.seconds().saturating_sub_unsigned(span.0.as_secs()))
    });
    let name = args.name.as_deref();
    let query = name.map(Query::new);
    let search = Search {
        name: query.as_ref().map(Query::name),
        since,
        wanted: &|entry| {
            pasts
                .iter()
                .any(|past| past.is_about(query.as_ref(), entry))
        },
    };
    let is_empty = match args.by {
        Some(by) => {
            let mut sums = PastSums::new(by);
            for past in &pasts {
                past.checked(
                    past.reader
                        .entries(search, |entry, _| sums.add(&entry))
                        .await,
                )?;
            }
            print(|out| sums.write(args.output, out))?;
            sums.is_empty()
        }
        None => {
            let mut archives = Vec::new();
            for past in &pasts {
                let pages = past.checked(RunPages::new(&past.reader, search).await)?;
                archives.push((past, pages, VecDeque::new()));
            }
            let count: usize = archives.iter().map(|(_, pages, _)| pages.remaining()).sum();
            let mut writer = RunsWriter::new(args.output, now);
            let shows_messages = args.output == PastFormat::Json || count == 1;
            loop {
                for (past, pages, page) in &mut archives {
                    while page.is_empty() && pages.remaining() > 0 {
                        let mut runs = past.checked(pages.next().await)?;
                        past.mask(&mut runs, shows_messages, name.is_some()).await?;
                        *page = runs.into();
                    }
                }
                let runs = newest_until_a_page_ends(archives.iter_mut().map(|(.., page)| page));
                if runs.is_empty() {
                    break;
                }
                print(|out| writer.add(&runs, out))?;
            }
            print(|out| writer.finish(out))?;
            count == 0
        }
    };
    if is_empty {
        let called = name.map(|name| format!(" that is called {}", shell_word(name)));
        let since = since.map(|time| format!(" since {time}"));
        let (called, since) = (called.unwrap_or_default(), since.unwrap_or_default());
        note(&format!(
            "The archive {} has nothing{called}{since}.",
            urls_of(&pasts)
        ));
    }
    Ok(Exit::Done)
}

/// Merges the archives' pages. When one ends, that archive's next page may have the newest run.
fn newest_until_a_page_ends<'p>(
    pages: impl Iterator<Item = &'p mut VecDeque<Run<Source>>>,
) -> Vec<Run<Source>> {
    let (mut pages, mut runs) = (
        Vec::from_iter(pages.filter(|page| !page.is_empty())),
        Vec::new(),
    );
    while pages.iter().all(|page| !page.is_empty())
        && let Some(page) = pages
            .iter_mut()
            .max_by(|a, b| a[0].started().cmp(b[0].started()))
    {
        runs.extend(page.pop_front());
    }
    runs
}

pub async fn logs(global: &Global, args: Logs) -> Result<Exit, Error> {
    let (past, run) = Past::with_newest_run(global, &args.archive, &args.name).await?;
    let query = Query::new(&args.name);
    let driver = run.with_driver();
    let names_a_pod = |id: String| {
        id.strip_prefix("Pod/")
            .is_some_and(|pod| query.names_object("Pod", pod))
    };
    let mut objects = run.entries.iter().flat_map(|(entry, _)| entry.objects());
    let pod = match objects.any(names_a_pod) {
        true => query.name(),
        false => &driver.driver,
    };
    let wanted = |log: &PodLog| {
        let is_of_this_run = match pod == driver.driver && !driver.driver_uid.is_empty() {
            true => log.uid == driver.driver_uid,
            false => log.app == driver.app,
        };
        is_of_this_run && log.namespace == driver.namespace && log.name == pod
    };
    let logs = past
        .reader
        .logs(&driver.app, run.started().parse().ok(), wanted);
    // A log is taken early and again at the end, by when its node may be gone, or one container's may fail.
    let best = past.checked(logs.await)?.into_iter().max_by_key(|log| {
        let mut containers = log.containers.iter();
        let container =
            containers.find(|it| args.container.as_ref().is_none_or(|name| it.name == *name));
        let text = container.filter(|it| it.state == LogState::Taken);
        let length = text.map(|it| it.text.len());
        (
            log.created.clone(),
            text.is_some(),
            log.finished,
            log.timestamp.clone(),
            length,
        )
    });
    let mut log = best.ok_or_else(|| {
        let whose = match pod {
            "" => format!("{}, which had no driver pod", driver.app),
            pod => format!("the pod {pod}"),
        };
        Error::failed(format!(
            "the archive has no log of {whose}. It keeps those of drivers and failed executors, unless archive.logLines is 0"
        ))
    })?;
    // An earlier release stored logs as they were.
    let whole = past.whole(&run).await?;
    log.mask(&past.regex_of(whole.as_ref().unwrap_or(&run)).await?);
    print_log(&log, args.container.as_deref())
}

fn print_log(log: &PodLog, container: Option<&str>) -> Result<Exit, Error> {
    let names = Vec::from_iter(log.containers.iter().map(|it| it.name.as_str())).join(", ");
    let mut containers = log.containers.iter();
    let found =
        containers.find(|it| container.is_none_or(|name| it.name == name || it.name.is_empty()));
    let found = found.ok_or_else(|| {
        Error::refused(format!(
            "the pod {} had no such container, only: {names}",
            log.name
        ))
    })?;
    if container.is_none() && log.containers.len() > 1 {
        note(&format!(
            "This is the container {}. With -c, choose one of: {names}",
            found.name
        ));
    }
    let (pod, time, cause) = (&log.name, &log.timestamp, &found.cause);
    match found.state {
        LogState::Taken if log.finished => {}
        LogState::Taken => note(&format!(
            "The pod {pod} had not finished when its log was taken, at {time}."
        )),
        LogState::Gone => {
            return Err(Error::failed(format!(
                "the log of {pod} was gone by {time}: {cause}"
            )));
        }
        LogState::Unreadable => {
            return Err(Error::failed(format!(
                "the log of {pod} could not be read at {time}: {cause}"
            )));
        }
    }
    // A job can print what a terminal would obey. A file or a pipe gets those characters as they were.
    let is_obeyed = |c: char| is_control(c) && !matches!(c, '\n' | '\t');
    let on_terminal = io::stdout().is_terminal();
    print(|out| {
        found.text.split_inclusive(is_obeyed).try_for_each(|piece| {
            match piece.chars().next_back() {
                Some(last) if on_terminal && is_obeyed(last) => {
                    write!(
                        out,
                        "{}{}",
                        &piece[..piece.len() - last.len_utf8()],
                        last.escape_default()
                    )
                }
                _ => out.write_all(piece.as_bytes()),
            }
        })
    })?;
    Ok(Exit::Done)
}

pub async fn restore(global: &Global, args: Restore) -> Result<Exit, Error> {
    let (past, run) = Past::with_newest_run(global, &args.archive, &args.name).await?;
    let run = past.whole(&run).await?.unwrap_or(run);
    let regex = past.regex_of(&run).await?;
    let restoration =
        past.checked(Restoration::of(&past.reader, &run, &regex, args.rerun).await)?;
    let app = &run.last().app;
    if args.rerun && !restoration.reruns {
        return Err(Error::failed(format!(
            "the archive has neither the launcher nor the driver of {app}. It has only what a sweep deleted, so they may still be in the cluster"
        )));
    }
    for text in restoration.notes.iter().chain(&restoration.masked) {
        note(&format!("warning: {text}"));
    }
    if restoration.manifests.is_empty() {
        return Err(Error::failed(format!(
            "the archive has no deleted Service, ConfigMap, Ingress or NetworkPolicy of {app}"
        )));
    }
    // Not even the rest is printed: a pipe to kubectl would create a part of the app.
    if !restoration.masked.is_empty() && !args.masked {
        return Err(Error::refused(
            "nothing is printed, since a job would take each mask for the real value. Give --masked, save the output, and fill those in before you create it",
        ));
    }
    let documents = restoration.manifests.iter().map(serde_saphyr::to_string);
    let documents: Vec<_> = documents.collect::<Result<_, _>>().map_err(Error::failed)?;
    print(|out| {
        documents
            .iter()
            .try_for_each(|yaml| write!(out, "---\n{yaml}"))
    })?;
    Ok(Exit::Done)
}
