//! spark-sweeper finds and deletes what Spark on Kubernetes leaves behind.
//!
//! The product is the `spark-sweeper` command, which the README describes. The library exports only its entry point.

mod account;
mod archive;
mod cache;
#[cfg(test)]
mod chart;
mod cli;
mod cluster;
mod compare;
mod config;
mod daemon;
mod decide;
mod dump;
mod engine;
#[cfg(fuzzing)]
pub mod fuzz;
mod kinds;
mod mask;
mod model;
mod parse_error;
mod pass;
mod plan;
mod report;
#[cfg(test)]
mod simulator;
mod stderr;
mod stream;
#[cfg(test)]
mod testing;
mod text;
mod trail;

pub use cli::main;

/// This machine's clock. It dates dumps and metrics, and never decides a delete.
fn local_time() -> model::Time {
    model::Time::from_seconds(jiff::Timestamp::now().as_second()).unwrap_or(model::Time::EARLIEST)
}
