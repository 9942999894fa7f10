//! The promises of the budget and the breaker.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::report::enforced;
use crate::model::{Cluster, Object, RunId};
use crate::script::Settings;
use crate::server::{Verb, Write};
use crate::tally::Tally;

/// A namespace's name, and one of its runs.
fn run_of(object: &Object) -> Option<(&'static str, RunId)> {
    Some((object.namespace, object.purpose.run()?))
}

type Runs = BTreeSet<(&'static str, RunId)>;

/// The runs that the unfinished ones among these pods belong to, wherever there are more runs than the breaker allows.
fn runs_over_the_limit<'a>(settings: Settings, pods: impl Iterator<Item = &'a Object>) -> Runs {
    let mut by_breaker = BTreeMap::<_, Runs>::new();
    for run in pods
        .filter(|pod| pod.is_unfinished_pod())
        .filter_map(run_of)
    {
        let scope = settings.breaker_per_namespace.then_some(run.0);
        by_breaker.entry(scope).or_default().insert(run);
    }
    let is_over = |runs: &Runs| settings.breaker.is_some_and(|limit| runs.len() > limit);
    by_breaker.into_values().filter(is_over).flatten().collect()
}

/// Checks that the writes of one sweep, or of one period of a daemon, keep to the budget and the breaker, whatever
/// faults they met. Returns whether they used up the budget.
pub fn check_limits<'a>(
    settings: Settings,
    writes: impl Iterator<Item = &'a Write> + Clone,
) -> Result<bool, String> {
    let runs = runs_over_the_limit(settings, writes.clone().map(|write| &*write.object));
    if !runs.is_empty() {
        return Err(format!(
            "these runs lost unfinished pods, in spite of the breaker: {runs:?}"
        ));
    }
    // One budget covers all namespaces. Only what succeeds counts, and a nudge is part of its release.
    let spent = writes
        .filter(|write| write.acknowledged && write.verb != Verb::Nudge)
        .count();
    match settings.budget {
        Some(budget) if spent > budget => Err(format!(
            "{spent} writes were sent, with a budget of {budget}"
        )),
        budget => Ok(budget == Some(spent)),
    }
}

/// A daemon's delete counts for one period from the start of its batch. `writes` are in the order of their sending.
pub fn check_limits_in_each_period(
    settings: Settings,
    period: i64,
    writes: &[Write],
    tally: &mut Tally,
) -> Result<(), String> {
    // The daemon ends a period a second early, and the times here are whole seconds.
    const ROUNDING: i64 = 3;
    if !settings.has_a_brake() {
        return Ok(());
    }
    for (index, last) in writes.iter().enumerate() {
        let counts =
            |write: &&Write| write.acknowledged && write.batch_began + period - ROUNDING > last.at;
        let counted = writes[..=index].iter().filter(counts);
        let is_spent = check_limits(settings, counted.clone()).map_err(|complaint| {
            format!(
                "in the period before the write to {}, {complaint}",
                last.object
            )
        })?;
        if is_spent
            && counted
                .clone()
                .any(|it| it.batch_began + 1 < last.batch_began)
        {
            tally.add("daemon: budgets spent over several batches");
        }
    }
    Ok(())
}

/// The breaker opens if, and only if, too many runs would lose unfinished pods. Those runs then lose nothing at all.
pub fn check_breaker(
    settings: Settings,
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
    let runs = runs_over_the_limit(settings, pods);
    let is_open = !runs.is_empty();
    if report["breaker"]["trips"] != is_open {
        return Err(format!(
            "the breaker should spare {runs:?}, and the report says {}",
            report["breaker"]
        ));
    }
    if !is_open {
        return Ok(());
    }
    tally.add("sweeps with an open breaker");
    // Objects without an owner are left out: one that has no app id either may count as a separate app, which the
    // breaker does not hold.
    let is_spared = |object: &&Object| {
        !object.owners.is_empty() && run_of(object).is_some_and(|run| runs.contains(&run))
    };
    match writes.iter().map(|write| &*write.object).find(is_spared) {
        Some(object) => Err(format!(
            "{object} is written to although the breaker is open"
        )),
        None => Ok(()),
    }
}
