//! Vouchers are the cluster-wide objects that say where a daemon is installed: its ClusterRole or its admission policy.
//! They can be trusted, since no tenant can make one.

use std::collections::BTreeMap;

use http::StatusCode;
use k8s_openapi::api::admissionregistration::v1::ValidatingAdmissionPolicy;
use k8s_openapi::api::{core::v1::ConfigMap, rbac::v1::ClusterRole};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{ListMeta, ObjectMeta};
use kube::api::ListParams;
use serde::Deserialize;
use sweeper_core::config::Namespaces;

use super::{Api, Call, Collection, Failure, NamespacedName, PAGE_SIZE, Patience, turn_page};

/// `NAMESPACE/NAME` of the daemon's ConfigMap, Lease and Deployment.
const INSTALLATION_ANNOTATION: &str = "spark-sweeper/installation";
/// The configuration's `namespaces`, as JSON.
const NAMESPACES_ANNOTATION: &str = "spark-sweeper/namespaces";

/// Each installation, with its namespaces if its voucher has them.
pub type Vouched = BTreeMap<NamespacedName, Option<Namespaces>>;

pub async fn list(api: &Api, patience: Patience) -> Result<Vouched, Failure> {
    let by_roles = among(api, &Collection::of::<ClusterRole>(None), patience).await?;
    if !by_roles.is_empty() {
        return Ok(by_roles);
    }
    // With `rbac.create: false`, the admission policy is the only cluster-wide object that the chart makes.
    let fences = Collection::of::<ValidatingAdmissionPolicy>(None);
    match among(api, &fences, patience).await {
        Err(Failure::NotFound { .. }) => Ok(by_roles),
        Err(failure) if failure.is_forbidden() || failure.is(StatusCode::NOT_FOUND) => Ok(by_roles),
        by_fences => by_fences,
    }
}

#[derive(Deserialize)]
struct Page {
    metadata: ListMeta,
    items: Option<Vec<Item>>,
}

#[derive(Deserialize)]
struct Item {
    metadata: ObjectMeta,
}

async fn among(api: &Api, objects: &Collection, patience: Patience) -> Result<Vouched, Failure> {
    let mut vouched = Vouched::new();
    for_each(api, objects, ListParams::default(), patience, |metadata| {
        if let Some(name) = installation_of(&metadata) {
            let namespaces = mark(&metadata.annotations, NAMESPACES_ANNOTATION);
            let namespaces = namespaces.and_then(|json| serde_json::from_str(json).ok());
            let known = vouched.entry(name).or_default();
            *known = known.take().or(namespaces);
        }
    })
    .await?;
    Ok(vouched)
}

/// The first ConfigMap of any namespace that has the chart's labels. `None` also if they may not be listed.
pub async fn look_alike(api: &Api, patience: Patience) -> Result<Option<NamespacedName>, Failure> {
    let (config_maps, mut found) = (Collection::of::<ConfigMap>(None), Vec::new());
    let params = ListParams::default().labels("app.kubernetes.io/instance");
    let keep = |it: ObjectMeta| {
        found.extend(
            is_the_charts(&it)
                .then_some(it.namespace.zip(it.name))
                .flatten(),
        )
    };
    match for_each(api, &config_maps, params, patience, keep).await {
        Err(failure) if !failure.is_forbidden() => Err(failure),
        _ => Ok(found
            .into_iter()
            .min()
            .map(|(namespace, name)| NamespacedName { namespace, name })),
    }
}

async fn for_each(
    api: &Api,
    objects: &Collection,
    params: ListParams,
    patience: Patience,
    mut take: impl FnMut(ObjectMeta),
) -> Result<(), Failure> {
    let mut params = params.limit(PAGE_SIZE);
    loop {
        let call = patience(Call::list(objects, &params).metadata_only());
        let page: Page = api.json(&call).await?;
        page.items
            .into_iter()
            .flatten()
            .for_each(|it| take(it.metadata));
        let next = page.metadata.continue_.filter(|token| !token.is_empty());
        if !turn_page(&mut params, next)? {
            return Ok(());
        }
    }
}

/// Without the annotation, the installation follows from the name that the chart gives the voucher: `NAME.NAMESPACE`,
/// or just `NAME` if the two are the same.
fn installation_of(voucher: &ObjectMeta) -> Option<NamespacedName> {
    if let Some(named) = mark(&voucher.annotations, INSTALLATION_ANNOTATION) {
        return named.parse().ok();
    }
    let own = voucher.name.as_deref().filter(|_| is_the_charts(voucher))?;
    let (name, namespace) = own.rsplit_once('.').unwrap_or((own, own));
    format!("{namespace}/{name}").parse().ok()
}

/// Whether the chart made the object. Either set of labels will do, since `nameOverride` changes
/// `app.kubernetes.io/name`, and the plain manifests lack `helm.sh/chart`.
pub fn is_the_charts(object: &ObjectMeta) -> bool {
    let label = |key| mark(&object.labels, key);
    let version = label("helm.sh/chart").and_then(|chart| chart.strip_prefix("spark-sweeper-"));
    version.is_some_and(|version| version.starts_with(|first: char| first.is_ascii_digit()))
        || label("app.kubernetes.io/name") == Some("spark-sweeper")
            && label("app.kubernetes.io/instance").is_some()
            && label("app.kubernetes.io/version").is_some()
}

pub fn mark<'a>(marks: &'a Option<BTreeMap<String, String>>, key: &str) -> Option<&'a str> {
    marks.as_ref()?.get(key).map(String::as_str)
}
