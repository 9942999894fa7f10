use std::time::Duration;

use spark_sweeper_core::config::{Config, Schedule, Selector};
use spark_sweeper_core::model::Labels;
use sweeper_fixtures::policy;

fn error(text: &str) -> String {
    Config::parse(text, "config.yaml").unwrap_err().to_string()
}

#[test]
fn a_mistake_is_named_with_its_line_and_its_remedy() {
    for (text, line, says) in [
        ("# a\n\ngrase: 5m", 3, "Did you mean `grace`?"),
        (
            "limits:\n  deletesPerSeconds: 5",
            2,
            "Did you mean `deletesPerSecond`?",
        ),
        ("retention:\n  faild: 5m", 2, "Did you mean `failed`?"),
        ("\nmode: enforse", 2, "Did you mean `enforce`?"),
        ("kinds:\n- pods\n- deployments", 3, "Expected one of: pods"),
        ("mode: audit\ngrace: 300", 2, "has no unit"),
        ("grace: 5M", 1, "ambiguous"),
        ("grace:", 1, "needs a value"),
        ("grace: 1m\ngrace: 2m", 2, "duplicate"),
        (
            "deleteSuspects:\n  stuck-terminating: 1h",
            2,
            "unknown value",
        ),
        ("appLabels: []", 1, "at least one"),
        ("appLabels: ['a,b']", 1, "label key"),
        (
            "namespaces:\n  exclude: [Kube-System]",
            2,
            "can match no namespace",
        ),
        ("schedule: 500ms", 1, "between 1s"),
        ("schedule: 0 0 30 2 *", 1, "never fires"),
        ("schedule: 0 0 0 * * *", 1, "five cron fields"),
        ("schedule: */5 * * * *", 1, "needs quotes"),
        ("limits: {deletesPerSecond: 0}", 1, "from 1 to"),
        ("limits: {sweepDeadline: 0s}", 1, "longer than zero"),
        ("overrides:\n- match: {labels: ''}", 2, "selector"),
        (
            "overrides:\n- match:\n    labels:\n  mode: enforce",
            3,
            "needs a value",
        ),
        ("overrides:\n- match: {scheduler: null}", 2, "needs a value"),
        ("overrides:\n- match:\n  mode: enforce", 2, "expected keys"),
        ("overrides:\n- match: {namespaces: []}", 2, "at least one"),
        (
            "launchers:\n- {group: a.io, kind: A, state: 'status[0]', final: [Done]}",
            2,
            "no path",
        ),
    ] {
        let message = error(text);
        assert!(
            message.starts_with(&format!("config.yaml, line {line}: ")),
            "{text}: {message}"
        );
        assert!(message.contains(says), "{text}: {message}");
    }
}

#[test]
fn a_file_that_sets_nothing_means_the_defaults() {
    let defaults = policy("{}").hash();
    for text in [
        "",
        "# only\r\n# comments\r\n",
        "---\n",
        "\u{feff}",
        "overrides:\n# - match: {}\nlimits:\nnamespaces:\n  exclude:\n",
    ] {
        assert_eq!(policy(text).hash(), defaults, "{text:?}");
    }
    assert_ne!(policy("grace: 6m").hash(), defaults);
}

#[test]
fn cron_fires_on_either_of_two_restricted_days() {
    let jobs = |text: &str| text.parse::<Schedule>().unwrap();
    let cron = |jobs: &[&str]| Schedule::Cron(jobs.iter().map(|job| (*job).to_owned()).collect());
    assert_eq!(jobs("30 4 1 * 5"), cron(&["0 30 4 1 * *", "0 30 4 * * 5"]));
    assert_eq!(jobs("*/5 * * * MON"), cron(&["0 */5 * * * MON"]));
    assert_eq!(jobs("0 0 30 2 1"), cron(&["0 0 0 * 2 1"]));
    assert_eq!(jobs("1h 30m"), Schedule::Every(Duration::from_mins(90)));
}

#[test]
fn selectors_mean_what_they_do_to_kubectl() {
    let labels = Labels(
        [
            ("team".into(), "ml".into()),
            ("example.com/tier".into(), "".into()),
        ]
        .into_iter()
        .map(spark_sweeper_core::model::Arc::new)
        .collect(),
    );
    let matches = |text: &str| {
        text.parse::<Selector>()
            .map(|selector| selector.matches(&labels))
    };
    for text in [
        "team=ml",
        "team == ml",
        "team in (a, ml),!wave",
        "wave!=1",
        "wave notin (1)",
        "example.com/tier=",
    ] {
        assert_eq!(matches(text), Ok(true), "{text}");
    }
    for text in [
        "team!=ml",
        "team=ml,wave",
        "team notin (ml)",
        "!team",
        "wave in (1)",
    ] {
        assert_eq!(matches(text), Ok(false), "{text}");
    }
    for text in [
        "",
        "team=ml,",
        "team in ml",
        "team is (ml)",
        "team in (ml",
        "team=a=b",
        "team>1",
    ] {
        assert!(matches(text).is_err(), "{text}");
    }
}

#[test]
fn the_example_file_spells_out_the_defaults() {
    let mut example = policy(include_str!("../../../../examples/config.yaml"));
    let facts = spark_sweeper_core::config::AppFacts {
        namespace: &Default::default(),
        namespace_unreadable: false,
        subjects: &Vec::new,
        has_group_of: &|_| false,
    };
    let retentions = |policy: &spark_sweeper_core::config::Policy| {
        [true, false].map(|succeeded| policy.for_app(&facts).retention(succeeded, None))
    };
    assert_eq!(retentions(&example), retentions(&policy("")));
    example.config.retention = Default::default();
    assert_eq!(example.hash(), policy("").hash());
}

#[test]
fn an_overrides_suspects_that_are_all_commented_out_are_none() {
    let of_override = |keys: &str| {
        let yaml = format!(
            "deleteSuspects: {{driver-exited: 1h}}\noverrides:\n- match: {{namespaces: [a]}}\n  {keys}"
        );
        policy(&yaml).config.overrides.remove(0).delete_suspects
    };
    assert_eq!(
        of_override("deleteSuspects:\n  # driver-exited: 2h"),
        Some([].into())
    );
    assert_eq!(of_override("grace: 1h"), None);
}

#[test]
fn each_deletable_suspect_has_the_name_of_a_reason() {
    use spark_sweeper_core::{config::DeletableSuspect, model::Reason};
    use strum::{IntoEnumIterator, VariantNames};

    for name in DeletableSuspect::VARIANTS {
        assert!(Reason::iter().any(|it| it.to_string() == *name), "{name}");
    }
}
