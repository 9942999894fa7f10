//! ResourceQuotas on a cluster: against the quota controller's own count, in the metrics, and without the right to read them.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

/// A quota of each sort, each with room to spare.
fn quotas(namespace: &str) -> Vec<Value> {
    let hard = |names: &str| Value::from_iter(names.split_whitespace().map(|name| (name, "1Ti")));
    let all = hard(
        "pods count/pods cpu requests.cpu limits.cpu memory limits.memory requests.nvidia.com/gpu services count/services
         services.nodeports services.loadbalancers configmaps persistentvolumeclaims requests.storage
         fast.storageclass.storage.k8s.io/requests.storage fast.storageclass.storage.k8s.io/persistentvolumeclaims
         count/networkpolicies.networking.k8s.io count/workloads.kueue.x-k8s.io",
    );
    let scoped = |name, names, pointer, value| {
        resource_quota(namespace, name, &hard(names)).set(pointer, value)
    };
    let by_class = |operator| json!([{"scopeName": "PriorityClass", "operator": operator, "values": ["urgent"]}]);
    vec![
        resource_quota(namespace, "all", &all),
        scoped(
            "with-a-deadline",
            "pods requests.cpu",
            "/spec/scopes",
            json!(["Terminating"]),
        ),
        scoped(
            "lasting",
            "pods requests.cpu",
            "/spec/scopes",
            json!(["NotTerminating", "NotBestEffort"]),
        ),
        scoped("best-effort", "pods", "/spec/scopes", json!(["BestEffort"])),
        scoped(
            "urgent",
            "pods count/pods cpu",
            "/spec/scopeSelector/matchExpressions",
            by_class("In"),
        ),
        scoped(
            "ordinary",
            "pods cpu",
            "/spec/scopeSelector/matchExpressions",
            by_class("NotIn"),
        ),
    ]
}

/// Waits until the controller's count and ours agree, to the byte and with nothing unseen.
fn assert_held_adds_up(sandbox: &Sandbox, daemon: &Daemon, pods: u32) {
    let number = |amount: &Value| {
        let quantity: sweeper_core::model::Quantity = amount.as_str().unwrap().parse().unwrap();
        quantity.as_f64()
    };
    let mismatches = || {
        let (report, metrics) = (
            sandbox.run(&["queues", "-o", "json"]).exits(0).report(),
            daemon.metrics(),
        );
        let mut wrong = Vec::new();
        for quota in sandbox.api.list("v1", "ResourceQuota", &sandbox.namespace) {
            let name = format!("{}/{}", sandbox.namespace, quota.name());
            let ours = report["queues"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["queue"] == name)
                .unwrap();
            for resource in quota["spec"]["hard"].as_object().unwrap().keys() {
                let theirs = quota["status"]["used"].get(resource).map(number);
                let states = ours["held"].as_object().unwrap();
                let held: f64 = states.values().filter_map(|it| it[resource].as_f64()).sum();
                let of_state = |state: &String| {
                    metrics.sum(
                        "queue_held",
                        &[("queue", &name), ("resource", resource), ("state", state)],
                    )
                };
                let gauges: f64 = states.keys().filter_map(of_state).sum();
                let is_stale =
                    (quota.name(), &**resource) == ("all", "count/pods") && held != f64::from(pods);
                if is_stale
                    || [held, gauges]
                        .iter()
                        .any(|it| theirs.is_none_or(|theirs| (it - theirs).abs() > 1e-6))
                {
                    wrong.push(format!(
                        "{name} {resource}: {theirs:?} used, {held} held, {gauges} in the gauges"
                    ));
                }
            }
        }
        wrong
    };
    wait_until("the counts to agree", || {
        let wrong = mismatches();
        eprintln!("{wrong:?}");
        wrong.is_empty()
    });
}

#[test]
fn held_adds_up_to_the_controllers_count_through_a_day_of_jobs() {
    let plane = ControlPlane::start();
    let _controllers = plane.start_controllers("resourcequota,garbagecollector");
    let sandbox = Sandbox::within(&plane);
    let (api, namespace) = (&sandbox.api, &*sandbox.namespace);
    let limited = |pod: Value| pod.set("/spec/containers/0/resources/limits/cpu", "3");
    let urgent = |pod: Value| {
        pod.set("/spec/priorityClassName", "urgent")
            .set("/spec/overhead/cpu", "250m")
    };
    let nightly = sandbox.app("nightly").with_gpus(2).with_driver(limited);
    let (hourly, stream) = (
        sandbox.app("hourly").with_driver(urgent),
        sandbox.app("stream"),
    );
    let sidecar =
        json!({"name": "proxy", "image": "proxy", "resources": {"requests": {"cpu": "5"}}});
    let ports = json!([{"name": "a", "port": 80}, {"name": "b", "port": 81}]);
    let plain = json!({"containers": [{"name": "web", "image": "web"}]});
    let morning = [
        nightly.objects(),
        hourly.objects(),
        stream.objects(),
        vec![
            nightly.claim().set("/spec/storageClassName", "fast"),
            nightly.network_policy(),
            nightly.workload("q", 4),
            hourly.claim(),
            stream
                .executor(2)
                .set("/spec/activeDeadlineSeconds", 9999)
                .set("/spec/initContainers/-", sidecar),
            new_object("v1", "Pod", namespace, "web").set("/spec", plain),
            new_object("v1", "ConfigMap", namespace, "settings"),
            new_object("v1", "Service", namespace, "web")
                .set("/spec", json!({"type": "LoadBalancer", "ports": ports})),
        ],
    ];
    plane.restore(morning.concat());
    quotas(namespace)
        .iter()
        .for_each(|quota| _ = api.create(quota));
    let daemon = sandbox.daemon(&[]);
    daemon.wait_for_sweeps(1);
    assert_held_adds_up(&sandbox, &daemon, 8);

    // One job succeeds, and one crashed long ago and left its executor.
    plane.restore_under_a_watch([
        hourly.clone().succeeded(HOUR).driver,
        hourly.executor(1).exited(0, HOUR),
        nightly.clone().failed(5 * DAY).driver,
    ]);
    assert_held_adds_up(&sandbox, &daemon, 8);

    let queue = format!("quota/{namespace}/all");
    assert_eq!(
        sandbox
            .sweep(&["--queue", &queue])
            .exits(0)
            .outcome(&nightly.driver),
        "deleted"
    );
    assert_held_adds_up(&sandbox, &daemon, 6);
    let held = sandbox.run(&["queues", &queue, "-o", "json"]).report()["queues"][0]["held"].take();
    assert_eq!(held["kept"]["count/pods"], 2);

    // A quota that comes to limit more is followed.
    api.patch(
        &quotas(namespace)[1],
        &json!({"spec": {"hard": {"requests.memory": "1Ti"}}}),
    );
    api.delete(&stream.executor(1));
    assert_held_adds_up(&sandbox, &daemon, 5);
}

#[test]
fn a_sweep_of_one_quota_leaves_the_leaks_outside_its_scope() {
    let sandbox = Sandbox::new();
    let urgent = App::long_dead(&sandbox.namespace, "urgent");
    let urgent = urgent.with_driver(|it| it.set("/spec/priorityClassName", "urgent"));
    sandbox.leak("ordinary");
    sandbox
        .plane
        .restore([&urgent.driver, &quotas(&sandbox.namespace)[4]]);

    sandbox
        .sweep(&["--queue", &format!("{}/urgent", sandbox.namespace)])
        .exits(0);

    sandbox.assert_deletes_sent(&[urgent.driver]);
}

#[test]
fn without_the_right_to_read_quotas_or_spark_connects_it_says_so_and_nothing_fails() {
    let plane = ControlPlane::start();
    plane.install_spark_connect();
    let sandbox = Sandbox::within(&plane);
    let (namespace, dead) = (&*sandbox.namespace, sandbox.leak("dead"));
    let of_a_server = App::long_dead(namespace, "server")
        .conf_map()
        .label("sparkoperator.k8s.io/connect-name", "server");
    let cores = json!({"cpu": "1"});
    plane.restore([
        &of_a_server,
        &cluster_queue("q", &cores),
        &local_queue(namespace, "q", "q"),
        &waiting_workload(namespace, "next", "q", &cores, HOUR),
    ]);
    let fits = || {
        sandbox.run(&["queues", "q", "-o", "json"]).report()["queues"][0]["waiting"][0]["fitsAfterSweep"].as_bool()
    };
    assert_eq!(fits(), Some(true));
    sandbox.proxy.always(
        |it| it.is_about("resourcequotas") || it.is_about("sparkconnects"),
        forbidden(),
    );

    assert_eq!(fits(), None);
    sandbox
        .run(&["queues", "-o", "json"])
        .exits(0)
        .says("listing resourcequotas is forbidden");
    sandbox
        .run(&["audit"])
        .says("sparkconnects.sparkoperator.k8s.io is forbidden");
    let audit = sandbox.audit(&[]).exits(0);
    assert_eq!(
        (audit.verdict(&of_a_server), &audit.report()["complete"]),
        ("keep unknown".into(), &json!(true))
    );
    let daemon = sandbox.daemon(&["--mode", "enforce", "--schedule", "1h"]);
    daemon.wait_for_sweeps(1);
    sandbox.wait_until_gone(&dead.objects());
    // It still watches the other kinds.
    sandbox.wait_until_gone(&sandbox.leak("later").objects());
    assert_eq!(
        daemon
            .metrics()
            .sum("sweeps_total", &[("result", "success")]),
        Some(1.0)
    );
}

#[test]
fn the_daemon_counts_by_yunikorns_own_queues_and_a_command_never_takes_its_url_from_the_cluster() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    let executor = app
        .executor(1)
        .on_node("n")
        .set("/spec/schedulerName", "yunikorn")
        .label("queue", "named");
    let child = json!({"queuename": "root.placed", "maxResource": {"vcore": 4000}});
    let stub = Stub::yunikorn(
        &json!({"queuename": "root", "children": [child]}),
        &json!([{"applicationID": app.id, "queueName": "root.placed"}]),
    );
    let config = format!("yunikorn: {{url: '{}'}}", stub.url);
    let stored = new_object("v1", "ConfigMap", &sandbox.namespace, "policy")
        .set("/data/config.yaml", &*config);
    sandbox.plane.restore([&executor, &app.driver, &stored]);

    sandbox
        .run(&[
            "queues",
            "--config",
            &format!("configmap:{}/policy", sandbox.namespace),
        ])
        .exits(0)
        .says("root.named");
    assert_eq!(stub.times_asked(), 0);

    sandbox.sweeper.configure(&config);
    let (daemon, labels) = (
        sandbox.daemon(&[]),
        [("queue", "root.placed"), ("resource", "cpu")],
    );
    let metrics = daemon.wait_for_metric("leaked_quota", &labels, 2.0);
    assert_eq!(metrics.sum("queue_capacity", &labels), Some(4.0));
    assert_eq!(
        sandbox
            .sweep(&["--queue", "placed"])
            .exits(0)
            .outcome(&executor),
        "deleted"
    );
}
