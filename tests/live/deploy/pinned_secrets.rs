//! The chart gives the daemon no right to read Secrets, so an admission policy keeps a pinned one from the garbage collector.

use serde_json::{Value, json};

use super::release::{Release, try_delete};
use crate::support::*;

const PIN: &str = "spark-sweeper/keep";

#[test]
fn under_the_charts_rights_a_pinned_secret_outlives_its_driver() {
    let plane = ControlPlane::start();
    let (release, app) = (Release::at(&plane, "sweeper"), App::long_dead("etl", "job"));
    let named = |name: &str| {
        app.secret()
            .set("/metadata/name", name)
            .set("/metadata/uid", name)
    };
    let pinned = [
        named("annotated").annotation(PIN, "2999-01-01"),
        named("labelled").label(PIN, "true"),
    ];
    let unpinned = named("unpinned").annotation(PIN, "false");
    let copied = named("copied")
        .label(PIN, "true")
        .label("spark-role", "driver");
    let exists = |object: &Value| plane.api.fetch(object).is_some();
    plane.restore(pinned.iter().chain([&app.driver, &unpinned]));
    release.install(&json!({"config": {"mode": "enforce"}}));
    // On most clusters the collector has an account of its own. The one that this test starts has the manager's name.
    plane.api.create(&new_object(
        "v1",
        "ServiceAccount",
        "kube-system",
        "generic-garbage-collector",
    ));
    let collector = plane
        .api
        .with_token(&plane.token_of("kube-system", "generic-garbage-collector"));
    wait_until("the admission policy", || {
        try_delete(&collector, &pinned[0]).is_err_and(|why| why.contains("is pinned"))
    });
    assert_eq!(try_delete(&plane.api, &pinned[0]), Ok(()));
    plane.start_garbage_collector();

    let _daemon = release.start_pod();
    wait_until("the cascade", || !exists(&app.driver) && !exists(&unpinned));
    plane.restore([&copied]);
    wait_until("the Secret with an operator's labels to go", || {
        !exists(&copied)
    });
    plane.wait_for_garbage_collector();
    assert!(pinned.iter().all(exists));

    plane.api.delete(&new_object("v1", "Namespace", "", "etl"));
    wait_until("the namespace to empty", || !pinned.iter().any(exists));
}
