//! The single values of the configuration, each checked as it is read so that an error has a line.

use std::{borrow::Cow, fmt, time::Duration};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Error as _};
use serde::{Deserialize, Deserializer};
use wildmatch::WildMatch;

use super::names::{is_label_key, is_namespace_name};
use crate::model::Text;

/// Reads a type from text, in flags and in the file, with its own `parse`. Editors are told that it is a string.
macro_rules! from_text {
    ($type:ty, $description:literal $(, $pattern:expr)?) => {
        impl std::str::FromStr for $type {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                Self::parse(text)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"type": "string", "description": $description $(, "pattern": $pattern)?})
            }
        }
    };
}
pub(super) use from_text;

/// The spellings of a [`Span`], for a schema's `pattern`. The units are humantime's, less the ambiguous `M`.
pub(super) const DURATION_PATTERN: &str = "([0-9.]+ *([nuµm]?s|[num]sec|nanos|millis|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|months?|y|yrs?|years?) *)+";

/// A duration as the configuration writes it. It must have a unit, and `M` (months, or minutes?) is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub Duration);

from_text!(
    Span,
    "A duration with a unit, such as 90s, 5m, 24h or 7d.",
    format!("^{DURATION_PATTERN}$")
);

impl Span {
    fn parse(text: &str) -> Result<Self, String> {
        let (fault, hint) = match humantime::parse_duration(text) {
            _ if text.trim().parse::<f64>().is_ok() => ("has no unit", "it like 30s, 5m or 24h"),
            _ if text.contains('M') => ("is ambiguous", "`m` for minutes, or `d` for days"),
            Ok(duration) => return Ok(Self(duration)),
            _ => {
                return Err(format!(
                    "`{text}` is no duration: write it like 30s, 5m, 24h or 7d"
                ));
            }
        };
        Err(format!("the duration `{text}` {fault}: write {hint}"))
    }

    pub const fn minutes(minutes: u64) -> Self {
        Self(Duration::from_secs(minutes * 60))
    }
}

/// A number that is not negative.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
#[schemars(description = "A number that is not negative.", extend("minimum" = 0))]
pub struct Amount(pub f64);

impl TryFrom<f64> for Amount {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let amount = (0.0..=1e12).contains(&number).then_some(Self(number));
        amount.ok_or("this number must be from 0 to 1e12")
    }
}

/// How long a finished pod is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    For(Duration),
    Forever,
}

from_text!(
    Keep,
    "A duration with a unit, or never.",
    format!("^(never|{DURATION_PATTERN})$")
);

impl Keep {
    fn parse(text: &str) -> Result<Self, String> {
        match Span::parse(text) {
            _ if text == "never" => Ok(Self::Forever),
            Ok(Span(duration)) => Ok(Self::For(duration)),
            Err(error) => Err(format!("{error}; or write `never`")),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByOutcome {
    /// After a driver that succeeded.
    pub succeeded: Option<Keep>,
    /// After a driver that failed.
    pub failed: Option<Keep>,
}

/// A value for each outcome, or one for both.
#[derive(Clone, Copy, Debug, Default)]
pub struct Retention(pub ByOutcome);

impl Retention {
    pub fn of(self, succeeded: bool) -> Option<Keep> {
        match succeeded {
            true => self.0.succeeded,
            false => self.0.failed,
        }
    }

    pub fn or_default(self, succeeded: bool) -> Keep {
        let default = Duration::from_hours(if succeeded { 24 } else { 72 });
        self.of(succeeded).unwrap_or(Keep::For(default))
    }
}

// Not `untagged`, which would lose the line and the cause of an error.
impl<'de> Deserialize<'de> for Retention {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = ByOutcome;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("`never`, a duration with a unit, or the keys `succeeded` and `failed`")
            }

            fn visit_unit<E>(self) -> Result<ByOutcome, E> {
                Ok(ByOutcome::default())
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<ByOutcome, E> {
                let [succeeded, failed] = [Some(text.parse().map_err(E::custom)?); 2];
                Ok(ByOutcome { succeeded, failed })
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<ByOutcome, A::Error> {
                ByOutcome::deserialize(de::value::MapAccessDeserializer::new(map))
            }
        }
        input.deserialize_any(Visitor).map(Self)
    }
}

impl JsonSchema for Retention {
    fn schema_name() -> Cow<'static, str> {
        "Retention".into()
    }

    fn json_schema(schemas: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [schemas.subschema_for::<ByOutcome>(), schemas.subschema_for::<Keep>()]})
    }
}

#[derive(Clone, Debug, derive_more::Display)]
#[display("{}", self.0.pattern())]
pub struct NamespacePattern(WildMatch);

from_text!(
    NamespacePattern,
    "A namespace's name, or a glob with * and ?.",
    "^[a-z0-9*?-]+$"
);

impl NamespacePattern {
    fn parse(text: &str) -> Result<Self, String> {
        // A pattern that can match nothing would silently exclude nothing.
        if is_namespace_name(&text.replace(['*', '?'], "x")) {
            return Ok(Self(WildMatch::new(text)));
        }
        Err(format!(
            "`{text}` can match no namespace: use lower-case letters, digits, `-`, and the wildcards `*` and `?`"
        ))
    }

    pub fn matches(&self, namespace: &str) -> bool {
        self.0.matches(namespace)
    }

    /// The name, if this is no glob.
    pub fn literal(&self) -> Option<String> {
        Some(self.0.pattern()).filter(|pattern| is_namespace_name(pattern))
    }
}

pub fn any_matches(patterns: &[NamespacePattern], namespace: &str) -> bool {
    patterns.iter().any(|pattern| pattern.matches(namespace))
}

pub fn empty_or_matches(patterns: &[NamespacePattern], namespace: &str) -> bool {
    patterns.is_empty() || any_matches(patterns, namespace)
}

/// The plain names in a list. `None`, for every namespace, if it is empty or has a glob: the API server and RBAC know no globs.
pub fn names_in(patterns: &[NamespacePattern]) -> Option<Vec<Text>> {
    let names = patterns.iter().map(|it| it.literal().map(Text::from));
    patterns.first().and(names.collect())
}

/// A list of namespaces in which `[]` means all.
///
/// Someone who comments out its last entry means none, and YAML reads what is left as null. So null is kept apart.
#[derive(Clone, Debug, Default, derive_more::Deref)]
pub struct NamespaceList {
    #[deref(forward)]
    pub(super) patterns: Vec<NamespacePattern>,
    pub is_null: bool,
}

impl<'de> Deserialize<'de> for NamespaceList {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let patterns = Option::deserialize(input)?;
        Ok(Self {
            is_null: patterns.is_none(),
            patterns: patterns.unwrap_or_default(),
        })
    }
}

#[derive(Clone, Debug)]
pub struct LabelKey(pub String);

from_text!(
    LabelKey,
    "A Kubernetes label key.",
    "^([-.a-z0-9]+/)?[-._A-Za-z0-9]+$"
);

impl LabelKey {
    fn parse(text: &str) -> Result<Self, String> {
        let key = is_label_key(text).then(|| Self(text.to_owned()));
        key.ok_or_else(|| format!("`{text}` is not a Kubernetes label key"))
    }
}

pub fn not_empty<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    let list = Some(Vec::deserialize(input)?).filter(|list| !list.is_empty());
    list.ok_or_else(|| D::Error::custom("this list needs at least one entry"))
}

pub fn not_zero<'de, D: Deserializer<'de>>(input: D) -> Result<Span, D::Error> {
    let span = Some(Span::deserialize(input)?).filter(|span| !span.0.is_zero());
    span.ok_or_else(|| D::Error::custom("this duration must be longer than zero"))
}

/// A key whose entries are all commented out is null.
pub fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    input: D,
) -> Result<T, D::Error> {
    Option::deserialize(input).map(Option::unwrap_or_default)
}

/// In an override, a key whose entries are all commented out means "no entries", and not "as at the top level".
pub fn null_as_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    input: D,
) -> Result<Option<T>, D::Error> {
    or_default(input).map(Some)
}

/// Refuses null. In a `match`, a value that a template left empty would otherwise match every app.
pub fn not_null<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    input: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(input).map(Some)
}
