//! What the admission policy lets the service account do, whatever the sweeper decides.

use serde_json::{Value, json};

use super::release::{Release, release_patch, try_delete, try_patch};
use crate::support::{Api, App, ControlPlane, DAY, HOUR, Object, ago, new_object, wait_until};

const NOT_SPARKS: &str = "what is not Spark's";
const FOREIGN: &str = "what another controller owns";
const PINNED: &str = "what is pinned";
const UNFINISHED: &str = "an unfinished driver";
const CHANGED: &str = "may change a pod only";
const NOT_FINAL: &str = "only if kinds has launchers, and its state is final";
const COMES_BACK: &str = "a tool that would create it again";
const PIN: &str = "spark-sweeper/keep";

/// A release that may delete every kind in its own namespace.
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

fn bare(mut object: Value) -> Value {
    let metadata = object["metadata"].as_object_mut().unwrap();
    metadata.retain(|field, _| !["labels", "ownerReferences"].contains(&field.as_str()));
    object
}

#[test]
fn the_fence_passes_each_way_of_being_sparks() {
    let job = json!({"group": "example.com", "kind": "SparkJob", "nameLabel": "example.com/job", "state": "status.phase", "final": ["Done"]});
    let config =
        json!({"appLabels": ["spark-app-selector", "example.com/run"], "launchers": [job]});
    let fence = Fence::install("fence-passes", config);
    let app = fence.app().failed(DAY);
    let (_, kubeflow) = fence.app().under_kubeflow("COMPLETED");
    let apache = kubeflow.clone().set("/apiVersion", "spark.apache.org/v1");
    let custom = kubeflow
        .clone()
        .set("/apiVersion", "example.com/v1")
        .set("/kind", "SparkJob");

    for object in app.objects() {
        fence.passes(object);
    }
    for object in [
        app.secret(),
        app.claim(),
        app.network_policy(),
        app.pod_group("q", 1),
        app.workload("q", 1),
    ] {
        fence.passes(object);
    }
    fence.passes(fence.app().succeeded(DAY).driver.owned_by(&kubeflow));
    fence.passes(app.executor(1).owned_by(&kubeflow));
    fence.passes(
        fence
            .plain_pod()
            .label("example.com/run", "7")
            .label("spark-role", "executor"),
    );
    fence.passes(
        fence
            .named("ConfigMap", "any")
            .label("example.com/run", "7"),
    );

    let placeholder = || {
        fence
            .plain_pod()
            .annotation("internal.yunikorn.apache.org/placeholder", "true")
    };
    fence.passes(
        fence
            .app()
            .driver
            .annotation("yunikorn.apache.org/placeholder", "true"),
    );
    fence.passes(fence.app().driver.label("placeholder", "true"));
    fence.passes(placeholder().owned_by(&app.driver));
    fence.passes(placeholder().annotation("yunikorn.apache.org/app-id", &app.id));
    for label in [
        "yunikorn.apache.org/app-id",
        "applicationId",
        "spark-app-selector",
    ] {
        fence.passes(placeholder().label(label, &app.id));
    }

    fence.passes(bare(app.service()));
    fence.passes(bare(app.service()).set("/metadata/name", "job-1700000000000-driver-svc"));
    let ui = || {
        bare(app.service())
            .set("/metadata/name", "job-ui-svc")
            .label("sparkoperator.k8s.io/created-by-spark-operator", "true")
    };
    fence.passes(ui().owned_by(&kubeflow));
    fence.passes(ui().label("example.com/job", "job"));

    fence.passes(bare(app.conf_map()));
    fence.passes(
        fence
            .named("ConfigMap", "spark-exec-0123456789abcdef-conf-map")
            .owned_by(&app.driver),
    );
    for (kind, endings) in [
        (
            "ConfigMap",
            "hadoop-config krb5-file driver-podspec-conf-map driver-conf-map",
        ),
        (
            "Secret",
            "kerberos-keytab delegation-tokens kubernetes-credentials",
        ),
    ] {
        for ending in endings.split(' ') {
            fence.passes(
                fence
                    .named(kind, &format!("job-0123456789abcdef-{ending}"))
                    .owned_by(&app.driver),
            );
        }
    }

    fence.passes(bare(app.pod_group("q", 1)));
    for owner in [&app.driver, &kubeflow, &apache, &custom] {
        fence.passes(bare(app.workload("q", 1)).owned_by(owner));
        fence.passes(
            bare(app.pod_group("q", 1))
                .set("/metadata/name", "job-pg")
                .owned_by(owner),
        );
    }

    for expired in ["false", "2020-01-01", &ago(HOUR)] {
        fence.passes(app.service().annotation(PIN, expired));
    }
}

#[test]
fn the_fence_refuses_strangers_pins_and_live_drivers_to_the_sweeper_alone() {
    let fence = Fence::install(
        "fence-refuses",
        json!({"deleteSuspects": {"driver-unseen": "1d"}}),
    );
    let app = fence.app().failed(DAY);
    let stranger = |object| fence.refuses(NOT_SPARKS, object);

    stranger(fence.plain_pod());
    stranger(fence.plain_pod().exited(0, DAY).owned_by(&app.driver));
    stranger(fence.plain_pod().label("spark-app-selector", &app.id));
    stranger(
        fence
            .plain_pod()
            .label("spark-role", "executor")
            .label("spark-app-name", "job"),
    );
    stranger(
        fence
            .plain_pod()
            .label("placeholder", "true")
            .label("applicationId", "flink-1"),
    );
    stranger(fence.named("ConfigMap", "kube-root-ca.crt"));
    stranger(fence.named("ConfigMap", "settings").owned_by(&app.driver));
    stranger(bare(app.secret()));
    stranger(bare(app.claim()));
    stranger(bare(app.network_policy()));
    stranger(bare(app.service()).set("/metadata/name", "jupyter-driver-svc"));
    stranger(bare(app.service()).set("/spec/selector", json!({"app": "web"})));
    stranger(bare(app.pod_group("q", 1)).set("/metadata/name", "shared"));
    let owner = |api_version, kind| new_object(api_version, kind, &app.namespace, "owner");
    stranger(bare(app.workload("q", 1)).owned_by(&owner("batch/v1", "Job")));
    stranger(
        bare(app.workload("q", 1))
            .owned_by(&owner("spark.stackable.tech/v1alpha1", "SparkApplication")),
    );

    fence.refuses(
        FOREIGN,
        app.executor(1).owned_by(&owner("apps/v1", "ReplicaSet")),
    );
    for object in app.objects() {
        fence.refuses(PINNED, object.clone().label(PIN, "true"));
        fence.refuses(PINNED, object.annotation(PIN, "true"));
    }
    for phase in ["Pending", "Running", "Unknown"] {
        fence.refuses(UNFINISHED, fence.app().driver.set("/status/phase", phase));
    }

    let administrator = &fence.release.plane.api;
    assert_eq!(try_delete(administrator, &app.driver), Ok(()));
}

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

#[test]
fn the_fence_passes_kubeflows_services_and_ingresses_but_not_their_lookalikes() {
    let fence = Fence::install("fence-kubeflow", json!({}));
    let (app, launcher) = fence.app().under_kubeflow("COMPLETED");
    let service = |name: &str, selects: &str| {
        let selector = json!({"sparkoperator.k8s.io/app-name": selects, "spark-role": "driver"});
        bare(app.service())
            .set("/metadata/name", name)
            .set("/spec/selector", selector)
    };
    let ingress = |name| {
        new_object("networking.k8s.io/v1", "Ingress", &app.namespace, name).set(
            "/spec/defaultBackend/service",
            json!({"name": "job-ui-svc", "port": {"number": 4040}}),
        )
    };

    for object in [
        service("job-ui-svc", "job"),
        service("job-driver-4041", "job"),
        ingress("job-ui-ingress"),
        ingress("job-ing-4041"),
    ] {
        fence.refuses(NOT_SPARKS, object.clone());
        fence.passes(object.owned_by(&launcher));
    }
    fence.passes(ingress("any").label("spark-app-selector", &app.id));
    for object in [
        service("job-metrics", "job"),
        service("job-ui-svc", "other"),
        ingress("job-public"),
    ] {
        fence.refuses(NOT_SPARKS, object.owned_by(&launcher));
    }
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
