//! How old a daemon's picture of the pods can have been, as seen from the server.

use tokio::time::{Duration, Instant};

use crate::model::Object;

/// Two minutes of silence, and the calls that can stall between a list of pods and the start of their watch.
const PODS_COUNT_AS_READ_FOR: Duration = Duration::from_secs(120 + 40);

#[derive(Default)]
pub struct Staleness {
    /// The last list, event, bookmark or orderly end of a watch.
    heard: Option<Instant>,
}

impl Staleness {
    pub fn note_heard(&mut self) {
        self.heard = Some(Instant::now());
    }

    /// While pods are unread, everything is kept.
    pub fn check_pods_were_read(&self, began: Instant, target: &Object) -> Result<(), String> {
        match self
            .heard
            .is_some_and(|heard| began < heard + PODS_COUNT_AS_READ_FOR)
        {
            true => Ok(()),
            false => Err(format!(
                "{target} is written to, although the watch of pods has long been silent"
            )),
        }
    }
}
