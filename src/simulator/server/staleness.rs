//! How old a daemon's picture of the pods can have been, as seen from the server.

use tokio::time::{Duration, Instant};

use crate::simulator::model::{Object, Revision};

/// Two minutes of silence, and the calls that can stall between a list of pods and the start of their watch.
const PODS_COUNT_AS_READ_FOR: Duration = Duration::from_secs(120 + 40);

#[derive(Default)]
pub struct Staleness {
    /// The last list, event, bookmark or orderly end of a watch.
    heard: Option<Instant>,
    /// Where the watch stood, each time that it began or moved on.
    positions: Vec<(Instant, Revision)>,
}

impl Staleness {
    pub fn note_list(&mut self) {
        self.heard = Some(Instant::now());
    }

    pub fn note_watch_from(&mut self, revision: Revision) {
        self.positions.push((Instant::now(), revision));
    }

    pub fn note_sent_up_to(&mut self, revision: Revision) {
        self.heard = Some(Instant::now());
        self.positions.push((Instant::now(), revision));
    }

    /// A pass that began then knows of all pods up to this revision. A new list can set the cache back meanwhile.
    pub fn pods_known_up_to(&self, began: Instant) -> Revision {
        let earlier = self.positions.partition_point(|&(at, _)| at < began);
        let since = earlier
            .checked_sub(1)
            .map_or(&[][..], |last| &self.positions[last..]);
        since
            .iter()
            .map(|&(_, revision)| revision)
            .min()
            .unwrap_or(0)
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
