//! What every command starts with: the configuration, and the way to the cluster.

use std::{io::Read, path::Path};

use k8s_openapi::api::core::v1::ConfigMap;

use super::{
    Error,
    args::{ArchiveFlag, Global},
    terminal,
};
use crate::{
    cluster::{Api, Call, Collection, Connection, Failure, Halt, NamespacedName},
    config::{Config, ConfigError, Policy},
    model::Mode,
    pass::Pass,
    plan::Request,
    report::Origin,
    text,
};

const CONFIG_KEY: &str = "config.yaml";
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
        let mut config = match session.config_origin() {
            None => Config::default(),
            Some(origin) => match origin.strip_prefix("configmap:") {
                Some(name) => Config::parse(&session.read_config_map(name, origin).await?, origin)?,
                None => Config::parse(&read_file(origin)?, origin)?,
            },
        };
        config.grace = global.grace.unwrap_or(config.grace);
        session.policy = Policy {
            mode_flag: global.mode,
            only_namespaces: global.namespaces.clone(),
            ..Policy::new(config, default_mode)
        };
        Ok(session)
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

    async fn read_config_map(&mut self, name: &str, origin: &str) -> Result<String, Error> {
        let name = name
            .parse()
            .map_err(|cause| ConfigError::new(origin, cause))?;
        let (api, _) = self.connect().await?;
        let mut data = match api.json::<ConfigMap>(&config_map_call(&name)).await {
            Ok(config_map) => config_map.data.unwrap_or_default(),
            Err(Failure::NotFound { .. }) => {
                return Err(ConfigError::new(origin, "there is no such ConfigMap").into());
            }
            Err(failure) => {
                return Err(Error::failed(format!("{origin} cannot be read: {failure}")));
            }
        };
        // `kubectl create configmap --from-file` names the only key after the file.
        let only = data
            .first_key_value()
            .filter(|_| data.len() == 1)
            .map(|(_, text)| text.clone());
        Ok(data
            .remove(CONFIG_KEY)
            .or(only)
            .ok_or_else(|| ConfigError::new(origin, format!("it has no key {CONFIG_KEY}")))?)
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

    /// Lists the cluster and makes the plan, within the sweep's deadline.
    pub async fn begin_pass(&self, api: &Api, request: Request) -> Result<Pass<'_>, Error> {
        let api = api.until(Halt::default().or_after(self.policy.config.limits.sweep_deadline.0));
        let bar = terminal::progress("{spinner} Listing: {human_pos} objects", 0);
        let progress = |objects| bar.inc(objects as u64);
        let pass = Pass::begin(&api, &self.policy, request, &progress).await;
        pass.map_err(|failure| self.unreachable(failure))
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
