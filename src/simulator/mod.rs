//! Plays Spark apps through their lives against the real sweep code, and judges each of its writes by a ground truth
//! that shares nothing with the decision. `docs/testing.md` describes it.

mod api;
mod cluster;
mod controllers;
mod explore;
mod history;
mod operators;
mod promises;
mod properties;
mod report;
mod schedulers;
mod server;
mod spark;
mod store;
mod tally;
mod truth;
mod world;
