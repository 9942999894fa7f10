//! The sums against real schedulers' own, and against any mix of holders.

use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};
use spark_sweeper_core::account::{Account, Item, State, accrue, items, queue_accounts};
use spark_sweeper_core::{
    model::{Resources, Snapshot, Time},
    plan::{Plan, Request},
    schedulers::holdings_in,
};
use sweeper_fixtures as testing;

const NOW: &str = "2026-01-15T12:00:00Z";

fn plan(dump: &[u8], config: &str, now: &str) -> (Plan, Snapshot) {
    let policy = testing::policy(config);
    let snapshot = testing::snapshot(dump, &policy).unwrap();
    (
        Plan::new(&snapshot, &policy, now.parse().unwrap(), Request::default()),
        snapshot,
    )
}

fn cores(resources: &Resources) -> f64 {
    resources.get("cpu").unwrap_or_default().as_f64()
}

#[test]
fn each_capture_gives_its_capacity_states_and_waiters() {
    let read = |name: &str| {
        fs::read(sweeper_fixtures::project_path(&format!(
            "tests/captured/queues/{name}.json"
        )))
        .unwrap()
    };
    let captures: Value = serde_json::from_slice(&read("expected")).unwrap();
    for (name, expected) in captures.as_object().unwrap() {
        let (plan, snapshot) = plan(&read(name), "", expected["now"].as_str().unwrap());
        let queues = queue_accounts(&plan, &snapshot);
        let queue = queues
            .iter()
            .find(|it| expected["queue"] == *it.id.name)
            .unwrap();

        let held = queue
            .held
            .iter()
            .filter_map(|(state, held)| Some((<&str>::from(state), json!(held.get("cpu")?))));
        let mut found = json!({
            "now": plan.now(), "queue": queue.id.name, "capacity": queue.limit("cpu"),
            "held": Value::from_iter(held), "waiting": queue.waiting.len(),
        });
        if let Some(fits) = queue.waiting.first().and_then(|it| it.fits_after_sweep) {
            found["fitsAfterSweep"] = fits.into();
        }
        assert_eq!(&found, expected, "{name}");
        if name.starts_with("kueue") {
            let own = snapshot.queues().find(|it| it.id == queue.id).unwrap();
            assert_eq!(queue.used, own.reserved, "{name}");
        }
    }
}

/// A job with a driver, executors of two cores each, and what its scheduler keeps for it.
#[derive(Clone, Debug)]
struct Job {
    scheduler: &'static str,
    is_sparks: bool,
    /// `Gone` has no pod, and `Sidecar` is Running with its Spark container ended.
    driver: &'static str,
    ended: &'static str,
    executors: usize,
    quota: u32,
    pinned: bool,
    namespace: &'static str,
}

const DEAD: Job = Job {
    scheduler: "kueue",
    is_sparks: true,
    driver: "Failed",
    ended: "2026-01-15T11:00:00Z",
    executors: 2,
    quota: 6,
    pinned: false,
    namespace: "a",
};

impl Job {
    fn objects(&self, number: usize) -> Vec<Value> {
        let meta = |name: String, role: &str| {
            let labels =
                json!({"spark-app-selector": format!("spark-{number:032x}"), "spark-role": role});
            let mut meta = json!({
                "name": name, "uid": name, "namespace": self.namespace, "creationTimestamp": "2026-01-15T06:00:00Z",
                "labels": if self.is_sparks { labels } else { json!({}) },
                "annotations": {"spark-sweeper/keep": self.pinned.to_string(), "yunikorn.apache.org/queue": "q"},
            });
            if role != "driver" {
                let driver = format!("driver-{number}");
                meta["ownerReferences"] =
                    json!([{"apiVersion": "v1", "kind": "Pod", "name": driver, "uid": driver}]);
            }
            if self.scheduler == "volcano" {
                meta["annotations"]["scheduling.k8s.io/group-name"] =
                    format!("group-{number}").into();
            }
            meta
        };
        let pod = |name: String, role: &str, status: Value| {
            let container =
                json!({"name": "spark-kubernetes-driver", "resources": {"requests": {"cpu": 2}}});
            let spec = json!({"nodeName": "n", "restartPolicy": "Never", "schedulerName": self.scheduler, "containers": [container, {"name": "proxy"}]});
            json!({"apiVersion": "v1", "kind": "Pod", "metadata": meta(name, role), "spec": spec, "status": status})
        };
        let running = || json!({"phase": "Running"});
        let ended = json!([{"name": "spark-kubernetes-driver", "state": {"terminated": {"exitCode": 1, "finishedAt": self.ended}}}]);
        let driver = match self.driver {
            "Gone" => None,
            "Running" => Some(running()),
            "Sidecar" => Some(json!({"phase": "Running", "containerStatuses": ended})),
            phase => Some(json!({"phase": phase, "containerStatuses": ended})),
        };
        let mut objects =
            Vec::from_iter(driver.map(|status| pod(format!("driver-{number}"), "driver", status)));
        objects.extend(
            (0..self.executors).map(|n| pod(format!("exec-{number}-{n}"), "executor", running())),
        );
        let (metadata, quota) = (
            meta(format!("group-{number}"), ""),
            json!({"cpu": self.quota}),
        );
        objects.extend(match self.scheduler {
            "volcano" => Some(json!({
                "apiVersion": "scheduling.volcano.sh/v1beta1", "kind": "PodGroup", "metadata": metadata,
                "spec": {"queue": "q", "minResources": quota}, "status": {"phase": "Inqueue"},
            })),
            "kueue" => Some(json!({
                "apiVersion": "kueue.x-k8s.io/v1beta1", "kind": "Workload", "metadata": metadata,
                "status": {
                    "conditions": [{"type": "QuotaReserved", "status": "True"}],
                    "admission": {"clusterQueue": "q", "podSetAssignments": [{"resourceUsage": quota}]},
                },
            })),
            _ => None,
        });
        objects
    }

    fn pod_cores(&self) -> u32 {
        2 * (self.executors as u32 + u32::from(["Running", "Sidecar"].contains(&self.driver)))
    }

    fn is_waste(&self) -> bool {
        self.is_sparks
            && self.namespace != "off"
            && self.driver != "Running"
            && !(self.driver == "Sidecar" && self.pinned)
    }
}

fn plan_of(jobs: &[Job], now: &str) -> (Plan, Snapshot) {
    let objects = jobs
        .iter()
        .enumerate()
        .flat_map(|(number, job)| job.objects(number));
    let bystander = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "bystander"}});
    let dump = Value::from_iter(objects.chain([bystander])).to_string();
    plan(
        dump.as_bytes(),
        "overrides: [{match: {namespaces: ['off']}, mode: 'off'}]",
        now,
    )
}

fn any_job() -> impl Strategy<Value = Job> {
    let one_of = prop::sample::select::<&str>;
    let choices = (
        one_of(&["kueue", "volcano", "yunikorn", "default-scheduler"][..]),
        one_of(&["Running", "Sidecar", "Failed", "Succeeded", "Gone"][..]),
        one_of(&["2026-01-15T11:00:00Z", "2026-01-15T11:59:00Z"][..]),
        one_of(&["a", "b", "off"][..]),
    );
    let numbers = (
        0..4usize,
        0..9u32,
        prop::bool::weighted(0.8),
        prop::bool::weighted(0.2),
    );
    (choices, numbers).prop_map(
        |((scheduler, driver, ended, namespace), (executors, quota, is_sparks, pinned))| Job {
            scheduler,
            is_sparks,
            driver,
            // A sidecar within the grace is no suspect yet.
            ended: if driver == "Sidecar" {
                DEAD.ended
            } else {
                ended
            },
            executors,
            quota,
            pinned,
            namespace,
        },
    )
}

proptest! {
    #[test]
    fn each_holding_is_in_exactly_one_state(jobs in prop::collection::vec(any_job(), 1..8)) {
        let (plan, snapshot) = plan_of(&jobs, NOW);

        for namespace in snapshot.namespaces.values() {
            let holdings = holdings_in(namespace);
            let lines = Vec::from_iter(items(namespace, &plan).filter(|(_, item)| !item.holds.is_empty()));
            for object in &namespace.objects {
                let times = lines.iter().filter(|(_, item)| item.object.uid == object.uid).count();
                prop_assert_eq!(times, usize::from(!holdings(object).is_empty()), "{}", object);
            }
        }
        for queue in queue_accounts(&plan, &snapshot) {
            let in_queue = jobs.iter().filter(|job| job.scheduler == queue.id.scheduler);
            let expected: u32 = in_queue.map(|job| match job.scheduler {
                "kueue" => job.quota,
                "volcano" => job.quota.max(job.pod_cores()),
                _ => job.pod_cores(),
            }).sum();
            prop_assert_eq!(cores(&queue.used), f64::from(expected));
            for (state, held) in queue.held.iter() {
                let holders = queue.holders.iter().filter(|it| it.state == state);
                prop_assert_eq!(cores(held), holders.map(|it| cores(&it.holds)).sum::<f64>());
            }
        }
    }

    #[test]
    fn waste_counts_each_core_once_in_a_queue_or_on_a_node(jobs in prop::collection::vec(any_job(), 1..8)) {
        let (plan, snapshot) = plan_of(&jobs, NOW);

        let expected: u32 = jobs.iter().filter(|job| job.is_waste()).map(|job| match job.scheduler {
            "kueue" | "volcano" => job.quota.max(job.pod_cores()),
            _ => job.pod_cores(),
        }).sum();
        let teams = Account::new(&plan, &snapshot).by_team();
        prop_assert_eq!(teams.iter().map(|it| cores(&it.cost.resources())).sum::<f64>(), f64::from(expected));
    }
}

/// Each queue's leaked cores, and the leaked cores of the namespace and of the team.
fn leaked_cores(objects: Vec<Value>) -> (Vec<(&'static str, f64)>, [f64; 2]) {
    let (plan, snapshot) = plan(Value::from(objects).to_string().as_bytes(), "", NOW);
    let account = Account::new(&plan, &snapshot);
    let totals = account.by_queue().into_iter();
    let by_queue = Vec::from_iter(totals.map(|it| (it.id.scheduler, cores(&it.waste.leaked))));
    for queue in queue_accounts(&plan, &snapshot) {
        let leaked = cores(queue.held.of(State::Leaked));
        assert!(
            by_queue.contains(&(queue.id.scheduler, leaked)),
            "{}",
            queue.id
        );
    }
    let (namespaces, teams) = (account.by_namespace(), account.by_team());
    (
        by_queue,
        [&namespaces[0].leaked, &teams[0].waste.leaked].map(cores),
    )
}

#[test]
fn one_pod_counts_against_two_limits_and_once_in_the_totals() {
    // Volcano charges a group for every placed pod that names it, whichever scheduler placed the pod.
    let job = Job {
        scheduler: "volcano",
        executors: 1,
        quota: 0,
        ..DEAD
    };
    let mut objects = job.objects(0);
    objects[1]["spec"]["schedulerName"] = "yunikorn".into();

    let (by_queue, totals) = leaked_cores(objects);

    assert_eq!(by_queue, [("volcano", 2.0), ("yunikorn", 2.0)]);
    assert_eq!(totals, [2.0; 2]);
}

#[test]
fn a_workload_and_the_pods_that_it_stands_for_count_once_in_the_totals() {
    let mut objects = DEAD.objects(0);
    for executor in &mut objects[1..=2] {
        executor["spec"]["schedulerName"] = "yunikorn".into();
    }

    let (by_queue, totals) = leaked_cores(objects);

    assert_eq!(by_queue, [("kueue", 6.0), ("yunikorn", 4.0)]);
    assert_eq!(totals, [6.0; 2]);
}

#[test]
fn a_workload_and_a_pod_group_of_one_app_count_once_in_the_totals() {
    // The two executors have four cores.
    for (of_kueue, of_volcano, total) in [(6, 6, 6.0), (6, 9, 9.0), (9, 6, 9.0), (1, 2, 4.0)] {
        let objects_under = |scheduler, quota| {
            let job = Job {
                scheduler,
                quota,
                ..DEAD
            };
            job.objects(0)
        };
        let mut objects = objects_under("volcano", of_volcano);
        objects.extend(
            objects_under("kueue", of_kueue)
                .into_iter()
                .filter(|it| it["kind"] == "Workload"),
        );

        let (by_queue, totals) = leaked_cores(objects);

        let held = [("kueue", of_kueue), ("volcano", of_volcano.max(4))];
        assert_eq!(by_queue, held.map(|(name, cores)| (name, f64::from(cores))));
        assert_eq!(totals, [total; 2]);
    }
}

fn items_at(jobs: &[Job], now: &str) -> Vec<Item> {
    let (plan, snapshot) = plan_of(jobs, now);
    let all = snapshot.namespaces.values().flat_map(|it| items(it, &plan));
    all.map(|(_, item)| item).collect()
}

#[test]
fn a_holding_has_the_first_state_that_fits() {
    let just_now = "2026-01-15T11:59:00Z";
    for (job, state) in [
        (
            Job {
                is_sparks: false,
                ..DEAD
            },
            State::Other,
        ),
        (DEAD, State::Leaked),
        (
            Job {
                driver: "Sidecar",
                ..DEAD
            },
            State::Suspected,
        ),
        (
            Job {
                ended: just_now,
                ..DEAD
            },
            State::Soon,
        ),
        (
            Job {
                pinned: true,
                ..DEAD
            },
            State::Kept,
        ),
        (
            Job {
                pinned: true,
                driver: "Gone",
                ..DEAD
            },
            State::Kept,
        ),
        (
            Job {
                namespace: "off",
                ..DEAD
            },
            State::Kept,
        ),
        (
            Job {
                driver: "Running",
                ..DEAD
            },
            State::Working,
        ),
    ] {
        let items = items_at(std::slice::from_ref(&job), NOW);
        let workload = items.iter().find(|item| !item.holds.is_empty());
        assert_eq!(workload.unwrap().state, state, "{job:?}");
    }
}

#[test]
fn resource_seconds_count_from_the_drivers_end_and_no_second_twice() {
    let at = |clock: &str| format!("2026-01-15T{clock}:00Z");
    let look = |clock: &str| items_at(&[DEAD], &at(clock));
    let minutes = |seen: &str, from: &str, to: &str| {
        let ([from, to], mut accrued) = (
            [from, to].map(|clock| at(clock).parse::<Time>().unwrap()),
            Default::default(),
        );
        look(seen)
            .iter()
            .for_each(|item| accrue(item, from, to, &mut accrued));
        Vec::from_iter(
            accrued
                .into_iter()
                .map(|((_, state, _), seconds)| (state, seconds / 60.0 / 6.0)),
        )
    };

    // It ended at 11:00, and the first look that sees it is the one that deletes it.
    assert_eq!(
        minutes("11:08", "10:58", "11:08"),
        [(State::Leaked, 3.0), (State::Soon, 5.0)]
    );
    assert_eq!(
        minutes("11:08", "11:02", "11:08"),
        [(State::Leaked, 3.0), (State::Soon, 3.0)]
    );
    assert_eq!(minutes("11:08", "11:08", "11:10"), [(State::Leaked, 2.0)]);
    let clock_went_back = minutes("11:08", "11:10", "11:08");
    assert_eq!(clock_went_back, [(State::Leaked, 0.0)]);
}
