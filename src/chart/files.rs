//! Holds the chart's files to the code. `scripts/generate-deploy` runs this with `SPARK_SWEEPER_WRITE_CHART` to write them.

use std::{env, fs};

use serde_json::{Value, json};

use super::{kinds::kinds_file, schema::config_schema};
use crate::config::Config;

const CHART: &str = "deploy/helm/spark-sweeper";

/// The last of the `definitions` in values.schema.json. All that follows it is generated.
const GENERATED_KEY: &str = "\n    \"generatedConfig\": ";

fn read(file: &str) -> String {
    fs::read_to_string(format!("{CHART}/{file}")).unwrap()
}

#[track_caller]
fn assert_current(file: &str, fresh: &str) {
    if env::var_os("SPARK_SWEEPER_WRITE_CHART").is_some() {
        fs::write(format!("{CHART}/{file}"), fresh).unwrap();
    }
    assert!(
        read(file) == fresh,
        "{CHART}/{file} is out of date: run scripts/generate-deploy"
    );
}

#[test]
fn the_charts_kinds_are_those_of_the_registry() {
    assert_current("files/kinds.yaml", &kinds_file());
}

#[test]
fn the_charts_schema_has_the_keys_of_the_configuration() {
    let schema = read("values.schema.json");
    let (by_hand, _) = schema.split_once(GENERATED_KEY).unwrap();
    let generated = format!("{:#}", config_schema()).replace('\n', "\n    ");

    assert_current(
        "values.schema.json",
        &format!("{by_hand}{GENERATED_KEY}{generated}\n  }}\n}}\n"),
    );
}

/// The templates need these two spelled out, since they cannot ask the binary for its defaults.
#[test]
fn the_charts_default_kinds_and_labels_are_the_binarys() {
    let values: Value = serde_saphyr::from_str(&read("values.yaml")).unwrap();
    let defaults = Config::default();

    let kinds = Vec::from_iter(defaults.kinds.iter().map(<&str>::from));
    let labels = Vec::from_iter(defaults.app_labels.iter().map(|key| &key.0));
    assert_eq!(values["config"]["kinds"], json!(kinds));
    assert_eq!(values["config"]["appLabels"], json!(labels));
}
