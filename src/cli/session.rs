//! What every command starts with: the configuration, and the way to the cluster.

use std::{io::Read, path::Path};

use k8s_openapi::api::core::v1::ConfigMap;

use super::{
    Error,
    args::{ArchiveFlag, Global},
    terminal,
};
use crate::{
    cluster::{
        Api, Call, Collection, Connection, Failure, Halt, Listing, NamespacedName, list_cluster,
    },
    config::{Config, ConfigError, Policy},
    model::Mode,
    pass::Pass,
    plan::Request,
    report::Origin,
    text,
};

const CONFIG_KEY: &str = "config.yaml";
/// As the value of `--config`: the ConfigMap of a default installation.
const INSTALLED: &str = "installed";
const LARGEST_CONFIG: u64 = 1 << 20;

pub struct Session<'a> {
    global: &'a Global,
    pub policy: Policy,
    /// Opened on first use, since a dump needs none.
    connection: Option<(Connection, Api)>,
}

impl<'a> Session<'a> {
    pub async fn open(global: &'a Global, default_mode: Mode) -> Result<Self, Error> {
        let mut session = Self {
            global,
            policy: Policy::new(Config::default(), default_mode),
            connection: None,
        };
        session.policy = session.load(session.config_origin()).await?;
        Ok(session)
    }

    /// The policy of a file, a ConfigMap or the defaults, with the command's flags.
    pub async fn load(&mut self, origin: Option<&str>) -> Result<Policy, Error> {
        let mut config = match origin {
            None => Config::default(),
            Some(origin) => match config_map_named(origin)? {
                Some(name) => {
                    let origin = format!("configmap:{name}");
                    Config::parse(&self.read_config_map(&name, &origin).await?, &origin)?
                }
                None => Config::parse(&read_file(origin)?, origin)?,
            },
        };
        let global = self.global;
        config.grace = global.grace.unwrap_or(config.grace);
        Ok(Policy {
            mode_flag: global.mode,
            has_grace_flag: global.grace.is_some(),
            only_namespaces: global.namespaces.clone(),
            ..Policy::new(config, self.policy.default_mode)
        })
    }

    /// `--archive`.
    pub fn replace_archive(&mut self, flag: &ArchiveFlag) {
        let url = &mut self.policy.config.archive.url;
        *url = flag.archive.clone().or(url.take());
    }

    /// `None` for the defaults.
    pub fn config_origin(&self) -> Option<&'a str> {
        self.global
            .config
            .as_deref()
            .filter(|origin| !origin.is_empty())
    }

    /// The one that `--config` names.
    pub fn config_map(&self) -> Option<NamespacedName> {
        config_map_named(self.config_origin()?).ok()?
    }

    async fn read_config_map(
        &mut self,
        name: &NamespacedName,
        origin: &str,
    ) -> Result<String, Error> {
        let (api, _) = self.connect().await?;
        let cause = match api.json(&config_map_call(name)).await.map(config_text) {
            Ok(Some(text)) => return Ok(text),
            Ok(None) => format!("it has no key {CONFIG_KEY}"),
            Err(Failure::NotFound { .. }) => "there is no such ConfigMap".to_owned(),
            Err(failure) => {
                let remedy = match failure.is_forbidden() {
                    true => ". The chart's rbac.readerGroups grants that right",
                    false => "",
                };
                return Err(Error::failed(format!(
                    "{origin} cannot be read: {failure}{remedy}"
                )));
            }
        };
        Err(ConfigError::new(origin, cause).into())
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

    /// Lists the cluster and makes the plan.
    pub async fn begin_pass(&self, api: &Api, request: Request) -> Result<Pass<'_>, Error> {
        self.listing(api, async |api, progress| {
            Pass::begin(api, &self.policy, request, progress).await
        })
        .await
    }

    /// Lists the cluster for another policy than the command's.
    pub async fn list(&self, api: &Api, policy: &Policy) -> Result<Listing, Error> {
        self.listing(api, async |api, progress| {
            list_cluster(api, policy, progress, &|it| it).await
        })
        .await
    }

    /// Runs `list` with a spinner, and within the sweep's deadline.
    async fn listing<T>(
        &self,
        api: &Api,
        list: impl AsyncFnOnce(&Api, &dyn Fn(usize)) -> Result<T, Failure>,
    ) -> Result<T, Error> {
        let api = api.until(Halt::default().or_after(self.policy.config.limits.sweep_deadline.0));
        let bar = terminal::progress("{spinner} Listing: {human_pos} objects", 0);
        let listed = list(&api, &|objects| bar.inc(objects as u64)).await;
        listed.map_err(|failure| self.unreachable(failure))
    }
}

/// `None` for a file.
pub fn config_map_named(origin: &str) -> Result<Option<NamespacedName>, ConfigError> {
    if origin == INSTALLED {
        return Ok(Some(NamespacedName::installed()));
    }
    let name = origin
        .strip_prefix("configmap:")
        .map(str::parse::<NamespacedName>);
    name.transpose()
        .map_err(|cause| ConfigError::new(origin, cause))
}

pub fn config_text(config_map: ConfigMap) -> Option<String> {
    let mut data = config_map.data?;
    // `kubectl create configmap --from-file` names the only key after the file.
    match data.len() {
        1 => data.into_values().next(),
        _ => data.remove(CONFIG_KEY),
    }
}

pub fn config_map_call(name: &NamespacedName) -> Call {
    Call::get(
        &Collection::of::<ConfigMap>(Some(&name.namespace)),
        &name.name,
    )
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
