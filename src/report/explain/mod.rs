//! `explain`: why one app's objects are still there, or who deleted them.

mod explanation;
mod why;

pub use explanation::Explanation;
