//! The API server's answers, in its wire format.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::json;
use strum::IntoEnumIterator;

use crate::simulator::model::{Kind, Revision};

pub struct Reply {
    pub code: u16,
    pub body: String,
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

    pub fn page(kind: Kind, items: &[String], next: &str, revision: Revision) -> Self {
        let api = kind.api();
        Self::ok(format!(
            r#"{{"apiVersion":"{}","kind":"{}List","metadata":{{"resourceVersion":"{revision}","continue":"{next}"}},"items":[{}]}}"#,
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
            let (api, namespaced) = (kind.api(), kind.is_namespaced());
            format!(
                r#"{{"name":"{}","singularName":"","kind":"{}","namespaced":{namespaced},"verbs":["get","list","watch","delete","patch"]}}"#,
                api.plural, api.kind,
            )
        });
        let resources = resources.collect::<Vec<_>>().join(",");
        Self::ok(format!(
            r#"{{"apiVersion":"v1","kind":"APIResourceList","groupVersion":"{version}","resources":[{resources}]}}"#
        ))
    }
}
