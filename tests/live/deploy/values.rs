//! The chart's `config` takes what the binary's file takes.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use super::release::CHART;
use crate::support::{Sweeper, project_path, read_dump};

/// The keys of each object that a JSON Schema describes, and the values of each of its enums.
fn vocabularies(schema: &Value) -> Vec<BTreeSet<String>> {
    let keys = schema["properties"]
        .as_object()
        .map(|fields| fields.keys().cloned().collect());
    let values = serde_json::from_value(schema["enum"].clone()).ok();
    let inner: Vec<_> = match schema {
        Value::Object(fields) => fields.values().flat_map(vocabularies).collect(),
        Value::Array(items) => items.iter().flat_map(vocabularies).collect(),
        _ => Vec::new(),
    };
    keys.into_iter().chain(values).chain(inner).collect()
}

#[test]
fn the_values_schema_knows_each_key_of_the_configuration_and_no_other() {
    let binary = Sweeper::new(Path::new("no-cluster"))
        .run(&["schema"])
        .report();
    let chart = vocabularies(&read_dump(&project_path(CHART).join("values.schema.json")));

    let expected = vocabularies(&binary);

    assert!(
        expected
            .iter()
            .any(|words| words.contains("enforceNamespaces"))
    );
    for words in expected {
        assert!(
            chart.contains(&words),
            "values.schema.json has nothing with just {words:?}"
        );
    }
}
