//! Which jobs count as waiting in a queue, and what a report says about why they wait.

use serde_json::json;

use crate::queues::{assert_says, cores, queue, run};
use crate::support::*;
use crate::would_fit::{condition, waiter};

#[test]
fn what_kueue_does_not_queue_is_no_waiter() {
    for workload in [
        waiter(1).set(
            "/status/conditions/-",
            condition("QuotaReserved", "False", "OnHold"),
        ),
        waiter(1).set(
            "/status/conditions/-",
            condition("WaitingForReplacementPods", "True", "PodsFailed"),
        ),
        waiter(1).annotation("kueue.x-k8s.io/admission-gated-by", "example.com/gate"),
    ] {
        assert_eq!(
            queue(&[cluster_queue("q", &cores(8)), workload], "q")["waiting"],
            json!([])
        );
    }
}

#[test]
fn a_waiter_has_its_schedulers_message_also_in_explain_and_without_a_password() {
    let app = App::new("a", "patient").started(6 * HOUR);
    let app = app.with_driver(|it| it.set("/status/phase", "Pending"));
    let said = |kind, status| {
        condition(kind, status, "Pending").set("/message", "2 more needed, password=hunter2hunter2")
    };
    let of_kueue = waiter(9)
        .owned_by(&app.driver)
        .set("/status/conditions/-", said("QuotaReserved", "False"));
    let of_volcano = app.pod_group("q", 9).set(
        "/status",
        json!({"phase": "Pending", "conditions": [said("Unschedulable", "True")]}),
    );

    for group in [of_kueue, of_volcano] {
        let objects = [group, app.driver.clone()];
        assert!(
            queue(&objects, "q")
                .text("/waiting/0/message")
                .starts_with("2 more needed")
        );
        for command in ["queues", "queues q"] {
            assert_says(
                &run(&objects, command).never_says("hunter2"),
                &["\"2 more needed"],
            );
        }
        let explained = run(&objects, "explain patient -o json")
            .never_says("hunter2")
            .row(&app.driver);
        assert!(
            explained
                .text("/why")
                .contains("the scheduler says: \"2 more needed"),
            "{explained}"
        );
    }
}
