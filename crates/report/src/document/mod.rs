//! The values that are rendered. They hold words and figures, and nothing from which a verdict could be worked out.

mod page;
mod parts;
mod report;
mod status;
mod top;
mod views;

pub use page::{AppCard, Figure, ObjectGroup, Page, QueueCard, Segment, Status};
pub use parts::{Column, Grid, Lazy, Notice, Rows, Step, lazy};
pub use report::{
    AppEntry, ChangeEntry, DaemonSummary, Daemons, Document, GoesEntry, ObjectDetails, ObjectEntry,
    Summary, Suspect, SuspectsOfAReason, Tables, Totals,
};
pub use status::{BrakesStatus, InstallationStatus, StatusReport, SweptApp};
pub use top::{Top, TopApp, Uses};
pub use views::{
    Comparison, ComparisonSums, ComparisonText, DaemonVerdict, DaemonVerdicts, Explained,
    ExplainedApp, ExplainedObject, KindSum, QueueEntry, Queues,
};
