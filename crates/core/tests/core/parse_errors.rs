//! The words for what is wrong with a file.

use serde_json::{Value, json};

use spark_sweeper_core::{config::Config, plan::Reviewed};
use sweeper_fixtures as testing;

/// The document with one value at a time, at any depth, replaced by one of another shape.
fn misshapen(document: &Value) -> Vec<Value> {
    let shapes = json!([[], [[1]], {"a": {"b": 1}}, "x", -1, 1.5, true, null]);
    let mut all = shapes.as_array().unwrap().clone();
    let keys = document.as_object().into_iter().flat_map(|map| map.keys());
    for key in keys.map(String::as_str).chain(document.get(0).map(|_| "0")) {
        let pointer = format!("/{key}");
        for wrong in document.pointer(&pointer).map_or(Vec::new(), misshapen) {
            let mut changed = document.clone();
            *changed.pointer_mut(&pointer).unwrap() = wrong;
            all.push(changed);
        }
    }
    all
}

fn assert_plain(document: Value, error_of: impl Fn(&str) -> Option<String>) {
    const JARGON: &str = "struct enum sequence map scalar variant tuple array Option borrowed \
                              u8 u16 u32 u64 usize i32 i64 f64";
    assert_eq!(error_of(&document.to_string()), None);
    let errors = Vec::from_iter(
        misshapen(&document)
            .iter()
            .filter_map(|wrong| error_of(&wrong.to_string())),
    );
    assert!(!errors.is_empty());
    for error in errors {
        let mut words = error.split(|c: char| !c.is_alphanumeric());
        assert!(
            !words.any(|word| JARGON.split(' ').any(|jargon| jargon == word)),
            "{error}"
        );
    }
}

#[test]
fn no_error_in_a_configuration_names_a_rust_type() {
    let values = include_str!("../../../../deploy/helm/spark-sweeper/ci/everything-values.yaml");
    let values: Value = serde_saphyr::from_str(values).unwrap();
    assert_plain(values["config"].clone(), |text| {
        Some(Config::parse(text, "file").err()?.to_string())
    });
}

#[test]
fn no_error_in_a_dump_names_a_rust_type() {
    let dump: Value = serde_saphyr::from_str(include_str!(
        "../../../../tests/cases/core/executors-outlive-driver.yaml"
    ))
    .unwrap();
    let policy = testing::policy("");
    let items = dump["items"].as_array().unwrap().iter();
    let of_each_kind: std::collections::BTreeMap<_, _> =
        items.map(|item| (item["kind"].as_str(), item)).collect();
    for item in of_each_kind.values() {
        let list = json!({"apiVersion": "v1", "kind": "List", "metadata": {}, "items": [item]});
        // After `---`, the same text goes to the YAML parser.
        for start in ["", "--- "] {
            assert_plain(list.clone(), |text| {
                testing::snapshot(format!("{start}{text}").as_bytes(), &policy).err()
            });
        }
    }
}

#[test]
fn no_error_in_a_plan_names_a_rust_type() {
    let plan = json!({"version": 1, "cluster": "a", "apps": [{"objects": [{"uid": "a", "verdict": "delete"}]}]});
    assert_plain(plan, |text| {
        Some(Reviewed::read(Ok(text.as_bytes())).err()?.to_string())
    });
}
