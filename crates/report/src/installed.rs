//! The daemon that is installed on a cluster, as far as a command can see it.

use sweeper_core::config::{NamespacedName, Namespaces, Policy};
use sweeper_core::model::LeaseState;

use crate::document::{DaemonSummary, Notice};
use crate::words::only_if;

pub struct Installed {
    /// The name that its ConfigMap and its Lease share.
    pub name: NamespacedName,
    pub config: InstalledConfig,
    pub lease: Option<LeaseState>,
    /// The namespaces that it covers, if they are known.
    pub namespaces: Option<Namespaces>,
    /// The command uses this daemon's configuration. Any difference then comes from the
    /// command's flags, and is not reported.
    pub is_followed: bool,
}

pub enum InstalledConfig {
    /// There is no ConfigMap, or the user may not read it.
    Unseen,
    /// It cannot be parsed, for example because the daemon is of a later version.
    NotUnderstood,
    Known(Box<Policy>),
}

impl Default for Installed {
    fn default() -> Self {
        Self {
            name: NamespacedName::installed(),
            config: InstalledConfig::Unseen,
            lease: None,
            namespaces: None,
            is_followed: false,
        }
    }
}

impl Installed {
    pub fn policy(&self) -> Option<&Policy> {
        match &self.config {
            InstalledConfig::Known(policy) => Some(policy),
            _ => None,
        }
    }

    pub fn differences(&self, own: &Policy) -> Vec<&'static str> {
        self.policy()
            .map_or_else(Vec::new, |policy| policy.differences(own))
    }

    pub fn may_cover(&self, namespace: &str) -> bool {
        self.namespaces.as_ref().is_none_or(|it| it.has(namespace))
    }

    /// Whether the command judges by a configuration of its own that gives other verdicts.
    pub(super) fn is_contradicted_by(&self, own: &Policy) -> bool {
        !self.is_followed && !self.differences(own).is_empty()
    }

    /// The flag with which a command judges as the daemon does.
    pub fn config_flag(&self) -> String {
        match self.name == NamespacedName::installed() {
            true => "--config installed".to_owned(),
            false => format!("--config configmap:{}", self.name),
        }
    }

    pub(super) fn difference_notice(&self, own: &Policy) -> Option<Notice> {
        if self.is_followed {
            return None;
        }
        let (flag, keys) = (self.config_flag(), self.differences(own));
        if matches!(self.config, InstalledConfig::NotUnderstood) {
            return Some(Notice::from([
                "The daemon's configuration may differ:",
                "this version cannot read it.",
                &format!("`check {flag}` says why."),
            ]));
        }
        let has_mode = keys.contains(&"mode") && own.mode_flag.is_some();
        let has_grace = keys.contains(&"grace") && own.has_grace_flag;
        let replaced = only_if(has_mode, ", and no --mode").to_owned()
            + only_if(has_grace, ", and no --grace");
        (!keys.is_empty()).then(|| {
            Notice::from([
                "The daemon's configuration differs.",
                &format!("To judge by it: {flag}{replaced}"),
                &format!("(It differs in {}.)", keys.join(", ")),
            ])
        })
    }

    pub(super) fn summary(&self, own: &Policy) -> Option<DaemonSummary> {
        let lease = self.lease.as_ref();
        let is_seen = lease.is_some() || !matches!(self.config, InstalledConfig::Unseen);
        is_seen.then(|| DaemonSummary {
            name: self.name.to_string(),
            differs_in: self.policy().map(|policy| policy.differences(own)),
            paused: lease.and_then(|it| it.pause.clone()),
            breaker_open_in: lease.map_or_else(Vec::new, |it| it.breaker_open_in.clone()),
        })
    }

    /// What keeps the daemon from deleting in any namespace: a pause, being down, or a spent budget.
    pub(super) fn standstills(&self) -> Vec<Notice> {
        let Some(lease) = &self.lease else {
            return Vec::new();
        };
        let (name, mut notices) = (&self.name, Vec::new());
        let mut say = |what: &str, more: &str| notices.push(Notice::from([what, more]));
        if let Some(reason) = &lease.pause {
            let reason = Some(&**reason).filter(|it| !it.trim().is_empty());
            let reason = reason.unwrap_or("no reason is given.");
            say(&format!("Deletes are paused on the Lease {name}:"), reason);
        }
        // An uninstall leaves the Lease behind, so a stale Lease means that the daemon is down
        // only if its configuration still exists.
        if let Some(since) = self.policy().and(lease.silent_since) {
            let silence = format!("its Lease {name} was last renewed at {since}.");
            say("The daemon seems to be down:", &silence);
        }
        let budget = self.policy().map(|it| it.config.limits.deletes_per_sweep);
        if let Some(budget) = budget.filter(|it| lease.deletes >= *it as usize) {
            let spent = format!("The daemon has spent its budget (deletesPerSweep: {budget}),");
            say(&spent, "so leaks wait for its next period.");
        }
        notices
    }
}
