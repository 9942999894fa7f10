//! Amounts and moments as the page words them.

use sweeper_core::model::Time;

pub use crate::queues::{by_weight, foremost_and_rest, in_full, in_words};

/// Such as `2026-01-15 12:00 UTC`.
pub fn moment(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%d %H:%M UTC").to_string()
}
