//! The daemons that `status`, `pause` and `resume` are about.

use std::rc::Rc;

use k8s_openapi::api::coordination::v1::Lease;
use sweeper_cluster::{Failure, Standing};

use super::session::{Session, Source};
use super::{Error, args::LeaseFlag, installed::Daemon};

/// The daemons that the flags select, each with its Lease as it is now. There is at least one.
pub async fn daemons_meant(
    session: &Session,
    flag: &LeaseFlag,
) -> Result<Vec<(Rc<Daemon>, Result<Option<Lease>, Failure>)>, Error> {
    let (cluster, namespaces) = (session.connect().await?, &session.global.namespaces);
    let named = match session.source()? {
        Some(Source::ConfigMap(name)) => flag.lease.clone().or(Some(name)),
        _ => flag.lease.clone(),
    };
    let mut daemons = match named {
        Some(name) => vec![session.daemon(name).await?.into()],
        None => {
            (Daemon::find_all(&cluster.api, |it| it).await).map_err(|it| cluster.unreachable(it))?
        }
    };
    daemons.retain(|it| it.is_within(namespaces));
    if daemons.is_empty() {
        return Err(Error::refused(format!(
            "no installed daemon covers {}",
            namespaces.join(", ")
        )));
    }
    let mut meant = Vec::new();
    for daemon in daemons {
        let (installation, name) = (&daemon.installation, daemon.name());
        let lease = installation.lease(&cluster.api, |it| it).await;
        // A pause on a mistyped name would stop nothing, and look as if it had.
        let is_installed = installation.standing == Standing::Vouched || daemon.config.is_ok();
        if matches!(lease, Ok(None)) && !is_installed {
            return Err(Error::failed(format!(
                "no daemon was found, and there is no Lease {name}. If yours has another, give --lease NAMESPACE/NAME"
            )));
        }
        meant.push((daemon, lease));
    }
    Ok(meant)
}
