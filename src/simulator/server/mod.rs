//! An API server in memory, which lets the cluster move between calls, injects faults, and has each write judged.

mod api_server;
mod client;
mod disturbances;
mod reply;
mod request;
mod witness;
mod write;

pub use client::Connector;
pub use write::{Verb, Write};
