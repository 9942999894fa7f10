//! Kubernetes' own kinds, pods aside.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    pod_json::Requirements,
    raw::{self, Map, Meta},
    spec::{Context, KindSpec},
};
use crate::model::{Class, Detail, Kind, Need, Scope, names};

pub static NAMESPACES: KindSpec = KindSpec::metadata_only(Kind {
    scope: Scope::Cluster,
    ..Kind::core(Class::Namespace, "Namespace", "namespaces")
});
pub static SERVICES: KindSpec = KindSpec {
    decode: Some(service),
    ..KindSpec::metadata_only(Kind::core(Class::Service, "Service", "services"))
};
pub static CONFIG_MAPS: KindSpec =
    KindSpec::metadata_only(Kind::core(Class::ConfigMap, "ConfigMap", "configmaps"));
pub static SECRETS: KindSpec = KindSpec::metadata_only(Kind {
    need: Need::OnRequest,
    ..Kind::core(Class::Secret, "Secret", "secrets")
});
pub static CLAIMS: KindSpec = KindSpec {
    decode: Some(claim),
    ..KindSpec::metadata_only(Kind::core(
        Class::Claim,
        "PersistentVolumeClaim",
        "persistentvolumeclaims",
    ))
};
pub static NETWORK_POLICIES: KindSpec = KindSpec::metadata_only(Kind {
    group: "networking.k8s.io",
    ..Kind::core(Class::NetworkPolicy, "NetworkPolicy", "networkpolicies")
});

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct ServiceSpec<'a> {
    selector: Map<'a>,
}

fn service<'a>(json: &'a [u8], context: &mut Context) -> serde_json::Result<(Meta<'a>, Detail)> {
    let (meta, ServiceSpec { selector }, IgnoredAny) = raw::parts(json)?;
    let selects_an_app = context.app_ids(&selector).next().is_some();
    let detail = Detail::Service {
        selects_driver: selects_an_app && selector.get(names::ROLE_LABEL) == Some("driver"),
        selector: context.pool.labels(selector.iter()),
        made_by_operator: meta
            .label_or_annotation("sparkoperator.k8s.io/created-by-spark-operator")
            .is_some(),
    };
    Ok((meta, detail))
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct ClaimSpec<'a> {
    resources: Option<Requirements<'a>>,
}

fn claim<'a>(json: &'a [u8], _: &mut Context) -> serde_json::Result<(Meta<'a>, Detail)> {
    let (meta, ClaimSpec { resources }, IgnoredAny) = raw::parts(json)?;
    let size = resources.and_then(|it| it.requests.get("storage")?.parse().ok().map(Box::new));
    Ok((meta, Detail::Claim { size }))
}
