//! The admission policy tells Spark's objects from those that only look like them, or that must stay.

use serde_json::json;

use super::{FOREIGN, Fence, NOT_SPARKS, PIN, PINNED, UNFINISHED, bare};
use crate::deploy::release::try_delete;
use crate::support::{DAY, HOUR, Object, ago, new_object};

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
