//! One day of Spark on a shared cluster.

use serde_json::{Value, json};

use crate::support::{App, HOUR, MINUTE, Object, new_object};

/// Objects that a careless cleaner would take, and why they must stay.
pub struct Survivor {
    pub why: &'static str,
    pub objects: Vec<Value>,
}

/// The end of its driver's log.
pub const LOG_OF_JOIN_CLICKS: &str = "\
INFO DAGScheduler: Job 12 finished: count at JoinClicks.scala:58, took 412.7 s
INFO SparkContext: Starting job: collect at JoinClicks.scala:64
INFO TaskSetManager: Finished task 187.0 in stage 31.0 (TID 9214) in 20415 ms (188/200)
";

/// Its driver ran out of memory.
pub fn join_clicks() -> App {
    let reason = "/status/containerStatuses/0/state/terminated/reason";
    let app = App::new("etl", "join-clicks").started(8 * HOUR);
    app.with_driver(|driver| driver.exited(137, 7 * HOUR).set(reason, "OOMKilled"))
}

/// What finished and crashed apps left behind.
pub fn leftovers() -> Vec<Value> {
    let join = join_clicks();
    let report = App::new("etl", "daily-report")
        .started(27 * HOUR)
        .succeeded(26 * HOUR);
    let sessions = App::new("etl", "sessionize")
        .started(4 * HOUR)
        .succeeded(3 * HOUR);
    let cohorts = App::new("analytics", "cohorts")
        .started(2 * HOUR)
        .failed(HOUR);
    let embeddings = App::new("ml", "embeddings")
        .started(14 * HOUR)
        .failed(9 * HOUR);
    let gpus = "/status/admission/podSetAssignments/0/resourceUsage/nvidia.com~1gpu";
    // Its spark-submit was killed after it made the PodGroup, and before it made the driver.
    let mut abandoned = App::new("analytics", "backfill")
        .started(19 * HOUR)
        .pod_group("analytics", 6);
    abandoned["metadata"]
        .as_object_mut()
        .unwrap()
        .remove("ownerReferences");
    [
        with_executors(&join, 3),
        with_executors(&report, 0),
        with_executors(&sessions, 0),
        with_executors(&cohorts, 2),
        with_executors(&embeddings, 1),
        vec![
            join.workload("batch", 16),
            cohorts.pod_group("analytics", 10),
            embeddings.workload("gpu", 8).set(gpus, "4"),
            abandoned,
        ],
    ]
    .concat()
}

pub fn survivors() -> Vec<Survivor> {
    let orders = App::new("etl", "orders-hourly").started(20 * MINUTE);
    let funnels = App::new("analytics", "funnels").started(3 * HOUR);
    let running = [
        with_executors(&orders, 2),
        with_executors(&funnels, 1),
        vec![
            orders.workload("batch", 6),
            funnels.pod_group("analytics", 4),
        ],
    ];
    vec![
        Survivor {
            why: "orders-hourly and funnels are running",
            objects: running.concat(),
        },
        Survivor {
            why: "train-ranker failed, but its operator will retry",
            objects: about_to_retry(),
        },
        Survivor {
            why: "features is a suspect: Spark is done, but a sidecar holds its pod",
            objects: held_by_a_sidecar(),
        },
        Survivor {
            why: "tune-llm is a suspect: its driver holds 8 GPUs, and cannot pull its image",
            objects: unable_to_start(),
        },
        Survivor {
            why: "the shuffle service only looks like Spark's",
            objects: shuffle_service(),
        },
    ]
}

fn with_executors(app: &App, count: usize) -> Vec<Value> {
    let executors =
        (1..=count).map(|number| app.executor(number).on_node(&format!("node-{number}")));
    [
        app.driver.clone().on_node("node-1"),
        app.service(),
        app.conf_map(),
    ]
    .into_iter()
    .chain(executors)
    .collect()
}

fn about_to_retry() -> Vec<Value> {
    let (app, launcher) = App::new("ml", "train-ranker")
        .started(HOUR)
        .failed(12 * MINUTE)
        .under_kubeflow("PENDING_RERUN");
    let group = app
        .pod_group("training", 12)
        .set("/metadata/name", "spark-train-ranker-pg")
        .set("/metadata/ownerReferences", json!([]))
        .owned_by(&launcher);
    [with_executors(&app, 0), vec![group, launcher]].concat()
}

fn held_by_a_sidecar() -> Vec<Value> {
    let app = App::new("ml", "features")
        .started(6 * HOUR)
        .held_by_a_sidecar(5 * HOUR);
    [with_executors(&app, 0), vec![app.workload("batch", 2)]].concat()
}

fn unable_to_start() -> Vec<Value> {
    let (app, launcher) = App::new("ml", "tune-llm")
        .started(22 * HOUR)
        .with_gpus(8)
        .unable_to_pull("example.com/tune:1.o")
        .under_kubeflow("SUBMITTED");
    [with_executors(&app, 0), vec![launcher]].concat()
}

fn shuffle_service() -> Vec<Value> {
    let labels = json!({"app": "spark-shuffle-service", "spark-role": "shuffle-service", "spark-version": "4.0.0"});
    let object =
        |kind, name| new_object("v1", kind, "etl", name).set("/metadata/labels", labels.clone());
    vec![
        object("Pod", "spark-shuffle-service-0")
            .set(
                "/spec/containers/-",
                json!({"name": "shuffle", "image": "apache/spark:4.0.0"}),
            )
            .on_node("node-1")
            .set("/status/phase", "Running"),
        object("Service", "spark-shuffle-service").set(
            "/spec",
            json!({"clusterIP": "None", "selector": labels, "ports": [{"port": 7337}]}),
        ),
    ]
}
