//! Carries out a plan. A plan is as old as its listing, so each batch is read and judged again just before it is sent.

mod backlog;
mod context;
mod drain;
mod events;
mod fresh;
mod second_look;
mod send;
mod write;

pub use context::{Sweep, SweepOptions};
pub use drain::run;
pub use write::WritePermit;

#[cfg(test)]
mod tests;
