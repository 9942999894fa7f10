//! Which keys two policies differ in.

use sweeper_fixtures::policy;

#[test]
fn another_spelling_of_a_policy_is_no_difference() {
    for (one, other) in [
        ("", include_str!("../../../../examples/config.yaml")),
        ("", "{mode: enforce, quotaGrace: 300s, schedule: 1s}"),
        ("", "{enforceNamespaces: ['*'], launcherRetention: 1d}"),
        ("retention: 1d", "retention: {failed: 24h}"),
        ("kinds: [pods, services]", "kinds: [services, pods, pods]"),
        (
            "overrides: [{match: {namespaces: [a, b], labels: 'x=1,y in (p,q)'}, grace: 1h}]",
            "overrides: [{grace: 60m, match: {labels: 'y in (q, p), x==1', namespaces: [b, a]}}]",
        ),
    ] {
        assert_eq!(policy(one).differences(&policy(other)), [""; 0], "{other}");
    }
}

#[test]
fn each_key_that_has_an_effect_is_named() {
    for setting in [
        "mode: audit",
        "enforceNamespaces: [etl]",
        "enforceNamespaces: null",
        "namespaces: {exclude: [etl]}",
        "grace: 1h",
        "quotaGrace: 0s",
        "retention: {failed: never}",
        "stuckAfter: 2h",
        "maxAge: 7d",
        "finishedExecutors: {after: 1h}",
        "appLabels: [run]",
        "externalDrivers: false",
        "kinds: [pods]",
        "deleteSuspects: {driver-exited: 1h}",
        "releaseKueueGroups: true",
        "limits: {breakerScope: namespace}",
        "overrides: [{match: {labels: hold}, retention: never}]",
        "launchers: [{group: a.io, kind: Run, state: status.phase, final: [Done]}]",
    ] {
        let key = setting.split(':').next().unwrap();
        assert_eq!(policy("").differences(&policy(setting)), [key]);
    }
    let held = |labels| policy(&format!("overrides: [{{match: {{labels: '{labels}'}}}}]"));
    assert_eq!(held("a=b").differences(&held("a!=b")), ["overrides"]);
}
