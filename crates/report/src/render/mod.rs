//! The formats. They see a document and nothing else, and each escapes users' text in its own way.

mod comparison;
pub mod csv;
mod explanation;
mod formats;
pub mod json;
mod markdown;
mod page;
mod queues;
mod table;
pub mod terminal;

pub use formats::Format;
pub use page::{Banner, PrintableHtml};
pub use queues::QueuesFormat;
pub use terminal::columns;
