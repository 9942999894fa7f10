//! Every scenario in `tests/cases`, and what real Spark and Kueue made in `tests/captured`, judged from the dump.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::{Value, json};
use sweeper_fixtures::{audit_dump, scenarios_in};

fn objects(report: &Value) -> BTreeMap<String, &Value> {
    let objects = report["apps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|app| app["objects"].as_array().unwrap());
    objects
        .map(|object| {
            (
                format!("{}/{}", text(&object["kind"]), text(&object["name"])),
                object,
            )
        })
        .collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn verdicts(report: &Value) -> BTreeMap<String, String> {
    let verdict =
        |object: &Value| format!("{} {}", text(&object["verdict"]), text(&object["reason"]));
    objects(report)
        .into_iter()
        .map(|(name, object)| (name, verdict(object)))
        .collect()
}

/// By queue and resource.
fn amounts(queues: &Value, field: &str) -> BTreeMap<String, f64> {
    let mut amounts = BTreeMap::new();
    for queue in queues.as_array().into_iter().flatten() {
        for (resource, amount) in queue[field].as_object().into_iter().flatten() {
            amounts.insert(
                format!(
                    "{}/{} {resource}",
                    text(&queue["scheduler"]),
                    text(&queue["queue"])
                ),
                amount.as_f64().unwrap(),
            );
        }
    }
    amounts
}

fn sorted(list: &Value) -> Vec<&str> {
    let mut names: Vec<_> = list.as_array().into_iter().flatten().map(text).collect();
    names.sort_unstable();
    names
}

fn disagreements(file: &Path) -> Vec<String> {
    let dump = fs::read_to_string(file).unwrap();
    let case: Value = serde_saphyr::from_str_with_options(
        &dump,
        serde_saphyr::options! { strict_booleans: true },
    )
    .unwrap();
    let report = audit_dump(
        dump.as_bytes(),
        &case["config"].to_string(),
        text(&case["now"]),
    )
    .unwrap();
    let mut wrong = Vec::new();
    let mut compare = |what: &str, expected: Value, found: Value| {
        if expected != found {
            wrong.push(format!(
                "{}: {what}: expected {expected}, found {found}",
                file.display()
            ));
        }
    };

    let (found, objects) = (verdicts(&report), objects(&report));
    let entries = |key: &str| case[key].as_object().into_iter().flatten();
    let names: std::collections::BTreeSet<_> = entries("expect")
        .map(|(name, _)| name)
        .chain(found.keys())
        .collect();
    for name in names {
        compare(name, case["expect"][name].clone(), json!(found.get(name)));
    }
    let field = |name: &str, field: &str| {
        objects
            .get(name)
            .map_or(Value::Null, |object| object[field].clone())
    };
    entries("due").for_each(|(name, due)| {
        compare(&format!("due of {name}"), due.clone(), field(name, "due"))
    });
    for (name, taken) in entries("cascades") {
        compare(
            &format!("cascade of {name}"),
            json!(sorted(taken)),
            json!(sorted(&field(name, "cascadesTo"))),
        );
    }
    let gives_suspected = case["queues"]
        .as_array()
        .unwrap()
        .iter()
        .any(|queue| queue.get("suspected").is_some());
    for figure in ["leaked"]
        .into_iter()
        .chain(gives_suspected.then_some("suspected"))
    {
        compare(
            figure,
            json!(amounts(&case["queues"], figure)),
            json!(amounts(&report["queues"], figure)),
        );
    }
    wrong
}

#[test]
fn every_scenario_holds() {
    let files = scenarios_in(&sweeper_fixtures::project_path("tests/cases"));
    assert!(!files.is_empty(), "tests/cases holds no scenario");
    let wrong: Vec<_> = files.iter().flat_map(|file| disagreements(file)).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// How often each verdict is given to the files, an hour after they were captured.
fn captured(files: &[&str]) -> Value {
    let dump: Vec<u8> = files
        .iter()
        .flat_map(|file| {
            fs::read(sweeper_fixtures::project_path(&format!(
                "tests/captured/{file}.json"
            )))
            .unwrap()
        })
        .collect();
    let mut counts = BTreeMap::new();
    for verdict in verdicts(&audit_dump(&dump, "", "2026-12-25T06:00:00Z").unwrap()).into_values() {
        *counts.entry(verdict).or_insert(0) += 1;
    }
    json!(counts)
}

#[test]
fn real_sparks_live_apps_are_kept_whole() {
    assert_eq!(captured(&["cluster-mode"]), json!({"keep driver-live": 11}));
    assert_eq!(
        captured(&["client-mode"]),
        json!({"keep external-driver": 3})
    );
}

#[test]
fn a_killed_submission_shows_only_beside_a_dump_that_has_config_maps() {
    assert_eq!(
        captured(&["interrupted"]),
        json!({"keep driver-live": 2, "keep unknown": 1})
    );
    assert_eq!(
        captured(&["interrupted", "client-mode"]),
        json!({"suspect submission-abandoned": 1, "keep driver-live": 1, "delete driver-gone": 1, "keep external-driver": 3})
    );
}

#[test]
fn real_kueues_finished_workload_goes_and_its_waiting_pod_group_is_a_suspect() {
    assert_eq!(
        captured(&["kueue-single-finished"]),
        json!({"wait retention": 1, "delete driver-failed": 1})
    );
    assert_eq!(
        captured(&["kueue-group-leak"]),
        json!({"wait retention": 1, "suspect kueue-unfinished": 1})
    );
}

#[test]
fn each_queue_of_a_real_scheduler_has_the_leaked_and_suspected_cores_that_are_expected() {
    let read = |name: &str| {
        fs::read(sweeper_fixtures::project_path(&format!(
            "tests/captured/queues/{name}.json"
        )))
        .unwrap()
    };
    let expected: BTreeMap<String, Value> = serde_json::from_slice(&read("expected")).unwrap();
    assert!(!expected.is_empty());
    for (name, expected) in expected {
        let report = audit_dump(&read(&name), "", text(&expected["now"])).unwrap();
        let mut queues = report["queues"].as_array().unwrap().iter();
        let queue = queues
            .find(|queue| queue["queue"] == expected["queue"])
            .unwrap_or(&Value::Null);
        for state in ["leaked", "suspected"] {
            assert_eq!(
                queue[state]["cpu"], expected["held"][state],
                "{name}: {state}"
            );
        }
    }
}
