//! Masks each string of a manifest, with the key that the manifest's structure gives it.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};

use super::{
    app_regex::{AppRegex, SETTING},
    keys::{KeyClass, class_of},
    settings::MASK,
    text::{mask, mask_value, mask_with},
};

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

pub fn mask_manifest(regex: &AppRegex, manifest: &mut Value) {
    // Only a Secret's metadata is asked for, but a server may send all of it. Tools copy its data into annotations.
    if let Some(fields) = manifest.as_object_mut()
        && fields.get("kind").is_some_and(|kind| kind == "Secret")
    {
        fields.retain(|key, _| ["apiVersion", "kind", "metadata"].contains(&key.as_str()));
        if let Some(Value::Object(metadata)) = fields.get_mut("metadata") {
            metadata.remove("annotations");
        }
    }
    mask_field(regex, "", manifest);
}

fn update(text: &mut String, masked: impl FnOnce(&str) -> Cow<str>) {
    let masked = masked(text);
    if masked != **text {
        *text = masked.into_owned();
    }
}

/// Goes by the names of fields, at any depth, since Workloads and launchers hold pod templates in places of their own.
fn mask_field(regex: &AppRegex, name: &str, value: &mut Value) {
    let is_named = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    match value {
        Value::Object(annotations) if is_named(&["annotations", "Annotations"]) => {
            annotations.remove(LAST_APPLIED);
            for (key, value) in annotations {
                // These tie the object to its queue and its pin. They are no values of the app's.
                let is_the_clusters = ["k8s.io/", "kubernetes.io/", "spark-sweeper/"]
                    .iter()
                    .any(|it| key.contains(it));
                mask_setting(
                    if is_the_clusters {
                        &AppRegex::None
                    } else {
                        regex
                    },
                    key,
                    value,
                );
            }
        }
        Value::Object(files) if name == "binaryData" => files
            .iter_mut()
            .for_each(|(name, file)| mask_binary(regex, name, file)),
        Value::Object(_)
            if name == "data"
                || is_named(&[
                    "Conf",
                    "conf",
                    "Config",
                    "config",
                    "envVars",
                    "env",
                    "Overrides",
                    "roperties",
                    "ptions",
                ]) && !is_named(&["dnsConfig", "seLinuxOptions"]) =>
        {
            mask_setting(regex, "", value)
        }
        Value::Object(fields) => mask_fields(regex, fields),
        Value::Array(words) if is_named(&["args", "Args", "rguments", "command"]) => {
            mask_arguments(regex, words)
        }
        Value::Array(items) => {
            for item in items {
                mask_field(regex, if item.is_string() { name } else { "" }, item)
            }
        }
        Value::String(_) if is_named(&["Options", "args", "Args"]) => {
            mask_setting(regex, "", value)
        }
        Value::String(text) if is_named(&["message", "Message"]) => {
            update(text, |it| mask_with(regex, it))
        }
        Value::String(text) if holds_a_secret(name, text) => *text = MASK.to_owned(),
        Value::String(_)
            if is_named(&["name", "Name", "namespace", "uid", "apiVersion", "kind"]) => {}
        Value::String(text) => update(text, mask),
        _ => {}
    }
}

/// In Kubernetes' own fields, a `key` or a `secret` is only the name of one.
fn holds_a_secret(field: &str, value: &str) -> bool {
    let lower = field.to_ascii_lowercase();
    let is_a_name =
        (lower.ends_with("secret") || lower.ends_with("secrets")) && !lower.contains("client");
    !is_a_name && class_of(field) == KeyClass::Secret && KeyClass::Secret.hides(field, value)
}

fn mask_fields(regex: &AppRegex, fields: &mut Map<String, Value>) {
    fields.remove("managedFields");
    // An env variable, a probe's header, and anything else of that shape.
    let name = fields
        .get("name")
        .and_then(Value::as_str)
        .map(str::to_owned);
    for (key, value) in fields {
        match &name {
            Some(name) if key == "value" => mask_setting(regex, name, value),
            _ => mask_field(regex, key, value),
        }
    }
}

/// A value that a user chose, with the key that they chose for it.
fn mask_setting(regex: &AppRegex, key: &str, value: &mut Value) {
    match value {
        // A regex that matches the name of Spark's own file is not meant for all that is in it.
        Value::String(text) if key == "spark.properties" => update(text, |it| mask_with(regex, it)),
        Value::String(text) => update(text, |it| mask_value(regex, key, it)),
        Value::Number(number) if mask_value(regex, key, &number.to_string()) == MASK => {
            *value = MASK.into()
        }
        Value::Object(nested) => {
            let is_secret = class_of(key) == KeyClass::Secret;
            let name = nested
                .get("name")
                .and_then(Value::as_str)
                .map(str::to_owned);
            for (inner, value) in nested {
                let name = name
                    .as_deref()
                    .filter(|_| inner == "value")
                    .unwrap_or(inner);
                mask_setting(regex, if is_secret { key } else { name }, value);
            }
        }
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| mask_setting(regex, key, item)),
        _ => {}
    }
}

/// What is no text cannot be searched, and is often a keytab or a key store.
fn mask_binary(regex: &AppRegex, name: &str, file: &mut Value) {
    let content = BASE64_STANDARD
        .decode(file.as_str().unwrap_or_default())
        .ok();
    let text = content.and_then(|bytes| String::from_utf8(bytes).ok());
    let text = text.filter(|text| !text.contains('\0'));
    let masked = text
        .as_deref()
        .map_or(MASK.into(), |text| mask_value(regex, name, text));
    *file = BASE64_STANDARD.encode(&*masked).into();
}

/// In `--password hunter2` the flag is the key of the word after it. In `key=two words` the value is the whole rest.
fn mask_arguments(regex: &AppRegex, words: &mut [Value]) {
    let is_a_key = |text: &str| {
        text.chars()
            .all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    let mut flag = String::new();
    for word in words {
        let Value::String(text) = word else {
            mask_setting(regex, &std::mem::take(&mut flag), word);
            continue;
        };
        let is_a_flag = text.starts_with('-') && is_a_key(text);
        let next_flag = if is_a_flag {
            text.clone()
        } else {
            String::new()
        };
        let flag = std::mem::replace(&mut flag, next_flag);
        let key = flag.trim_start_matches('-');
        let is_its_secret = match key {
            "p" | "P" => KeyClass::Doubtful.hides(key, text) && !text.starts_with('/'),
            "u" | "user" => text.contains(':'),
            "" | "conf" => false,
            _ => class_of(key).hides(key, text) || regex.matches(key),
        };
        // A password may begin with a dash, but a word with two is the next flag.
        if is_its_secret && !(is_a_flag && (text.starts_with("--") || text.len() == 2)) {
            *text = MASK.to_owned();
        } else if let Some((key, value)) = text.split_once('=').filter(|(key, _)| is_a_key(key)) {
            let bare_key = key
                .strip_prefix("-D")
                .unwrap_or(key.trim_start_matches('-'));
            if bare_key != SETTING {
                *text = format!("{key}={}", mask_value(regex, bare_key, value));
            }
            update(text, mask);
        } else if !is_a_flag {
            update(text, |it| mask_value(regex, key, it));
        }
    }
}

/// The places in a manifest where something was masked, such as `data.spark.properties (db.password)`.
pub fn masked_places(value: &Value, place: &str) -> Vec<String> {
    let inside = |name: &str, value| masked_places(value, &format!("{place}{name}"));
    match value {
        Value::String(text) => {
            let place = place.trim_start_matches('.');
            let decoded = place
                .contains("binaryData.")
                .then(|| BASE64_STANDARD.decode(text).ok());
            let decoded = decoded
                .flatten()
                .map(|it| String::from_utf8_lossy(&it).into_owned());
            let lines = decoded.as_ref().unwrap_or(text).lines();
            let places = lines.filter_map(|line| {
                let before = line
                    .split_once(MASK)?
                    .0
                    .trim_end_matches([' ', '\t', '=', ':', '"', '\'', '\\']);
                Some(match before.rsplit([' ', '\t', '"']).next() {
                    None | Some("") => place.to_owned(),
                    Some(key) => format!("{place} ({key})"),
                })
            });
            places.collect()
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
