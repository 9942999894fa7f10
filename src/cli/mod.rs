//! From the process's arguments to a command, and from its result to an exit status.

mod archive;
pub mod args;
mod audit;
mod check;
mod error;
mod explain;
mod find_policies;
mod flag_values;
mod fleet;
mod installed;
mod leases;
mod namespaces;
mod past;
mod pauses;
mod policies;
mod prompt;
mod reach;
mod reading;
mod rights;
mod run;
mod session;
mod share;
mod signals;
mod status;
mod stop;
mod sweep;
mod terminal;

use std::{io, io::Write, path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches};
use sweeper_core::{config::Config, model::Mode};

use self::args::{Cli, Command};
use self::error::{Error, Exit};
use self::{session::Session, terminal::print};

/// Runs the `spark-sweeper` command with the process's arguments, and returns its exit status.
pub fn main() -> ExitCode {
    let cli = Cli::from_arg_matches(&command().get_matches()).unwrap_or_else(|error| error.exit());
    if let Err(cause) = terminal::start_logging() {
        _ = writeln!(io::stderr(), "error: the log cannot be started: {cause}");
        return ExitCode::from(Exit::Failed as u8);
    }
    // One thread is enough for work that waits on the API server, and each further one costs memory.
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_all().build().map_err(Error::failed);
    let result = runtime.and_then(|runtime| {
        let result = runtime.block_on(dispatch(cli));
        // A name look-up that hangs must not hold up the exit.
        runtime.shutdown_background();
        result
    });
    let exit = result.unwrap_or_else(|error| {
        terminal::say(&format!("error: {}", error.message));
        error.exit
    });
    terminal::finish_logging();
    ExitCode::from(exit as u8)
}

fn command() -> clap::Command {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    match program.ends_with("kubectl-spark_sweeper") {
        true => Cli::command().bin_name("kubectl spark-sweeper"),
        false => Cli::command(),
    }
}

async fn dispatch(Cli { command, global }: Cli) -> Result<Exit, Error> {
    if global.all_namespaces && !global.namespaces.is_empty() {
        return Err(Error::refused(
            "-A means all namespaces, and -n only some. Give one of them",
        ));
    }
    let default_mode = match command {
        Command::Sweep(_) => Mode::Enforce,
        _ => Mode::Audit,
    };
    let session = &Session::new(global, default_mode);
    if session.global.all_contexts || session.global.contexts.len() > 1 {
        return fleet::ask_each(session, command).await;
    }
    match command {
        Command::Audit(args) => audit::audit(session, &args).await,
        Command::Queues(args) => audit::queues(session, &args).await,
        Command::Top(args) => audit::top(session, &args).await,
        Command::Explain(args) => explain::explain(session, args).await,
        Command::Sweep(args) => sweep::sweep(session, args).await,
        Command::Run(args) => run::run(session, args).await,
        Command::Status(args) => status::status(session, &args).await,
        Command::Pause(args) => stop::pause(session, args).await,
        Command::Resume(args) => stop::resume(session, args).await,
        Command::History(args) => archive::history(session, args).await,
        Command::Logs(args) => archive::logs(session, args).await,
        Command::Restore(args) => archive::restore(session, args).await,
        Command::Check(args) => check::check(session, args).await,
        Command::Completions { shell } => {
            // clap_complete panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "spark-sweeper", &mut script);
            print(|out| out.write_all(&script)).map(|()| Exit::Done)
        }
        Command::Schema => {
            print(|out| out.write_all(Config::json_schema().as_bytes())).map(|()| Exit::Done)
        }
    }
}
