//! `run`: the daemon.

use sweeper_cluster::NamespacedName;
use sweeper_core::config::Config;

use super::session::{Session, Source, words};
use super::{Error, Exit, args, signals::on_signal};
use crate::daemon;

/// Where the chart mounts the daemon's ConfigMap. That ConfigMap has the same name as the daemon's Lease.
const MOUNTED_CONFIG: &str = "/etc/spark-sweeper/config.yaml";

pub async fn run(session: &Session, args: args::Run) -> Result<Exit, Error> {
    let shutdown = on_signal().map_err(Error::failed)?;
    let start = async {
        // A daemon does not search for installations, so `installed` means the ConfigMap with the default name.
        let source = match session.source()? {
            Some(Source::Installed) => Source::ConfigMap(NamespacedName::installed()),
            source => source.unwrap_or(Source::Defaults),
        };
        let policy = match source {
            Source::ConfigMap(name) => session.policy(from_the_cluster(session, name).await?),
            source => session.load(source).await?,
        };
        Ok::<_, Error>((policy, session.connect().await?))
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

async fn from_the_cluster(session: &Session, name: NamespacedName) -> Result<Config, Error> {
    let config = session.daemon(name).await?.demand_config()?;
    if config.yunikorn.url.is_some()
        || config.usage.prometheus.is_some()
        || config.notify.alertmanager.is_some()
    {
        tracing::warn!(
            "yunikorn, usage and notify are ignored in a ConfigMap that --config names. Mount it, and name the file"
        );
    }
    Ok(config)
}

/// The served report suggests `sweep` commands, which run on the reader's machine. This sets their flags, so that they
/// use this daemon's configuration, obey its pause and write to its archive.
fn adapt_printed_commands(flags: &mut Vec<String>, args: &args::Run) {
    let lease = args.lease.as_ref().map(ToString::to_string);
    let mut archive = args.archive.archive.as_ref().map(ToString::to_string);
    match (flags.iter().position(|word| word == "--config"), &lease) {
        (Some(at), Some(lease)) if flags[at + 1] == MOUNTED_CONFIG => {
            flags[at + 1] = format!("configmap:{lease}");
            // No `--archive` is needed: the command finds the daemon's own, and checks that it reaches the same store.
            archive = None;
        }
        (Some(_), _) => {}
        // This daemon uses the defaults. Without `--config`, the command would use an installed configuration.
        (None, _) => _ = flags.splice(..0, ["--config", "defaults"].map(str::to_owned)),
    }
    flags.extend(words([("--lease", lease), ("--archive", archive)]));
}
