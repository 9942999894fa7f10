//! An installation as a command understands it: its configuration, with the flags that its daemon runs with.

use std::cell::OnceCell;

use clap::Parser;
use k8s_openapi::api::coordination::v1::Lease;
use sweeper_cluster::{Api, Call, Installation, NamespacedName, Unread};
use sweeper_core::{
    config::{Config, DaemonFlags, Namespaces},
    mask::mask,
};

use super::{
    Error, Exit,
    args::{Cli, Command},
};

pub struct Daemon {
    pub installation: Installation,
    /// The error names the ConfigMap, and says why it is of no use.
    pub config: Result<Config, String>,
    /// Once [`Self::glance_at_the_lease`] has seen one.
    pub lease: OnceCell<Lease>,
}

impl Daemon {
    pub fn new(installation: Installation) -> Self {
        let origin = format!("configmap:{}", installation.name);
        let config =
            match &installation.settings {
                Ok(settings) => Config::parse(&settings.text, &origin)
                    .map_err(|cause| mask(&cause.to_string()).into_owned())
                    .and_then(|config| {
                        match &settings.args[..] {
                    [] => Ok(config),
                    args => flags_among(args).map(|flags| config.with_flags(flags)).ok_or_else(|| {
                        format!("{origin}: this version does not understand its daemon's arguments")
                    }),
                }
                    }),
                Err(Unread::Failed(failure)) if failure.is_forbidden() => Err(format!(
                    "{origin} may not be read. The chart's rbac.readerGroups grants that right"
                )),
                Err(Unread::Failed(failure)) => Err(format!("{origin} cannot be read: {failure}")),
                Err(cause) => Err(format!("{origin}: {cause}")),
            };
        Self {
            installation,
            config,
            lease: OnceCell::new(),
        }
    }

    /// For a report, which does without it if it cannot be read at once.
    pub async fn glance_at_the_lease(&self, api: &Api) {
        if self.lease.get().is_none()
            && let Ok(Some(lease)) = self.installation.lease(api, Call::briefly).await
        {
            _ = self.lease.set(lease);
        }
    }

    pub fn name(&self) -> &NamespacedName {
        &self.installation.name
    }

    /// The value of `--config` that names it.
    pub fn origin(&self) -> String {
        format!("configmap:{}", self.name())
    }

    pub fn was_not_answered_for(&self) -> bool {
        matches!(self.installation.settings, Err(Unread::Failed(_)))
    }

    /// For a user who has asked for this very configuration.
    pub fn demand_config(&self) -> Result<Config, Error> {
        self.config.clone().map_err(|cause| Error {
            exit: if self.was_not_answered_for() {
                Exit::Failed
            } else {
                Exit::Refused
            },
            ..Error::failed(cause)
        })
    }

    /// `None` if they are not known, and so may be any.
    pub fn namespaces(&self) -> Option<&Namespaces> {
        let configured = self.config.as_ref().map(|config| &config.namespaces);
        configured.ok().or(self.installation.namespaces.as_ref())
    }

    pub fn may_cover(&self, namespace: &str) -> bool {
        self.namespaces().is_none_or(|it| it.has(namespace))
    }
}

fn flags_among(args: &[String]) -> Option<DaemonFlags> {
    let words = ["spark-sweeper"]
        .into_iter()
        .chain(args.iter().map(String::as_str));
    let Cli {
        command: Command::Run(run),
        global,
    } = Cli::try_parse_from(words).ok()?
    else {
        return None;
    };
    Some(DaemonFlags {
        mode: global.mode,
        grace: global.grace,
        namespaces: global.namespaces,
        archive: run.archive.archive,
    })
}
