//! What `/report` says of a start, a standby, a sweep and a failure.

use std::sync::{Arc, Mutex};

use serde_json::Value;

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
    let app = sandbox.app("dead").failed(HOUR);
    sandbox.plane.restore([
        app.pod_group("batch", 3),
        app.conf_map(),
        app.driver.clone(),
    ]);
    let daemon = sandbox.daemon(&["--serve-report", "--mode", "enforce", "--schedule", "1h"]);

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
    wait_until("the report to age", || {
        age_of(&daemon.get("/report").1) > age_of(&page)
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
