//! Ingresses, which the Kubeflow operator can put in front of an app's Services.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    raw::{self, List, Meta, Str},
    spec::{Context, KindSpec},
};
use crate::model::{Class, Detail, Kind, Need};

pub static INGRESSES: KindSpec = KindSpec {
    decode: Some(decode),
    ..KindSpec::metadata_only(Kind {
        group: "networking.k8s.io",
        // Kubernetes 1.18 has only the older one.
        versions: &["v1", "v1beta1"],
        need: Need::Optional,
        ..Kind::core(Class::Ingress, "Ingress", "ingresses")
    })
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Spec<'a> {
    #[serde(alias = "backend")]
    default_backend: Option<Backend<'a>>,
    rules: List<Rule<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct Rule<'a> {
    http: Option<Http<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct Http<'a> {
    paths: List<Path<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct Path<'a> {
    backend: Option<Backend<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
struct Backend<'a> {
    service: Option<Service<'a>>,
    /// In v1beta1.
    service_name: Str<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, bound = "'de: 'a")]
struct Service<'a> {
    name: Str<'a>,
}

fn decode<'a>(json: &'a [u8], context: &mut Context) -> serde_json::Result<(Meta<'a>, Detail)> {
    let (meta, spec, IgnoredAny): (_, Spec, _) = raw::parts(json)?;
    let paths = spec
        .rules
        .iter()
        .flat_map(|rule| &rule.http)
        .flat_map(|http| http.paths.iter());
    let backends = paths
        .flat_map(|path| &path.backend)
        .chain(&spec.default_backend);
    let names = backends.map(|backend| {
        backend
            .service
            .as_ref()
            .map_or(&backend.service_name, |it| &it.name)
    });
    let mut services: Vec<_> = names
        .filter_map(Str::non_empty)
        .map(|name| context.pool.name(name))
        .collect();
    services.sort();
    services.dedup();
    let services = services.into();
    Ok((meta, Detail::Ingress { services }))
}
