//! Finds the cluster and the credentials, as kubectl does.

use std::{env, error::Error, net::IpAddr, path::PathBuf, time::Duration};

use http::header::{HeaderValue, USER_AGENT};
use kube::{
    Client, Config,
    client::AuthError,
    config::{KubeConfigOptions, Kubeconfig, KubeconfigError},
};

/// The cluster's name in reports, where there is no context to give it one.
pub const IN_CLUSTER: &str = "in-cluster";

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConnectError(String);

#[derive(Clone, Debug)]
pub struct Connection {
    /// The context's name.
    pub name: String,
    pub server: String,
    /// Empty inside a cluster.
    files: Vec<PathBuf>,
}

impl Connection {
    pub async fn open(
        file: Option<PathBuf>,
        context: Option<String>,
    ) -> Result<(Self, Client), ConnectError> {
        let files = file.map_or_else(default_files, |file| vec![file]);
        let name = match files.is_empty() {
            false => choose_context(&read(&files)?, context)?,
            true if context.is_none() && env::var_os("KUBERNETES_SERVICE_HOST").is_some() => {
                IN_CLUSTER.to_owned()
            }
            true => {
                let looked = env::var("KUBECONFIG")
                    .ok()
                    .filter(|paths| !paths.is_empty());
                return Err(ConnectError(format!(
                    "no kubeconfig was found at {}. Pass --kubeconfig FILE, or read a dump with `audit --from FILE`",
                    looked.map_or("~/.kube/config".to_owned(), |paths| format!(
                        "{paths} (KUBECONFIG)"
                    ))
                )));
            }
        };
        let mut connection = Self {
            name,
            server: String::new(),
            files,
        };
        let config = connection.config().await?;
        connection.server = server_of(&config);
        let client = connection.client(config).await?;
        Ok((connection, client))
    }

    /// A client with the credentials as they are on disk now. Never one for another server.
    pub(super) async fn reopen(&self) -> Option<Client> {
        let config = self
            .config()
            .await
            .ok()
            .filter(|config| server_of(config) == self.server)?;
        self.client(config).await.ok()
    }

    async fn config(&self) -> Result<Config, ConnectError> {
        if self.files.is_empty() {
            return Config::incluster().map_err(|error| self.unusable(&error));
        }
        let options = KubeConfigOptions {
            context: Some(self.name.clone()),
            ..Default::default()
        };
        Config::from_custom_kubeconfig(read(&self.files)?, &options)
            .await
            .map_err(|error| self.unusable(&error))
    }

    async fn client(&self, mut config: Config) -> Result<Client, ConnectError> {
        let host = config
            .cluster_url
            .host()
            .unwrap_or_default()
            .trim_matches(['[', ']']);
        let is_loopback = host == "localhost"
            || host
                .parse()
                .is_ok_and(|address: IpAddr| address.is_loopback());
        // Compression saves time only where the server is far away, and costs it CPU.
        config.disable_compression |= is_loopback || self.files.is_empty();
        config.default_retry = false;
        config.connect_timeout = Some(Duration::from_secs(5));
        let agent = concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION"));
        config
            .headers
            .push((USER_AGENT, HeaderValue::from_static(agent)));
        // This runs a kubeconfig's credential plugin, which may hang. Deadlines and signals must still be heard.
        let built = tokio::task::spawn_blocking(|| Client::try_from(config)).await;
        built
            .map_err(|error| self.unusable(&error))?
            .map_err(|error| self.unusable(&error))
    }

    fn unusable(&self, error: &(dyn Error + 'static)) -> ConnectError {
        ConnectError(format!(
            "the context `{}` cannot be used: {}",
            self.name,
            describe(error)
        ))
    }
}

fn server_of(config: &Config) -> String {
    let url = config.cluster_url.to_string();
    let without_login = url.rsplit('@').next().unwrap_or_default();
    without_login.trim_end_matches('/').to_owned()
}

fn default_files() -> Vec<PathBuf> {
    let mut files: Vec<_> = match env::var_os("KUBECONFIG").filter(|paths| !paths.is_empty()) {
        Some(paths) => env::split_paths(&paths).collect(),
        None => env::home_dir()
            .map(|home| home.join(".kube/config"))
            .into_iter()
            .collect(),
    };
    files.retain(|file| file.exists());
    files
}

fn read(files: &[PathBuf]) -> Result<Kubeconfig, ConnectError> {
    files
        .iter()
        .try_fold(Kubeconfig::default(), |merged, file| {
            Kubeconfig::read_from(file)
                .and_then(|next| merged.merge(next))
                .map_err(|error| {
                    ConnectError(format!(
                        "the kubeconfig {} cannot be read: {}",
                        file.display(),
                        describe(&error)
                    ))
                })
        })
}

fn choose_context(kubeconfig: &Kubeconfig, wanted: Option<String>) -> Result<String, ConnectError> {
    let known: Vec<_> = kubeconfig
        .contexts
        .iter()
        .map(|context| context.name.as_str())
        .collect();
    let choices = if known.is_empty() {
        "none".to_owned()
    } else {
        known.join(", ")
    };
    match wanted
        .or(kubeconfig.current_context.clone())
        .filter(|name| !name.is_empty())
    {
        Some(name) if known.contains(&name.as_str()) => Ok(name),
        Some(name) => Err(ConnectError(format!(
            "the kubeconfig has no context `{name}`. It has: {choices}"
        ))),
        None => Err(ConnectError(format!(
            "the kubeconfig has no current context. Pass --context. It has: {choices}"
        ))),
    }
}

/// An error's root cause, without anything that could be a credential.
pub(super) fn describe(error: &(dyn Error + 'static)) -> String {
    if let Some(AuthError::AuthExecRun { cmd, out }) = error.downcast_ref() {
        return format!(
            "the kubeconfig's credential plugin `{cmd}` failed ({})",
            out.status
        );
    }
    // A YAML error quotes the lines around it.
    if let Some(KubeconfigError::Parse(yaml)) = error.downcast_ref() {
        let place = yaml.location().map(|at| format!(" at line {}", at.line()));
        return format!("it is no valid kubeconfig{}", place.unwrap_or_default());
    }
    match error.source() {
        Some(cause) => describe(cause),
        None => error
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .to_owned(),
    }
}
