//! Whether a job would fit in Volcano's tree of queues.

use serde_json::{Value, json};

use super::{AFTER_A_SWEEP, ALREADY, NEVER, UNKNOWN, fits, pending_group};
use crate::queues::{assert_says, cores, queue, run};
use crate::support::*;

fn child(name: &str, capability: &Value) -> Value {
    volcano_queue(name, capability).set("/spec/parent", "parent")
}

#[test]
fn a_volcano_job_must_fit_each_ancestor_whose_use_is_its_childrens() {
    let family = |sibling: App| {
        vec![
            volcano_queue("parent", &cores(8)),
            child("own", &cores(8)),
            child("sibling", &json!({})),
            pending_group("own", 4),
            sibling.pod_group("sibling", 6),
            sibling.driver,
        ]
    };
    let (live, dead) = (
        family(App::new("b", "live")),
        family(App::long_dead("b", "dead")),
    );

    assert_eq!(
        [fits(&live, "own"), fits(&dead, "own")],
        [NEVER, AFTER_A_SWEEP]
    );
    assert_eq!(queue(&live, "parent")["held"]["working"]["cpu"], 6);
    assert_eq!(queue(&live, "sibling")["capacity"], json!({"cpu": 8}));
    assert_eq!(fits(&live[1..], "own"), UNKNOWN);
    let overview = run(&live, "queues").never_says("Idle");
    assert_says(
        &overview,
        &["next (4 cores) would not fit, as volcano/parent has too little cpu."],
    );
    let advice = "next (4 cores) would fit once the leaks in all of volcano/parent are gone. spark-sweeper sweep --queue volcano/parent";
    assert_says(&run(&dead, "queues own"), &[advice]);
    assert_eq!(
        run(&dead, "audit --queue parent -o json").report()["apps"][0]["name"],
        "dead"
    );
}

#[test]
fn volcano_keeps_a_siblings_guarantee_and_admits_nothing_to_a_closed_queue_or_a_cycle() {
    let (parent, own) = (volcano_queue("parent", &cores(8)), child("own", &json!({})));
    let sibling = child("sibling", &json!({})).set("/spec/guarantee/resource", cores(5));
    let with = |queues: &[&Value]| {
        let objects = queues
            .iter()
            .copied()
            .cloned()
            .chain([pending_group("own", 4)]);
        fits(&Vec::from_iter(objects), "own")
    };

    assert_eq!(with(&[&parent, &own]), ALREADY);
    assert_eq!(with(&[&parent, &own, &sibling]), NEVER);
    assert_eq!(
        with(&[&parent, &own.clone().set("/status/state", "Closed")]),
        NEVER
    );
    assert_eq!(
        with(&[&parent.clone().set("/spec/parent", "own"), &own]),
        NEVER
    );
    assert_eq!(
        with(&[&parent, &own, &volcano_queue("root", &cores(3))]),
        NEVER
    );
}
