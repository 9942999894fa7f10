//! The chart's archive: a bucket or a volume claim, and the right to read logs only with one of them.

use serde_json::{Value, json};

use super::release::Release;
use super::rendering::{granted, render};
use crate::support::{ControlPlane, Object, project_path};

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
    let release = Release::at(ControlPlane::shared(), "archive-volume");
    let config = json!({"archive": {"url": "file:///var/my%20archive/"}});
    release.install(&json!({"config": config}));

    let api = &ControlPlane::shared().api;
    let claim = &api.list("v1", "PersistentVolumeClaim", &release.namespace)[0];
    assert_eq!(
        claim["metadata"]["annotations"]["helm.sh/resource-policy"],
        "keep"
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
