//! The API server's answers, in its wire format.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::json;
use strum::IntoEnumIterator;

use crate::model::{Kind, Revision};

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
        Self {
            code: 404,
            body: format!(
                r#"{{"apiVersion":"v1","kind":"Status","status":"Failure","code":404,"reason":"NotFound","message":"{plural} \"{name}\" not found","details":{{"name":"{name}","kind":"{plural}"}}}}"#
            ),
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
        static BODIES: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
            let versions = Kind::iter().map(|kind| kind.api().version);
            versions.map(|it| (it, Reply::resource_list(it))).collect()
        });
        BODIES
            .get(version)
            .map_or_else(|| Self::failure(404, "NotFound"), Self::ok)
    }

    fn resource_list(version: &str) -> String {
        let resources = Kind::iter()
            .filter(|kind| kind.api().version == version)
            .map(|kind| {
                let (api, namespaced) = (kind.api(), kind.is_namespaced());
                format!(
                    r#"{{"name":"{}","kind":"{}","namespaced":{namespaced}}}"#,
                    api.plural, api.kind,
                )
            });
        let resources = resources.collect::<Vec<_>>().join(",");
        format!(
            r#"{{"apiVersion":"v1","kind":"APIResourceList","groupVersion":"{version}","resources":[{resources}]}}"#
        )
    }
}
