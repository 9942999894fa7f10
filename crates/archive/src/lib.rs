//! The archive: what a sweep deletes is written there first, and `history`, `logs` and `restore` read it back.
//!
//! Writing: `record` takes one batch of deletes. `manifests` fetches its objects, `app_regexes` says what else to mask in
//! them, and `batch_logs` asks `log_queue` for the pods' logs. `last_lines` asks again for a log that is unfinished.
//! `writer` puts each file into the `store`, in the format of `file` and at the path that `layout` gives it.
//!
//! Reading: `reader` finds the files again, for `run_pages` and `restore`. `expiry` removes the old ones.

mod app_regexes;
mod batch_logs;
mod directory;
mod expiry;
mod file;
pub mod identity;
mod last_lines;
mod layout;
mod log_queue;
mod log_request;
mod log_wait;
mod manifests;
mod pod_log;
mod reader;
mod record;
mod restore;
mod run_pages;
mod service;
mod store;
mod writer;

pub use file::read_items;
pub use pod_log::{LogState, PodLog, logged_pods};
pub use reader::{Reader, Search, Source};
pub use record::{NoReceipt, Receipt, Record};
pub use restore::Restoration;
pub use run_pages::RunPages;
pub use service::Archive;
pub use store::{Store, StoreError};
pub use sweeper_core::runs::{Run, runs};

#[cfg(test)]
mod tests;
