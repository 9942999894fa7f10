//! Each format, as a snapshot. `INSTA_UPDATE=always cargo test --test cli` renews them.

use crate::{many_dead_apps, run_on};

const DAY_OF_SPARK: &[&str] = &[
    "core/executors-outlive-driver",
    "core/kueue-pod-group",
    "ecosystem/stuck-on-a-dead-node",
    "ecosystem/yunikorn",
];

#[test]
fn each_format_matches_its_snapshot() {
    for format in ["table", "json", "csv", "markdown", "html"] {
        let output = run_on(DAY_OF_SPARK, &["audit", "-o", format])
            .exits(0)
            .stdout;
        // The page's style and script are tested in a browser.
        let [style, script] = [
            include_str!("../../crates/report/src/page/report.css"),
            include_str!("../../crates/report/src/page/report.js"),
        ];
        insta::assert_snapshot!(
            format,
            output
                .replace(style.trim_end(), "…")
                .replace(script.trim_end(), "…")
        );
    }
}

#[test]
fn a_queue_names_the_apps_that_hold_it_since_when_and_how_to_free_it() {
    insta::assert_snapshot!(
        "queue",
        run_on(DAY_OF_SPARK, &["audit", "--queue", "analytics"])
            .exits(0)
            .stdout
    );
}

#[test]
fn each_suspect_gets_a_line_that_says_what_to_do() {
    let scenarios = [
        "ecosystem/suspicious-drivers",
        "core/client-mode",
        "core/kueue-pod-group",
        "ecosystem/stuck-on-a-dead-node",
    ];
    let table = run_on(&scenarios, &["audit", "--all"]).exits(0).stdout;
    insta::assert_snapshot!("suspects", table[table.find("SUSPECTS").unwrap()..]);
}

#[test]
fn a_filter_that_matches_nothing_says_so() {
    run_on(DAY_OF_SPARK, &["audit", "--queue", "bach"])
        .says("No Spark app holds quota of the queue bach");
    run_on(DAY_OF_SPARK, &["audit", "--app", "joins"])
        .says("No Spark app has the id or name joins");
}

#[test]
fn core_hours_count_from_the_drivers_end() {
    let report = run_on(&["core/executors-outlive-driver"], &["audit", "-o", "json"]).report();
    assert_eq!(report["queues"][0]["coreHours"], 8.0);
    assert_eq!(report["queues"][1]["coreHours"], 5.0);
    // The app's Workload and its PodGroup stand for the same cores.
    assert_eq!(report["namespaces"][0]["coreHours"], 8.0);
}

#[test]
fn ten_thousand_leaks_fit_a_screen_with_the_worst_first() {
    let sweeper = many_dead_apps(5000);
    let table = sweeper
        .run(&["audit", "--from", "dump.json"])
        .exits(0)
        .says("10,000 leaked objects")
        .stdout;
    assert!(table.lines().count() <= 32, "{table}");
    let first_app = table.lines().find(|line| line.contains(" job")).unwrap();
    assert!(first_app.contains(" job5000 "), "{table}");
    let everything = sweeper
        .run(&["audit", "--from", "dump.json", "--all"])
        .stdout;
    let (leaking, going_later) = everything.split_once("GOES").unwrap();
    assert_eq!(
        [leaking, going_later].map(|it| it.matches(" job").count()),
        [5000; 2]
    );
}

#[test]
fn an_audit_says_when_the_breaker_would_trip_for_the_apps_that_can_be_enforced() {
    let trips = |config: &str| {
        let sweeper = crate::sweeper();
        sweeper.configure(&format!("limits: {{breakerApps: 1}}\n{config}"));
        let table =
            crate::support::Run::of(sweeper.command(&["audit"]).args(crate::from(DAY_OF_SPARK)))
                .exits(0)
                .stdout;
        table.contains("The breaker would trip: 2 runs")
    };
    assert!(trips("") && trips("mode: audit") && trips("mode: enforce"));
    assert!(!trips("enforceNamespaces: [yunikorn]"));
    assert!(!trips(
        "mode: audit\noverrides: [{match: {scheduler: yunikorn}, mode: enforce}]"
    ));
}
