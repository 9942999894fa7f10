//! The schema of the chart's `config`: the binary's own, narrowed where the templates need more.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use sweeper_core::config::Config;

/// The binary's own, with no references.
pub fn inlined_schema() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| {
        settings.meta_schema = None;
        settings.inline_subschemas = true;
    });
    settings
        .into_generator()
        .into_root_schema_for::<Config>()
        .to_value()
}

pub fn config_schema() -> Value {
    let mut schema = inlined_schema();
    // The templates derive the rights from these, and cannot know the binary's defaults.
    schema["required"] = json!(["mode", "namespaces", "kinds", "appLabels"]);
    // These become names in roles and in the admission policy. In RBAC a glob matches nothing, and a lone `*` everything.
    for (place, pattern) in [
        ("enforceNamespaces/items", "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"),
        (
            "launchers/items/properties/group",
            r"^[-a-z0-9]+(\.[-a-z0-9]+)+$",
        ),
        ("launchers/items/properties/kind", "^[A-Za-z][A-Za-z0-9]*$"),
        ("launchers/items/properties/plural", "^[a-z][-a-z0-9]*$"),
    ] {
        key(&mut schema, place)["pattern"] = pattern.into();
    }
    // Helm mostly drops a null, but can keep one in an upgrade that reuses its values.
    for place in ["enforceNamespaces", "namespaces/properties/include"] {
        key(&mut schema, place)["type"] = json!(["array", "null"]);
    }
    // The first release's chart takes an empty list here, and leaves it to the binary to refuse it.
    let matched = key(
        &mut schema,
        "overrides/items/properties/match/properties/namespaces",
    );
    matched.as_object_mut().unwrap().remove("minItems");
    schema
}

fn key<'a>(schema: &'a mut Value, place: &str) -> &'a mut Value {
    let found = schema.pointer_mut(&format!("/properties/{place}"));
    found.unwrap_or_else(|| panic!("the configuration has no {place}"))
}
