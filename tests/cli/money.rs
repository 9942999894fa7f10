//! Waste in money, and `top` without Prometheus.

use serde_json::{Value, json};

use crate::support::{App, DAY, HOUR, Object};
use crate::{dump, run};

fn on_a_node(name: &str) -> App {
    App::new("ml", name).with_driver(|it| it.on_node("n").label("team", name))
}

#[test]
fn waste_has_a_price_only_where_one_is_set_and_over_max_age_counts_from_that_age() {
    let old = on_a_node("old").started(DAY + 10 * HOUR).with_gpus(1);
    let dead = App::new("ml", "dead").started(DAY).failed(2 * HOUR);
    let claim = dead
        .claim()
        .created(DAY)
        .set("/spec/resources/requests/storage", "100Gi");
    let sweeper = dump([old.driver, dead.driver, claim]);
    sweeper.configure("maxAge: 1d");
    assert_eq!(run(&sweeper, "audit -o json").report().get("cost"), None);
    run(&sweeper, "audit")
        .never_says("$")
        .tells("passed maxAge 10h ago");

    sweeper.configure("{maxAge: 1d, teamLabels: [team], currency: EUR, prices: {cpu: 0.5, memory: 0.25, nvidia.com/gpu: 8, storage: 0.01}}");

    // Two cores, 4 GiB and a GPU for ten hours, and the PVC for two.
    let cost = run(&sweeper, "audit -o json").report()["cost"][0].take();
    assert_eq!(
        json!([cost["currency"], cost["perHour"]]),
        json!(["EUR", 11.0])
    );
    assert!(
        (102.0..102.5).contains(&cost["soFar"].as_f64().unwrap()),
        "{cost}"
    );
    for format in ["table", "markdown", "html"] {
        run(&sweeper, &format!("audit -o {format}"))
            .says("has cost €102 so far, and costs €8,030 a month")
            .says("€7,300");
    }
    for (bad, cause) in [
        ("prices: {cpu: -1}", "line 1"),
        ("deleteSuspects: {idle: 1h}", "unknown value `idle`"),
        ("usage: {prometheus: 'http://me:hunter2@x'}", "takes no `@`"),
    ] {
        sweeper.configure(bad);
        sweeper
            .run(&["check", "--offline"])
            .exits(2)
            .says(cause)
            .never_says("hunter2");
    }
}

#[test]
fn suspects_and_live_apps_are_ranked_by_size() {
    let small = on_a_node("a-small").started(DAY).held_by_a_sidecar(HOUR);
    let large = on_a_node("b-large").started(3 * DAY).with_gpus(4);
    let twin = |name, age| {
        on_a_node(name)
            .started(age)
            .with_driver(|it| it.label("run_id", "r"))
    };
    let (first, second) = (twin("first-try", 2 * HOUR), twin("second-try", HOUR));
    let dead = App::long_dead("ml", "dead");
    let executors = [second.executor(1), dead.executor(1)].map(|it| it.on_node("n"));
    let sweeper = dump(
        [small, large, first, second, dead]
            .map(|it| it.driver)
            .into_iter()
            .chain(executors),
    );
    sweeper.configure("{maxAge: 2d, teamLabels: [team]}");

    let audit = run(&sweeper, "audit").stdout;
    assert!(audit.find("\nover-max-age:").unwrap() < audit.find("\ndriver-exited:").unwrap());
    let names = |line| {
        let apps = run(&sweeper, line).report()["apps"].take();
        Value::from_iter(apps.as_array().unwrap().iter().map(|it| it["name"].clone()))
    };
    assert_eq!(
        names("top -o json"),
        json!(["b-large", "second-try", "a-small", "first-try"])
    );
    assert_eq!(names("top -o json --team a-small"), json!(["a-small"]));
    run(&sweeper, "top")
        .says("4 GPUs, 2 cores")
        .says("duplicate: a newer driver")
        .says("give --prometheus");
}
