//! Takes the secrets out of a manifest before it is stored.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use regex::bytes::Regex;
use serde_json::{Map, Value};

/// What Spark itself shows in a secret's place.
pub const MASK: &str = "*********(redacted)";

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// The default of `spark.redaction.regex`. Spark masks a value if this matches the value or its key.
fn is_sensitive(text: impl AsRef<[u8]>) -> bool {
    static PATTERN: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new("(?i-u)secret|password|token|access[.]?key").ok());
    PATTERN.as_ref().is_none_or(|it| it.is_match(text.as_ref()))
}

pub fn mask(manifest: &mut Value) {
    let Some(fields) = manifest.as_object_mut() else {
        return;
    };
    match fields.get("kind").and_then(Value::as_str) {
        // Only a Secret's metadata is asked for, but a server may send all of it. Tools copy its data into annotations.
        Some("Secret") => {
            fields.retain(|key, _| ["apiVersion", "kind", "metadata"].contains(&key.as_str()));
            if let Some(Value::Object(metadata)) = fields.get_mut("metadata") {
                metadata.remove("annotations");
            }
        }
        Some("ConfigMap") => mask_config_map(fields),
        _ => {}
    }
    mask_fields(manifest);
}

fn entries<'a>(
    fields: &'a mut Map<String, Value>,
    name: &str,
) -> impl Iterator<Item = (&'a String, &'a mut Value)> + use<'a> {
    let entries = fields.get_mut(name).and_then(Value::as_object_mut);
    entries.into_iter().flatten()
}

fn mask_config_map(fields: &mut Map<String, Value>) {
    for (key, value) in entries(fields, "data") {
        match value {
            Value::String(text) if key.ends_with(".properties") && !is_sensitive(key) => {
                *text = mask_properties(text)
            }
            _ => mask_value(key, value),
        }
    }
    for (key, value) in entries(fields, "binaryData") {
        let content = BASE64_STANDARD.decode(value.as_str().unwrap_or_default());
        if is_sensitive(key) || content.ok().is_none_or(is_sensitive) {
            *value = BASE64_STANDARD.encode(MASK).into();
        }
    }
}

/// Goes by the names of fields, at any depth, since Workloads and launchers hold pod templates in places of their own.
fn mask_fields(value: &mut Value) {
    let fields = match value {
        Value::Object(fields) => fields,
        Value::Array(items) => return items.iter_mut().for_each(mask_fields),
        _ => return,
    };
    fields.remove("managedFields");
    // An env variable, a probe's header, and anything else of that shape.
    let name = fields
        .get("name")
        .and_then(Value::as_str)
        .map(str::to_owned);
    if let (Some(name), Some(value)) = (name, fields.get_mut("value")) {
        mask_value(&name, value);
    }
    for (key, value) in fields {
        let is_named = |endings: &[&str]| endings.iter().any(|ending| key.ends_with(ending));
        match value {
            Value::Object(annotations) if is_named(&["annotations", "Annotations"]) => {
                annotations.remove(LAST_APPLIED);
                // Other tools keep a copy of the manifest too.
                let is_json = |value: &Value| value.as_str().is_some_and(|it| it.starts_with('{'));
                let copies = annotations.values_mut().filter(|value| is_json(value));
                copies.for_each(|copy| mask_value("", copy));
            }
            Value::Object(settings)
                if is_named(&["Conf", "envVars", "Overrides", "properties"]) =>
            {
                settings.iter_mut().for_each(|(k, v)| mask_value(k, v))
            }
            Value::Array(words) if is_named(&["args", "Args", "arguments", "command"]) => {
                mask_arguments(words)
            }
            // A failed `spark-submit` repeats its arguments in the operator's message.
            Value::String(_) if is_named(&["Options", "args", "Args", "errorMessage"]) => {
                mask_value("", value)
            }
            _ => mask_fields(value),
        }
    }
}

fn mask_value(key: &str, value: &mut Value) {
    match value {
        Value::Null => {}
        _ if is_sensitive(key) => *value = MASK.into(),
        Value::String(text) if is_sensitive(&text) => *value = MASK.into(),
        Value::Object(nested) => nested.iter_mut().for_each(|(k, v)| mask_value(k, v)),
        Value::Array(items) => items.iter_mut().for_each(|item| mask_value("", item)),
        _ => {}
    }
}

/// In `--password hunter2` the flag is the key of the word after it.
fn mask_arguments(words: &mut [Value]) {
    let mut flag = String::new();
    for word in words {
        let text = word.as_str().unwrap_or_default();
        let is_flag = text.starts_with('-') && !text.contains('=');
        let next_flag = if is_flag { text } else { "" }.to_owned();
        mask_value(&std::mem::replace(&mut flag, next_flag), word);
    }
}

/// A line that ends in a backslash goes on in the next, so the two are masked as one.
fn mask_properties(text: &str) -> String {
    let (mut masked, mut property) = (String::new(), String::new());
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        property.push_str(line);
        let content = line.trim_end_matches(['\r', '\n']);
        let backslashes = content.len() - content.trim_end_matches('\\').len();
        if backslashes % 2 == 1 && lines.peek().is_some() {
            continue;
        }
        if is_sensitive(&property) {
            masked.extend([key_of(&property), MASK, &line[content.len()..]]);
        } else {
            masked.push_str(&property);
        }
        property.clear();
    }
    masked
}

/// The start of a property, up to its value. Of a comment, or a line of another shape, nothing is kept but a `#`.
fn key_of(property: &str) -> &str {
    static KEY: LazyLock<Option<regex::Regex>> = LazyLock::new(|| {
        regex::Regex::new(r"^[ \t]*([#!]|[-./_0-9A-Za-z]+([ \t]*[=:][ \t]*|[ \t]+))").ok()
    });
    let key = KEY.as_ref().and_then(|key| key.find(property));
    key.map_or("", |key| key.as_str())
}

/// The places in a manifest where something was masked, such as `data.spark.properties`.
pub fn masked_places(value: &Value, place: &str) -> Vec<String> {
    let inside = |name: &str, value| masked_places(value, &format!("{place}{name}"));
    match value {
        Value::String(text) if text == MASK || *text == BASE64_STANDARD.encode(MASK) => {
            vec![place.trim_start_matches('.').to_owned()]
        }
        Value::String(text) => {
            let keys = text.lines().filter_map(|line| line.strip_suffix(MASK));
            let place = place.trim_start_matches('.');
            keys.map(|key| format!("{place} ({})", key.trim_matches([' ', '\t', '=', ':'])))
                .collect()
        }
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, value)| inside(&format!(".{key}"), value))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .flat_map(|(at, item)| match item["name"].as_str() {
                Some(name) => inside(&format!("[{name}]"), item),
                None => inside(&format!("[{at}]"), item),
            })
            .collect(),
        _ => Vec::new(),
    }
}
