//! `history`, `logs` and `restore`, which read the archive and nothing else.

use std::{collections::VecDeque, io, io::IsTerminal};

use itertools::Itertools;
use sweeper_archive::{LogState, PodLog, Restoration, RunPages, Search};
use sweeper_core::text::{is_control, shell_word};
use sweeper_core::{config::Config, mask::AppRegex, model::Time};
use sweeper_report::{PastFormat, PastSums, Query, RunsWriter};

use super::args::{HistoryArgs, Logs, Restore};
use super::past::{Past, is_about};
use super::session::{Session, Source};
use super::terminal::{note, print};
use super::{Error, Exit};

pub async fn history(session: &Session, args: HistoryArgs) -> Result<Exit, Error> {
    refuse_what_would_be_ignored(session, &args)?;
    let pasts = Past::open_all(session, &args.archives).await?;
    let now = args.now.unwrap_or_else(sweeper_core::local_time);
    let query = args.name.as_deref().map(Query::new);
    let search = Search {
        name: query.as_ref().map(|it| it.name),
        since: args
            .since
            .and_then(|span| now.before(span.0))
            .or(args.month.map(|it| it.start)),
        wanted: &|entry| {
            let is_before = |end| entry.timestamp.parse().is_ok_and(|at: Time| at < end);
            is_about(entry, query.as_ref(), &session.global.namespaces)
                && args.month.is_none_or(|it| is_before(it.end))
        },
    };
    let end = args.month.map_or(now, |it| it.end.min(now));
    let period = search.since.map(|start| end.since(start));
    let is_empty = match args.by.map(|by| PastSums::new(by, period)) {
        Some(mut sums) => {
            let own = own_file(session).await?;
            for past in &pasts {
                let config = past.config.as_ref().or(own.as_ref());
                past.checked(
                    past.reader
                        .entries(search, |it, _| sums.add(&it, config))
                        .await,
                )?;
            }
            print(|out| sums.write(args.output, out))?;
            if args.output != PastFormat::Table {
                note(PastSums::CAVEAT);
            }
            sums.is_empty()
        }
        None => print_runs(&pasts, search, args.output, now).await? == 0,
    };
    if is_empty {
        let urls = pasts.iter().map(|past| &past.url).join(" with ");
        let called = (args.name.as_deref()).map(|it| format!(" that is called {}", shell_word(it)));
        let since = search.since.map(|time| format!(" since {time}"));
        let until = args.month.map(|it| format!(" and before {}", it.end));
        let which = String::from_iter(called.into_iter().chain(since).chain(until));
        note(format!("The archive {urls} has nothing{which}."));
    }
    Ok(Exit::Done)
}

/// The configuration file of `--config`, if there is one. It supplies the prices for an archive given with `--archive`.
async fn own_file(session: &Session) -> Result<Option<Config>, Error> {
    Ok(match session.source()? {
        Some(Source::File(path)) if path != "-" => {
            Some(session.load(Source::File(path)).await?.config)
        }
        _ => None,
    })
}

fn refuse_what_would_be_ignored(session: &Session, args: &HistoryArgs) -> Result<(), Error> {
    let (global, past) = (&session.global, "it tells of the past, and judges nothing");
    let shows_ages = args.by.is_none() && args.output == PastFormat::Table;
    let flags = [
        ("--mode", global.mode.is_some(), past),
        ("--grace", global.grace.is_some(), past),
        ("--prometheus", global.prometheus.is_some(), past),
        (
            "--context",
            !global.contexts.is_empty() && !args.archives.is_empty(),
            "with --archive it reads no cluster, and shows all that share the archive",
        ),
        (
            "--now",
            args.now.is_some() && args.since.is_none() && args.month.is_none() && !shows_ages,
            "it only sets what --since counts back from",
        ),
    ];
    let ignored = flags.into_iter().find(|(_, is_ignored, _)| *is_ignored);
    ignored.map_or(Ok(()), |(flag, _, why)| {
        Err(Error::refused(format!(
            "`history` would ignore {flag}: {why}"
        )))
    })
}

/// Merges the archives, newest first and a page at a time. Returns the number of runs.
async fn print_runs(
    pasts: &[Past],
    search: Search<'_>,
    format: PastFormat,
    now: Time,
) -> Result<usize, Error> {
    let mut archives = Vec::new();
    for past in pasts {
        let pages = past.checked(RunPages::new(&past.reader, search).await)?;
        archives.push((past, pages, VecDeque::new()));
    }
    let count = archives.iter().map(|(_, pages, _)| pages.remaining()).sum();
    let mut writer = RunsWriter::new(format, now);
    loop {
        for (past, pages, page) in &mut archives {
            while page.is_empty() && pages.remaining() > 0 {
                let mut runs = past.checked(pages.next().await)?;
                // The other formats show no message, so they need no manifests.
                if format == PastFormat::Json || count == 1 {
                    past.mask(&mut runs, search.name.is_some()).await?;
                }
                let entries = runs.iter_mut().flat_map(|run| &mut run.entries);
                entries.for_each(|(entry, _)| entry.mask(&AppRegex::None));
                *page = runs.into();
            }
        }
        archives.retain(|(.., page)| !page.is_empty());
        if archives.is_empty() {
            return print(|out| writer.finish(out)).map(|()| count);
        }
        // Stops as soon as one archive's page is used up, since its next page may have the newest run.
        let mut runs = Vec::new();
        while archives.iter().all(|(.., page)| !page.is_empty()) {
            let pages = archives.iter_mut().map(|(.., page)| page);
            let newest = pages.max_by(|a, b| match search.since {
                Some(_) => a[0].last().timestamp.cmp(&b[0].last().timestamp),
                None => a[0].started().cmp(b[0].started()),
            });
            runs.extend(newest.and_then(VecDeque::pop_front));
        }
        print(|out| writer.add(&runs, out))?;
    }
}

pub async fn logs(session: &Session, args: Logs) -> Result<Exit, Error> {
    let (past, run) = Past::with_newest_run(session, &args.archive, &args.name).await?;
    let (query, driver) = (Query::new(&args.name), run.with_driver());
    let mut objects = run.entries.iter().flat_map(|(entry, _)| entry.objects());
    let is_named = |pod: &str| query.names_object("Pod", pod);
    let pod = match objects.any(|id| id.strip_prefix("Pod/").is_some_and(is_named)) {
        true => query.name,
        false => &driver.driver,
    };
    let wanted = |log: &PodLog| {
        let is_of_this_run = match pod == driver.driver && !driver.driver_uid.is_empty() {
            true => log.uid == driver.driver_uid,
            false => log.app == driver.app,
        };
        is_of_this_run && log.namespace == driver.namespace && log.name == pod
    };
    let (since, container) = (run.started().parse().ok(), args.container.as_deref());
    let logs = past.checked(past.reader.logs(&driver.app, since, wanted).await)?;
    // A pod's log may be archived twice: early, and again before the delete. The later try can fail, as when the node
    // is gone, so a log that has the container's text wins over a newer one without it.
    let best = logs.into_iter().max_by_key(|log| {
        let text = (log.container(container)).filter(|it| it.state == LogState::Taken);
        let recency = (log.finished, log.timestamp.clone());
        let length = text.map(|it| it.text.len());
        (log.created.clone(), text.is_some(), recency, length)
    });
    let Some(mut log) = best else {
        let whose = match pod {
            "" => format!("{}, which had no driver pod", driver.app),
            pod => format!("the pod {pod}"),
        };
        return Err(Error::failed(format!(
            "the archive has no log of {whose}. It keeps those of drivers and failed executors, unless archive.logLines is 0"
        )));
    };
    // Masked again here, since an archive from an older version may hold credentials in clear.
    log.mask(&past.whole(&run).await?.1);
    print_log(&log, container).map(|()| Exit::Done)
}

fn print_log(log: &PodLog, container: Option<&str>) -> Result<(), Error> {
    let (pod, time) = (&log.name, &log.timestamp);
    let names = log.containers.iter().map(|it| &it.name).join(", ");
    let unknown = format!("the pod {pod} had no such container, only: {names}");
    let found = log.container(container).ok_or(Error::refused(unknown))?;
    if container.is_none() && log.containers.len() > 1 {
        let choice = format!("With -c, choose one of: {names}");
        note(format!("This is the container {}. {choice}", found.name));
    }
    let failed = |how| Error::failed(format!("the log of {pod} {how} {time}: {}", found.cause));
    match found.state {
        LogState::Taken if log.finished => {}
        LogState::Taken => note(format!(
            "The pod {pod} had not finished when its log was taken, at {time}."
        )),
        LogState::Gone => return Err(failed("was gone by")),
        LogState::Unreadable => return Err(failed("could not be read at")),
    }
    // A log may contain escape sequences, which are made harmless on a terminal. A file or a pipe gets them unchanged.
    let on_terminal = io::stdout().is_terminal();
    let write = |out: &mut dyn io::Write, c| match c {
        '\n' | '\t' => write!(out, "{c}"),
        _ if on_terminal && is_control(c) => write!(out, "{}", c.escape_default()),
        _ => write!(out, "{c}"),
    };
    print(|out| found.text.chars().try_for_each(|c| write(out, c)))
}

pub async fn restore(session: &Session, args: Restore) -> Result<Exit, Error> {
    let (past, part) = Past::with_newest_run(session, &args.archive, &args.name).await?;
    let (whole, regex) = past.whole(&part).await?;
    let run = whole.unwrap_or(part);
    let found = past.checked(Restoration::of(&past.reader, &run, &regex, args.rerun).await)?;
    let app = &run.last().app;
    if args.rerun && !found.reruns {
        return Err(Error::failed(format!(
            "the archive has neither the driver of {app} nor an operator's resource for it. It has only what a sweep deleted, so they may still be in the cluster"
        )));
    }
    for text in found.notes.iter().chain(&found.masked) {
        note(format!("warning: {text}"));
    }
    if found.manifests.is_empty() {
        return Err(Error::failed(format!(
            "the archive has no deleted Service, ConfigMap, Ingress or NetworkPolicy of {app}"
        )));
    }
    // The unmasked manifests are withheld too, since a pipe to kubectl would create only a part of the app.
    if !found.masked.is_empty() && !args.masked {
        return Err(Error::refused(
            "nothing is printed, since a job would take each mask for the real value. Give --masked, save the output, and fill those in before you create it",
        ));
    }
    let documents = found.manifests.iter().map(serde_saphyr::to_string);
    let documents: Vec<_> = documents.try_collect().map_err(Error::failed)?;
    print(|out| write!(out, "---\n{}", documents.join("---\n"))).map(|()| Exit::Done)
}
