//! Several installations on one cluster: each namespace goes by the one that covers it.

use serde_json::{Value, json};

use super::release::Release;
use crate::fixtures::*;
use crate::support::*;

fn dead(plane: &ControlPlane, namespace: &str, name: &str) -> App {
    let app = App::long_dead(namespace, name);
    plane.restore(app.objects());
    app
}

#[test]
fn each_namespace_goes_by_its_own_installation_in_one_report_and_one_question() {
    let plane = ControlPlane::start();
    let user = Sandbox::within(&plane);
    let [etl, ml, both, neither] =
        ["etl", "ml", "both", "neither"].map(|it| dead(&plane, it, "dead"));
    let (first, second) = (
        Release::named(&plane, "ops", "one"),
        Release::named(&plane, "ops", "two"),
    );
    let config = |own: &str, more: Value| {
        let config = more.set("/namespaces/include", json!([own, "bo*"]));
        json!({"config": config, "rbac": {"readerGroups": [format!("system:serviceaccounts:{own}")]}})
    };
    first.install(&config(
        "etl",
        json!({"mode": "enforce", "retention": "never"}),
    ));
    second.install(&config("ml", json!({"mode": "audit"})));
    let run = |args: &[&str]| user.sweeper.run(args);
    let remains = |object: &Value| plane.api.fetch(object).is_some();

    // One that only audits beside one that enforces has been chosen to.
    run(&["audit"])
        .exits(0)
        .says("spark-sweeper sweep")
        .never_says("--mode enforce");
    second.install(&config(
        "ml",
        json!({"mode": "enforce", "limits": {"breakerApps": 0}}),
    ));
    let audit = run(&["audit", "-o", "json"]).exits(0);
    let report = audit.report();
    assert_eq!(
        [audit.verdict(&etl.driver), audit.verdict(&ml.driver)],
        ["wait retention", "delete driver-failed"]
    );
    assert_eq!(report["daemons"][1]["name"], "ops/two-spark-sweeper");
    assert_eq!(report["breaker"]["namespaces"], json!(["ml"]));
    audit
        .says("Several installations cover both")
        .says("neither");
    run(&["explain", "ml/dead"])
        .exits(0)
        .says("delete (driver-failed)");
    run(&["explain", "neither/dead"])
        .exits(2)
        .says("No installation covers");
    run(&["audit", "--app", &ml.id])
        .exits(0)
        .never_says("No Spark app has");
    run(&["check"])
        .exits(0)
        .says("one-spark-sweeper: valid")
        .says("two-spark-sweeper: valid");

    second.install(&config("ml", json!({"mode": "enforce"})));
    let asked = user.sweeper.run_on_terminal(&["sweep"], "n\n").exits(0);
    assert_eq!(asked.stderr.matches("Delete them?").count(), 1, "{asked}");
    asked
        .says("etl/dead")
        .says("ml/dead")
        .never_says("both/dead");
    for namespace in ["both", "neither"] {
        run(&["sweep", "--yes", "-n", namespace])
            .exits(0)
            .tells("nothing there is judged or swept");
    }
    user.assert_deletes_sent(&[]);

    plane.restore([second
        .lease()
        .annotation(PAUSE, "see https://ops:hunter2@wiki")]);
    run(&["audit"]).says("are paused").never_says("hunter2");
    plane.restore([second.lease().annotation(PAUSE, "ml's outage")]);
    run(&["audit"])
        .exits(0)
        .tells("A pause holds back 4 leaks")
        .says("spark-sweeper sweep");
    run(&["sweep", "--yes", "-n", "ml", "--config", "defaults"]).exits(2);
    let swept = run(&["sweep", "--yes", "-o", "json"]).exits(2);
    assert_eq!(swept.report()["paused"], "ml's outage");
    user.assert_deletes_sent(&[etl.executor(1), etl.conf_map(), etl.service()]);

    // A reader of one installation cannot read the other, whose ClusterRole tells that it does not matter here.
    let later = dead(&plane, "etl", "later");
    let rights = [("get list", READABLE), ("delete", DELETABLE)];
    user.log_in(&plane.namespaced_account("etl", "person", &rights));
    run(&["sweep", "--yes"])
        .exits(2)
        .says("two-spark-sweeper may not be read");
    run(&["sweep", "--yes", "-n", "etl"]).exits(0);
    assert!(remains(&later.driver) && !remains(&later.service()));

    user.log_in(&plane.api.token);
    plane.api.annotate(&second.lease(), PAUSE, None);
    run(&["sweep", "--yes"]).exits(0);
    assert_eq!(
        [&etl, &ml, &both, &neither].map(|app| remains(&app.driver)),
        [true, false, true, true]
    );
}
