//! A request to the API server, as kube builds it, and how long it is worth trying.

use std::time::Duration;

use http::header::{ACCEPT, ACCEPT_ENCODING, HeaderName, HeaderValue};
use kube::Resource;
use kube::api::{DeleteParams, GetParams, ListParams, LogParams};
use kube::api::{Patch, PatchParams, PostParams, WatchParams};
use kube::core::{ApiResource, DynamicObject, Request, request};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use sweeper_core::{kinds::is_metadata_only, model::Kind};
use tokio::time::Instant;

use super::Failure;

const DEADLINE: Duration = Duration::from_secs(30);
const ATTEMPTS: u32 = 6;

// kube's own headers for metadata lack the fallback to plain JSON, which some servers need.
const METADATA_LIST: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
const METADATA: &str =
    "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";

/// A request's verb, as RBAC names it. It is also the `verb` label of `api_requests_total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Get,
    List,
    Watch,
    Create,
    Update,
    Patch,
    Delete,
}

/// The objects of one kind, in one namespace or in all.
pub struct Collection(Request);

impl Collection {
    /// For a kind that Kubernetes itself defines.
    pub fn of<K: Resource<DynamicType = ()>>(namespace: Option<&str>) -> Self {
        Self(Request::new(K::url_path(&(), namespace)))
    }

    /// For a kind that discovery found. The core group is the empty one.
    pub fn discovered(group: &str, version: &str, plural: &str, namespace: Option<&str>) -> Self {
        // kube escapes the namespace and the name, but not the group, version or plural, which come from the server.
        let api_version = format!("{}/{}", escaped(group), escaped(version));
        let resource = ApiResource {
            group: group.to_owned(),
            version: version.to_owned(),
            api_version: api_version.trim_start_matches('/').to_owned(),
            kind: String::new(),
            plural: escaped(plural),
        };
        Self(Request::new(DynamicObject::url_path(&resource, namespace)))
    }
}

fn escaped(segment: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    utf8_percent_encode(segment, ESCAPED).to_string()
}

/// Sets a call's deadline and number of attempts, as [`Call::briefly`] does.
pub type Patience = fn(Call) -> Call;

pub struct Call {
    pub(super) verb: Verb,
    /// If the request could not be built, as for a name with a slash, the error is returned when the call is sent.
    pub(super) request: Result<http::Request<Vec<u8>>, Failure>,
    pub(super) attempts: u32,
    pub(super) deadline: Duration,
    pub(super) no_retry_after: Option<Instant>,
}

impl Call {
    fn new(verb: Verb, request: Result<http::Request<Vec<u8>>, request::Error>) -> Self {
        Self {
            verb,
            request: request.map_err(|error| Failure::Invalid(error.to_string())),
            attempts: ATTEMPTS,
            deadline: DEADLINE,
            no_retry_after: None,
        }
        .with(ACCEPT, "application/json")
    }

    /// The API groups that the server has.
    pub(super) fn api_groups() -> Self {
        let request = Request::new("").get("apis", &GetParams::default());
        Self::new(Verb::Get, request)
    }

    /// The kinds in one version of an API group.
    pub(super) fn api_resources(group: &str, version: &str) -> Self {
        let group = Request::new(format!("/apis/{}", escaped(group)));
        Self::new(Verb::Get, group.get(version, &GetParams::default()))
    }

    pub fn get(from: &Collection, name: &str) -> Self {
        Self::new(Verb::Get, from.0.get(name, &GetParams::default()))
    }

    pub fn list(from: &Collection, params: &ListParams) -> Self {
        Self::new(Verb::List, from.0.list(params))
    }

    /// The last lines of a container's log, and with `follow` also new ones until the container ends. The `Accept`
    /// header stays JSON, since the server refuses `text/plain`.
    pub fn log(pods: &Collection, pod: &str, container: &str, lines: u32, follow: bool) -> Self {
        let params = LogParams {
            follow,
            container: Some(container.to_owned()),
            tail_lines: Some(lines.into()),
            ..LogParams::default()
        };
        Self::new(Verb::Get, pods.0.logs(pod, &params))
    }

    pub(super) fn watch(from: &Collection, params: &WatchParams, version: &str) -> Self {
        // A compressor holds events back until it has enough of them.
        Self::new(Verb::Watch, from.0.watch(params, version)).with(ACCEPT_ENCODING, "identity")
    }

    pub fn create(into: &Collection, object: &impl Serialize) -> Self {
        let request = json(object).and_then(|body| into.0.create(&PostParams::default(), body));
        Self::new(Verb::Create, request)
    }

    /// Not public, since it could change a pod. Only the Lease is ever replaced.
    pub(super) fn update(within: &Collection, name: &str, object: &impl Serialize) -> Self {
        let request =
            json(object).and_then(|body| within.0.replace(name, &PostParams::default(), body));
        Self::new(Verb::Update, request)
    }

    pub fn patch(
        within: &Collection,
        name: &str,
        params: &PatchParams,
        patch: &Patch<impl Serialize>,
    ) -> Self {
        Self::new(Verb::Patch, within.0.patch(name, params, patch))
    }

    pub fn delete(from: &Collection, name: &str, params: &DeleteParams) -> Self {
        Self::new(Verb::Delete, from.0.delete(name, params))
    }

    /// For a `get`, a `list` or a `watch`: asks the server to send only each object's metadata.
    pub fn metadata_only(self) -> Self {
        match self.verb {
            Verb::List => self.with(ACCEPT, METADATA_LIST),
            _ => self.with(ACCEPT, METADATA),
        }
    }

    /// Asks for the metadata only, if that is all that the rules read of this kind.
    pub(super) fn of_kind(self, kind: &Kind) -> Self {
        match is_metadata_only(kind) {
            true => self.metadata_only(),
            false => self,
        }
    }

    fn with(mut self, header: HeaderName, value: &'static str) -> Self {
        if let Ok(request) = &mut self.request {
            let value = HeaderValue::from_static(value);
            request.headers_mut().insert(header, value);
        }
        self
    }

    pub fn attempts(self, attempts: u32) -> Self {
        Self { attempts, ..self }
    }

    pub fn within(self, deadline: Duration) -> Self {
        Self { deadline, ..self }
    }

    /// One short attempt, for a call that is not worth waiting for or is soon made again anyway.
    pub fn briefly(self) -> Self {
        self.attempts(1).within(Duration::from_secs(3))
    }

    /// No retry starts after `limit`: the call then returns its last failure. The first attempt is always made.
    pub fn no_retry_after(mut self, limit: Instant) -> Self {
        self.no_retry_after = Some(limit);
        self
    }
}

fn json(object: &impl Serialize) -> Result<Vec<u8>, request::Error> {
    serde_json::to_vec(object).map_err(request::Error::SerializeBody)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_in_a_url() {
        let odd = Collection::discovered("a.io", "v1/..", "x?y", Some("n/s#"));
        assert_eq!(
            Call::get(&odd, "a b?c").request.unwrap().uri(),
            "/apis/a.io/v1%2F../namespaces/n%2Fs%23/x%3Fy/a%20b%3Fc"
        );
        for name in ["", "..", "a/b"] {
            assert!(Call::get(&odd, name).request.is_err(), "{name}");
        }
    }
}
