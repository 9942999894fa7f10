//! The installed daemons' archives: which a command reads, and whether a sweep reaches the very store that a daemon writes to.

use sweeper_archive::{Store, StoreError, identity::is_another_store};
use sweeper_cluster::{
    Api,
    lease::{ARCHIVE_ANNOTATION, annotation_of},
};
use sweeper_core::{config::ArchiveUrl, model::Mode, text::printable};

use super::{
    Error,
    args::{ArchiveFlag, Global},
    find_policies::Look,
    policies::Policies,
    session::Session,
    share::{ArchiveOf, Share},
    terminal::say,
};

/// The error says what is in the way, and how to go on. An archive that the user has named is not checked.
pub async fn reach(share: &Share, api: &Api) -> Result<(), String> {
    if let Some(sentence) = share.archive_out_of_reach() {
        return Err(format!("the archive cannot be reached. {sentence}"));
    }
    let (ArchiveOf::Daemon, Some(daemon), Some(url)) = (
        &share.archive,
        &share.daemon,
        &share.policy.config.archive.url,
    ) else {
        return Ok(());
    };
    let lease = daemon.installation.lease(api, |call| call).await;
    let lease = lease.map_err(|cause| {
        format!(
            "the Lease {}, which identifies the daemon's archive, cannot be read: {cause}",
            daemon.name()
        )
    })?;
    let published = lease
        .as_ref()
        .and_then(|lease| annotation_of(lease, ARCHIVE_ANNOTATION));
    let is_the_same = async {
        let store = Store::open(url)?;
        if is_another_store(&store, url, published.unwrap_or_default()).await? {
            return Ok(false);
        }
        store.prove_writable().await?;
        Ok::<_, StoreError>(true)
    };
    let problem = match is_the_same.await {
        Ok(true) => return Ok(()),
        Ok(false) => "is another store here than the one that the daemon writes to".to_owned(),
        Err(cause) => format!("cannot be reached from here: {cause}"),
    };
    Err(format!(
        "the daemon's archive {url} {problem}. Set the daemon's endpoint and credentials in the environment, or give --archive URL, or a --config of your own"
    ))
}

/// At least one. With `--archive` the configuration is not read, since it may be in a cluster.
pub async fn to_read(global: &Global, flag: &ArchiveFlag) -> Result<Vec<ArchiveUrl>, Error> {
    const NONE: &str =
        "there is no archive to read. Give --archive URL, or a --config that has archive.url";
    if let Some(url) = &flag.archive {
        return Ok(vec![url.clone()]);
    }
    let mut session = Session::new(global, Mode::Audit);
    let policies = match Policies::find(&mut session, Look::OnlyForAPolicy).await {
        Err(error) if session.config_origin().is_none() => {
            let message = format!("{NONE}. No daemon's was found: {}", error.message);
            return Err(Error { message, ..error });
        }
        found => found?,
    };
    policies.announce();
    for caveat in policies.caveats_on_archives() {
        say(&format!("warning: {}", printable(&caveat)));
    }
    let urls = policies.archives();
    if urls.is_empty() {
        Err(Error::refused(NONE))
    } else {
        Ok(urls)
    }
}
