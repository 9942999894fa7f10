//! `explain`: why one app's objects are still there, or who deleted them.

mod daemon;
mod explanation;

pub use explanation::Explanation;
