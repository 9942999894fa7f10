//! The sweeper's JSON report, read as any script would read it.

use serde_json::Value;

use crate::model::Object;

fn items(list: &Value) -> &[Value] {
    list.as_array().expect("a list in the report")
}

pub fn objects(report: &Value) -> impl Iterator<Item = &Value> {
    items(&report["apps"])
        .iter()
        .flat_map(|app| items(&app["objects"]))
}

/// The objects of the apps that are in mode `enforce`.
pub fn enforced(report: &Value) -> impl Iterator<Item = &Value> {
    items(&report["apps"])
        .iter()
        .filter(|app| app["mode"] == "enforce")
        .flat_map(|app| items(&app["objects"]))
}

pub fn entry<'a>(report: &'a Value, object: &Object) -> Option<&'a Value> {
    let uid = object.api_uid();
    objects(report).find(|entry| entry["uid"] == *uid)
}

pub fn text<'a>(entry: &'a Value, key: &str) -> &'a str {
    entry[key].as_str().unwrap_or_default()
}

/// Whether the entry's verdict calls for a write.
pub fn is_leak(entry: &Value) -> bool {
    entry["verdict"] == "delete" || entry["verdict"] == "release"
}

pub fn describe(entry: &Value) -> String {
    let [kind, name, verdict, reason] =
        ["kind", "name", "verdict", "reason"].map(|key| text(entry, key));
    format!("{kind}/{name}: {verdict} {reason}")
}

/// What the report says of the object.
pub fn verdict_on(report: &Value, object: &Object) -> String {
    entry(report, object).map_or("it is not in the report".into(), describe)
}
