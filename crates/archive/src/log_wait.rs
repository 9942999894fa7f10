//! How long a pod has waited for a log that cannot be read.
//!
//! The day counts from the first delete that had to wait, and not from when the pod was due: a backlog is long overdue
//! on the day that the archive is turned on. Each `sweep` is a process of its own, so that moment is kept in the archive.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use serde::{Deserialize, Serialize};
use sweeper_core::model::{Object, Time, Uid};

use super::{
    file::FileWriter,
    layout::{ClusterFolder, FileName, Part},
    writer::{NotWritten, Writer},
};

pub const LONGEST_WAIT: Duration = Duration::from_hours(24);

#[derive(Deserialize, Serialize)]
struct Wait {
    namespace: String,
    name: String,
    uid: String,
    since: String,
}

#[derive(Default)]
pub struct LogWaits(RefCell<HashMap<Uid, Time>>);

impl LogWaits {
    /// Starts the wait at `now`, unless it has started before.
    pub async fn end_of_wait(
        &self,
        writer: &Writer,
        cluster: &ClusterFolder,
        pod: &Object,
        now: Time,
    ) -> Result<Time, NotWritten> {
        if let Some(since) = self.0.borrow().get(&pod.uid) {
            return Ok(since.after(LONGEST_WAIT));
        }
        let name = FileName::of_key(pod.created.unwrap_or(Time::EARLIEST), &pod.uid.to_string());
        let path = cluster.file(Part::Waits, &name);
        // If the file cannot be read the wait starts again, which loses no log.
        let stored = writer.read_note::<Wait>(&path).await;
        let since = match stored.and_then(|wait| wait.since.parse().ok()) {
            Some(since) => since,
            None => {
                let wait = Wait {
                    namespace: pod.namespace.to_string(),
                    name: pod.name.to_string(),
                    uid: pod.uid.to_string(),
                    since: now.to_string(),
                };
                writer.put(&path, FileWriter::of([wait])).await?;
                now
            }
        };
        self.0.borrow_mut().insert(pod.uid.clone(), since);
        Ok(since.after(LONGEST_WAIT))
    }

    pub fn forget_the_old(&self, now: Time) {
        let mut waits = self.0.borrow_mut();
        waits.retain(|_, since| now.since(*since) < LONGEST_WAIT * 2);
    }
}
