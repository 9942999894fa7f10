//! Plays Spark apps through their lives against the real sweep code, and judges what it does by a ground truth that
//! shares nothing with the decision. `docs/testing.md` describes it.
//!
//! Each folder uses only those before it: `script`, `model`, `truth`, `server`, `checks`.
//!
//! A history has a configuration, up to three recurring jobs and up to three rounds. After the rounds the jobs are
//! ended ("wound up"), and sweeps go on until one finds nothing to write. One history in five has a second namespace
//! with the same names and ids. Tokio's clock is paused, so backoff takes no real time.

mod checks;
mod model;
mod product;
mod script;
mod server;
mod tally;
mod truth;

/// A history spends much of its time allocating, so a faster allocator shortens long runs.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
