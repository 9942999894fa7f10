//! From `--config`, or without it from what is installed, to a command's policies.

use std::rc::Rc;

use sweeper_cluster::{Api, Call, Installation, NamespacedName, Standing, Unread};
use sweeper_core::{
    config::{Config, Policy},
    model::Mode,
};

use super::{
    Error,
    installed::Daemon,
    left_out::left_out,
    policies::{DEFAULTS, Policies, is_reached},
    session::{Session, Source},
    share::{ArchiveOf, Share},
};

/// How hard a command looks for installations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// Unless `--config` names one.
    Never,
    OnlyForAPolicy,
    /// Also beside a `--config`, in order to tell of them. No failure of that is told or retried.
    Briefly,
    /// Also beside a `--config`, in order to obey their pauses.
    Thoroughly,
}

impl Policies {
    pub async fn find(session: &mut Session<'_>, look: Look) -> Result<Self, Error> {
        let mut policies = match session.source()? {
            None if look == Look::Never => return Ok(Self::defaults(session)),
            None => return Self::installed(session).await,
            Some(Source::Installed) => return Self::demanded(session).await,
            Some(Source::Defaults) => Self::defaults(session),
            Some(Source::File(path)) => {
                Self::of(Share::own(session.load(Source::File(path)).await?, path))
            }
            Some(Source::ConfigMap(name)) => {
                let (api, _) = session.connect().await?;
                let named = Installation::named(&api, name, |call| call).await;
                Self::named(session, Rc::new(Daemon::new(named))).await?
            }
        };
        let adjust: fn(Call) -> Call = match look {
            Look::Never | Look::OnlyForAPolicy => return Ok(policies),
            Look::Briefly => Call::briefly,
            Look::Thoroughly => |call| call,
        };
        let (api, _) = session.connect().await?;
        match Installation::find_all(&api, adjust).await {
            Ok(mut found) => {
                found.retain(|it| {
                    policies
                        .daemons
                        .iter()
                        .all(|named| *named.name() != it.name)
                });
                policies
                    .daemons
                    .extend(found.into_iter().map(Daemon::new).map(Rc::new));
            }
            Err(failure)
                if look == Look::Thoroughly && !Installation::server_answers(&api).await =>
            {
                return Err(session.unreachable(failure));
            }
            Err(failure) => policies.failed_search = Some(failure),
        }
        Ok(policies)
    }

    /// The user has named this ConfigMap. If it is a daemon's, its flags and its archive are that daemon's too.
    async fn named(session: &mut Session<'_>, daemon: Rc<Daemon>) -> Result<Self, Error> {
        let policy = session.policy(daemon.demand_config()?);
        let is_the_charts =
            (daemon.installation.settings.as_ref()).is_ok_and(|it| it.is_the_charts);
        let is_a_daemons = is_the_charts || *daemon.name() == NamespacedName::installed() || {
            // The chart gives a ConfigMap and a Lease one name, and so may an install by hand.
            daemon
                .glance_at_the_lease(&session.connect().await?.0)
                .await;
            daemon.lease.get().is_some()
        };
        let share = match is_the_charts {
            true => Share::following(&daemon, policy),
            false => Share {
                daemon: is_a_daemons.then(|| daemon.clone()),
                ..Share::own(policy, &daemon.origin())
            },
        };
        Ok(Self {
            daemons: Vec::from_iter(share.daemon.clone()),
            ..Self::of(share)
        })
    }

    /// `--config installed`, for which the defaults never stand in.
    async fn demanded(session: &mut Session<'_>) -> Result<Self, Error> {
        let policies = Self::installed(session).await?;
        match &policies.daemons[..] {
            [only] if only.installation.standing != Standing::Vouched => {
                Self::named(session, only.clone()).await
            }
            [] => Err(Error::failed(policies.unknowns.join(". "))),
            _ => {
                (policies.shares.iter().flat_map(|it| &it.daemon))
                    .try_for_each(|it| it.demand_config().map(drop))?;
                Ok(policies)
            }
        }
    }

    async fn installed(session: &mut Session<'_>) -> Result<Self, Error> {
        let (api, _) = session.connect().await?;
        let mut policies = Self::defaults(session);
        match Installation::find_all(&api, |call| call).await {
            Ok(found) => {
                policies.daemons = found.into_iter().map(Daemon::new).map(Rc::new).collect()
            }
            Err(failure) if !Installation::server_answers(&api).await => {
                return Err(session.unreachable(failure));
            }
            Err(failure) => {
                policies.note_unknown(format!(
                    "the search for installed daemons failed: {failure}"
                ));
                policies.choice = Some(format!(
                    "{DEFAULTS}, as the search for installed daemons failed"
                ));
                return Ok(policies);
            }
        }
        let [only] = &policies.daemons[..] else {
            return Ok(policies.share_out(session, &api).await);
        };
        match (only.installation.standing, &only.installation.settings) {
            (Standing::Assumed, Err(Unread::Failed(failure))) if failure.is_forbidden() => {
                policies.unknowns.push(format!(
                    "you may not find out whether a daemon is installed: that takes the right to list ClusterRoles, or to read {}. \
                     The chart's rbac.readerGroups grants it",
                    only.origin()
                ));
                policies.choice = Some(format!(
                    "{DEFAULTS}, as you may not find out what is installed. A sweep needs --config"
                ));
            }
            _ if only.installation.is_trusted() => return Ok(policies.share_out(session, &api).await),
            (_, Ok(_)) => policies.left_out.push(format!(
                "No ClusterRole vouches for {0}, so anybody may have made it, and it is not used. If it is your daemon's, give --config {0}",
                only.origin()
            )),
            _ => {}
        }
        // A report tells of its pause, and takes no configuration from it.
        policies.shares[0].daemon = policies.daemons.first().cloned();
        Ok(policies)
    }

    /// Gives each installation that the command reaches the namespaces that it alone covers.
    async fn share_out(mut self, session: &Session<'_>, api: &Api) -> Self {
        let daemons = self.daemons.clone();
        let mut reached = Vec::from_iter(daemons.iter().filter(|it| is_reached(it, session)));
        // With none, a policy that covers nothing still gives a report.
        let is_beyond_all = reached.is_empty();
        reached.extend(daemons.first().filter(|_| is_beyond_all));
        self.shares.clear();
        for (index, &daemon) in reached.iter().enumerate() {
            let mut share = match &daemon.config {
                Ok(config) => Share::following(daemon, session.policy(config.clone())),
                Err(cause) => {
                    if !is_beyond_all {
                        self.note_unknown(format!(
                            "the daemon's configuration is not known: {cause}"
                        ));
                    }
                    let namespaces = daemon.namespaces().cloned().unwrap_or_default();
                    let policy = session.policy(Config {
                        namespaces,
                        ..Config::default()
                    });
                    Share {
                        origin: DEFAULTS.to_owned(),
                        ..Share::following(daemon, policy)
                    }
                }
            };
            let others = reached.iter().enumerate().filter(|(at, _)| *at != index);
            let others =
                others.filter_map(
                    |(at, other)| match (other.namespaces(), daemon.namespaces()) {
                        (Some(theirs), _) => Some(theirs.clone()),
                        // Of several whose namespaces are not known, the first stands for all.
                        (None, None) if at < index => Some(Default::default()),
                        (None, _) => None,
                    },
                );
            share.policy.yields_to = others.collect();
            if is_beyond_all {
                (share.policy.config.archive.url, share.archive) = (None, ArchiveOf::User);
            }
            self.shares.push(share);
        }
        let enforces = |it: &Policy| {
            it.config.mode.is_none() || Policy::new(it.config.clone(), Mode::Audit).may_enforce()
        };
        let has_an_enforcer = self.shares.len() > 1 && self.each().any(enforces);
        for share in &mut self.shares {
            share.policy.is_beside_an_enforcer = has_an_enforcer;
        }
        let origins = self.shares.iter().map(|share| match &share.daemon {
            Some(daemon) if daemon.config.is_err() => {
                format!("{DEFAULTS} in place of {}", daemon.origin())
            }
            _ => format!("the installed daemon's, {}", share.origin),
        });
        self.choice = Some(Vec::from_iter(origins).join("; "));
        self.left_out = left_out(api, &daemons, &session.global.namespaces).await;
        self
    }

    fn note_unknown(&mut self, cause: String) {
        self.doubts.push(format!(
            "The defaults stand in, and a sweep needs --config, as {cause}"
        ));
        self.unknowns.push(cause);
    }
}
