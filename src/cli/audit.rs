//! `audit`, `queues` and `explain`, which only read.

use sweeper_core::{
    compare::Side,
    model::Mode,
    plan::{Filter, Plan, Request},
    text::{self, printable},
};
use sweeper_report::{Compared, Explanation, Format, History, Queues, Report};

use super::{
    Error, Exit,
    args::{self, Audit, Explain, Global, Input, View},
    find_policies::Look,
    past::Past,
    policies::Policies,
    reading::{Reading, Second, read},
    session::{Session, Source},
    terminal::{self, print},
};

async fn policies_for(session: &mut Session<'_>, input: &Input) -> Result<Policies, Error> {
    let look = if input.from.is_empty() {
        Look::Briefly
    } else {
        Look::Never
    };
    Policies::find(session, look)
        .await
        .inspect(Policies::announce)
}

pub async fn audit(global: &Global, args: Audit) -> Result<Exit, Error> {
    let mut session = Session::new(global, Mode::Audit);
    let mut policies = policies_for(&mut session, &args.input).await?;
    if let Some(origin) = &args.compare {
        return compare(session, policies, origin, &args).await;
    }
    let filter = args.view.filter();
    let Reading {
        mut report,
        snapshot,
        daemons,
        ..
    } = read(
        &mut session,
        &mut policies,
        &args.input,
        filter,
        Second::None,
    )
    .await?;
    let restraints = daemons.introduce(&policies, &snapshot, &mut report);
    let is_configured =
        !matches!(session.source()?, None | Some(Source::Defaults)) || global.mode.is_some();
    restraints.add_to_audit(&mut report, is_configured);
    drop(restraints);
    drop(snapshot);
    args.view.print(&report)?;
    Ok(match Exit::of(&report) {
        Exit::Done if args.fail_on_leaks && report.has_leaks() => Exit::Leaks,
        exit => exit,
    })
}

async fn compare(
    mut session: Session<'_>,
    mut policies: Policies,
    origin: &str,
    args: &Audit,
) -> Result<Exit, Error> {
    if policies.shares.len() > 1 {
        let origins = Vec::from_iter(policies.shares.iter().map(|it| it.origin.as_str()));
        return Err(Error::refused(format!(
            "--compare needs one configuration to compare with. Give -n, or --config with one of: {}",
            origins.join(", ")
        )));
    }
    let (view, policy) = (&args.view, session.load(Source::parse(origin)?).await?);
    let Reading {
        mut report,
        snapshot,
        second,
        daemons,
    } = read(
        &mut session,
        &mut policies,
        &args.input,
        view.filter(),
        Second::Given(&policy),
    )
    .await?;
    let now = report.plan.now();
    daemons.introduce(&policies, &snapshot, &mut report);
    let request = Request {
        filter: view.filter(),
        ..Request::default()
    };
    let present = Side {
        policy: policies.first(),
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
    let mut session = Session::new(global, Mode::Audit);
    let mut policies = policies_for(&mut session, &args.input).await?;
    let Reading {
        mut report,
        snapshot,
        daemons,
        ..
    } = read(
        &mut session,
        &mut policies,
        &args.input,
        Filter::default(),
        Second::None,
    )
    .await?;
    let restraints = daemons.introduce(&policies, &snapshot, &mut report);
    let queues = Queues::new(&report, &restraints, args.name.as_deref());
    let queues = queues.map_err(Error::refused)?;
    print(|out| queues.write(args.output, out))?;
    Ok(Exit::of(&report))
}

pub async fn explain(global: &Global, args: Explain) -> Result<Exit, Error> {
    let mut session = Session::new(global, Mode::Audit);
    let (mut policies, unreachable) = match policies_for(&mut session, &args.input).await {
        Ok(policies) => (policies, None),
        Err(error) if session.config_origin().is_none() => {
            (Policies::defaults(&session), Some(error))
        }
        Err(error) => return Err(error),
    };
    policies.replace_archive(&args.archive);
    let mut history = search_the_past(global, &policies, &args).await?;
    let has_a_past =
        !args.history.is_empty() || policies.each().any(|it| it.config.archive.url.is_some());
    let second = Second::DaemonOf(&args.name);
    let reading = match unreachable {
        None => {
            read(
                &mut session,
                &mut policies,
                &args.input,
                Filter::default(),
                second,
            )
            .await
        }
        Some(error) => Err(error),
    };
    let (exit, reading) = match reading {
        Ok(reading) => (Exit::of(&reading.report), reading),
        // The cluster cannot be reached, but the archive or the logs given with --history may still hold the answer.
        Err(error) if has_a_past && args.input.from.is_empty() => {
            let searched = if args.history.is_empty() {
                "archive"
            } else {
                "log"
            };
            terminal::say(&format!(
                "warning: only the {searched} was searched: {}",
                error.message
            ));
            let exit = if error.exit == Exit::Failed {
                Exit::Failed
            } else {
                Exit::Done
            };
            (exit, Reading::of_nothing(&session, &policies))
        }
        Err(error) => return Err(error),
    };
    let Reading {
        mut report,
        snapshot,
        second,
        daemons,
    } = reading;
    if let Some(id) = &report.origin.cluster_id {
        history.keep_to_cluster(id);
    }
    let restraints =
        daemons.introduce(&policies, second.as_ref().unwrap_or(&snapshot), &mut report);
    let explanation = Explanation::new(&args.name, report, &snapshot, &restraints, history);
    let explanation = explanation.map_err(|cause| {
        // It may be where this command has not looked.
        let left_out = policies.caveats().map(|it| format!("\n{}", printable(&it)));
        Error {
            exit: Exit::Refused,
            message: format!("{cause}{}", String::from_iter(left_out)),
        }
    })?;
    print(|out| explanation.write(args.output, out))?;
    Ok(exit)
}

async fn search_the_past(
    global: &Global,
    policies: &Policies,
    args: &Explain,
) -> Result<History, Error> {
    let mut history = History::default();
    let covers = |name: &str| policies.each().any(|it| it.covers(name));
    for path in &args.history {
        let searched = text::open(path).and_then(|log| history.search(log, &args.name, covers));
        searched.map_err(|cause| Error::refused(format!("{}: {cause}", path.display())))?;
    }
    for url in policies.archives() {
        let archived = async {
            let past = Past::at(global, url)?;
            let mut runs = past.runs(&args.name).await?;
            past.mask(&mut runs, true).await.map(|()| runs)
        };
        match archived.await {
            Ok(runs) => {
                history.add_archived(runs.into_iter().flat_map(|run| run.entries).map(|it| it.0))
            }
            // What is still in the cluster can be explained without it.
            Err(error) => terminal::say(&format!("warning: {}", error.message)),
        }
    }
    Ok(history)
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
