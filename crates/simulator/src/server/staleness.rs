//! How old a daemon's picture of the pods can have been, as seen from the server.

use tokio::time::{Duration, Instant};

use crate::model::Object;

/// The sweeper takes a kind as unread after two minutes of silence. The other 40 s allow for calls that stall between a
/// list of pods and the start of their watch.
const PODS_COUNT_AS_READ_FOR: Duration = Duration::from_secs(120 + 40);

/// A daemon that may not watch goes by a sweep's listing until that sweep ends, which `sweepDeadline` limits.
const A_LISTING_COUNTS_FOR: Duration = Duration::from_mins(30);

#[derive(Default)]
pub struct Staleness {
    /// When the server last sent a list of pods, or an event, a bookmark or an orderly end on their watch.
    heard: Option<Instant>,
}

impl Staleness {
    pub fn note_heard(&mut self) {
        self.heard = Some(Instant::now());
    }

    /// Fails if the second look `began` after the pods should have counted as unread, since everything must be kept
    /// then.
    pub fn check_pods_were_read(
        &self,
        began: Instant,
        may_watch: bool,
        target: &Object,
    ) -> Result<(), String> {
        let limit = match may_watch {
            true => PODS_COUNT_AS_READ_FOR,
            false => A_LISTING_COUNTS_FOR,
        };
        match self.heard.is_some_and(|heard| began < heard + limit) {
            true => Ok(()),
            false => Err(format!(
                "{target} is written to, although the watch of pods has long been silent"
            )),
        }
    }
}
