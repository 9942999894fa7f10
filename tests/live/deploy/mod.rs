//! The chart, the manifests, the alerts and the dashboard, used as docs/install.md says.

mod agreement;
mod archive;
mod daemons_archive;
mod fence;
mod image;
mod install;
mod monitoring;
mod neighbours;
mod nudge;
mod null_lists;
mod one_policy;
mod pinned_secrets;
mod readers;
mod recommended;
mod release;
mod rendering;
mod rights;
mod scenarios;
mod several;

pub use release::{CHART, Release};
pub use rendering::{granted, render};
