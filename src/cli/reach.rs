//! Finds the namespaces in which a user may list pods, after a wider list was forbidden.

use std::collections::BTreeSet;

use futures_util::{StreamExt, stream};
use k8s_openapi::api::core::v1::Pod;
use kube::api::ListParams;
use serde::de::IgnoredAny;
use sweeper_cluster::{Api, Call, Collection, Failure, IN_FLIGHT};
use sweeper_core::model::{Class, Snapshot, Status};
use sweeper_core::{config::is_namespace_name, text::some_of};
use sweeper_report::{Notice, Origin};

use super::{policies::Policies, session::Cluster};

/// The most namespaces in which the right to list pods is tried out.
const TRIED: usize = 100;

/// Advice on which `-n` to give. `None` unless lists were forbidden because the command's scope was too wide.
pub async fn hint(
    cluster: &Cluster,
    origin: &Origin,
    policies: &Policies,
    snapshot: &Snapshot,
) -> Option<Notice> {
    let forbidden = |class| {
        let mut coverage = snapshot.coverage.iter();
        coverage.find(|entry| entry.kind.class == class && entry.status == Status::Forbidden)
    };
    let refusal = forbidden(Class::Pod)?.error.as_deref().unwrap_or_default();
    let named: Option<Vec<_>> = policies.each().map(|it| it.named_namespaces()).collect();
    let named = named.unwrap_or_default().concat();
    let named = Vec::from_iter(named.iter().map(|name| name.as_str()));
    let mut likely =
        BTreeSet::from_iter(named.iter().copied().chain(namespace_of_account(refusal)));
    likely.insert(&cluster.connection.namespace);
    let mut reached = with_rights(&cluster.api, likely.iter().copied()).await;
    if reached.is_empty() {
        let listed = snapshot.namespaces.keys().map(|name| name.as_str());
        let others = listed.filter(|name| !likely.contains(name)).take(TRIED);
        reached = with_rights(&cluster.api, others).await;
    }

    let denied = Vec::from_iter(named.iter().filter(|name| !reached.contains(name)));
    let scope = match named.is_empty() {
        true => "across the cluster".to_owned(),
        false => format!("in {}", some_of(denied, 3)),
    };
    let problem = format!("You may not list pods {scope}, so nothing there was judged.");
    if !reached.is_empty() {
        let names = reached.join(" -n ");
        let advice = format!("To see what you may, run this with -n {names}");
        return Some(Notice::from([&*problem, &advice]));
    }
    // If only a few kinds are forbidden, the report's own warning, which names them, helps more.
    forbidden(Class::Service).and(forbidden(Class::ConfigMap))?;
    Some(Notice::from([
        &problem,
        "Run this with -n NAMESPACE for one where you may.",
        &(origin.how_to_see_the_rights() + "."),
    ]))
}

/// Tests the right by listing one pod. A SelfSubjectAccessReview would be a write, and an audit sends none.
pub async fn try_to_list_pods(api: &Api, namespace: Option<&str>) -> Result<(), Failure> {
    let call = Call::list(
        &Collection::of::<Pod>(namespace),
        &ListParams::default().limit(1),
    );
    api.json::<IgnoredAny>(&call.metadata_only().briefly())
        .await
        .map(drop)
}

async fn with_rights<'n>(api: &Api, namespaces: impl Iterator<Item = &'n str>) -> Vec<&'n str> {
    let answers = stream::iter(namespaces)
        .map(async |name| try_to_list_pods(api, Some(name)).await.ok().map(|()| name));
    let answers: Vec<_> = answers.buffered(IN_FLIGHT).collect().await;
    answers.into_iter().flatten().collect()
}

/// A 403 names the user. If that is a service account, its name includes its namespace.
fn namespace_of_account(refusal: &str) -> Option<&str> {
    let (_, account) = refusal.split_once("system:serviceaccount:")?;
    account.split(':').next().filter(|it| is_namespace_name(it))
}
