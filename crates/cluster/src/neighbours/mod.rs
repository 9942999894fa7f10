//! The services beside the cluster. No delete rests on one, so each call gets one short try.

mod alertmanager;
mod client;
mod prometheus;
mod yunikorn;

pub use alertmanager::send_alerts;
pub use prometheus::{Survey, ask_prometheus};
pub use yunikorn::ask_yunikorn;
