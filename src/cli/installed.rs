//! An installation as a command understands it: its configuration, with the flags that its daemon runs with.

use std::{cell::OnceCell, rc::Rc};

use clap::Parser;
use k8s_openapi::api::coordination::v1::Lease;
use sweeper_cluster::{Api, Call, Failure, Installation, NamespacedName, Patience, Unread};
use sweeper_core::config::{Config, DaemonFlags, Namespaces};
use sweeper_core::{mask::mask, model::Text};

use super::{Error, args::Cli, args::Command};

pub struct Daemon {
    pub installation: Installation,
    /// The error names the ConfigMap, and says why it is of no use.
    pub config: Result<Config, String>,
    /// Set once [`Self::glance_at_the_lease`] has read it.
    pub lease: OnceCell<Lease>,
}

impl Daemon {
    pub fn new(installation: Installation) -> Self {
        Self {
            config: config_of(&installation),
            installation,
            lease: OnceCell::new(),
        }
    }

    pub async fn find_all(api: &Api, patience: Patience) -> Result<Vec<Rc<Self>>, Failure> {
        let found = Installation::find_all(api, patience).await?;
        Ok(found.into_iter().map(Self::new).map(Rc::new).collect())
    }

    /// Reads the Lease with one short attempt, and remembers it. A report can do without it.
    pub async fn glance_at_the_lease(&self, api: &Api) -> Option<&Lease> {
        if self.lease.get().is_none() {
            let lease = self.installation.lease(api, Call::briefly).await;
            _ = self.lease.set(lease.ok()??);
        }
        self.lease.get()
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

    /// The configuration, or else an error. For a user who has asked for this one, so the defaults will not do.
    pub fn demand_config(&self) -> Result<Config, Error> {
        match &self.config {
            Err(cause) if self.was_not_answered_for() => Err(Error::failed(cause)),
            config => config.clone().map_err(Error::refused),
        }
    }

    /// The namespaces that it covers. `None` if they are not known, and so may be any.
    pub fn namespaces(&self) -> Option<&Namespaces> {
        let configured = self.config.as_ref().map(|config| &config.namespaces);
        configured.ok().or(self.installation.namespaces.as_ref())
    }

    pub fn covers(&self, namespace: &str) -> bool {
        self.namespaces().is_some_and(|it| it.has(namespace))
    }

    pub fn may_cover(&self, namespace: &str) -> bool {
        self.namespaces().is_none_or(|it| it.has(namespace))
    }

    /// Whether it may cover a namespace that `-n` allows.
    pub fn is_within(&self, named: &[Text]) -> bool {
        named.is_empty() || named.iter().any(|name| self.may_cover(name))
    }
}

fn config_of(installation: &Installation) -> Result<Config, String> {
    let origin = format!("configmap:{}", installation.name);
    let unread = |cause: &Unread| match cause {
        Unread::Failed(failure) if failure.is_forbidden() => {
            format!("{origin} may not be read. The chart's rbac.readerGroups grants that right")
        }
        Unread::Failed(failure) => format!("{origin} cannot be read: {failure}"),
        cause => format!("{origin}: {cause}"),
    };
    let settings = installation.settings.as_ref().map_err(unread)?;
    let config = Config::parse(&settings.text, &origin);
    let config = config.map_err(|cause| mask(&cause.to_string()).into_owned())?;
    if settings.args.is_empty() {
        return Ok(config);
    }
    let words = settings.args.iter().map(String::as_str);
    let parsed = Cli::try_parse_from(["spark-sweeper"].into_iter().chain(words));
    let Ok((Command::Run(run), global)) = parsed.map(|cli| (cli.command, cli.global)) else {
        let cause = "this version does not understand its daemon's arguments";
        return Err(format!("{origin}: {cause}"));
    };
    Ok(config.with_flags(DaemonFlags {
        mode: global.mode,
        grace: global.grace,
        namespaces: global.namespaces,
        archive: run.archive.archive,
    }))
}
