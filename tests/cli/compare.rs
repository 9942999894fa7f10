//! `audit --compare`.

use std::fs::File;

use serde_json::{Value, json};

use crate::support::*;
use crate::{run_on, sweeper, with_dump};

struct Cluster {
    /// In `etl`. It failed 10h ago, so its driver has 62h left.
    failed: App,
    /// In `ml`. All of it is due.
    old: App,
    live: App,
    sweeper: Sweeper,
}

fn cluster() -> Cluster {
    let failed = App::new("etl", "failed").failed(10 * HOUR);
    let failed = failed.with_driver(|driver| driver.label("hold", "legal"));
    let (old, live) = (App::long_dead("ml", "old"), App::new("ml", "live"));
    let mut objects = [failed.objects(), old.objects(), live.objects()].concat();
    objects.push(old.secret());
    objects.extend(["etl", "ml"].map(|name| new_object("v1", "Namespace", "", name)));
    Cluster {
        sweeper: with_dump(&objects),
        failed,
        old,
        live,
    }
}

impl Cluster {
    fn compare(&self, yaml: &str, args: &[&str]) -> Run {
        self.sweeper.write("new.yaml", yaml);
        let command = ["audit", "--from", "dump.json", "--compare", "new.yaml"];
        self.sweeper.run(&[&command, args].concat())
    }

    fn json(&self, yaml: &str) -> Run {
        self.compare(yaml, &["-o", "json"]).exits(0)
    }
}

#[test]
fn only_what_would_differ_is_listed_with_what_it_would_be() {
    let cluster = cluster();

    let run = cluster.json("retention: {failed: 1h}");

    let driver = run.row(&cluster.failed.driver);
    assert_eq!(run.verdict(&cluster.failed.driver), "wait retention");
    assert_eq!(driver["then"]["verdict"], "delete");
    assert_eq!(driver["then"]["reason"], "driver-failed");
    assert!(driver.text("/then/due") < driver.text("/due"));
    assert_eq!(
        (&driver["effect"], &driver["losesLogs"]),
        (&json!("new-leak"), &json!(true))
    );
    // The other dead driver is due either way, but since another time.
    assert_eq!(run.row(&cluster.old.driver)["effect"], "other");
    assert_eq!(run.rows().len(), 2);
    assert_eq!(
        run.report()["compare"]["sums"][0],
        json!({"namespace": "etl", "kind": "Pod", "losingLogs": 1, "effects": {"new-leak": 1}})
    );
}

#[test]
fn each_direction_of_a_change_has_its_name() {
    let cluster = cluster();
    let (failed, old) = (&cluster.failed.driver, &cluster.old.driver);
    for (yaml, object, effect, loses_logs) in [
        ("retention: 20h", failed, "sooner", true),
        ("retention: 4d", failed, "later", false),
        ("retention: never", failed, "spared", false),
        ("retention: 30d", old, "later", false),
        ("mode: enforce", old, "enforced", true),
        ("mode: enforce", &cluster.old.service(), "enforced", false),
        ("mode: enforce", &cluster.live.driver, "other", false),
        ("mode: 'off'", old, "spared", false),
        (
            "{retention: 1h, enforceNamespaces: [ml]}",
            failed,
            "new-leak",
            false,
        ),
    ] {
        let row = cluster.json(yaml).row(object);
        assert_eq!(
            (row.text("/effect"), &row["losesLogs"]),
            (effect, &json!(loses_logs)),
            "{yaml}"
        );
    }
}

#[test]
fn the_same_policy_changes_nothing() {
    let cluster = cluster();
    let same = "# Spelled out.\nretention: {failed: 3d}\nschedule: 1m";

    assert_eq!(cluster.json(same).report()["apps"], json!([]));
    cluster
        .compare(same, &[])
        .exits(0)
        .tells("new.yaml would change nothing");
}

#[test]
fn the_present_policy_is_that_of_config_and_an_override_sees_its_labels() {
    let cluster = cluster();
    cluster.sweeper.configure("retention: 1h");

    let run =
        cluster.json("{retention: 1h, overrides: [{match: {labels: hold}, retention: never}]}");

    assert_eq!(run.verdict(&cluster.failed.driver), "delete driver-failed");
    assert_eq!(
        run.row(&cluster.failed.driver)["then"],
        json!({"verdict": "wait", "reason": "retention", "mode": "audit"})
    );
    assert_eq!(run.rows().len(), 1);
    assert_eq!(run.report()["warnings"], json!([]));
}

#[test]
fn what_only_one_policy_reads_is_compared_too_even_from_a_pipe() {
    let cluster = cluster();
    cluster.sweeper.configure("namespaces: {exclude: [ml]}");
    let dump = cluster.sweeper.write(
        "new.yaml",
        "{namespaces: {exclude: [etl]}, kinds: [pods, secrets]}",
    );
    let mut command = cluster.sweeper.command(&[
        "audit",
        "--from",
        "-",
        "--compare",
        "new.yaml",
        "-o",
        "json",
    ]);

    let run =
        Run::of(command.stdin(File::open(dump.with_file_name("dump.json")).unwrap())).exits(0);

    for object in [cluster.old.driver.clone(), cluster.old.secret()] {
        assert_eq!(run.verdict(&object), "keep not-reported");
        assert_eq!(run.row(&object)["then"]["verdict"], "delete");
    }
    assert_eq!(
        run.row(&cluster.failed.service())["then"]["reason"],
        "not-reported"
    );
}

#[test]
fn the_pods_that_would_lose_their_logs_come_first_and_then_the_sums() {
    let sweeper = sweeper();
    let new = sweeper.write(
        "new.yaml",
        "{retention: 2h, grace: 2h, overrides: [{match: {labels: hodl}}]}",
    );
    let scenarios = ["core/retention-by-outcome", "core/executors-outlive-driver"];

    let run = run_on(&scenarios, &["audit", "--compare", new.to_str().unwrap()]).exits(0);

    // The folder's name changes from run to run, and with it where lines break.
    let tables = run.stdout.split("\n\n").skip(1).take(3);
    insta::assert_snapshot!(Vec::from_iter(tables).join("\n\n"));
    run.tells("new.yaml: overrides[0] (labels: hodl) matches no app");
}

#[test]
fn every_format_has_the_change_and_keeps_a_name_as_text() {
    let app = App::new("etl", "job").failed(10 * HOUR);
    let driver = app.driver.label("spark-app-name", "=<b>|x");
    let sweeper = with_dump(std::slice::from_ref(&driver));
    sweeper.write("new.yaml", "retention: 1h");

    for (format, name) in [
        ("csv", "'=<b>|x"),
        ("markdown", r"=&lt;b&gt;\|x"),
        ("html", "=&#60;b&#62;|x"),
    ] {
        let args = [
            "audit",
            "--from",
            "dump.json",
            "--compare",
            "new.yaml",
            "-o",
            format,
        ];
        sweeper
            .run(&args)
            .exits(0)
            .says(driver.name())
            .says("new-leak")
            .says(name);
    }
}

#[test]
fn filters_narrow_it_and_ci_can_fail_on_a_new_delete() {
    let cluster = cluster();
    let names = |run: Run| {
        Value::from_iter(
            run.report()["apps"]
                .as_array()
                .unwrap()
                .iter()
                .map(|app| app["name"].clone()),
        )
    };

    assert_eq!(
        names(cluster.compare("mode: enforce", &["-o", "json", "--app", "old"])),
        json!(["old"])
    );
    assert_eq!(
        names(cluster.compare("mode: enforce", &["-o", "json", "-n", "etl"])),
        json!(["failed"])
    );
    cluster
        .compare("retention: 1h", &["--fail-on-leaks"])
        .exits(3);
    cluster
        .compare("retention: 4d", &["--fail-on-leaks"])
        .exits(0);
}

#[test]
fn a_bad_file_is_named_with_its_line() {
    let cluster = cluster();

    cluster
        .compare("grace: 1m\nretension: 1h", &[])
        .exits(2)
        .says("new.yaml, line 2")
        .says("retention");
    let missing = ["audit", "--from", "dump.json", "--compare", "none.yaml"];
    cluster.sweeper.run(&missing).exits(2).says("none.yaml");
}

#[test]
fn a_suspect_that_would_be_deleted_later_is_a_change_though_its_verdict_stays() {
    let app = App::new("etl", "meshed")
        .started(2 * HOUR)
        .held_by_a_sidecar(HOUR);
    let sweeper = with_dump(&app.objects());
    sweeper.write("new.yaml", "deleteSuspects: {driver-exited: 1d}");

    let run = crate::run(&sweeper, "audit --compare new.yaml -o json");

    let driver = run.row(&app.driver);
    assert_eq!(
        [&driver["verdict"], &driver["then"]["verdict"]],
        ["suspect"; 2]
    );
    assert_eq!(
        (&driver["effect"], &driver["losesLogs"]),
        (&json!("sooner"), &json!(true))
    );
    assert!(driver.text("/then/goes/at") > ago(MINUTE).as_str());
}
