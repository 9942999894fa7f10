//! When the admission policy allows the delete of an unfinished driver, or a patch to a finished one.

use serde_json::{Value, json};

use super::{CHANGED, Fence, NOT_SPARKS, UNFINISHED, assert_refused};
use crate::deploy::release::{release_patch, try_patch};
use crate::support::{DAY, Object};

#[test]
fn the_fence_passes_an_unfinished_driver_only_for_a_configured_reason() {
    let reasons = [
        "driver-exited",
        "submission-abandoned",
        "launcher-finished",
        "launcher-gone",
        "driver-cannot-start",
    ];
    for reason in reasons {
        let overrides = json!([{"match": {"labels": "team=ml"}, "deleteSuspects": {reason: "1h"}}]);
        let fence = Fence::install(&format!("fence-{reason}"), json!({"overrides": overrides}));
        let driver = || fence.app().driver;
        let suspects = [
            (
                "driver-exited",
                driver().exited(0, DAY).set("/status/phase", "Running"),
            ),
            (
                "submission-abandoned driver-cannot-start",
                driver().set("/status/phase", "Pending"),
            ),
            (
                "launcher-finished launcher-gone",
                fence.app().under_kubeflow("COMPLETED").0.driver,
            ),
        ];

        fence.refuses(UNFINISHED, driver());
        for (consents, suspect) in suspects {
            if consents.contains(reason) {
                fence.passes(suspect);
            } else {
                fence.refuses(UNFINISHED, suspect);
            }
        }
    }
}

#[test]
fn the_fence_lets_the_sweeper_change_nothing_but_the_kueue_annotation_of_a_finished_driver() {
    let fence = Fence::install("fence-patches", json!({"releaseKueueGroups": true}));
    let patch = |pod: &Value, patch: &Value| {
        fence.release.plane.restore([pod]);
        try_patch(&fence.account, pod, patch)
    };
    let app = fence.app().failed(DAY);
    let driver = app
        .driver
        .clone()
        .annotation("note", "mine")
        .finalizer("kueue.x-k8s.io/managed");

    assert_eq!(patch(&app.driver, &release_patch()), Ok(()));
    assert_eq!(patch(&driver, &release_patch()), Ok(()));
    assert_refused(patch(&fence.plain_pod(), &release_patch()), NOT_SPARKS);
    assert_refused(patch(&fence.app().driver, &release_patch()), UNFINISHED);
    assert_refused(patch(&app.executor(1), &release_patch()), CHANGED);
    for more in [
        release_patch().annotation("kueue.x-k8s.io/retriable-in-group", "true"),
        release_patch().annotation("note", "yours"),
        release_patch().annotation("another", ""),
        release_patch().set("/metadata/annotations/note", Value::Null),
        release_patch().label("spark-role", "executor"),
        release_patch().set("/metadata/finalizers", Value::Null),
        release_patch().owned_by(&app.service()),
        release_patch().set("/spec/activeDeadlineSeconds", 1),
        release_patch().set("/spec/tolerations/-", json!({"operator": "Exists"})),
    ] {
        assert_refused(patch(&driver, &more), CHANGED);
    }
}
