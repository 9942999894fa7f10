//! Custom resource definitions: the project's small stand-ins, or the upstream ones.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::{Value, json};

use super::api::plural_of;
use super::{ControlPlane, Object, project_path, wait_until};

const CRDS: &str = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

pub(super) fn is_custom_group(group: &str) -> bool {
    ![
        "",
        "apps",
        "batch",
        "coordination.k8s.io",
        "networking.k8s.io",
        "policy",
    ]
    .contains(&group)
}

impl ControlPlane {
    /// Installs each file of `tests/crds`, or its namesake in `SPARK_SWEEPER_UPSTREAM_CRDS`.
    pub fn install_crds(&self) {
        let own = project_path("tests/crds");
        let source = env::var_os("SPARK_SWEEPER_UPSTREAM_CRDS")
            .filter(|folder| !folder.is_empty())
            .map_or(own.clone(), PathBuf::from);
        let apply = |entry: std::io::Result<fs::DirEntry>| {
            let file = source.join(entry.unwrap().file_name());
            let manifest = fs::read_to_string(&file)
                .unwrap_or_else(|error| panic!("{}: {error}", file.display()));
            self.api.apply(
                &format!("{CRDS}/{}", file.file_stem().unwrap().display()),
                &manifest,
            )
        };
        let installed: Vec<Value> = fs::read_dir(own).unwrap().map(apply).collect();
        installed.iter().for_each(|crd| self.wait_until_served(crd));
    }

    pub fn install_spark_connect(&self) {
        self.install_crd("sparkoperator.k8s.io/v1alpha1", "SparkConnect");
    }

    /// Installs or replaces a kind that takes any fields, and serves only this version.
    pub fn install_crd(&self, api_version: &str, kind: &str) {
        let (group, version) = api_version.split_once('/').unwrap();
        let plural = plural_of(kind);
        let name = format!("{plural}.{group}");
        let crd = json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": name, "annotations": {"api-approved.kubernetes.io": "unapproved"}},
            "spec": {
                "group": group,
                "scope": "Namespaced",
                "names": {"kind": kind, "plural": plural},
                "versions": [{
                    "name": version, "served": true, "storage": true,
                    "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
                }],
            },
        });
        if self.api.fetch(&crd).is_some() {
            self.remove_crd(&name);
        }
        self.wait_until_served(&self.api.create(&crd));
    }

    pub fn remove_crd(&self, name: &str) {
        let path = format!("{CRDS}/{name}");
        self.api.send("DELETE", &path, "application/json", "");
        wait_until("the CRD to go", || self.api.get(&path).is_none());
    }

    fn wait_until_served(&self, crd: &Value) {
        let (group, plural) = (crd.text("/spec/group"), crd.text("/spec/names/plural"));
        for version in crd["spec"]["versions"].as_array().unwrap() {
            let api_version = format!("{group}/{}", version.text("/name"));
            let mentions = |path: &str, word: &str| {
                self.api
                    .try_get(path)
                    .1
                    .to_string()
                    .contains(&format!("\"{word}\""))
            };
            wait_until(crd.name(), || {
                mentions("/apis", &api_version)
                    && mentions(&format!("/apis/{api_version}"), plural)
                    // Without a limit the list waits for the server's cache of this kind.
                    && self.api.try_get(&format!("/apis/{api_version}/{plural}?resourceVersion=0")).0 == 200
            });
        }
    }
}
