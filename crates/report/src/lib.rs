//! What the commands and the daemon tell people.
//!
//! A [`Report`] gathers a plan, its outcomes and its sums. `build` turns that into a [`Document`], with the sentences of
//! `wording`, and `render` writes the document in each format. A renderer sees the document and nothing else.

mod alerts;
mod build;
mod comparison;
mod document;
mod explain;
mod fleet;
mod history;
mod installed;
mod past;
mod query;
mod queue_remarks;
mod queues;
mod render;
mod report;
mod restraints;
mod top;
mod warnings;
mod wording;
mod words;

pub use alerts::{Alert, AlertLabels};
pub use comparison::Compared;
pub use document::{BrakesStatus, InstallationStatus, StatusReport, SweptApp};
pub use document::{Document, Grid, Notice, Queues, Top, Totals};
pub use explain::Explanation;
pub use fleet::{Fleet, Tally};
pub use history::{History, is_about};
pub use installed::{Installed, InstalledConfig};
pub use past::{GroupBy, PastFormat, PastSums, RunsWriter};
pub use query::Query;
pub use render::{Banner, Format, PlainFormat};
pub use report::{Origin, Report};
pub use restraints::Restraints;
pub use warnings::{holders_of_marks, policy_warnings};
pub use wording::{advice_for_owners, what_is_wrong};
pub use words::duration;
