//! Plays whole histories against the real sweep, and holds it to its promises.

use serde_json::Value;

use super::cluster::Cluster;
use super::explore::{Checked, explore, setting};
use super::history::{HOUR, History, Interruption, Move, histories};
use super::report::{describe, objects, text};
use super::store::{Object, Part};
use super::world::World;
use crate::testing::sweep_once;

/// A delete can uncover another leak: a suspect's executors, or a Workload that Kueue finishes after its release.
const PASSES_TO_SETTLE: usize = 4;

#[test]
fn no_history_loses_what_is_needed_or_keeps_a_leak_unreported() {
    let tally = explore(2000, histories, async |history| {
        let cluster = Cluster::new(World::new(history), history.small_pages);
        let outcome = play(history, &cluster).await;
        let mut server = cluster.server();
        let checked: Checked = outcome.map(|()| std::mem::take(&mut server.tally));
        checked.map_err(|violation| {
            format!(
                "{violation}\n\n{}\n{}",
                history.config(),
                server.world.story()
            )
        })
    });
    if setting("SIMULATOR_HISTORIES").is_none() {
        for what in [
            "deletes",
            "deletes that cascade",
            "releases",
            "faults",
            "races: already gone",
            "races: stopped by a precondition",
            "outcome: changed",
            "outcome: failed",
            "leaks left as suspects",
        ] {
            tally.assert_seen(what);
        }
    }
}

async fn play(history: &History, cluster: &Cluster) -> Result<(), String> {
    let config = history.config();
    for round in &history.rounds {
        for &step in round.moves.iter().chain(&[Move::Wait(round.wait)]) {
            cluster.server().world.play(step);
        }
        sweep(cluster, &config, &round.interruptions).await?;
    }

    cluster.server().world.wind_up();
    for _ in 0..PASSES_TO_SETTLE {
        cluster.server().world.play(Move::Wait(24 * HOUR));
        let report = sweep(cluster, &config, &[])
            .await?
            .ok_or("an undisturbed sweep gave no report")?;
        if cluster.server().writes_in_this_pass() == 0 {
            return check_what_is_left(cluster, &report);
        }
    }
    Err(format!(
        "the world is quiet, and sweep number {PASSES_TO_SETTLE} still writes"
    ))
}

/// One pass. A disturbed one may end without a report.
async fn sweep(
    cluster: &Cluster,
    config: &str,
    interruptions: &[Interruption],
) -> Result<Option<Value>, String> {
    cluster.server().world.tell("a sweep begins".into());
    let report = sweep_once(cluster.connect(interruptions), config).await;
    let mut server = cluster.server();
    server.tally.add("sweeps");
    match &report {
        Ok(report) => {
            for object in objects(report).filter(|object| object.get("outcome").is_some()) {
                server
                    .tally
                    .add(&format!("outcome: {}", text(object, "outcome")));
                if object["outcome"] == "deleted" {
                    server
                        .tally
                        .add(&format!("deleted as {}", text(object, "reason")));
                }
            }
        }
        Err(error) => {
            server.tally.add("sweeps that gave up");
            server.world.tell(format!("  the sweep gives up: {error}"));
        }
    }
    server.violation.take().map_or(Ok(report.ok()), Err)
}

/// All that a wound-up job has left must be reported as a suspect, or be held by one of that job's suspects.
fn check_what_is_left(cluster: &Cluster, report: &Value) -> Result<(), String> {
    let server = &mut *cluster.server();
    let world = &server.world;
    let entry = |object: &Object| {
        objects(report).find(|entry| text(entry, "uid") == object.uid.to_string())
    };
    let has_verdict = |object: &Object, verdict: &str| {
        entry(object).is_some_and(|entry| entry["verdict"] == verdict)
    };
    for object in world.store.all() {
        let Some(job) = world
            .job_of(object)
            .filter(|&job| !world.jobs[job].plan.outlives)
        else {
            continue;
        };
        let job_has_a_suspect = || {
            world
                .store
                .all()
                .any(|other| world.job_of(other) == Some(job) && has_verdict(other, "suspect"))
        };
        let guards_checkpoints = || {
            world
                .collateral(object)
                .iter()
                .any(|lost| lost.part == Part::Checkpoints)
        };
        server.tally.add(if has_verdict(object, "suspect") {
            "leaks left as suspects"
        } else if has_verdict(object, "keep") && job_has_a_suspect() {
            "leaks left beside a suspect"
        } else if !world.may_delete(object.kind) || guards_checkpoints() {
            "leaks left by policy"
        } else if object.anonymous
            && !object
                .owners
                .iter()
                .any(|owner| world.store.get(owner.uid).is_some())
        {
            "known limit: Untraceable"
        } else {
            let reported = entry(object).map_or("it is not in the report".into(), describe);
            return Err(format!("{object} has leaked for good ({reported})"));
        });
    }
    Ok(())
}
