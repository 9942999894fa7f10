//! Holds a report's suspects against the truth: it must name what is stuck, and nothing else.

use serde_json::Value;

use super::report::{describe, objects, text, verdict_on};
use crate::model::Cluster;
use crate::script::DELETABLE_SUSPECTS;
use crate::tally::Tally;
use crate::truth::Suspicion;

/// `listed` is the cluster that the report was made from. If a pod's status has no end time, a daemon dates the end by
/// when it saw it. So a suspect may be raised up to `lag` seconds late, the longest that the daemon's watches have
/// lagged.
pub fn check_suspects(
    listed: &Cluster,
    report: &Value,
    lag: i64,
    tally: &mut Tally,
) -> Result<(), String> {
    let now = listed.now();
    let names_a_suspect = |entry: &&Value| {
        entry["verdict"] == "suspect" || DELETABLE_SUSPECTS.contains(&text(entry, "reason"))
    };
    let named: Vec<_> = objects(report).filter(names_a_suspect).collect();
    for namespace in &listed.namespaces {
        for object in namespace.store.all() {
            let suspicions = namespace.suspicions(object);
            let Some(entry) = named.iter().find(|entry| entry["uid"] == *object.api_uid()) else {
                match suspicions
                    .iter()
                    .find(|suspicion| suspicion.must_be_raised(now - lag))
                {
                    Some(missed) => {
                        return Err(format!(
                            "{object} is stuck as {} ({})",
                            missed.reason,
                            verdict_on(report, object)
                        ));
                    }
                    None => continue,
                }
            };
            let reason = text(entry, "reason");
            let justifies = |suspicion: &Suspicion| match text(entry, "verdict") {
                "suspect" => suspicion.may_be_raised(now),
                _ => namespace.settings.deletes_suspects && suspicion.may_be_deleted(now),
            };
            if !suspicions
                .iter()
                .any(|suspicion| suspicion.reason == reason && justifies(suspicion))
            {
                return Err(format!(
                    "a false alarm: {}\nThe truth at {now} is {suspicions:?}",
                    describe(entry)
                ));
            }
            tally.add(&format!("suspected as {reason}"));
        }
    }
    Ok(())
}
