//! `queues`, and the names that `--queue` takes.

use std::fs;

use serde_json::{Value, json};

use crate::support::{
    App, HOUR, MINUTE, Object, Run, admitted_workload, cluster_queue, local_queue, project_path,
    read_dump, volcano_queue, waiting_workload,
};
use crate::{sweeper, with_dump};

pub fn run(objects: &[Value], args: &str) -> Run {
    let args = Vec::from_iter(args.split(' ').chain(["--from", "dump.json"]));
    with_dump(objects).run(&args)
}

pub fn queue(objects: &[Value], name: &str) -> Value {
    run(objects, &format!("queues {name} -o json"))
        .exits(0)
        .report()["queues"][0]
        .take()
}

/// The output without the breaks that fit it to the screen.
pub fn unwrapped(run: &Run) -> String {
    Vec::from_iter(run.stdout.split_whitespace()).join(" ")
}

#[track_caller]
pub fn assert_says(run: &Run, sentences: &[&str]) {
    for sentence in sentences {
        assert!(
            unwrapped(run).contains(sentence),
            "{sentence} is not in:\n{}",
            run.stdout
        );
    }
}

pub fn cores(number: u32) -> Value {
    json!({"cpu": number.to_string()})
}

/// All 16 cores of `shared` are taken, and two jobs wait for them in the LocalQueue `batch`.
fn full_queue() -> Vec<Value> {
    let dead = App::new("ml", "embeddings")
        .started(3 * HOUR)
        .failed(2 * HOUR);
    let live = App::new("ml", "stream").started(HOUR);
    vec![
        cluster_queue("shared", &json!({"cpu": "16", "memory": "256Gi"})),
        local_queue("ml", "batch", "shared"),
        dead.workload("shared", 4),
        dead.driver,
        live.workload("shared", 10),
        live.driver,
        admitted_workload("vision", "pytorch", "shared", &cores(2), HOUR),
        waiting_workload("ml", "ranker", "batch", &cores(4), HOUR),
        waiting_workload("ml", "pretrain", "batch", &cores(5), 3 * HOUR),
    ]
}

fn without(kinds: &[&str], mut objects: Vec<Value>) -> Vec<Value> {
    objects.retain(|object| !kinds.contains(&object.kind()));
    objects
}

#[test]
fn it_says_what_fills_a_queue_and_what_a_sweep_would_change() {
    assert_says(
        &run(&full_queue(), "queues").exits(0),
        &[
            "kueue/shared 16 of 16 cores used, 2 waiting (the oldest for 3h",
            "████████████████████▓▓▓▓▓▓▓▓░░░░ █ 10 working ▓ 4 leaked ░ 2 not Spark's",
            "A sweep frees 4 cores: ranker (4 cores) would fit, but not the oldest, pretrain (5 cores). spark-sweeper sweep --queue kueue/shared",
        ],
    );
    assert_says(
        &run(&full_queue(), "queues shared"),
        &[
            "ml/embeddings (its driver failed)",
            "ml/stream",
            "vision/pytorch",
            "would not fit 5 cores",
            "28 GiB of 256 GiB memory used",
        ],
    );
}

#[test]
fn every_capture_fits_in_80_columns() {
    let folder = project_path("tests/captured/queues");
    for (name, expected) in read_dump(&folder.join("expected.json"))
        .as_object()
        .unwrap()
    {
        let sweeper = sweeper();
        sweeper.write(
            "dump.json",
            &fs::read_to_string(folder.join(format!("{name}.json"))).unwrap(),
        );
        let run = sweeper.run(&[
            "queues",
            expected.text("/queue"),
            "--from",
            "dump.json",
            "--now",
            expected.text("/now"),
        ]);
        // A command stays on one line, to be copied.
        for line in run
            .exits(0)
            .stdout
            .lines()
            .filter(|line| !line.starts_with("  spark-sweeper"))
        {
            assert!(line.chars().count() <= 80, "{name}: {line}");
        }
    }
}

#[test]
fn the_fullest_queue_and_the_scarcest_resource_come_first() {
    let objects = [
        cluster_queue("large", &cores(1000)),
        admitted_workload("a", "one", "large", &cores(100), HOUR),
        cluster_queue("small", &json!({"cpu": "8", "memory": "8Gi"})),
        admitted_workload(
            "a",
            "two",
            "small",
            &json!({"cpu": "1", "memory": "7Gi"}),
            HOUR,
        ),
        volcano_queue("empty", &cores(1)),
    ];

    let run = run(&objects, "queues");
    assert!(
        run.stdout
            .starts_with("kueue/small   7 GiB of 8 GiB memory used\n"),
        "{}",
        run.stdout
    );
    assert_says(&run, &["100 of 1,000 cores", "Idle: volcano/empty."]);
}

#[test]
fn a_local_queues_name_leads_to_its_cluster_queue_unless_a_queue_has_that_name() {
    let apps = |objects: &[Value], name: &str| {
        run(objects, &format!("audit --queue {name} -o json")).report()["apps"]
            .as_array()
            .unwrap()
            .len()
    };
    for name in ["batch", "ml/batch", "kueue/batch", "kueue/shared"] {
        assert_eq!(queue(&full_queue(), name)["queue"], "shared", "{name}");
        assert_eq!(apps(&full_queue(), name), 2, "{name}");
    }

    let namesake = [full_queue(), vec![volcano_queue("batch", &cores(1))]].concat();
    assert_eq!(queue(&namesake, "batch")["scheduler"], "volcano");
    assert_eq!(
        (apps(&namesake, "batch"), apps(&namesake, "kueue/batch")),
        (0, 2)
    );
}

#[test]
fn an_unknown_name_gets_the_nearest_ones() {
    run(&full_queue(), "queues shard")
        .exits(2)
        .says("Did you mean shared?");
    run(&full_queue(), "audit --queue bach")
        .exits(0)
        .says("Did you mean batch?");
}

#[test]
fn without_queue_objects_the_capacity_is_unknown_and_the_rest_is_the_same() {
    let mut bare = without(&["ClusterQueue", "LocalQueue"], full_queue());
    // An admitted Workload shows where its LocalQueue leads.
    bare[0]["spec"]["queueName"] = "batch".into();

    let found = queue(&bare, "batch");
    assert_eq!(found["held"], queue(&full_queue(), "batch")["held"]);
    assert_eq!(found["waiting"][1]["name"], "ranker");
    assert_eq!(
        (
            found.get("capacity"),
            found["waiting"][1].get("fitsAfterSweep")
        ),
        (None, None)
    );
    assert_says(
        &run(&bare, "queues"),
        &[
            "16 cores used, capacity unknown",
            "the dump has no clusterqueues.kueue.x-k8s.io",
        ],
    );
}

#[test]
fn with_one_namespace_it_says_so_and_counts_what_kueue_has_reserved_elsewhere() {
    let mut objects = full_queue();
    objects[0]["status"] = json!({"flavorsReservation": [{"name": "default", "resources": [{"name": "cpu", "total": "16"}]}]});

    assert_says(
        &run(&objects, "queues -n ml").exits(0),
        &[
            "16 of 16 cores",
            "? 2 not seen",
            "but not the oldest",
            "other namespaces' holders and waiters are not seen",
        ],
    );
}

#[test]
fn flavors_are_summed_and_a_lender_names_its_borrower_at_both_versions() {
    for (version, cohort) in [("v1beta1", "/spec/cohort"), ("v1beta2", "/spec/cohortName")] {
        let member = |name| {
            cluster_queue(name, &cores(4))
                .set("/apiVersion", format!("kueue.x-k8s.io/{version}"))
                .set(cohort, "all")
        };
        let dead = App::long_dead("b", "dead");
        let objects = [
            member("lender").set(
                "/spec/resourceGroups/0/flavors/-",
                json!({"name": "spot", "resources": [{"name": "cpu", "nominalQuota": 2}]}),
            ),
            member("borrower").set(
                "/status/flavorsReservation/-",
                json!({"resources": [{"name": "cpu", "total": "9", "borrowed": "5"}]}),
            ),
            member("bystander"),
            dead.workload("borrower", 9),
            dead.driver,
            waiting_workload("a", "job", "lender", &cores(2), HOUR),
        ];

        let lender = queue(&objects, "lender");
        assert_eq!(lender["capacity"], json!({"cpu": 6}));
        assert_eq!(lender["borrowers"].as_array().unwrap().len(), 1);
        assert_eq!(lender["waiting"][0].get("fitsAfterSweep"), None);
        assert_says(
            &run(&objects, "queues lender"),
            &[
                "kueue/borrower borrows 5 cores",
                "sweep --queue kueue/borrower",
            ],
        );
    }
}

#[test]
fn a_waiter_wants_what_kueue_noted_or_else_its_pod_sets_and_a_leftover_is_none() {
    let waiter = |name, hours| {
        waiting_workload("a", name, "q", &cores(2), HOUR * hours).set("/spec/podSets/0/count", 3)
    };
    let (dead, just_dead) = (
        App::long_dead("a", "dead"),
        App::new("a", "just-dead").failed(MINUTE),
    );
    let objects = [
        cluster_queue("q", &cores(6)),
        local_queue("a", "q", "q"),
        waiter("by-pod-sets", 3),
        waiter("noted", 2).set(
            "/status/resourceRequests",
            json!([{"resources": cores(3)}, {"resources": cores(4)}]),
        ),
        waiter("by-limits", 1).set(
            "/spec/podSets/0/template/spec/containers/0/resources/limits",
            json!({"cpu": "9", "nvidia.com/gpu": 1}),
        ),
        waiter("deactivated", 1).set("/spec/active", false),
        waiter("leftover", 1).owned_by(&dead.driver),
        waiter("within-grace", 1).owned_by(&just_dead.driver),
        waiter("misdirected", 1).set("/metadata/namespace", "b"),
        dead.driver,
        just_dead.driver,
    ];

    let found = queue(&objects, "kueue/q");
    let waiters = found["waiting"].as_array().unwrap().iter();
    assert_eq!(
        Value::from_iter(waiters.map(|it| json!([it["name"], it["wants"], it["fitsAfterSweep"]]))),
        json!([["by-pod-sets", {"cpu": 6}, true], ["noted", {"cpu": 7}, false], ["by-limits", {"cpu": 6, "nvidia.com/gpu": 3}, false]])
    );
}

#[test]
fn volcano_limits_only_what_a_queue_names() {
    let app = App::new("a", "next");
    let group = app
        .pod_group("q", 4)
        .set("/status/phase", "Pending")
        .set("/spec/minResources/nvidia.com~1gpu", "1");
    for (capability, fits) in [
        (cores(4), json!(true)),
        (cores(3), json!(false)),
        (json!({"cpu": "0", "memory": "1Ti"}), json!(true)),
        (json!({"nvidia.com/gpu": "0"}), json!(false)),
        (json!({}), Value::Null),
    ] {
        let objects = [
            volcano_queue("q", &capability),
            group.clone(),
            app.driver.clone(),
        ];
        assert_eq!(
            queue(&objects, "q")["waiting"][0]["fitsAfterSweep"],
            fits,
            "{capability}"
        );
    }
}

#[test]
fn the_audit_of_a_queue_names_dead_holders_that_stay() {
    let pinned = App::long_dead("a", "pinned-app")
        .with_driver(|it| it.annotation("spark-sweeper/keep", "true"));
    let (recent, live) = (
        App::new("a", "recent-app").failed(MINUTE),
        App::new("a", "live"),
    );
    let objects = [
        pinned.workload("q", 3),
        pinned.driver,
        recent.workload("q", 2),
        recent.driver,
        live.workload("busy", 1),
        live.driver,
    ];

    assert_says(
        &run(&objects, "audit --queue q"),
        &[
            "pinned-app 3 cores",
            "stays: it is pinned",
            "recent-app 2 cores",
            "goes in ",
        ],
    );
    let queues = run(&objects, "audit -o json").report()["queues"].take();
    assert_eq!(queues.as_array().unwrap().len(), 1);
    assert_eq!(
        (&queues[0]["kept"]["cpu"], &queues[0]["soon"]["cpu"]),
        (&json!(3), &json!(2))
    );
}

#[test]
fn names_stay_text() {
    let name = "q\u{1b}[2J;$(id)\nx";
    let dead = App::long_dead("a", "dead").with_driver(|it| it.label("spark-app-name", name));
    let objects = [
        cluster_queue(name, &json!({name: "1", "cpu": "4"})).set("/spec/cohortName", name),
        dead.workload(name, 4),
        dead.driver,
        waiting_workload("a", name, name, &json!({name: "1"}), HOUR),
    ];

    for args in [
        &["queues"][..],
        &["queues", name],
        &["queues", "-o", "json"],
    ] {
        let run = with_dump(&objects)
            .run(&[args, &["--from", "dump.json"]].concat())
            .exits(0);
        assert!(
            !run.stdout.contains('\u{1b}') && !run.stdout.contains("\nx"),
            "{}",
            run.stdout
        );
    }
    assert!(
        run(&objects, "queues")
            .stdout
            .contains("sweep --queue \"kueue/q\\\\u{1b}[2J;\"'$(id)")
    );
}
