//! The chart's list of kinds, from which its roles and the reach of its admission policy are made.

use serde_json::{Value, json};
use sweeper_core::{
    config::Policy,
    kinds::{kinds_to_read, launcher_kinds},
    model::{Class, Mode, Need, Scope},
};

use super::schema::config_schema;

const HEADER: &str = "\
# Generated from the code by scripts/generate-deploy. Do not edit.
#   alwaysRead  If false, it is read only when `config.kinds` has its `listedAs`.
#   listedAs    The word in `config.kinds` that lets it be deleted. Without one it never is.
#   nameLabel   For a launcher: the label by which objects name it.
#   state, final, versions  For a launcher: the path to its state, the final ones, and the API versions that they hold for.
";

pub fn kinds_file() -> String {
    let words = &config_schema()["properties"]["kinds"]["items"]["enum"];
    let policy = policy_with(words);

    let mut file = HEADER.to_owned();
    for kind in kinds_to_read(&policy) {
        let mut each_word = words.as_array().unwrap().iter();
        let listed_as = each_word.find(|word| policy_with(&json!([word])).may_delete(kind));
        // The admission policy has no need to know one that is never deleted, and frees nothing.
        let mut launchers = launcher_kinds(&policy).filter(|(it, _)| !it.is_never_final());
        let launcher = launchers.find(|(launcher, _)| *launcher == kind);
        let row = launcher.map(|(_, row)| row);
        let name_label = row.and_then(|row| row.name_label.as_ref());
        let (why_read, why_delete) = reasons(kind.class);
        let fields = [
            ("kind", json!(kind.name)),
            ("group", json!(kind.group)),
            ("plural", json!(kind.plural)),
            ("clusterScoped", json!(kind.scope == Scope::Cluster)),
            ("alwaysRead", json!(kind.need != Need::OnRequest)),
            ("whyRead", json!(why_read)),
            ("listedAs", json!(listed_as)),
            ("whyDelete", json!(listed_as.map(|_| why_delete))),
            ("launcher", json!(launcher.map(|_| true))),
            ("nameLabel", json!(name_label.map(|key| &key.0))),
            ("state", json!(row.map(|row| row.state.0.join(".")))),
            ("final", json!(row.map(|row| &row.final_states))),
            ("versions", json!(row.map(|_| kind.versions))),
        ];
        // JSON values are valid YAML.
        let given = fields.iter().filter(|(_, value)| !value.is_null());
        let lines = Vec::from_iter(given.map(|(key, value)| format!("{key}: {value}")));
        file += &format!("- {}\n", lines.join("\n  "));
    }
    file
}

fn policy_with(kinds: &Value) -> Policy {
    let config = serde_json::from_value(json!({"kinds": kinds})).unwrap();
    Policy::new(config, Mode::Enforce)
}

/// Why a kind is read, and what is deleted of it. These become the comments in the roles, for whoever reviews the rights.
fn reasons(class: Class) -> (&'static str, &'static str) {
    match class {
        Class::Namespace => (
            "A Namespace can opt out with an annotation, and overrides can match its labels.",
            "",
        ),
        Class::Queue => ("A queue's capacity. Without this right it is unknown.", ""),
        Class::Quota => (
            "A ResourceQuota can stop jobs. Without this right it is not shown.",
            "",
        ),
        Class::LocalQueue => (
            "A LocalQueue says which ClusterQueue a Workload waits in.",
            "",
        ),
        Class::Launcher => (
            "While an operator's resource may still run or retry, its objects are kept.",
            "Finished ones that no tool would create again, after launcherRetention.",
        ),
        Class::Pod => (
            "Pods say which apps are alive and what they use.",
            "Executors and placeholders that outlive their driver, and finished pods past their retention.",
        ),
        Class::Service => (
            "Services leak.",
            "The driver and UI Services of ended apps.",
        ),
        Class::ConfigMap => (
            "ConfigMaps leak.",
            "The ConfigMaps that Spark made for ended apps.",
        ),
        Class::Secret => (
            "`kinds` has secrets. Only their metadata is asked for, but RBAC cannot grant so little.",
            "The keytabs and tokens that Spark made for ended apps.",
        ),
        Class::Claim => (
            "PVCs show what a pod's delete would take along.",
            "The scratch volumes that Spark made for ended apps.",
        ),
        Class::NetworkPolicy => (
            "Spark can create a NetworkPolicy for an app.",
            "The NetworkPolicies of ended apps.",
        ),
        Class::Ingress => (
            "A Service stays while an Ingress routes to it. Without this right, Kubeflow's Services all stay.",
            "The Ingresses of ended apps.",
        ),
        Class::PodGroup => (
            "A scheduler's gangs, which can hold queue quota.",
            "The gangs of ended apps, which frees the quota that they hold.",
        ),
        Class::Workload => (
            "Kueue's Workloads hold queue quota.",
            "The Workloads of ended apps, which frees Kueue's quota.",
        ),
    }
}
