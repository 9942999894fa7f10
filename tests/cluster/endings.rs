//! Each way in which a driver ends: what Spark leaves, and what the archive has once that is swept.

use serde_json::{Value, json};
use sweeper_testbed::{Object, object_path};

use crate::installation::SHARED;
use crate::job::{Job, SPARK_3, SPARK_4, Submission};
use crate::node::{API, exec, rely_on_the_kubelet, without_the_kubelet};
use crate::team::{Team, container, wait_for_phase};

/// Spark 4.3 makes a NetworkPolicy too.
const AFTER_A_FAILURE: [&str; 3] = ["Failed driver", "driver's ConfigMap", "NetworkPolicy"];
const AFTER_A_KILL: [&str; 6] = [
    "Failed driver",
    "Succeeded executor",
    "Service",
    "driver's ConfigMap",
    "executors' ConfigMap",
    "NetworkPolicy",
];

fn without_a_policy<'a>(left: &[&'a str]) -> Vec<&'a str> {
    Vec::from_iter(left.iter().copied().filter(|it| *it != "NetworkPolicy"))
}

/// Its phase, the reason and the exit code, as far as the archive has them.
fn cause_of_death(job: &Job) -> String {
    let driver = job.is_swept();
    let parts = ["phase", "reason", "exitCode"].map(|part| match &driver[part] {
        Value::Null => String::new(),
        value => value.to_string().replace('"', "") + " ",
    });
    parts.concat().trim().into()
}

/// Each job is swept, and the archive has its cause of death and that line of its log.
#[track_caller]
fn assert_archived(jobs: &[(Job, &str, &str)]) {
    for (job, cause, line) in jobs {
        assert_eq!(cause_of_death(job), *cause, "{}", job.name);
        job.archived_log().exits(0).says(line);
    }
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn spark_4_cleans_up_after_itself_unless_it_is_killed() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("spark-4"));
    let job = |name| Submission::new(&team, name, SPARK_4);
    let live = job("live").in_python().start();

    let finished = job("finished").of("--class Job local:///opt/job.jar finish");
    let finished = finished.submit();
    finished.leaves(&["Succeeded driver", "driver's ConfigMap", "NetworkPolicy"]);
    let [threw, heap, container] = ["throw", "fill-the-heap", "fill-the-container"].map(|cue| {
        let job = job(cue).start();
        job.cue(cue);
        wait_for_phase(&job.driver, "Failed");
        job
    });
    let killed = job("killed").start();
    killed.kill();
    threw.leaves(&AFTER_A_FAILURE);
    heap.leaves(&AFTER_A_FAILURE);
    container.leaves(&AFTER_A_KILL);
    killed.leaves(&AFTER_A_KILL);
    team.enforce();

    assert_archived(&[
        (finished, "Succeeded 0", "RESULT 5050"),
        (threw, "Failed 1", "the input is missing"),
        (heap, "Failed 1", "java.lang.OutOfMemoryError"),
        (container, "Failed OOMKilled 137", "CUE fill-the-container"),
        (killed, "Failed 137", "READY 2"),
    ]);
    live.finishes_unharmed();
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn spark_3_and_python_leave_the_same_without_a_network_policy() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("spark-3"));
    let job = |name| Submission::new(&team, name, SPARK_3);
    let live = job("live").start();

    let [finished, threw] = ["finish", "throw"].map(|cue| {
        let job = job(cue).in_python().start();
        job.cue(cue);
        job
    });
    let killed = job("killed").start();
    killed.kill();
    finished.leaves(&["Succeeded driver", "driver's ConfigMap"]);
    threw.leaves(&without_a_policy(&AFTER_A_FAILURE));
    killed.leaves(&without_a_policy(&AFTER_A_KILL));
    team.enforce();

    assert_archived(&[
        (finished, "Succeeded 0", "RESULT 5050"),
        (threw, "Failed 1", "FileNotFoundError: the input is missing"),
        (killed, "Failed 137", "READY 2"),
    ]);
    live.finishes_unharmed();
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn kubernetes_ends_a_driver_by_its_deadline_an_eviction_or_a_delete() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("ended"));
    let job = |name| Submission::new(&team, name, SPARK_4);
    let one_second = json!({"spec": {"activeDeadlineSeconds": 1}});

    let late = job("late").start();
    API.patch(&late.driver, &one_second);
    let volume = "spark.kubernetes.driver.volumes.emptyDir.scratch";
    let full = job("full").with(&format!("{volume}.mount.path=/scratch"));
    let full = full
        .with(&format!("{volume}.options.sizeLimit=1Mi"))
        .start();
    exec(
        &full.driver,
        &["fallocate", "--length", "9M", "/scratch/data"],
    )
    .exits(0);
    late.leaves(&AFTER_A_FAILURE);
    full.leaves(&AFTER_A_FAILURE);

    let deleted = job("deleted").start();
    API.send(
        "DELETE",
        &object_path(&deleted.driver),
        "application/json",
        "",
    );
    let drained = job("drained").start();
    let eviction = json!({
        "apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": drained.driver.name()},
    });
    API.post(
        &format!("{}/eviction", object_path(&drained.driver)),
        &eviction,
    );
    deleted.leaves(&[]);
    drained.leaves(&[]);
    team.enforce();

    assert_eq!(cause_of_death(&late), "Failed DeadlineExceeded 143");
    late.archived_log().exits(0).says("READY 2");
    assert_eq!(full.is_swept()["reason"], "Evicted");
    full.archived_log().exits(1);
    assert_eq!(SHARED.runs_in(&team.name).len(), 2);
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn a_driver_that_never_starts_is_swept_after_a_warning_or_once_it_has_failed() {
    let (_kubelet, team) = (rely_on_the_kubelet(), Team::new("never-started"));
    let job = |name| Submission::new(&team, name, SPARK_4);
    let no_secret = "spark.kubernetes.driver.secrets.missing=/secret";

    let stuck = [
        job("no-secret").with(no_secret),
        job("no-image").with("spark.kubernetes.driver.container.image=localhost/missing:1"),
    ]
    .map(Submission::submit);
    let late = job("late").with(no_secret).submit();
    API.patch(&late.driver, &json!({"spec": {"activeDeadlineSeconds": 1}}));
    let init = container("prepare", SPARK_4, json!(["false"]));
    let spec = json!({"containers": [{"name": "spark"}], "initContainers": [init]});
    let unprepared = job("unprepared").with_pod("driver", spec).submit();
    for failed in [&late, &unprepared] {
        wait_for_phase(&failed.driver, "Failed");
    }
    team.enforce();

    assert_eq!(late.is_swept()["reason"], "DeadlineExceeded");
    assert_eq!(unprepared.is_swept()["phase"], "Failed");
    for job in stuck {
        assert_eq!(job.is_swept()["phase"], "Pending");
        assert!(team.event_reasons(&job.driver).contains(&"Suspect".into()));
    }
}

#[test]
#[ignore = "needs scripts/check-cluster"]
fn while_the_kubelet_is_down_a_dead_driver_is_running_and_keeps_everything() {
    let (kubelet, team) = (rely_on_the_kubelet(), Team::new("kubelet-down"));
    let job = Submission::new(&team, "unreported", SPARK_4).start();
    team.enforce();
    let before = job.objects().len();
    SHARED.wait_for_fresh_sweep();
    drop(kubelet);

    without_the_kubelet(|| {
        job.kill();
        // Together these last longer than `grace`.
        SHARED.wait_for_fresh_sweep();
        SHARED.wait_for_fresh_sweep();
        wait_for_phase(&job.driver, "Running");
        assert_eq!(job.objects().len(), before);
    });

    let _kubelet = rely_on_the_kubelet();
    assert_eq!(cause_of_death(&job), "Failed 137");
}
