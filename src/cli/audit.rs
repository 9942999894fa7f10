//! `audit` and `explain`, which only read.

use super::{
    Error, Exit,
    args::{Audit, Explain, Global, Input, View},
    session::Session,
    terminal::{self, print},
};
use crate::{
    dump::Dumps,
    model::{Mode, Snapshot},
    report::{Explanation, Filter, Format, History, Origin, Report},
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

pub async fn explain(global: &Global, args: Explain) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Audit).await?;
    let mut history = History::default();
    for path in &args.history {
        let searched = text::open(path)
            .and_then(|log| history.search(log, &args.name, |name| session.policy.covers(name)));
        searched.map_err(|cause| Error::refused(format!("{}: {cause}", path.display())))?;
    }
    let (report, snapshot, exit) = match read(&mut session, &args.input, Filter::default()).await {
        Ok((report, snapshot)) => {
            let exit = Exit::of(&report);
            (report, snapshot, exit)
        }
        // The log can answer where there is no cluster to ask.
        Err(error) if !args.history.is_empty() && args.input.from.is_empty() => {
            terminal::say(&format!(
                "warning: only the log was searched: {}",
                error.message
            ));
            let (snapshot, origin) = (Snapshot::default(), session.origin("history".to_owned()));
            let report = Report::new(
                origin,
                Filter::default(),
                &snapshot,
                &session.policy,
                crate::local_time(),
            );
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
    let (snapshot, origin, now) = if input.from.is_empty() {
        let (listing, origin) = session.list().await?;
        (listing.snapshot, origin, listing.now)
    } else {
        let _bar = terminal::progress("{spinner} Reading the dump", 0);
        let mut dumps = Dumps::new(&session.policy);
        let names: Vec<_> = input
            .from
            .iter()
            .map(|path| {
                if path == "-" {
                    "stdin".into()
                } else {
                    path.to_string_lossy()
                }
            })
            .collect();
        for (path, name) in input.from.iter().zip(&names) {
            dumps.read(name, text::open(path))?;
        }
        let first = names[0].rsplit('/').next().unwrap_or_default();
        let cluster = if names.len() == 1 {
            first.to_owned()
        } else {
            format!("{first} and {} more", names.len() - 1)
        };
        (
            dumps.finish(),
            Origin {
                is_dump: true,
                ..session.origin(cluster)
            },
            crate::local_time(),
        )
    };
    Ok((
        Report::new(
            origin,
            filter,
            &snapshot,
            &session.policy,
            input.now.unwrap_or(now),
        ),
        snapshot,
    ))
}

impl View {
    pub fn filter(&self) -> Filter {
        Filter {
            queue: self.queue.clone(),
            app: self.app.clone(),
        }
    }

    pub fn print(&self, report: &Report) -> Result<(), Error> {
        // Other formats go to a file, where nobody would see these in time.
        if self.output != Format::Table {
            report.log_problems();
        }
        print(|out| report.write(self.output, self.all, out))
    }
}
