//! `run`: while this process leads, it sweeps on a schedule, and in between whatever its watches show to have changed.

mod agenda;
mod brakes;
mod changes;
mod claims;
mod election;
mod expiry;
mod gauges;
mod health;
mod latest_report;
mod ledger;
mod metrics;
mod routes;
mod schedule;
mod scheduled;
mod server;
mod source;
mod standing;
mod start;
mod state;
mod suspect_events;
mod term;
mod under_way;
mod warnings;
mod worker;

pub use start::{Options, run};
#[cfg(test)]
pub use {latest_report::Route, metrics::Metrics, start::work, state::State};
