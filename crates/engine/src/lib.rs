//! One queue of apps, and one way to reconcile them. `sweep` drains the queue once, and `run` for ever.
//!
//! The `scheduler` takes batches from the `queue` as the `brakes` allow. To `reconcile` one is to record it, to take a
//! `second_look`, and to `send` what that has cleared to `write`, at the set `pace`.
//!
//! In a daemon, `source` keeps the cache current. The `follower` judges what has changed there, fills the queue, has
//! `warnings` sent, and keeps the sums in the `ledger`.

mod brakes;
mod engine;
mod events;
mod follower;
mod fresh;
mod health;
mod launchers;
mod ledger;
mod nudge;
mod once;
mod pace;
mod priority;
mod queue;
mod reconcile;
mod scheduler;
mod second_look;
mod secrets;
mod send;
mod source;
mod suspect_events;
mod tries;
mod warnings;
mod work;
mod write;

pub use brakes::Brakes;
pub use engine::{Engine, Setup};
pub use follower::Follower;
pub use ledger::{Book, Ledger};
pub use once::sweep_once;
pub use source::Source;
pub use suspect_events::SuspectEvents;

#[cfg(test)]
mod tests;
