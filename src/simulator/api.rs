//! The Kubernetes API's wire format, as far as the sweeper uses it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::json;
use strum::IntoEnumIterator;

use super::history::Phase;
use super::store::{Kind, NAMESPACE, Object};

pub struct Call {
    pub method: http::Method,
    pub path: String,
    pub query: Vec<(String, String)>,
    pub metadata_only: bool,
    pub body: bytes::Bytes,
}

pub enum Route<'a> {
    Groups,
    Resources(&'a str),
    Collection(Kind),
    Object(Kind, &'a str),
    Events,
    Unknown,
}

pub struct Reply {
    pub code: u16,
    pub body: String,
}

pub fn path_of(object: &Object) -> String {
    let api = object.kind.api();
    let root = if api.version == "v1" { "api" } else { "apis" };
    let scope = object.kind.namespace().map_or(String::new(), |namespace| {
        format!("namespaces/{namespace}/")
    });
    format!(
        "/{root}/{}/{scope}{}/{}",
        api.version, api.plural, object.name
    )
}

impl Call {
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
            ["api", "v1", rest @ ..] => ("v1", rest),
            ["apis", group, version, rest @ ..] => (
                &self.path["/apis/".len()..][..group.len() + 1 + version.len()],
                rest,
            ),
            _ => return Route::Unknown,
        };
        let (namespace, plural, name) = match *rest {
            [] => return Route::Resources(version),
            ["namespaces", _, "events"] => return Route::Events,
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
            (Some(kind), Some(name)) if namespace == kind.namespace() => Route::Object(kind, name),
            (Some(kind), None) if namespace.is_none() || namespace == kind.namespace() => {
                Route::Collection(kind)
            }
            _ => Route::Unknown,
        }
    }

    /// A read that is narrowed to a name or a namespace belongs to a second look, unless it only identifies the cluster.
    pub fn phase(&self, route: &Route) -> Phase {
        if self.method != http::Method::GET {
            Phase::Write
        } else if matches!(route, Route::Object(_, name) if *name != "kube-system")
            || self.path.contains(&format!("/namespaces/{NAMESPACE}/"))
        {
            Phase::SecondLook
        } else {
            Phase::Listing
        }
    }

    pub fn render(&self, object: &Object) -> String {
        if self.metadata_only {
            format!(
                r#"{{"apiVersion":"meta.k8s.io/v1","kind":"PartialObjectMetadata","metadata":{}}}"#,
                object.metadata_json()
            )
        } else {
            object.json().into()
        }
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

impl Reply {
    pub fn ok(body: impl Into<String>) -> Self {
        Self {
            code: 200,
            body: body.into(),
        }
    }

    pub fn failure(code: u16, reason: &str) -> Self {
        let status = json!({"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": code, "reason": reason, "message": reason});
        Self {
            code,
            body: status.to_string(),
        }
    }

    pub fn not_found(kind: Kind, name: &str) -> Self {
        let plural = kind.api().plural;
        let status = json!({
            "apiVersion": "v1", "kind": "Status", "status": "Failure", "code": 404, "reason": "NotFound",
            "message": format!("{plural} \"{name}\" not found"), "details": {"name": name, "kind": plural},
        });
        Self {
            code: 404,
            body: status.to_string(),
        }
    }

    pub fn page(kind: Kind, items: &[String], next: &str) -> Self {
        let api = kind.api();
        Self::ok(format!(
            r#"{{"apiVersion":"{}","kind":"{}List","metadata":{{"continue":"{next}"}},"items":[{}]}}"#,
            api.version,
            api.kind,
            items.join(","),
        ))
    }

    pub fn groups() -> Self {
        static BODY: LazyLock<String> = LazyLock::new(|| {
            let versions: BTreeSet<_> = Kind::iter().map(|kind| kind.api().version).collect();
            let groups = versions.into_iter().filter_map(|group_version| {
                let (group, version) = group_version.split_once('/')?;
                let version = json!({"groupVersion": group_version, "version": version});
                Some(json!({"name": group, "versions": [version], "preferredVersion": version}))
            });
            json!({"apiVersion": "v1", "kind": "APIGroupList", "groups": groups.collect::<Vec<_>>()}).to_string()
        });
        Self::ok(&*BODY)
    }

    pub fn resources(version: &str) -> Self {
        let resources = Kind::iter().filter(|kind| kind.api().version == version).map(|kind| {
            let (api, namespaced) = (kind.api(), kind.namespace().is_some());
            format!(
                r#"{{"name":"{}","singularName":"","kind":"{}","namespaced":{namespaced},"verbs":["get","list","delete","patch"]}}"#,
                api.plural, api.kind,
            )
        });
        let resources = resources.collect::<Vec<_>>().join(",");
        Self::ok(format!(
            r#"{{"apiVersion":"v1","kind":"APIResourceList","groupVersion":"{version}","resources":[{resources}]}}"#
        ))
    }
}
