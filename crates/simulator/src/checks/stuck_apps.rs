//! Scripted histories that list the expected suspects, so that a mistake shared by the ground truth and the sweeper
//! still shows.

use super::histories::check_history;
use super::report::{objects, text};
use super::scene::Scene;
use crate::script::{
    Action::{self, *},
    DAY, History, JobSpec, Launch, SETUPS, Scheduler, Settings,
    Trouble::*,
};

/// In cluster mode these leave a driver that is pending, and one that runs with an executor.
const UNTIL_PENDING: &[Action] = &[Advance(0); 3];
const UNTIL_RUNNING: &[Action] = &[Advance(0); 4];

/// Asserts the reasons of the suspects a month after the actions, and then plays the story with its sweeps.
async fn expect(job: JobSpec, settings: Settings, actions: &[&[Action]], reasons: &[&str]) {
    let history = History {
        settings,
        ..History::of_one_job(job, &actions.concat(), 30 * DAY)
    };
    let scene = Scene::after(&history);
    let report = scene.audit().unwrap();
    let suspects = objects(&report).filter(|entry| entry["verdict"] != "keep");
    let raised: Vec<_> = suspects.map(|entry| text(entry, "reason")).collect();
    assert_eq!(
        raised,
        reasons,
        "{}",
        scene.tell_failure("all else must be kept")
    );
    if let Err(story) = check_history(&history, None).await {
        panic!("{story}");
    }
}

fn cluster_mode_jobs() -> impl Iterator<Item = JobSpec> {
    let setups = SETUPS
        .iter()
        .filter(|(launch, _)| *launch != Launch::Client);
    setups.map(|&(launch, scheduler)| JobSpec {
        launch,
        scheduler,
        from_airflow: true,
        ..JobSpec::default()
    })
}

#[tokio::test(start_paused = true)]
async fn a_healthy_streaming_app_is_no_suspect() {
    for job in cluster_mode_jobs() {
        let wear = [LoseExecutor, AddExecutor].repeat(12);
        let fixed = JobSpec {
            fixed_executors: true,
            ..job
        };
        expect(fixed, Settings::default(), &[UNTIL_RUNNING, &wear], &[]).await;
        expect(job, Settings::default(), &[UNTIL_RUNNING, &[Idle]], &[]).await;
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_notebook_is_no_suspect() {
    let job = JobSpec {
        launch: Launch::Client,
        ..JobSpec::default()
    };
    // In a notebook pod, in a pod labelled as a driver, and in a gateway's pod.
    for way in 1..=3 {
        expect(
            job,
            Settings::default(),
            &[&[Advance(way), AddExecutor, Idle]],
            &[],
        )
        .await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_job_that_waits_its_turn_in_a_queue_is_no_suspect() {
    for job in cluster_mode_jobs().map(|job| JobSpec {
        busy_queue: true,
        ..job
    }) {
        expect(job, Settings::default(), &[UNTIL_PENDING], &[]).await;
        if job.scheduler == Scheduler::KueueApp {
            // Its Workload queues before there is a driver.
            expect(job, Settings::default(), &[&[Advance(0)]], &[]).await;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn each_stuck_app_raises_its_own_suspect() {
    let plain = Settings::default();
    for job in cluster_mode_jobs() {
        for (start, trouble, reason) in [
            (UNTIL_PENDING, ImageNeverPulls, "driver-cannot-start"),
            (UNTIL_PENDING, ClaimIsMissing, "driver-cannot-start"),
            (UNTIL_RUNNING, NoRoomForExecutors, "starved"),
            (UNTIL_RUNNING, ExecutorsKeepFailing, "executors-failing"),
            (UNTIL_RUNNING, ContextStops, "context-stopped"),
            (UNTIL_RUNNING, ExecutorCannotMount, "executor-cannot-start"),
        ] {
            expect(job, plain, &[start, &[GetStuck(trouble)]], &[reason]).await;
        }
        expect(
            job,
            Settings {
                has_max_age: true,
                ..plain
            },
            &[UNTIL_RUNNING],
            &["over-max-age"],
        )
        .await;
        if !matches!(job.scheduler, Scheduler::Default | Scheduler::Coscheduling) {
            expect(
                JobSpec {
                    busy_queue: true,
                    ..job
                },
                plain,
                &[UNTIL_PENDING, &[Admit]],
                &["starved"],
            )
            .await;
        }
        if job.launch != Launch::Submit {
            let fixed = JobSpec {
                fixed_executors: true,
                ..job
            };
            expect(
                fixed,
                plain,
                &[UNTIL_RUNNING, &[GetStuck(ExecutorsAreRefused)]],
                &["no-executors"],
            )
            .await;
            expect(
                job,
                plain,
                &[&[Advance(0), Admit, Crash]],
                &["launcher-stalled"],
            )
            .await;
        }
    }
}
