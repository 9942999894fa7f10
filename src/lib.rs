//! spark-sweeper finds and deletes what Spark on Kubernetes leaves behind.
//!
//! The product is the `spark-sweeper` command, which the README describes. The library has its entry point, and what the
//! simulator and the generator of the manual need.

mod cli;
#[doc(hidden)]
pub mod daemon;
#[doc(hidden)]
pub mod pass;

pub use cli::main;

/// The commands and their flags, for the manual.
#[doc(hidden)]
pub fn commands() -> clap::Command {
    <cli::args::Cli as clap::CommandFactory>::command()
}
