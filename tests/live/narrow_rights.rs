//! A user with rights in one namespace, and what `sweep` says before it asks.

use crate::fixtures::*;
use crate::support::*;

const ALL_OF_ONE_NAMESPACE: [Right; 2] = [("get list", NAMESPACED), ("delete", DELETABLE)];
const NAMESPACED: &str = "pods services configmaps persistentvolumeclaims networkpolicies podgroups workloads sparkapplications";

#[test]
fn without_n_each_command_gives_one_hint_and_following_it_works() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    sandbox.restrict_to(&ALL_OF_ONE_NAMESPACE);
    let hint = format!("-n {}", sandbox.namespace);

    for (args, status) in [
        (&["audit"][..], 1),
        (&["audit", "-o", "csv"], 1),
        (&["audit", "-n", "default"], 1),
        (&["queues"], 1),
        (&["explain", "dead"], 2),
        (&["sweep", "--yes"], 1),
    ] {
        let run = sandbox.sweeper.run(args).exits(status);
        assert_eq!(run.to_string().matches(&hint).count(), 1, "{run}");
        run.never_names_status(403)
            .never_says("Incomplete")
            .never_says("a kind could not");
    }
    let json = sandbox.sweeper.run(&["audit", "-o", "json"]);
    assert_eq!(
        (json.coverage("pods"), &json.report()["complete"]),
        ("forbidden".to_owned(), &false.into())
    );
    assert_eq!(sandbox.proxy.writes(), [""; 0]);
    sandbox.run(&["audit"]).exits(0).says("4 leaked objects");
}

#[test]
fn the_hint_names_a_namespace_only_once_it_has_been_tried() {
    let (sandbox, home) = (Sandbox::new(), Sandbox::new());
    let token = sandbox
        .plane
        .namespaced_account(&home.namespace, "person", &[]);
    sandbox.log_in(&token);
    sandbox.set_context_namespace(&sandbox.namespace);
    let audit = || {
        sandbox
            .sweeper
            .run(&["audit"])
            .exits(1)
            .never_names_status(403)
    };
    audit().says("-n NAMESPACE");

    let rbac = "rbac.authorization.k8s.io";
    let object = |kind| new_object(&format!("{rbac}/v1"), kind, &sandbox.namespace, "person");
    let rule = serde_json::json!({"apiGroups": [""], "resources": ["pods"], "verbs": ["list"]});
    sandbox.api.create(&object("Role").set("/rules/-", rule));
    let role = serde_json::json!({"apiGroup": rbac, "kind": "Role", "name": "person"});
    let subject = serde_json::json!({"kind": "ServiceAccount", "name": "person", "namespace": home.namespace});
    sandbox.api.create(
        &object("RoleBinding")
            .set("/roleRef", role)
            .set("/subjects/-", subject),
    );

    wait_until("the hint", || {
        audit()
            .stdout
            .contains(&format!("-n {}", sandbox.namespace))
    });
}

#[test]
fn sweep_says_before_it_asks_that_it_cannot_read_the_pause_or_the_mode() {
    let sandbox = Sandbox::new();
    let app = sandbox.leak("dead");
    let pause = "The pause on the Lease spark-sweeper/spark-sweeper cannot be read";
    let mode = format!(
        "The mode of the Namespace {} cannot be read",
        sandbox.namespace
    );
    sandbox
        .run(&["sweep"])
        .exits(2)
        .never_says("cannot be read");
    sandbox.restrict_to(&ALL_OF_ONE_NAMESPACE);

    sandbox.run(&["sweep"]).exits(2).tells(pause).tells(&mode);
    let report = sandbox.sweep(&[]).exits(0).report();

    assert!(
        report.text("/warnings/0").contains(pause) && report.text("/warnings/1").contains(&mode)
    );
    assert_eq!(report["complete"], true);
    sandbox.assert_deletes_sent(&app.objects());
}

#[test]
fn the_question_names_the_apps_and_says_when_it_goes_beyond_the_contexts_namespace() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    let (here, there) = (&sandbox.namespace, &other.namespace);
    sandbox.leaks(11);
    other.leak("theirs");
    sandbox
        .sweeper
        .configure(&format!("namespaces: {{include: [{here}, {there}]}}"));
    sandbox.set_context_namespace(here);
    let ask = |args: &[&str]| {
        sandbox
            .sweeper
            .run_on_terminal(args, "n\n")
            .exits(0)
            .says("Delete them?")
    };

    let wide = format!("more than the context's namespace, {here}: it deletes in {there}.");
    ask(&["sweep"]).tells(&wide).says("and 2 more");
    ask(&["sweep", "--all"])
        .says(&format!("{here}/leak-10: 2 pods"))
        .says(&format!("{there}/theirs"));
    ask(&["sweep", "-n", here])
        .never_says("context's namespace")
        .never_says("theirs");
    sandbox.assert_deletes_sent(&[]);
}

#[test]
fn check_says_that_without_events_no_unfinished_driver_is_deleted() {
    let sandbox = Sandbox::new();
    sandbox.restrict_to(&ALL_OF_ONE_NAMESPACE);
    let purpose = "Missing to warn, without which `run` deletes no unfinished driver";

    sandbox.run(&["check"]).never_says(purpose);
    sandbox
        .sweeper
        .configure("deleteSuspects: {driver-exited: 1h}");
    sandbox.run(&["check"]).says(purpose);
}
