//! Asks the server what the current user may do.

use k8s_openapi::api::authentication::v1::SelfSubjectReview;
use k8s_openapi::api::authorization::v1::SelfSubjectAccessReview;
use serde_json::{Value, json};

use super::{Api, Call, Collection, Failure};

#[derive(Clone, Debug)]
pub struct Right {
    pub verb: &'static str,
    pub group: String,
    pub resource: String,
    /// `None` means in all namespaces.
    pub namespace: Option<String>,
    pub name: Option<String>,
}

impl Right {
    pub async fn is_granted(&self, api: &Api) -> Result<bool, Failure> {
        let (resource, subresource) =
            (self.resource.split_once('/')).unwrap_or((&self.resource, ""));
        let review = json!({
            "apiVersion": "authorization.k8s.io/v1",
            "kind": "SelfSubjectAccessReview",
            "spec": {"resourceAttributes": {
                "verb": self.verb, "group": self.group, "resource": resource, "subresource": subresource,
                "namespace": self.namespace, "name": self.name,
            }},
        });
        let call = Call::create(&Collection::of::<SelfSubjectAccessReview>(None), &review);
        Ok(api.json::<Value>(&call).await?["status"]["allowed"] == true)
    }
}

/// The current user's name, as the server knows it. `None` before Kubernetes 1.28, which has no such call.
pub async fn who_am_i(api: &Api) -> Option<String> {
    let review = json!({"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"});
    let call = Call::create(&Collection::of::<SelfSubjectReview>(None), &review);
    let answer = api.json::<SelfSubjectReview>(&call.briefly()).await.ok()?;
    answer.status?.user_info?.username
}
