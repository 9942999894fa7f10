//! Asks one question of several clusters, each in a session of its own.

use futures_util::future::join_all;
use itertools::Itertools;
use sweeper_cluster::Connection;
use sweeper_report::{Fleet, Format};

use super::args::{Command, Global};
use super::session::{Session, Source};
use super::terminal::{note, print};
use super::{Error, Exit, audit, status};

pub async fn ask_each(session: &Session, mut command: Command) -> Result<Exit, Error> {
    let (global, format) = (&session.global, adapt(&mut command)?);
    // An invalid file is reported once here, and not as a failure of each cluster.
    if let Some(file @ Source::File(_)) = session.source()? {
        session.load(file).await?;
    }
    let contexts = match global.all_contexts {
        true => Connection::contexts(global.kubeconfig.clone()).map_err(Error::refused)?,
        false => global.contexts.iter().unique().cloned().collect(),
    };
    let answers = join_all(contexts.iter().map(async |context| {
        let global = Global {
            contexts: vec![context.clone()],
            all_contexts: false,
            ..global.clone()
        };
        let session = session.in_a_fleet(global);
        let exit = Box::pin(ask(&session, &command)).await?;
        Ok::<_, Error>((exit, session.into_answer()))
    }));
    let (mut fleet, mut exits) = (Fleet::default(), Vec::new());
    for (context, answer) in contexts.iter().zip(answers.await) {
        match answer {
            Ok((exit, (tally, report))) => {
                fleet.add(tally, report);
                exits.push(exit);
            }
            Err(error) => {
                // The table shows the error itself. Other formats usually go to a file, so it is logged too.
                if format != Format::Table {
                    note(format!("error: {context}: {}", error.message));
                }
                fleet.add_unreachable(context.clone(), error.message);
                exits.push(Exit::Failed);
            }
        }
    }
    print(|out| fleet.write(format, out))?;
    let worst = [Exit::Failed, Exit::Leaks]
        .into_iter()
        .find(|it| exits.contains(it));
    Ok(worst.unwrap_or(Exit::Done))
}

const ONE_CLUSTER: &str =
    "only audit, queues, top and status take several contexts. Give one --context";

async fn ask(session: &Session, command: &Command) -> Result<Exit, Error> {
    match command {
        Command::Audit(args) => audit::audit(session, args).await,
        Command::Queues(args) => audit::queues(session, args).await,
        Command::Top(args) => audit::top(session, args).await,
        Command::Status(args) => status::status(session, args).await,
        _ => Err(Error::refused(ONE_CLUSTER)),
    }
}

/// Sets the format in which each cluster answers, and returns the one that was asked for.
fn adapt(command: &mut Command) -> Result<Format, Error> {
    let (input, format) = match command {
        Command::Audit(args) if args.compare.is_some() => {
            return Err(Error::refused(
                "--compare is for one cluster. Give one --context",
            ));
        }
        Command::Audit(args) => {
            let refusal = Error::refused(
                "a CSV file or a page holds one cluster. Give one --context, or -o json",
            );
            let of_each = Fleet::format_of_each(args.view.output).ok_or(refusal)?;
            (
                Some(&args.input),
                std::mem::replace(&mut args.view.output, of_each),
            )
        }
        Command::Queues(args) => (Some(&args.input), args.output.for_a_fleet()),
        Command::Top(args) => (Some(&args.input), args.output.for_a_fleet()),
        Command::Status(args) => (None, args.output.for_a_fleet()),
        _ => return Err(Error::refused(ONE_CLUSTER)),
    };
    match input.is_some_and(|it| !it.from.is_empty()) {
        true => Err(Error::refused(
            "--from reads a dump, and no context. Give one of the two",
        )),
        false => Ok(format),
    }
}
