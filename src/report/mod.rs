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
mod query;
mod queues;
mod table;
mod value;
mod warnings;
mod words;
mod write;

pub use explain::Explanation;
pub use history::History;
pub use queues::{Queues, QueuesFormat};
pub use table::columns;
pub use value::{Origin, Report};
pub use write::Format;
