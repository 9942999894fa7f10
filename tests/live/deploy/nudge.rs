//! The nudge of a released driver, before the chart's fence.

use serde_json::{Value, json};

use super::release::{Release, try_patch};
use crate::support::{App, DAY, Object};

const NUDGE: &str = "spark-sweeper/nudge";

#[test]
fn the_fence_admits_only_the_next_nudge_of_a_finished_driver_that_was_released() {
    let namespace = "fence-nudges";
    let release = Release::at(Release::shared_plane(), namespace);
    let config =
        json!({"mode": "enforce", "enforceNamespaces": [namespace], "releaseKueueGroups": true});
    release.install(&json!({"config": config}));
    release.wait_for_fence(namespace);
    let account = release.account();
    let nudge = |count: &str| json!({}).annotation(NUDGE, count);
    let admits = |pod: &Value, patch: Value| {
        release.plane.restore([pod]);
        try_patch(&account, pod, &patch).is_ok()
    };
    let released = |pod: Value| pod.annotation("kueue.x-k8s.io/retriable-in-group", "false");
    let app = App::new(namespace, "job").failed(DAY);
    let driver = released(app.driver.clone());
    let nudged = |count| driver.clone().annotation(NUDGE, count);

    assert!(admits(&driver, nudge("1")));
    assert!(admits(&nudged("4"), nudge("5")));

    for count in ["0", "2", "01", "soon", ""] {
        assert!(!admits(&driver, nudge(count)), "{count}");
    }
    assert!(!admits(&nudged("5"), nudge("6")));
    assert!(!admits(&nudged("3"), nudge("1")));
    assert!(!admits(&driver, nudge("1").annotation("another", "")));
    assert!(!admits(&driver, nudge("1").label("spark-role", "executor")));
    assert!(!admits(&app.driver, nudge("1")));
    assert!(!admits(&app.driver, released(nudge("1"))));
    assert!(!admits(
        &released(App::new(namespace, "live").driver),
        nudge("1")
    ));
    assert!(!admits(
        &released(app.executor(1).exited(1, DAY)),
        nudge("1")
    ));
}
