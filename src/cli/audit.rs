//! `audit`, `queues` and `top`, which only read.

use sweeper_core::compare::Side;
use sweeper_core::plan::{Filter, Plan, Request};
use sweeper_report::{Compared, Format, Queues, Report, Tally, Top};

use super::args::{self, Audit, Input, View};
use super::reading::{Second, read};
use super::session::{Session, Source};
use super::terminal::{note, print};
use super::{Error, Exit, policies::Policies};

pub async fn policies_for(session: &Session, input: &Input) -> Result<Policies, Error> {
    match (&input.from[..], session.config_origin()) {
        // With a dump there is no cluster to ask for an installed daemon's configuration.
        ([_, ..], None) => Ok(Policies::defaults(session)),
        _ => Policies::find(session)
            .await
            .inspect(|policies| match session.place_in_the_fleet() {
                Some(context) if policies.choice.is_some() => {
                    note(format!("{context}: {}", policies.in_one_line()))
                }
                _ => policies.announce(),
            }),
    }
}

pub async fn audit(session: &Session, args: &Audit) -> Result<Exit, Error> {
    let (input, mut filter) = (&args.input, args.view.filter());
    filter.due_within = args.due_within.map(|span| span.0);
    let mut policies = policies_for(session, input).await?;
    if let Some(origin) = &args.compare {
        return compare(session, policies, origin, args).await;
    }
    let (mut report, reading) = read(session, &mut policies, input, filter, Second::None).await?;
    let has_a_config = !matches!(session.source()?, None | Some(Source::Defaults));
    let restraints = reading.introduce(&policies, &reading.snapshot, &mut report);
    restraints.add_to_audit(&mut report, has_a_config || session.global.mode.is_some());
    drop(restraints);
    drop(reading);
    args.view.print(session, &report)?;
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
    // The comparison is about deletes, and what Prometheus says affects none.
    policies.shares[0].policy.config.usage.prometheus = None;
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

pub async fn queues(session: &Session, args: &args::Queues) -> Result<Exit, Error> {
    let (input, all) = (&args.input, Filter::default());
    let mut policies = policies_for(session, input).await?;
    let (mut report, reading) = read(session, &mut policies, input, all, Second::None).await?;
    let restraints = reading.introduce(&policies, &reading.snapshot, &mut report);
    let queues = Queues::new(&report, &restraints, args.name.as_deref()).map_err(Error::refused)?;
    session.answer(
        || Tally::of_queues(&queues),
        |out| queues.write(args.output, out),
    )?;
    Ok(Exit::of(&report))
}

pub async fn top(session: &Session, args: &args::Top) -> Result<Exit, Error> {
    let filter = Filter {
        team: args.team.clone(),
        ..Filter::default()
    };
    let mut policies = policies_for(session, &args.input).await?;
    let (mut report, reading) =
        read(session, &mut policies, &args.input, filter, Second::None).await?;
    reading.introduce(&policies, &reading.snapshot, &mut report);
    let top = Top::new(&report, &reading.snapshot);
    session.answer(
        || Tally::of_top(&top),
        |out| top.write(args.output, args.all, out),
    )?;
    Ok(Exit::of(&report))
}

impl View {
    pub fn filter(&self) -> Filter {
        Filter {
            queue: self.queue.clone(),
            app: self.app.clone(),
            team: self.team.clone(),
            due_within: None,
        }
    }

    pub fn print(&self, session: &Session, report: &Report) -> Result<(), Error> {
        // The table shows the problems itself. Other formats usually go to a file, so they are logged too.
        if self.output != Format::Table {
            report.log_problems();
        }
        session.answer(
            || Tally::of_audit(report),
            |out| report.write(self.output, self.all, out),
        )
    }
}
