//! An API server in memory, which lets the cluster move between calls, injects faults, and has each write judged.

mod api_server;
mod client;
mod disturbances;
mod lease;
mod reply;
mod request;
mod session;
mod staleness;
mod vault;
mod watches;
mod witness;
mod write;

pub use api_server::ApiServer;
pub use client::Connector;
pub use lease::Booking;
pub use vault::Vault;
pub use write::{Verb, Write};
