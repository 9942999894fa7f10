//! "Would fit" must never be false, and a waiter must be a real one.

use serde_json::{Value, json};

use crate::queues::{assert_says, cores, queue, run, unwrapped};
use crate::support::*;

/// Of the queue's oldest waiter: now, and after a sweep.
fn fits(objects: &[Value], name: &str) -> [Option<bool>; 2] {
    let waiter = queue(objects, name)["waiting"][0].take();
    assert!(waiter.is_object(), "{name} has no waiter");
    ["fitsNow", "fitsAfterSweep"].map(|field| waiter[field].as_bool())
}

const ALREADY: [Option<bool>; 2] = [Some(true); 2];
const AFTER_A_SWEEP: [Option<bool>; 2] = [Some(false), Some(true)];
const NEVER: [Option<bool>; 2] = [Some(false); 2];
const UNKNOWN: [Option<bool>; 2] = [None; 2];

fn pending_group(queue: &str, wanted: u32) -> Value {
    let group = new_object("scheduling.volcano.sh/v1beta1", "PodGroup", "a", "next");
    group
        .set(
            "/spec",
            json!({"queue": queue, "minMember": 1, "minResources": cores(wanted)}),
        )
        .set("/status/phase", "Pending")
}

fn waiter(wanted: u32) -> Value {
    waiting_workload("a", "next", "q", &cores(wanted), HOUR)
}

fn child(name: &str, capability: &Value) -> Value {
    volcano_queue(name, capability).set("/spec/parent", "parent")
}

fn condition(kind: &str, status: &str, reason: &str) -> Value {
    json!({"type": kind, "status": status, "reason": reason, "message": ""})
}

#[test]
fn a_volcano_job_must_fit_each_ancestor_whose_use_is_its_childrens() {
    let family = |sibling: App| {
        vec![
            volcano_queue("parent", &cores(8)),
            child("own", &cores(8)),
            child("sibling", &json!({})),
            pending_group("own", 4),
            sibling.pod_group("sibling", 6),
            sibling.driver,
        ]
    };
    let (live, dead) = (
        family(App::new("b", "live")),
        family(App::long_dead("b", "dead")),
    );

    assert_eq!(
        [fits(&live, "own"), fits(&dead, "own")],
        [NEVER, AFTER_A_SWEEP]
    );
    assert_eq!(queue(&live, "parent")["held"]["working"]["cpu"], 6);
    assert_eq!(queue(&live, "sibling")["capacity"], json!({"cpu": 8}));
    assert_eq!(fits(&live[1..], "own"), UNKNOWN);
    let overview = run(&live, "queues").never_says("Idle");
    assert_says(
        &overview,
        &["next (4 cores) would not fit, as volcano/parent has too little cpu."],
    );
    let advice = "next (4 cores) would fit once the leaks in all of volcano/parent are gone. spark-sweeper sweep --queue volcano/parent";
    assert_says(&run(&dead, "queues own"), &[advice]);
    assert_eq!(
        run(&dead, "audit --queue parent -o json").report()["apps"][0]["name"],
        "dead"
    );
}

#[test]
fn volcano_keeps_a_siblings_guarantee_and_admits_nothing_to_a_closed_queue_or_a_cycle() {
    let (parent, own) = (volcano_queue("parent", &cores(8)), child("own", &json!({})));
    let sibling = child("sibling", &json!({})).set("/spec/guarantee/resource", cores(5));
    let with = |queues: &[&Value]| {
        let objects = queues
            .iter()
            .copied()
            .cloned()
            .chain([pending_group("own", 4)]);
        fits(&Vec::from_iter(objects), "own")
    };

    assert_eq!(with(&[&parent, &own]), ALREADY);
    assert_eq!(with(&[&parent, &own, &sibling]), NEVER);
    assert_eq!(
        with(&[&parent, &own.clone().set("/status/state", "Closed")]),
        NEVER
    );
    assert_eq!(
        with(&[&parent.clone().set("/spec/parent", "own"), &own]),
        NEVER
    );
    assert_eq!(
        with(&[&parent, &own, &volcano_queue("root", &cores(3))]),
        NEVER
    );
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
fn kueue_admits_nothing_in_a_backoff_to_a_stopped_queue_or_from_another_namespace() {
    let (q, local) = (
        || cluster_queue("q", &cores(8)),
        || local_queue("a", "q", "q"),
    );
    let backoff =
        |at: &str| waiter(1).set("/status/requeueState", json!({"count": 1, "requeueAt": at}));
    let namespace = new_object("v1", "Namespace", "", "a").label("team", "bi");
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
    assert_eq!(
        queue(&objects, "kueue/q")["holders"][0].get("hasNoPod"),
        None
    );
    assert_says(
        &run(&objects, &format!("explain {}", submitted.id)),
        &["It has no pod to use that."],
    );
    run(&objects, "explain live").never_says("It has no pod");
}
