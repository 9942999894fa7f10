//! What a pass means to do, and what came of it. Nothing changes a [`Plan`] once it is made.

mod breaker;
mod filter;
mod modes;
mod outcomes;
mod planning;
mod queue_names;
mod reviewed;

pub use breaker::{Breaker, RunsByNamespace, runs_among};
pub use filter::Filter;
pub use modes::mode_under;
pub use outcomes::{Attempt, Outcomes};
pub use planning::{Busy, Intent, Plan, Request};
pub use queue_names::QueueNames;
pub use reviewed::{Reviewed, ReviewedError};
