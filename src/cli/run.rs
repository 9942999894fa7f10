//! `run`: the daemon.

use super::{
    Error, Exit,
    args::{self, Global},
    session::Session,
    signals::on_signal,
};
use crate::{daemon, model::Mode, report::Origin};

/// Where the chart mounts its ConfigMap, which has the name of its Lease.
const MOUNTED_CONFIG: &str = "/etc/spark-sweeper/config.yaml";

pub async fn run(global: &Global, args: args::Run) -> Result<Exit, Error> {
    let shutdown = on_signal().map_err(Error::failed)?;
    let start = async {
        let mut session = Session::open(global, Mode::Audit).await?;
        Ok::<_, Error>((session.connect().await?, session))
    };
    let Some(started) = shutdown.run_until_cancelled(start).await else {
        return Ok(Exit::Done);
    };
    let ((api, mut origin), mut session) = started?;
    adapt_printed_commands(&mut origin, &args);
    session.replace_archive(&args.archive);
    if let Some(schedule) = args.schedule {
        session.policy.config.schedule = schedule;
    }
    let options = daemon::Options {
        listen: args.listen,
        serve_report: args.serve_report,
        lease: args.lease,
        origin,
    };
    daemon::run(api, &session.policy, options, shutdown)
        .await
        .map_err(Error::failed)?;
    Ok(Exit::Done)
}

/// The served report's `sweep` commands run on a reader's machine. There too they must have this daemon's
/// configuration, obey its pause and write to its archive.
fn adapt_printed_commands(origin: &mut Origin, args: &args::Run) {
    let flags = &mut origin.policy_flags;
    if let Some(lease) = &args.lease {
        if let Some(config) = flags.iter_mut().find(|word| *word == MOUNTED_CONFIG) {
            *config = format!("configmap:{lease}");
        }
        flags.extend(["--lease".to_owned(), lease.to_string()]);
    }
    if let Some(url) = &args.archive.archive {
        flags.extend(["--archive".to_owned(), url.to_string()]);
    }
}
