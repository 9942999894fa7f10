//! The parts of an object's JSON that every kind shares, borrowed from the bytes that were read.

use std::{borrow::Cow, fmt, ops::Deref};

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use smart_default::SmartDefault;

use crate::model::{Term, Time};

/// Declares parts of an object's JSON, which borrow from it as `'a`, and in which every field is optional.
macro_rules! json_parts {
    ($(struct $name:ident { $($(#[$option:meta])* $field:ident: $type:ty,)* })*) => {$(
        #[derive(Default, serde::Deserialize)]
        #[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
        pub struct $name<'a> { $($(#[$option])* pub(crate) $field: $type,)* }
    )*};
}
pub(crate) use json_parts;

/// A scalar as text. Hand-written YAML turns `true` and `5` into other types, and quantities may be numbers.
#[derive(Debug, Default, derive_more::Deref)]
#[deref(forward)]
pub struct Str<'a>(Cow<'a, str>);

impl<'de: 'a, 'a> Deserialize<'de> for Str<'a> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Scalar;
        macro_rules! as_text {
            ($($method:ident: $type:ty),*) => {$(
                fn $method<E>(self, value: $type) -> Result<Self::Value, E> {
                    Ok(value.to_string().into())
                }
            )*};
        }
        impl<'de> Visitor<'de> for Scalar {
            type Value = Cow<'de, str>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string")
            }

            fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
                Ok(text.into())
            }

            fn visit_unit<E>(self) -> Result<Self::Value, E> {
                Ok("".into())
            }

            as_text!(visit_str: &str, visit_bool: bool, visit_u64: u64, visit_i64: i64, visit_f64: f64);
        }
        input.deserialize_any(Scalar).map(Self)
    }
}

impl PartialEq<&str> for Str<'_> {
    fn eq(&self, text: &&str) -> bool {
        self.0 == *text
    }
}

impl Str<'_> {
    pub fn non_empty(&self) -> Option<&str> {
        Some(&**self).filter(|text| !text.is_empty())
    }
}

/// A time in the metadata, which the API server sets. It may be null or zero. Other text is an error: a misread time could make something due.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment(pub Option<Time>);

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = Str::deserialize(input)?;
        let Some(text) = text.non_empty() else {
            return Ok(Self(None));
        };
        let time: jiff::Timestamp = text.parse().map_err(|_| de::Error::custom(NOT_A_TIME))?;
        Ok(Self(Time::from_seconds(time.as_second())))
    }
}

/// A time in a status. Controllers write these, and the API server accepts years that no clock library does. Most are
/// needed by no rule, so one that cannot be read does not fail its object. It counts as the far future, which only delays.
#[derive(Clone, Copy, Debug, Default)]
pub struct StatusTime(pub Option<Time>, bool);

pub const NOT_A_TIME: &str = "a time is not in RFC 3339 form";

impl StatusTime {
    /// Not even a date in a distant year. No API server sends this, but an edited dump can have it.
    pub fn is_garbled(self) -> bool {
        self.1
    }
}

impl<'de> Deserialize<'de> for StatusTime {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = Str::deserialize(input)?;
        let is_distant = || text.starts_with("9999-") || text.starts_with("10000-");
        Ok(match text.parse::<jiff::Timestamp>() {
            Ok(time) => Self(Time::from_seconds(time.as_second()), false),
            Err(_) if text.is_empty() => Self::default(),
            Err(_) => Self(Some(Time::LATEST), !is_distant()),
        })
    }
}

/// A list that may be null.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct List<T>(Option<Vec<T>>);

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_deref().unwrap_or_default()
    }
}

/// A small map that may be null.
#[derive(SmartDefault)]
pub struct Map<'a, V = Str<'a>>(Vec<(Str<'a>, V)>);

impl<V> Map<'_, V> {
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| &**key)
    }

    pub fn find(&self, key: &str) -> Option<&V> {
        Some(&self.0.iter().find(|(its, _)| *its == key)?.1)
    }
}

impl Map<'_> {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.find(key).map(Deref::deref)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (&**key, &**value))
    }
}

impl<'de: 'a, 'a, V: Deserialize<'de>> Deserialize<'de> for Map<'a, V> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Entries<'a, V>(Map<'a, V>);
        impl<'de: 'a, 'a, V: Deserialize<'de>> Visitor<'de> for Entries<'a, V> {
            type Value = Map<'a, V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map")
            }

            fn visit_unit<E>(self) -> Result<Self::Value, E> {
                Ok(self.0)
            }

            // serde's own message would quote the text, and annotations can hold a Secret's data.
            fn visit_str<E: de::Error>(self, _: &str) -> Result<Self::Value, E> {
                Err(E::custom("expected keys with values, but found text"))
            }

            fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
                while let Some(entry) = map.next_entry()? {
                    self.0.0.push(entry);
                }
                Ok(self.0)
            }
        }
        input.deserialize_any(Entries(Map(Vec::new())))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", bound = "'de: 'a")]
pub struct Meta<'a> {
    pub name: Str<'a>,
    pub namespace: Str<'a>,
    pub uid: Str<'a>,
    pub resource_version: Str<'a>,
    pub creation_timestamp: Moment,
    pub deletion_timestamp: Moment,
    pub deletion_grace_period_seconds: Option<i64>,
    pub labels: Map<'a>,
    /// Left undecoded until one is asked for: most are large, and some are secret.
    annotations: Map<'a, &'a RawValue>,
    pub finalizers: List<Str<'a>>,
    pub owner_references: List<OwnerReference<'a>>,
}

impl<'a> Meta<'a> {
    pub fn annotation(&self, key: &str) -> Option<Str<'a>> {
        let raw = self.annotations.find(key)?.get();
        Some(serde_json::from_str(raw).unwrap_or(Str(raw.into())))
    }

    pub fn annotation_keys(&self) -> impl Iterator<Item = &str> {
        self.annotations.keys()
    }

    /// Without a look at its value, which may be large or secret.
    pub fn has_annotation(&self, key: &str) -> bool {
        self.annotations.find(key).is_some()
    }

    pub fn label_or_annotation(&self, key: &str) -> Option<Str<'a>> {
        let label = self.labels.find(key).map(|value| Str(value.0.clone()));
        label.or_else(|| self.annotation(key))
    }

    pub fn annotation_is(&self, key: &str, value: &str) -> bool {
        self.annotation(key).as_deref() == Some(value)
    }
}

json_parts! {
    struct OwnerReference {
        api_version: Str<'a>,
        kind: Str<'a>,
        name: Str<'a>,
        uid: Str<'a>,
    }
    // Of a label selector, or of a ResourceQuota's scopes.
    struct Expression {
        #[serde(alias = "scopeName")]
        key: Str<'a>,
        operator: Str<'a>,
        values: List<Str<'a>>,
    }
    struct Condition {
        r#type: Str<'a>,
        status: Str<'a>,
        reason: Str<'a>,
        message: Str<'a>,
        last_transition_time: StatusTime,
    }
}

impl Expression<'_> {
    pub fn term(&self) -> Term {
        Term {
            key: (*self.key).into(),
            operator: (*self.operator).into(),
            values: self.values.iter().map(|it| (**it).into()).collect(),
        }
    }
}

#[derive(Deserialize)]
struct Whole<'a, Spec, Status> {
    #[serde(borrow)]
    metadata: Meta<'a>,
    spec: Option<Spec>,
    status: Option<Status>,
}

/// An object's three parts. A missing spec or status is an empty one.
pub fn parts<'a, Spec, Status>(json: &'a [u8]) -> serde_json::Result<(Meta<'a>, Spec, Status)>
where
    Spec: Deserialize<'a> + Default,
    Status: Deserialize<'a> + Default,
{
    let whole: Whole<Spec, Status> = serde_json::from_slice(json)?;
    let spec = whole.spec.unwrap_or_default();
    Ok((whole.metadata, spec, whole.status.unwrap_or_default()))
}

/// For a part that was left undecoded, and that must not fail its object.
pub fn or_default<'a, T: Deserialize<'a> + Default>(json: Option<&'a RawValue>) -> T {
    let decoded = json.and_then(|json| serde_json::from_str(json.get()).ok());
    decoded.unwrap_or_default()
}
