//! `history`: what the archive has, by run or summed up.

mod runs;
mod sums;
mod table;

pub use runs::RunsWriter;
pub use sums::{GroupBy, PastFormat, PastSums};
