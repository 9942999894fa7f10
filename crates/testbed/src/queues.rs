//! Queues and quotas, and the Workloads of jobs that are not Spark's.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Object, ago, new_object};

const KUEUE: &str = "kueue.x-k8s.io/v1beta2";

/// `quotas` maps resources to amounts, such as `{"cpu": "8"}`.
pub fn cluster_queue(name: &str, quotas: &Value) -> Value {
    let quotas = quotas.as_object().unwrap();
    let resources = Vec::from_iter(
        quotas
            .iter()
            .map(|(name, quota)| json!({"name": name, "nominalQuota": quota})),
    );
    let group = json!({"coveredResources": Vec::from_iter(quotas.keys()), "flavors": [{"name": "default", "resources": resources}]});
    new_object(KUEUE, "ClusterQueue", "", name).set("/spec/resourceGroups/-", group)
}

pub fn local_queue(namespace: &str, name: &str, cluster_queue: &str) -> Value {
    new_object(KUEUE, "LocalQueue", namespace, name).set("/spec/clusterQueue", cluster_queue)
}

pub fn volcano_queue(name: &str, capability: &Value) -> Value {
    new_object("scheduling.volcano.sh/v1beta1", "Queue", "", name)
        .set("/spec", json!({"weight": 1, "capability": capability}))
}

pub fn resource_quota(namespace: &str, name: &str, hard: &Value) -> Value {
    new_object("v1", "ResourceQuota", namespace, name).set("/spec/hard", hard.clone())
}

/// The Workload of a job that is not Spark's. It has waited this long for one pod's `requests`.
pub fn waiting_workload(
    namespace: &str,
    name: &str,
    local_queue: &str,
    requests: &Value,
    age: Duration,
) -> Value {
    let container =
        json!({"name": "main", "image": "example.com/job", "resources": {"requests": requests}});
    let pod_set =
        json!({"name": "main", "count": 1, "template": {"spec": {"containers": [container]}}});
    new_object(KUEUE, "Workload", namespace, name)
        .created(age)
        .set(
            "/spec",
            json!({"queueName": local_queue, "active": true, "podSets": [pod_set]}),
        )
}

/// Like [`waiting_workload`], but with its quota reserved. Its LocalQueue and its ClusterQueue are both called `queue`.
pub fn admitted_workload(
    namespace: &str,
    name: &str,
    queue: &str,
    requests: &Value,
    age: Duration,
) -> Value {
    let reserved = json!({"type": "QuotaReserved", "status": "True", "reason": "QuotaReserved", "message": "", "lastTransitionTime": ago(age)});
    let admission = json!({"clusterQueue": queue, "podSetAssignments": [{"name": "main", "count": 1, "resourceUsage": requests}]});
    waiting_workload(namespace, name, queue, requests, age).set(
        "/status",
        json!({"conditions": [reserved], "admission": admission}),
    )
}
