//! What a daemon tells of its brakes on its Lease, for its successor and for the commands.

use std::{collections::BTreeMap, time::Duration};

use k8s_openapi::api::coordination::v1::Lease;
use serde::{Deserialize, Serialize};
use sweeper_core::model::{LeaseState, Text, Time};

use super::lease::{annotation_of, pause_of};

/// A JSON list of [`StoredCharge`].
pub const BRAKES_ANNOTATION: &str = "spark-sweeper/brakes";
/// The namespaces where the breaker is open, joined by commas, or `*`.
pub const BREAKER_ANNOTATION: &str = "spark-sweeper/breaker-open";

/// A leader renews every few seconds, but writes the time by its own clock.
const LONGEST_SILENCE: Duration = Duration::from_mins(5);

/// What some passes have deleted. It counts against the budget and the breaker until the server's time `until`.
#[derive(Serialize, Deserialize)]
pub struct StoredCharge {
    pub until: String,
    pub deletes: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub runs: BTreeMap<Text, u32>,
}

pub fn lease_state(lease: &Lease, now: Time) -> LeaseState {
    let renewed = (lease.spec.as_ref())
        .and_then(|spec| Time::from_seconds(spec.renew_time.as_ref()?.0.as_second()));
    let mut state = LeaseState {
        pause: pause_of(lease),
        silent_since: renewed.filter(|renewed| now.since(*renewed) > LONGEST_SILENCE),
        ..LeaseState::default()
    };
    if let Some(names) =
        annotation_of(lease, BREAKER_ANNOTATION).filter(|_| state.silent_since.is_none())
    {
        state.breaker_open_in = names.split_terminator(',').map(str::to_owned).collect();
    }
    let charges = annotation_of(lease, BRAKES_ANNOTATION)
        .and_then(|json| serde_json::from_str::<Vec<StoredCharge>>(json).ok());
    for charge in charges.into_iter().flatten() {
        if charge.until.parse::<Time>().is_ok_and(|until| until > now) {
            state.deletes += charge.deletes as usize;
            for (name, runs) in charge.runs {
                *state.runs.entry(name).or_default() += runs as usize;
            }
        }
    }
    state
}
