//! A report must never say that a waiting job would fit when it would not. The tests in this file apply to any
//! scheduler.

mod kueue;
mod volcano;

use serde_json::{Value, json};

use crate::queues::{cores, queue, run, unwrapped};
use crate::support::*;

/// Whether the queue's oldest waiting job fits: now, and after a sweep. `None` means that the report cannot tell.
fn fits(objects: &[Value], name: &str) -> [Option<bool>; 2] {
    let waiter = queue(objects, name)["waiting"][0].take();
    assert!(waiter.is_object(), "{name} has no waiter");
    ["fitsNow", "fitsAfterSweep"].map(|field| waiter[field].as_bool())
}

const ALREADY: [Option<bool>; 2] = [Some(true); 2];
const AFTER_A_SWEEP: [Option<bool>; 2] = [Some(false), Some(true)];
const NEVER: [Option<bool>; 2] = [Some(false); 2];
const UNKNOWN: [Option<bool>; 2] = [None; 2];

/// A Volcano PodGroup that waits for `wanted` cores.
pub fn pending_group(queue: &str, wanted: u32) -> Value {
    let group = new_object("scheduling.volcano.sh/v1beta1", "PodGroup", "a", "next");
    group
        .set(
            "/spec",
            json!({"queue": queue, "minMember": 1, "minResources": cores(wanted)}),
        )
        .set("/status/phase", "Pending")
}

/// A Kueue Workload that waits for `wanted` cores in the queue `q`.
pub fn waiter(wanted: u32) -> Value {
    waiting_workload("a", "next", "q", &cores(wanted), HOUR)
}

pub fn condition(kind: &str, status: &str, reason: &str) -> Value {
    json!({"type": kind, "status": status, "reason": reason, "message": ""})
}

#[test]
fn pods_count_where_a_queue_limits_them() {
    let (app, limits) = (
        App::new("a", "live"),
        |pods: u32| json!({"cpu": "99", "pods": pods}),
    );
    let group = app.pod_group("q", 1).set("/status/phase", "Running");
    let member = |pod: Value| {
        pod.on_node("n")
            .annotation("scheduling.k8s.io/group-name", group.name())
    };
    for (pods, expected) in [(2, NEVER), (3, ALREADY)] {
        let volcano = [
            volcano_queue("q", &limits(pods)),
            pending_group("q", 1),
            member(app.driver.clone()),
            member(app.executor(1)),
            group.clone(),
        ];
        assert_eq!(fits(&volcano, "q"), expected);
        assert_eq!(queue(&volcano, "q")["used"]["pods"], 2);
        let holder = admitted_workload("a", "other", "q", &json!({"cpu": "1", "pods": "2"}), HOUR);
        assert_eq!(
            fits(&[cluster_queue("q", &limits(pods)), holder, waiter(1)], "q"),
            expected
        );
    }
}

#[test]
fn a_resource_quota_must_have_room_for_the_pods_that_are_yet_to_be_made() {
    let q = || cluster_queue("q", &cores(99));
    let quota = |hard: Value| resource_quota("a", "team", &hard);
    let (dead, gated) = (App::long_dead("a", "dead"), App::new("a", "gated").driver);
    let urgent = json!([{"scopeName": "PriorityClass", "operator": "In", "values": ["urgent"]}]);
    for (objects, expected) in [
        (
            vec![q(), quota(json!({"requests.cpu": "3"})), waiter(4)],
            NEVER,
        ),
        (
            vec![
                q(),
                quota(json!({"pods": "10"})).set("/status/used/pods", "10"),
                waiter(4),
            ],
            NEVER,
        ),
        (
            vec![
                q(),
                quota(json!({"cpu": "5"})),
                dead.executor(1),
                dead.driver.clone(),
                waiter(4),
            ],
            AFTER_A_SWEEP,
        ),
        (
            vec![
                q(),
                quota(json!({"pods": "1"})),
                waiter(2).owned_by(&gated),
                gated,
            ],
            ALREADY,
        ),
        (
            vec![
                q(),
                quota(json!({"pods": "0"})).set("/spec/scopeSelector/matchExpressions", urgent),
                waiter(4),
            ],
            ALREADY,
        ),
        (
            vec![q(), quota(json!({"limits.cpu": "9"})), waiter(4)],
            UNKNOWN,
        ),
        (
            vec![
                volcano_queue("q", &cores(99)),
                quota(json!({"cpu": "3"})),
                pending_group("q", 4),
            ],
            NEVER,
        ),
    ] {
        assert_eq!(fits(&objects, "q"), expected, "{objects:#?}");
    }
}

#[test]
fn a_sweep_gets_no_credit_for_what_fits_as_it_is() {
    let dead = App::long_dead("a", "dead");
    let objects = [
        cluster_queue("q", &cores(8)),
        dead.workload("q", 4),
        dead.driver,
        waiter(2),
    ];

    let said = unwrapped(&run(&objects, "queues"));

    assert!(said.contains("A sweep frees 4 cores. "), "{said}");
    assert!(
        said.contains("1 of those waiting would fit as it is"),
        "{said}"
    );
}
