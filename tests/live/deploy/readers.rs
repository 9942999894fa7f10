//! `rbac.readerGroups`.

use serde_json::json;

use super::release::Release;
use crate::fixtures::{DELETABLE, PAUSE, READABLE};
use crate::support::*;

#[test]
fn a_reader_group_finds_the_configuration_and_the_pause_under_any_name_and_reads_nothing_else() {
    let plane = &ControlPlane::start_without_crds();
    let (release, user) = (
        Release::named(plane, "read-by-groups", "argo"),
        Sandbox::within(plane),
    );
    user.leak("dead");
    let token = plane.namespaced_account(
        &user.namespace,
        "person",
        &[("get list", READABLE), ("delete", DELETABLE)],
    );
    user.log_in(&token);
    let own = |api_version, kind, name| new_object(api_version, kind, &release.namespace, name);
    let lease = own("coordination.k8s.io/v1", "Lease", "argo-spark-sweeper")
        .annotation(PAUSE, "incident 42");
    let (config, stranger) = (
        own("v1", "ConfigMap", "argo-spark-sweeper"),
        own("v1", "ConfigMap", "other"),
    );
    let account = plane.api.with_token(&token);
    let status = |object| account.try_get(&object_path(object)).0;
    release.install(&json!({}));
    plane.restore([&lease, &stranger]);
    assert_eq!([status(&config), status(&lease)], [403; 2]);
    user.sweep(&[])
        .exits(2)
        .says("lack the right to find out")
        .says("rbac.readerGroups")
        .says("--config defaults");
    user.audit(&[])
        .exits(0)
        .says("the defaults, as you lack the right to find out");

    let group = format!("system:serviceaccounts:{}", user.namespace);
    release.install(&json!({"rbac": {"readerGroups": ["oidc:on call", group]}}));
    let roles = "/apis/rbac.authorization.k8s.io/v1/clusterroles";
    wait_until("the rights", || {
        status(&config) == 200 && account.try_get(roles).0 == 200
    });

    user.run(&["explain", "dead"])
        .exits(0)
        .says("configmap:read-by-groups/argo-spark-sweeper")
        .says("incident 42");
    user.sweep(&[]).exits(2).says("incident 42");
    user.sweep(&["--config", "defaults"])
        .exits(2)
        .says("incident 42");
    user.assert_deletes_sent(&[]);
    assert_eq!(status(&stranger), 403);
    for object in [&config, &lease] {
        let patched = account.try_send(
            "PATCH",
            &object_path(object),
            "application/merge-patch+json",
            "{}",
        );
        assert_eq!(patched.0, 403);
    }
}
