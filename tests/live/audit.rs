//! `audit` on a cluster.

use serde_json::json;

use crate::fixtures::*;
use crate::support::*;

#[test]
fn an_audit_sends_no_write_and_needs_only_to_read_its_namespace() {
    let sandbox = Sandbox::new();
    let (dead, live) = (sandbox.leak("dead"), sandbox.live_app("live"));
    sandbox
        .plane
        .restore([dead.workload("batch", 8), live.workload("batch", 4)]);
    sandbox.restrict_to(&[("list", &READABLE.replace("namespaces ", ""))]);

    let audit = sandbox.audit(&ENFORCE).exits(0);

    assert_eq!(audit.verdict(&dead.executor(1)), "delete driver-failed");
    assert_eq!(audit.verdict(&live.executor(1)), "keep driver-live");
    assert_eq!(
        audit.report()["queues"][0]["leaked"],
        json!({"cpu": 8, "memory": 16_u64 << 30})
    );
    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

#[test]
fn the_table_opens_with_the_answer() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    sandbox.live_app("live");

    let audit = sandbox.run(&["audit"]).exits(0);

    let headline = audit.stdout.lines().next().unwrap();
    assert!(
        headline.starts_with("sandbox: 4 leaked objects in 1 of 2 Spark apps"),
        "{audit}"
    );
}

#[test]
fn fail_on_leaks_exits_3_unless_something_could_not_be_read() {
    let sandbox = Sandbox::new();
    sandbox.live_app("live");
    sandbox.audit(&["--fail-on-leaks"]).exits(0);

    sandbox.leak("dead");
    sandbox.audit(&["--fail-on-leaks"]).exits(3);

    sandbox.proxy.always(listing("workloads"), forbidden());
    sandbox.audit(&["--fail-on-leaks"]).exits(1);
}

#[test]
fn every_list_is_paged_and_a_driver_on_a_later_page_is_seen() {
    let sandbox = Sandbox::new();
    sandbox.fill_a_page();
    let live = sandbox.live_app("live");

    let audit = sandbox.audit(&[]).exits(0);

    assert_eq!(audit.verdict(&live.service()), "keep driver-live");
    assert_eq!(sandbox.proxy.requests(listing("pods")).len(), 2);
    for list in sandbox.proxy.requests(Request::is_listing) {
        assert_eq!(list.query["limit"], "500", "{}", list.path);
        assert!(
            !list.query.contains_key("resourceVersion"),
            "{} may be stale",
            list.path
        );
    }
}

#[test]
fn dependents_are_listed_before_pods_and_pods_before_launchers() {
    let sandbox = Sandbox::new();

    sandbox.audit(&[]).exits(0);

    let stage = |list: &Request| match list.subject() {
        Some(("pods", _)) => "pods",
        Some(("sparkapplications", _)) => "launchers",
        _ => "dependents",
    };
    let mut stages: Vec<&str> = sandbox
        .proxy
        .requests(Request::is_listing)
        .iter()
        .map(stage)
        .collect();
    stages.dedup();
    assert_eq!(stages, ["dependents", "pods", "launchers"]);
}

#[test]
fn a_forbidden_kind_makes_the_report_incomplete_and_keeps_what_depends_on_it() {
    let sandbox = Sandbox::new();
    let (retrying, plain) = (
        sandbox.app_about_to_retry("retrying"),
        sandbox.leak("plain"),
    );
    let readable = READABLE.replace(" sparkapplications", "");
    sandbox.restrict_to(&[("get list", &readable), ("delete", DELETABLE)]);

    let sweep = sandbox.sweep(&[]).exits(1);

    assert_eq!(sweep.report()["complete"], false);
    assert_eq!(
        sweep.coverage("sparkapplications.sparkoperator.k8s.io"),
        "forbidden"
    );
    assert_eq!(sweep.verdict(&retrying.driver), "keep unknown");
    sandbox.assert_deletes_sent(&plain.objects());
}

#[test]
fn every_request_names_the_program_and_its_version() {
    let sandbox = Sandbox::new();
    let dead = sandbox.leak("dead");

    sandbox.sweep(&[]).exits(0);

    sandbox.assert_deletes_sent(&dead.objects());
    for request in sandbox.proxy.requests(|_| true) {
        let agent = &request.headers["user-agent"];
        assert!(
            agent.starts_with(concat!("spark-sweeper/", env!("CARGO_PKG_VERSION"))),
            "{agent}"
        );
    }
}
