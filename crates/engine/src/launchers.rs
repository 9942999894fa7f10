//! Keeps the launchers behind a batch fresher than the rest of its second look.
//!
//! A user edits a finished SparkApplication, and its operator starts a rerun that takes over the old PodGroup. The
//! PodGroup itself does not change, so the preconditions of its delete still hold, and a batch can take ten seconds.
//! Only the launcher shows the rerun. So it is read again just before a write, unless it was read a moment ago.

use std::{collections::HashMap, time::Duration};

use sweeper_cluster::{Endpoint, Failure, Reader};
use sweeper_core::model::{LauncherRef, Object, Uid, Version};
use tokio::{sync::Mutex, time::Instant};

use super::reconcile::Reconciler;

// The promise is one second, or three times the read's duration. The rest is left for the write to reach the server.
const GOOD_FOR: Duration = Duration::from_millis(800);
const GOOD_FOR_DURATIONS: f32 = 2.5;
/// One launcher's read can expire while the next is read. After this many rounds the app gets a new look.
const ROUNDS: usize = 3;

/// Until when a write may start on a read that began at `started` and has just ended.
pub fn good_until(started: Instant) -> Instant {
    started + GOOD_FOR.max(started.elapsed().mul_f32(GOOD_FOR_DURATIONS))
}

struct Read {
    endpoint: Endpoint,
    /// `None` if there was no such launcher.
    seen: Option<(Uid, Version)>,
    /// It is locked during a read, so that the writes of one app share that read.
    good_until: Mutex<Instant>,
}

fn identity(launcher: &Object) -> (Uid, Version) {
    (launcher.uid.clone(), launcher.version.clone())
}

/// The launchers that a second look read, all of one namespace.
#[derive(Default)]
pub struct LauncherReads(HashMap<LauncherRef, Read>);

pub enum Launchers {
    /// The write has none.
    None,
    UnchangedUntil(Instant),
    /// Only a new second look can tell what that means.
    Changed,
}

impl LauncherReads {
    pub fn add(
        &mut self,
        launcher: LauncherRef,
        endpoint: Endpoint,
        seen: Option<&Object>,
        good_until: Instant,
    ) {
        let read = Read {
            endpoint,
            seen: seen.map(identity),
            good_until: good_until.into(),
        };
        self.0.insert(launcher, read);
    }

    /// Reads again those of `launchers` whose last read is too old.
    pub async fn confirm(
        &self,
        batch: &Reconciler<'_>,
        launchers: &[LauncherRef],
    ) -> Result<Launchers, Failure> {
        for _ in 0..ROUNDS {
            let mut earliest = None::<Instant>;
            for (launcher, read) in launchers.iter().filter_map(|it| self.0.get_key_value(it)) {
                let mut until = read.good_until.lock().await;
                if *until <= Instant::now() {
                    let (started, reader) = (Instant::now(), Reader::new(&batch.api, batch.policy));
                    let found = reader
                        .get(&read.endpoint, &batch.namespace, &launcher.name)
                        .await?;
                    if found.as_deref().map(identity) != read.seen {
                        return Ok(Launchers::Changed);
                    }
                    *until = good_until(started);
                }
                earliest = Some(earliest.map_or(*until, |earliest| earliest.min(*until)));
            }
            match earliest {
                None => return Ok(Launchers::None),
                Some(until) if until > Instant::now() => {
                    return Ok(Launchers::UnchangedUntil(until));
                }
                Some(_) => {}
            }
        }
        Ok(Launchers::Changed)
    }
}
