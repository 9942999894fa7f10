//! The chart grants what the configuration needs, where it needs it, and no more.

use serde_json::json;

use super::release::{AUDITING, CLUSTER_WIDE, DELETES, ENFORCING, EVENTS, FINDS, READS, Release};

#[test]
fn deletes_are_granted_only_where_the_mode_or_an_override_enforces() {
    let plane = Release::shared_plane();
    let (one, two, other) = ("scope-one", "scope-two", "default");
    plane.api.ensure_namespace(one);
    plane.api.ensure_namespace(two);
    let release = Release::at(plane, "scope");
    let enforce = |matching| json!([{"match": matching, "mode": "enforce"}]);
    let (named, glob) = (
        json!({"namespaces": [one, two]}),
        json!({"namespaces": ["scope-*"]}),
    );
    let cases = [
        (json!({"overrides": enforce(&named)}), vec![one, two]),
        (json!({"enforceNamespaces": [one]}), vec![]),
        (json!({"overrides": enforce(&glob)}), vec![one, two, other]),
        (
            json!({"overrides": enforce(&named), "enforceNamespaces": [two, other]}),
            vec![two],
        ),
        (
            json!({"overrides": enforce(&json!({"labels": "team=ml"})), "enforceNamespaces": [one]}),
            vec![one],
        ),
        (
            json!({"overrides": [{"match": named, "grace": "1m"}]}),
            vec![],
        ),
        (
            json!({"mode": "enforce", "enforceNamespaces": [one, two], "namespaces": {"exclude": [one]}}),
            vec![two],
        ),
    ];

    for (config, enforced) in cases {
        release.install(&json!({"config": config}));
        for namespace in [one, two, other] {
            let enforces = enforced.contains(&namespace);
            release.assert_rights(namespace, if enforces { ENFORCING } else { AUDITING });
        }
    }
}

#[test]
fn rights_follow_the_kinds_the_launchers_and_the_release_of_kueue_groups() {
    let release = Release::at(Release::shared_plane(), "wide");
    let launcher = |kind| json!({"group": "example.com", "kind": kind, "nameLabel": "job", "state": "status.phase", "final": ["Done"]});
    let mut irregular = launcher("SparkIndex");
    irregular["plural"] = "sparkindices".into();

    release.install(&json!({"config": {
        "mode": "enforce",
        "kinds": ["configmaps", "secrets", "persistentvolumeclaims"],
        "launchers": [launcher("SparkJob"), launcher("SparkQuery"), launcher("SparkBatch"), irregular],
        "releaseKueueGroups": true,
    }}));

    let more_reads = (
        "get list watch",
        "secrets sparkjobs sparkqueries sparkbatches sparkindices",
    );
    let deletes = ("delete", "configmaps secrets persistentvolumeclaims");
    release.assert_rights(
        "default",
        &[
            FINDS,
            CLUSTER_WIDE,
            READS,
            more_reads,
            deletes,
            EVENTS,
            ("patch", "pods"),
        ],
    );
}

#[test]
fn two_releases_of_one_name_share_a_cluster_and_neither_reaches_into_the_other() {
    let plane = Release::shared_plane();
    let releases = ["team-one", "team-two"].map(|team| {
        let release = Release::at(plane, team);
        release.install(&json!({"config": {"mode": "enforce", "namespaces": {"include": [team]}}}));
        release
    });

    let lease = ("create get update", "leases");
    for (release, other) in releases.iter().zip(releases.iter().rev()) {
        release.assert_rights(
            &release.namespace,
            &[FINDS, CLUSTER_WIDE, READS, DELETES, EVENTS, lease],
        );
        release.assert_rights(&other.namespace, &[FINDS, CLUSTER_WIDE]);
        release.wait_for_fence(&release.namespace);
    }
}
