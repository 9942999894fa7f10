//! How much quota a pod or a group holds, and when a report says that no pod uses it.

use serde_json::json;

use crate::queues::{assert_says, cores, queue, run};
use crate::support::*;
use crate::would_fit::{condition, pending_group};

#[test]
fn a_resized_container_counts_at_its_largest_and_a_mig_device_is_a_gpu() {
    let dead = App::long_dead("a", "dead");
    let status = json!({"name": "spark-kubernetes-executor", "allocatedResources": cores(5), "resources": {"requests": cores(3)}});
    let resized = dead
        .executor(1)
        .on_node("n")
        .set("/spec/schedulerName", "yunikorn")
        .set("/status/containerStatuses/-", status);
    let resized = resized.set(
        "/spec/containers/0/resources/requests/nvidia.com~1mig-1g.5gb",
        "2",
    );
    let infeasible = (resized
        .clone()
        .set("/spec/containers/0/resources/requests/cpu", "900"))
    .set(
        "/status/conditions/-",
        condition("PodResizePending", "True", "Infeasible"),
    );

    let totals =
        |pod| run(&[pod, dead.driver.clone()], "audit -o json").report()["queues"][0].take();
    assert_eq!(totals(infeasible)["leaked"]["cpu"], 5);
    let totals = totals(resized);
    assert_eq!(totals["leaked"]["cpu"], 5);
    assert!(
        totals["gpuHours"].as_f64() > Some(2.0 * 5.0 * 23.9),
        "{totals}"
    );
}

#[test]
fn a_group_that_holds_quota_and_has_no_pod_is_said_to() {
    let (live, submitted) = (App::new("a", "live"), App::new("a", "new").started(MINUTE));
    let job_set = new_object("jobset.x-k8s.io/v1alpha2", "JobSet", "a", "set");
    let objects = [
        pending_group("q", 6).set("/status/phase", "Inqueue"),
        fixtures::without_owner(submitted.pod_group("q", 1)),
        admitted_workload("a", "of-a-set", "q", &cores(1), HOUR).owned_by(&job_set),
        live.pod_group("q", 4),
        live.driver,
    ];

    assert_says(
        &run(&objects, "queues"),
        &[&format!(
            "Holding quota with no pod: a/{} (1 core), a/next (6 cores).",
            submitted.id
        )],
    );
    let holder = &queue(&objects, "kueue/q")["holders"][0];
    assert_eq!(
        (holder.text("/name"), holder.get("hasNoPod")),
        ("of-a-set", None)
    );
    assert_says(
        &run(&objects, &format!("explain {}", submitted.id)),
        &["It has no pod that uses this quota."],
    );
    run(&objects, "explain live")
        .exits(0)
        .never_says("It has no pod");
}
