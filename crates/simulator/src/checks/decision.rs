//! Properties of the decision, on the clusters that histories leave behind when nothing sweeps them.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::explore::{Checked, explore, is_default_run};
use super::report::{describe, objects, text};
use super::scene::Scene;
use crate::model::{APP_LABEL, Kind, Object, Purpose};
use crate::product::{policy, sweep_once};
use crate::script::{Action, Fault, HOUR, History, JobSpec, Scheduler, histories};
use crate::server::Connector;
use crate::tally::Tally;

const CLUSTERS: u64 = 50;

fn check<S: Strategy>(
    variations: impl Fn() -> S + Sync,
    property: impl AsyncFn(Scene, &S::Value) -> Checked + Sync,
) {
    let tally = explore(
        CLUSTERS,
        || (histories(), variations()),
        async |(history, variation)| {
            property(Scene::after(history).with_overrides(), variation).await
        },
    );
    if is_default_run() {
        ["delete", "wait", "keep", "suspect"]
            .into_iter()
            .for_each(|verdict| tally.assert_seen(verdict));
    }
}

fn conclude(scene: &Scene, baseline: &Value, complaint: Option<String>) -> Checked {
    if let Some(complaint) = complaint {
        return Err(scene.tell_failure(&complaint));
    }
    let mut tally = Tally::default();
    objects(baseline).for_each(|object| tally.add(text(object, "verdict")));
    Ok(tally)
}

fn difference(one: &Value, other: &Value) -> Option<String> {
    if let Some((one, other)) = objects(one)
        .zip(objects(other))
        .find(|(one, other)| one != other)
    {
        return Some(format!("the reports differ:\n{one}\n{other}"));
    }
    let part = ["apps", "queues"]
        .into_iter()
        .find(|&part| one[part] != other[part])?;
    Some(format!(
        "the reports differ:\n{}\n{}",
        one[part], other[part]
    ))
}

/// An object whose verdict has moved towards deletion, if any. The order is: any other verdict, `release`, `delete`.
fn added_delete(before: &Value, after: &Value) -> Option<String> {
    let severity = |object: &Value| {
        ["release", "delete"]
            .iter()
            .position(|&verdict| object["verdict"] == verdict)
    };
    objects(after).find_map(|now| {
        let earlier = objects(before).find(|earlier| earlier["uid"] == now["uid"]);
        (severity(now) > earlier.and_then(severity))
            .then(|| format!("{} was {:?}", describe(now), earlier.map(describe)))
    })
}

#[test]
fn the_order_of_objects_changes_nothing() {
    check(any::<u64>, async |scene, &seed| {
        let mut items = scene.items();
        fastrand::Rng::with_seed(seed).shuffle(&mut items);
        let baseline = scene.audit()?;
        conclude(
            &scene,
            &baseline,
            difference(&baseline, &scene.audit_items(&items)?),
        )
    });
}

#[test]
fn a_dump_agrees_with_the_listing() {
    check(
        || Just(()),
        async |scene, ()| {
            let listed = scene.audit_live(None).await?;
            conclude(&scene, &listed, difference(&listed, &scene.audit()?))
        },
    );
}

#[test]
fn an_unreadable_kind_never_adds_a_delete() {
    use {Fault::*, Kind::*};
    const ALWAYS_READ: &[Kind] = &[
        Namespace,
        Pod,
        Service,
        ConfigMap,
        Pvc,
        NetworkPolicy,
        VolcanoGroup,
        CoschedulingGroup,
        Workload,
        KubeflowApp,
        ApacheApp,
    ];
    let outages = || {
        let kinds = [ALWAYS_READ, &[Ingress]].concat();
        (
            select(kinds),
            select(&[Forbidden, ServerError, ProxyNotFound, GarbledItem][..]),
        )
    };
    check(outages, async |mut scene, &outage| {
        scene.cluster.tell(format!("reads fail: {outage:?}"));
        let (baseline, partial) = (scene.audit()?, scene.audit_live(Some(outage)).await?);
        let is_needed = ALWAYS_READ.contains(&outage.0) || scene.config.contains("ingresses");
        let completeness = (partial["complete"] == is_needed)
            .then(|| format!("the report says complete: {is_needed}"));
        conclude(
            &scene,
            &baseline,
            added_delete(&baseline, &partial).or(completeness),
        )
    });
}

#[test]
fn a_pin_never_adds_a_delete() {
    check(
        || 0..64usize,
        async |mut scene, &object| {
            let baseline = scene.audit()?;
            scene
                .cluster
                .change(0, |namespace| namespace.pin(object, Some(HOUR)));
            conclude(&scene, &baseline, added_delete(&baseline, &scene.audit()?))
        },
    );
}

#[test]
fn a_further_live_pod_never_adds_a_delete() {
    let newcomers = || {
        (
            0..64usize,
            select(&["stranger", "helper", "driver", "executor"][..]),
        )
    };
    check(newcomers, async |mut scene, &(index, role)| {
        let baseline = scene.audit()?;
        scene.cluster.change(0, |namespace| {
            let Some(neighbour) = namespace.pick(index, |_| true) else {
                return;
            };
            let mut pod = Object::running_pod("newcomer", Purpose::Stranger);
            pod.mount(json!({"name": "v", "configMap": {"name": neighbour.name}}));
            if let Some(id) = neighbour
                .labels
                .get(APP_LABEL)
                .filter(|_| role != "stranger")
            {
                pod = pod.label(APP_LABEL, id).label("spark-role", role);
            }
            namespace.tell(format!("a {role} pod starts beside {neighbour}"));
            namespace.store.create(pod);
        });
        conclude(&scene, &baseline, added_delete(&baseline, &scene.audit()?))
    });
}

#[test]
fn the_second_look_at_an_unchanged_cluster_agrees_with_the_listing() {
    check(
        || Just(()),
        async |scene, ()| {
            let baseline = scene.audit()?;
            let connector = Connector::new(scene.cluster.clone(), false);
            let swept = sweep_once(connector.connect(&[]), &policy(&scene.config)).await?;
            let disagreement = objects(&baseline).find_map(|listed| {
                let outcome = objects(&swept)
                    .find(|object| object["uid"] == listed["uid"])
                    .map_or("missing", |object| text(object, "outcome"));
                let agrees = match text(listed, "verdict") {
                    "delete" => matches!(outcome, "deleted" | "already-gone"),
                    "release" => outcome == "released",
                    _ => outcome.is_empty(),
                };
                (!agrees).then(|| format!("{} has the outcome {outcome:?}", describe(listed)))
            });
            let violation = connector.server().violation.take();
            conclude(&scene, &baseline, violation.or(disagreement))
        },
    );
}

#[tokio::test(start_paused = true)]
async fn a_workload_whose_pods_kueue_would_delete_stays_while_claims_are_unreadable() {
    let job = JobSpec {
        scheduler: Scheduler::KueueGroup,
        ..JobSpec::default()
    };
    let mut actions = vec![Action::Advance(0); 4];
    actions.push(Action::DeleteDriver { orphan: false });
    let scene = Scene::after(&History::of_one_job(job, &actions, HOUR));

    for (unreadable, verdict) in [
        (None, "delete"),
        (Some((Kind::Pvc, Fault::Forbidden)), "keep"),
    ] {
        let report = scene.audit_live(unreadable).await.unwrap();
        let workload = objects(&report).find(|it| it["kind"] == "Workload");
        assert_eq!(workload.unwrap()["verdict"], verdict, "{report}");
    }
}
