//! The chart, the manifests, the alerts and the dashboard, used as docs/install.md says.

mod fence;
mod install;
mod monitoring;
mod release;
mod rights;
mod scenarios;
mod values;
