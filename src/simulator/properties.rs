//! Properties of the decision, on the clusters that histories leave behind when nothing sweeps them.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::cluster::Cluster;
use super::explore::{Checked, explore};
use super::history::{Fault, HOUR, History, Move, histories};
use super::report::{describe, objects, text};
use super::store::{Kind, Object, Part, timestamp};
use super::tally::Tally;
use super::world::{APP_LABEL, World};
use crate::testing::{audit_dump, audit_once, sweep_once};

const CLUSTERS: u64 = 300;

/// An unswept cluster, and the configuration to judge it by.
#[derive(Clone)]
struct Scene {
    world: World,
    config: String,
}

impl Scene {
    fn after(history: &History) -> Self {
        let mut world = World::new(history);
        for round in &history.rounds {
            let moves = round
                .moves
                .iter()
                .filter(|step| !matches!(step, Move::OptOut | Move::Pause));
            moves
                .chain(&[Move::Wait(round.wait)])
                .for_each(|&step| world.play(step));
        }
        // The policy then depends on other objects than the one that is judged.
        let overrides = "overrides: [{match: {scheduler: volcano}, grace: 1h}, {match: {scheduler: kueue}, retention: {succeeded: never}}]\n";
        Self {
            world,
            config: history.config() + overrides,
        }
    }

    fn items(&self) -> Vec<&str> {
        self.world
            .store
            .all()
            .filter(|object| object.kind != Kind::Lease)
            .map(Object::json)
            .collect()
    }

    fn audit_items(&self, items: &[&str]) -> Result<Value, String> {
        let dump = format!(
            r#"{{"apiVersion":"v1","kind":"List","items":[{}]}}"#,
            items.join(",")
        );
        audit_dump(
            dump.as_bytes(),
            &self.config,
            &timestamp(self.world.store.now),
        )
    }

    fn audit(&self) -> Result<Value, String> {
        self.audit_items(&self.items())
    }

    async fn audit_live(&self, unreadable: Option<(Kind, Fault)>) -> Result<Value, String> {
        let cluster = Cluster::new(self.world.clone(), true);
        cluster.server().unreadable = unreadable;
        let report = audit_once(cluster.connect(&[]), &self.config).await;
        match cluster.server().writes_in_this_pass() {
            0 => report,
            _ => Err("an audit sent a write".into()),
        }
    }

    fn conclude(&self, baseline: &Value, complaint: Option<String>) -> Checked {
        if let Some(complaint) = complaint {
            return Err(format!(
                "{complaint}\n\n{}\n{}",
                self.config,
                self.world.story()
            ));
        }
        let mut tally = Tally::default();
        objects(baseline).for_each(|object| tally.add(text(object, "verdict")));
        Ok(tally)
    }
}

fn check<S: Strategy>(
    variations: impl Fn() -> S + Sync,
    property: impl AsyncFn(Scene, &S::Value) -> Checked + Sync,
) {
    let tally = explore(
        CLUSTERS,
        || (histories(), variations()),
        async |(history, variation)| property(Scene::after(history), variation).await,
    );
    if super::explore::setting("SIMULATOR_HISTORIES").is_none() {
        ["delete", "wait", "keep", "suspect"]
            .into_iter()
            .for_each(|verdict| tally.assert_seen(verdict));
    }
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

/// A release counts as a milder delete.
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
        scene.conclude(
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
            scene.conclude(&listed, difference(&listed, &scene.audit()?))
        },
    );
}

#[test]
fn an_unreadable_kind_never_adds_a_delete() {
    let outages = || {
        use Kind::*;
        let optional = [
            Lease,
            Secret,
            Ingress,
            ClusterQueue,
            LocalQueue,
            VolcanoQueue,
        ];
        let kinds = Kind::iter().filter(|kind| !optional.contains(kind));
        (
            select(kinds.collect::<Vec<_>>()),
            select(
                &[
                    Fault::Forbidden,
                    Fault::ServerError,
                    Fault::ProxyNotFound,
                    Fault::GarbledItem,
                ][..],
            ),
        )
    };
    check(outages, async |mut scene, &outage| {
        scene.world.tell(format!("reads fail: {outage:?}"));
        let (baseline, partial) = (scene.audit()?, scene.audit_live(Some(outage)).await?);
        let claims_completeness =
            (partial["complete"] != false).then(|| "the report claims to be complete".into());
        scene.conclude(
            &baseline,
            added_delete(&baseline, &partial).or(claims_completeness),
        )
    });
}

#[test]
fn a_pin_never_adds_a_delete() {
    check(
        || 0..64usize,
        async |mut scene, &object| {
            let baseline = scene.audit()?;
            let now = scene.world.store.now;
            scene.world.slow_controllers = true;
            scene.world.play(Move::Pin {
                object,
                lasts: Some(HOUR),
            });
            scene.world.store.now = now;
            scene.conclude(&baseline, added_delete(&baseline, &scene.audit()?))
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
        if let Some(neighbour) = scene.world.pick(index, |_| true) {
            let mut pod = Object::running_pod("newcomer", Part::Stranger);
            pod.spec["volumes"] = json!([{"name": "v", "configMap": {"name": neighbour.name}}]);
            if let Some(id) = neighbour
                .labels
                .get(APP_LABEL)
                .filter(|_| role != "stranger")
            {
                pod = pod.label(APP_LABEL, id).label("spark-role", role);
            }
            scene
                .world
                .tell(format!("a {role} pod starts beside {neighbour}"));
            scene.world.store.create(pod);
        }
        scene.conclude(&baseline, added_delete(&baseline, &scene.audit()?))
    });
}

#[test]
fn the_second_look_at_an_unchanged_cluster_agrees_with_the_listing() {
    check(
        || Just(()),
        async |mut scene, ()| {
            // One batch, and no controller at work: nothing changes before the second look.
            scene.config = scene
                .config
                .replace("deletesPerSecond: 1", "deletesPerSecond: 50");
            scene.world.slow_controllers = true;
            let baseline = scene.audit()?;
            let cluster = Cluster::new(scene.world.clone(), false);
            let swept = sweep_once(cluster.connect(&[]), &scene.config).await?;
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
            scene.conclude(&baseline, disagreement)
        },
    );
}
