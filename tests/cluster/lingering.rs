//! What runs on after Spark has ended, and holds quota or a node.

use serde_json::{Value, json};
use sweeper_testbed::Object;

use crate::installation::SHARED;
use crate::job::{SPARK_4, Submission, describe, wait_for_line};
use crate::node::{API, rely_on_the_kubelet, shell, signal, wait_for, wait_until};
use crate::team::{Team, container, wait_for_phase};

fn with_a_plain_sidecar() -> Value {
    let sidecar = container("proxy", SPARK_4, json!(["sleep", "infinity"]));
    json!({"containers": [{"name": "spark"}, sidecar]})
}

/// In this namespace `grace` is an hour, so whatever goes does so by `quotaGrace`.
#[test]
#[ignore = "needs scripts/check-cluster"]
fn executors_that_outlive_a_killed_driver_give_their_quota_back_before_grace() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("patient-executors"));
    let job = |name| Submission::new(&team, name, SPARK_4);
    let live = job("live").start();

    let meshed = job("meshed").with_pod("executor", with_a_plain_sidecar());
    let meshed = meshed.start();
    meshed.kill();
    let waiting = job("waiting").with("spark.kubernetes.executor.node.selector.pool=none");
    let mut waiting = waiting.submit();
    waiting.executor();
    waiting.driver = wait_for_phase(&waiting.driver, "Running");
    waiting.kill();
    for (job, phase) in [(&meshed, "Running"), (&waiting, "Pending")] {
        team.wait_for_verdict(&job.executor(), "delete driver-failed");
        assert_eq!(job.executor()["status"]["phase"], phase);
    }
    // 20m are the live job's, 20m the meshed executor's and 10m the waiting one's.
    wait_until("the quota's count", || team.cpu_in_use() == "50m");
    team.enforce();
    wait_until("the quota", || team.cpu_in_use() == "20m");

    // This executor would wait ten minutes for its driver, and the daemon sees that driver end.
    let cut_off = job("cut-off").start();
    let (driver, executor) = (cut_off.driver.text("/status/podIP"), cut_off.executor());
    let link = format!(
        "FORWARD -s {driver} -d {} -j DROP",
        executor.text("/status/podIP")
    );
    let back = format!(
        "FORWARD -d {driver} -s {} -j DROP",
        executor.text("/status/podIP")
    );
    shell(&format!("iptables -I {link}; iptables -I {back}"));
    cut_off.kill();
    wait_until("the executor's delete", || API.fetch(&executor).is_none());
    shell(&format!("iptables -D {link}; iptables -D {back}"));
    wait_until("the quota", || team.cpu_in_use() == "20m");

    for job in [meshed, waiting, cut_off] {
        let left = Vec::from_iter(job.objects().iter().map(describe));
        assert!(left.contains(&"Failed driver".into()) && left.contains(&"Service".into()));
        assert_eq!(left.iter().find(|it| it.ends_with(" executor")), None);
    }
    live.finishes_unharmed();
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn a_driver_that_runs_on_goes_only_if_a_plain_sidecar_alone_keeps_it() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("drivers"));
    let job = |name| Submission::new(&team, name, SPARK_4);
    team.enforce();

    let threaded = job("threaded").start();
    threaded.cue("throw-beside-a-thread");
    let meshed = job("meshed").with_pod("driver", with_a_plain_sidecar());
    let meshed = meshed.start();
    meshed.cue("finish");
    // As the first process of its container, sleep ignores SIGTERM.
    let deaf = container("proxy", SPARK_4, json!([]))
        .set("/command", json!(["sleep", "infinity"]))
        .set("/restartPolicy", "Always");
    let spec = json!({"containers": [{"name": "spark"}], "initContainers": [deaf]});
    let native = job("native").with_pod("driver", spec).start();
    native.cue("finish");

    for (job, phase, is_warned) in [(meshed, "Running", true), (native, "Succeeded", false)] {
        assert_eq!(job.is_swept()["phase"], phase);
        let events = team.event_reasons(&job.driver);
        assert_eq!(events.contains(&"Suspect".into()), is_warned, "{events:?}");
        job.archived_log().exits(0).says("RESULT 5050");
    }
    team.wait_for_verdict(&threaded.driver, "suspect context-stopped");
    SHARED.wait_for_fresh_sweep();
    threaded.leaves(&["Running driver", "driver's ConfigMap", "NetworkPolicy"]);
}

fn executors_in(team: &Team) -> Vec<Value> {
    let mut pods = API.list("v1", "Pod", &team.name);
    pods.retain(|pod| pod.text("/metadata/labels/spark-role") == "executor");
    pods
}

fn sparks_objects_in(team: &Team) -> Vec<String> {
    let mut objects = API.objects(&team.name);
    objects.retain(|it| !it.text("/metadata/labels/spark-app-selector").is_empty());
    let mut words = Vec::from_iter(objects.iter().map(describe));
    words.sort_unstable();
    words
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn a_connect_server_that_restarts_keeps_all_that_its_pod_owns() {
    const CONFIG_MAP: &str = "executors' ConfigMap";
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("connect"));
    team.enforce();
    let server = Submission::new(&team, "connect", SPARK_4)
        .with("spark.driver.host=$IP")
        .with("spark.kubernetes.driver.pod.name=submit-connect")
        .of("--class org.apache.spark.sql.connect.service.SparkConnectServer spark-internal");
    let server = API.create(
        &server
            .submitter("client")
            .set("/spec/restartPolicy", "Always"),
    );

    signal(
        &wait_for_line(&server, "Spark Connect server started"),
        "KILL",
    );

    let of_both_runs = [
        "Running executor",
        "Succeeded executor",
        CONFIG_MAP,
        CONFIG_MAP,
    ];
    wait_until("the second run", || {
        sparks_objects_in(&team) == of_both_runs
    });
    wait_for_line(&server, "Spark Connect server started");
    SHARED.wait_for_fresh_sweep();
    SHARED.wait_for_fresh_sweep();
    assert_eq!(sparks_objects_in(&team), of_both_runs);
    API.delete(&server);
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn of_a_killed_session_without_a_driver_pod_only_the_finished_executor_goes() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("notebooks"));
    team.enforce();
    let session = Submission::new(&team, "notebook", SPARK_4).with("spark.driver.host=$IP");
    let session = API.create(&session.in_python().submitter("client"));
    let session = wait_for_line(&session, "READY 2");
    let executor = wait_for("its executor", || executors_in(&team).pop());
    team.wait_for_verdict(&executor, "keep external-driver");

    signal(&session, "KILL");

    wait_until("the executor's delete", || API.fetch(&executor).is_none());
    assert_eq!(sparks_objects_in(&team), ["executors' ConfigMap"]);
    let verdicts = Vec::from_iter(team.audit().verdicts().into_values());
    assert_eq!(verdicts, ["suspect driver-unseen"]);
}
