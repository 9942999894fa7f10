//! If nothing else changes, each object is deleted at the time that the report gives, and not a second before. An
//! object for which it gives no time stays.

use std::collections::BTreeSet;

use serde_json::Value;
use sweeper_core::{config::Policy, kinds::SECRET};

use super::explore::{Checked, explore, is_default_run};
use super::report::{describe, objects, text};
use super::scene::Scene;
use crate::model::{Cluster, Kind, Object};
use crate::product::{policy, sweep_once};
use crate::script::{DAY, Fault, History, histories};
use crate::server::Connector;
use crate::tally::Tally;

/// One write can uncover another leak.
const SWEEPS_TO_SETTLE: usize = 8;

#[test]
fn left_alone_each_object_goes_when_the_report_says_and_not_before() {
    let tally = explore(100, histories, check_fates);
    if is_default_run() {
        for what in [
            "goes later",
            "goes with another",
            "stays for good",
            "a pin ends",
            "a suspect goes",
        ] {
            tally.assert_seen(what);
        }
    }
}

fn date_of(entry: &Value) -> Option<i64> {
    let at: jiff::Timestamp = entry["goes"]["at"].as_str()?.parse().ok()?;
    Some(at.as_second())
}

async fn check_fates(history: &History) -> Checked {
    let mut history = history.clone();
    // The report's dates assume that Kueue obeys a release at once.
    history
        .jobs
        .iter_mut()
        .for_each(|job| job.nudges_needed = 0);
    let mut scene = Scene::after(&history);
    for index in 0..scene.cluster.namespaces.len() {
        scene.cluster.change(index, |namespace| {
            // They also assume that a deleted pod stops, since the sweeper does not read nodes.
            for pod in namespace.store.uids(|it| it.on_lost_node) {
                namespace.store.edit(pod, |it| it.on_lost_node = false);
            }
            namespace.slow_controllers = false;
            namespace.catch_up();
        });
    }
    let (report, start) = (scene.audit_live(None).await?, scene.cluster.now());
    let dates = objects(&report)
        .filter_map(date_of)
        .filter(|at| *at > start);
    let mut moments = BTreeSet::from_iter(dates.flat_map(|at| [at - 1, at]));
    moments.extend([start, moments.last().unwrap_or(&start) + 400 * DAY]);

    let configuration = policy(&scene.config);
    for now in moments {
        scene.cluster = swept_until_quiet(scene.cluster, &configuration, now).await?;
        if let Some(complaint) =
            objects(&report).find_map(|it| broken_promise(it, &scene.cluster, now))
        {
            return Err(
                scene.tell_failure(&format!("{complaint}, {} s after the report", now - start))
            );
        }
    }

    let mut tally = Tally::default();
    for entry in objects(&report) {
        let goes_later = date_of(entry).is_some_and(|at| at > start);
        let facts = [
            ("goes later", goes_later),
            ("goes with another", entry["goes"]["with"].is_string()),
            ("stays for good", date_of(entry).is_none()),
            ("a pin ends", goes_later && entry["reason"] == "pinned"),
            (
                "a suspect goes",
                goes_later && entry["verdict"] == "suspect",
            ),
        ];
        facts
            .iter()
            .filter(|it| it.1)
            .for_each(|it| tally.add(it.0));
    }
    Ok(tally)
}

async fn swept_until_quiet(
    mut cluster: Cluster,
    policy: &Policy,
    now: i64,
) -> Result<Cluster, String> {
    for _ in 0..SWEEPS_TO_SETTLE {
        // A sweep takes a few seconds, in which the next object could come due.
        cluster.set_now(now);
        let connector = Connector::new(cluster, false);
        connector.server().stops_the_clock = true;
        // A report cannot foresee that a Secret which it does not read will keep its driver.
        if !policy.may_delete(SECRET) {
            connector.server().unreadable = Some((Kind::Secret, Fault::Forbidden));
        }
        sweep_once(connector.connect(&[]), policy).await?;
        let server = connector.server();
        server.check_for_a_violation()?;
        cluster = server.cluster.clone();
        if server.write_requests() == 0 {
            return Ok(cluster);
        }
    }
    Err(format!("the sweeps do not settle\n\n{}", cluster.story()))
}

fn broken_promise(entry: &Value, cluster: &Cluster, now: i64) -> Option<String> {
    let is_it = |it: &&Object| entry["uid"] == *it.api_uid();
    let is_there = cluster
        .objects()
        .find(is_it)
        .is_some_and(|it| it.deleted.is_none());
    let was_leaving = ["terminating", "stuck-terminating"].contains(&text(entry, "reason"));
    let (what, promise) = (describe(entry), &entry["goes"]);
    match date_of(entry) {
        Some(at) if at <= now && is_there => {
            Some(format!("{what} was to go ({promise}), and is still there"))
        }
        Some(at) if at > now && !is_there => {
            Some(format!("{what} has gone before its time ({promise})"))
        }
        None if !is_there && !was_leaving => Some(format!("{what} was to stay, and has gone")),
        _ => None,
    }
}
