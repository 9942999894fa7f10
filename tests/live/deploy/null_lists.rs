//! A list of namespaces whose entries are all commented out enforces nowhere, also through Helm, which drops a null.

use serde_json::{Value, json};

use super::release::{AUDITING, CHART, ENFORCING, Release};
use crate::support::{App, ControlPlane, Object};

#[test]
fn a_null_list_grants_no_delete_and_warns_until_it_has_entries() {
    let plane = ControlPlane::start_without_crds();
    let release = Release::at(&plane, "spark-sweeper");
    let app = App::long_dead("etl", "nightly");
    plane.restore(app.objects());
    let upgrade = |flags: &str| {
        release.helm(&format!(
            "upgrade spark-sweeper {CHART} --reuse-values {flags}"
        ))
    };

    for key in ["enforceNamespaces", "namespaces.include"] {
        let pointer = format!("/config/{}", key.replace('.', "/"));
        release.install(&json!({"config": {"mode": "enforce"}}).set(&pointer, Value::Null));
        let warning = format!("{key} has no entries");

        upgrade("--set replicaCount=1").says(&warning);
        release.assert_rights("etl", AUDITING);
        release.exec("audit").exits(0).says(&warning);
        release.start_pod().wait_for_sweeps(1);
        release.pod.assert_deletes_sent(&[]);

        upgrade(&format!("--set-json config.{key}=[]")).says("in every namespace");
        release.assert_rights("etl", ENFORCING);
    }
}
