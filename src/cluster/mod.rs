//! A snapshot from a live cluster, and the calls that the sweep and the daemon are built on.

pub mod access;
mod api;
mod call;
mod connect;
mod discovery;
mod event;
mod failure;
mod halt;
mod installation;
mod kubeconfig;
pub mod lease;
mod lease_state;
mod listing;
mod namespaced_name;
mod pause;
mod read;
mod reply;
mod server_clock;
mod vouchers;
mod watch;

#[cfg(test)]
pub use api::Caller;
pub use api::{Api, IN_FLIGHT};
pub use call::{Call, Collection, Verb};
pub use connect::{ConnectError, Connection, IN_CLUSTER};
pub use discovery::{Catalog, Endpoint, Served};
pub use event::NewEvent;
pub use failure::Failure;
pub use halt::{Halt, Leadership, Stop};
pub use installation::{Installation, Standing, Unread};
pub use lease_state::{
    BRAKES_ANNOTATION, BREAKER_ANNOTATION, EVERYWHERE, LeaseState, StoredCharge,
};
pub use listing::{ListState, Listing, Turn, cluster_id, coverage_of, list_cluster};
pub use namespaced_name::NamespacedName;
pub use pause::Pause;
pub use read::{Items, PAGE_SIZE, Reader, Reuse};
pub use reply::Reply;
pub use server_clock::ServerClock;
#[cfg(fuzzing)]
pub use watch::EventStream;
pub use watch::{Event, Watch};
