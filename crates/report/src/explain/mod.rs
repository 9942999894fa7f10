//! `explain`: why one app's objects are still there, or who deleted them.

mod daemon;
mod explanation;
mod fold;
mod pin;
mod why;

pub use explanation::Explanation;
pub use pin::{HOW_TO_PIN, pin_commands};
pub use why::why;
