//! A snapshot from a live cluster, and the calls that the sweep and the daemon are built on.

pub mod access;
mod api;
pub mod cache;
mod call;
mod connect;
mod discovery;
mod event;
mod failure;
mod halt;
mod installation;
mod kubeconfig;
pub mod lease;
mod listing;
mod pause;
mod read;
mod reply;
mod server_clock;
pub mod stderr;
mod vouchers;
mod watch;

pub use api::{Api, Caller, IN_FLIGHT};
pub use call::{Call, Collection, Patience, Verb};
pub use connect::{ConnectError, Connection};
pub use discovery::{Catalog, Endpoint, Served};
pub use event::NewEvent;
pub use failure::Failure;
pub use halt::{Halt, Leadership};
pub use installation::{Installation, Standing, Unread};
pub use lease::{BRAKES_ANNOTATION, BREAKER_ANNOTATION, StoredCharge, lease_state};
pub use listing::{ListState, Listing, Turn, cluster_id, list_cluster};
pub use pause::Pause;
pub use read::{Items, PAGE_SIZE, Reader, Reuse, turn_page};
pub use reply::Reply;
pub use server_clock::ServerClock;
pub use sweeper_core::config::NamespacedName;
pub use watch::{Event, EventStream};
