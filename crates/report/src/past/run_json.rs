//! One run as `history -o json` has it. Its fields are a contract.

use serde::Serialize;
use sweeper_core::{
    runs::Run,
    trail::{Entry, Held},
};

use super::sums::Hours;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RunJson<'a> {
    cluster: &'a str,
    cluster_id: &'a str,
    namespace: &'a str,
    id: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<&'a str>,
    started: &'a str,
    swept: &'a str,
    driver: DriverJson<'a>,
    #[serde(flatten)]
    hours: Hours,
    objects: Vec<ObjectJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DriverJson<'a> {
    name: &'a str,
    phase: &'a str,
    exit_code: Option<i64>,
    reason: Option<&'a str>,
    message: Option<&'a str>,
    ended: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ObjectJson<'a> {
    timestamp: &'a str,
    kind: &'a str,
    name: &'a str,
    uid: &'a str,
    verdict: &'a str,
    reason: &'a str,
    outcome: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    cascades_to: &'a [String],
    held: &'a [Held],
    swept_by: &'a str,
}

impl<'a> RunJson<'a> {
    pub fn new<T>(run: &'a Run<T>, entries: &[&'a Entry]) -> Self {
        let (last, driver) = (run.last(), run.with_driver());
        let object = |entry: &'a Entry| ObjectJson {
            timestamp: &entry.timestamp,
            kind: &entry.kind,
            name: &entry.name,
            uid: &entry.uid,
            verdict: &entry.event,
            reason: &entry.reason,
            outcome: &entry.outcome,
            error: entry.error.as_deref(),
            cascades_to: &entry.cascades_to,
            held: &entry.held,
            swept_by: &entry.swept_by,
        };
        Self {
            cluster: &last.cluster,
            cluster_id: &last.cluster_id,
            namespace: &last.namespace,
            id: &last.app,
            name: &driver.app_name,
            team: driver.team.as_deref(),
            started: run.started(),
            swept: &last.timestamp,
            driver: DriverJson {
                name: &driver.driver,
                phase: &driver.driver_phase,
                exit_code: driver.driver_exit_code,
                reason: driver.driver_reason.as_deref(),
                message: driver.driver_message.as_deref(),
                ended: driver.driver_ended.as_deref(),
            },
            hours: Hours::of(entries),
            objects: entries.iter().copied().map(object).collect(),
        }
    }
}
