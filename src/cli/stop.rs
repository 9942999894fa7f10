//! `pause` and `resume`. If one Lease cannot be changed, the others still are.

use sweeper_cluster::{Failure, NamespacedName, Pause, access::who_am_i, lease::LeaseRef};
use sweeper_core::{mask::mask, text::printable};

use super::args::{self, LeaseFlag};
use super::terminal::{note, print};
use super::{Error, Exit, leases::daemons_meant, session::Session};

const LONGEST_REASON: usize = 500;

pub async fn pause(session: &Session, args: args::Pause) -> Result<Exit, Error> {
    let reason = args.reason.trim();
    if reason.is_empty() || reason.chars().count() > LONGEST_REASON {
        return Err(Error::refused(format!(
            "nothing was paused: say why, in at most {LONGEST_REASON} characters"
        )));
    }
    let (daemons, cluster) = (
        daemons_meant(session, &args.only).await?,
        session.connect().await?,
    );
    let (api, mut exit) = (&cluster.api, Exit::Done);
    let who = who_am_i(api).await;
    let who = who.unwrap_or_else(|| format!("a user of the context {}", cluster.connection.name));
    let now = api.clock.now().unwrap_or_else(sweeper_core::local_time);
    let value = printable(&format!("{} (by {who} at {now})", mask(reason))).into_owned();
    for (daemon, found) in daemons {
        let (name, lease) = (daemon.name(), LeaseRef::optional(daemon.name().clone()));
        let set = async {
            let found = found?;
            let earlier = found.as_ref().and_then(Pause::on);
            let earlier = earlier.map(|it| format!(" It was paused before: {}", it.reason));
            lease.set_pause(api, found, &value).await?;
            let effect =
                "Deletes stop within about ten seconds, and `spark-sweeper resume` lifts it.";
            Ok(format!(
                "{name} is paused: {value}. {effect}{}",
                earlier.unwrap_or_default()
            ))
        };
        tell(name, "is not paused", set.await, &mut exit)?;
    }
    Ok(exit)
}

pub async fn resume(session: &Session, only: LeaseFlag) -> Result<Exit, Error> {
    let (api, mut exit) = (&session.connect().await?.api, Exit::Done);
    for (daemon, found) in daemons_meant(session, &only).await? {
        let (name, lease) = (daemon.name(), LeaseRef::optional(daemon.name().clone()));
        let lift = async {
            let Some(pause) = found?.as_ref().and_then(Pause::on) else {
                return Ok(format!("{name} was not paused."));
            };
            let lifted = format!("{name} goes on. It was paused: {}", pause.reason);
            lease.lift(api, pause).await.map(|()| lifted)
        };
        tell(name, "may still be paused", lift.await, &mut exit)?;
    }
    Ok(exit)
}

fn tell(
    name: &NamespacedName,
    otherwise: &str,
    result: Result<String, Failure>,
    exit: &mut Exit,
) -> Result<(), Error> {
    match result {
        Ok(sentence) => print(|out| writeln!(out, "{}", printable(&sentence))),
        Err(cause) => {
            note(format!(
                "error: {name} {otherwise}: its Lease cannot be changed: {}",
                mask(&cause.to_string())
            ));
            *exit = Exit::Failed;
            Ok(())
        }
    }
}
