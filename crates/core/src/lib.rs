//! Records, kinds, the configuration, dumps, the decision and its sums. Nothing here waits, or talks to a cluster.

pub mod account;
pub mod compare;
pub mod config;
pub mod decide;
pub mod dump;
pub mod kinds;
pub mod mask;
pub mod model;
pub mod parse_error;
pub mod plan;
pub mod promql;
pub mod runs;
pub mod schedulers;
pub mod stream;
pub mod text;
pub mod trail;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// This machine's clock. It dates dumps and metrics, and never decides a delete.
pub fn local_time() -> model::Time {
    model::Time::from_seconds(jiff::Timestamp::now().as_second()).unwrap_or(model::Time::EARLIEST)
}

/// A hash without a random seed, so that equal values have equal hashes wherever in the program they are hashed.
pub fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
