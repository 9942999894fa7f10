//! spark-sweeper finds and deletes what Spark on Kubernetes leaves behind.
//!
//! The product is the `spark-sweeper` command, which the README describes. The library has its entry point, and what the
//! simulator needs in order to run a sweep or a daemon.

mod cli;
pub mod daemon;
pub mod pass;
#[cfg(test)]
mod simulator;
#[cfg(test)]
mod testing;

pub use cli::main;
#[cfg(test)]
use {
    sweeper_archive as archive, sweeper_cluster as cluster,
    sweeper_core::{account, config, decide, model},
};
