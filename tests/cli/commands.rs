//! The `sweep` that a report prints, and reports in which nothing could be judged. `tests/live/printed.rs` runs the commands.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{
    support::{App, HOUR, Object, Sweeper, new_object},
    with_dump,
};

const HUMAN_FORMATS: [&str; 3] = ["table", "markdown", "html"];

/// The app `first` in `etl`, and `second` in `ml`. Each has leaked a running executor and a Workload.
fn two_namespaces(ml: impl Fn(Value) -> Value) -> Sweeper {
    let apps = [("etl", "first", "q1", 4), ("ml", "second", "q12", 8)];
    let objects = apps
        .into_iter()
        .flat_map(|(namespace, name, queue, cores)| {
            let app = App::new(namespace, name).failed(HOUR);
            [app.executor(1), app.workload(queue, cores), app.driver]
        });
    let namespace = |name| new_object("v1", "Namespace", "", name);
    with_dump(&Vec::from_iter(
        objects.chain([namespace("etl"), ml(namespace("ml"))]),
    ))
}

fn output(sweeper: &Sweeper, line: &str) -> String {
    let words = line.split(' ').chain(["--from", "dump.json"]);
    sweeper.run(&Vec::from_iter(words)).exits(0).stdout
}

/// The flags of each `sweep` in it, but for `--config`.
fn sweeps(output: &str) -> BTreeSet<String> {
    let commands = output.split("spark-sweeper sweep").skip(1);
    let flags = commands.map(|rest| rest.split(['\n', '`', '<', '"']).next().unwrap());
    let without_config = |flags: &str| {
        let words = flags.split_whitespace();
        Vec::from_iter(words.filter(|word| !word.contains("config"))).join(" ")
    };
    flags.map(without_config).collect()
}

fn set<const N: usize>(commands: [&str; N]) -> BTreeSet<String> {
    commands.map(str::to_owned).into()
}

#[test]
fn explain_offers_a_sweep_of_its_own_app_alone() {
    let (sweeper, id) = (two_namespaces(|it| it), App::new("ml", "second").id);
    for format in ["markdown", "html"] {
        let text = output(
            &sweeper,
            &format!("explain second -n etl -n ml -o {format}"),
        );
        assert_eq!(sweeps(&text), set([&format!("-n ml --app {id}")]));
    }
}

#[test]
fn what_a_mode_spares_gets_the_cause_in_place_of_a_command() {
    let annotated = two_namespaces(|ml| ml.annotation("spark-sweeper/mode", "audit"));
    let configured = |config| {
        let sweeper = two_namespaces(|it| it);
        sweeper.configure(config);
        sweeper
    };
    for (sweeper, cause) in [
        (annotated, "set by the Namespace"),
        (
            configured("enforceNamespaces: [etl]"),
            "set by enforceNamespaces",
        ),
        (
            configured("overrides: [{match: {namespaces: [ml]}, mode: audit}]"),
            "set by the override",
        ),
        (
            configured("{mode: audit, overrides: [{match: {namespaces: [etl]}, mode: enforce}]}"),
            "set by the configuration",
        ),
    ] {
        for format in HUMAN_FORMATS {
            for command in ["audit -n ml", "audit --queue q12", "explain second"] {
                let text = output(&sweeper, &format!("{command} -o {format}"));
                assert!(sweeps(&text).is_empty() && text.contains(cause), "{text}");
            }
            let text = output(&sweeper, &format!("audit -o {format}"));
            assert!(
                sweeps(&text).contains("") && text.contains("To delete the other 2 leaks"),
                "{text}"
            );
        }
        assert_eq!(
            sweeps(&output(&sweeper, "queues")),
            set(["--queue kueue/q1"])
        );
    }
}

#[test]
fn under_a_configuration_that_audits_the_command_has_the_mode_that_it_needs() {
    let sweeper = two_namespaces(|it| it);
    sweeper.configure("mode: audit");
    for format in HUMAN_FORMATS {
        let text = output(&sweeper, &format!("audit -o {format}"));
        assert!(text.contains("The configuration only audits."), "{text}");
        assert!(sweeps(&text).contains("--mode enforce"), "{text}");
    }
    assert_eq!(
        sweeps(&output(&sweeper, "audit --mode enforce")),
        set(["--mode enforce"])
    );
    assert_eq!(
        sweeps(&output(&sweeper, "queues q1")),
        set(["--mode enforce --queue kueue/q1"])
    );
}

#[test]
fn no_command_is_offered_that_the_breaker_would_stop() {
    let sweeper = two_namespaces(|it| it);
    sweeper.configure("limits: {breakerApps: 1}");
    assert_eq!(
        sweeps(&output(&sweeper, "audit")),
        set(["--override-breaker"])
    );
    // One queue's apps are within the limit.
    assert!(sweeps(&output(&sweeper, "audit -o html")).contains("--queue kueue/q12"));
    assert_eq!(
        sweeps(&output(&sweeper, "queues q1")),
        set(["--queue kueue/q1"])
    );

    sweeper.configure("limits: {breakerApps: 0}");
    let text = output(&sweeper, "queues q1");
    assert!(text.contains("With the breaker overridden"), "{text}");
    assert_eq!(sweeps(&text), set(["--queue kueue/q1 --override-breaker"]));
}

#[test]
fn a_page_about_one_queue_offers_no_sweep_of_another() {
    let app = App::new("etl", "both").failed(HOUR);
    let sweeper = with_dump(&[
        app.workload("asked", 1),
        app.pod_group("other", 9),
        app.driver.clone(),
    ]);
    let page = output(&sweeper, "audit --queue asked -o html");
    assert_eq!(
        sweeps(&page),
        set(["--queue asked", &format!("-n etl --app {}", app.id)])
    );
}

#[test]
fn a_report_that_could_judge_nothing_says_that_first_and_once() {
    let app = App::long_dead("etl", "dead");
    let sweeper = with_dump(&[app.service(), app.conf_map(), app.pod_group("q1", 4)]);
    for (format, start) in HUMAN_FORMATS
        .into_iter()
        .zip(["", "**", "<h1 class=\"headline\">"])
    {
        let text = output(&sweeper, &format!("audit -o {format}"));
        let headline =
            format!("{start}dump.json: nothing could be judged, as the dump has no pods.");
        assert!(text.contains(&headline), "{text}");
        assert_eq!(text.matches("be judged").count(), 1, "{text}");
        assert!(!text.to_lowercase().contains("no leak"), "{text}");
    }
}
