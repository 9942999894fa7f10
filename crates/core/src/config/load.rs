//! From the bytes of a file to a checked configuration, or to an error that names the line.

use serde_saphyr::Error;

use super::Config;
use crate::parse_error::yaml_cause;

#[derive(Debug, thiserror::Error)]
#[error("{origin}{place}: {cause}")]
pub struct ConfigError {
    origin: String,
    place: String,
    cause: String,
}

impl ConfigError {
    pub fn new(origin: &str, cause: impl ToString) -> Self {
        Self {
            origin: origin.to_owned(),
            place: String::new(),
            cause: cause.to_string(),
        }
    }
}

impl Config {
    /// `origin` names the file in errors.
    pub fn parse(text: &str, origin: &str) -> Result<Self, ConfigError> {
        let options = serde_saphyr::options! { with_snippet: false, strict_booleans: true };
        match serde_saphyr::from_str_with_options::<Option<Self>>(text, options) {
            Ok(config) => Ok(config.unwrap_or_default()),
            Err(error) => Err(describe(&error, origin)),
        }
    }

    pub fn json_schema() -> String {
        let settings = schemars::generate::SchemaSettings::draft07();
        format!(
            "{:#}\n",
            settings
                .into_generator()
                .into_root_schema_for::<Self>()
                .as_value()
        )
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
    let place = error.location().map(|at| format!(", line {}", at.line()));
    ConfigError {
        place: place.unwrap_or_default(),
        ..ConfigError::new(origin, cause)
    }
}

fn unknown(what: &str, found: &str, expected: &[&str]) -> String {
    match nearest(found, expected.iter().copied()).first() {
        Some(near) => format!("unknown {what} `{found}`. Did you mean `{near}`?"),
        None => format!(
            "unknown {what} `{found}`. Expected one of: {}",
            expected.join(", ")
        ),
    }
}

/// The candidates that look like a misspelling of `found`, best first.
pub fn nearest<'a>(found: &str, candidates: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let found = found.to_lowercase();
    let likeness = |candidate: &str| strsim::jaro_winkler(&found, &candidate.to_lowercase());
    let mut near: Vec<_> = candidates
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|(likeness, _)| *likeness > 0.8)
        .collect();
    near.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    near.dedup_by_key(|(_, candidate)| *candidate);
    near.into_iter().map(|(_, candidate)| candidate).collect()
}
