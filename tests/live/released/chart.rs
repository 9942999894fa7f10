//! The release's chart values are accepted, and give the objects that they gave.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::recording::{assert_keeps, frozen, release_to_record};
use super::superset::blur;
use crate::deploy::{CHART, granted, render};
use crate::support::{Object, Run, project_path, read_dump, scratch_dir, tied_command};

/// What changes with each version, and the wording of the fence, the alerts and the dashboard, which have tests of their own.
const FREE_TO_CHANGE: &[&str] = &[
    "app.kubernetes.io/version",
    "helm.sh/chart",
    "checksum/config",
    "validations",
    "variables",
    "expr",
    "summary",
    "description",
    "spark-sweeper.json",
];

fn chart() -> PathBuf {
    release_to_record()
        .unwrap_or_else(|| project_path(""))
        .join(CHART)
}

fn every_value() -> Value {
    read_dump(&frozen("chart/every-value.yaml")).set("/config", read_dump(&frozen("config.yaml")))
}

/// The objects, in a form that does not depend on how rules are grouped or a file is laid out.
fn objects(chart: &Path, values: &Value) -> Value {
    let comparable = |mut object: Value| {
        if object.kind().ends_with("Role") {
            object["rules"] = json!(granted(&object));
        }
        if let Some(config) = object.pointer_mut("/data/config.yaml") {
            *config = serde_saphyr::from_str(config.text("")).unwrap();
        }
        blur(object, FREE_TO_CHANGE)
    };
    render(chart, values).into_iter().map(comparable).collect()
}

#[test]
fn every_value_has_the_effect_that_it_had() {
    assert_keeps("chart-every-value", &objects(&chart(), &every_value()));
}

#[test]
fn an_existing_claim_still_takes_the_archive() {
    let values = json!({
        "image": {"tag": "fixed"},
        "config": {"archive": {"url": "file:///archive"}},
        "archiveVolume": {"existingClaim": "records"},
    });

    let objects = objects(&chart(), &values);

    let mut objects = objects.as_array().unwrap().iter();
    let deployment = objects.find(|object| object.kind() == "Deployment");
    assert_keeps("chart-existing-claim", deployment.unwrap());
}

#[test]
fn the_defaults_have_the_effect_that_they_had() {
    // The default tag is the chart's version.
    let values = json!({"image": {"tag": "fixed"}});

    assert_keeps("chart-defaults", &objects(&chart(), &values));
}

/// `helm upgrade --reuse-values` renders the new templates with the old chart's defaults, which lack each newer value.
#[test]
fn an_upgrade_that_reuses_its_values_needs_no_new_one() {
    let dir = scratch_dir();
    let copy = dir.path().join("chart");
    Run::of(tied_command("cp").arg("-R").arg(chart()).arg(&copy)).exits(0);
    fs::copy(
        frozen("chart/default-values.yaml"),
        copy.join("values.yaml"),
    )
    .unwrap();

    assert_keeps("chart-every-value", &objects(&copy, &every_value()));
}

#[test]
fn rare_spellings_and_empty_lists_are_still_accepted() {
    let config = json!({
        "mode": "off",
        "schedule": "1 hour  30 mins",
        "grace": "1.5 hrs 10ms",
        "retention": "never",
        "kinds": [],
        "limits": {"deletesPerSweep": 0, "breakerApps": 0, "sweepDeadline": "2weeks 1day"},
        "overrides": [{"match": {}}, {"match": {"namespaces": []}, "retention": {}, "deleteSuspects": {}}],
    });

    let objects = objects(&chart(), &json!({"config": config}));

    assert_keeps(
        "chart-rare-spellings",
        &objects
            .as_array()
            .unwrap()
            .iter()
            .find(|object| object.kind() == "ConfigMap")
            .unwrap()["data"],
    );
}
