//! One report value, and its renderings.

mod advice;
mod csv;
mod explain;
mod grids;
mod headline;
mod history;
mod html;
mod json;
mod markdown;
mod notes;
mod past;
mod query;
mod queues;
mod symptoms;
mod table;
mod value;
mod warnings;
mod words;
mod write;

pub use advice::remedy;
pub use explain::Explanation;
pub use history::History;
pub use past::{GroupBy, PastFormat, PastSums, write_runs};
pub use query::Query;
pub use queues::{Queues, QueuesFormat};
pub use symptoms::{what_is_held, what_was_seen};
pub use table::columns;
pub use value::{Origin, Report};
pub use write::Format;
