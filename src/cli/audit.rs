//! `audit`, `queues` and `explain`, which only read.

use super::{
    Error, Exit,
    archive::Past,
    args::{self, Audit, Explain, Global, View},
    reading::{Reading, Second, read},
    session::Session,
    terminal::{self, print},
};
use crate::{
    compare::Side,
    model::{Mode, Snapshot},
    plan::{Filter, Plan, Request},
    report::{Compared, Explanation, Format, History, Installed, Queues, Report, Restraints},
    text,
};

pub async fn audit(global: &Global, args: Audit) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Audit).await?;
    if let Some(origin) = &args.compare {
        return compare(session, origin, &args).await;
    }
    let Reading {
        mut report,
        snapshot,
        installed,
        ..
    } = read(&mut session, &args.input, args.view.filter(), Second::None).await?;
    let restraints = Restraints::new(&snapshot, &session.policy, &installed, report.plan.now());
    restraints.introduce(&mut report);
    let is_configured = session.config_origin().is_some() || global.mode.is_some();
    restraints.add_to_audit(&mut report, is_configured);
    drop(restraints);
    drop(snapshot);
    args.view.print(&report)?;
    Ok(match Exit::of(&report) {
        Exit::Done if args.fail_on_leaks && report.has_leaks() => Exit::Leaks,
        exit => exit,
    })
}

async fn compare(mut session: Session<'_>, origin: &str, args: &Audit) -> Result<Exit, Error> {
    let (view, policy) = (&args.view, session.load(Some(origin)).await?);
    let Reading {
        mut report,
        snapshot,
        second,
        installed,
    } = read(
        &mut session,
        &args.input,
        view.filter(),
        Second::Given(&policy),
    )
    .await?;
    let now = report.plan.now();
    Restraints::new(&snapshot, &session.policy, &installed, now).introduce(&mut report);
    let request = Request {
        filter: view.filter(),
        ..Request::default()
    };
    let present = Side {
        policy: &session.policy,
        snapshot: &snapshot,
        plan: &report.plan,
    };
    let snapshot = second.as_ref().unwrap_or(&snapshot);
    let other = Side {
        policy: &policy,
        snapshot,
        plan: &Plan::new(snapshot, &policy, now, request),
    };
    let compared = Compared::new(&report, present, origin, other);
    print(|out| compared.write(view.output, view.all, out))?;
    Ok(match compared.is_complete() {
        false => Exit::Failed,
        true if args.fail_on_leaks && compared.adds_deletes() => Exit::Leaks,
        true => Exit::Done,
    })
}

pub async fn queues(global: &Global, args: args::Queues) -> Result<Exit, Error> {
    let mut session = Session::open(global, Mode::Audit).await?;
    let Reading {
        mut report,
        snapshot,
        installed,
        ..
    } = read(&mut session, &args.input, Filter::default(), Second::None).await?;
    let restraints = Restraints::new(&snapshot, &session.policy, &installed, report.plan.now());
    restraints.introduce(&mut report);
    let queues = Queues::new(&report, &restraints, args.name.as_deref());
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
    let reading = read(
        &mut session,
        &args.input,
        Filter::default(),
        Second::Daemons,
    )
    .await;
    let (reading, exit) = match reading {
        Ok(reading) => {
            let exit = Exit::of(&reading.report);
            (reading, exit)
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
                Reading {
                    report,
                    snapshot,
                    second: None,
                    installed: Installed::default(),
                },
                if error.exit == Exit::Failed {
                    Exit::Failed
                } else {
                    Exit::Done
                },
            )
        }
        Err(error) => return Err(error),
    };
    let Reading {
        mut report,
        snapshot,
        second,
        installed,
    } = reading;
    if let Some(id) = &report.origin.cluster_id {
        history.keep_to_cluster(id);
    }
    let daemons = second.as_ref().unwrap_or(&snapshot);
    let restraints = Restraints::new(daemons, &session.policy, &installed, report.plan.now());
    restraints.introduce(&mut report);
    let explanation = Explanation::new(&args.name, report, &snapshot, &restraints, history);
    let explanation = explanation.map_err(|cause| Error {
        exit: Exit::Refused,
        message: cause.to_string(),
    })?;
    print(|out| explanation.write(args.output, out))?;
    Ok(exit)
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
