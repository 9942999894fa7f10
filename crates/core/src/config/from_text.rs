//! Values that the configuration writes as one string.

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
