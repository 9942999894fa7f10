//! The chart's archive: a bucket or a volume claim, and the right to read logs only with one of them.

use serde_json::{Value, json};

use super::release::{CHART, Release};
use super::rendering::{granted, render};
use crate::support::{Object, project_path};

fn rendered(values: &Value) -> Vec<Value> {
    render(&project_path("deploy/helm/spark-sweeper"), values)
}

fn of_kind<'a>(objects: &'a [Value], kind: &str) -> Option<&'a Value> {
    objects.iter().find(|object| object.kind() == kind)
}

#[test]
fn logs_may_be_read_only_where_an_archive_takes_them() {
    for (config, may) in [
        (json!({"mode": "enforce"}), false),
        (
            json!({"mode": "enforce", "archive": {"url": "s3://b/p"}}),
            true,
        ),
        (
            json!({"mode": "enforce", "archive": {"url": "s3://b/p", "logLines": 0}}),
            false,
        ),
        (
            json!({"mode": "audit", "archive": {"url": "s3://b/p"}}),
            false,
        ),
    ] {
        let objects = rendered(&json!({"config": config}));
        let role = of_kind(&objects, "ClusterRole").unwrap();
        assert_eq!(granted(role).contains("get pods/log"), may, "{config}");
        assert!(of_kind(&objects, "PersistentVolumeClaim").is_none());
    }
}

#[test]
fn a_directory_is_a_volume_that_the_daemon_can_write_and_an_uninstall_keeps() {
    let release = Release::at(Release::shared_plane(), "archive-volume");
    let config = json!({"archive": {"url": "file:///var/my%20archive/"}});
    release.install(&json!({"config": config}));

    let api = &Release::shared_plane().api;
    let claim = &api.list("v1", "PersistentVolumeClaim", &release.namespace)[0];
    assert_eq!(
        claim["metadata"]["annotations"]["helm.sh/resource-policy"],
        "keep"
    );
    assert_eq!(
        claim["metadata"]["annotations"]["argocd.argoproj.io/sync-options"],
        "Prune=false"
    );
    let deployment = &api.list("apps/v1", "Deployment", &release.namespace)[0];
    let pod = &deployment["spec"]["template"]["spec"];
    assert_eq!(
        pod.text("/volumes/1/persistentVolumeClaim/claimName"),
        claim.name()
    );
    assert_eq!(
        pod.text("/containers/0/volumeMounts/1/mountPath"),
        "/var/my archive"
    );
    assert_eq!(pod["securityContext"]["fsGroup"], 65532);
    assert_eq!(
        deployment["spec"]["strategy"]["rollingUpdate"]["maxSurge"],
        0
    );

    let objects = rendered(
        &json!({"config": config, "archiveVolume": {"existingClaim": "mine", "fsGroup": 0}}),
    );
    assert!(of_kind(&objects, "PersistentVolumeClaim").is_none());
    let pod = &of_kind(&objects, "Deployment").unwrap()["spec"]["template"]["spec"];
    assert_eq!(
        pod.text("/volumes/1/persistentVolumeClaim/claimName"),
        "mine"
    );
    assert!(pod["securityContext"]["fsGroup"].is_null());
}

#[test]
fn the_advice_for_a_second_replica_can_be_followed_in_an_upgrade() {
    let release = Release::at(Release::shared_plane(), "second-replica");
    let values = |replicas: u32, volume: Value| json!({"config": {"archive": {"url": "file:///archive"}}, "replicaCount": replicas, "archiveVolume": volume});
    let replicas = || release.object("apps/v1", "Deployment").unwrap()["spec"]["replicas"].take();
    release.install(&values(1, json!({})));

    for volume in [json!({}), json!({"accessMode": "ReadWriteMany"})] {
        let refused = release.try_install(CHART, &values(2, volume)).exits(1);
        refused
            .says("archiveVolume.existingClaim")
            .never_says("set archiveVolume.accessMode");
        assert_eq!(replicas(), 1, "half of the upgrade was applied");
    }
    release.install(&values(2, json!({"existingClaim": "shared"})));

    assert_eq!(replicas(), 2);
    let claims = release
        .plane
        .api
        .list("v1", "PersistentVolumeClaim", &release.namespace);
    assert!(claims[0]["metadata"]["deletionTimestamp"].is_null());
}
