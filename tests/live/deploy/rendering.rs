//! What a chart would install, seen without a cluster.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use super::release::{TOOLS, strings};
use crate::support::{Run, scratch_dir, tied_command};

/// The objects of the release `spark-sweeper` with these values.
#[track_caller]
pub fn render(chart: &Path, values: &Value) -> Vec<Value> {
    let dir = scratch_dir();
    fs::write(dir.path().join("values.json"), values.to_string()).unwrap();
    let mut helm = tied_command(TOOLS.join("helm"));
    helm.args(["template", "spark-sweeper"])
        .arg(chart)
        .args(["--namespace=spark-sweeper", "--values=values.json"])
        .current_dir(dir.path())
        .env_clear()
        .env("HOME", dir.path());
    let manifests = Run::of(&mut helm).exits(0).stdout;
    let documents = manifests.split("\n---\n");
    documents
        .map(|yaml| serde_saphyr::from_str(yaml).unwrap())
        .collect()
}

/// Each right of a role, such as `list workloads.kueue.x-k8s.io`.
pub fn granted(role: &Value) -> BTreeSet<String> {
    let mut rights = BTreeSet::new();
    for rule in role["rules"].as_array().into_iter().flatten() {
        for verb in strings(&rule["verbs"]) {
            for group in strings(&rule["apiGroups"]) {
                for resource in strings(&rule["resources"]) {
                    rights.insert(
                        format!("{verb} {resource}.{group}")
                            .trim_end_matches('.')
                            .to_owned(),
                    );
                }
            }
        }
    }
    rights
}
