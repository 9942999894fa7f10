//! The records of the cluster, which watches keep current, and which of them are to be judged next.
//!
//! The cache only says where to look. It may lag, and watches of different kinds have no common order, so every delete
//! still passes the second look, which asks the API server.

mod feed;
mod judging;
mod lists;
mod records;
mod sight;

pub use feed::{Ended, follow};
pub use judging::Part;
pub use records::Cache;
pub use sight::Sight;
