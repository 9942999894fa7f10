//! Which policy a command uses in each namespace: the one that `--config` names, or that of the installation there.

use std::rc::Rc;

use itertools::Itertools;
use sweeper_cluster::{Api, lease::pause_of, lease_state};
use sweeper_core::config::{ArchiveUrl, Config, Policy};
use sweeper_report::{Installed, InstalledConfig};

use super::{Error, args::ArchiveFlag, installed::Daemon, session::Session};
use super::{share::Share, terminal::note};

pub const DEFAULTS: &str = "the defaults";

#[derive(Default)]
pub struct Policies {
    /// At least one. No two cover the same namespace.
    pub shares: Vec<Share>,
    /// Every daemon that was found, whether or not the command uses its configuration.
    pub daemons: Vec<Rc<Daemon>>,
    /// For each installed configuration that could not be read, the cause. The defaults are used in its place.
    pub unknowns: Vec<String>,
    /// Those causes, worded as notices for a report.
    pub doubts: Vec<String>,
    /// Warnings about configurations that are ignored, and about namespaces that are not judged.
    pub left_out: Vec<String>,
    /// Which configuration was chosen, in words. `None` if `--config` left no choice, or no daemon is installed.
    pub choice: Option<String>,
}

impl Policies {
    pub fn defaults(session: &Session) -> Self {
        Self::of(Share::own(session.policy(Config::default()), DEFAULTS))
    }

    pub fn of(share: Share) -> Self {
        Self {
            daemons: Vec::from_iter(share.daemon.clone()),
            shares: vec![share],
            ..Self::default()
        }
    }

    pub fn each(&self) -> impl Iterator<Item = &Policy> {
        self.shares.iter().map(|share| &share.policy)
    }

    pub fn first(&self) -> &Policy {
        &self.shares[0].policy
    }

    pub fn in_one_line(&self) -> String {
        let origin = self.choice.as_ref().unwrap_or(&self.shares[0].origin);
        format!("Configuration: {origin}")
    }

    /// Prints which configuration was chosen, if the choice was made for the user.
    pub fn announce(&self) {
        if self.choice.is_some() {
            note(self.in_one_line());
        }
    }

    /// Fails if the defaults replace a configuration that could not be read, since a sweep must not delete on a guess.
    pub fn demand_certainty(&self) -> Result<(), Error> {
        let or_narrow = match (self.unknowns.len(), self.shares.len()) {
            (0, _) => return Ok(()),
            (_, 1) => "",
            _ => ", or keep to another installation's namespaces with -n",
        };
        Err(Error::refused(format!(
            "nothing was deleted: {}. To sweep all the same, give --config FILE or --config defaults{or_narrow}",
            self.unknowns.join("; "),
        )))
    }

    /// Fails if the configuration of a daemon that `of` selects is missing or not valid.
    pub fn demand_configs(&self, of: fn(&&Rc<Daemon>) -> bool) -> Result<(), Error> {
        let mut daemons = self.shares.iter().flat_map(|it| &it.daemon).filter(of);
        daemons.try_for_each(|it| it.demand_config().map(drop))
    }

    /// Applies `--archive`, if it was given.
    pub fn replace_archive(&mut self, flag: &ArchiveFlag) {
        for share in self.shares.iter_mut().filter(|_| flag.archive.is_some()) {
            share.replace_archive(flag.archive.clone());
        }
    }

    /// The archives that can be read from this machine, each once.
    pub fn archives(&self) -> Vec<ArchiveUrl> {
        let urls = self.each().filter_map(|it| it.config.archive.url.clone());
        let urls = urls.unique_by(ToString::to_string);
        urls.sorted_by_key(ToString::to_string).collect()
    }

    /// A sentence for each archive that is a directory in a daemon's pod, and so cannot be read from here.
    pub fn archives_out_of_reach(&self) -> impl Iterator<Item = String> {
        self.shares.iter().filter_map(Share::archive_out_of_reach)
    }

    /// The daemons whose pause applies in a namespace: those that may cover it, or all if no trusted one covers it.
    pub fn binding<'s>(&'s self, namespace: &'s str) -> impl Iterator<Item = &'s Rc<Daemon>> {
        // Anybody may have made an untrusted installation, so it must not exempt a namespace from the others' pauses.
        let is_covered = self.trusted().any(|it| it.covers(namespace));
        let is_followed = |daemon: &Rc<Daemon>| {
            let shares = self.shares.iter().filter(|it| it.policy.covers(namespace));
            (shares.flat_map(|it| &it.daemon)).any(|it| Rc::ptr_eq(it, daemon))
        };
        let binds = move |it: &&Rc<Daemon>| it.may_cover(namespace) || is_followed(it);
        (self.daemons.iter()).filter(move |it| !is_covered || binds(it))
    }

    pub fn trusted(&self) -> impl Iterator<Item = &Rc<Daemon>> {
        (self.daemons.iter()).filter(|it| it.installation.is_trusted())
    }

    pub fn is_paused_in(&self, namespace: &str) -> bool {
        let mut leases = self.binding(namespace).flat_map(|it| it.lease.get());
        leases.any(|lease| pause_of(lease).is_some())
    }

    /// The daemons that a report mentions, each with the index of its share.
    pub fn as_reported(&self, session: &Session, api: &Api) -> Vec<(usize, Installed)> {
        let (mut reported, named) = (Vec::new(), &session.global.namespaces);
        let is_reached = |it: &&Rc<Daemon>| it.is_within(named) || self.daemons.len() == 1;
        for (index, share) in self.shares.iter().enumerate() {
            let is_followed = share.daemon.is_some();
            let daemons = match &share.daemon {
                Some(daemon) => vec![daemon],
                None => self.daemons.iter().filter(is_reached).collect(),
            };
            reported.extend(daemons.is_empty().then(|| (index, Installed::default())));
            for daemon in daemons {
                let is_doubted = is_followed && share.origin == DEFAULTS;
                let config = match (&daemon.config, &daemon.installation.settings) {
                    (Ok(config), _) if !is_doubted => InstalledConfig::Known(Box::new(Policy {
                        only_namespaces: named.clone(),
                        // A `mode` that both leave unset is no difference, though `run` and `sweep` have their own defaults.
                        ..Policy::new(config.clone(), session.default_mode)
                    })),
                    (Err(_), Ok(_)) => InstalledConfig::NotUnderstood,
                    _ => InstalledConfig::Unseen,
                };
                let lease = daemon.lease.get().zip(api.clock.now());
                let installed = Installed {
                    name: daemon.name().clone(),
                    config,
                    lease: lease.map(|(lease, now)| lease_state(lease, now)),
                    namespaces: daemon.namespaces().cloned(),
                    is_followed,
                };
                reported.push((index, installed));
            }
        }
        reported
    }
}
