//! YuniKorn has no resource of its own. It marks pods, and the marks have changed between releases.

use super::raw::{Meta, Str};
use crate::model::names;

pub const SCHEDULER: &str = "yunikorn";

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

pub fn queue(meta: &Meta) -> String {
    let named = first_of(meta, &["yunikorn.apache.org/queue", "queue"]);
    named.as_deref().unwrap_or("root.default").to_owned()
}

fn first_of<'a>(meta: &Meta<'a>, keys: &[&str]) -> Option<Str<'a>> {
    keys.iter()
        .filter_map(|key| meta.label_or_annotation(key))
        .find(|value| !value.is_empty())
}
