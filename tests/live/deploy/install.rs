//! Installing, upgrading and removing, with Helm and with kubectl.

use serde_json::json;

use super::release::{AUDITING, CHART, CLUSTER_WIDE, ENFORCING, FINDS, READS, Release};
use crate::support::{App, ControlPlane, Object, collection_path};

fn fences(plane: &ControlPlane) -> usize {
    let kind = "ValidatingAdmissionPolicyBinding";
    let path = collection_path("admissionregistration.k8s.io/v1", kind, "");
    // Kubernetes 1.30 gives `null` for no items.
    let list = plane.api.get(&path).unwrap();
    list["items"].as_array().map_or(0, Vec::len)
}

#[test]
fn helm_goes_from_audit_to_one_namespace_to_all_and_leaves_only_the_lease() {
    let plane = ControlPlane::start_without_crds();
    let release = Release::at(&plane, "spark-sweeper");
    let [etl, ml] = ["etl", "ml"].map(|namespace| App::long_dead(namespace, "nightly"));
    plane.restore([etl.objects(), ml.objects()].concat());
    let remains = |app: &App| plane.api.fetch(&app.driver).is_some();
    let sweep_once = || {
        let mut daemon = release.start_pod();
        daemon.wait_for_metric("sweeps_total", &[("result", "success")], 1.0);
        for probe in ["livenessProbe", "readinessProbe"] {
            let path = format!("/spec/containers/0/{probe}/httpGet/path");
            assert_eq!(daemon.get(release.pod_template().text(&path)).0, 200);
        }
        assert!(daemon.stop().success());
    };
    let upgrade = |values: &str| {
        let before = release.pod_template();
        let run = release.helm(&format!(
            "upgrade spark-sweeper {CHART} --reset-then-reuse-values {values}"
        ));
        assert_ne!(release.pod_template(), before, "the pods must restart");
        run
    };

    release
        .helm(&format!("install spark-sweeper {CHART} --create-namespace"))
        .says("no right to delete");
    release.assert_rights("etl", AUDITING);
    let lease = ("create get update", "leases");
    release.assert_rights("spark-sweeper", &[FINDS, CLUSTER_WIDE, READS, lease]);
    assert_eq!(fences(&plane), 0);
    release.exec("check").exits(0);
    sweep_once();
    assert!(remains(&etl) && remains(&ml));

    upgrade("--set config.mode=enforce --set config.enforceNamespaces={etl}").says("in etl.");
    release.assert_rights("etl", ENFORCING);
    release.assert_rights("ml", AUDITING);
    release.wait_for_fence("etl");
    release.exec("check").exits(0);
    sweep_once();
    assert!(!remains(&etl) && remains(&ml));
    release
        .kubectl("-n etl get events --field-selector reason=Swept")
        .says("Swept");

    release.kubectl("annotate --overwrite lease spark-sweeper spark-sweeper/paused=drill");
    upgrade("--set-json config.enforceNamespaces=[]").says("in every namespace");
    release.assert_rights("ml", ENFORCING);
    sweep_once();
    assert!(remains(&ml), "an upgrade must not undo the pause");
    release.kubectl("annotate lease spark-sweeper spark-sweeper/paused-");
    sweep_once();
    assert!(!remains(&ml));

    upgrade("--set config.mode=audit");
    release.assert_rights("etl", AUDITING);
    assert_eq!(fences(&plane), 0);

    upgrade("--set config.mode=enforce");
    release.helm("uninstall spark-sweeper");
    let kinds = "deployments,services,configmaps,serviceaccounts,roles,rolebindings,clusterroles,\
        clusterrolebindings,validatingadmissionpolicies,validatingadmissionpolicybindings,leases";
    let everything = release.kubectl(&format!("get {kinds} -A -o name")).stdout;
    let left = Vec::from_iter(everything.lines().filter(|name| name.contains("sweeper")));
    assert_eq!(left, ["lease.coordination.k8s.io/spark-sweeper"]);
}

#[test]
fn each_manifest_applies_over_the_other_and_going_back_takes_the_deletes_away() {
    let plane = ControlPlane::start_without_crds();
    let release = Release::at(&plane, "spark-sweeper");
    let apply = |source: &str| release.kubectl(&format!("apply --warnings-as-errors {source}"));

    apply("-k deploy/kubernetes");
    release.assert_rights("default", AUDITING);
    let auditing_pod = release.pod_template();

    apply("-f deploy/kubernetes/enforce.yaml");
    release.assert_rights("default", ENFORCING);
    release.wait_for_fence("default");
    assert_ne!(release.pod_template(), auditing_pod);

    apply("-f deploy/kubernetes/audit.yaml");
    release.assert_rights("default", AUDITING);
    assert_eq!(release.pod_template(), auditing_pod);

    // The manifests' namespace enforces the restricted standard on pods.
    let pod = auditing_pod
        .set("/metadata/name", "sweeper")
        .set("/kind", "Pod");
    let pod = pod.set("/apiVersion", "v1");
    let pods = collection_path("v1", "Pod", "spark-sweeper");
    let lax = pod.clone().set("/spec/securityContext", json!({}));
    let (_, refusal) = plane
        .api
        .try_send("POST", &pods, "application/json", &lax.to_string());
    assert!(refusal.text("/message").contains("restricted"), "{refusal}");
    plane.api.post(&pods, &pod);

    apply("-f deploy/kubernetes/enforce.yaml");
    release.kubectl(
        "delete clusterrolebinding,rolebinding -A -l app.kubernetes.io/name=spark-sweeper",
    );
    release.assert_rights("default", &[]);
}

#[test]
fn every_optional_part_installs_and_the_binary_finds_its_configuration_and_rights_in_order() {
    let plane = ControlPlane::start();
    plane.install_crd("example.com/v1", "SparkJob");
    for kind in ["ServiceMonitor", "PrometheusRule"] {
        plane.install_crd("monitoring.coreos.com/v1", kind);
    }
    plane.api.ensure_namespace("etl");
    let release = Release::at(&plane, "platform");

    release.helm(&format!(
        "install spark-sweeper {CHART} --create-namespace --values {CHART}/ci/everything-values.yaml"
    ));

    release.wait_for_fence("etl");
    release.exec("check").exits(0);
    assert!(release.object("policy/v1", "PodDisruptionBudget").is_some());
    let policy = release.object("networking.k8s.io/v1", "NetworkPolicy");
    assert_eq!(
        policy.unwrap()["spec"]["egress"][0]["ports"][0]["port"],
        443
    );
    let monitor = release.object("monitoring.coreos.com/v1", "ServiceMonitor");
    let endpoint = monitor.unwrap()["spec"]["endpoints"][0].take();
    assert_eq!(endpoint["honorLabels"], true);
    let job = endpoint.text("/relabelings/0/replacement");
    release
        .kubectl("get prometheusrules -l release=monitoring -o yaml")
        .says(&format!("spark_sweeper_leader{{job=\"{job}\"}}"));
    release
        .kubectl("get configmaps -l grafana_dashboard=1 -o yaml")
        .says("Is anything leaking");
    let daemon = release.start_pod();
    daemon.wait_for_sweeps(1);
    assert_eq!(daemon.get("/report.json").0, 200);
}

#[test]
fn the_runbooks_command_passes_the_breaker_from_inside_the_pod() {
    let release = Release::at(Release::shared_plane(), "breaker");
    let namespace = &release.pod.namespace;
    let apps = ["first", "second"].map(|name| release.pod.leak(name));
    let config = json!({"mode": "enforce", "schedule": "1s", "namespaces": {"include": [namespace]}, "limits": {"breakerApps": 1}});
    release.install(&json!({"config": config}));
    release.wait_for_fence(namespace);
    let daemon = release.start_pod();
    daemon.wait_for_metric("breaker_open", &[], 1.0);
    release.pod.assert_deletes_sent(&[]);

    release
        .exec("sweep --override-breaker --lease breaker/spark-sweeper --yes")
        .exits(0);

    release
        .pod
        .assert_deletes_sent(&apps.map(|app| app.objects()).concat());
    daemon.wait_for_metric("breaker_open", &[], 0.0);
}
