//! The order, the batches and the budget. What is sent is tested against a real API server, in `tests/live`.

use std::{mem, rc::Rc, time::Duration};

use sweeper_cluster::IN_FLIGHT;
use sweeper_core::model::Outcome;
use sweeper_fixtures::{policy, report_of_scenarios as report};
use sweeper_report::Report;
use tokio::time::advance;

use super::{
    priority::Lane,
    queue::{Allowed, Batch, Queue},
    reconcile::size_of_batch,
    work::Work,
};

fn queue_of(report: &Report, limits: &str) -> Queue {
    let mut queue = Queue::new(
        &policy(&format!("limits: {{{limits}}}")).config.limits,
        false,
    );
    for app in report
        .plan
        .apps()
        .iter()
        .filter(|app| app.leaks().next().is_some())
    {
        queue.push(Work::new(Rc::new(app.clone()), app.leaks()));
    }
    queue
}

fn allowed(deletes: usize) -> Allowed<'static> {
    Allowed {
        deletes,
        comes_back: false,
        breaker_is_open_in: &|_| false,
    }
}

fn put_back(queue: &mut Queue, (batch, apps): (Batch, Vec<Work>)) {
    for mut work in apps {
        work.end_batch();
        if !work.pending.is_empty() {
            queue.push(work);
        }
    }
    queue.end_batch(&batch);
}

/// Returns what was sent, as names without Spark's hex, and how many were deleted. What has `fails` in its name fails.
fn send(queue: &mut Queue, mut batch: (Batch, Vec<Work>), fails: &str) -> (String, usize) {
    let (mut sent, mut deleted) = (Vec::new(), 0);
    for work in &mut batch.1 {
        for finding in mem::take(&mut work.batch) {
            let name = Vec::from_iter(
                finding
                    .object
                    .name
                    .split('-')
                    .filter(|part| part.len() < 16),
            )
            .join("-");
            if work.may_send(&finding) {
                work.note(
                    finding,
                    if name.contains(fails) {
                        Outcome::Failed
                    } else {
                        Outcome::Deleted
                    },
                );
                deleted += usize::from(!name.contains(fails));
                sent.push(name);
            }
        }
    }
    put_back(queue, batch);
    (sent.join(" "), deleted)
}

/// The batches of one sweep.
fn batches(report: &Report, limits: &str, fails: &str) -> Vec<String> {
    let mut budget = policy(&format!("limits: {{{limits}}}"))
        .config
        .limits
        .deletes_per_sweep as usize;
    let (mut queue, mut batches) = (queue_of(report, limits), Vec::new());
    while let Some(batch) = queue.next_batch(&allowed(budget)) {
        let (sent, deleted) = send(&mut queue, batch, fails);
        budget -= deleted;
        batches.push(sent);
    }
    batches
}

const JOIN: &str = "join-exec-1 join-exec-2 spark-podgroup spark-join join-driver";
const REPORT: &str =
    "report-exec-1 spark-drv-conf-map spark-exec-conf-map report-driver-svc report-driver";
const BOTH: [&str; 2] = ["finished-app", "executors-outlive-driver"];

#[test]
fn running_pods_go_first_and_the_evidence_last() {
    assert_eq!(batches(&report(&BOTH), "", "nothing"), [JOIN, REPORT]);
}

#[test]
fn apps_that_hold_quota_or_nodes_go_before_the_others_of_any_namespace() {
    let sent = batches(
        &report(&["finished-app", "notebook-pod-as-driver"]),
        "",
        "nothing",
    );
    assert_eq!(sent, ["crashed-exec-1 spark-exec-conf-map", REPORT]);
}

#[test]
fn a_failed_running_pod_defers_its_app_and_any_other_failure_the_evidence() {
    let both = report(&BOTH);
    assert_eq!(batches(&both, "", "join-exec-1"), ["join-exec-1", REPORT]);
    assert_eq!(
        batches(&both, "", "podgroup")[0],
        "join-exec-1 join-exec-2 spark-podgroup spark-join"
    );
    assert_eq!(
        batches(&both, "", "driver-svc")[1],
        REPORT.trim_end_matches(" report-driver")
    );
}

#[test]
fn the_budget_splits_only_an_app_that_it_could_never_hold() {
    let both = report(&BOTH);
    assert_eq!(
        batches(&both, "deletesPerSweep: 10", "nothing"),
        [JOIN, REPORT]
    );
    assert_eq!(batches(&both, "deletesPerSweep: 9", "nothing"), [JOIN]);
    assert_eq!(batches(&both, "deletesPerSweep: 5", "nothing"), [JOIN]);
    assert_eq!(
        batches(&both, "deletesPerSweep: 3", "nothing"),
        ["join-exec-1 join-exec-2 spark-podgroup"]
    );
    assert_eq!(batches(&both, "deletesPerSweep: 0", "nothing"), [""; 0]);
}

#[test]
fn what_fails_costs_no_budget() {
    assert_eq!(
        batches(&report(&BOTH), "deletesPerSweep: 5", "join-exec-1"),
        ["join-exec-1", REPORT]
    );
}

#[test]
fn a_batch_is_ten_seconds_worth_of_whole_apps() {
    let report = report(&["live-apps", "retention-by-outcome", "pinned"]);
    let sizes = |limits| {
        batches(&report, limits, "nothing")
            .iter()
            .map(|batch| batch.split(' ').count())
            .collect::<Vec<_>>()
    };
    assert_eq!(sizes("deletesPerSecond: 1"), [4, 5]);
    assert_eq!(sizes("deletesPerSweep: 3"), [2, 1]);
}

#[test]
fn batches_are_halved_down_to_one_object_and_grow_as_far_as_the_looks_are_quick() {
    let mut queue = queue_of(&report(&["executors-outlive-driver"]), "");
    let mut size_of_next = |then: &dyn Fn(&Batch, usize)| {
        let batch = queue.next_batch(&allowed(100)).unwrap();
        let size = size_of_batch(&batch.1);
        then(&batch.0, size);
        put_back(&mut queue, batch);
        size
    };
    let halved = [(); 3].map(|()| size_of_next(&|it, size| it.health.halve_the_batches(size)));
    assert_eq!(halved, [5, 2, 1]);
    let grown = [9000, 2000, 10, 10].map(|millis| {
        size_of_next(&|it, size| {
            it.health
                .let_the_batches_grow(size, Duration::from_millis(millis))
        })
    });
    assert_eq!(grown, [1, 1, 2, 5]);
}

#[tokio::test(start_paused = true)]
async fn other_apps_overtake_those_that_hold_capacity_only_if_these_are_slow() {
    let mut queue = queue_of(&report(&BOTH), "");
    let (first, _) = queue.next_batch(&allowed(100)).unwrap();
    assert_eq!(first.lane, Lane::Quota);
    assert!(queue.next_batch(&allowed(100)).is_none());

    advance(queue.next_moment().unwrap() - tokio::time::Instant::now()).await;

    let (second, _) = queue.next_batch(&allowed(100)).unwrap();
    assert_eq!(first.slots + second.slots, IN_FLIGHT);
}

#[test]
fn a_daemon_spends_each_bit_of_budget_that_comes_back_on_quota_first() {
    let mut queue = queue_of(&report(&BOTH), "");
    let mut send_with = |deletes| {
        let batch = queue.next_batch(&Allowed {
            comes_back: true,
            ..allowed(deletes)
        })?;
        Some(send(&mut queue, batch, "nothing").0)
    };

    assert_eq!(send_with(0), None);
    assert_eq!(send_with(1).unwrap(), "join-exec-1");
    assert_eq!(send_with(2).unwrap(), "join-exec-2 spark-podgroup");
}

#[test]
fn an_open_breaker_holds_back_only_the_apps_with_unfinished_pods() {
    let mut queue = queue_of(
        &report(&["executors-outlive-driver", "retention-by-outcome"]),
        "",
    );
    let open = Allowed {
        breaker_is_open_in: &|_| true,
        ..allowed(100)
    };

    let sent = Vec::from_iter(std::iter::from_fn(|| {
        let batch = queue.next_batch(&open)?;
        Some(send(&mut queue, batch, "nothing").0)
    }));

    assert!(
        !sent.is_empty() && sent.iter().all(|names| !names.contains("join")),
        "{sent:?}"
    );
    assert_eq!(queue.waiting_runs().count(), 1);
}
