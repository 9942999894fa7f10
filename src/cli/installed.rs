//! Looks for the cluster's daemon. Most users have none, or no right to see it, so no failure here is told or retried.

use k8s_openapi::api::core::v1::ConfigMap;

use super::session::{Session, config_map_call, config_text};
use crate::{
    cluster::{Api, Call, LeaseState, NamespacedName, lease::LeaseRef},
    config::{Config, Policy},
    report::{Installed, InstalledConfig},
};

pub async fn find(session: &Session<'_>, api: &Api) -> Installed {
    // The chart gives a release's ConfigMap and Lease the same name. So if `--config` names a ConfigMap and a Lease
    // has that name too, they belong to the daemon that the user means.
    let named = session.config_map();
    if let Some(name) = named.filter(|name| *name != NamespacedName::installed())
        && let Some(lease) = lease(api, &name).await
    {
        return Installed {
            config: config(session, api, &name).await,
            lease: Some(lease),
            name,
        };
    }
    let name = NamespacedName::installed();
    let (config, lease) = tokio::join!(config(session, api, &name), lease(api, &name));
    Installed {
        name,
        config,
        lease,
    }
}

pub async fn config(session: &Session<'_>, api: &Api, name: &NamespacedName) -> InstalledConfig {
    let call = config_map_call(name).briefly();
    let Ok(config_map) = api.json::<ConfigMap>(&call).await else {
        return InstalledConfig::Unseen;
    };
    match config_text(config_map).and_then(|text| Config::parse(&text, "").ok()) {
        Some(config) => InstalledConfig::Known(Box::new(Policy {
            only_namespaces: session.policy.only_namespaces.clone(),
            // A `mode` that both leave unset is no difference, though `run` and `sweep` have their own defaults.
            ..Policy::new(config, session.policy.default_mode)
        })),
        None => InstalledConfig::NotUnderstood,
    }
}

async fn lease(api: &Api, name: &NamespacedName) -> Option<LeaseState> {
    let lease = LeaseRef::new(Some(name.clone()));
    let lease = lease.read(api, Call::briefly).await.ok()??;
    Some(LeaseState::new(&lease, api.clock.now()?))
}
