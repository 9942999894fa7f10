//! One installation's part in a command, or the whole of it if `--config` names a policy.

use std::rc::Rc;

use sweeper_cluster::NamespacedName;
use sweeper_core::config::{ArchiveUrl, Backend, Policy};

use super::installed::Daemon;

/// A policy, for the namespaces that it covers.
pub struct Share {
    pub policy: Policy,
    /// Its file or ConfigMap.
    pub origin: String,
    /// The one whose namespaces these are.
    pub daemon: Option<Rc<Daemon>>,
    pub archive: ArchiveOf,
}

/// On whose word the archive is used.
pub enum ArchiveOf {
    User,
    Daemon,
    /// A directory in the daemon's pod. It is taken out of the policy, as that path is another one here.
    Pod(ArchiveUrl),
}

impl Share {
    pub fn own(policy: Policy, origin: &str) -> Self {
        Self {
            policy,
            origin: origin.to_owned(),
            daemon: None,
            archive: ArchiveOf::User,
        }
    }

    pub fn following(daemon: &Rc<Daemon>, mut policy: Policy) -> Self {
        let url = &mut policy.config.archive.url;
        let directory = url.take_if(|url| matches!(url.backend, Backend::Directory(_)));
        Self {
            policy,
            origin: daemon.origin(),
            daemon: Some(daemon.clone()),
            archive: directory.map_or(ArchiveOf::Daemon, ArchiveOf::Pod),
        }
    }

    /// Says so if the archive is a directory in the daemon's pod, and how to get there.
    pub fn archive_out_of_reach(&self) -> Option<String> {
        let (ArchiveOf::Pod(url), Some(daemon)) = (&self.archive, &self.daemon) else {
            return None;
        };
        let NamespacedName { namespace, name } = daemon.name();
        Some(format!(
            "The daemon's archive {url} is a directory in its pod, so a command that needs it, such as `sweep`, runs there: \
             `kubectl exec -it -n {namespace} deploy/{name} -- spark-sweeper …`. Elsewhere it needs --archive URL, or a --config of your own."
        ))
    }
}
