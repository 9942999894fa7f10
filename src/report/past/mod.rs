//! `history`: what the archive has, by run or summed up.

mod runs;
mod sums;

pub use runs::write_runs;
pub use sums::{GroupBy, PastFormat, PastSums};
