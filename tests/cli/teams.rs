//! Waste by team.

use serde_json::{Value, json};

use crate::support::{App, HOUR, Object, new_object};
use crate::with_dump;

#[test]
fn the_team_is_the_drivers_else_the_launchers_else_the_namespaces_and_nodes_count_as_waste() {
    let dead = |namespace, name| App::new(namespace, name).started(3 * HOUR).failed(2 * HOUR);
    let own = dead("a", "own").with_driver(|it| it.label("owner", "search"));
    let (launched, launcher) = dead("a", "launched").under_kubeflow("FAILED");
    let apps = [own, launched, dead("a", "plain"), dead("b", "nobodys")];
    let mut objects = Vec::from_iter(apps.iter().flat_map(|app| {
        [
            app.driver.clone(),
            app.executor(1).created(3 * HOUR).on_node("n"),
        ]
    }));
    objects.extend([
        launcher.label("team", "ads"),
        new_object("v1", "Namespace", "", "a")
            .label("owner", "second")
            .label("team", "platform"),
    ]);
    let sweeper = with_dump(&objects);
    sweeper.configure("teamLabels: [team, owner]");

    let report = sweeper
        .run(&["audit", "--from", "dump.json", "-o", "json"])
        .report();
    let teams = report["apps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|app| (app.text("/name"), app["team"].clone()));
    assert_eq!(
        Value::from_iter(teams),
        json!({"own": "search", "launched": "ads", "plain": "platform", "nobodys": null})
    );
    let hours = |pointer| {
        report.pointer(pointer).unwrap()["coreHours"]
            .as_f64()
            .unwrap()
            .round()
    };
    assert_eq!(
        (
            report.text("/teams/1/team"),
            hours("/teams/1"),
            hours("/namespaces/0")
        ),
        ("ads", 4.0, 12.0)
    );
    for format in ["table", "csv", "markdown", "html"] {
        sweeper
            .run(&["audit", "--from", "dump.json", "-o", format])
            .says("search");
    }
}
