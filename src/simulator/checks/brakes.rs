//! The promises of the budget and the breaker.

use std::collections::BTreeSet;

use serde_json::Value;

use super::report::enforced;
use crate::simulator::model::{Cluster, Object, RunId};
use crate::simulator::server::{Verb, Write};
use crate::simulator::tally::Tally;

/// A namespace's name, and one of its runs.
fn run_of(object: &Object) -> Option<(&'static str, RunId)> {
    Some((object.namespace, object.purpose.run()?))
}

/// One budget covers all namespaces. Only what succeeds counts, and a nudge is part of its release.
pub fn check_budget(budget: usize, writes: &[Write], tally: &mut Tally) -> Result<(), String> {
    let spent = writes
        .iter()
        .filter(|write| write.acknowledged && write.verb != Verb::Nudge)
        .count();
    if spent > budget {
        return Err(format!(
            "one sweep sent {spent} writes, with a budget of {budget}"
        ));
    }
    if spent == budget {
        tally.add("sweeps that spent their budget");
    }
    Ok(())
}

/// Whatever disturbs a sweep, it never deletes unfinished pods of more runs than the limit.
pub fn check_runs_stopped(limit: usize, writes: &[Write]) -> Result<(), String> {
    let pods = writes
        .iter()
        .map(|write| &write.object)
        .filter(|object| object.is_unfinished_pod());
    match pods.filter_map(run_of).collect::<BTreeSet<_>>().len() {
        runs if runs > limit => Err(format!(
            "one sweep deleted unfinished pods of {runs} runs, with a breaker at {limit}"
        )),
        _ => Ok(()),
    }
}

/// The breaker opens if, and only if, too many runs would lose unfinished pods. Those runs then lose nothing at all.
pub fn check_breaker(
    limit: usize,
    listed: &Cluster,
    report: &Value,
    writes: &[Write],
    tally: &mut Tally,
) -> Result<(), String> {
    let is_to_go = |pod: &&Object| {
        enforced(report).any(|entry| entry["verdict"] == "delete" && entry["uid"] == *pod.api_uid())
    };
    let pods = listed
        .objects()
        .filter(|object| object.is_unfinished_pod())
        .filter(is_to_go);
    let runs: BTreeSet<_> = pods.filter_map(run_of).collect();
    let is_open = runs.len() > limit;
    if report["breaker"]["trips"] != is_open {
        return Err(format!(
            "{} runs would lose unfinished pods, and the report says {}",
            runs.len(),
            report["breaker"]
        ));
    }
    if !is_open {
        return Ok(());
    }
    tally.add("sweeps with an open breaker");
    // What has no app id of its own, once it is orphaned, may count as an app apart.
    let is_spared = |object: &&Object| {
        !object.owners.is_empty() && run_of(object).is_some_and(|run| runs.contains(&run))
    };
    match writes.iter().map(|write| &write.object).find(is_spared) {
        Some(object) => Err(format!(
            "{object} is written to although the breaker is open"
        )),
        None => Ok(()),
    }
}
