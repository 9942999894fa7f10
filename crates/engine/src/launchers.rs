//! Keeps the launchers behind a batch fresher than the rest of its second look.
//!
//! A user edits a finished SparkApplication, and its operator starts a rerun that takes over the old PodGroup. The
//! PodGroup itself does not change, so the preconditions of its delete still hold, and a batch can take ten seconds.
//! Only the launcher shows the rerun. So it is read again just before a write, unless it was read a moment ago.

use std::{collections::HashMap, time::Duration};

use sweeper_cluster::{Endpoint, Failure, Reader};
use sweeper_core::model::{Arc, LauncherRef, Object};
use tokio::{sync::Mutex, time::Instant};

use super::engine::Reconciler;

// The promise is one second, or three times the read's duration. The rest is left for the write to reach the server.
const GOOD_FOR: Duration = Duration::from_millis(800);
const GOOD_FOR_DURATIONS: f32 = 2.5;
/// One launcher's read can expire while the next is read. After this many rounds the app gets a new look.
const ROUNDS: usize = 3;

/// Until when a write may start on a read that began at `started` and has just ended.
pub fn good_until(started: Instant) -> Instant {
    started + GOOD_FOR.max(started.elapsed().mul_f32(GOOD_FOR_DURATIONS))
}

pub struct LauncherRead {
    pub endpoint: Endpoint,
    /// `None` if there was no such launcher.
    pub seen: Option<Arc<Object>>,
    /// It is locked during a read, so that the writes of one app share that read.
    pub good_until: Mutex<Instant>,
}

/// The launchers that a second look read, all of one namespace.
pub struct LauncherReads(pub HashMap<LauncherRef, LauncherRead>);

pub enum Launchers {
    /// `None` if the write has no launcher.
    UnchangedUntil(Option<Instant>),
    /// Only a new second look can tell what that means.
    Changed,
}

impl LauncherReads {
    /// Reads again those of `launchers` whose last read is too old.
    pub async fn confirm(
        &self,
        reconciler: &Reconciler<'_>,
        launchers: &[LauncherRef],
    ) -> Result<Launchers, Failure> {
        let identity = |it: &Arc<Object>| (it.uid.clone(), it.version.clone());
        let namespace = &reconciler.batch.namespace;
        for _ in 0..ROUNDS {
            let mut earliest = None::<Instant>;
            for (launcher, read) in launchers.iter().filter_map(|it| self.0.get_key_value(it)) {
                let (mut until, started) = (read.good_until.lock().await, Instant::now());
                if *until <= started {
                    let reader = Reader::new(&reconciler.api, reconciler.policy);
                    let found = reader
                        .get(&read.endpoint, namespace, &launcher.name)
                        .await?;
                    if found.as_ref().map(identity) != read.seen.as_ref().map(identity) {
                        return Ok(Launchers::Changed);
                    }
                    *until = good_until(started);
                }
                earliest = earliest.into_iter().chain([*until]).min();
            }
            if earliest.is_none_or(|until| until > Instant::now()) {
                return Ok(Launchers::UnchangedUntil(earliest));
            }
        }
        Ok(Launchers::Changed)
    }
}
