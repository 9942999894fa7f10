//! The chart and the binary each work out which rights a configuration needs, and must agree.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::release::{CHART, Release};
use super::rendering::{granted, render};
use crate::support::{Object, Sandbox, project_path};

/// By namespace, or `*` for the whole cluster.
type Rights = BTreeMap<String, BTreeSet<String>>;

fn granted_by_the_chart(config: &Value) -> Rights {
    let mut rights = Rights::new();
    for role in render(&project_path(CHART), &json!({"config": config})) {
        let place = match role.kind() {
            "ClusterRole" => "*",
            "Role" => role.namespace(),
            _ => continue,
        };
        rights
            .entry(place.to_owned())
            .or_default()
            .extend(granted(&role));
    }
    rights
}

/// The rules that `check` prints for someone who has no right at all.
fn asked_for_by_check(sandbox: &Sandbox, config: &Value) -> Rights {
    sandbox.sweeper.configure(&config.to_string());
    let advice = sandbox.sweeper.run(&["check"]).exits(1).stdout;
    let mut rights = Rights::new();
    for section in advice.split("\n# Missing ").skip(1) {
        let (heading, rules) = section.split_once(":\n").unwrap();
        let place = heading
            .split_once("a Role in ")
            .map_or("*", |(_, name)| name);
        let role = json!({"rules": serde_saphyr::from_str::<Value>(rules).unwrap()});
        rights
            .entry(place.to_owned())
            .or_default()
            .extend(granted(&role));
    }
    rights
}

fn without_rights() -> Sandbox<'static> {
    let sandbox = Sandbox::new();
    sandbox.restrict_to(&[]);
    sandbox
}

/// Each `PLACE: verb resource` of a right that changes something of an app.
fn writes(rights: &Rights) -> BTreeSet<String> {
    let is_write = |right: &&String| {
        right.starts_with("delete ") || right.starts_with("patch ") || *right == "create events"
    };
    let in_place = |(place, rights): (&String, &BTreeSet<String>)| {
        Vec::from_iter(
            rights
                .iter()
                .filter(is_write)
                .map(|right| format!("{place}: {right}")),
        )
    };
    rights.iter().flat_map(in_place).collect()
}

#[test]
fn check_asks_for_deletes_just_where_the_chart_grants_them() {
    let sandbox = without_rights();
    // `A` and `B` stand for overrides that enforce there, `GLOB` for one in `a*`, and `LABEL` for one by label.
    for (config, expected) in [
        ("mode: enforce", "*"),
        ("mode: enforce, enforceNamespaces: [a, b, a]", "a b"),
        (
            "mode: enforce, namespaces: {include: [a, b], exclude: [b]}",
            "a",
        ),
        ("mode: enforce, namespaces: {include: [a, 'b*']}", "*"),
        ("mode: enforce, namespaces: {exclude: [a]}", "*"),
        (
            "mode: enforce, enforceNamespaces: [a, b], namespaces: {include: [b, c]}",
            "b",
        ),
        (
            "mode: enforce, enforceNamespaces: [a1, b1, a12], namespaces: {include: ['a?']}",
            "a1",
        ),
        (
            "mode: enforce, enforceNamespaces: [a1, ba1], namespaces: {exclude: ['a*']}",
            "ba1",
        ),
        ("mode: enforce, overrides: [A]", "*"),
        ("overrides: [A]", "a"),
        ("overrides: [A], kinds: [launchers, ingresses]", "a"),
        ("mode: 'off', overrides: [A, B]", "a b"),
        ("overrides: [A, {match: {namespaces: [c]}, grace: 1m}]", "a"),
        ("overrides: [A, B], enforceNamespaces: [b, c]", "b"),
        ("overrides: [A], enforceNamespaces: [b]", ""),
        ("overrides: [A, B], namespaces: {include: ['a*']}", "a"),
        ("overrides: [A, B], namespaces: {exclude: ['?']}", ""),
        ("overrides: [B, GLOB]", "*"),
        ("overrides: [GLOB], enforceNamespaces: [a1]", "a1"),
        ("overrides: [LABEL], namespaces: {include: [a, b]}", "a b"),
        (
            "overrides: [A], kinds: [secrets, podgroups], releaseKueueGroups: true",
            "a",
        ),
    ] {
        let enforcing = [
            ("LABEL", "labels: team=ml"),
            ("GLOB", "namespaces: ['a*']"),
            ("A", "namespaces: [a]"),
            ("B", "namespaces: [b]"),
        ];
        let yaml = enforcing
            .iter()
            .fold(format!("{{{config}}}"), |yaml, (word, matching)| {
                yaml.replace(word, &format!("{{match: {{{matching}}}, mode: enforce}}"))
            });
        let config: Value = serde_saphyr::from_str(&yaml).unwrap();

        let chart = writes(&granted_by_the_chart(&config));

        assert_eq!(
            writes(&asked_for_by_check(&sandbox, &config)),
            chart,
            "{yaml}"
        );
        let places =
            BTreeSet::from_iter(chart.iter().map(|right| right.split(':').next().unwrap()));
        assert_eq!(places, expected.split_whitespace().collect(), "{yaml}");
    }
}

#[test]
fn check_is_content_with_an_override_that_enforces_in_one_namespace() {
    let release = Release::at(Release::shared_plane(), "one-override");
    let namespace = &release.pod.namespace;
    let overrides = json!([{"match": {"namespaces": [namespace]}, "mode": "enforce"}]);
    release.install(&json!({"config": {"overrides": overrides}}));
    release.wait_for_fence(namespace);

    release
        .exec("check --lease one-override/spark-sweeper")
        .exits(0)
        .says("Every right is there");
    release
        .exec("check --mode enforce")
        .exits(1)
        .says("a ClusterRole");
}

#[test]
fn a_launchers_plural_is_the_same_to_both() {
    let plurals = [
        ("SparkJob", "sparkjobs"),
        ("SparkQuery", "sparkqueries"),
        ("SparkGateway", "sparkgateways"),
        ("SparkBatch", "sparkbatches"),
        ("SparkMesh", "sparkmeshes"),
        ("SparkProcess", "sparkprocesses"),
        ("SparkBox", "sparkboxes"),
        ("SparkGraph", "sparkgraphs"),
        ("Y", "ys"),
    ];
    let launcher = |(kind, _)| json!({"group": "unserved.example.com", "kind": kind, "state": "status.phase", "final": ["Done"]});
    let config = json!({"launchers": plurals.map(launcher)});
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure(&config.to_string());

    let (chart, audit) = (granted_by_the_chart(&config), sandbox.audit(&[]).exits(0));

    for (_, plural) in plurals {
        let resource = format!("{plural}.unserved.example.com");
        assert!(
            chart["*"].contains(&format!("list {resource}")),
            "the chart lacks {resource}"
        );
        assert_eq!(audit.coverage(&resource), "absent");
    }
}
