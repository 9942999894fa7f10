//! Clients for Prometheus, Alertmanager and YuniKorn. No delete depends on them, so no call is retried.

mod alertmanager;
mod client;
mod prometheus;
mod yunikorn;

pub use alertmanager::send_alerts;
pub use prometheus::{Survey, ask_prometheus};
pub use yunikorn::ask_yunikorn;
