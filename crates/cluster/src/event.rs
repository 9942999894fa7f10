//! Posts and lists Kubernetes Events, which show an app's owners what happened in `kubectl describe`.

use k8s_openapi::api::core::v1::Event;
use kube::api::{ListParams, ObjectList};
use serde_json::json;
use sweeper_core::model::{Arc, Object, Time};
use sweeper_core::{mask::mask, text::printable};

use super::{Api, Call, Collection, Failure, PAGE_SIZE, turn_page};

#[derive(Clone)]
pub struct NewEvent {
    pub about: Arc<Object>,
    /// A fixed name prevents duplicates, as the server refuses a second Event of that name. `None` generates one.
    pub name: Option<String>,
    pub is_warning: bool,
    pub reason: &'static str,
    pub message: String,
    pub at: Time,
}

impl NewEvent {
    /// An Event is a courtesy, so it is tried once, and briefly.
    pub async fn post(&self, api: &Api) -> Result<(), Failure> {
        let about = &self.about;
        let metadata = match &self.name {
            Some(name) => json!({"name": name}),
            None => json!({"generateName": "spark-sweeper-"}),
        };
        let event = json!({
            "apiVersion": "v1",
            "kind": "Event",
            "metadata": metadata,
            "involvedObject": {
                "apiVersion": about.api_version(), "kind": about.kind.name,
                "namespace": about.namespace, "name": about.name, "uid": about.uid,
            },
            "type": if self.is_warning { "Warning" } else { "Normal" },
            "reason": self.reason,
            "message": printable(&mask(&self.message)),
            "source": {"component": "spark-sweeper"},
            "reportingComponent": "spark-sweeper",
            "firstTimestamp": self.at,
            "lastTimestamp": self.at,
            "count": 1,
        });
        let call = Call::create(&Collection::of::<Event>(Some(&about.namespace)), &event);
        api.json::<serde::de::IgnoredAny>(&call.briefly())
            .await
            .map(drop)
    }
}

/// An Event as it was read, with its message masked.
pub struct SeenEvent {
    pub at: Time,
    pub namespace: String,
    pub message: String,
}

/// The Events that match a field selector, newest first. A `namespace` of `None` means all namespaces.
pub async fn list_events(
    api: &Api,
    namespace: Option<&str>,
    fields: &str,
) -> Result<Vec<SeenEvent>, Failure> {
    let (mut params, mut events) = (
        ListParams::default().fields(fields).limit(PAGE_SIZE),
        Vec::new(),
    );
    loop {
        let call = Call::list(&Collection::of::<Event>(namespace), &params);
        let page = api.json::<ObjectList<Event>>(&call.briefly()).await?;
        events.extend(page.items.into_iter().filter_map(|it| {
            let at = it.last_timestamp.or(it.metadata.creation_timestamp)?;
            Some(SeenEvent {
                at: Time::from_seconds(at.0.as_second())?,
                namespace: it.metadata.namespace?,
                message: mask(&it.message?).into_owned(),
            })
        }));
        if !turn_page(
            &mut params,
            page.metadata.continue_.filter(|it| !it.is_empty()),
        )? {
            events.sort_by(|a, b| {
                (b.at, &a.namespace, &a.message).cmp(&(a.at, &b.namespace, &b.message))
            });
            return Ok(events);
        }
    }
}
