//! One report value, and its renderings.

mod advice;
mod csv;
mod explain;
mod grids;
mod history;
mod html;
mod json;
mod markdown;
mod notes;
mod past;
mod query;
mod queues;
mod table;
mod value;
mod warnings;
mod words;
mod write;

pub use explain::Explanation;
pub use history::History;
pub use past::{GroupBy, PastFormat, PastSums, write_runs};
pub use query::Query;
pub use queues::{Queues, QueuesFormat};
pub use table::columns;
pub use value::{Origin, Report};
pub use write::Format;
