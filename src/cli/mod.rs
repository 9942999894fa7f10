//! Arguments to calls, and errors to exit statuses.

mod archive;
mod args;
mod audit;
mod check;
mod dispatch;
mod error;
mod find_policies;
mod installed;
mod past;
mod pauses;
mod policies;
mod prompt;
mod reach;
mod reading;
mod rights;
mod run;
mod session;
mod share;
mod signals;
mod sweep;
mod terminal;

pub use dispatch::main;
use error::{Error, Exit};
