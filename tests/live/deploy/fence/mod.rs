//! What the admission policy lets the service account do, whatever the sweeper decides.

mod drivers;
mod launchers;
mod recognition;

use serde_json::{Value, json};

use super::release::{Release, try_delete};
use crate::support::{Api, App, Object, new_object, wait_until};

// Parts of the messages with which the admission policy refuses a request.
const NOT_SPARKS: &str = "what is not Spark's";
const FOREIGN: &str = "what another controller owns";
const PINNED: &str = "what is pinned";
const UNFINISHED: &str = "an unfinished driver";
const CHANGED: &str = "may change a pod only";
const NOT_FINAL: &str = "only if kinds has launchers, and its state is final";
const COMES_BACK: &str = "a tool that would create it again";

const PIN: &str = "spark-sweeper/keep";

/// An installation that may delete every kind in its own namespace, and its service account.
struct Fence<'a> {
    release: Release<'a>,
    account: Api,
}

impl Fence<'_> {
    fn install(namespace: &str, config: Value) -> Self {
        let kinds = "pods services configmaps secrets persistentvolumeclaims networkpolicies podgroups workloads ingresses launchers";
        let config = config
            .set("/mode", "enforce")
            .set("/enforceNamespaces/-", namespace)
            .set("/kinds", Vec::from_iter(kinds.split(' ')));
        let release = Release::at(Release::shared_plane(), namespace);
        release.install(&json!({"config": config}));
        release.wait_for_fence(namespace);
        let account = release.account();
        Self { release, account }
    }

    fn app(&self) -> App {
        App::new(&self.release.namespace, "job")
    }

    /// A Running pod without labels, annotations or owners.
    fn plain_pod(&self) -> Value {
        bare(self.app().executor(1))
    }

    fn named(&self, kind: &str, name: &str) -> Value {
        new_object("v1", kind, &self.release.namespace, name)
    }

    #[track_caller]
    fn passes(&self, object: Value) {
        self.release.plane.restore([&object]);
        assert_eq!(try_delete(&self.account, &object), Ok(()), "{object}");
    }

    #[track_caller]
    fn refuses(&self, why: &str, object: Value) {
        self.release.plane.restore([&object]);
        assert_refused(try_delete(&self.account, &object), why);
    }
}

#[track_caller]
fn assert_refused(answer: Result<(), String>, why: &str) {
    let refusal = answer.expect_err(why);
    assert!(refusal.contains(why), "{refusal}");
}

/// The object without its labels and owners.
fn bare(mut object: Value) -> Value {
    let metadata = object["metadata"].as_object_mut().unwrap();
    metadata.retain(|field, _| !["labels", "ownerReferences"].contains(&field.as_str()));
    object
}

#[test]
fn a_value_takes_the_fence_down() {
    let fence = Fence::install("fence-down", json!({}));
    let pod = fence.plain_pod();
    fence.refuses(NOT_SPARKS, pod.clone());

    fence
        .release
        .install(&json!({"config": {"mode": "enforce"}, "admissionPolicy": {"enabled": false}}));

    wait_until("the fence to go", || {
        try_delete(&fence.account, &pod).is_ok()
    });
}
