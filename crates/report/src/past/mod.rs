//! `history`: what the archive has, by run or summed up.

mod runs;
mod sums;

pub use runs::RunsWriter;
pub use sums::{GroupBy, PastFormat, PastSums};
