//! What the archive can tell of why a job died, of what went lately, and of whether a job can run again.

use serde_json::json;

use super::bed::{Archived, runs_in};
use crate::support::*;

#[test]
fn history_has_the_init_container_the_executors_and_the_operator_and_logs_picks_what_failed() {
    let bed = Archived::new();
    let kubelet = Kubelet::start(bed.api);
    let end = json!({"terminated": {"exitCode": 3, "reason": "Error", "finishedAt": ago(5 * DAY)}});
    let status = json!({"name": "fetch", "image": "x", "imageID": "", "ready": false, "restartCount": 0, "state": end});
    let unborn = (bed.app("unborn").driver.on_node(&kubelet.node))
        .set(
            "/spec/initContainers/-",
            json!({"name": "fetch", "image": "x"}),
        )
        .set(
            "/status",
            json!({"phase": "Failed", "initContainerStatuses": [status]}),
        );
    kubelet.answer_for(&unborn, "fetch", LogAnswer::text("no such bucket"));
    let (app, launcher) = App::long_dead(&bed.namespace, "etl").under_kubeflow("FAILED");
    let launcher = launcher.set(
        "/status/applicationState/errorMessage",
        "too many executor failures",
    );
    let reason = "/status/containerStatuses/0/state/terminated/reason";
    let executor = app
        .executor(1)
        .exited(137, 5 * DAY)
        .set(reason, "OOMKilled");
    bed.plane
        .restore([&unborn, &app.driver, &launcher, &executor]);
    bed.sweep(&[]).exits(0);

    for command in ["history", "explain"] {
        bed.run(&[command, "unborn"])
            .exits(0)
            .says("init container fetch, exit code 3");
        bed.run(&[command, &app.id])
            .exits(0)
            .says("1 executor failed with OOMKilled, exit code 137")
            .says("too many executor failures");
    }
    assert_eq!(
        bed.run(&["logs", "unborn"]).exits(0).stdout,
        "no such bucket"
    );
}

#[test]
fn since_puts_the_last_delete_first() {
    let bed = Archived::new();
    for (name, started) in [("young", 6 * DAY), ("old", 9 * DAY)] {
        bed.plane
            .restore([App::long_dead(&bed.namespace, name).started(started).driver]);
        bed.sweep(&[]).exits(0);
        // The trail has whole seconds.
        std::thread::sleep(std::time::Duration::from_millis(1100));
    }
    let names = |flags: &[&str]| {
        let runs = runs_in(
            &bed.run(&[&["history", "-o", "json"], flags].concat())
                .exits(0),
        );
        Vec::from_iter(runs.iter().map(|run| run.text("/name").to_owned()))
    };

    assert_eq!(names(&[]), ["young", "old"]);
    assert_eq!(names(&["--since", "1h"]), ["old", "young"]);
}

#[test]
fn a_rerun_that_lacks_the_service_which_spark_deleted_is_said_to() {
    let bed = Archived::new();
    for (name, has_its_service) in [("whole", true), ("stopped", false)] {
        let app = App::long_dead(&bed.namespace, name);
        let properties = format!(
            "spark.driver.host={}.{}.svc\n",
            app.service().name(),
            bed.namespace
        );
        let conf_map = app.conf_map().set("/data/spark.properties", properties);
        bed.plane.restore(
            [app.driver.clone(), conf_map]
                .into_iter()
                .chain(has_its_service.then(|| app.service())),
        );
        bed.sweep(&[]).exits(0);

        let said = bed.run(&["restore", name, "--rerun"]).exits(0).stderr;
        assert_eq!(
            said.contains("the job cannot run without Service/"),
            !has_its_service,
            "{said}"
        );
    }
}
