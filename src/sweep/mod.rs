//! Carries out a plan. A plan is as old as its listing, so each batch is read and judged again just before it is sent.
//!
//! `drain` takes batches from the `backlog`, for a few namespaces at once. Each gets its `recording` and a `second_look`, and
//! `send` hands what that cleared to `write`, at the set `pace`. `events` and `nudge` follow up beside the deletes.

mod app_work;
mod backlog;
mod context;
mod drain;
mod events;
mod fresh;
mod health;
mod launchers;
mod nudge;
mod pace;
mod recording;
mod second_look;
mod send;
mod write;

pub use context::{Sweep, SweepOptions};
pub use drain::run;
pub use pace::Pacer;
pub use write::WritePermit;

#[cfg(test)]
mod tests;
