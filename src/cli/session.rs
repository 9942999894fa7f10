//! What every command starts with: the configuration, and the way to the cluster.

use std::{io::Read, path::Path};

use sweeper_cluster::{
    Api, Connection, Failure, Halt, Installation, Listing, NamespacedName, list_cluster,
};
use sweeper_core::{
    config::{Config, ConfigError, Policy},
    model::Mode,
    plan::Request,
    text,
};
use sweeper_report::Origin;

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
    pub fn parse(origin: &'a str) -> Result<Self, ConfigError> {
        Ok(match (origin, origin.strip_prefix("configmap:")) {
            ("defaults", _) => Self::Defaults,
            ("installed", _) => Self::Installed,
            (_, Some(name)) => Self::ConfigMap(
                name.parse()
                    .map_err(|cause| ConfigError::new(origin, cause))?,
            ),
            (path, None) => Self::File(path),
        })
    }
}

pub struct Session<'a> {
    pub global: &'a Global,
    /// The command's own mode, for a configuration that sets none.
    pub default_mode: Mode,
    /// Opened on first use, since a dump needs none.
    connection: Option<(Connection, Api)>,
}

impl<'a> Session<'a> {
    pub fn new(global: &'a Global, default_mode: Mode) -> Self {
        Self {
            global,
            default_mode,
            connection: None,
        }
    }

    /// The policy of one configuration, as it is written, with the command's flags.
    pub async fn load(&mut self, source: Source<'_>) -> Result<Policy, Error> {
        let config = match source {
            Source::Defaults => Config::default(),
            Source::File(path) => Config::parse(&read_file(path)?, path)?,
            Source::ConfigMap(name) => {
                let (api, _) = self.connect().await?;
                Daemon::new(Installation::named(&api, name, |call| call).await).demand_config()?
            }
            Source::Installed => match &self.find_daemons().await?[..] {
                [only] => only.demand_config()?,
                several => {
                    let names = Vec::from_iter(several.iter().map(Daemon::origin)).join(" or ");
                    return Err(Error::refused(format!(
                        "`installed` fits several installations. Give one in its place: {names}"
                    )));
                }
            },
        };
        Ok(self.policy(config))
    }

    async fn find_daemons(&mut self) -> Result<Vec<Daemon>, Error> {
        let (api, _) = self.connect().await?;
        let found = Installation::find_all(&api, |call| call).await;
        let found = found.map_err(|failure| self.unreachable(failure))?;
        Ok(found.into_iter().map(Daemon::new).collect())
    }

    /// With the command's flags.
    pub fn policy(&self, mut config: Config) -> Policy {
        let global = self.global;
        config.grace = global.grace.unwrap_or(config.grace);
        Policy {
            mode_flag: global.mode,
            has_grace_flag: global.grace.is_some(),
            only_namespaces: global.namespaces.clone(),
            ..Policy::new(config, self.default_mode)
        }
    }

    /// `None` without `--config` and its variable.
    pub fn config_origin(&self) -> Option<&'a str> {
        self.global
            .config
            .as_deref()
            .filter(|origin| !origin.is_empty())
    }

    pub fn source(&self) -> Result<Option<Source<'a>>, ConfigError> {
        self.config_origin().map(Source::parse).transpose()
    }

    pub async fn connect(&mut self) -> Result<(Api, Origin), Error> {
        let (connection, api) = match self.connection.take() {
            Some(open) => open,
            None => {
                let (connection, client) =
                    Connection::open(self.global.kubeconfig.clone(), self.global.context.clone())
                        .await?;
                (connection.clone(), Api::new(client, Some(connection)))
            }
        };
        let origin = self.origin(connection.name.clone());
        self.connection = Some((connection, api.clone()));
        Ok((api, origin))
    }

    pub fn origin(&self, cluster: String) -> Origin {
        let global = self.global;
        let flags = |pairs: Vec<(&str, Option<String>)>| -> Vec<String> {
            pairs
                .into_iter()
                .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
                .flatten()
                .collect()
        };
        let mut policy_flags = vec![
            ("--config", self.config_origin().map(str::to_owned)),
            (
                "--grace",
                global
                    .grace
                    .map(|grace| humantime::format_duration(grace.0).to_string()),
            ),
        ];
        policy_flags.extend(
            global
                .namespaces
                .iter()
                .map(|name| ("-n", Some(name.to_string()))),
        );
        let kubeconfig = global
            .kubeconfig
            .as_ref()
            .map(|file| file.display().to_string());
        Origin {
            cluster,
            connection_flags: flags(vec![
                ("--kubeconfig", kubeconfig),
                ("--context", global.context.clone()),
            ]),
            policy_flags: flags(policy_flags),
            ..Origin::default()
        }
    }

    pub fn server(&self) -> &str {
        self.connection
            .as_ref()
            .map_or("", |(connection, _)| &connection.server)
    }

    pub fn context_namespace(&self) -> &str {
        self.connection
            .as_ref()
            .map_or("", |(connection, _)| &connection.namespace)
    }

    pub fn unreachable(&self, failure: Failure) -> Error {
        match failure.code() {
            Some(_) => Error::failed(format!(
                "the API server at {} refused the credentials: {failure}",
                self.server()
            )),
            None => Error::failed(format!(
                "cannot reach the API server at {}: {failure}",
                self.server()
            )),
        }
    }

    /// Lists the cluster and makes a plan for each policy.
    pub async fn begin_passes<'p>(
        &self,
        api: &Api,
        policies: impl Iterator<Item = &'p Policy>,
        request: impl Fn() -> Request,
    ) -> Result<Vec<Pass<'p>>, Error> {
        let mut passes = Vec::new();
        for policy in policies {
            let begin = async |api: &Api, progress: &dyn Fn(usize)| {
                Pass::begin(api, policy, request(), progress).await
            };
            passes.push(self.listing(api, policy, begin).await?);
        }
        // What `--app` means must not depend on which installation an app is under.
        let filter = request().filter;
        let has_the_id = |pass: &Pass| {
            pass.plan()
                .apps()
                .iter()
                .any(|app| filter.names_the_id_of(app))
        };
        if passes.len() > 1 && passes.iter().any(has_the_id) {
            let by_id = |pass: Pass<'p>| {
                pass.restrict(|plan| plan.narrowed(|app| filter.names_the_id_of(app)))
            };
            passes = passes.into_iter().map(by_id).collect();
        }
        Ok(passes)
    }

    pub async fn list(&self, api: &Api, policy: &Policy) -> Result<Listing, Error> {
        self.listing(api, policy, async |api, progress| {
            list_cluster(api, policy, progress, &|it| it).await
        })
        .await
    }

    /// Runs `list` with a spinner, and within the sweep's deadline.
    async fn listing<T>(
        &self,
        api: &Api,
        policy: &Policy,
        list: impl AsyncFnOnce(&Api, &dyn Fn(usize)) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let api = api.until(Halt::default().or_after(policy.config.limits.sweep_deadline.0));
        let bar = terminal::progress("{spinner} Listing: {human_pos} objects", 0);
        let listed = list(&api, &|objects| bar.inc(objects as u64)).await;
        listed.map_err(|failure| self.unreachable(failure))
    }
}

fn read_file(path: &str) -> Result<String, ConfigError> {
    let mut content = Vec::new();
    let read = text::open(Path::new(path))
        .and_then(|file| file.take(LARGEST_CONFIG + 1).read_to_end(&mut content));
    match read.map_err(|cause| ConfigError::new(path, cause))? as u64 {
        // Only comments can hold other than ASCII, and an editor may have saved those in any encoding.
        0..=LARGEST_CONFIG => Ok(String::from_utf8_lossy(&content).into_owned()),
        _ => Err(ConfigError::new(
            path,
            "it is larger than the limit of 1 MiB",
        )),
    }
}
