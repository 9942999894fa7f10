//! One Kubernetes Event for each swept app, so that its owners find out where they would look.

use std::collections::HashSet;

use futures_util::{StreamExt, TryStreamExt, stream};
use k8s_openapi::api::core::v1::Event;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedReceiver;

use super::{backlog::AppWork, context::Sweep};
use crate::{
    cluster::{Call, Collection, IN_FLIGHT},
    decide::{Finding, tally},
    model::{Text, Time},
};

/// Runs beside the deletes until the channel closes. An Event is a courtesy, so its failure is none of the sweep's.
pub async fn record(sweep: &Sweep<'_>, mut swept: UnboundedReceiver<Vec<AppWork<'_>>>) {
    // The namespaces where an Event failed. They are not tried again in this sweep.
    let mut given_up = HashSet::<Text>::new();
    while let Some(apps) = swept.recv().await {
        for apps in apps.chunk_by(|a, b| a.app.namespace == b.app.namespace) {
            let namespace = &apps[0].app.namespace;
            if sweep.options.dry_run || given_up.contains(namespace) {
                continue;
            }
            let events = apps
                .iter()
                .filter_map(|work| event(work, sweep.listing.now));
            let post = async |event| {
                let call = Call::create(&Collection::of::<Event>(Some(namespace)), &event);
                sweep
                    .api
                    .json::<serde::de::IgnoredAny>(&call.briefly())
                    .await
                    .map(drop)
            };
            if let Err(failure) = stream::iter(events)
                .map(Ok)
                .try_for_each_concurrent(IN_FLIGHT, post)
                .await
            {
                tracing::info!(
                    namespace = namespace.as_str(),
                    cause = failure.to_string(),
                    "no Events are recorded here"
                );
                given_up.insert(namespace.clone());
            }
        }
    }
}

fn event(work: &AppWork, now: Time) -> Option<Value> {
    let first = work.removed.first()?;
    let subject = first.driver.as_ref().unwrap_or(&first.object);
    let (deleted, released): (Vec<&Finding>, Vec<_>) =
        work.removed.iter().partition(|finding| finding.is_delete());
    let actions = [("deleted", deleted), ("released", released)]
        .into_iter()
        .filter(|(_, findings)| !findings.is_empty());
    let actions: Vec<_> = actions
        .map(|(verb, findings)| format!("{verb} {}", tally(findings)))
        .collect();
    Some(json!({
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"generateName": "spark-sweeper-"},
        "involvedObject": {
            "apiVersion": subject.api_version, "kind": subject.kind.name,
            "namespace": subject.namespace, "name": subject.name, "uid": subject.uid,
        },
        "type": "Normal",
        "reason": "Swept",
        "message": format!("Spark app {} ({}): {} ({})", work.app.name, work.app.id, actions.join(", "), first.reason),
        "source": {"component": "spark-sweeper"},
        "reportingComponent": "spark-sweeper",
        "firstTimestamp": now,
        "lastTimestamp": now,
        "count": 1,
    }))
}
