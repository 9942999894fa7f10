//! `queues`: why nothing starts.

mod bar;
mod sentences;
mod text;
mod units;
mod view;
mod write;

pub use units::with_unit;
pub use view::Queues;
pub use write::QueuesFormat;
