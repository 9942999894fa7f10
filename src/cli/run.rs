//! `run`: the daemon.

use sweeper_cluster::NamespacedName;

use super::session::{Session, Source, words};
use super::{Error, Exit, args, signals::on_signal};
use crate::daemon;

/// Where the chart mounts its ConfigMap, which has the name of its Lease.
const MOUNTED_CONFIG: &str = "/etc/spark-sweeper/config.yaml";

pub async fn run(session: &Session, args: args::Run) -> Result<Exit, Error> {
    let shutdown = on_signal().map_err(Error::failed)?;
    let start = async {
        // A daemon looks for no installation.
        let source = match session.source()? {
            Some(Source::Installed) => Source::ConfigMap(NamespacedName::installed()),
            source => source.unwrap_or(Source::Defaults),
        };
        Ok::<_, Error>((session.load(source).await?, session.connect().await?))
    };
    let Some((mut policy, cluster)) = shutdown.run_until_cancelled(start).await.transpose()? else {
        return Ok(Exit::Done);
    };
    let mut origin = session.origin(&cluster.connection.name);
    adapt_printed_commands(&mut origin.policy_flags, &args);
    let archive = &mut policy.config.archive.url;
    *archive = args.archive.archive.or(archive.take());
    policy.config.schedule = args.schedule.unwrap_or(policy.config.schedule);
    let options = daemon::Options {
        listen: args.listen,
        serve_report: args.serve_report,
        lease: args.lease,
        origin,
    };
    let ran = daemon::run(cluster.api.clone(), &policy, options, shutdown).await;
    ran.map(|()| Exit::Done).map_err(Error::failed)
}

/// The served report's `sweep` commands run on a reader's machine. There too they must have this daemon's
/// configuration, obey its pause and write to its archive.
fn adapt_printed_commands(flags: &mut Vec<String>, args: &args::Run) {
    let lease = args.lease.as_ref().map(ToString::to_string);
    let mut archive = args.archive.archive.as_ref().map(ToString::to_string);
    match (flags.iter().position(|word| word == "--config"), &lease) {
        (Some(at), Some(lease)) if flags[at + 1] == MOUNTED_CONFIG => {
            flags[at + 1] = format!("configmap:{lease}");
            // The command sees an installed daemon's flags, and then makes sure that it reaches the very same store.
            archive = None;
        }
        (Some(_), _) => {}
        // Without the flag, the command would go by whatever is installed.
        (None, _) => _ = flags.splice(..0, ["--config", "defaults"].map(str::to_owned)),
    }
    flags.extend(words([("--lease", lease), ("--archive", archive)]));
}
