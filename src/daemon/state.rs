//! What the worker and the election write, and the HTTP routes read.

use std::sync::Arc;

use super::{health::Health, latest_report::LatestReport, metrics::Metrics};

pub struct State {
    pub metrics: Metrics,
    pub health: Arc<Health>,
    pub report: LatestReport,
}

impl State {
    pub fn new(metrics: Metrics) -> Self {
        Self {
            metrics,
            health: Arc::default(),
            report: LatestReport::default(),
        }
    }
}
