//! Writes what the Helm chart must know of the code. `scripts/generate-deploy` runs it.

mod kinds;
mod schema;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// The last of the `definitions` in values.schema.json. All that follows it is generated.
const GENERATED_KEY: &str = "\n    \"generatedConfig\": ";

fn in_the_chart(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../deploy/helm/spark-sweeper")
        .join(file)
}

/// Each generated file, and what it must hold.
fn generated() -> io::Result<[(PathBuf, String); 2]> {
    let schema = fs::read_to_string(in_the_chart("values.schema.json"))?;
    let by_hand = schema.split(GENERATED_KEY).next().unwrap_or_default();
    let config = format!("{:#}", schema::config_schema()).replace('\n', "\n    ");
    Ok([
        (in_the_chart("files/kinds.yaml"), kinds::kinds_file()),
        (
            in_the_chart("values.schema.json"),
            format!("{by_hand}{GENERATED_KEY}{config}\n  }}\n}}\n"),
        ),
    ])
}

fn main() -> io::Result<()> {
    generated()?
        .into_iter()
        .try_for_each(|(path, content)| fs::write(path, content))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};
    use sweeper_core::config::Config;

    use super::*;

    #[test]
    fn the_charts_kinds_and_schema_are_those_of_the_code() {
        for (path, fresh) in generated().unwrap() {
            let is_current = fs::read_to_string(&path).unwrap() == fresh;
            assert!(
                is_current,
                "{} is out of date: run scripts/generate-deploy",
                path.display()
            );
        }
    }

    /// The templates need these two spelled out, since they cannot ask the binary for its defaults.
    #[test]
    fn the_charts_default_kinds_and_labels_are_the_binarys() {
        let values = fs::read_to_string(in_the_chart("values.yaml")).unwrap();
        let (values, defaults): (Value, _) =
            (serde_saphyr::from_str(&values).unwrap(), Config::default());
        let kinds = Vec::from_iter(defaults.kinds.iter().map(<&str>::from));
        let labels = Vec::from_iter(defaults.app_labels.iter().map(|key| &key.0));
        assert_eq!(values["config"]["kinds"], json!(kinds));
        assert_eq!(values["config"]["appLabels"], json!(labels));
    }
}
