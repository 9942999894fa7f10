//! Whether a job would fit under Kueue: its conditions for admission, its flavors and its cohorts.

use serde_json::{Value, json};

use super::{AFTER_A_SWEEP, ALREADY, NEVER, UNKNOWN, condition, fits, waiter};
use crate::queues::{assert_says, cores, queue, run};
use crate::support::*;

#[test]
fn kueue_admits_nothing_in_a_backoff_to_a_stopped_queue_or_from_another_namespace() {
    let (q, local) = (
        || cluster_queue("q", &cores(8)),
        || local_queue("a", "q", "q"),
    );
    let backoff =
        |at: &str| waiter(1).set("/status/requeueState", json!({"count": 1, "requeueAt": at}));
    let namespace = new_object("v1", "Namespace", "", "a").label("team", "bi");
    let without_a_selector = condition("QuotaReserved", "False", "Pending").set(
        "/message",
        "workload namespace doesn't match ClusterQueue selector",
    );
    let only_for = |team| q().set("/spec/namespaceSelector/matchLabels/team", team);
    for (objects, expected) in [
        (vec![q(), backoff("2099-01-01T00:00:00Z")], NEVER),
        (vec![q(), backoff(&ago(MINUTE))], ALREADY),
        (
            vec![
                q(),
                waiter(1).set(
                    "/status/conditions/-",
                    condition("Requeued", "False", "PodsReadyTimeout"),
                ),
            ],
            NEVER,
        ),
        (vec![q().set("/spec/stopPolicy", "Hold"), waiter(1)], NEVER),
        (
            vec![q().set("/spec/stopPolicy", "None"), local(), waiter(1)],
            ALREADY,
        ),
        (
            vec![
                q(),
                local().set("/spec/stopPolicy", "HoldAndDrain"),
                waiter(1),
            ],
            NEVER,
        ),
        (
            vec![
                q().set(
                    "/status/conditions/-",
                    condition("Active", "False", "FlavorNotFound"),
                ),
                waiter(1),
            ],
            NEVER,
        ),
        (vec![only_for("ml"), namespace.clone(), waiter(1)], NEVER),
        (vec![only_for("bi"), namespace, waiter(1)], ALREADY),
        (vec![only_for("bi"), waiter(1)], UNKNOWN),
        (
            vec![
                q(),
                waiter(1).set("/status/conditions", json!([without_a_selector])),
            ],
            NEVER,
        ),
    ] {
        assert_eq!(fits(&objects, "kueue/q"), expected, "{objects:#?}");
    }
}

#[test]
fn a_pod_set_cannot_span_flavors_nor_pass_the_head_of_a_strict_queue() {
    let spot = json!({"name": "spot", "resources": [{"name": "cpu", "nominalQuota": 4}]});
    let q = cluster_queue("q", &cores(4)).set("/spec/resourceGroups/0/flavors/-", spot);
    let dead = App::long_dead("a", "dead");
    let on_spot = dead
        .workload("q", 3)
        .set("/status/admission/podSetAssignments/0/flavors/cpu", "spot");
    let on_the_first = admitted_workload("a", "live", "q", &cores(3), HOUR);

    assert_eq!(fits(&[q.clone(), waiter(6)], "q"), NEVER);
    assert_eq!(
        fits(
            &[q.clone(), on_spot, dead.driver, on_the_first, waiter(2)],
            "q"
        ),
        AFTER_A_SWEEP
    );
    let behind = waiting_workload("a", "small", "q", &cores(1), MINUTE);
    for (strategy, expected) in [("StrictFIFO", false), ("BestEffortFIFO", true)] {
        let objects = [
            q.clone().set("/spec/queueingStrategy", strategy),
            waiter(9),
            behind.clone(),
        ];
        assert_eq!(
            queue(&objects, "q")["waiting"][1]["fitsAfterSweep"],
            expected
        );
    }
}

#[test]
fn a_cohort_lends_through_its_tree_within_each_limit() {
    let cohort = |name| new_object("kueue.x-k8s.io/v1beta2", "Cohort", "", name);
    let member = |name, quota, cohort: &str| {
        cluster_queue(name, &cores(quota)).set("/spec/cohortName", cohort)
    };
    let limit = |queue: Value, name: &str, amount: u32| {
        queue.set(
            &format!("/spec/resourceGroups/0/flavors/0/resources/0/{name}"),
            amount,
        )
    };
    let tree = |own: Value, cousin: Value, app: App| {
        let cohorts = ["left", "right"].map(|name| cohort(name).set("/spec/parentName", "top"));
        let rest = [
            own,
            cousin,
            waiter(6),
            app.workload("cousin", 5),
            app.driver,
            cohort("top"),
        ];
        [&rest[..], &cohorts].concat()
    };
    let (own, cousin) = (|| member("q", 2, "left"), || member("cousin", 8, "right"));
    let dead = || App::long_dead("b", "dead");

    assert_eq!(
        fits(&tree(own(), cousin(), App::new("b", "live")), "q"),
        NEVER
    );
    let whole = tree(own(), cousin(), dead());
    assert_eq!(fits(&whole, "q"), AFTER_A_SWEEP);
    let top = queue(&whole, "cohort/top");
    assert_eq!([&top["capacity"]["cpu"], &top["used"]["cpu"]], [10, 5]);
    assert_eq!(
        fits(
            &tree(own(), limit(cousin(), "lendingLimit", 3), dead()),
            "q"
        ),
        NEVER
    );
    let modest = tree(limit(own(), "borrowingLimit", 3), cousin(), dead());
    assert_eq!(fits(&modest, "q"), NEVER);
    // Without the Cohorts, only the queue's own limit can tell.
    assert_eq!(
        [fits(&whole[..5], "q"), fits(&modest[..5], "q")],
        [UNKNOWN, NEVER]
    );
    assert_says(
        &run(&whole[..5], "queues q"),
        &["the dump has no cohorts.kueue.x-k8s.io"],
    );
}
