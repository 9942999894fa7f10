//! `history`, `logs` and `restore`, which read the archive and nothing else.

use std::io::{self, IsTerminal};

use super::{
    Error, Exit,
    args::{ArchiveFlag, Global, HistoryArgs, Logs, Restore},
    session::Session,
    terminal::{print, say},
};
use crate::{
    archive::{
        LogState, PodLog, Reader, Restoration, Run, Search, Source, Store, StoreError, runs,
    },
    config::ArchiveUrl,
    model::{Mode, Time},
    report::{PastSums, Query, write_runs},
    text::{count, is_control, printable, shell_word},
    trail::Entry,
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

    /// With `--archive` the configuration is not read, since it may be in a cluster.
    async fn open(global: &'a Global, flag: &ArchiveFlag) -> Result<Self, Error> {
        let url = match flag.archive.clone() {
            None => {
                Session::open(global, Mode::Audit)
                    .await?
                    .policy
                    .config
                    .archive
                    .url
            }
            url => url,
        };
        let missing =
            "there is no archive to read. Give --archive URL, or a --config that has archive.url";
        Self::at(global, url.ok_or_else(|| Error::refused(missing))?)
    }

    /// Says which files were passed over.
    fn checked<T>(&self, result: Result<T, StoreError>) -> Result<T, Error> {
        for warning in self.reader.take_warnings() {
            note(&format!("warning: {warning}"));
        }
        result.map_err(|cause| unreadable(&self.url, cause))
    }

    /// Gives `visit` the entries that are about the name, in the namespaces of `-n`.
    async fn search(
        &self,
        name: Option<&str>,
        since: Option<Time>,
        mut visit: impl FnMut(Entry, &Source),
    ) -> Result<(), Error> {
        let (query, namespaces) = (name.map(Query::new), &self.global.namespaces);
        let name = query.as_ref().map(Query::name);
        let searched = self
            .reader
            .entries(Search { name, since }, |entry, source| {
                if (namespaces.is_empty() || namespaces.iter().any(|it| *it == entry.namespace))
                    && query.as_ref().is_none_or(|query| entry.is_about(query))
                {
                    visit(entry, source);
                }
            });
        self.checked(searched.await)
    }

    pub async fn runs(
        &self,
        name: Option<&str>,
        since: Option<Time>,
    ) -> Result<Vec<Run<Source>>, Error> {
        let mut entries = Vec::new();
        self.search(name, since, |entry, source| {
            entries.push((entry, source.clone()))
        })
        .await?;
        Ok(runs(entries))
    }

    /// Of a recurring job, the newest run.
    async fn newest_run(&self, name: &str) -> Result<Run<Source>, Error> {
        let runs = self.runs(Some(name), None).await?;
        let number = runs.len();
        let newest = runs
            .into_iter()
            .next()
            .ok_or_else(|| self.has_nothing(name))?;
        if number > 1 {
            let Entry { namespace, app, .. } = newest.last();
            note(&format!(
                "{} fits {}. This is the newest, {app} in {namespace}, started at {}. `history` lists them all, with the ids to ask for.",
                shell_word(name),
                count(number, "run"),
                newest.started()
            ));
        }
        Ok(newest)
    }

    /// The whole of a run that was found by the name of one of its objects.
    async fn whole(&self, run: Run<Source>) -> Result<Run<Source>, Error> {
        let Entry { app, uid, .. } = run.last();
        let mut runs = self
            .runs(Some(&format!("{}/{app}", run.last().namespace)), None)
            .await?;
        runs.retain(|run| run.entries.iter().any(|(entry, _)| entry.uid == *uid));
        Ok(runs.pop().unwrap_or(run))
    }

    fn has_nothing(&self, name: &str) -> Error {
        Error::refused(format!(
            "the archive {} has nothing that is called {}. `history` lists what it has",
            self.url,
            shell_word(name)
        ))
    }
}

pub async fn history(global: &Global, args: HistoryArgs) -> Result<Exit, Error> {
    let past = Past::open(global, &args.archive).await?;
    let now = args.now.unwrap_or_else(crate::local_time);
    let since = (args.since).and_then(|span| {
        Time::from_seconds(now.seconds().saturating_sub_unsigned(span.0.as_secs()))
    });
    let name = args.name.as_deref();
    let is_empty = match args.by {
        Some(by) => {
            let mut sums = PastSums::new(by);
            past.search(name, since, |entry, _| sums.add(&entry))
                .await?;
            print(|out| sums.write(args.output, out))?;
            sums.is_empty()
        }
        None => {
            let runs = past.runs(name, since).await?;
            print(|out| write_runs(&runs, args.output, now, out))?;
            runs.is_empty()
        }
    };
    if is_empty {
        let called = name.map(|name| format!(" that is called {}", shell_word(name)));
        let since = since.map(|time| format!(" since {time}"));
        let (called, since) = (called.unwrap_or_default(), since.unwrap_or_default());
        note(&format!(
            "The archive {} has nothing{called}{since}.",
            past.url
        ));
    }
    Ok(Exit::Done)
}

pub async fn logs(global: &Global, args: Logs) -> Result<Exit, Error> {
    let past = Past::open(global, &args.archive).await?;
    let (run, query) = (past.newest_run(&args.name).await?, Query::new(&args.name));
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
    // A log is taken early and again at the end, by when its node may be gone.
    let best = past.checked(logs.await)?.into_iter().max_by_key(|log| {
        (
            log.created.clone(),
            log.has_text(),
            log.finished,
            log.timestamp.clone(),
        )
    });
    let log = best.ok_or_else(|| {
        let whose = match pod {
            "" => format!("{}, which had no driver pod", driver.app),
            pod => format!("the pod {pod}"),
        };
        Error::failed(format!(
            "the archive has no log of {whose}. It keeps those of drivers and failed executors, unless archive.logLines is 0"
        ))
    })?;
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
    // A job can print what a terminal would obey. A file or a pipe gets the log as it was.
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
    let past = Past::open(global, &args.archive).await?;
    let run = past.whole(past.newest_run(&args.name).await?).await?;
    let restoration = past.checked(Restoration::of(&past.reader, &run, args.rerun).await)?;
    let app = &run.last().app;
    if args.rerun && !restoration.reruns {
        return Err(Error::failed(format!(
            "the archive has neither the launcher nor the driver of {app}. It has only what a sweep deleted, so they may still be in the cluster"
        )));
    }
    for text in &restoration.notes {
        note(&format!("warning: {text}"));
    }
    if restoration.manifests.is_empty() {
        return Err(Error::failed(format!(
            "the archive has no deleted Service, ConfigMap, Ingress or NetworkPolicy of {app}"
        )));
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
