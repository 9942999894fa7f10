//! A Kubernetes Event, which tells an app's owners something where they would look.

use k8s_openapi::api::core::v1::Event;
use serde_json::json;
use sweeper_core::model::{Arc, Object, Time};
use sweeper_core::{mask::mask, text::printable};

use super::{Api, Call, Collection, Failure};

#[derive(Clone)]
pub struct NewEvent {
    pub about: Arc<Object>,
    /// The server refuses a second Event of one name with a conflict. With `None` it makes one up.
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
