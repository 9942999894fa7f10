//! `run`: the daemon.

use sweeper_cluster::NamespacedName;
use sweeper_core::model::Mode;
use sweeper_report::Origin;

use super::{
    Error, Exit,
    args::{self, Global},
    session::{Session, Source},
    signals::on_signal,
};
use crate::daemon;

/// Where the chart mounts its ConfigMap, which has the name of its Lease.
const MOUNTED_CONFIG: &str = "/etc/spark-sweeper/config.yaml";

pub async fn run(global: &Global, args: args::Run) -> Result<Exit, Error> {
    let shutdown = on_signal().map_err(Error::failed)?;
    let start = async {
        let mut session = Session::new(global, Mode::Audit);
        // A daemon looks for no installation.
        let source = match session.source()? {
            Some(Source::Installed) => Source::ConfigMap(NamespacedName::installed()),
            source => source.unwrap_or(Source::Defaults),
        };
        let policy = session.load(source).await?;
        Ok::<_, Error>((session.connect().await?, policy))
    };
    let Some(started) = shutdown.run_until_cancelled(start).await else {
        return Ok(Exit::Done);
    };
    let ((api, mut origin), mut policy) = started?;
    adapt_printed_commands(&mut origin, &args);
    let archive = &mut policy.config.archive.url;
    *archive = args.archive.archive.or(archive.take());
    if let Some(schedule) = args.schedule {
        policy.config.schedule = schedule;
    }
    let options = daemon::Options {
        listen: args.listen,
        serve_report: args.serve_report,
        lease: args.lease,
        origin,
    };
    daemon::run(api, &policy, options, shutdown)
        .await
        .map_err(Error::failed)?;
    Ok(Exit::Done)
}

/// The served report's `sweep` commands run on a reader's machine. There too they must have this daemon's
/// configuration, obey its pause and write to its archive.
fn adapt_printed_commands(origin: &mut Origin, args: &args::Run) {
    let flags = &mut origin.policy_flags;
    let mut is_installed = false;
    match (
        flags.iter().position(|word| word == "--config"),
        &args.lease,
    ) {
        (Some(at), Some(lease)) if flags[at + 1] == MOUNTED_CONFIG => {
            flags[at + 1] = format!("configmap:{lease}");
            is_installed = true;
        }
        (Some(_), _) => {}
        // Without the flag, the command would go by whatever is installed.
        (None, _) => _ = flags.splice(..0, ["--config", "defaults"].map(str::to_owned)),
    }
    if let Some(lease) = &args.lease {
        flags.extend(["--lease".to_owned(), lease.to_string()]);
    }
    // The command sees an installed daemon's flags, and then makes sure that it reaches the very same store.
    if let Some(url) = args.archive.archive.as_ref().filter(|_| !is_installed) {
        flags.extend(["--archive".to_owned(), url.to_string()]);
    }
}
