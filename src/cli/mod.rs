//! Arguments to calls, and errors to exit statuses.

mod archive;
mod args;
mod audit;
mod check;
mod check_archive;
mod dispatch;
mod error;
mod installed;
mod prompt;
mod reach;
mod reading;
mod rights;
mod run;
mod session;
mod signals;
mod sweep;
mod terminal;

pub use dispatch::main;
use error::{Error, Exit};
