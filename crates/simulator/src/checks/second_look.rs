//! The second look misses nothing: after any one change between the listing and the look, a fresh audit must agree with
//! each delete that the sweeper still sends. The two changes that the look is allowed to miss are in
//! [`without_what_may_be_missed`].

use proptest::collection::vec;

use serde_json::Value;

use super::explore::{Checked, explore, is_default_run};
use super::report::{enforced, is_leak, verdict_on};
use super::scene::Scene;
use super::tampering::{Tampering, dependents_of, tamperings};
use crate::model::{APP_LABEL, Kind, Namespace, Object};
use crate::product::{policy, sweep_once};
use crate::script::{Action, DAY, History, JobSpec, Launch, Move, Scheduler, histories};
use crate::server::{Connector, Verb, Write};
use crate::tally::Tally;

#[test]
fn after_any_one_change_a_cleared_delete_is_also_a_delete_in_a_fresh_audit() {
    // The first tamperings come before the listing, to make clusters that no history would. Each of the others is then
    // tried on its own, after the listing.
    let cases = || {
        (
            histories(),
            [0.3, 0.5].map(proptest::bool::weighted),
            vec(tamperings(), 0..3),
            vec(tamperings(), 1..16),
        )
    };
    let tally =
        explore(
            100,
            cases,
            async |(history, [overrides, wound_up], earlier, changes)| {
                let mut scene = Scene::after(&History {
                    two_namespaces: false,
                    ..history.clone()
                });
                // An override can match on another app's scheduler once the two are joined, and the second look misses that.
                let fits = |it: &&Tampering| !(*overrides && it.can_join_two_apps());
                if *overrides {
                    scene = scene.with_overrides();
                }
                scene.cluster.change(0, |namespace| {
                    if *wound_up {
                        namespace.wind_up();
                        namespace.slow_controllers = true;
                    }
                    for tampering in earlier.iter().filter(fits).filter(|it| {
                        !matches!(it, Tampering::Ordinary(_) | Tampering::Appears { .. })
                    }) {
                        tampering.apply(namespace, None);
                    }
                    namespace.store.now += if *wound_up { DAY } else { 0 };
                });
                let (mut tally, audit) = (Tally::default(), scene.audit()?);
                for &change in changes.iter().filter(fits) {
                    tally.absorb(check(&scene, &audit, change).await?);
                }
                Ok(tally)
            },
        );
    if is_default_run() {
        for change in [
            "Ordinary",
            "GainsOwner",
            "GainsNewOwner",
            "LosesOwner",
            "GainsPin",
            "Appears",
            "Vanishes",
            "AdoptsUsersClaim",
            "GainsDependent",
            "GainsNamesake",
            "TakesLabels",
        ] {
            tally.assert_seen(&format!("a delete was called off by {change}"));
        }
        tally.assert_seen("writes that the fresh audit confirms");
    }
}

/// Tries one change between the listing and the second look. `audit` is the report on the unchanged scene.
async fn check(scene: &Scene, audit: &Value, change: Tampering) -> Checked {
    let mut tally = Tally::default();
    let mut listed = scene.clone();
    let prepared = listed
        .cluster
        .change(0, |namespace| change.prepare(namespace));
    let own_audit = prepared.as_ref().map(|_| listed.audit()).transpose()?;
    let nominated: Vec<_> = leaks(own_audit.as_ref().unwrap_or(audit)).collect();
    if nominated.is_empty() {
        return Ok(tally);
    }
    let mut changed = listed.clone();
    changed
        .cluster
        .tell("the sweeper lists the cluster, and then:".into());
    changed
        .cluster
        .change(0, |namespace| change.apply(namespace, prepared));
    tally.add("changes");

    // A sweep is slow to play, so it is skipped unless the change calls off a delete. No other change can lead to a
    // wrong one.
    let fresh = changed.audit()?;
    let exists = |uid: &Value| {
        changed
            .cluster
            .objects()
            .any(|object| *uid == *object.api_uid())
    };
    if nominated
        .iter()
        .all(|leak| !exists(leak.0) || leaks(&fresh).any(|still| still == *leak))
    {
        return Ok(tally);
    }
    tally.add(&format!(
        "a delete was called off by {}",
        <&str>::from(change)
    ));

    // The server is frozen, so that each look of this sweep sees just what the fresh audit saw.
    let connector = Connector::new(listed.cluster.clone(), false);
    connector.server().after_listing = Some(changed.cluster.clone());
    connector.server().is_frozen = true;
    sweep_once(connector.connect(&[]), &policy(&scene.config)).await?;
    connector.server().check_for_a_violation()?;
    let writes = connector.server().writes().to_vec();
    for write in &writes {
        if confirms(&fresh, &changed, write) {
            tally.add("writes that the fresh audit confirms");
        } else if confirms(
            &without_what_may_be_missed(&listed, &changed, &write.object).audit()?,
            &changed,
            write,
        ) {
            tally.add("writes excused by a change that may be missed");
        } else {
            let Write { verb, object, .. } = write;
            let complaint = format!(
                "the sweeper sent a {verb:?} for {object}. A fresh audit says: {}",
                verdict_on(&fresh, object)
            );
            return Err(changed.tell_failure(&complaint));
        }
    }
    Ok(tally)
}

/// The UID and verdict of each object that an enforcing sweep would write for.
fn leaks(report: &Value) -> impl Iterator<Item = (&Value, &Value)> {
    enforced(report)
        .filter(|entry| is_leak(entry))
        .map(|entry| (&entry["uid"], &entry["verdict"]))
}

fn confirms(report: &Value, scene: &Scene, write: &Write) -> bool {
    let calls_for = |wanted: &str, object: &Object| {
        leaks(report).any(|(uid, verdict)| verdict == wanted && *uid == *object.api_uid())
    };
    match write.verb {
        Verb::Delete => calls_for("delete", &write.object),
        // The verdict is on a Workload, and the write goes to its driver.
        Verb::Release | Verb::Nudge => scene
            .cluster
            .objects()
            .any(|object| object.kind == Kind::Workload && calls_for("release", object)),
    }
}

/// The changed scene, less what is too costly to read again before the target is deleted:
/// a stranger's new pod, and a new dependent other than a PVC.
fn without_what_may_be_missed(listed: &Scene, changed: &Scene, target: &Object) -> Scene {
    let (before, mut scene) = (&listed.cluster.namespaces[0].store, changed.clone());
    let namespace = &mut scene.cluster.namespaces[0];
    // A pod group's Workload goes because its pods do, so their dependents count as its own.
    let mut roots = vec![target.uid];
    roots.extend(
        target
            .owners
            .iter()
            .filter(|_| target.kind == Kind::Workload)
            .map(|owner| owner.uid),
    );
    let going = dependents_of(namespace, &roots);

    for object in changed
        .cluster
        .objects()
        .filter(|object| object.uid != target.uid)
    {
        let earlier = before.get(object.uid);
        // The second look finds an object by its app label. So a new owner of a labelled object may be missed only if
        // that owner goes with the target.
        let may_be_missed =
            |owner| !object.labels.contains_key(APP_LABEL) || going.contains(&owner);
        let is_new_owner =
            |uid| may_be_missed(uid) && earlier.is_none_or(|earlier| !earlier.is_owned_by(uid));
        let is_new_dependent =
            object.kind != Kind::Pvc && object.owners.iter().any(|owner| is_new_owner(owner.uid));
        match earlier {
            Some(earlier) if is_new_dependent => namespace.store.edit(object.uid, |object| {
                object.owners.clone_from(&earlier.owners)
            }),
            None if is_new_dependent || is_stranger(namespace, object) => {
                drop(namespace.store.remove(object.uid))
            }
            _ => {}
        }
    }
    scene
}

fn is_stranger(namespace: &Namespace, pod: &Object) -> bool {
    pod.kind == Kind::Pod
        && !pod.labels.contains_key(APP_LABEL)
        && !namespace
            .store
            .all()
            .any(|object| object.is_owned_by(pod.uid))
}

/// Plays one job's actions, waits a day and tries the change, which must call off a delete. In the change, index 0 is
/// the job's oldest object.
async fn check_example(job: JobSpec, actions: &[Action], change: Tampering) {
    let scene = Scene::after(&History::of_one_job(job, actions, DAY)).with_overrides();
    let tally = check(&scene, &scene.audit().unwrap(), change)
        .await
        .unwrap_or_else(|story| panic!("{story}"));
    tally.assert_seen(&format!(
        "a delete was called off by {}",
        <&str>::from(change)
    ));
}

const WHOLE_RUN: [Action; 5] = [Action::Advance(0); 5];

#[tokio::test(start_paused = true)]
async fn a_new_launcher_that_adopts_a_finished_driver_saves_it() {
    let change = Tampering::GainsNewOwner {
        object: 0,
        kind: Kind::KubeflowApp,
    };
    check_example(JobSpec::default(), &WHOLE_RUN, change).await;
}

#[tokio::test(start_paused = true)]
async fn a_users_claim_that_a_finished_driver_adopts_saves_the_driver() {
    check_example(
        JobSpec::default(),
        &WHOLE_RUN,
        Tampering::AdoptsUsersClaim { pod: 0 },
    )
    .await;
}

#[tokio::test(start_paused = true)]
async fn an_executor_config_map_that_appears_saves_a_driverless_workload() {
    let actions = [Action::Advance(0), Action::Admit, Action::Crash];
    let change = Tampering::GainsNamesake {
        object: 0,
        kind: Kind::ConfigMap,
        role: "executor",
    };
    let job = JobSpec {
        scheduler: Scheduler::KueueApp,
        ..JobSpec::default()
    };
    check_example(job, &actions, change).await;
}

/// A launcher's Workload belongs to its newest app. Once the new driver is deleted, the newest app is the old run, and
/// so the override for Kueue's apps begins to match that run.
#[tokio::test(start_paused = true)]
async fn a_workload_that_falls_back_to_an_older_run_brings_its_override_along() {
    let job = JobSpec {
        launch: Launch::Kubeflow,
        scheduler: Scheduler::KueueApp,
        reuses: true,
        ..JobSpec::default()
    };
    let until_the_next_runs_driver = [Action::Advance(0); 9];
    let change = Tampering::Ordinary(Move::Job(0, Action::DeleteDriver { orphan: false }));
    check_example(job, &until_the_next_runs_driver, change).await;
}
