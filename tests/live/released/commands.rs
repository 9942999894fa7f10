//! The release's commands, flags, exit statuses, reports and configuration, on a dump.

use std::path::Path;

use serde_json::{Value, json};

use super::recording::{NOW, SENTENCES, assert_keeps, assert_keeps_report, prepare, run_line};
use super::superset::blur;
use crate::support::{Run, Sweeper};

fn sweeper() -> Sweeper {
    let mut sweeper = Sweeper::new(Path::new("no-cluster"));
    prepare(&mut sweeper);
    sweeper
}

fn on_dump(line: &str) -> Run {
    run_line(
        &sweeper(),
        &format!("{line} --from cluster.json --now {NOW}"),
    )
}

/// Such as `-n` and `--namespace VALUE`.
fn flags_in(help: &str) -> Vec<String> {
    let mut flags = Vec::new();
    // A description that wraps is indented further than any flag.
    for line in help
        .lines()
        .filter(|line| line.starts_with("  -") || line.starts_with("      --"))
    {
        let usage = line.trim().split("  ").next().unwrap();
        flags.extend(usage.split(", ").map(|flag| match flag.split_once(" <") {
            Some((name, _)) => format!("{name} VALUE"),
            None => flag.to_owned(),
        }));
    }
    flags
}

#[test]
fn each_command_keeps_its_flags() {
    let sweeper = sweeper();
    let commands = [
        "",
        "audit",
        "explain",
        "sweep",
        "run",
        "queues",
        "history",
        "logs",
        "restore",
        "check",
        "completions",
        "schema",
    ];

    let flags = commands.map(|command| {
        let help = run_line(&sweeper, &format!("{command} -h")).exits(0).stdout;
        (
            format!("spark-sweeper {command}").trim().to_owned(),
            flags_in(&help),
        )
    });

    assert_keeps("flags", &Value::from_iter(flags));
}

#[test]
fn each_report_keeps_its_fields_and_verdicts() {
    for (name, line) in [
        ("audit", "audit"),
        ("audit-every-key", "audit --config every-key.yaml"),
        (
            "../0.1.0/audit-every-key",
            "audit --config every-key-of-0.1.0.yaml",
        ),
        (
            "audit-narrowed",
            "audit -n ml --namespace ci-one --grace 1h --mode enforce",
        ),
        ("audit-queue", "audit --queue volcano/spot --all"),
        ("audit-app", "audit --app recent"),
        ("explain", "explain pod/sidecar-driver"),
        ("explain-stranger", "explain configmap/results"),
    ] {
        assert_keeps_report(name, on_dump(&format!("{line} -o json")).exits(0).report());
    }
}

#[test]
fn queues_keeps_its_fields_and_figures() {
    let queues = on_dump("queues -o json").exits(0).report();

    assert_keeps("queues", &blur(queues, SENTENCES));
}

#[test]
fn csv_keeps_each_column_in_its_place() {
    let csv = on_dump("audit --app failed --output csv").exits(0).stdout;

    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(csv.as_bytes());
    let by_position = |row: csv::Result<csv::StringRecord>| {
        let row = row.unwrap();
        Value::from_iter(
            row.iter()
                .enumerate()
                .map(|(column, cell)| (format!("{column:02}"), cell)),
        )
    };
    assert_keeps("csv", &reader.records().map(by_position).collect());
}

#[test]
fn each_exit_status_keeps_its_meaning() {
    for (line, status) in [
        ("audit -o table", 0),
        ("audit -o markdown", 0),
        ("audit -o html", 0),
        ("explain failed -o html", 0),
        ("audit --fail-on-leaks --app live", 0),
        ("audit --fail-on-leaks --mode off", 0),
        ("audit --fail-on-leaks", 3),
        ("audit --no-such-flag", 2),
        ("audit --config no-such-file", 2),
        ("audit --from no-such-file", 2),
        ("explain no-such-app", 2),
    ] {
        let run = on_dump(line);
        assert_eq!(run.code, Some(status), "{line}:{run}");
    }
    let sweeper = sweeper();
    run_line(&sweeper, "audit --kubeconfig no-such-file").exits(2);
    run_line(&sweeper, "--version")
        .exits(0)
        .says("spark-sweeper ");
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        run_line(&sweeper, &format!("completions {shell}"))
            .exits(0)
            .says("audit");
    }
}

#[test]
fn the_environment_still_names_the_configuration() {
    let sweeper = sweeper();
    let mut command = sweeper.command(&[
        "audit",
        "-o",
        "json",
        "--from",
        "cluster.json",
        "--now",
        NOW,
    ]);

    let run = Run::of(command.env("SPARK_SWEEPER_CONFIG", "every-key.yaml"));

    assert_keeps_report("audit-every-key", run.exits(0).report());
}

/// Each key and each fixed value that a JSON Schema allows, as a path such as `.overrides[].mode=audit`.
fn vocabulary(root: &Value, schema: &Value, path: &str) -> Vec<String> {
    let list = |keyword: &str| schema[keyword].as_array().into_iter().flatten();
    let target = schema["$ref"]
        .as_str()
        .and_then(|to| root.pointer(&to[1..]));
    let choices = list("anyOf").chain(list("allOf")).chain(list("oneOf"));
    let mut words: Vec<String> = choices
        .chain(target)
        .flat_map(|inner| vocabulary(root, inner, path))
        .collect();
    let values = list("enum")
        .chain(schema.get("const"))
        .filter_map(Value::as_str);
    words.extend(values.map(|value| format!("{path}={value}")));
    if let Some(items) = schema.get("items") {
        words.extend(vocabulary(root, items, &format!("{path}[]")));
    }
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        let path = format!("{path}.{key}");
        words.extend(vocabulary(root, inner, &path));
        words.push(path);
    }
    words
}

#[test]
fn the_schema_keeps_each_key_and_value() {
    let schema = run_line(&sweeper(), "schema").exits(0).report();

    assert_keeps("schema", &json!(vocabulary(&schema, &schema, "")));
}
