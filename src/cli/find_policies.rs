//! Finds a command's policies: from `--config`, or without that flag from the installed daemons.

use std::{collections::BTreeMap, rc::Rc};

use itertools::Itertools;
use sweeper_cluster::{Api, Failure, Installation, Patience};
use sweeper_cluster::{NamespacedName, Standing, Unread};
use sweeper_core::config::{Config, Policy};
use sweeper_core::{model::Mode, model::Text, text::some_of};

use super::policies::{DEFAULTS, Policies};
use super::session::{Session, Source};
use super::{Error, installed::Daemon, namespaces::all_names, share::Share};

impl Policies {
    pub async fn find(session: &Session) -> Result<Self, Error> {
        match session.source()? {
            None => Self::installed(session).await,
            Some(Source::Installed) => Self::demanded(session).await,
            Some(Source::Defaults) => Ok(Self::defaults(session)),
            Some(file @ Source::File(path)) => {
                Ok(Self::of(Share::own(session.load(file).await?, path)))
            }
            Some(Source::ConfigMap(name)) => {
                Self::named(session, session.daemon(name).await?.into()).await
            }
        }
    }

    /// Finds the installed daemons even though `--config` has chosen the policy, so that a report can mention them and
    /// a sweep obeys their pauses.
    pub async fn add_daemons(
        &mut self,
        session: &Session,
        api: &Api,
        patience: Patience,
    ) -> Result<(), Failure> {
        if !matches!(session.source(), Ok(None | Some(Source::Installed))) {
            let mut found = Daemon::find_all(api, patience).await?;
            found.retain(|it| self.daemons.iter().all(|named| named.name() != it.name()));
            self.daemons.extend(found);
        }
        Ok(())
    }

    /// For a ConfigMap that the user has named. If the chart made it, the daemon's flags and archive apply too.
    async fn named(session: &Session, daemon: Rc<Daemon>) -> Result<Self, Error> {
        let (policy, cluster) = (daemon.demand_config()?, session.connect().await?);
        let mut share = match &daemon.installation.settings {
            Ok(it) if it.is_the_charts => Share::following(&daemon, session.policy(policy)),
            _ => Share::own(session.policy(policy), &daemon.origin()),
        };
        // A Lease with the ConfigMap's name shows that a daemon uses it, even one installed without the chart.
        let is_a_daemons = share.daemon.is_some()
            || *daemon.name() == NamespacedName::installed()
            || daemon.glance_at_the_lease(&cluster.api).await.is_some();
        share.daemon = is_a_daemons.then_some(daemon);
        Ok(Self::of(share))
    }

    /// For `--config installed`. It fails where [`Self::installed`] would fall back on the defaults.
    async fn demanded(session: &Session) -> Result<Self, Error> {
        let policies = Self::installed(session).await?;
        match &policies.daemons[..] {
            [only] if only.installation.standing != Standing::Vouched => {
                Self::named(session, only.clone()).await
            }
            [] => Err(Error::failed(policies.unknowns.join(". "))),
            _ => policies.demand_configs(|_| true).map(|()| policies),
        }
    }

    async fn installed(session: &Session) -> Result<Self, Error> {
        let (cluster, mut policies) = (session.connect().await?, Self::defaults(session));
        policies.daemons = match Daemon::find_all(&cluster.api, |call| call).await {
            Ok(found) => found,
            Err(failure) if !Installation::server_answers(&cluster.api).await => {
                return Err(cluster.unreachable(failure));
            }
            Err(failure) => {
                let cause = "the search for installed daemons failed";
                policies.note_unknown(format!("{cause}: {failure}"));
                policies.choice = Some(format!("{DEFAULTS}, as {cause}"));
                return Ok(policies);
            }
        };
        let [only] = &policies.daemons[..] else {
            return Ok(policies.share_out(session, &cluster.api).await);
        };
        let (origin, only) = (only.origin(), only.clone());
        match (only.installation.standing, &only.installation.settings) {
            (Standing::Assumed, Err(Unread::Failed(failure))) if failure.is_forbidden() => {
                policies.unknowns.push(format!(
                    "you lack the right to find out whether a daemon is installed: that takes the right to list ClusterRoles, or to read {origin}. \
                     The chart's rbac.readerGroups grants it"
                ));
                let cause = "you lack the right to find out what is installed. A sweep needs --config";
                policies.choice = Some(format!("{DEFAULTS}, as {cause}"));
            }
            _ if let Some(name) = &only.installation.look_alike => {
                policies.note_unknown(format!(
                    "configmap:{name} looks like a daemon's, and you lack the right to list ClusterRoles, which would confirm that. \
                     If it is your daemon's, give --config configmap:{name}"
                ));
                policies.choice = Some(format!("{DEFAULTS}, as no installation could be confirmed"));
            }
            _ if only.installation.is_trusted() => return Ok(policies.share_out(session, &cluster.api).await),
            (_, Ok(_)) => policies.left_out.push(format!(
                "No ClusterRole vouches for {origin}, so anybody may have made it, and it is not used. If it is your daemon's, give --config {origin}"
            )),
            _ => {}
        }
        // Its configuration is not used, but a report still shows its pause.
        policies.shares[0].daemon = Some(only);
        Ok(policies)
    }

    /// Makes a share for each installation that `-n` allows, with the namespaces that no other installation covers.
    async fn share_out(mut self, session: &Session, api: &Api) -> Self {
        let (daemons, named) = (self.daemons.clone(), &session.global.namespaces);
        let mut reached = Vec::from_iter(daemons.iter().filter(|it| it.is_within(named)));
        // If `-n` is outside every installation, the first is used. It covers nothing, which gives an empty report.
        let is_beyond_all = reached.is_empty();
        reached.extend(daemons.first().filter(|_| is_beyond_all));
        self.shares.clear();
        for (index, &daemon) in reached.iter().enumerate() {
            let config = daemon.config.clone().unwrap_or_else(|_| Config {
                namespaces: daemon.namespaces().cloned().unwrap_or_default(),
                ..Config::default()
            });
            let mut share = Share::following(daemon, session.policy(config));
            if let Err(cause) = &daemon.config {
                share.origin = DEFAULTS.to_owned();
                if !is_beyond_all {
                    self.note_unknown(format!("the daemon's configuration is not known: {cause}"));
                }
            }
            for (at, other) in reached.iter().enumerate().filter(|(at, _)| *at != index) {
                // If the namespaces of several are unknown, the first gets them all, so that none is judged twice.
                let all = (daemon.namespaces().is_none() && at < index).then(Default::default);
                (share.policy.yields_to).extend(other.namespaces().cloned().or(all));
            }
            if is_beyond_all {
                share.replace_archive(None);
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
        let mut origins = reached.iter().map(|daemon| match daemon.config {
            Ok(_) => format!("the installed daemon's, {}", daemon.origin()),
            Err(_) => format!("{DEFAULTS} in place of {}", daemon.origin()),
        });
        self.choice = Some(origins.join("; "));
        self.left_out = left_out(api, &daemons, named).await;
        self
    }

    fn note_unknown(&mut self, cause: String) {
        let doubt =
            format!("The default configuration is used, and a sweep needs --config, as {cause}");
        self.doubts.push(doubt);
        self.unknowns.push(cause);
    }
}

/// Sentences that name the namespaces which are not judged, because no installation covers them or several do.
async fn left_out(api: &Api, daemons: &[Rc<Daemon>], named: &[Text]) -> Vec<String> {
    const IN_GENERAL: &str =
        "A namespace that no installation covers, or that two do, is neither judged nor swept.";
    let names: Vec<_> = match (daemons, named) {
        ([only], _) if only.namespaces().is_none_or(|it| it.is_all()) => return Vec::new(),
        (_, []) => match all_names(api).await {
            Some(names) => names,
            None => return vec![IN_GENERAL.to_owned()],
        },
        _ => named.iter().map(Text::to_string).collect(),
    };
    let mut by_daemons = BTreeMap::<_, Vec<_>>::new();
    for name in names {
        let covering = daemons.iter().filter(|it| it.covers(&name));
        let covering = Vec::from_iter(covering.map(|it| it.name().to_string()));
        if covering.len() > 1 || !daemons.iter().any(|it| it.may_cover(&name)) {
            by_daemons.entry(covering).or_default().push(name);
        }
    }
    let sentences = by_daemons.into_iter().map(|(covering, names)| {
        match (some_of(names, 10), &*covering.join(" and ")) {
            (names, "") => format!("No installation covers {names}, so nothing there is judged or swept without a --config."),
            (names, several) => format!(
                "Several installations cover {names} ({several}), so nothing there is judged or swept. Give each its own namespaces, or choose one with --config configmap:NAMESPACE/NAME."
            ),
        }
    });
    sentences.collect()
}
