//! Plays Spark apps through their lives against the real sweep code, and judges what it does by a ground truth that
//! shares nothing with the decision. `docs/testing.md` describes it.
//!
//! Each folder uses only those before it: `script`, `model`, `truth`, `server`, `checks`.

mod checks;
mod model;
mod script;
mod server;
mod tally;
mod truth;
