//! `audit`, `queues` and `explain`, which only read.

use sweeper_core::plan::{Filter, Plan, Request};
use sweeper_core::{compare::Side, model::Snapshot, text, text::printable};
use sweeper_report::{Compared, Explanation, Format, History, Queues, Report};

use super::args::{self, Audit, Explain, Input, View};
use super::reading::{Reading, Second, read};
use super::session::{Session, Source};
use super::terminal::{print, say};
use super::{Error, Exit, past::Past, policies::Policies};

async fn policies_for(session: &Session, input: &Input) -> Result<Policies, Error> {
    match (&input.from[..], session.config_origin()) {
        // A dump has no installation.
        ([_, ..], None) => Ok(Policies::defaults(session)),
        _ => Policies::find(session).await.inspect(Policies::announce),
    }
}

pub async fn audit(session: &Session, args: Audit) -> Result<Exit, Error> {
    let (input, filter) = (&args.input, args.view.filter());
    let mut policies = policies_for(session, input).await?;
    if let Some(origin) = &args.compare {
        return compare(session, policies, origin, &args).await;
    }
    let (mut report, reading) = read(session, &mut policies, input, filter, Second::None).await?;
    let has_a_config = !matches!(session.source()?, None | Some(Source::Defaults));
    let restraints = reading.introduce(&policies, &reading.snapshot, &mut report);
    restraints.add_to_audit(&mut report, has_a_config || session.global.mode.is_some());
    drop(restraints);
    drop(reading);
    args.view.print(&report)?;
    Ok(match Exit::of(&report) {
        Exit::Done if args.fail_on_leaks && report.has_leaks() => Exit::Leaks,
        exit => exit,
    })
}

async fn compare(
    session: &Session,
    mut policies: Policies,
    origin: &str,
    args: &Audit,
) -> Result<Exit, Error> {
    if policies.shares.len() > 1 {
        return Err(Error::refused(format!(
            "--compare needs one configuration to compare with. Give -n, or --config with one of: {}",
            itertools::join(policies.shares.iter().map(|it| &it.origin), ", ")
        )));
    }
    let (view, policy) = (&args.view, &session.load(Source::parse(origin)?).await?);
    let (filter, second) = (view.filter(), Second::Given(policy));
    let (mut report, reading) = read(session, &mut policies, &args.input, filter, second).await?;
    reading.introduce(&policies, &reading.snapshot, &mut report);
    let request = Request {
        filter: view.filter(),
        ..Request::default()
    };
    let present = Side {
        policy: policies.first(),
        snapshot: &reading.snapshot,
        plan: &report.plan,
    };
    let snapshot = reading.second.as_ref().unwrap_or(&reading.snapshot);
    let other = Side {
        policy,
        snapshot,
        plan: &Plan::new(snapshot, policy, report.plan.now(), request),
    };
    let compared = Compared::new(&report, present, origin, other);
    print(|out| compared.write(view.output, view.all, out))?;
    Ok(match compared.is_complete {
        false => Exit::Failed,
        true if args.fail_on_leaks && compared.adds_deletes() => Exit::Leaks,
        true => Exit::Done,
    })
}

pub async fn queues(session: &Session, args: args::Queues) -> Result<Exit, Error> {
    let (input, all) = (&args.input, Filter::default());
    let mut policies = policies_for(session, input).await?;
    let (mut report, reading) = read(session, &mut policies, input, all, Second::None).await?;
    let restraints = reading.introduce(&policies, &reading.snapshot, &mut report);
    let queues = Queues::new(&report, &restraints, args.name.as_deref()).map_err(Error::refused)?;
    print(|out| queues.write(args.output, out))?;
    Ok(Exit::of(&report))
}

pub async fn explain(session: &Session, args: Explain) -> Result<Exit, Error> {
    let input = &args.input;
    let (mut policies, unreachable) = match policies_for(session, input).await {
        Err(error) if session.config_origin().is_none() => {
            (Policies::defaults(session), Some(error))
        }
        found => (found?, None),
    };
    policies.replace_archive(&args.archive);
    let mut history = search_the_past(session, &policies, &args).await?;
    let second = Second::DaemonOf(&args.name);
    let reading = match unreachable {
        None => read(session, &mut policies, input, Filter::default(), second).await,
        Some(error) => Err(error),
    };
    let has_logs = !args.history.is_empty();
    let (has_failed, (mut report, reading)) = match reading {
        Ok(reading) => (reading.0.has_failures(), reading),
        // The cluster cannot be reached, but the archive or the logs given with --history may still hold the answer.
        Err(error) if (has_logs || !policies.archives().is_empty()) && input.from.is_empty() => {
            let (searched, cause) = (if has_logs { "log" } else { "archive" }, error.message);
            say(&format!(
                "warning: only the {searched} was searched: {cause}"
            ));
            let nothing = policies.each().map(|_| Snapshot::default()).collect();
            let origin = session.origin("history");
            let reading = Reading::offline(&policies, nothing, origin, Request::default)?;
            (error.exit == Exit::Failed, reading)
        }
        Err(error) => return Err(error),
    };
    if let Some(id) = &report.origin.cluster_id {
        history.keep_to_cluster(id);
    }
    let snapshot = &reading.snapshot;
    let daemons = reading.second.as_ref().unwrap_or(snapshot);
    let restraints = reading.introduce(&policies, daemons, &mut report);
    let explanation = Explanation::new(&args.name, report, snapshot, &restraints, history);
    let explanation = explanation.map_err(|cause| {
        // It may be where this command has not looked.
        let caveats = policies.doubts.iter().chain(&policies.left_out).cloned();
        let caveats = caveats.chain(policies.archives_out_of_reach());
        let caveats = String::from_iter(caveats.map(|it| format!("\n{}", printable(&it))));
        Error {
            exit: Exit::Refused,
            message: format!("{cause}{caveats}"),
        }
    })?;
    print(|out| explanation.write(args.output, out))?;
    Ok(if has_failed { Exit::Failed } else { Exit::Done })
}

async fn search_the_past(
    session: &Session,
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
            let past = Past::at(session, url)?;
            let mut runs = past.runs(&args.name).await?;
            past.mask(&mut runs, true).await?;
            Ok(runs.into_iter().flat_map(|run| run.entries))
        };
        match archived.await {
            Ok(entries) => history.add_archived(entries.map(|(entry, _)| entry)),
            // What is still in the cluster can be explained without it.
            Err(Error { message, .. }) => say(&format!("warning: {message}")),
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
