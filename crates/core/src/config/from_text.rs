//! Values that the configuration writes as one string.

/// Implements `Deserialize` through `FromStr`, and describes the type to editors as a string.
macro_rules! from_text {
    ($type:ty, $description:literal $(, $pattern:expr)?) => {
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
