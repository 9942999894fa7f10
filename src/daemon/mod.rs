//! `run`: while this process leads, it keeps the engine going, and serves what the engine knows.

mod census;
mod election;
mod expiry;
mod gauges;
mod health;
mod latest_report;
mod lead;
mod metrics;
mod neighbours;
mod notices;
mod publisher;
mod recent;
mod routes;
mod schedule;
mod scheduled;
mod server;
mod standing;
mod start;
mod state;
mod term;

pub use start::{Options, run, work};
pub use state::{State, Wanted};
pub use {latest_report::Route, metrics::Metric, metrics::Metrics};
