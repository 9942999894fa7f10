//! `run`: one worker that sweeps when the schedule wakes it and this process leads.

mod election;
mod gauges;
mod health;
mod latest_report;
mod ledger;
mod metrics;
mod routes;
mod schedule;
mod server;
mod start;
mod state;
mod suspect_events;
mod worker;

pub use start::{Options, run};
