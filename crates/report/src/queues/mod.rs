//! `queues`: why nothing starts.

mod bar;
mod sentences;
mod text;
mod units;
mod view;
mod write;

pub use units::{by_weight, foremost_and_rest, in_full, in_words};
pub use view::Queues;
pub use write::QueuesFormat;
