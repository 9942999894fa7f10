//! What every command starts with: the configuration, and the way to the cluster.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, hash_map::Entry};
use std::io::{self, Read, Write};
use std::{path::Path, rc::Rc};

use itertools::Itertools;
use sweeper_cluster::{Api, Connection, Failure, Halt, Installation, Listing};
use sweeper_cluster::{NamespacedName, Survey, ask_prometheus, ask_yunikorn, list_cluster};
use sweeper_core::config::{Config, ConfigError, Policy};
use sweeper_core::model::{Mode, Snapshot, Time};
use sweeper_core::plan::{Intent, Request};
use sweeper_core::text;
use sweeper_report::{Origin, Tally};

use super::{Error, args::Global, installed::Daemon, terminal};
use crate::pass::Pass;

const LARGEST_CONFIG: u64 = 1 << 20;

/// A value of `--config` or `--compare`.
pub enum Source<'a> {
    Defaults,
    Installed,
    ConfigMap(NamespacedName),
    File(&'a str),
}

impl<'a> Source<'a> {
    pub fn parse(origin: &'a str) -> Result<Self, Error> {
        let invalid = |cause| Error::refused(ConfigError::new(origin, cause));
        Ok(match (origin, origin.strip_prefix("configmap:")) {
            ("defaults", _) => Self::Defaults,
            ("installed", _) => Self::Installed,
            (_, Some(name)) => Self::ConfigMap(name.parse().map_err(invalid)?),
            (path, None) => Self::File(path),
        })
    }
}

/// Each flag that has a value, as the words of a command that a report prints.
pub fn words<'a>(flags: impl IntoIterator<Item = (&'a str, Option<String>)>) -> Vec<String> {
    let pairs = flags.into_iter();
    let pairs = pairs.filter_map(|(flag, value)| Some([flag.to_owned(), value?]));
    pairs.flatten().collect()
}

pub struct Session {
    pub global: Global,
    /// The command's own mode, for a configuration that sets none.
    pub default_mode: Mode,
    /// Opened on first use, since a dump needs none.
    cluster: OnceCell<Cluster>,
    /// With several contexts (a fleet), the report is buffered here, since the totals are printed before it.
    answer: Option<RefCell<(Tally, Vec<u8>)>>,
    /// The configuration files that were read, by path. A pipe can be read only once, and would then seem to be empty.
    files: Rc<RefCell<HashMap<String, Config>>>,
}

pub struct Cluster {
    pub api: Api,
    pub connection: Connection,
}

impl Session {
    pub fn new(global: Global, default_mode: Mode) -> Self {
        Self {
            global,
            default_mode,
            cluster: OnceCell::new(),
            answer: None,
            files: Rc::default(),
        }
    }

    /// Another session of the same command, with other flags.
    pub fn with(&self, global: Global) -> Self {
        Self {
            files: self.files.clone(),
            ..Self::new(global, self.default_mode)
        }
    }

    pub fn in_a_fleet(&self, global: Global) -> Self {
        Self {
            answer: Some(RefCell::default()),
            ..self.with(global)
        }
    }

    /// Its context, if it is one of several.
    pub fn place_in_the_fleet(&self) -> Option<String> {
        self.context().filter(|_| self.answer.is_some())
    }

    /// Prints the command's report, or keeps it for the fleet's.
    pub fn answer(
        &self,
        tally: impl FnOnce() -> Tally,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Error> {
        let Some(answer) = &self.answer else {
            return terminal::print(write);
        };
        let mut answer = answer.borrow_mut();
        answer.0 = tally();
        write(&mut answer.1).map_err(Error::failed)
    }

    pub fn into_answer(self) -> (Tally, Vec<u8>) {
        self.answer.unwrap_or_default().into_inner()
    }

    fn context(&self) -> Option<String> {
        self.global.contexts.first().cloned()
    }

    pub async fn connect(&self) -> Result<&Cluster, Error> {
        if let Some(cluster) = self.cluster.get() {
            return Ok(cluster);
        }
        let (file, context) = (self.global.kubeconfig.clone(), self.context());
        let opened = Connection::open(file, context).await;
        let (connection, client) = opened.map_err(Error::refused)?;
        let api = Api::new(client, Some(connection.clone()));
        Ok(self.cluster.get_or_init(|| Cluster { api, connection }))
    }

    /// Loads one configuration, and applies the command's flags to it.
    pub async fn load(&self, source: Source<'_>) -> Result<Policy, Error> {
        Ok(self.policy(match source {
            Source::Defaults => Config::default(),
            Source::File(path) => {
                return Ok(self.own_policy(self.file(path).map_err(Error::refused)?));
            }
            Source::ConfigMap(name) => self.daemon(name).await?.demand_config()?,
            Source::Installed => {
                let cluster = self.connect().await?;
                let found = Daemon::find_all(&cluster.api, |call| call).await;
                let found = found.map_err(|failure| cluster.unreachable(failure))?;
                let [only] = &found[..] else {
                    return Err(Error::refused(format!(
                        "there are several installations. In place of `installed`, give {}",
                        found.iter().map(|it| it.origin()).join(" or ")
                    )));
                };
                only.demand_config()?
            }
        }))
    }

    fn file(&self, path: &str) -> Result<Config, ConfigError> {
        Ok(match self.files.borrow_mut().entry(path.to_owned()) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(unread) => unread
                .insert(Config::parse(&read_config(path)?, path)?)
                .clone(),
        })
    }

    pub async fn daemon(&self, name: NamespacedName) -> Result<Daemon, Error> {
        let named = Installation::named(&self.connect().await?.api, name, |call| call).await;
        Ok(Daemon::new(named))
    }

    /// The policy of a configuration from the cluster, without its YuniKorn, Prometheus and Alertmanager settings.
    /// Whoever can write a ConfigMap must not choose the addresses that a user's machine calls, or the files that it
    /// sends there.
    pub fn policy(&self, config: Config) -> Policy {
        self.own_policy(Config {
            yunikorn: Default::default(),
            usage: Default::default(),
            notify: Default::default(),
            ..config
        })
    }

    /// Applies the command's flags to a configuration.
    fn own_policy(&self, mut config: Config) -> Policy {
        config.yunikorn.url = self.global.yunikorn.clone().or(config.yunikorn.url);
        if let Some(url) = self.global.prometheus.clone() {
            config.usage.redirect_to(url);
        }
        config.grace = self.global.grace.unwrap_or(config.grace);
        Policy {
            mode_flag: self.global.mode,
            has_grace_flag: self.global.grace.is_some(),
            only_namespaces: self.global.namespaces.clone(),
            ..Policy::new(config, self.default_mode)
        }
    }

    /// The value of `--config` or `SPARK_SWEEPER_CONFIG`, unless it is missing or empty.
    pub fn config_origin(&self) -> Option<&str> {
        self.global.config.as_deref().filter(|it| !it.is_empty())
    }

    pub fn source(&self) -> Result<Option<Source<'_>>, Error> {
        self.config_origin().map(Source::parse).transpose()
    }

    pub fn origin(&self, cluster: &str) -> Origin {
        let global = &self.global;
        let file = (global.kubeconfig.as_ref()).map(|it| it.display().to_string());
        let context = self.context();
        let grace = (global.grace).map(|it| humantime::format_duration(it.0).to_string());
        let config = self.config_origin().map(str::to_owned);
        let yunikorn = global.yunikorn.as_ref().map(ToString::to_string);
        let namespaces = (global.namespaces.iter()).map(|it| ("-n", Some(it.to_string())));
        let policy = [
            ("--config", config),
            ("--grace", grace),
            ("--yunikorn", yunikorn),
            (
                "--prometheus",
                global.prometheus.as_ref().map(ToString::to_string),
            ),
        ];
        Origin {
            cluster: cluster.to_owned(),
            connection_flags: words([("--kubeconfig", file), ("--context", context)]),
            policy_flags: words(policy.into_iter().chain(namespaces)),
            ..Origin::default()
        }
    }
}

impl Cluster {
    pub fn unreachable(&self, failure: Failure) -> Error {
        let server = &self.connection.server;
        Error::failed(match failure.code() {
            Some(_) => format!("the API server at {server} refused the credentials: {failure}"),
            None => format!("cannot reach the API server at {server}: {failure}"),
        })
    }

    /// Lists the cluster with a spinner, and within the sweep's deadline.
    pub async fn list(&self, policy: &Policy) -> Result<Listing, Error> {
        let halt = Halt::default().or_after(policy.config.limits.sweep_deadline.0);
        let bar = terminal::progress("{spinner} Listing: {human_pos} objects", 0);
        let progress = |objects| bar.inc(objects as u64);
        let listed = list_cluster(&self.api.until(halt), policy, &progress, &|it| it).await;
        let mut listing = listed.map_err(|failure| self.unreachable(failure))?;
        read_yunikorn(policy, &mut listing.snapshot).await;
        Ok(listing)
    }

    /// Lists the cluster and makes a plan for each policy.
    pub async fn begin_passes<'p>(
        &self,
        policies: impl Iterator<Item = &'p Policy>,
        request: impl Fn() -> Request,
    ) -> Result<Vec<Pass<'p>>, Error> {
        let mut passes = Vec::new();
        for policy in policies {
            let (mut listing, request) = (self.list(policy).await?, request());
            // No delete depends on Prometheus, so a sweep does not ask it.
            if matches!(request.intent, Intent::Audit) {
                read_use(
                    policy,
                    &mut listing.snapshot,
                    request.now.unwrap_or(listing.now),
                )
                .await;
            }
            passes.push(Pass::new(policy, listing, request));
        }
        // `--app` matches an id first, and names only if no app has that id. That must hold across all installations.
        let filter = request().filter;
        let has_the_id = |app: &_| filter.names_the_id_of(app);
        if passes.len() > 1 && (passes.iter().flat_map(|it| it.plan.apps())).any(has_the_id) {
            let by_id = |pass: Pass<'p>| pass.restrict(|plan| plan.narrowed(has_the_id));
            passes = passes.into_iter().map(by_id).collect();
        }
        Ok(passes)
    }
}

pub async fn read_yunikorn(policy: &Policy, snapshot: &mut Snapshot) {
    if let Some(url) = &policy.config.yunikorn.url {
        snapshot.set_view(ask_yunikorn(url).await);
    }
}

pub async fn read_use(policy: &Policy, snapshot: &mut Snapshot, now: Time) {
    let settings = &policy.config.usage;
    if let Some(url) = &settings.prometheus {
        let _bar = terminal::progress("{spinner} Asking Prometheus", 0);
        snapshot.set_readings(ask_prometheus(url, settings, Survey::of(snapshot, now)).await);
    }
}

pub fn read_config(path: &str) -> Result<String, ConfigError> {
    let (mut content, too_large) = (Vec::new(), "it is larger than the limit of 1 MiB");
    let read = text::open(Path::new(path))
        .and_then(|file| file.take(LARGEST_CONFIG + 1).read_to_end(&mut content));
    match read.map_err(|cause| ConfigError::new(path, cause))? as u64 {
        // Invalid UTF-8 is tolerated, since non-ASCII text belongs in comments, and editors save it in any encoding.
        0..=LARGEST_CONFIG => Ok(String::from_utf8_lossy(&content).into_owned()),
        _ => Err(ConfigError::new(path, too_large)),
    }
}
