//! Plays whole histories against the real sweep, and holds it to its promises.

use proptest::option::weighted as maybe;
use serde_json::Value;

use super::brakes::{check_breaker, check_limits};
use super::daemon::play_daemon;
use super::explore::{Checked, explore, is_default_run};
use super::report::{entry, objects, text, verdict_on};
use super::suspects::check_suspects;
use super::undisturbed::check_undisturbed;
use crate::model::{Cluster, JobId};
use crate::product::{policy, sweep_once};
use crate::script::{
    DAY, DaemonSpec, History, Interruption, Phase, Settings, backlogs, daemons, histories,
};
use crate::server::Connector;
use crate::tally::Tally;
use crate::truth::{Excuse, KnownLimit};
use sweeper_core::config::Policy;

/// A write can uncover another leak: a suspect's executors, a Workload that Kueue finishes after its release and a
/// few nudges, and at last the launcher.
const PASSES_TO_SETTLE: usize = 8;

/// A daemon's history costs many times as much as another.
const SHARE_OF_DAEMONS: f64 = 0.1;
/// The share of histories that begin with a backlog: among those with a daemon, and among the others.
const SHARE_OF_BACKLOGS: (f64, f64) = (0.3, 0.01);

/// A run in which one of these never happens proves too little.
const MUST_BE_EXERCISED: &[&str] = &[
    "deletes",
    "deletes that cascade",
    "releases",
    "nudges",
    "daemon: warnings",
    "faults",
    "slow replies",
    "deletes on record",
    "cascades on record",
    "races: already gone",
    "races: stopped by a precondition",
    "outcome: changed",
    "outcome: failed",
    "sweeps that spent their budget",
    "sweeps with an open breaker",
    "deleted as driver-cannot-start",
    "deleted as executor-ended",
    "deleted as launcher-ended",
    "suspected as driver-exited",
    "suspected as submission-abandoned",
    "suspected as launcher-finished",
    "suspected as launcher-gone",
    "suspected as driver-unseen",
    "suspected as kueue-unfinished",
    "suspected as stuck-terminating",
    "suspected as driver-cannot-start",
    "suspected as starved",
    "suspected as executors-failing",
    "suspected as context-stopped",
    "suspected as over-max-age",
    "suspected as launcher-stalled",
    "suspected as no-executors",
    "suspected as executor-cannot-start",
    "suspected as duplicate",
    "deletes within grace, by quotaGrace",
    "daemon: histories",
    "daemon: budgets spent over several batches",
    "daemon: restarts with counts on the Lease",
    "daemon: quota back on time",
    "daemon: quota waited for the budget",
    "daemon: histories with a slow or failing store",
    "daemon: at rest after silence",
    "daemon: at rest after expiry",
    "watches: events of metadata",
    "watches: bookmarks",
    "watches: resumed",
    "watches: events that lagged",
    "watches: events that another kind overtook",
    "watches: events lost in silence",
    "watches: expired",
    "watches: broken",
];

#[test]
fn no_history_loses_what_is_needed_or_keeps_a_leak_unreported() {
    let cases = || {
        let daemon = (daemons(), maybe(SHARE_OF_BACKLOGS.0, backlogs()));
        let backlog = maybe(SHARE_OF_BACKLOGS.1, backlogs());
        (histories(), maybe(SHARE_OF_DAEMONS, daemon), backlog)
    };
    let tally = explore(400, cases, async |case| match case {
        (history, Some((daemon, backlog)), _) => {
            let history = daemon.adapt(history);
            let crowded = backlog.as_ref().map(|it| it.put_before(&history, true));
            check_history(&crowded.unwrap_or(history), Some(daemon)).await
        }
        (history, None, Some(backlog)) => {
            check_history(&backlog.put_before(history, false), None).await
        }
        (history, None, None) => check_history(history, None).await,
    });
    assert_eq!(KnownLimit::over_its_ceiling(&tally), None);
    if is_default_run() {
        MUST_BE_EXERCISED
            .iter()
            .for_each(|what| tally.assert_seen(what));
    }
}

pub async fn check_history(history: &History, daemon: Option<&DaemonSpec>) -> Checked {
    let connector = Connector::new(Cluster::new(history), history.small_pages);
    let outcome = play(history, daemon, &connector).await;
    tally_or_story(outcome, history, &connector)
}

/// The tally of a history that has passed, or else the violation with the configuration and the story that led to it.
pub fn tally_or_story(
    outcome: Result<(), String>,
    history: &History,
    connector: &Connector,
) -> Checked {
    let mut server = connector.server();
    match outcome {
        Ok(()) => Ok(std::mem::take(&mut server.tally)),
        Err(violation) => Err(format!(
            "{violation}\n\n{}\n{}",
            history.settings.yaml(),
            server.cluster.story()
        )),
    }
}

async fn play(
    history: &History,
    daemon: Option<&DaemonSpec>,
    connector: &Connector,
) -> Result<(), String> {
    let mut settings = history.settings;
    let mut configuration = policy(&settings.yaml());
    if let Some(daemon) = daemon {
        play_daemon(history, daemon, connector).await?;
    } else {
        for round in &history.rounds {
            connector.server().cluster.play_round(round);
            sweep(connector, settings, &configuration, &round.interruptions).await?;
        }
        connector.server().cluster.wind_up();
    }

    // A small budget needs more sweeps, but each must delete something, so allow one more for each object.
    let backlog = settings
        .budget
        .map_or(0, |_| connector.server().cluster.objects().count());
    for _ in 0..PASSES_TO_SETTLE + backlog {
        connector.server().cluster.wait(DAY);
        let report = sweep(connector, settings, &configuration, &[])
            .await?
            .ok_or("an undisturbed sweep gave no report")?;
        let server = &mut *connector.server();
        if report["breaker"]["trips"] == true {
            server.cluster.tell("a person lifts the breaker".into());
            settings.breaker = None;
            configuration = policy(&settings.yaml());
        } else if server.write_requests() == 0 {
            return check_what_is_left(&server.cluster, &report, &mut server.tally);
        }
    }
    Err("the cluster is quiet, and the sweeps do not come to rest".into())
}

/// One pass. A disturbed one may end without a report.
async fn sweep(
    connector: &Connector,
    settings: Settings,
    configuration: &Policy,
    interruptions: &[Interruption],
) -> Result<Option<Value>, String> {
    connector.server().cluster.tell("a sweep begins".into());
    let listed = connector.server().cluster.clone();
    let report = sweep_once(connector.connect(interruptions), configuration).await;
    let server = &mut *connector.server();
    if let Some(violation) = server.violation.take() {
        return Err(violation);
    }

    let mut tally = Tally::default();
    tally.add("sweeps");
    if check_limits(settings, server.writes().iter())? {
        tally.add("sweeps that spent their budget");
    }
    match &report {
        Ok(report) => {
            count_outcomes(report, &mut tally);
            if !server.interruptions_met().contains(&Phase::Listing) {
                check_suspects(&listed, report, 0, &mut tally)?;
                if settings.breaker.is_some() {
                    check_breaker(settings, &listed, report, server.writes(), &mut tally)?;
                }
            }
            let is_braked =
                settings.budget.is_some() || report["breaker"]["trips"] == true || listed.paused;
            if server.interruptions_met().is_empty() && !is_braked {
                check_undisturbed(&server.cluster, report, server.writes())?;
            }
        }
        Err(error) => {
            tally.add("sweeps that gave up");
            server
                .cluster
                .tell(format!("  the sweep gives up: {error}"));
        }
    }
    server.tally.absorb(tally);
    Ok(report.ok())
}

fn count_outcomes(report: &Value, tally: &mut Tally) {
    for entry in objects(report).filter(|entry| entry.get("outcome").is_some()) {
        tally.add(&format!("outcome: {}", text(entry, "outcome")));
        if entry["outcome"] == "deleted" {
            tally.add(&format!("deleted as {}", text(entry, "reason")));
        }
    }
}

/// The ground truth must have an excuse for each object that is left of a job that was wound up.
fn check_what_is_left(cluster: &Cluster, report: &Value, tally: &mut Tally) -> Result<(), String> {
    for namespace in &cluster.namespaces {
        let is_wound_up = |job: JobId| !namespace[job].spec.outlives;
        for object in namespace
            .store
            .all()
            .filter(|object| namespace.job_of(object).is_some_and(is_wound_up))
        {
            let is_named = entry(report, object).is_some_and(|entry| entry["verdict"] == "suspect");
            let complain = |what| {
                Err(format!(
                    "{object} in {} {what} ({})",
                    namespace.name(),
                    verdict_on(report, object)
                ))
            };
            match namespace.excuse_for_leftover(object) {
                None => return complain("has leaked for good"),
                Some(Excuse::Suspect) if !is_named => {
                    return complain("is left, and not as the suspect that it is");
                }
                Some(Excuse::Limit(limit)) => tally.add(&limit.label()),
                Some(excuse) => tally.add(&format!("left: {excuse:?}")),
            }
        }
    }
    Ok(())
}
