//! What `explain`, `audit` and `queues` tell of the installed daemon, when `--config` names another configuration.

use std::time::SystemTime;

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

const NAME: &str = "spark-sweeper";
const ASKS: [&[&str]; 3] = [
    &["explain", "dead"],
    &["audit", "--queue", "batch"],
    &["queues"],
];

fn config_map(namespace: &str, yaml: &str) -> Value {
    new_object("v1", "ConfigMap", namespace, NAME).set("/data/config.yaml", yaml)
}

fn lease(namespace: &str) -> Value {
    new_object("coordination.k8s.io/v1", "Lease", namespace, NAME)
}

/// An app called `dead` with five leaks, one of which holds the queue `batch`.
fn dead_holder(sandbox: &Sandbox) -> App {
    let app = sandbox.leak("dead");
    sandbox.plane.restore([app.workload("batch", 4)]);
    app
}

/// The default installation is one for the whole cluster, so these share a control plane of their own, in turn.
#[test]
fn commands_tell_the_truth_about_the_default_installation() {
    let plane = ControlPlane::start();
    for case in [
        explain_gives_the_daemons_verdict_and_deadline_first,
        explain_judges_by_the_daemons_labels_and_namespaces,
        audit_and_queues_say_on_top_that_it_differs_and_compute_as_before,
        the_same_policy_in_other_words_is_no_difference,
        a_configuration_that_cannot_be_read_changes_nothing,
        the_audit_counts_by_the_daemons_modes,
        the_pause_the_mode_and_the_budget_are_named,
        the_counts_on_the_lease_open_the_breaker,
        a_user_who_sees_one_namespace_learns_that_another_has_opened_the_breaker,
    ] {
        plane.restore([config_map(NAME, ""), lease(NAME)]);
        let sandbox = Sandbox::within(&plane);
        sandbox.sweeper.name_the_defaults();
        case(&sandbox);
    }
}

fn install(sandbox: &Sandbox, yaml: &str) {
    sandbox.plane.restore([config_map(NAME, yaml)]);
}

fn explain_gives_the_daemons_verdict_and_deadline_first(sandbox: &Sandbox) {
    let app = sandbox.app("nightly").succeeded(10 * HOUR);
    let app = app.with_driver(|driver| driver.label("tier", "ci"));
    sandbox.plane.restore([&app.driver]);
    install(
        sandbox,
        "{mode: enforce, overrides: [{match: {labels: tier=ci}, retention: 11h}]}",
    );
    let daemons = sandbox
        .audit(&["--config", "installed"])
        .exits(0)
        .row(&app.driver);
    let own = sandbox.audit(&[]).row(&app.driver);

    let text = sandbox.run(&["explain", "nightly"]).exits(0).stdout;
    let json = sandbox.run(&["explain", "nightly", "-o", "json"]).exits(0);

    let position = |row: &Value| {
        text.find(row.text("/due"))
            .unwrap_or_else(|| panic!("{text}"))
    };
    assert!(position(&daemons) < position(&own), "{text}");
    assert_eq!(json.report()["daemonVerdicts"][0]["due"], daemons["due"]);
    assert_eq!(json.row(&app.driver)["due"], own["due"]);
    for format in ["markdown", "html", "csv"] {
        sandbox
            .run(&["explain", "nightly", "-o", format])
            .exits(0)
            .says(daemons.text("/due"));
    }
    let page = sandbox.run(&["explain", "nightly", "-o", "html"]).stdout;
    assert!(page.find(daemons.text("/due")) < page.find("id=\"summary\""));
    assert!(page.contains("The daemon uses another"));

    install(sandbox, "{mode: enforce, retention: 1h}");
    let text = sandbox.run(&["explain", "nightly"]).exits(0).stdout;
    let position = |verdict| text.find(verdict).unwrap_or_else(|| panic!("{text}"));
    assert!(
        position("goes at the next sweep") < position("wait (retention)"),
        "{text}"
    );
}

fn explain_judges_by_the_daemons_labels_and_namespaces(sandbox: &Sandbox) {
    let app = App::long_dead(&sandbox.namespace, "dead").with_driver(|it| it.label("run", "r-1"));
    let extra = new_object("v1", "ConfigMap", &sandbox.namespace, "extra").label("run", "r-1");
    sandbox.plane.restore([app.driver.clone(), extra]);

    install(
        sandbox,
        "{mode: enforce, appLabels: [spark-app-selector, run]}",
    );
    sandbox
        .run(&["explain", "configmap/extra"])
        .exits(0)
        .tells("ConfigMap/extra: goes at the next sweep");

    install(
        sandbox,
        "{mode: enforce, namespaces: {include: [elsewhere]}}",
    );
    sandbox
        .run(&["explain", "dead"])
        .exits(0)
        .tells("The daemon leaves this app alone: mode off");
}

fn audit_and_queues_say_on_top_that_it_differs_and_compute_as_before(sandbox: &Sandbox) {
    let app = dead_holder(sandbox);
    install(sandbox, "retention: never");

    for command in ["audit", "queues"] {
        let run = sandbox.run(&[command]).exits(0);
        let top = run.stdout.split("\n\n").next().unwrap();
        assert!(
            top.contains("differs") && top.contains("--config installed"),
            "{run}"
        );
        let json = sandbox.run(&[command, "-o", "json"]).exits(0).report();
        assert_eq!(json["daemon"]["differsIn"], json!(["retention"]));
        assert!(json.text("/warnings/0").contains("--config installed"));
        sandbox
            .run(&[command, "--config", "installed"])
            .exits(0)
            .never_says("differs");
    }
    assert_eq!(
        sandbox.audit(&[]).verdict(&app.driver),
        "delete driver-failed"
    );
    assert_eq!(
        sandbox
            .audit(&["--config", "installed"])
            .verdict(&app.driver),
        "wait retention"
    );
    assert_eq!(
        sandbox.audit(&["--compare", "installed"]).row(&app.driver)["effect"],
        "spared"
    );
    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

fn the_same_policy_in_other_words_is_no_difference(sandbox: &Sandbox) {
    dead_holder(sandbox);
    install(
        sandbox,
        "# Ours.\nmode: enforce\nschedule: 1m\nretention: {failed: 2d, succeeded: 48h}",
    );
    sandbox.sweeper.configure("{retention: 2d, mode: enforce}");

    for args in ASKS
        .into_iter()
        .chain([&["sweep", "--dry-run", "--yes"][..]])
    {
        sandbox
            .run(args)
            .exits(0)
            .never_says("differs")
            .never_says("--config installed");
    }

    install(sandbox, "{retention: 2d, archive: {url: 's3://sweeps'}}");
    sandbox.sweeper.configure("retention: 2d");
    sandbox
        .run(&["sweep"])
        .exits(2)
        .tells("which differs in archive. To use that: --config installed");
}

fn a_configuration_that_cannot_be_read_changes_nothing(sandbox: &Sandbox) {
    dead_holder(sandbox);
    let is_about_the_daemon =
        |request: &Request| request.path.contains("/namespaces/spark-sweeper/");
    let assert_quiet = || {
        let audit = sandbox.audit(&[]).exits(0);
        assert_eq!(
            (&audit.report()["complete"], &*audit.stderr),
            (&json!(true), "")
        );
        audit.never_says("daemon");
    };

    install(sandbox, "keyOfALaterRelease: s3cret");
    sandbox
        .run(&["audit"])
        .exits(0)
        .tells("this version cannot read it")
        .never_says("s3cret");

    install(sandbox, "retention: never");
    sandbox.proxy.always(
        is_about_the_daemon,
        Fault::Reply(Response::failure(500, "InternalError")),
    );
    let before = sandbox.proxy.requests(is_about_the_daemon).len();
    assert_quiet();
    assert_eq!(
        sandbox.proxy.requests(is_about_the_daemon).len(),
        before + 2
    );

    sandbox.proxy.heal();
    sandbox.restrict_to(&[("get list", READABLE)]);
    assert_quiet();
    sandbox
        .audit(&["--config", "installed"])
        .exits(1)
        .says("rbac.readerGroups");
}

fn the_audit_counts_by_the_daemons_modes(sandbox: &Sandbox) {
    let chosen =
        App::long_dead(&sandbox.namespace, "chosen").with_driver(|it| it.label("wave", "1"));
    sandbox.plane.restore(chosen.objects());
    dead_holder(sandbox);

    for (yaml, enforced) in [
        ("mode: audit", 0),
        ("mode: enforce", 9),
        ("{mode: enforce, enforceNamespaces: [elsewhere]}", 0),
        ("overrides: [{match: {labels: wave=1}, mode: enforce}]", 4),
        ("overrides: [{match: {scheduler: kueue}, mode: enforce}]", 5),
    ] {
        install(sandbox, yaml);
        assert_eq!(
            sandbox.audit(&[]).report()["enforcedLeaks"],
            enforced,
            "{yaml}"
        );
    }
    sandbox
        .run(&["audit"])
        .says("The daemon's modes would delete 5 of the 9 leaks");
}

fn the_pause_the_mode_and_the_budget_are_named(sandbox: &Sandbox) {
    dead_holder(sandbox);
    install(
        sandbox,
        "{mode: enforce, enforceNamespaces: [elsewhere], limits: {deletesPerSweep: 7}}",
    );
    let spent = lease(NAME).annotation("spark-sweeper/brakes", &charge(7, json!({})));
    sandbox
        .plane
        .restore([spent.annotation(PAUSE, "incident 42\u{1b}[2J")]);

    let mode = format!(
        "The daemon does not delete 5 leaks in {}: mode audit, set by enforceNamespaces.",
        sandbox.namespace
    );
    for args in ASKS {
        let run = sandbox
            .run(args)
            .exits(0)
            .says("incident 42")
            .never_says("\u{1b}");
        let run = run.tells(&mode).tells("has spent its budget");
        run.never_says("spark-sweeper sweep");
    }

    let renewed = ago(HOUR).replace('Z', ".000000Z");
    sandbox
        .plane
        .restore([lease(NAME).set("/spec/renewTime", renewed)]);
    sandbox
        .run(&["queues"])
        .never_says("paused")
        .tells("The daemon seems to be down");
}

fn charge(deletes: u32, runs: Value) -> String {
    let until = humantime::format_rfc3339_seconds(SystemTime::now() + HOUR).to_string();
    let expired = json!({"until": ago(MINUTE), "deletes": 9999, "runs": {"elsewhere": 99}});
    json!([expired, {"until": until, "deletes": deletes, "runs": runs}]).to_string()
}

fn the_counts_on_the_lease_open_the_breaker(sandbox: &Sandbox) {
    dead_holder(sandbox);
    let here = sandbox.namespace.as_str();

    for (scope, runs, is_open) in [
        ("cluster", json!({"elsewhere": 1}), false),
        ("cluster", json!({"elsewhere": 2}), true),
        ("namespace", json!({"elsewhere": 2}), false),
        ("namespace", json!({here: 2}), true),
    ] {
        install(
            sandbox,
            &format!("{{mode: enforce, limits: {{breakerApps: 2, breakerScope: {scope}}}}}"),
        );
        sandbox
            .plane
            .restore([lease(NAME).annotation("spark-sweeper/brakes", &charge(2, runs))]);
        for args in ASKS {
            let run = sandbox.run(args).exits(0);
            match is_open {
                true => run.tells("The daemon's breaker is open (3 runs, breakerApps: 2)"),
                false => run.never_says("breaker"),
            };
        }
    }
}

fn a_user_who_sees_one_namespace_learns_that_another_has_opened_the_breaker(sandbox: &Sandbox) {
    let neighbour = Sandbox::within(sandbox.plane);
    dead_holder(sandbox);
    let others = objects_of(&neighbour.leaks(2));
    install(sandbox, "{mode: enforce, limits: {breakerApps: 1}}");
    let lease_name = format!("{NAME}/{NAME}");
    let _daemon = neighbour.daemon(&[
        "--config",
        "installed",
        "--lease",
        &lease_name,
        "-n",
        &sandbox.namespace,
    ]);
    let published = || {
        let lease = sandbox.api.fetch(&lease(NAME)).unwrap();
        lease
            .text("/metadata/annotations/spark-sweeper~1breaker-open")
            .to_owned()
    };
    wait_until("the breaker to show on the Lease", || published() == "*");

    for args in ASKS.into_iter().chain([&["audit"][..]]) {
        sandbox
            .run(args)
            .exits(0)
            .tells("The daemon's breaker is open. It holds back 1 app");
    }

    for pod in others.iter().filter(|object| object.kind() == "Pod") {
        sandbox.api.annotate(pod, PIN, Some("true"));
    }
    wait_until("the breaker to close", || published().is_empty());
}

#[test]
fn the_configuration_of_another_release_leads_to_its_lease() {
    let sandbox = Sandbox::new();
    dead_holder(&sandbox);
    let paused = lease(&sandbox.namespace).annotation(PAUSE, "team two's outage");
    sandbox
        .plane
        .restore([config_map(&sandbox.namespace, "mode: enforce"), paused]);
    let origin = format!("configmap:{}/{NAME}", sandbox.namespace);

    let explained = sandbox
        .run(&["explain", "dead", "--config", &origin])
        .exits(0);

    explained.says("team two's outage").never_says("differs");
}

#[test]
fn without_a_daemon_nothing_is_said_of_one() {
    let sandbox = Sandbox::new();
    dead_holder(&sandbox);

    for args in ASKS {
        assert_eq!(sandbox.run(args).exits(0).never_says("daemon").stderr, "");
    }
    sandbox
        .run(&["audit", "--config", "installed"])
        .exits(2)
        .says("no such ConfigMap");
}
