//! One day of Spark on a shared cluster.

use std::{convert::identity, time::Duration};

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

pub fn join_clicks() -> App {
    out_of_memory(App::new("etl", "join-clicks").started(8 * HOUR), 7 * HOUR)
}

/// A driver that is killed has no time to remove its Service and its executors.
fn out_of_memory(app: App, age: Duration) -> App {
    let reason = "/status/containerStatuses/0/state/terminated/reason";
    app.with_driver(|driver| driver.exited(137, age).set(reason, "OOMKilled"))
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
    let cohorts = out_of_memory(App::new("analytics", "cohorts").started(2 * HOUR), HOUR);
    let embeddings = out_of_memory(App::new("ml", "embeddings").started(14 * HOUR), 9 * HOUR);
    // Spark's executors exit within seconds of their driver, but a sidecar keeps their pods running.
    let sidecar = json!({"name": "istio-proxy", "image": "istio/proxyv2"});
    let in_a_mesh = |executor: Value| {
        let executor = executor.set("/spec/containers/-", sidecar.clone());
        executor.exited(0, HOUR).set("/status/phase", "Running")
    };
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
        with_executors(&join, 3, |it| it.exited(0, 7 * HOUR)),
        after_a_clean_stop(&report),
        after_a_clean_stop(&sessions),
        with_executors(&cohorts, 2, in_a_mesh),
        with_executors(&embeddings, 1, |it| it.exited(0, 9 * HOUR)),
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
        with_executors(&orders, 2, identity),
        with_executors(&funnels, 1, identity),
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
            why: "connect-server and pyspark-shell are suspects: they are idle, but so is a quiet stream",
            objects: crate::sessions::forgotten(),
        },
        Survivor {
            why: "the shuffle service only looks like Spark's",
            objects: shuffle_service(),
        },
    ]
}

/// Spark removes the rest itself, also after an exception.
fn after_a_clean_stop(app: &App) -> Vec<Value> {
    let driver = app.driver.clone().on_node("node-1");
    vec![driver, app.conf_map(), app.network_policy()]
}

fn with_executors(app: &App, count: usize, change: impl Fn(Value) -> Value) -> Vec<Value> {
    let mut objects = after_a_clean_stop(app);
    objects.push(app.service());
    let executors = (1..=count).map(|it| app.executor(it).on_node(&format!("node-{it}")));
    objects.extend(executors.map(change));
    objects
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
    [after_a_clean_stop(&app), vec![group, launcher]].concat()
}

fn held_by_a_sidecar() -> Vec<Value> {
    let app = App::new("ml", "features")
        .started(6 * HOUR)
        .held_by_a_sidecar(5 * HOUR);
    [after_a_clean_stop(&app), vec![app.workload("batch", 2)]].concat()
}

fn unable_to_start() -> Vec<Value> {
    let (app, launcher) = App::new("ml", "tune-llm")
        .started(22 * HOUR)
        .with_gpus(8)
        .unable_to_pull("example.com/tune:1.o")
        .under_kubeflow("SUBMITTED");
    [with_executors(&app, 0, identity), vec![launcher]].concat()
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
