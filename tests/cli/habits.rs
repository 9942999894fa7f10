//! What people are used to from kubectl and Helm.

use serde_json::{Value, json};

use crate::support::{App, Object};
use crate::{NOW, run, sweeper, with_dump};

fn three_namespaces() -> Vec<Value> {
    ["a", "b", "c"]
        .map(|namespace| App::long_dead(namespace, "etl").driver)
        .into()
}

#[test]
fn namespaces_are_given_as_to_kubectl() {
    let sweeper = with_dump(&three_namespaces());
    for (flags, apps) in [
        ("-A", 3),
        ("--all-namespaces", 3),
        ("-n a,b", 2),
        ("-n a,b -n c", 3),
    ] {
        assert_eq!(
            run(&sweeper, &format!("audit -o json {flags}"))
                .rows()
                .len(),
            apps,
            "{flags}"
        );
    }
    sweeper
        .run(&["audit", "--from", "dump.json", "-A", "-n", "a"])
        .exits(2)
        .says("Give one of them");
}

#[test]
fn yaml_has_what_json_has() {
    let odd = App::long_dead("a", "odd")
        .driver
        .label("spark-app-name", "no");
    let sweeper = with_dump(&[odd
        .set("/status/message", "a: b\n- \u{1b}[2J #")
        .set("/status/reason", "1e3")]);
    for command in ["audit", "queues", "explain no"] {
        let [json, yaml] =
            ["json", "yaml"].map(|it| run(&sweeper, &format!("{command} --now {NOW} -o {it}")));
        assert!(!yaml.stdout.contains('\u{1b}'));
        assert_eq!(
            serde_saphyr::from_str::<Value>(&yaml.stdout).unwrap(),
            json.report()
        );
    }
}

#[test]
fn a_dump_may_be_pasted_with_its_command() {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": three_namespaces()});
    let sweeper = sweeper();
    for text in [
        format!("{list:#}\n"),
        serde_saphyr::to_string(&list).unwrap(),
    ] {
        for (before, after) in [
            ("$ kubectl get pods -A -o json\n", "$ "),
            (
                "[ana@laptop ~]$ kubectl get pods \\\n  -A -o json\n",
                "[ana@laptop ~]$\n",
            ),
            ("PS C:\\Users\\ana> kubectl get pods -A -o json\r\n", ""),
        ] {
            sweeper.write("dump.json", &format!("{before}{text}{after}"));
            assert_eq!(run(&sweeper, "audit -o json").rows().len(), 3, "{before}");
        }
    }
}

#[test]
fn check_takes_the_values_of_the_helm_chart() {
    let check = |values: &str| {
        let sweeper = sweeper();
        sweeper.write("values.yaml", values);
        sweeper.run(&["check", "--offline", "--config", "values.yaml"])
    };
    check("replicaCount: 2\nconfig:\n  mode: enforce\n")
        .exits(0)
        .says("valid, mode enforce");
    check("replicaCount: 2\nconfig:\n  grase: 5m\n")
        .exits(2)
        .says("values.yaml")
        .says("grace");
    check("grace: 5m\nconfig: {}\n")
        .exits(2)
        .says("`grace` belongs under `config`");
}

#[test]
fn history_refuses_a_flag_that_it_would_ignore() {
    let archive = crate::support::scratch_dir();
    let url = format!("file://{}", archive.path().display());
    for flags in [
        &["--mode", "audit"][..],
        &["--grace", "1m"],
        &["--context", "prod"],
        &["--now", NOW, "-o", "json"],
    ] {
        let history = sweeper().run(&[&["history", "--archive", &url], flags].concat());
        history.exits(2).says(&format!("would ignore {}", flags[0]));
    }
}
