//! Since when a pod has waited for its log.
//!
//! The delete of a pod whose log cannot be read is put off for up to a day. The day counts from the first delete that had
//! to wait, and not from when the pod was due, since old pods are long overdue when the archive is first turned on. Each
//! `sweep` is a process of its own, so the start of the wait is kept in the archive.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use serde_json::{Value, json};
use sweeper_core::model::{Object, Time, Uid};

use crate::writer::{Destination, NotWritten};
use crate::{file::FileWriter, layout::Part};

pub const LONGEST_WAIT: Duration = Duration::from_hours(24);

#[derive(Default)]
pub struct LogWaits(RefCell<HashMap<Uid, Time>>);

impl LogWaits {
    pub fn forget_the_old(&self, now: Time) {
        (self.0.borrow_mut()).retain(|_, since| now.since(*since) < LONGEST_WAIT * 2);
    }

    /// When the pod began to wait for its log. If it has not waited before, that is now.
    pub async fn since(&self, to: Destination<'_>, pod: &Object) -> Result<Time, NotWritten> {
        let (LogWaits(waits), writer) = (self, to.writer);
        if let Some(since) = waits.borrow().get(&pod.uid) {
            return Ok(*since);
        }
        let (created, uid) = (pod.created.unwrap_or(Time::EARLIEST), pod.uid.to_string());
        let path = to.cluster.note(Part::Waits, created, &uid);
        // If the file cannot be read the wait starts again, which loses no log.
        let note = writer.read_note::<Value>(&path).await.unwrap_or_default();
        let stored = note.and_then(|note| note["since"].as_str()?.parse().ok());
        let since = stored.unwrap_or(to.now);
        if stored.is_none() {
            let (namespace, name) = (&pod.namespace, &pod.name);
            let note = json!({"namespace": namespace, "name": name, "uid": uid, "since": since});
            writer.put(&path, FileWriter::of([note])).await?;
        }
        waits.borrow_mut().insert(pod.uid.clone(), since);
        Ok(since)
    }
}
