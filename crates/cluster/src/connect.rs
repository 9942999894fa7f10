//! Finds the cluster and the credentials, as kubectl does.

use std::{env, path::PathBuf, time::Duration};

use http::header::{HeaderValue, USER_AGENT};
use kube::{Client, Config};
use sweeper_core::plan::IN_CLUSTER;

use super::{failure::root_cause, kubeconfig};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConnectError(String);

#[derive(Clone, Debug)]
pub struct Connection {
    /// The context's name.
    pub name: String,
    pub server: String,
    /// Where kubectl works without `-n`.
    pub namespace: String,
    /// The kubeconfig files. Empty if the pod's service account is used.
    files: Vec<PathBuf>,
}

impl Connection {
    /// The name of each context of the kubeconfig. There is at least one.
    pub fn contexts(file: Option<PathBuf>) -> Result<Vec<String>, ConnectError> {
        let files = file.map_or_else(kubeconfig::default_files, |file| vec![file]);
        let contexts = kubeconfig::read(&files).map_err(ConnectError)?.contexts;
        match contexts.is_empty() {
            true => Err(ConnectError(
                "no kubeconfig with a context was found. Name one with --kubeconfig".into(),
            )),
            false => Ok(contexts.into_iter().map(|it| it.name).collect()),
        }
    }

    pub async fn open(
        file: Option<PathBuf>,
        context: Option<String>,
    ) -> Result<(Self, Client), ConnectError> {
        let files = file.map_or_else(kubeconfig::default_files, |file| vec![file]);
        let name = match files.is_empty() {
            false => kubeconfig::read(&files)
                .and_then(|merged| kubeconfig::choose_context(&merged, context))
                .map_err(ConnectError)?,
            true if context.is_none() && env::var_os("KUBERNETES_SERVICE_HOST").is_some() => {
                IN_CLUSTER.to_owned()
            }
            true => {
                let looked = match env::var("KUBECONFIG") {
                    Ok(paths) if !paths.is_empty() => format!("{paths} (KUBECONFIG)"),
                    _ => "~/.kube/config".to_owned(),
                };
                return Err(ConnectError(format!(
                    "no kubeconfig was found at {looked}. To read a dump, run `audit --from FILE`. For a cluster, give --kubeconfig"
                )));
            }
        };
        let mut connection = Self {
            name,
            server: String::new(),
            namespace: String::new(),
            files,
        };
        let config = connection.config().await?;
        connection.server = server_of(&config);
        connection.namespace = match config.default_namespace.as_str() {
            "" => "default".to_owned(),
            name => name.to_owned(),
        };
        let client = connection.client(config).await?;
        Ok((connection, client))
    }

    /// A client with the credentials as they are on disk now. `None` if the context now points to another server.
    pub(super) async fn reopen(&self) -> Option<Client> {
        match self.config().await {
            Ok(config) if server_of(&config) == self.server => self.client(config).await.ok(),
            _ => None,
        }
    }

    async fn config(&self) -> Result<Config, ConnectError> {
        if self.files.is_empty() {
            return Config::incluster().map_err(|error| self.unusable(root_cause(&error)));
        }
        let merged = kubeconfig::read(&self.files).map_err(ConnectError)?;
        kubeconfig::client_config(merged, &self.name)
            .await
            .map_err(|cause| self.unusable(cause))
    }

    async fn client(&self, mut config: Config) -> Result<Client, ConnectError> {
        // Compression costs the server CPU, and saves time only if the server is far away.
        config.disable_compression |=
            kubeconfig::is_loopback(&config.cluster_url) || self.files.is_empty();
        config.default_retry = false;
        config.connect_timeout = Some(Duration::from_secs(5));
        let agent = concat!("spark-sweeper/", env!("CARGO_PKG_VERSION"));
        let agent = HeaderValue::from_static(agent);
        config.headers.push((USER_AGENT, agent));
        // This runs a kubeconfig's credential plugin, which may hang, so it must not block the runtime's only thread.
        let built = tokio::task::spawn_blocking(|| Client::try_from(config)).await;
        built
            .map_err(|error| self.unusable(root_cause(&error)))?
            .map_err(|error| self.unusable(root_cause(&error)))
    }

    fn unusable(&self, cause: String) -> ConnectError {
        let name = &self.name;
        ConnectError(format!("the context `{name}` cannot be used: {cause}"))
    }
}

fn server_of(config: &Config) -> String {
    let url = config.cluster_url.to_string();
    let without_login = url.rsplit('@').next().unwrap_or_default();
    without_login.trim_end_matches('/').to_owned()
}
