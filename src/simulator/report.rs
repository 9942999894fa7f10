//! The sweeper's JSON report, read as any script would read it.

use serde_json::Value;

pub fn objects(report: &Value) -> impl Iterator<Item = &Value> {
    fn items(list: &Value) -> &[Value] {
        list.as_array().expect("a list in the report")
    }
    items(&report["apps"])
        .iter()
        .flat_map(|app| items(&app["objects"]))
}

pub fn text<'a>(object: &'a Value, key: &str) -> &'a str {
    object[key].as_str().unwrap_or_default()
}

pub fn describe(object: &Value) -> String {
    let [kind, name, verdict, reason] =
        ["kind", "name", "verdict", "reason"].map(|key| text(object, key));
    format!("{kind}/{name}: {verdict} {reason}")
}
