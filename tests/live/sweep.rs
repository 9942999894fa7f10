//! How `sweep` asks, and what it sends.

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

#[test]
fn an_app_goes_in_order_and_its_evidence_last() {
    let sandbox = Sandbox::new();
    let app = App::long_dead(&sandbox.namespace, "dead");
    let stages = [
        vec![app.executor(1), app.executor(2)],
        vec![app.workload("batch", 4), app.pod_group("batch", 4)],
        vec![
            app.executor(3).exited(1, 5 * DAY),
            app.conf_map(),
            app.network_policy(),
        ],
        vec![app.service()],
        vec![app.driver.clone()],
    ];
    sandbox.plane.restore(stages.concat());

    let sweep = sandbox.sweep(&[]).exits(0);

    let stage_of = |name: &String| {
        stages
            .iter()
            .position(|stage| stage.iter().any(|object| object.name() == name))
            .unwrap()
    };
    let order: Vec<usize> = sandbox.proxy.deletes().iter().map(stage_of).collect();
    assert_eq!(order, [0, 0, 1, 1, 2, 2, 2, 3, 4]);
    assert_outcomes(&sweep, &stages.concat(), &["deleted"]);
    assert!(sandbox.names().is_empty());
}

#[test]
fn each_delete_follows_a_second_look_and_carries_both_preconditions() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let stored = sandbox.api.objects(&sandbox.namespace);

    sandbox.sweep(&[]).exits(0);

    let looks = sandbox.proxy.requests(|request| {
        request
            .query
            .get("labelSelector")
            .is_some_and(|selector| selector.contains(&app.id))
    });
    sandbox.assert_deletes_sent(&app.objects());
    for object in &stored {
        let delete = &sandbox.proxy.requests(deleting(object))[0];
        let preconditions =
            json!({"uid": object.uid(), "resourceVersion": object["metadata"]["resourceVersion"]});
        assert!(looks[0].received < delete.received);
        assert_eq!(delete.json()["preconditions"], preconditions);
        assert_eq!(delete.json()["propagationPolicy"], "Background");
        assert_eq!(
            delete.json()["gracePeriodSeconds"],
            Value::Null,
            "a delete is never forced"
        );
    }
}

#[test]
fn a_second_sweep_sends_no_write_even_while_something_is_still_terminating() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let lingering = [
        app.executor(2).on_node("node-1"),
        app.workload("batch", 4).finalizer("example.com/slow"),
    ];
    sandbox.plane.restore(&lingering);
    sandbox.sweep(&[]).exits(0);
    let writes = sandbox.proxy.writes();

    let again = sandbox.sweep(&[]).exits(0);

    assert_eq!(
        lingering.map(|object| again.verdict(&object)),
        ["wait terminating"; 2]
    );
    assert_eq!(sandbox.proxy.writes(), writes);
}

#[test]
fn with_neither_yes_nor_a_terminal_it_deletes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");

    sandbox.run(&["sweep"]).exits(2).says("--yes");

    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

#[test]
fn on_a_terminal_it_shows_where_it_is_and_deletes_only_after_a_yes() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    sandbox.sweeper.write("team.yaml", "grace: 10m");
    let args = ["sweep", "--config", "team.yaml", "-n", &sandbox.namespace];

    for refusal in ["n\n", "\n"] {
        let screen = sandbox.sweeper.run_on_terminal(&args, refusal).stderr;
        for shown in [Sandbox::CONTEXT, "team.yaml", "4 objects"] {
            assert!(screen.contains(shown), "no {shown:?} in:\n{screen}");
        }
        sandbox.assert_deletes_sent(&[]);
    }

    sandbox.sweeper.run_on_terminal(&args, "yes\n").exits(0);
    sandbox.assert_deletes_sent(&app.objects());
}

#[test]
fn a_kueue_group_is_released_once_and_only_with_consent() {
    let sandbox = Sandbox::new();
    let app = sandbox.app("group").failed(HOUR);
    let workload = app.group_workload("batch", 8);
    sandbox.plane.restore([&app.driver, &workload]);
    let driver = sandbox.api.fetch(&app.driver).unwrap();
    assert_eq!(
        sandbox.sweep(&[]).exits(0).verdict(&workload),
        "suspect kueue-unfinished"
    );
    assert_eq!(sandbox.proxy.writes(), [""; 0]);

    sandbox.sweeper.configure("releaseKueueGroups: true");
    assert_eq!(sandbox.sweep(&[]).exits(0).outcome(&workload), "released");
    sandbox.sweep(&[]).exits(0);

    let is_release =
        |request: &Request| request.method == "PATCH" && !request.body.contains("nudge");
    let patches = sandbox.proxy.requests(is_release);
    let expected = json!({"metadata": {
        "uid": driver.uid(),
        "resourceVersion": driver["metadata"]["resourceVersion"],
        "annotations": {"kueue.x-k8s.io/retriable-in-group": "false"},
    }});
    assert_eq!(
        patches.iter().map(Request::json).collect::<Vec<_>>(),
        [expected]
    );
    assert_eq!(
        (&patches[0].path, patches[0].status),
        (&object_path(&driver), 200)
    );
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn claims_and_secrets_are_deleted_only_on_request() {
    let sandbox = Sandbox::new();
    let app = sandbox.app("recent").failed(HOUR);
    let secret = app
        .secret()
        .annotation(
            "kubectl.kubernetes.io/last-applied-configuration",
            "hunter2",
        )
        .set("/data/token", "aHVudGVyMg==");
    sandbox.plane.restore([&app.driver, &app.claim(), &secret]);

    assert_eq!(
        sandbox.sweep(&[]).exits(0).verdict(&app.claim()),
        "keep kind-disabled"
    );
    assert!(
        sandbox
            .proxy
            .requests(|request| request.is_about("secrets"))
            .is_empty()
    );
    sandbox.assert_deletes_sent(&[]);

    sandbox
        .sweeper
        .configure("kinds: [pods, persistentvolumeclaims, secrets]");
    let said = sandbox.sweep(&[]).exits(0).to_string();

    sandbox.assert_deletes_sent(&[app.claim(), secret]);
    assert!(
        !said.contains("hunter2") && !said.contains("aHVudGVyMg"),
        "{said}"
    );
}

#[test]
fn queue_and_app_sweep_just_that_much() {
    let sandbox = Sandbox::new();
    let apps = sandbox.leaks(3);
    let workload = apps[0].workload("batch", 4);
    sandbox
        .plane
        .restore([&workload, &apps[2].workload("other", 4)]);

    sandbox.sweep(&["--queue", "batch"]).exits(0);
    sandbox.assert_deletes_sent(&[apps[0].objects(), vec![workload.clone()]].concat());

    sandbox.sweep(&["--app", &apps[1].id]).exits(0);
    sandbox.assert_deletes_sent(&[objects_of(&apps[..2]), vec![workload]].concat());
}

#[test]
fn a_plan_deletes_only_what_was_reviewed_and_still_qualifies() {
    let sandbox = Sandbox::new();
    let reviewed = sandbox.leaks(3);
    sandbox
        .sweeper
        .write("plan.json", &sandbox.audit(&[]).exits(0).stdout);
    sandbox.api.annotate(&reviewed[1].driver, PIN, Some("true"));
    let same_names_new_uids = sandbox.leak(&reviewed[2].name);
    let unreviewed = sandbox.leak("later");

    let sweep = sandbox.sweep(&["--plan", "plan.json"]).exits(0);

    sandbox.assert_deletes_sent(&reviewed[0].objects());
    assert_outcomes(
        &sweep,
        &objects_of(&[same_names_new_uids, unreviewed]),
        &["deferred"],
    );
}

#[test]
fn a_plan_made_for_another_cluster_is_refused() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    // A restored backup: even the UIDs are the same.
    let other = ControlPlane::start_without_crds();
    other.restore(sandbox.api.objects(&sandbox.namespace));
    let elsewhere = Sweeper::new(&other.kubeconfig("staging", &other.api.token));
    let audit = elsewhere.run(&["audit", "-o", "json"]).exits(0);
    assert_eq!(audit.row(&app.driver)["uid"], app.driver.uid());
    sandbox.sweeper.write("plan.json", &audit.stdout);

    sandbox
        .sweep(&["--plan", "plan.json"])
        .exits(2)
        .says("staging");

    sandbox.assert_deletes_sent(&[]);
}
