//! Finds the daemons that are installed on a cluster, and reads the configuration and the arguments of each.

use futures_util::{StreamExt, stream};
use k8s_openapi::api::{apps::v1::Deployment, coordination::v1::Lease, core::v1::ConfigMap};
use sweeper_core::config::Namespaces;

use super::vouchers::{self, is_the_charts, mark};
use super::{Api, Call, Collection, Failure, NamespacedName, Patience, lease::LeaseRef};

const CONFIG_KEY: &str = "config.yaml";
/// On the ConfigMap: the daemon's arguments as JSON, for those who may not read its Deployment.
const ARGS_ANNOTATION: &str = "spark-sweeper/args";
const CONTAINER: &str = "spark-sweeper";
const READ_AT_ONCE: usize = 4;

pub struct Installation {
    /// The name that its ConfigMap, its Lease and its Deployment share.
    pub name: NamespacedName,
    pub standing: Standing,
    /// The namespaces that it covers, if an annotation on its ClusterRole gives them.
    pub namespaces: Option<Namespaces>,
    pub settings: Result<Settings, Unread>,
    /// For an assumed installation that does not exist: a ConfigMap elsewhere that has the chart's labels. Anybody may
    /// have made it, so it sets no policy. But it may be a daemon's, so the defaults must not be taken for granted.
    pub look_alike: Option<NamespacedName>,
}

/// The evidence that an installation is real, and was not made up by a tenant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// A ClusterRole or an admission policy points to it. Only a cluster's administrator can make those.
    Vouched,
    /// It has the default name, and the user may not list ClusterRoles to confirm it.
    Assumed,
    /// Nothing points to it: the user gave its name, or it has the default one. Anybody may have made it.
    Named,
}

pub struct Settings {
    /// The configuration file.
    pub text: String,
    /// The daemon's arguments, starting with `run`. Empty if neither its Deployment nor its ConfigMap shows them.
    pub args: Vec<String>,
    /// The ConfigMap has the chart's labels.
    pub is_the_charts: bool,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unread {
    #[error("there is no such ConfigMap")]
    Missing,
    #[error("it has no key {CONFIG_KEY}")]
    NoFile,
    #[error("{0}")]
    Failed(#[from] Failure),
}

impl Installation {
    /// The installations that are vouched for, sorted by name. If there are none, one entry with the default name is
    /// returned, even if no such ConfigMap exists.
    pub async fn find_all(api: &Api, patience: Patience) -> Result<Vec<Self>, Failure> {
        let standing = match vouchers::list(api, patience).await {
            Ok(vouched) if vouched.is_empty() => Standing::Named,
            Ok(vouched) => {
                let each = stream::iter(vouched).map(async |(name, namespaces)| Self {
                    standing: Standing::Vouched,
                    namespaces,
                    ..Self::named(api, name, patience).await
                });
                return Ok(each.buffered(READ_AT_ONCE).collect().await);
            }
            Err(failure) if failure.is_forbidden() => Standing::Assumed,
            Err(failure) => return Err(failure),
        };
        let mut default = Self::named(api, NamespacedName::installed(), patience).await;
        default.standing = standing;
        if standing == Standing::Assumed && matches!(default.settings, Err(Unread::Missing)) {
            default.look_alike = vouchers::look_alike(api, patience).await?;
        }
        Ok(vec![default])
    }

    pub async fn named(api: &Api, name: NamespacedName, patience: Patience) -> Self {
        Self {
            settings: settings(api, &name, patience).await,
            name,
            standing: Standing::Named,
            namespaces: None,
            look_alike: None,
        }
    }

    /// Reads its Lease. `None` if the Lease does not exist.
    pub async fn lease(&self, api: &Api, patience: Patience) -> Result<Option<Lease>, Failure> {
        let lease = LeaseRef::optional(self.name.clone());
        lease.read(api, patience).await
    }

    /// Whether a command may use its configuration without the user having named it.
    pub fn is_trusted(&self) -> bool {
        match self.standing {
            Standing::Vouched => true,
            Standing::Assumed => !matches!(self.settings, Err(Unread::Missing)),
            Standing::Named => false,
        }
    }

    /// Whether the server answers at all. It tells a failed [`Self::find_all`] from a cluster that cannot be reached.
    pub async fn server_answers(api: &Api) -> bool {
        let call = Call::api_groups().briefly();
        api.json::<serde::de::IgnoredAny>(&call).await.is_ok()
    }
}

async fn settings(
    api: &Api,
    name: &NamespacedName,
    patience: Patience,
) -> Result<Settings, Unread> {
    let ConfigMap { metadata, data, .. } = match get(api, name, patience).await {
        Err(Failure::NotFound { .. }) => return Err(Unread::Missing),
        found => found?,
    };
    let mut data = data.unwrap_or_default();
    // `kubectl create configmap --from-file` names the only key after the file.
    let text = match data.len() {
        1 => data.into_values().next(),
        _ => data.remove(CONFIG_KEY),
    };
    let is_the_charts = is_the_charts(&metadata);
    let deployed = match is_the_charts {
        true => match get(api, name, patience).await {
            Err(Failure::NotFound { .. }) => None,
            Err(failure) if failure.is_forbidden() => None,
            deployment => args_of(deployment?),
        },
        false => None,
    };
    let no_list = |_| Failure::Invalid(format!("its {ARGS_ANNOTATION} is no list of words"));
    let args = match (deployed, mark(&metadata.annotations, ARGS_ANNOTATION)) {
        (None, Some(json)) => serde_json::from_str(json).map_err(no_list)?,
        (deployed, _) => deployed.unwrap_or_default(),
    };
    Ok(Settings {
        text: text.ok_or(Unread::NoFile)?,
        args,
        is_the_charts,
    })
}

async fn get<K>(api: &Api, name: &NamespacedName, patience: Patience) -> Result<K, Failure>
where
    K: kube::Resource<DynamicType = ()> + serde::de::DeserializeOwned,
{
    let call = Call::get(&Collection::of::<K>(Some(&name.namespace)), &name.name);
    api.json(&patience(call)).await
}

fn args_of(deployment: Deployment) -> Option<Vec<String>> {
    let containers = deployment.spec?.template.spec?.containers;
    containers.into_iter().find(|it| it.name == CONTAINER)?.args
}
