//! A ResourceQuota as a queue, from dumps. `tests/live/quotas.rs` holds the sums against the quota controller's.

use serde_json::{Value, json};

use crate::queues::{assert_says, cores, queue, run, unwrapped};
use crate::support::*;
use crate::with_dump;

/// Of its six pods, two are a live app's, one is an orphan, two are retained drivers and one is a stranger.
fn full_namespace() -> Vec<Value> {
    let live = App::new("etl", "stream");
    let crashed = App::new("etl", "crashed")
        .started(3 * HOUR)
        .failed(2 * HOUR);
    let done = App::new("etl", "done")
        .started(3 * HOUR)
        .succeeded(90 * MINUTE);
    let hard = json!({"count/pods": "6", "requests.cpu": "7", "requests.storage": "100Gi", "secrets": "10"});
    let web = new_object("v1", "Pod", "etl", "web")
        .set(
            "/spec/containers/-",
            json!({"name": "web", "resources": {"requests": cores(1)}}),
        )
        .set("/status/phase", "Running");
    vec![
        resource_quota("etl", "team", &hard).set("/status/used/secrets", "3"),
        new_object("v1", "Namespace", "", "etl"),
        new_object("v1", "ConfigMap", "etl", "kube-root-ca.crt"),
        live.executor(1).on_node("n"),
        live.driver,
        crashed.executor(1).on_node("n"),
        crashed.driver,
        done.claim(),
        done.driver,
        web,
    ]
}

#[test]
fn its_holders_have_the_usual_states_and_what_is_not_read_is_unseen() {
    let found = queue(&full_namespace(), "quota/etl/team");

    assert_eq!(
        [&found["scheduler"], &found["queue"]],
        ["quota", "etl/team"]
    );
    assert_eq!(
        found["held"],
        json!({
            "working": {"count/pods": 2, "requests.cpu": 4},
            "leaked": {"count/pods": 1, "requests.cpu": 2},
            "kept": {"count/pods": 2, "requests.storage": 20u64 << 30},
            "other": {"count/pods": 1, "requests.cpu": 1},
            "soon": {}, "suspected": {},
        })
    );
    assert_eq!(found["unseen"], json!({"secrets": 3}));
}

#[test]
fn it_says_when_retention_frees_what_finished_pods_hold_and_its_advice_works() {
    let run = run(&full_namespace(), "queues").exits(0);

    assert_says(
        &run,
        &[
            "quota/etl/team 7 of 7 requests.cpu used",
            "A sweep frees 2 requests.cpu. spark-sweeper sweep --queue quota/etl/team",
            "Finished pods and their claims hold 2 count/pods, 20 GiB requests.storage. Retention frees the first in 22h",
            "and the last in 2d 2",
            "shorten `retention.succeeded` and `retention.failed`.",
            "networkpolicies, persistentvolumeclaims]`",
            "Also full: count/pods.",
        ],
    );
    assert!(
        !unwrapped(&run).contains("no sweep takes"),
        "{}",
        run.stdout
    );
    let sweeper = with_dump(&full_namespace());
    sweeper.configure("retention: {succeeded: 1h, failed: 1h}");
    let after = sweeper.run(&["queues", "-o", "json", "--from", "dump.json"]);
    assert_eq!(after.report()["queues"][0]["held"]["kept"], json!({}));
}

#[test]
fn retention_frees_nothing_in_a_namespace_whose_mode_is_off() {
    let off = new_object("v1", "Namespace", "", "etl").annotation("spark-sweeper/mode", "off");
    let quota = resource_quota("etl", "team", &json!({"count/pods": "1"}));

    let run = run(
        &[off, quota, App::new("etl", "done").succeeded(HOUR).driver],
        "queues",
    );

    run.says("1 of 1 count/pods").never_says("Retention frees");
}

#[test]
fn no_shorter_retention_is_advised_against_an_apps_own_wish() {
    let wish = |driver: Value| driver.annotation("spark-sweeper/retention", "7d");
    let app = App::new("etl", "done").succeeded(HOUR).with_driver(wish);
    let quota = resource_quota("etl", "team", &json!({"count/pods": "1"}));

    let run = run(&[quota, app.driver], "queues");

    assert_says(&run, &["Retention frees that in 6d 2"]);
    run.never_says("shorten");
}

#[test]
fn a_namespaces_name_shows_every_limit_that_binds_it() {
    let mut objects = full_namespace();
    objects.extend([
        cluster_queue("shared", &cores(9)),
        local_queue("etl", "batch", "shared"),
        volcano_queue("parent", &cores(9)),
        volcano_queue("child", &cores(9)).set("/spec/parent", "parent"),
        App::new("etl", "stream").pod_group("child", 1),
        volcano_queue("unrelated", &cores(9)),
        resource_quota("other", "team", &json!({"pods": "1"})),
        new_object("v1", "Namespace", "", "free"),
    ]);

    let report = run(&objects, "queues etl -o json").exits(0).report();

    let queues = report["queues"].as_array().unwrap().iter();
    let mut names = Vec::from_iter(queues.map(|it| it.text("/queue")));
    names.sort_unstable();
    assert_eq!(names, ["child", "etl/team", "parent", "shared"]);
    assert_says(
        &run(&objects, "queues free").exits(0),
        &["for the namespace free, and no ResourceQuota"],
    );
    run(&objects, "queues fre").exits(2);
}

#[test]
fn a_local_queue_keeps_its_name_beside_a_quota_and_a_namespace_is_no_queue_to_sweep() {
    let mut objects = full_namespace();
    let apps = |objects: &[Value], name: &str| {
        let report = run(objects, &format!("audit --queue {name} -o json")).report();
        report["apps"].as_array().unwrap().len()
    };
    assert_eq!([apps(&objects, "etl/team"), apps(&objects, "etl")], [3, 0]);

    objects.push(local_queue("etl", "team", "shared"));
    assert_eq!(
        [apps(&objects, "etl/team"), apps(&objects, "quota/etl/team")],
        [0, 3]
    );
}

#[test]
fn no_core_counts_twice_in_waste() {
    let dead = App::long_dead("etl", "dead").with_driver(|it| it.label("team", "bi"));
    let mut objects = vec![
        dead.workload("q", 2),
        dead.executor(1).on_node("n"),
        dead.driver,
    ];
    let waste = |objects: &[Value]| {
        let report = run(
            objects,
            &format!("audit -o json --now {}", "2099-01-01T00:00:00Z"),
        )
        .report();
        [report["teams"].clone(), report["namespaces"].clone()]
    };
    let alone = waste(&objects);
    assert_eq!(alone[0][0]["leaked"]["cpu"], 2);

    for name in ["one", "two"] {
        objects.push(resource_quota(
            "etl",
            name,
            &json!({"cpu": "9", "requests.cpu": "9", "pods": "9"}),
        ));
    }
    assert_eq!(waste(&objects), alone);
    let queues = run(&objects, "audit -o json").report()["queues"].take();
    assert_eq!(
        queues[1]["leaked"],
        json!({"cpu": 2, "requests.cpu": 2, "pods": 1})
    );
}

#[test]
fn the_page_has_it_by_its_fullest_resource() {
    let page = run(&full_namespace(), "audit -o html").exits(0).stdout;

    for words in [
        "quota/etl/team",
        "7 of 7 requests.cpu in use",
        "Retention frees the first in",
    ] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn a_terminating_pod_counts_until_its_grace_has_passed() {
    let app = App::new("etl", "app");
    let leaving = |number, age| {
        (app.executor(number)
            .set("/metadata/deletionTimestamp", ago(age)))
        .set("/metadata/deletionGracePeriodSeconds", 600)
    };
    let quota = resource_quota("etl", "team", &json!({"pods": "9", "count/pods": "9"}));

    let found = queue(&[quota, leaving(1, MINUTE), leaving(2, HOUR)], "etl/team");

    assert_eq!(found["used"], json!({"pods": 1, "count/pods": 2}));
}
