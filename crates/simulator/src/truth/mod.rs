//! The ground truth. It reads what the jobs are really doing, never the labels, names and references from which the
//! sweeper has to work that out.

mod apps;
mod judge;
mod known_limits;
mod leftovers;
mod objections;
mod quota;
mod retention;
mod suspects;

pub use judge::Observed;
pub use known_limits::KnownLimit;
pub use leftovers::Excuse;
pub use suspects::Suspicion;
