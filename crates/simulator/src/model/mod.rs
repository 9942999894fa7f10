//! The simulated cluster: its objects, and what Spark, operators, schedulers, Kubernetes and people do to them.
//!
//! `namespace.rs` holds the state. Each actor has a file that adds its methods to [`Namespace`], and `play.rs` hands
//! each move to its actor.

mod cluster;
mod controllers;
mod job;
mod kind;
mod kueue;
mod namespace;
mod neighbours;
mod object;
mod operators;
mod people;
mod play;
mod schedulers;
mod spark;
mod store;
mod troubles;

pub use cluster::Cluster;
pub use job::{Host, JobId, Revision, RunId, Stage, Uid};
pub use kind::Kind;
pub use kueue::{NUDGE, RETRIABLE};
pub use namespace::{APP_LABEL, Namespace};
pub use object::{Object, Pin, Purpose, time, timestamp};
pub use operators::TIME_TO_LIVE;
pub use store::Change;
