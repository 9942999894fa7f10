//! The objects of one Spark app, named and linked as Spark, its operator and the schedulers do it.

use std::time::Duration;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{DAY, Object, new_object};

/// One run in cluster mode. Its driver is Running, and owns each object that the methods return.
#[derive(Clone)]
pub struct App {
    pub namespace: String,
    pub name: String,
    /// The value of `spark-app-selector`.
    pub id: String,
    pub driver: Value,
    /// The 16 hex digits in the objects' names.
    suffix: String,
}

impl App {
    pub fn new(namespace: &str, name: &str) -> Self {
        let hex: String = Sha256::digest(format!("{namespace}/{name}"))
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        let mut app = Self {
            namespace: namespace.to_owned(),
            name: name.to_owned(),
            id: format!("spark-{}", &hex[..32]),
            driver: new_object("v1", "Pod", namespace, name),
            suffix: hex[32..48].to_owned(),
        };
        let address = json!({"name": "SPARK_DRIVER_BIND_ADDRESS", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}});
        let volume = json!({"name": "spark-conf-volume-driver", "configMap": {"name": app.conf_map().name()}});
        app.driver = app
            .pod("driver", "driver", address)
            .set("/spec/volumes/-", volume);
        app
    }

    /// Changes the driver, before the other objects are made.
    pub fn with_driver(mut self, change: impl FnOnce(Value) -> Value) -> Self {
        self.driver = change(self.driver);
        self
    }

    /// The driver, and so each other object, is this old. The default is ten days.
    pub fn started(self, age: Duration) -> Self {
        self.with_driver(|driver| driver.created(age))
    }

    pub fn succeeded(self, age: Duration) -> Self {
        self.with_driver(|driver| driver.exited(0, age))
    }

    pub fn failed(self, age: Duration) -> Self {
        self.with_driver(|driver| driver.exited(1, age))
    }

    /// Spark ended this long ago, but a sidecar keeps the driver's pod Running.
    pub fn held_by_a_sidecar(self, age: Duration) -> Self {
        let sidecar = json!({"name": "istio-proxy", "image": "istio/proxyv2"});
        self.with_driver(|driver| {
            driver
                .set("/spec/containers/-", sidecar)
                .exited(0, age)
                .set("/status/phase", "Running")
        })
    }

    /// The driver has been on a node since its creation, where its image cannot be pulled.
    pub fn unable_to_pull(self, image: &str) -> Self {
        let status = json!({
            "name": "spark-kubernetes-driver", "image": image, "imageID": "", "ready": false, "restartCount": 0,
            "state": {"waiting": {"reason": "ImagePullBackOff"}},
        });
        self.with_driver(|driver| {
            driver
                .on_node("node-1")
                .set("/spec/containers/0/image", image)
                .set("/status/phase", "Pending")
                .set("/status/containerStatuses/-", status)
        })
    }

    /// The driver asks for this many GPUs.
    pub fn with_gpus(self, gpus: u32) -> Self {
        let path = |part| format!("/spec/containers/0/resources/{part}/nvidia.com~1gpu");
        self.with_driver(|driver| {
            driver
                .set(&path("requests"), gpus.to_string())
                .set(&path("limits"), gpus.to_string())
        })
    }

    /// Failed so long ago that everything of it is due, the driver too.
    pub fn long_dead(namespace: &str, name: &str) -> Self {
        Self::new(namespace, name).failed(5 * DAY)
    }

    /// The driver, a Running executor, the Service and the ConfigMap.
    pub fn objects(&self) -> Vec<Value> {
        vec![
            self.driver.clone(),
            self.executor(1),
            self.service(),
            self.conf_map(),
        ]
    }

    pub fn executor(&self, number: usize) -> Value {
        let host = format!("{}.{}.svc", self.service().name(), self.namespace);
        let url = json!({"name": "SPARK_DRIVER_URL", "value": format!("spark://CoarseGrainedScheduler@{host}:7078")});
        self.adopt(self.pod("executor", &format!("exec-{number}"), url))
    }

    pub fn service(&self) -> Value {
        let spec = json!({
            "clusterIP": "None",
            "selector": {"spark-app-selector": self.id, "spark-role": "driver"},
            "ports": [{"name": "driver-rpc-port", "port": 7078}],
        });
        self.adopt(self.labelled("v1", "Service", "driver-svc"))
            .set("/spec", spec)
    }

    pub fn conf_map(&self) -> Value {
        self.adopt(new_object(
            "v1",
            "ConfigMap",
            &self.namespace,
            &format!("spark-drv-{}-conf-map", self.suffix),
        ))
    }

    pub fn secret(&self) -> Value {
        self.adopt(new_object(
            "v1",
            "Secret",
            &self.namespace,
            &self.prefixed("delegation-tokens"),
        ))
    }

    pub fn claim(&self) -> Value {
        let spec = json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "20Gi"}}});
        self.adopt(self.labelled("v1", "PersistentVolumeClaim", "driver-pvc-0"))
            .set("/spec", spec)
    }

    pub fn network_policy(&self) -> Value {
        self.adopt(self.labelled("networking.k8s.io/v1", "NetworkPolicy", "policy"))
            .set(
                "/spec/podSelector/matchLabels/spark-app-selector",
                &*self.id,
            )
    }

    /// A Volcano PodGroup that holds these cores, and 2 GiB for each.
    pub fn pod_group(&self, queue: &str, cores: u32) -> Value {
        let name = format!("{}-podgroup", self.id);
        self.adopt(new_object(
            "scheduling.volcano.sh/v1beta1",
            "PodGroup",
            &self.namespace,
            &name,
        ))
        .set(
            "/spec",
            json!({"minMember": 1, "queue": queue, "minResources": resources(cores)}),
        )
        .set("/status/phase", "Inqueue")
    }

    /// An admitted Kueue Workload that holds these cores, and 2 GiB for each.
    pub fn workload(&self, queue: &str, cores: u32) -> Value {
        let since = self.driver.text("/metadata/creationTimestamp");
        let condition = |kind: &str| json!({"type": kind, "status": "True", "reason": kind, "message": "", "lastTransitionTime": since});
        let template = json!({"spec": {"containers": [{"name": "spark", "image": IMAGE}]}});
        self.adopt(self.labelled("kueue.x-k8s.io/v1beta2", "Workload", "workload"))
            .set("/spec", json!({"queueName": queue, "active": true, "podSets": [{"name": "main", "count": 1, "template": template}]}))
            .set("/status/conditions", json!([condition("QuotaReserved"), condition("Admitted")]))
            .set("/status/admission/clusterQueue", queue)
            .set("/status/admission/podSetAssignments/-", json!({"name": "main", "count": 1, "resourceUsage": resources(cores)}))
    }

    /// The Workload of a Kueue pod group, which waits for a replacement of a dead driver.
    pub fn group_workload(&self, queue: &str, cores: u32) -> Value {
        self.workload(queue, cores)
            .annotation("kueue.x-k8s.io/is-group-workload", "true")
            .finalizer("kueue.x-k8s.io/resource-in-use")
    }

    /// Hands the driver to a Kubeflow SparkApplication in this state, and returns that too.
    pub fn under_kubeflow(self, state: &str) -> (Self, Value) {
        let mut launcher = new_object("sparkoperator.k8s.io/v1beta2", "SparkApplication", &self.namespace, &self.name)
            .set("/metadata/creationTimestamp", self.driver.text("/metadata/creationTimestamp"))
            .set("/spec", json!({"type": "Scala", "sparkVersion": "4.0.0", "mainApplicationFile": "local:///app.jar", "driver": {}, "executor": {}}))
            .set("/status", json!({"applicationState": {"state": state}, "driverInfo": {}}));
        if let Some(ended) = self
            .driver
            .pointer("/status/containerStatuses/0/state/terminated/finishedAt")
        {
            launcher = launcher.set("/status/terminationTime", ended.clone());
        }
        let app = self.with_driver(|driver| {
            driver
                .label("sparkoperator.k8s.io/app-name", launcher.name())
                .owned_by(&launcher)
        });
        (app, launcher)
    }

    fn prefixed(&self, ending: &str) -> String {
        format!("{}-{}-{ending}", self.name, self.suffix)
    }

    fn labelled(&self, api_version: &str, kind: &str, ending: &str) -> Value {
        new_object(api_version, kind, &self.namespace, &self.prefixed(ending))
            .label("spark-app-selector", &self.id)
    }

    fn adopt(&self, object: Value) -> Value {
        object.owned_by(&self.driver).set(
            "/metadata/creationTimestamp",
            self.driver.text("/metadata/creationTimestamp"),
        )
    }

    fn pod(&self, role: &str, ending: &str, variable: Value) -> Value {
        let container = json!({
            "name": format!("spark-kubernetes-{role}"), "image": IMAGE,
            "env": [variable], "resources": {"requests": resources(2)},
        });
        self.labelled("v1", "Pod", ending)
            .label("spark-app-name", &self.name)
            .label("spark-role", role)
            .set(
                "/spec",
                json!({"restartPolicy": "Never", "containers": [container]}),
            )
            .set("/status/phase", "Running")
    }
}

const IMAGE: &str = "apache/spark:4.0.0";

fn resources(cores: u32) -> Value {
    json!({"cpu": cores.to_string(), "memory": format!("{}Gi", 2 * cores)})
}
