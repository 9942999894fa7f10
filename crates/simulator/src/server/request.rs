//! A request in the Kubernetes API's wire format, as far as the sweeper uses it.

use strum::IntoEnumIterator;

use crate::model::{Kind, Object};
use crate::script::Phase;
use sweeper_cluster::Caller;

pub struct Request {
    pub method: http::Method,
    pub path: String,
    pub query: Vec<(String, String)>,
    pub metadata_only: bool,
    pub body: bytes::Bytes,
    /// Tells the batches apart. `None` for the listing of a single sweep, and for a daemon's election.
    pub caller: Option<Caller>,
}

#[derive(Clone, Copy)]
pub enum Route<'a> {
    Groups,
    Resources(&'a str),
    /// A list or a watch, in one namespace or else in the whole cluster.
    Collection(Kind, Option<&'a str>),
    Object(Kind, Option<&'a str>, &'a str),
    Events,
    Log,
    WhoAmI,
    Unknown,
}

impl<'a> Route<'a> {
    /// The namespace that the request is limited to. For a Namespace object, its name.
    pub fn namespace(self) -> Option<&'a str> {
        match self {
            Self::Object(Kind::Namespace, _, name) => Some(name),
            Self::Object(_, namespace, _) | Self::Collection(_, namespace) => namespace,
            _ => None,
        }
    }
}

pub fn path_of(object: &Object) -> String {
    let api = object.kind.api();
    let root = if api.version == "v1" { "api" } else { "apis" };
    let scope = match object.kind.is_namespaced() {
        true => format!("namespaces/{}/", object.namespace),
        false => String::new(),
    };
    format!(
        "/{root}/{}/{scope}{}/{}",
        api.version, api.plural, object.name
    )
}

pub fn render(object: &Object, metadata_only: bool) -> String {
    const PARTIAL: &str =
        r#"{"apiVersion":"meta.k8s.io/v1","kind":"PartialObjectMetadata","metadata":"#;
    match metadata_only {
        true => [PARTIAL, object.metadata_json(), "}"].concat(),
        false => object.json().into(),
    }
}

impl Request {
    pub fn parameter(&self, key: &str) -> Option<&str> {
        self.query
            .iter()
            .find(|(name, value)| name == key && !value.is_empty())
            .map(|(_, value)| value.as_str())
    }

    pub fn route(&self) -> Route<'_> {
        let segments: Vec<_> = self.path.split('/').skip(1).collect();
        let (version, rest) = match segments.as_slice() {
            ["apis"] => return Route::Groups,
            [.., "selfsubjectreviews"] => return Route::WhoAmI,
            ["api", "v1", "namespaces", _, "pods", _, "log"] => return Route::Log,
            ["api", "v1", rest @ ..] => ("v1", rest),
            ["apis", group, version, rest @ ..] => (
                &self.path["/apis/".len()..][..group.len() + 1 + version.len()],
                rest,
            ),
            _ => return Route::Unknown,
        };
        let (namespace, plural, name) = match *rest {
            [] => return Route::Resources(version),
            ["namespaces", _, "events", ..] => return Route::Events,
            ["namespaces", namespace, plural] => (Some(namespace), plural, None),
            ["namespaces", namespace, plural, name] => (Some(namespace), plural, Some(name)),
            [plural] => (None, plural, None),
            [plural, name] => (None, plural, Some(name)),
            _ => return Route::Unknown,
        };
        match (
            Kind::iter().find(|kind| kind.api().plural == plural && kind.api().version == version),
            name,
        ) {
            (Some(kind), Some(name)) if namespace.is_some() == kind.is_namespaced() => {
                Route::Object(kind, namespace, name)
            }
            (Some(kind), None) if namespace.is_none() || kind.is_namespaced() => {
                Route::Collection(kind, namespace)
            }
            _ => Route::Unknown,
        }
    }

    /// A read within one namespace belongs to a second look. The exception is `kube-system`, which is read only to
    /// identify the cluster.
    pub fn phase(&self, route: Route) -> Phase {
        match route.namespace() {
            _ if self.method != http::Method::GET => Phase::Write,
            None | Some("kube-system") => Phase::Listing,
            Some(_) => Phase::SecondLook,
        }
    }

    pub fn render(&self, object: &Object) -> String {
        render(object, self.metadata_only)
    }

    /// Understands one requirement: `key`, `key=value` or `key in (a,b)`.
    pub fn selects(&self, object: &Object) -> bool {
        let Some(selector) = self.parameter("labelSelector") else {
            return true;
        };
        match selector
            .split_once(" in ")
            .or_else(|| selector.split_once('='))
        {
            Some((key, values)) => {
                let mut values = values.trim_matches(['(', ')']).split(',');
                object
                    .labels
                    .get(key)
                    .is_some_and(|label| values.any(|value| value.trim() == label))
            }
            None => object.labels.contains_key(selector),
        }
    }
}
