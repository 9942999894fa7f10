//! The sentences and the commands for one object or one app.

mod advice;
mod alike;
mod drivers;
mod keeping;
mod reasons;
mod why;

pub use advice::{advice_for_owners, on_nodes, what_is_wrong};
pub use alike::{alike, fold};
pub use drivers::{driver_message, driver_state, foremost_finding};
pub use reasons::{Phrase, remedy};
pub use why::{Story, why_not_sparks};
