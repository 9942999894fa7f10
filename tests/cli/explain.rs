use crate::{
    run_on,
    support::{App, HOUR, Object, Run, project_path},
    sweeper,
};

const JOIN: &[&str] = &["core/executors-outlive-driver"];

#[test]
fn it_gives_the_chain_of_evidence_and_how_to_pin() {
    insta::assert_snapshot!(
        "explain",
        run_on(JOIN, &["explain", "join"]).exits(0).stdout
    );
}

#[test]
fn any_name_of_an_app_finds_it() {
    let by_name = run_on(JOIN, &["explain", "join"]).stdout;
    for name in [
        "spark-e15f6ae316e5836bb7d57bd5e75215fb",
        "join-abf40f5790ccdb2c-exec-1",
        "pod/join-abf40f5790ccdb2c-driver",
        "workloads.kueue.x-k8s.io/spark-join-abf40f5790ccdb2c",
        "executors-outlive-driver/join",
    ] {
        assert_eq!(
            run_on(JOIN, &["explain", name]).exits(0).stdout,
            by_name,
            "{name}"
        );
    }
    run_on(JOIN, &["explain", "svc/join-abf40f5790ccdb2c-driver"]).exits(2);
}

#[test]
fn it_names_what_keeps_an_object() {
    for (scenario, name, says) in [
        (
            "core/used-by-a-live-pod",
            "first",
            "The live Pod/second-4fe40b6105c9b1d4-exec-1 uses it",
        ),
        (
            "core/pinned",
            "until",
            "on Pod/until-87c14054c354be78-driver keeps it, until 2026-01-16T12:00:00Z",
        ),
        (
            "core/someone-elses",
            "step",
            "Workflow.argoproj.io/pipeline owns it",
        ),
        ("core/someone-elses", "cm/tuning", "Helm marks it"),
        (
            "ecosystem/volumes",
            "stream",
            "It owns PersistentVolumeClaim/checkpoints",
        ),
        (
            "ecosystem/operator-will-retry",
            "sparkapp/failing",
            "is FAILING",
        ),
        ("core/finished-app", "job-result", "is not Spark's"),
    ] {
        run_on(&[scenario], &["explain", name]).exits(0).says(says);
    }
}

#[test]
fn it_says_which_mode_and_override_apply() {
    let sweeper = sweeper();
    let explain = || {
        Run::of(
            sweeper
                .command(&["explain", "join"])
                .args(crate::from(JOIN)),
        )
        .exits(0)
    };
    sweeper.configure(
        "overrides: [{match: {labels: absent}}, {match: {scheduler: kueue}, mode: enforce}]",
    );
    explain()
        .says("Mode enforce, by the override")
        .says("overrides[1] applies");
    sweeper.configure("mode: off");
    explain().says("is in mode off, by the configuration");
}

#[test]
fn a_near_miss_is_offered_and_of_several_runs_the_newest_is_explained() {
    run_on(JOIN, &["explain", "joim"])
        .exits(2)
        .says("Did you mean: join");
    run_on(&["core/shared-labels"], &["explain", "daily"])
        .exits(0)
        .says("App daily (spark-8963008a8da9c8d90a15c3809e310b66)")
        .says("daily fits 2 runs, and this is the newest")
        .says("shared-labels/spark-e92b9f6f2b4eba137bbf3da4610b9bd5   started 5d ago, driver succeeded 2d ago");
}

/// The file is in the first released format, so it stays as it is.
#[test]
fn the_log_answers_for_what_is_gone_even_among_foreign_lines_and_without_a_cluster() {
    let log = project_path("tests/cli/daemon.log");
    let explain = |name| sweeper().run(&["explain", name, "--history", log.to_str().unwrap()]);
    insta::assert_snapshot!("history", explain("nightly").exits(0).stdout);
    assert_eq!(
        explain("svc/nightly-ff7c1aa2ab84832d-driver-svc")
            .exits(0)
            .stdout
            .lines()
            .count(),
        1
    );
    explain("nightyl").exits(2).says("Did you mean: nightly");
}

#[test]
fn it_says_where_each_pin_is_and_how_to_remove_it() {
    run_on(
        &["further/pins/pins-as-labels"],
        &["explain", "label-exec-1"],
    )
    .says("The label spark-sweeper/keep on Pod/label-driver keeps it")
    .says("To unpin it: kubectl label pod/label-driver spark-sweeper/keep- -n pins-as-labels\n");
    run_on(
        &["further/pins/pinned-namespaces"],
        &["explain", "paused-driver"],
    )
    .says("To unpin it: kubectl annotate namespace/paused spark-sweeper/paused- -n paused\n");
}

#[test]
fn a_key_that_only_looks_like_ours_gets_a_warning_and_a_harmless_one_gets_none() {
    let scenarios = ["further/pins/stray-keys", "further/pins/pinned-namespaces"];
    let report = run_on(&scenarios, &["audit", "-o", "json"]).report();
    let warnings = report["warnings"].to_string();
    for expected in [
        "Pod/domain-driver in stray-keys is kept, as its label spark-sweeper.io/keep",
        "Pod/mode-driver in stray-keys is kept, as its annotation spark-sweeper/mode",
        "ConfigMap/results in stray-keys is kept, as its label spark-sweeper.io/keep",
        "Everything in Namespace stray is kept, as its label spark-sweeper.io/keep",
    ] {
        assert!(warnings.contains(expected), "{warnings}");
    }
    for harmless in ["nudged", "named", "harmless", "annotated"] {
        assert!(!warnings.contains(harmless), "{warnings}");
    }
}

#[test]
fn a_driver_that_was_deleted_is_not_said_to_have_failed() {
    let scenario = ["further/terminating/deleted-while-it-ran"];
    run_on(&scenario, &["explain", "stopping-driver"])
        .says("This driver was deleted while it ran")
        .never_says("failed");
    run_on(&scenario, &["explain", "crashed-driver"]).says("This driver failed");
}

#[test]
fn an_id_wins_over_a_newer_apps_name_also_behind_a_namespace() {
    let older = App::new("a", "first")
        .started(3 * HOUR)
        .driver
        .label("spark-app-selector", "etl");
    let newer = App::new("a", "etl").started(HOUR).driver;

    let run = crate::run(
        &crate::with_dump(&[older.clone(), newer.clone()]),
        "explain a/etl",
    );

    run.says(older.name()).never_says(newer.name());
}
