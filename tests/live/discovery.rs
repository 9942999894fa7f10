//! Kinds and versions come from what the cluster serves.

use serde_json::json;

use crate::fixtures::*;
use crate::support::*;

const WORKLOADS: &str = "workloads.kueue.x-k8s.io";

#[test]
fn a_cluster_without_crds_is_normal_and_the_daemon_finds_one_installed_later() {
    let plane = ControlPlane::start_without_crds();
    let sandbox = Sandbox::within(&plane);
    let dead = sandbox.leak("dead");

    let audit = sandbox.audit(&[]).exits(0);
    assert_eq!(audit.report()["complete"], true);
    assert_eq!(audit.coverage("pods"), "read");
    assert_eq!(audit.coverage(WORKLOADS), "absent");

    let _daemon = sandbox.daemon(&ENFORCE);
    sandbox.wait_until_gone(&dead.objects());
    let group = [dead.pod_group("batch", 4)];
    plane.install_crd(group[0].api_version(), "PodGroup");
    plane.restore(&group);
    sandbox.wait_until_gone(&group);
}

#[test]
fn an_old_kueue_is_swept_and_one_from_the_future_is_left_alone() {
    let plane = ControlPlane::start_without_crds();
    let sweep_with = |version: &str| {
        let sandbox = Sandbox::within(&plane);
        let workload = sandbox
            .app("gone")
            .workload("batch", 4)
            .set("/apiVersion", version);
        plane.install_crd(version, "Workload");
        plane.restore([&workload]);
        let sweep = sandbox.sweep(&[]).exits(0);
        (sweep.verdict(&workload), sandbox.proxy.deletes().len())
    };

    assert_eq!(
        sweep_with("kueue.x-k8s.io/v1beta1"),
        ("delete driver-gone".to_owned(), 1)
    );
    assert_eq!(
        sweep_with("kueue.x-k8s.io/v7"),
        ("keep unknown".to_owned(), 0)
    );
}

#[test]
fn a_third_launcher_kind_needs_only_a_row_of_configuration() {
    let sandbox = Sandbox::new();
    sandbox.plane.install_crd("example.com/v1", "SparkJob");
    let launch = |name: &str, phase: &str| {
        let job = new_object("example.com/v1", "SparkJob", &sandbox.namespace, name)
            .set("/status", json!({"phase": phase, "endedAt": ago(5 * DAY)}));
        let driver = App::long_dead(&sandbox.namespace, name)
            .driver
            .owned_by(&job);
        sandbox.plane.restore([&job, &driver]);
        driver
    };
    let (done, retrying) = (launch("done", "Done"), launch("retrying", "Retrying"));
    assert_eq!(
        sandbox.sweep(&[]).exits(0).verdict(&done),
        "keep foreign-owner"
    );

    sandbox.sweeper.configure(
        "launchers: [{group: example.com, kind: SparkJob, nameLabel: example.com/job, \
         state: status.phase, final: [Done], endTime: status.endedAt}]",
    );
    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.verdict(&retrying), "keep launcher-active");
    sandbox.assert_deletes_sent(&[done]);
}

#[test]
fn a_launcher_state_that_a_later_release_adds_keeps_the_app() {
    let sandbox = Sandbox::new();
    let (app, launcher) = App::long_dead(&sandbox.namespace, "new").under_kubeflow("HIBERNATING");
    sandbox.plane.restore([&launcher, &app.driver]);

    let sweep = sandbox.sweep(&[]).exits(0);

    assert_eq!(sweep.verdict(&app.driver), "keep launcher-active");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn a_group_whose_discovery_fails_is_not_taken_for_absent() {
    let sandbox = Sandbox::new();
    let (retrying, plain) = (
        sandbox.app_about_to_retry("retrying"),
        sandbox.leak("plain"),
    );
    let discovery = |request: &Request| request.path == "/apis/sparkoperator.k8s.io/v1beta2";
    sandbox.proxy.always(
        discovery,
        Fault::Reply(Response::plain(404, "no such route")),
    );

    let sweep = sandbox.sweep(&[]).exits(1);

    assert_eq!(
        sweep.coverage("sparkapplications.sparkoperator.k8s.io"),
        "failed"
    );
    assert_eq!(sweep.verdict(&retrying.driver), "keep unknown");
    sandbox.assert_deletes_sent(&plain.objects());
}

#[test]
fn a_kueue_from_the_future_is_a_warning_and_a_gap_in_the_coverage() {
    let plane = ControlPlane::start_without_crds();
    plane.install_crd("kueue.x-k8s.io/v7", "Workload");
    let sandbox = Sandbox::within(&plane);

    let warnings = sandbox.audit(&[]).report()["warnings"].to_string();

    assert!(warnings.contains(WORKLOADS) && warnings.contains("v7"));
    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_metric("coverage_ok", &[("resource", WORKLOADS)], 0.0);
}

#[test]
fn an_owner_whose_kind_discovery_does_not_list_keeps_all_of_its_app() {
    let sandbox = Sandbox::new();
    let retrying = sandbox.app_about_to_retry("retrying");
    let labelled = retrying
        .conf_map()
        .label("sparkoperator.k8s.io/app-name", "retrying");
    sandbox.plane.restore([&labelled]);
    sandbox.proxy.always(
        |request| request.path.starts_with("/apis/sparkoperator.k8s.io"),
        Fault::Reply(Response::failure(404, "NotFound")),
    );

    let sweep = sandbox.sweep(&[]);

    for object in [&retrying.driver, &retrying.service(), &labelled] {
        assert_eq!(sweep.verdict(object), "keep unknown", "{}", object.id());
    }
    sandbox.assert_deletes_sent(&[]);
}
