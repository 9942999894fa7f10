//! `explain`: why one app's objects are still there, or who deleted them.

mod daemon;
mod explanation;
mod fold;

pub use explanation::Explanation;
