//! What a configuration does: entries that match nothing, modes and the breaker that hold leaks back, and `check --offline`.

use serde_json::json;

use crate::support::*;
use crate::{sweeper, with_dump};

/// A dead app in each of `etl` and `ml`, with 5 leaks and 4 cores of the queue `batch`. `ml` asks to be only audited.
fn run(config: &str, args: &[&str]) -> Run {
    let namespace = |name| new_object("v1", "Namespace", "", name);
    let mut objects = vec![
        namespace("etl"),
        namespace("empty"),
        namespace("ml").annotation("spark-sweeper/mode", "audit"),
    ];
    for name in ["etl", "ml"] {
        let app = App::long_dead(name, &format!("{name}-job"));
        let app = app.with_driver(|driver| driver.label("team", name));
        objects.extend(app.objects());
        objects.push(app.workload(
            if config.contains("# apart") {
                name
            } else {
                "batch"
            },
            4,
        ));
    }
    let sweeper = with_dump(&objects);
    if !config.is_empty() {
        sweeper.configure(config);
    }
    sweeper
        .run(&[args, &["--from", "dump.json"]].concat())
        .exits(0)
}

fn warnings(config: &str, args: &[&str]) -> Vec<String> {
    let report = run(config, &[&["audit", "-o", "json"], args].concat()).report();
    serde_json::from_value(report["warnings"].clone()).unwrap()
}

#[test]
fn an_entry_that_matches_nothing_is_a_warning_that_names_it() {
    for (config, start) in [
        (
            "overrides: [{match: {labels: team=elt}}]",
            "overrides[0] (labels: team=elt) matches no app",
        ),
        (
            "overrides: [{match: {namespaces: [elt]}}]",
            "overrides[0] (namespaces: [elt]) matches no app",
        ),
        (
            "overrides: [{match: {namespaceLabels: a=b}}]",
            "overrides[0] (namespaceLabels: a=b)",
        ),
        (
            "overrides: [{match: {scheduler: volcano}}]",
            "overrides[0] (scheduler: volcano)",
        ),
        (
            "overrides: [{match: {labels: team}}, {match: {namespaces: [ml]}}]",
            "overrides[1] (namespaces: [ml])",
        ),
        (
            "overrides: [{match: {namespaces: [ml, elt]}}]",
            "overrides[0].match.namespaces[1] (elt)",
        ),
        (
            "enforceNamespaces: [etl, ci-*]",
            "enforceNamespaces[1] (ci-*) matches no namespace.",
        ),
        (
            "{enforceNamespaces: [ml], namespaces: {exclude: [ml]}}",
            "enforceNamespaces[0] (ml) matches no namespace: `namespaces`",
        ),
    ] {
        let warnings = warnings(config, &[]);
        assert!(
            warnings.len() == 1 && warnings[0].starts_with(start),
            "{config}: {warnings:?}"
        );
    }
}

#[test]
fn an_entry_is_not_blamed_for_what_the_command_leaves_out() {
    let by_label = "{overrides: [{match: {labels: team=ml}}], enforceNamespaces: [ml, empty]}";
    for (config, args) in [
        (by_label, &[][..]),
        (by_label, &["-n", "etl"]),
        (by_label, &["--app", "etl-job"]),
        ("overrides: [{match: {namespaces: [empty]}}]", &[]),
        ("overrides: [{match: {namespaces: [ml]}, mode: 'off'}]", &[]),
    ] {
        let warnings = warnings(config, args);
        assert!(
            !warnings.iter().any(|it| it.contains("matches")),
            "{config} {args:?}: {warnings:?}"
        );
    }
    let within = "overrides: [{match: {namespaces: [etl], labels: team=ml}}]";
    assert_eq!(warnings(within, &["-n", "etl"]).len(), 1);
}

#[test]
fn the_audit_says_how_many_leaks_the_modes_would_delete() {
    for (config, enforced) in [
        ("mode: enforce", 5),
        ("grace: 1h", 0),
        ("{mode: enforce, enforceNamespaces: [ml]}", 0),
    ] {
        assert_eq!(
            run(config, &["audit", "-o", "json"]).report()["enforcedLeaks"],
            enforced
        );
        for format in ["table", "markdown", "html"] {
            run(config, &["audit", "-o", format])
                .says(&format!("would delete {enforced} of the 10 leaks"));
        }
    }
    run("", &["audit"]).never_says("would delete");
}

#[test]
fn a_mode_that_holds_leaks_back_is_named_and_no_sweep_is_promised_for_them() {
    let held = "No sweep deletes 5 leaks in ml: mode audit, set by the Namespace's annotation.";

    run("", &["audit", "--queue", "batch"]).tells(held);
    run("", &["explain", "ml-job"])
        .tells(held)
        .never_says("`sweep` deletes");
    run("", &["explain", "etl-job"]).never_says("No sweep");
    run("", &["queues"]).tells(held).says("A sweep frees 4 ");
    run("# apart", &["queues", "ml"])
        .tells(held)
        .never_says("spark-sweeper sweep");
    assert_eq!(
        run("", &["queues", "-o", "json"]).report()["warnings"][0],
        json!(format!("kueue/batch: {held}"))
    );
}

#[test]
fn a_mode_that_the_printed_sweep_lifts_is_not_said_to_stop_every_sweep() {
    let lifted = "It takes a sweep in mode enforce to delete 5 leaks in etl: mode audit";

    for args in [
        &["audit", "--queue", "batch", "-n", "etl"][..],
        &["queues", "-n", "etl"],
        &["explain", "etl-job"],
    ] {
        run("mode: audit", args)
            .tells(lifted)
            .never_says("o sweep deletes");
    }
    run("mode: audit", &["explain", "ml-job"]).tells("No sweep deletes 5 leaks in ml");
}

#[test]
fn a_breaker_that_other_apps_trip_is_named_for_the_one_that_is_asked_about() {
    let objects = ["a", "b"].map(|name| {
        let app = App::long_dead("etl", name);
        [app.objects(), vec![app.workload(name, 4)]].concat()
    });
    let sweeper = with_dump(&objects.concat());
    let asks = |limit: u32| {
        sweeper.configure(&format!("limits: {{breakerApps: {limit}}}"));
        [
            &["explain", "a"][..],
            &["audit", "--queue", "a"],
            &["queues", "a"],
        ]
        .map(|args| {
            sweeper
                .run(&[args, &["--from", "dump.json"]].concat())
                .exits(0)
        })
    };

    for run in asks(1) {
        run.tells("would trip the breaker (2 runs, breakerApps: 1). It holds back 1 app");
    }
    for run in asks(2) {
        run.never_says("breaker");
    }
}

#[test]
fn a_breaker_for_each_namespace_says_where_it_trips() {
    run(
        "limits: {breakerApps: 0, breakerScope: namespace}",
        &["audit"],
    )
    .says("The breaker would trip in etl: 1 run with unfinished pods");
}

#[test]
fn explain_prints_the_command_that_its_note_on_the_breaker_leads_up_to() {
    run("limits: {breakerApps: 0}", &["explain", "etl-job"])
        .says("with the other leaks: spark-sweeper sweep");
}

#[test]
fn check_offline_needs_no_cluster_and_fails_only_on_a_bad_file() {
    let sweeper = sweeper();
    let check = |yaml: &str| {
        sweeper.write("new.yaml", yaml);
        sweeper.run(&["check", "--offline", "--config", "new.yaml"])
    };

    check("mode: enforce")
        .exits(0)
        .says("new.yaml: valid, mode enforce")
        .never_says("warning");
    check("mode: enforce\ngrace: 300")
        .exits(2)
        .says("new.yaml, line 2");
    check("").exits(0).says("that of the defaults");
    check("grace: 1s").exits(0).says("warning: grace is 1s");
    sweeper
        .run(&["check", "--offline", "--config", "installed"])
        .exits(2)
        .says("--offline reads no cluster");
}

#[test]
fn check_offline_names_the_entries_that_can_match_on_no_cluster() {
    let sweeper = sweeper();
    sweeper.configure(
        "
namespaces: {exclude: [secret]}
enforceNamespaces: [etl, secret]
overrides:
  - match: {namespaces: [ci-*], labels: team=ml}
  - match: {namespaces: [ci-one], labels: 'hold,team=ml'}
  - match: {namespaces: [ci-one]}
  - match: {labels: team=ml}",
    );

    let check = sweeper.run(&["check", "--offline"]).exits(0);

    assert_eq!(check.stdout.matches("warning:").count(), 2, "{check}");
    check
        .tells("overrides[1] (namespaces: [ci-one], labels: hold,team=ml) has no effect: overrides[0] comes first")
        .tells("enforceNamespaces[1] (secret) matches no namespace");
}
