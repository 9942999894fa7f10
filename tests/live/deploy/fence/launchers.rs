//! Which launchers the admission policy lets the service account delete.

use serde_json::json;

use super::{COMES_BACK, FOREIGN, Fence, NOT_FINAL, PIN, PINNED};
use crate::deploy::release::{Release, try_delete};
use crate::support::{ControlPlane, Object, new_object, wait_until};

#[test]
fn the_fence_passes_only_a_final_unowned_unmarked_launcher() {
    let fence = Fence::install("fence-launchers", json!({}));
    let launcher = |state| fence.app().under_kubeflow(state).1;
    let done = || launcher("COMPLETED");
    let apache = |state: &str| {
        new_object(
            "spark.apache.org/v1",
            "SparkApplication",
            &fence.release.namespace,
            "job",
        )
        .set("/status/currentState/currentStateSummary", state)
    };
    let apache_ttl = |millis: i32| {
        apache("ResourceReleased").set("/spec/applicationTolerations/ttlAfterStopMillis", millis)
    };
    let managed = |operation: &str, field: &str| {
        let entry = json!({"manager": "tool", "operation": operation, "apiVersion": "sparkoperator.k8s.io/v1beta2", "fieldsType": "FieldsV1", "fieldsV1": {field: {}}});
        done().set("/metadata/managedFields/-", entry)
    };

    for object in [
        done(),
        launcher("FAILED"),
        apache("ResourceReleased"),
        apache_ttl(-1),
        managed("Update", "f:spec"),
        managed("Apply", "f:status"),
        managed("Apply", "f:status").set("/metadata/managedFields/0/subresource", "status"),
    ] {
        fence.passes(object);
    }
    for state in [
        "",
        "RUNNING",
        "FAILING",
        "PENDING_RERUN",
        "ResourceReleased",
    ] {
        fence.refuses(NOT_FINAL, launcher(state));
    }
    fence.refuses(
        NOT_FINAL,
        launcher("RUNNING").label("spark-app-selector", "any"),
    );
    fence.refuses(NOT_FINAL, done().set("/status", json!({"driverInfo": {}})));
    fence.refuses(NOT_FINAL, apache("TerminatedWithoutReleaseResources"));
    fence.refuses(PINNED, done().annotation(PIN, "true"));
    let schedule = done().set("/kind", "ScheduledSparkApplication");
    fence.refuses(FOREIGN, done().owned_by(&schedule));
    for object in [
        done().owned_by(&fence.plain_pod()),
        done().set("/spec/timeToLiveSeconds", 60),
        apache_ttl(0),
        managed("Apply", "f:spec"),
        done().annotation("meta.helm.sh/release-name", "etl"),
        done().annotation("argocd.argoproj.io/tracking-id", "etl"),
        done().annotation("kubectl.kubernetes.io/last-applied-configuration", "{}"),
        done().label("kustomize.toolkit.fluxcd.io/name", "etl"),
        done().label("kueue.x-k8s.io/multikueue-origin", "hub"),
        done().label("app.kubernetes.io/instance", "etl"),
        done().label("app.kubernetes.io/managed-by", "Helm"),
        done().label("argocd.argoproj.io/instance", "etl"),
    ] {
        fence.refuses(COMES_BACK, object);
    }
}

#[test]
fn the_fence_follows_a_configured_launcher_and_refuses_all_without_consent() {
    let plane = ControlPlane::start();
    plane.install_crd("example.com/v1", "SparkJob");
    let release = Release::at(&plane, "spark-sweeper");
    let rows = json!([
        {"group": "example.com", "kind": "SparkJob", "state": ".status.job-phase", "final": ["Done"]},
        {"group": "sparkoperator.k8s.io", "kind": "SparkApplication", "state": "status.applicationState.state", "final": ["COMPLETED"]},
    ]);
    let config =
        json!({"mode": "enforce", "kinds": ["configmaps", "launchers"], "launchers": rows});
    release.install(&json!({"config": config}));
    release.wait_for_fence("spark-sweeper");
    let account = release.account();
    let fence = Fence { release, account };
    let job = |phase: &str| {
        new_object("example.com/v1", "SparkJob", "spark-sweeper", "job")
            .set("/status/job-phase", phase)
    };

    fence.passes(job("Done"));
    fence.refuses(NOT_FINAL, job("Running"));
    fence.passes(fence.app().under_kubeflow("COMPLETED").1);
    fence.refuses(NOT_FINAL, fence.app().under_kubeflow("FAILED").1);

    let done = job("Done");
    plane.restore([&done]);
    let answers = |why: &str| {
        wait_until(why, || {
            try_delete(&fence.account, &done).is_err_and(|it| it.contains(why))
        })
    };
    fence
        .release
        .install(&json!({"config": config.set("/kinds", json!(["configmaps"]))}));
    answers("cannot delete resource");
    fence.release.kubectl("create clusterrolebinding too-much --clusterrole=cluster-admin --serviceaccount=spark-sweeper:spark-sweeper");
    answers(NOT_FINAL);
}
