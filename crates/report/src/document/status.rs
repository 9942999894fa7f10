//! The document of `status`. What is serialized is a contract.

use serde::Serialize;
use sweeper_core::model::{LastSweep, Mode, Time};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StatusReport {
    pub version: u32,
    pub generated_at: Time,
    pub cluster: String,
    pub installations: Vec<InstallationStatus>,
}

/// What is not known is left out.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct InstallationStatus {
    pub name: String,
    pub running: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub enforce_namespaces: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leader: Option<String>,
    /// When a leader last renewed the Lease.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub renewed: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_sweep: Option<LastSweep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paused: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub brakes: Option<BrakesStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deletes_in_last_hour: Option<usize>,
    /// From the Events of the last hour, the newest first.
    pub swept: Vec<SweptApp>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BrakesStatus {
    /// How many deletes of the present period's budget are used up.
    pub spent: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    pub breaker_open_in: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct SweptApp {
    pub at: Time,
    pub namespace: String,
    pub message: String,
}
