//! A share is one policy and the namespaces that a command judges by it. A command has one for each installation, or a
//! single one if `--config` names a policy.

use std::rc::Rc;

use sweeper_archive::{Store, identity::is_another_store};
use sweeper_cluster::lease::{ARCHIVE_ANNOTATION, annotation_of};
use sweeper_cluster::{Api, NamespacedName};
use sweeper_core::config::{ArchiveUrl, Backend, Policy};

use super::installed::Daemon;

pub struct Share {
    pub policy: Policy,
    /// The file or ConfigMap that the policy is from.
    pub origin: String,
    /// The installed daemon that covers these namespaces.
    pub daemon: Option<Rc<Daemon>>,
    /// The archive's URL, if it comes from the daemon's configuration and not from the user.
    pub daemons_archive: Option<ArchiveUrl>,
}

fn is_a_directory(url: &ArchiveUrl) -> bool {
    matches!(url.backend, Backend::Directory(_))
}

impl Share {
    pub fn own(policy: Policy, origin: &str) -> Self {
        Self {
            policy,
            origin: origin.to_owned(),
            daemon: None,
            daemons_archive: None,
        }
    }

    /// The share of an installed daemon. If its archive is a directory, the policy gets no archive, since that path is
    /// in the daemon's pod and means something else on this machine.
    pub fn following(daemon: &Rc<Daemon>, mut policy: Policy) -> Self {
        let daemons_archive = policy.config.archive.url.clone();
        policy.config.archive.url.take_if(|url| is_a_directory(url));
        Self {
            daemon: Some(daemon.clone()),
            daemons_archive,
            ..Self::own(policy, &daemon.origin())
        }
    }

    pub fn replace_archive(&mut self, url: Option<ArchiveUrl>) {
        (self.policy.config.archive.url, self.daemons_archive) = (url, None);
    }

    /// If the archive is a directory in the daemon's pod, a sentence that says so, and how to run a command there.
    pub fn archive_out_of_reach(&self) -> Option<String> {
        let url = self.daemons_archive.clone().filter(is_a_directory)?;
        let NamespacedName { namespace, name } = self.daemon.as_ref()?.name();
        Some(format!(
            "The daemon's archive {url} is a directory in its pod, so a command that needs it, such as `sweep`, runs there: \
             `kubectl exec -it -n {namespace} deploy/{name} -- spark-sweeper …`. Elsewhere it needs --archive URL, or a --config of your own."
        ))
    }

    /// Makes sure that a sweep writes to the very store that the daemon does. The error says how to go on.
    pub async fn reach_the_archive(&self, api: &Api) -> Result<(), String> {
        if let Some(sentence) = self.archive_out_of_reach() {
            return Err(format!("the archive cannot be reached. {sentence}"));
        }
        let (Some(daemon), Some(url)) = (&self.daemon, &self.daemons_archive) else {
            return Ok(());
        };
        let (name, lease) = (daemon.name(), daemon.installation.lease(api, |it| it).await);
        let lease = lease.map_err(|it| {
            format!(
                "the Lease {name}, which identifies the daemon's archive, cannot be read: {it}. \
                 The chart's rbac.readerGroups grants that right. Or give --archive URL"
            )
        })?;
        let published = (lease.as_ref()).and_then(|it| annotation_of(it, ARCHIVE_ANNOTATION));
        let is_the_same = async {
            let store = Store::open(url)?;
            match is_another_store(&store, url, published.unwrap_or_default()).await? {
                true => Ok(false),
                false => store.prove_writable().await.map(|()| true),
            }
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
}
