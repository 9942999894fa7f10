//! From the bytes of a file to a checked configuration, or to an error that names the line.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_saphyr::Error;

use super::Config;
use crate::parse_error::yaml_cause;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl ConfigError {
    pub fn new(origin: &str, cause: impl ToString) -> Self {
        Self(format!("{origin}: {}", cause.to_string()))
    }
}

impl Config {
    /// `origin` names the file in errors.
    pub fn parse(text: &str, origin: &str) -> Result<Self, ConfigError> {
        from_yaml(text, origin)
    }

    /// The `config` of a file of values for the Helm chart. `None` if the text is no such file.
    pub fn in_helm_values(text: &str, origin: &str) -> Option<Result<Self, ConfigError>> {
        #[derive(Default, Deserialize)]
        struct Values {
            config: Option<Config>,
        }
        let keys: BTreeMap<String, IgnoredAny> = from_yaml(text, origin).ok()?;
        let schema = schemars::schema_for!(Self);
        let is_ours = |key: &&String| schema.as_value()["properties"].get(key).is_some();
        keys.get("config")?;
        Some(match keys.keys().find(is_ours) {
            Some(key) => Err(ConfigError::new(
                origin,
                format!("in Helm values, `{key}` belongs under `config`"),
            )),
            None => from_yaml(text, origin).map(|it: Values| it.config.unwrap_or_default()),
        })
    }

    pub fn json_schema() -> String {
        let generator = schemars::generate::SchemaSettings::draft07().into_generator();
        let schema = generator.into_root_schema_for::<Self>();
        format!("{:#}\n", schema.as_value())
    }
}

fn from_yaml<T: Default + DeserializeOwned>(text: &str, origin: &str) -> Result<T, ConfigError> {
    let options = serde_saphyr::options! { with_snippet: false, strict_booleans: true };
    match serde_saphyr::from_str_with_options::<Option<T>>(text, options) {
        Ok(value) => Ok(value.unwrap_or_default()),
        Err(error) => Err(describe(&error, origin)),
    }
}

fn describe(error: &Error, origin: &str) -> ConfigError {
    let cause = match error.original_error() {
        Error::SerdeUnknownField {
            field, expected, ..
        } => unknown("key", field, expected),
        Error::SerdeUnknownVariant {
            variant, expected, ..
        } => unknown("value", variant, expected),
        other => yaml_cause(other),
    };
    match error.location() {
        Some(at) => ConfigError::new(&format!("{origin}, line {}", at.line()), cause),
        None => ConfigError::new(origin, cause),
    }
}

fn unknown(what: &str, found: &str, expected: &[&str]) -> String {
    let hint = match nearest(found, expected.iter().copied()).first() {
        Some(near) => format!("Did you mean `{near}`?"),
        None => format!("Expected one of: {}", expected.join(", ")),
    };
    format!("unknown {what} `{found}`. {hint}")
}

/// The candidates that look like a misspelling of `found`, best first.
pub fn nearest<'a>(found: &str, candidates: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let found = found.to_lowercase();
    let likeness = |candidate: &str| strsim::jaro_winkler(&found, &candidate.to_lowercase());
    let scored = candidates.map(|candidate| (likeness(candidate), candidate));
    let near = scored.filter(|(likeness, _)| *likeness > 0.8);
    let near = near.sorted_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    near.map(|(_, candidate)| candidate).dedup().collect()
}
