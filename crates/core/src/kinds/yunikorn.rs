//! YuniKorn has no resource of its own. It marks pods, and the marks have changed between releases.

use super::raw::{Meta, Str};
use crate::model::names;

pub fn is_placeholder(meta: &Meta) -> bool {
    meta.annotation_is("internal.yunikorn.apache.org/placeholder", "true")
        || meta.annotation_is("yunikorn.apache.org/placeholder", "true")
        || meta.labels.get("placeholder") == Some("true")
}

pub fn app_id<'a>(meta: &Meta<'a>) -> Option<Str<'a>> {
    first_of(
        meta,
        &[
            "yunikorn.apache.org/app-id",
            "applicationId",
            names::APP_SELECTOR_LABEL,
        ],
    )
}

/// Without a label, YuniKorn's placement rules choose the queue, and the pod does not show which.
pub fn queue(meta: &Meta) -> String {
    let named = first_of(meta, &["yunikorn.apache.org/queue", "queue"]);
    match named.as_deref() {
        None => "unknown".to_owned(),
        Some(name) if name == "root" || name.starts_with("root.") => name.to_owned(),
        Some(name) => format!("root.{name}"),
    }
}

fn first_of<'a>(meta: &Meta<'a>, keys: &[&str]) -> Option<Str<'a>> {
    keys.iter()
        .filter_map(|key| meta.label_or_annotation(key))
        .find(|value| !value.is_empty())
}
