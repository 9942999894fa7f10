//! What `/report` says of a start, a standby, a sweep and a failure.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::support::*;

#[track_caller]
fn wait_for_page(daemon: &Daemon, status: u16, words: &str) -> String {
    wait_for(&format!("a {status} that says {words}"), || {
        let (code, page) = daemon.get("/report");
        (code == status && page.contains(words)).then_some(page)
    })
}

fn refuse_everything(sandbox: &Sandbox) {
    sandbox.proxy.always(
        |_| true,
        Fault::Reply(Response::failure(401, "Unauthorized")),
    );
}

fn age_of(page: &str) -> u64 {
    let (_, rest) = page.split_once("data-seconds=\"").unwrap();
    rest.split('"').next().unwrap().parse().unwrap()
}

#[test]
fn after_an_enforcing_sweep_it_shows_what_was_freed_and_each_apps_outcome() {
    let sandbox = Sandbox::new();
    let (daemon, page) = page_after_an_enforcing_sweep(&sandbox);

    let first = served_json(&daemon)["generatedAt"].clone();
    wait_until("a report of a later moment", || {
        served_json(&daemon)["generatedAt"] != first
    });
    assert_eq!(daemon.sweeps(), 1, "{page}");
}

#[test]
fn without_watches_it_shows_the_same_and_ages_until_the_next_sweep() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("watch: false");
    let (daemon, page) = page_after_an_enforcing_sweep(&sandbox);

    wait_until("the report to age", || {
        age_of(&daemon.get("/report").1) > age_of(&page)
    });
}

fn page_after_an_enforcing_sweep(sandbox: &Sandbox) -> (Daemon, String) {
    let app = sandbox.app("dead").failed(HOUR);
    sandbox.plane.restore([
        app.pod_group("batch", 3),
        app.conf_map(),
        app.driver.clone(),
    ]);
    let daemon = sandbox.daemon(&["--serve-report", "--mode", "enforce", "--schedule", "1h"]);

    daemon.wait_for_sweeps(1);
    let page = wait_for_page(&daemon, 200, "3 cores freed");

    assert!(
        page.contains(r#""status":"swept","remark":"2 deleted""#),
        "{page}"
    );
    for absent in [
        "Still held",
        "Held by leaks",
        "cores leaked",
        "spark-sweeper sweep",
    ] {
        assert!(!page.contains(absent), "{absent} in {page}");
    }
    (daemon, page)
}

/// Returns once its only scheduled sweep is over and its pods are watched.
fn daemon_between_sweeps(sandbox: &Sandbox) -> Daemon {
    let daemon = sandbox.daemon(&["--serve-report", "--mode", "enforce", "--schedule", "1h"]);
    daemon.wait_for_sweeps(1);
    wait_until("a watch of pods", || {
        let watches = sandbox.proxy.requests(watching("pods"));
        watches.iter().any(|watch| watch.status == 200)
    });
    daemon
}

fn served_json(daemon: &Daemon) -> Value {
    serde_json::from_str(&daemon.get("/report.json").1).unwrap()
}

#[test]
fn deletes_between_two_sweeps_are_on_the_page_and_in_recent_with_the_trails_fields() {
    let sandbox = Sandbox::new();
    let daemon = daemon_between_sweeps(&sandbox);
    wait_for_page(&daemon, 200, "Nothing was deleted");
    assert_eq!(served_json(&daemon)["recent"], json!([]));

    let app = sandbox.app("late").failed(HOUR);
    let (group, conf_map) = (app.pod_group("batch", 3), app.conf_map());
    sandbox.plane.restore([&app.driver]);
    wait_for_page(&daemon, 200, app.driver.name());
    sandbox.plane.restore([&group, &conf_map]);

    let page = wait_for_page(&daemon, 200, "In the last hour: 2 deleted, 3 cores freed");
    assert!(!page.contains("Nothing was deleted"), "{page}");
    let (_, table) = page.split_once("<h2>Deleted in the last hour").unwrap();
    assert!(table.contains(&format!("PodGroup/{}", group.name())));
    assert_eq!(daemon.sweeps(), 1);

    let report = served_json(&daemon);
    let recent = report["recent"].as_array().unwrap();
    assert_eq!(recent.len(), 2, "{report}");
    let of_group = recent.iter().find(|it| it["kind"] == "PodGroup").unwrap();
    assert_eq!(of_group["held"][0]["resources"]["cpu"], 3.0);
    for entry in recent {
        let line = wait_for("its line in the trail", || {
            daemon
                .log()
                .into_iter()
                .find(|it| it["uid"] == entry["uid"])
        });
        for field in [
            "event",
            "namespace",
            "kind",
            "name",
            "app",
            "reason",
            "outcome",
            "driver",
        ] {
            assert_eq!(entry.text(&format!("/{field}")), line[field], "{field}");
        }
        assert_eq!(entry["appName"], "late");
        assert_eq!(entry["driverPhase"], "Failed");
        assert_eq!(entry["configHash"], line["config_hash"]);
    }
    let labels = [("resource", "cpu")];
    daemon.wait_for_metric("released_quota_total", &labels, 3.0);
}

#[test]
fn quota_that_a_finalizer_holds_is_being_freed_on_the_page_and_not_yet_in_the_counter() {
    let sandbox = Sandbox::new();
    let daemon = daemon_between_sweeps(&sandbox);
    let app = sandbox.app("slow").failed(HOUR);
    let group = app.pod_group("batch", 3);
    let group = group.set("/metadata/finalizers", json!(["example.com/hold"]));
    sandbox.plane.restore([&app.driver, &group]);

    let page = wait_for_page(&daemon, 200, "1 deleted, 3 cores being freed");

    assert!(!page.contains("cores freed"), "{page}");
    let metrics = daemon.wait_for_metric("deletions_total", &[("outcome", "deleted")], 1.0);
    assert_eq!(metrics.sum("released_quota_total", &[]), Some(0.0));
}

#[test]
fn while_pods_are_unreadable_the_last_good_report_stays_and_says_since_when() {
    let sandbox = Sandbox::new();
    sandbox.plane.restore([sandbox.app("alive").driver]);
    let daemon = daemon_between_sweeps(&sandbox);
    sandbox.wait_until_gone(&sandbox.leak("dead").objects());

    break_the_pods(&sandbox);
    sandbox.proxy.end_watches("pods", None);

    expect_the_last_good_report(&sandbox, &daemon);
}

#[test]
fn without_watches_the_last_good_report_stays_too() {
    let sandbox = Sandbox::new();
    sandbox.sweeper.configure("watch: false");
    sandbox.plane.restore([sandbox.app("alive").driver]);
    sandbox.leak("dead");
    let daemon = sandbox.daemon(&["--serve-report", "--mode", "enforce"]);
    daemon.wait_for_sweeps(1);

    break_the_pods(&sandbox);

    expect_the_last_good_report(&sandbox, &daemon);
}

fn break_the_pods(sandbox: &Sandbox) {
    let failure = Fault::Reply(Response::failure(500, "InternalError"));
    sandbox.proxy.always(|it| it.is_about("pods"), failure);
}

/// With the live app and the four deletes, until the pods can be read again.
fn expect_the_last_good_report(sandbox: &Sandbox, daemon: &Daemon) {
    let page = wait_for_page(daemon, 200, "Pods have been unreadable since");
    let report = served_json(daemon);
    let since = report.text("/podsUnreadable/since");
    assert!(
        page.contains(&format!("unreadable since {since}")),
        "{page}"
    );
    assert!(names_status(report.text("/podsUnreadable/cause"), 500));
    assert!(page.contains(r#""name":"alive""#), "{page}");
    assert!(page.contains("In the last hour: 4 deleted"), "{page}");
    assert!(!page.contains("nothing could be judged"), "{page}");
    assert_eq!(report["complete"], true);

    sandbox.proxy.heal();
    wait_until("the pods to be read again", || {
        served_json(daemon).get("podsUnreadable").is_none()
    });
}

#[test]
fn a_daemon_that_audits_offers_a_sweep_that_obeys_its_lease() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    let daemon = sandbox.daemon(&["--serve-report", "--lease", &sandbox.lease_name()]);

    let page = wait_for_page(&daemon, 200, "4 deferred (mode audit)");

    let command = format!(
        "<code>spark-sweeper sweep --config defaults -n {} --lease {}</code>",
        sandbox.namespace,
        sandbox.lease_name()
    );
    assert!(page.contains(&command), "{page}");
}

#[test]
fn while_sweeps_fail_the_old_report_comes_with_the_cause_until_one_succeeds() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead-job");
    let daemon = sandbox.daemon(&["--serve-report"]);
    assert!(!wait_for_page(&daemon, 200, "dead-job").contains("sweep failed"));

    refuse_everything(&sandbox);

    let page = wait_for_page(&daemon, 200, "in a row");
    let failure = page.find("The last sweep failed").unwrap();
    assert!(
        names_status(&page[failure..page.find("<h1").unwrap()], 401),
        "{page}"
    );
    assert!(page.contains("dead-job"));
    let report: Value = serde_json::from_str(&daemon.get("/report.json").1).unwrap();
    assert!(
        names_status(report.text("/lastFailure/cause"), 401),
        "{report}"
    );
    assert_eq!(report["apps"][0]["name"], "dead-job");

    sandbox.proxy.heal();
    wait_until("the failure to go", || {
        !daemon.get("/report").1.contains("sweep failed")
    });
    assert!(!daemon.get("/report.json").1.contains("lastFailure"));
}

#[test]
fn a_start_and_a_failed_first_sweep_each_say_which_they_are() {
    let sandbox = Sandbox::new();
    let gate = Arc::new(Mutex::new(()));
    let (closed, waiting) = (gate.lock().unwrap(), Arc::clone(&gate));
    sandbox
        .proxy
        .always(|_| true, Fault::hook(move || drop(waiting.lock())));
    refuse_everything(&sandbox);
    let daemon = sandbox.daemon(&["--serve-report"]);

    let page = wait_for_page(&daemon, 503, ">Starting<");
    assert!(
        !page.contains("standby") && !page.contains("failed"),
        "{page}"
    );
    drop(closed);

    let page = wait_for_page(&daemon, 503, "The first sweep failed");
    assert!(
        names_status(&page, 401) && !page.contains("has not ended"),
        "{page}"
    );
    let (status, text) = daemon.get("/report.json");
    assert!(
        status == 503 && text.contains("The first sweep failed") && names_status(&text, 401),
        "{text}"
    );
}

#[test]
fn a_standby_names_the_leader_and_a_replica_without_the_lease_the_cause() {
    let first = Sandbox::new();
    let (second, lease) = (first.twin(), first.lease_name());
    let flags = ["--serve-report", "--lease", &lease];
    let mut command =
        first
            .sweeper
            .command(&["run", "--listen", "127.0.0.1:0", "-n", &first.namespace]);
    let leader = Daemon::start(command.args(flags).env("HOSTNAME", "sweeper-0"));
    wait_for_page(&leader, 200, "<h1");
    let standby = second.daemon(&flags);

    let page = wait_for_page(&standby, 503, "This replica is a standby");
    assert!(page.contains("the leader, sweeper-0,"), "{page}");

    second
        .proxy
        .always(|request| request.is_about("leases"), forbidden());
    let page = wait_for_page(&standby, 503, "The election failed");
    assert!(
        names_status(&page, 403) && !page.contains("standby"),
        "{page}"
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver on PATH"]
fn an_open_page_follows_the_daemon_and_keeps_its_banner_in_sight() {
    let sandbox = Sandbox::new();
    let alive = (0..40).map(|number| sandbox.app(&format!("alive-{number}")));
    sandbox.plane.restore(alive.map(|app| app.driver));
    let daemon = daemon_between_sweeps(&sandbox);
    let (page, last) = (browser::Browser::open(""), sandbox.app("alive-9"));
    let url = format!("http://{}/report", daemon.address);
    page.visit(&format!("{url}#open={}/{}", sandbox.namespace, last.id));
    assert!(page.text_of("h1").contains("Nothing was deleted"));

    sandbox.wait_until_gone(&sandbox.leak("dead").objects());
    break_the_pods(&sandbox);
    sandbox.proxy.end_watches("pods", None);

    wait_until("the tab to refresh", || {
        !page.texts_of("#daemon").is_empty()
    });
    assert!(page.text_of("h1").contains("4 deleted"));
    assert!(!page.texts_of("h2").contains(&"Leaks by namespace".into()));
    assert_eq!(page.text_of(".toggle[aria-expanded=true]"), "alive-9");
    assert!(page.eval("scrollY").as_f64() > Some(500.0));
    let top = page.eval("document.querySelector('#daemon').getBoundingClientRect().top");
    assert!(top.as_f64() >= Some(0.0), "{top}");
}
