//! Before a change, on a cluster: `audit --compare`, and entries that match nothing.

use serde_json::json;

use crate::fixtures::*;
use crate::support::*;

#[test]
fn a_comparison_lists_once_and_sends_no_write() {
    let sandbox = Sandbox::new();
    let held = App::long_dead(&sandbox.namespace, "held").with_driver(|it| it.label("hold", "yes"));
    sandbox.plane.restore(held.objects());
    sandbox.leak("plain");
    sandbox.sweeper.write(
        "new.yaml",
        "overrides: [{match: {labels: hold}, retention: never}]",
    );

    let run = sandbox.audit(&["--compare", "new.yaml"]).exits(0);

    assert_eq!(run.rows().len(), 1);
    assert_eq!(run.row(&held.driver)["then"]["reason"], "retention");
    assert_eq!(sandbox.proxy.requests(listing("pods")).len(), 1);
    assert_eq!(sandbox.proxy.writes(), [""; 0]);
}

#[test]
fn a_policy_that_reads_more_gets_its_own_listing_and_what_changes_meanwhile_is_left_out() {
    let sandbox = Sandbox::new();
    let (dead, ending) = (sandbox.leak("dead"), sandbox.live_app("ending"));
    sandbox.plane.restore([dead.secret()]);
    sandbox
        .sweeper
        .write("new.yaml", "kinds: [pods, services, configmaps, secrets]");
    let (api, driver) = (sandbox.api.clone(), ending.driver.clone());
    sandbox.proxy.times(
        1,
        listing("secrets"),
        Fault::hook(move || api.delete(&driver)),
    );

    let run = sandbox.audit(&["--compare", "new.yaml"]).exits(0);

    assert_eq!(run.row(&dead.secret())["then"]["verdict"], "delete");
    assert_eq!(run.rows().len(), 1, "{run}");
    run.says("Left out: 4 objects");
}

#[test]
fn a_comparison_is_incomplete_without_the_rights_that_the_other_policy_needs() {
    let sandbox = Sandbox::new();
    sandbox.restrict_to(&[("get list", READABLE)]);
    sandbox.sweeper.write("new.yaml", "kinds: [secrets]");

    let run = sandbox.audit(&["--compare", "new.yaml"]).exits(1);

    assert_eq!(run.report()["complete"], json!(false));
    run.says("new.yaml needs secrets, which is forbidden");
}

#[test]
fn check_the_question_of_sweep_and_the_daemons_log_name_an_override_that_matches_nothing() {
    let sandbox = Sandbox::new();
    sandbox.leak("dead");
    let namespace = &sandbox.namespace;
    sandbox.sweeper.configure(&format!(
        "overrides: [{{match: {{namespaces: [{namespace}], labels: hodl}}, retention: never}}]"
    ));
    let warning = format!("overrides[0] (namespaces: [{namespace}], labels: hodl) matches no app");

    sandbox.run(&["check"]).exits(0).tells(&warning);
    sandbox.run(&["sweep"]).exits(2).tells(&warning);
    let daemon = sandbox.daemon(&[]);
    wait_until("the warning", || daemon.process.log().contains(&warning));
    sandbox.assert_deletes_sent(&[]);
}
