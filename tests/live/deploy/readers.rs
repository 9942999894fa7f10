//! `rbac.readerGroups`.

use serde_json::json;

use super::release::Release;
use crate::fixtures::{DELETABLE, PAUSE, READABLE};
use crate::support::*;

#[test]
fn a_reader_group_reads_the_configuration_and_the_pause_and_nothing_else() {
    let plane = ControlPlane::shared();
    let (release, user) = (Release::at(plane, "read-by-groups"), Sandbox::within(plane));
    user.leak("dead");
    let token = plane.namespaced_account(
        &user.namespace,
        "person",
        &[("get list", READABLE), ("delete", DELETABLE)],
    );
    user.log_in(&token);
    let own = |api_version, kind, name| new_object(api_version, kind, &release.namespace, name);
    let lease =
        own("coordination.k8s.io/v1", "Lease", "spark-sweeper").annotation(PAUSE, "incident 42");
    let (config, stranger) = (
        own("v1", "ConfigMap", "spark-sweeper"),
        own("v1", "ConfigMap", "other"),
    );
    let account = plane.api.with_token(&token);
    let status = |object| account.try_get(&object_path(object)).0;
    release.install(&json!({}));
    plane.restore([&lease, &stranger]);
    assert_eq!([status(&config), status(&lease)], [403; 2]);

    let group = format!("system:serviceaccounts:{}", user.namespace);
    release.install(&json!({"rbac": {"readerGroups": ["oidc:on call", group]}}));
    wait_until("the right", || status(&config) == 200);

    let name = format!("{}/spark-sweeper", release.namespace);
    user.run(&["explain", "dead", "--config", &format!("configmap:{name}")])
        .exits(0)
        .says("incident 42");
    user.sweep(&["--lease", &name]).exits(2).says("incident 42");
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
