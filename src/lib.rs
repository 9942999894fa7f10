//! spark-sweeper finds and deletes what Spark on Kubernetes leaves behind.
//!
//! The product is the `spark-sweeper` command, which the README describes. The library has its entry point, and what the
//! simulator needs in order to run a sweep or a daemon.

mod cli;
#[doc(hidden)]
pub mod daemon;
#[doc(hidden)]
pub mod pass;

pub use cli::main;
