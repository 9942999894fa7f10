//! Which policy a command goes by in each namespace: the one that `--config` names, or that of the installation there.

use std::rc::Rc;

use sweeper_cluster::{Api, Failure, lease::pause_of, lease_state};
use sweeper_core::{
    config::{ArchiveUrl, Config, Policy},
    text::printable,
};
use sweeper_report::{Installed, InstalledConfig};

use super::{
    Error,
    args::ArchiveFlag,
    installed::Daemon,
    session::Session,
    share::{ArchiveOf, Share},
    terminal::say,
};

pub const DEFAULTS: &str = "the defaults";
const WAYS_TO_GO_ON: &str = "To sweep all the same, give --config FILE or --config defaults";

#[derive(Default)]
pub struct Policies {
    /// At least one. No two cover the same namespace.
    pub shares: Vec<Share>,
    /// Each that was seen, whether or not the command goes by it.
    pub daemons: Vec<Rc<Daemon>>,
    /// Why there may be others.
    pub failed_search: Option<Failure>,
    /// Why the policy is not known, where the defaults stand in for it.
    pub unknowns: Vec<String>,
    /// The same for the reader of a report.
    pub doubts: Vec<String>,
    /// Sentences on what the command does not go by, or leaves alone.
    pub left_out: Vec<String>,
    /// What was taken, in words, if no `--config` chose it.
    pub choice: Option<String>,
}

impl Policies {
    pub fn defaults(session: &Session) -> Self {
        Self::of(Share::own(session.policy(Config::default()), DEFAULTS))
    }

    pub fn of(share: Share) -> Self {
        Self {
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
        format!(
            "Configuration: {}",
            self.choice.as_ref().unwrap_or(&self.shares[0].origin)
        )
    }

    /// Says what was taken, unless the user chose it or there was no choice.
    pub fn announce(&self) {
        if self.choice.is_some() {
            say(&printable(&self.in_one_line()));
        }
    }

    /// Why something may be missing from an answer.
    pub fn caveats(&self) -> impl Iterator<Item = String> {
        let archives = self.shares.iter().filter_map(Share::archive_out_of_reach);
        self.doubts
            .iter()
            .chain(&self.left_out)
            .cloned()
            .chain(archives)
    }

    /// Why an archive may be missing from [`Self::archives`].
    pub fn caveats_on_archives(&self) -> impl Iterator<Item = String> {
        let in_pods = self.shares.iter().filter_map(Share::archive_out_of_reach);
        self.unknowns.iter().cloned().chain(in_pods)
    }

    /// A sweep goes by no stand-in.
    pub fn demand_certainty(&self) -> Result<(), Error> {
        match self.unknowns.is_empty() {
            true => Ok(()),
            false => Err(Error::refused(format!(
                "nothing was deleted: {}. {WAYS_TO_GO_ON}{}",
                self.unknowns.join("; "),
                if self.shares.len() > 1 {
                    ", or keep to another installation's namespaces with -n"
                } else {
                    ""
                }
            ))),
        }
    }

    /// Fails for an installed configuration that is missing or not valid.
    pub fn demand_valid(&self) -> Result<(), Error> {
        let daemons = self.shares.iter().flat_map(|it| &it.daemon);
        let mut answered =
            daemons.filter(|it| it.installation.is_trusted() && !it.was_not_answered_for());
        answered.try_for_each(|it| it.demand_config().map(drop))
    }

    /// `--archive`.
    pub fn replace_archive(&mut self, flag: &ArchiveFlag) {
        for share in self.shares.iter_mut().filter(|_| flag.archive.is_some()) {
            (share.policy.config.archive.url, share.archive) =
                (flag.archive.clone(), ArchiveOf::User);
        }
    }

    /// Those that can be read from here, each once.
    pub fn archives(&self) -> Vec<ArchiveUrl> {
        let mut urls = Vec::from_iter(self.each().filter_map(|it| it.config.archive.url.clone()));
        urls.sort_by_cached_key(ToString::to_string);
        urls.dedup_by_key(|url| url.to_string());
        urls
    }

    /// The daemons whose pause binds a namespace: those that may cover it or, if none does, all.
    pub fn binding<'s>(&'s self, namespace: &'s str) -> impl Iterator<Item = &'s Rc<Daemon>> {
        // What anybody may have made can add a pause, but cannot release a namespace from one.
        let is_known_to_cover = |it: &Rc<Daemon>| {
            it.installation.is_trusted() && it.namespaces().is_some_and(|it| it.has(namespace))
        };
        let is_covered = self.daemons.iter().any(is_known_to_cover);
        let is_followed = |daemon: &Rc<Daemon>| {
            let mut shares = self.shares.iter().filter(|it| it.policy.covers(namespace));
            shares.any(|it| it.daemon.as_ref().is_some_and(|it| Rc::ptr_eq(it, daemon)))
        };
        (self.daemons.iter())
            .filter(move |it| !is_covered || it.may_cover(namespace) || is_followed(it))
    }

    pub fn is_paused_in(&self, namespace: &str) -> bool {
        let mut leases = self.binding(namespace).flat_map(|it| it.lease.get());
        leases.any(|lease| pause_of(lease).is_some())
    }

    /// The daemons for a report to tell of, each with the index of its share.
    pub fn as_reported(&self, session: &Session, api: &Api) -> Vec<(usize, Installed)> {
        let now = api.clock.now();
        let mut reported = Vec::new();
        for (index, share) in self.shares.iter().enumerate() {
            let is_followed = share.daemon.is_some();
            let daemons = match &share.daemon {
                Some(daemon) => vec![daemon],
                None => self
                    .daemons
                    .iter()
                    .filter(|it| is_reached(it, session) || self.daemons.len() == 1)
                    .collect(),
            };
            reported.extend(daemons.is_empty().then(|| (index, Installed::default())));
            for daemon in daemons {
                let is_doubted = is_followed && share.origin == DEFAULTS;
                let config = match (&daemon.config, &daemon.installation.settings) {
                    (Ok(config), _) if !is_doubted => InstalledConfig::Known(Box::new(Policy {
                        only_namespaces: share.policy.only_namespaces.clone(),
                        // A `mode` that both leave unset is no difference, though `run` and `sweep` have their own defaults.
                        ..Policy::new(config.clone(), session.default_mode)
                    })),
                    (Err(_), Ok(_)) => InstalledConfig::NotUnderstood,
                    _ => InstalledConfig::Unseen,
                };
                let lease = daemon.lease.get().zip(now);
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

/// Whether it may cover a namespace that `-n` allows.
pub fn is_reached(daemon: &Daemon, session: &Session) -> bool {
    let named = &session.global.namespaces;
    named.is_empty() || named.iter().any(|name| daemon.may_cover(name))
}
