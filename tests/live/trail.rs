//! What a sweep leaves for those who ask later: log lines and Events.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

fn trail(log: Vec<Value>) -> Vec<Value> {
    log.into_iter()
        .filter(|line| line["event"] == "delete" || line["event"] == "release")
        .collect()
}

#[test]
fn each_delete_is_one_line_with_its_evidence() {
    let sandbox = Sandbox::new();
    sandbox
        .sweeper
        .configure("overrides: [{match: {labels: team=ml}, grace: 1m}]");
    let app = sandbox
        .app("train")
        .with_driver(|driver| driver.label("team", "ml").exited(137, HOUR));
    let service = app.service();
    sandbox.plane.restore([&app.driver, &service]);

    let lines = trail(sandbox.sweep(&[]).exits(0).log());

    let [line] = &lines[..] else {
        panic!("not one line: {lines:?}")
    };
    let expected = json!({
        "event": "delete", "outcome": "deleted", "reason": "driver-failed",
        "namespace": sandbox.namespace, "kind": "Service", "name": service.name(), "uid": service.uid(),
        "app": app.id, "app_name": "train",
        "driver": app.driver.name(), "driver_phase": "Failed", "driver_exit_code": 137,
        "driver_ended": app.driver.text("/status/containerStatuses/0/state/terminated/finishedAt"),
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&line[key], value, "{key} in {line}");
    }
    assert!(!line["override"].is_null(), "{line}");
}

#[test]
fn a_release_and_a_failure_are_in_the_trail_and_its_hash_follows_the_configuration() {
    let sandbox = Sandbox::new();
    let (blocked, group) = (sandbox.leak("blocked"), sandbox.app("group").failed(HOUR));
    sandbox
        .plane
        .restore([group.group_workload("batch", 8), group.driver]);
    sandbox
        .proxy
        .always(deleting(&blocked.executor(1)), forbidden());
    let failure = trail(sandbox.sweep(&[]).exits(1).log()).remove(0);

    sandbox.sweeper.configure("releaseKueueGroups: true");
    let lines = trail(sandbox.sweep(&[]).exits(1).log());

    let release = lines
        .iter()
        .find(|line| line["event"] == "release")
        .unwrap();
    assert_eq!(failure["outcome"], "failed");
    assert!(
        failure.text("/error").contains("injected Forbidden"),
        "{failure}"
    );
    assert_eq!(release["outcome"], "released");
    assert_ne!(release.text("/config_hash"), failure.text("/config_hash"));
}

#[test]
fn each_swept_app_gets_one_event() {
    let sandbox = Sandbox::new();
    let apps = sandbox.leaks(2);
    sandbox.live_app("live");

    sandbox.sweep(&[]).exits(0);

    let events = sandbox.api.list("v1", "Event", &sandbox.namespace);
    assert_eq!(
        events
            .iter()
            .map(|event| event.text("/reason"))
            .collect::<Vec<_>>(),
        ["Swept"; 2]
    );
    for app in apps {
        assert!(
            events
                .iter()
                .any(|event| event.text("/message").contains(&app.name)),
            "{events:?}"
        );
    }
}

#[test]
fn lacking_the_right_to_write_events_is_no_failure() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox.restrict_to(&[("get list", READABLE), ("delete", DELETABLE)]);

    assert_outcomes(&sandbox.sweep(&[]).exits(0), &app.objects(), &["deleted"]);

    assert_eq!(
        sandbox.proxy.requests(|request| request.is_about("events"))[0].status,
        403
    );
}

#[test]
fn explain_finds_a_deleted_pod_in_the_daemons_log() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let mut daemon = sandbox.daemon(&ENFORCE);
    daemon.wait_for_sweeps(1);
    daemon.stop();
    let log = format!(
        "Defaulted container \"sweeper\"\n{{\"other\": 1}}\n{}",
        daemon.process.log()
    );
    sandbox.sweeper.write("daemon.log", &log);
    let executor = app.executor(1);

    sandbox.run(&["explain", executor.name()]).exits(2);
    sandbox
        .run(&["explain", executor.name(), "--history", "daemon.log"])
        .exits(0)
        .says("driver-failed")
        .says(app.driver.name());
}
