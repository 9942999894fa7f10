//! Writes what the Helm chart and the manual must know of the code. `scripts/generate-deploy` runs it.

mod kinds;
mod reference;
mod schema;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use sweeper_core::config::Config;

/// The last of the `definitions` in values.schema.json. All that follows it is generated.
const GENERATED_KEY: &str = "\n    \"generatedConfig\": ";

fn in_the_project(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file)
}

fn in_the_chart(file: &str) -> PathBuf {
    in_the_project("deploy/helm/spark-sweeper").join(file)
}

fn page(file: &str, tables: &[(&str, String)]) -> io::Result<(PathBuf, String)> {
    let path = in_the_project(file);
    let fill = |page: String, (name, table): &(&str, String)| reference::fill(&page, name, table);
    let content = tables.iter().fold(fs::read_to_string(&path)?, fill);
    Ok((path, content))
}

/// Each generated file, and what it must hold.
fn generated() -> io::Result<[(PathBuf, String); 6]> {
    let schema = fs::read_to_string(in_the_chart("values.schema.json"))?;
    let by_hand = schema.split(GENERATED_KEY).next().unwrap_or_default();
    let config = format!("{:#}", schema::config_schema()).replace('\n', "\n    ");
    Ok([
        (in_the_chart("files/kinds.yaml"), kinds::kinds_file()),
        (
            in_the_chart("values.schema.json"),
            format!("{by_hand}{GENERATED_KEY}{config}\n  }}\n}}\n"),
        ),
        (
            in_the_project("docs/config.schema.json"),
            Config::json_schema(),
        ),
        page("docs/flags.md", &[("flags", reference::flags())])?,
        page("docs/metrics.md", &[("metrics", reference::metrics())])?,
        page(
            "docs/configuration.md",
            &[
                ("keys", reference::keys(None)),
                ("overrides", reference::keys(Some("overrides"))),
                ("launchers", reference::keys(Some("launchers"))),
            ],
        )?,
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

    use super::*;

    #[test]
    fn the_generated_files_are_those_of_the_code() {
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
