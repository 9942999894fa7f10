//! Masks each string of a manifest, with the key that the manifest's structure gives it.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::MASK;
use super::app_regex::{AppRegex, SETTING};
use super::keys::{KeyClass, class_of, ends_in, has_any, is_made_of};
use super::text::{bare, mask, mask_value, mask_with};

/// The endings of the names of fields that hold a user's settings. `roperties` and `ptions` lack their first letter so
/// that they match in either case.
const SETTINGS: &str = "Conf conf Config config envVars env Overrides roperties ptions";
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
    let is_named = |endings| ends_in(endings, name);
    let has_settings = || is_named(SETTINGS) && !is_named("dnsConfig seLinuxOptions");
    match value {
        Value::Object(annotations) if is_named("annotations Annotations") => {
            annotations.remove(LAST_APPLIED);
            for (key, value) in annotations {
                // The app's regex does not apply to the annotations of Kubernetes, schedulers and the sweeper. They tie
                // the object to its queue and its pin, and hold no values of the app.
                match has_any("k8s.io/ kubernetes.io/ spark-sweeper/", key) {
                    true => mask_setting(&AppRegex::None, key, value),
                    false => mask_setting(regex, key, value),
                }
            }
        }
        Value::Object(files) if name == "binaryData" => {
            (files.iter_mut()).for_each(|(name, file)| mask_binary(regex, name, file))
        }
        Value::Object(_) if name == "data" || has_settings() => mask_setting(regex, "", value),
        Value::Object(fields) => {
            fields.remove("managedFields");
            // In a `{name, value}` pair, such as an env variable or a probe's header, the name is the value's key.
            let name = name_among(fields);
            for (key, value) in fields {
                match &name {
                    Some(name) if key == "value" => mask_setting(regex, name, value),
                    _ => mask_field(regex, key, value),
                }
            }
        }
        Value::Array(words) if is_named("args Args rguments command") => mask_words(regex, words),
        Value::Array(items) => {
            for item in items {
                mask_field(regex, if item.is_string() { name } else { "" }, item)
            }
        }
        Value::String(_) if is_named("Options args Args") => mask_setting(regex, "", value),
        Value::String(it) if is_named("message Message") => update(it, |it| mask_with(regex, it)),
        Value::String(text) if holds_a_secret(name, text) => *text = MASK.to_owned(),
        Value::String(_) if is_named("name Name namespace uid apiVersion kind") => {}
        Value::String(text) => update(text, mask),
        _ => {}
    }
}

fn name_among(fields: &serde_json::Map<String, Value>) -> Option<String> {
    Some(fields.get("name")?.as_str()?.to_owned())
}

/// Whether a field's name gives its value away as a secret. In Kubernetes' own fields, a `key` or a `secret` only names
/// one.
fn holds_a_secret(field: &str, value: &str) -> bool {
    let lower = field.to_ascii_lowercase();
    let is_a_name = ends_in("secret secrets", &lower) && !lower.contains("client");
    !is_a_name && class_of(field) == KeyClass::Secret && KeyClass::Secret.hides(field, value)
}

/// Masks a user's setting, where the user chose both the key and the value.
fn mask_setting(regex: &AppRegex, key: &str, value: &mut Value) {
    match value {
        // The file is searched line by line. An app's regex that happens to match its name must not mask all of it.
        Value::String(text) if key == "spark.properties" => update(text, |it| mask_with(regex, it)),
        Value::String(text) => update(text, |it| mask_value(regex, key, it)),
        Value::Number(number) if mask_value(regex, key, &number.to_string()) == MASK => {
            *value = MASK.into()
        }
        Value::Object(nested) => {
            let (is_secret, name) = (class_of(key) == KeyClass::Secret, name_among(nested));
            for (inner, value) in nested {
                let name = name.as_ref().filter(|_| inner == "value").unwrap_or(inner);
                mask_setting(regex, if is_secret { key } else { name }, value);
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|it| mask_setting(regex, key, it)),
        _ => {}
    }
}

/// Masks one file of `binaryData`. One that is not text is masked whole: it cannot be searched, and is often a keytab or a
/// key store.
fn mask_binary(regex: &AppRegex, name: &str, file: &mut Value) {
    let content = BASE64_STANDARD.decode(file.as_str().unwrap_or_default());
    let masked = match content.as_deref().map(str::from_utf8) {
        Ok(Ok(text)) if !text.contains('\0') => mask_value(regex, name, text),
        _ => MASK.into(),
    };
    *file = BASE64_STANDARD.encode(&*masked).into();
}

/// Masks a list of arguments. In `--password hunter2` the flag is the key of the next argument. In `key=two words` the
/// value is the whole rest of the argument.
fn mask_words(regex: &AppRegex, words: &mut [Value]) {
    let is_a_key = |text: &str| is_made_of("._-", text);
    let is_a_sql_client = |word: &str| ["mysql", "mariadb"].iter().any(|it| word.contains(it));
    let takes_a_joined_password = words.iter().filter_map(Value::as_str).any(is_a_sql_client);
    let mut last_flag = None;
    for word in words {
        let flag: String = last_flag.take().unwrap_or_default();
        let Value::String(text) = word else {
            mask_setting(regex, &flag, word);
            continue;
        };
        let is_a_flag = text.starts_with('-') && is_a_key(text);
        last_flag = is_a_flag.then(|| text.clone());
        let key = flag.trim_start_matches('-');
        let is_its_secret = match key {
            "p" | "P" => KeyClass::Doubtful.hides(key, text) && !text.starts_with('/'),
            "u" | "user" => text.contains(':'),
            "" | "conf" => false,
            _ => class_of(key).hides(key, text) || regex.matches(key),
        };
        // A password may begin with a dash, but `--word` or `-x` is the next flag.
        if is_its_secret && !(is_a_flag && (text.starts_with("--") || text.len() == 2)) {
            *text = MASK.to_owned();
        } else if takes_a_joined_password && text.len() > 2 && text.starts_with("-p") {
            (*text, last_flag) = (format!("-p{MASK}"), None);
        } else if let Some((key, value)) = text.split_once('=').filter(|(key, _)| is_a_key(key)) {
            if bare(key) != SETTING {
                *text = format!("{key}={}", mask_value(regex, bare(key), value));
            }
            update(text, mask);
        } else if !is_a_flag {
            update(text, |it| mask_value(regex, key, it));
        }
    }
}

/// The places in a manifest where something was masked, such as `data.spark.properties (db.password)`.
pub fn masked_places(value: &Value, place: &str) -> Vec<String> {
    let inside = |name: String, value| masked_places(value, &format!("{place}{name}"));
    match value {
        Value::String(text) => {
            let place = place.trim_start_matches('.');
            let decoded = (place.contains("binaryData.")).then(|| BASE64_STANDARD.decode(text));
            let decoded = decoded.and_then(Result::ok);
            let text = String::from_utf8_lossy(decoded.as_deref().unwrap_or(text.as_bytes()));
            let places = text.lines().filter_map(|line| {
                let (before, _) = line.split_once(MASK)?;
                let before = before.trim_end_matches([' ', '\t', '=', ':', '"', '\'', '\\']);
                Some(match before.rsplit([' ', '\t', '"']).next() {
                    None | Some("") => place.to_owned(),
                    Some(key) => format!("{place} ({key})"),
                })
            });
            places.collect()
        }
        Value::Object(fields) => {
            Vec::from_iter((fields.iter()).flat_map(|(key, it)| inside(format!(".{key}"), it)))
        }
        Value::Array(items) => Vec::from_iter(items.iter().enumerate().flat_map(|(at, item)| {
            let name = item["name"].as_str().map_or(at.to_string(), str::to_owned);
            inside(format!("[{name}]"), item)
        })),
        _ => Vec::new(),
    }
}
