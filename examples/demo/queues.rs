//! The day's queues, and the jobs in them that are not Spark's.

use serde_json::{Value, json};

use crate::support::{
    HOUR, MINUTE, admitted_workload, cluster_queue, local_queue, resource_quota, volcano_queue,
    waiting_workload,
};

pub fn with_their_waiters() -> Vec<Value> {
    let gpus = |number: u32| json!({"cpu": (2 * number).to_string(), "nvidia.com/gpu": number.to_string()});
    vec![
        cluster_queue(
            "gpu",
            &json!({"cpu": "128", "memory": "1Ti", "nvidia.com/gpu": "16"}),
        ),
        cluster_queue("batch", &json!({"cpu": "32", "memory": "256Gi"})),
        volcano_queue("analytics", &json!({"cpu": "40"})),
        // Finished pods fill it, so the next job of that namespace is refused.
        resource_quota(
            "etl",
            "team",
            &json!({"count/pods": "10", "requests.cpu": "32", "requests.storage": "200Gi"}),
        ),
        local_queue("ml", "gpu", "gpu"),
        admitted_workload("ml", "pytorch-vision", "gpu", &gpus(12), 2 * HOUR),
        waiting_workload("ml", "pretrain", "gpu", &gpus(8), 3 * HOUR),
        waiting_workload("ml", "ranker-7", "gpu", &gpus(4), 40 * MINUTE),
    ]
}
