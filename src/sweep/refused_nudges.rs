//! Remembers from one sweep to the next in which namespaces the server refused a nudge.
//!
//! The chart's admission policy (the fence) of release 0.1.0 refuses them all, as it does not know the annotation.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use tokio::time::Instant;

use crate::model::Text;

/// Someone may have upgraded the fence by then.
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(3600);

/// By namespace.
#[derive(Default)]
pub struct RefusedNudges(RefCell<HashMap<Text, Instant>>);

impl RefusedNudges {
    pub(super) fn add(&self, namespace: &Text) {
        let mut refused = self.0.borrow_mut();
        refused.retain(|_, at| at.elapsed() < TRY_AGAIN_AFTER);
        refused.insert(namespace.clone(), Instant::now());
    }

    pub(super) fn contains(&self, namespace: &str) -> bool {
        let refused = self.0.borrow();
        (refused.get(namespace)).is_some_and(|at| at.elapsed() < TRY_AGAIN_AFTER)
    }
}
