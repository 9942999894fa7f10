//! The archive: what a sweep deletes is written there first, and `history`, `logs` and `restore` read it back.
//!
//! A batch's `record` fetches `manifests`, has `mask` hide their secrets, and has `batch_logs` wait for the `log_queue`.
//! The `writer` puts each `file` into the `store`, at the place that `layout` gives it. The `reader` finds them again.

mod batch_logs;
mod file;
pub mod identity;
mod layout;
mod log_queue;
mod log_wait;
mod manifests;
mod mask;
mod pod_log;
mod reader;
mod record;
mod restore;
mod retention;
mod runs;
mod service;
mod store;
mod writer;

#[cfg(fuzzing)]
pub use file::read_items;
pub use log_queue::logged_pods;
#[cfg(fuzzing)]
pub use mask::mask;
pub use pod_log::{LogState, PodLog};
pub use reader::{Reader, Search, Source};
pub use record::{NoReceipt, Receipt, Record, Recorder};
pub use restore::Restoration;
pub use runs::{Run, runs};
pub use service::Archive;
pub use store::{Store, StoreError};

#[cfg(test)]
mod tests;
