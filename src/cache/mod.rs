//! The daemon's records of the cluster, which watches keep current.
//!
//! The cache only says where to look. It may lag, and watches of different kinds have no common order, so every delete
//! still passes the second look, which asks the API server.

mod change;
mod feed;
mod records;

pub use change::Urgency;
pub use feed::{Ended, follow};
pub use records::Cache;
