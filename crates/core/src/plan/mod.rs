//! What a pass means to do, and what came of it. Nothing changes a [`Plan`] once it is made.

mod breaker;
mod filter;
mod modes;
mod outcomes;
mod planning;
mod reviewed;

pub use breaker::{Breaker, Run, RunsByNamespace, by_namespace, runs_of};
pub use filter::{Filter, NO_TEAM, QueueNames};
pub use modes::mode_under;
pub use outcomes::{Attempt, Outcomes, Stop};
pub use planning::{Intent, Plan, Request, groups_to_nudge};
pub use reviewed::{IN_CLUSTER, Reviewed, ReviewedError};
