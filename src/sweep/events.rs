//! A Kubernetes Event for each swept app, so that its owners find out where they would look.

use std::collections::HashSet;

use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::mpsc::UnboundedReceiver;

use super::{app_work::AppWork, context::Sweep};
use crate::{
    cluster::{IN_FLIGHT, NewEvent},
    decide::{Finding, tally},
    model::{Arc, Object, Text, Time},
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
            let events = apps.iter().flat_map(|work| events(work, sweep.listing.now));
            let post = async |event: NewEvent| event.post(sweep.api).await;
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

/// On the driver, and on the launcher too, since nobody can describe a deleted pod.
fn events<'a>(work: &AppWork<'a>, now: Time) -> Vec<NewEvent<'a>> {
    let Some(&first) = work.removed.first() else {
        return Vec::new();
    };
    let subject = first.driver.as_ref().unwrap_or(&first.object);
    let launcher = work
        .removed
        .iter()
        .find_map(|&finding| finding.launcher.as_ref());
    let launcher = launcher.filter(|launcher| {
        work.removed
            .iter()
            .all(|finding| finding.object.uid != launcher.uid)
    });
    let (deleted, released): (Vec<&Finding>, Vec<_>) =
        work.removed.iter().partition(|finding| finding.is_delete());
    let actions = [("deleted", deleted), ("released", released)]
        .into_iter()
        .filter(|(_, findings)| !findings.is_empty());
    let actions: Vec<_> = actions
        .map(|(verb, findings)| format!("{verb} {}", tally(findings)))
        .collect();
    let cause = subject.pod().and_then(|pod| pod.cause_of_death());
    let cause = cause.filter(|_| first.driver.is_some());
    let cause = cause
        .map(|cause| format!(". Its driver failed: {cause}"))
        .unwrap_or_default();
    let (app, actions) = (work.app, actions.join(", "));
    let event = |about: &'a Arc<Object>| NewEvent {
        about,
        name: None,
        is_warning: false,
        reason: "Swept",
        message: format!(
            "Spark app {} ({}): {actions} ({}){cause}",
            app.name, app.id, first.reason
        ),
        at: now,
    };
    [subject].into_iter().chain(launcher).map(event).collect()
}
