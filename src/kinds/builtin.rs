//! Kubernetes' own kinds, pods aside.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Context, KindSpec,
    raw::{self, Map, Meta},
};
use crate::model::{Class, Detail, Kind, names};

pub(super) const fn core(class: Class, name: &'static str, plural: &'static str) -> KindSpec {
    KindSpec {
        kind: Kind {
            class,
            group: "",
            name,
            plural,
            versions: &["v1"],
            scheduler: None,
        },
        decode: None,
        joined_by: &[],
    }
}

pub static SERVICES: KindSpec = KindSpec {
    decode: Some(service),
    ..core(Class::Service, "Service", "services")
};
pub static CONFIG_MAPS: KindSpec = core(Class::ConfigMap, "ConfigMap", "configmaps");
pub static SECRETS: KindSpec = core(Class::Secret, "Secret", "secrets");
pub static CLAIMS: KindSpec = core(
    Class::Claim,
    "PersistentVolumeClaim",
    "persistentvolumeclaims",
);
pub static NETWORK_POLICIES: KindSpec = {
    let mut spec = core(Class::NetworkPolicy, "NetworkPolicy", "networkpolicies");
    spec.kind.group = "networking.k8s.io";
    spec
};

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
