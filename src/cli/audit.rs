//! `audit`, `queues` and `explain`, which only read.

use std::path::PathBuf;

use super::{
    Error, Exit,
    archive::Past,
    args::{self, Audit, Explain, Global, Input, View},
    session::Session,
    terminal::{self, print},
};
use crate::{
    dump::Dumps,
    model::{Mode, Snapshot},
    plan::{Filter, Plan, Request},
    report::{Explanation, Format, History, Origin, Queues, Report},
    text,
};

pub async fn audit(global: &Global, args: Audit) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Audit).await?;
    let (report, _) = read(&mut session, &args.input, args.view.filter()).await?;
    args.view.print(&report)?;
    Ok(match Exit::of(&report) {
        Exit::Done if args.fail_on_leaks && report.has_leaks() => Exit::Leaks,
        exit => exit,
    })
}

pub async fn queues(global: &Global, args: args::Queues) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Audit).await?;
    let (report, snapshot) = read(&mut session, &args.input, Filter::default()).await?;
    let queues = Queues::new(&report, &snapshot, &session.policy, args.name.as_deref());
    let queues = queues.map_err(Error::refused)?;
    print(|out| queues.write(args.output, out))?;
    Ok(Exit::of(&report))
}

pub async fn explain(global: &Global, args: Explain) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Audit).await?;
    let mut history = History::default();
    for path in &args.history {
        let searched = text::open(path)
            .and_then(|log| history.search(log, &args.name, |name| session.policy.covers(name)));
        searched.map_err(|cause| Error::refused(format!("{}: {cause}", path.display())))?;
    }
    session.replace_archive(&args.archive);
    let archive = session.policy.config.archive.url.clone();
    let has_a_past = !args.history.is_empty() || archive.is_some();
    if let Some(url) = archive {
        let archived = async { Past::at(global, url)?.runs(Some(&args.name), None).await };
        match archived.await {
            Ok(runs) => {
                history.add_archived(runs.into_iter().flat_map(|run| run.entries).map(|it| it.0))
            }
            // What is still in the cluster can be explained without it.
            Err(error) => terminal::say(&format!("warning: {}", error.message)),
        }
    }
    let (report, snapshot, exit) = match read(&mut session, &args.input, Filter::default()).await {
        Ok((report, snapshot)) => {
            let exit = Exit::of(&report);
            (report, snapshot, exit)
        }
        // The cluster cannot be reached, but the archive or the logs given with --history may still hold the answer.
        Err(error) if has_a_past && args.input.from.is_empty() => {
            terminal::say(&format!(
                "warning: only the {} was searched: {}",
                if args.history.is_empty() {
                    "archive"
                } else {
                    "log"
                },
                error.message
            ));
            let (snapshot, origin) = (Snapshot::default(), session.origin("history".to_owned()));
            let plan = Plan::new(
                &snapshot,
                &session.policy,
                crate::local_time(),
                Request::default(),
            );
            let report = Report::new(origin, plan, None, &snapshot, &session.policy);
            (
                report,
                snapshot,
                if error.exit == Exit::Failed {
                    Exit::Failed
                } else {
                    Exit::Done
                },
            )
        }
        Err(error) => return Err(error),
    };
    if let Some(id) = &report.origin.cluster_id {
        history.keep_to_cluster(id);
    }
    let explanation = Explanation::new(&args.name, report, &snapshot, &session.policy, history);
    let explanation = explanation.map_err(|cause| Error {
        exit: Exit::Refused,
        message: cause.to_string(),
    })?;
    print(|out| explanation.write(args.output, out))?;
    Ok(exit)
}

async fn read(
    session: &mut Session<'_>,
    input: &Input,
    filter: Filter,
) -> Result<(Report, Snapshot), Error> {
    let request = Request {
        filter,
        now: input.now,
        ..Request::default()
    };
    if input.from.is_empty() {
        let (api, origin) = session.connect().await?;
        return Ok(session.begin_pass(&api, request).await?.finish(origin));
    }
    let (snapshot, origin) = read_dumps(session, &input.from)?;
    let plan = Plan::new(&snapshot, &session.policy, crate::local_time(), request);
    Ok((
        Report::new(origin, plan, None, &snapshot, &session.policy),
        snapshot,
    ))
}

fn read_dumps(session: &Session, paths: &[PathBuf]) -> Result<(Snapshot, Origin), Error> {
    let _bar = terminal::progress("{spinner} Reading the dump", 0);
    let mut dumps = Dumps::new(&session.policy);
    let name_of = |path: &PathBuf| match path == "-" {
        true => "stdin".to_owned(),
        false => path.display().to_string(),
    };
    for path in paths {
        dumps.read(&name_of(path), text::open(path))?;
    }
    let first = paths.first().map(name_of).unwrap_or_default();
    let first = first.rsplit('/').next().unwrap_or_default();
    let cluster = match paths.len() {
        0 | 1 => first.to_owned(),
        number => format!("{first} and {} more", number - 1),
    };
    let origin = Origin {
        is_dump: true,
        ..session.origin(cluster)
    };
    Ok((dumps.finish(), origin))
}

impl View {
    pub fn filter(&self) -> Filter {
        Filter {
            queue: self.queue.clone(),
            app: self.app.clone(),
        }
    }

    pub fn print(&self, report: &Report) -> Result<(), Error> {
        // The table shows the problems itself. Other formats usually go to a file, so they are logged too.
        if self.output != Format::Table {
            report.log_problems();
        }
        print(|out| report.write(self.output, self.all, out))
    }
}
