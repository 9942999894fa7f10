//! Builds the document of a report. The verdicts are the plan's: nothing here decides again.

mod app_cards;
mod entries;
mod headline;
mod offer;
mod page;
mod problems;
mod queue_cards;
mod recent;
mod relief;
mod staying;
mod tables;

pub use entries::{app_entry, object_entry};
