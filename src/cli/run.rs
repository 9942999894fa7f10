//! `run`: the daemon.

use super::{
    Error, Exit,
    args::{self, Global},
    session::Session,
    signals::on_signal,
};
use crate::{daemon, model::Mode};

pub async fn run(global: &Global, args: args::Run) -> Result<Exit, Error> {
    let shutdown = on_signal().map_err(Error::failed)?;
    let start = async {
        let mut session = Session::open(global, Mode::Audit).await?;
        Ok::<_, Error>((session.connect().await?, session))
    };
    let Some(started) = shutdown.run_until_cancelled(start).await else {
        return Ok(Exit::Done);
    };
    let ((api, origin), mut session) = started?;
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
