//! YuniKorn's queues: from its pods alone, and with the replies that a real one gave beside them.

use serde_json::{Value, json};

use crate::queues::{assert_says, queue, run};
use crate::support::*;

struct Captured {
    file: Value,
    objects: Vec<Value>,
}

impl Captured {
    fn named(name: &str) -> Self {
        let mut file = read_dump(&project_path(&format!(
            "tests/captured/operators/yunikorn-{name}.json"
        )));
        let objects = serde_json::from_value(file["items"].take()).unwrap();
        Self { file, objects }
    }

    fn run(&self, command: &str) -> Run {
        let stub = Stub::yunikorn(&self.file["queues"], &self.file["applications"]);
        let flags = format!("--now {} --yunikorn {}", self.file.text("/now"), stub.url);
        run(&self.objects, &format!("{command} {flags}")).exits(0)
    }

    fn queue(&self, name: &str) -> Value {
        self.run(&format!("queues {name} -o json")).report()["queues"][0].take()
    }
}

fn under_yunikorn(pod: Value, queue: &str) -> Value {
    pod.set("/spec/schedulerName", "yunikorn")
        .label("queue", queue)
}

#[test]
fn the_sums_are_yunikorns_own_and_a_gang_waits_as_a_whole() {
    let captured = Captured::named("gang-live-and-waiter");

    let (root, gang) = (captured.queue("root"), captured.queue("yk-gang"));

    let allocated = &captured.file["queues"]["allocatedResource"];
    assert_eq!(root["used"]["memory"], allocated["memory"]);
    assert_eq!(root["used"]["pods"], allocated["pods"]);
    assert_eq!(
        (root.get("unseen"), &gang["capacity"]),
        (None, &json!({"cpu": 0.3}))
    );
    let waiting = gang["waiting"].as_array().unwrap();
    assert!(
        waiting.len() > 1 && waiting.iter().all(|it| it["fitsAfterSweep"] == false),
        "{gang}"
    );
    captured.run("queues").never_says("leak in the scheduler");
}

#[test]
fn a_placement_rule_overrules_the_label() {
    let captured = Captured::named("placed-by-namespace");
    let placed = captured.file.text("/applications/0/queueName");
    run(&captured.objects, &format!("queues {placed}")).exits(2);

    let found = captured.queue(&placed.to_uppercase());

    assert!(
        found["used"]["cpu"].is_number() && found.get("unseen").is_none(),
        "{found}"
    );
    assert_eq!(
        captured
            .run(&format!("audit --queue {placed} -o json"))
            .report()["apps"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn what_it_counts_beyond_its_pods_is_a_leak_in_the_scheduler() {
    let mut captured = Captured::named("plain-live");
    captured
        .objects
        .retain(|it| it["metadata"]["labels"]["spark-role"] != "executor");

    assert_says(
        &captured.run("queues"),
        &[
            "more in yunikorn/root.yk-plain than any pod holds",
            "a leak in the scheduler, which no delete frees",
        ],
    );
}

#[test]
fn without_its_api_the_pods_show_holders_and_waiters_and_names_ignore_case() {
    let (live, next) = (App::new("a", "live"), App::new("a", "next"));
    let refusal = json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": "no headroom"});
    let pending = |pod: Value| {
        pod.set(
            "/status",
            json!({"phase": "Pending", "conditions": [refusal]}),
        )
    };
    let objects = [
        under_yunikorn(live.driver.on_node("n"), "root.Batch"),
        under_yunikorn(pending(next.driver.clone()), "BATCH"),
        under_yunikorn(pending(next.executor(1)), "batch")
            .set("/spec/schedulingGates/-", json!({"name": "a/b"})),
    ];

    let found = queue(&objects, "Batch");

    assert_eq!(
        [&found["queue"], &found["waiting"][0]["message"]],
        ["root.batch", "no headroom"]
    );
    assert_eq!(
        (
            found["used"]["cpu"].as_u64(),
            found["waiting"].as_array().unwrap().len()
        ),
        (Some(2), 1)
    );
    assert_eq!(found["waiting"][0].get("fitsAfterSweep"), None);
}

#[test]
fn a_namespaces_annotation_gives_a_capacity() {
    let dead = App::long_dead("a", "dead");
    let unlabelled = |pod: Value| pod.set("/spec/schedulerName", "yunikorn");
    let objects = [
        new_object("v1", "Namespace", "", "a")
            .annotation("yunikorn.apache.org/namespace.quota", r#"{"cpu": "3"}"#),
        unlabelled(dead.executor(1).on_node("n")),
        unlabelled(App::new("a", "next").driver.set("/status/phase", "Pending")),
        dead.driver,
    ];

    assert_says(
        &run(&objects, "queues a"),
        &[
            "yunikorn/root.a 2 of 3 cores used",
            "next (2 cores) would fit",
        ],
    );
}

#[test]
fn a_parent_and_a_limit_on_running_apps_count() {
    let (dead, next) = (App::long_dead("a", "dead"), App::new("a", "next"));
    let objects = [
        under_yunikorn(dead.executor(1).on_node("n"), "root.p.other"),
        under_yunikorn(next.driver.set("/status/phase", "Pending"), "root.p.own"),
        dead.driver,
    ];
    for (limit, lacks) in [
        (json!({"maxResource": {"vcore": 3000}}), "cpu"),
        (
            json!({"maxRunningApps": 1, "runningApps": 1}),
            "applications",
        ),
    ] {
        let children = json!([{"queuename": "root.p.own"}, {"queuename": "root.p.other"}]);
        let parent = limit.set("/queuename", "root.p").set("/children", children);
        let stub = Stub::yunikorn(
            &json!({"queuename": "root", "children": [parent]}),
            &json!([]),
        );
        let waiter = |objects: &[Value]| {
            queue(objects, &format!("root.p.own --yunikorn {}", stub.url))["waiting"][0].take()
        };

        let with_the_leak = waiter(&objects);
        assert_eq!(
            [&with_the_leak["fitsNow"], &with_the_leak["fitsAfterSweep"]],
            [false, true]
        );
        let pinned = objects
            .clone()
            .map(|it| it.annotation("spark-sweeper/keep", "true"));
        assert_eq!(waiter(&pinned)["lacks"], lacks);
    }
}

#[test]
fn if_it_does_not_answer_there_is_one_warning_and_nothing_fails() {
    let objects = [under_yunikorn(
        App::new("a", "live").driver.on_node("n"),
        "batch",
    )];
    let (missing, garbled) = (Stub::start(), Stub::yunikorn(&json!("<html>"), &json!([])));
    let closed = format!("http://127.0.0.1:{}", free_port());
    for (url, cause) in [
        (&missing.url, "it answered 404"),
        (&garbled.url, "queues is unreadable"),
        (&closed, "refused"),
    ] {
        let report = run(&objects, &format!("queues -o json --yunikorn {url}"))
            .exits(0)
            .report();

        let warnings = report["warnings"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str);
        let warnings = Vec::from_iter(warnings.filter(|it| it.contains("YuniKorn")));
        assert!(
            warnings.len() == 1 && warnings[0].contains(cause),
            "{warnings:?}"
        );
        assert_eq!(report["queues"][0]["used"]["cpu"], 2);
    }
    let sweeper = crate::with_dump(&objects);
    sweeper.configure("yunikorn: {url: 'http://me:hunter2@127.0.0.1'}");
    sweeper
        .run(&["queues", "--from", "dump.json"])
        .exits(2)
        .says("takes no `@`")
        .never_says("hunter2");
}
