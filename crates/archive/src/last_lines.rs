//! Asks again for a driver's log, until its last lines are stored or gone.
//!
//! A log is unfinished if its driver still ran when it was taken, or if it could not be read. The driver may stay for
//! days, but its node does not. Each such log is noted in the archive, so that the next process goes on asking.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::{convert::Infallible, time::Duration};

use futures_util::{StreamExt, stream};
use object_store::path::Path;
use serde::{Deserialize, Serialize};
use sweeper_cluster::{Api, IN_FLIGHT};
use sweeper_core::model::{Text, Time, Uid};
use tokio::{sync::Notify, time::Instant, time::timeout_at};

use crate::layout::{ClusterFolder, Part, day_of};
use crate::log_request::{Life, LogRequest, Progress};
use crate::{PodLog, StoreError, app_regexes::Regexes};
use crate::{file::FileWriter, log_wait::LONGEST_WAIT, writer::Writer};

/// The wait after a first failure. It doubles with each further one.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_mins(5);
/// How often a running driver's pod is read, to see whether it has ended. With many drivers the wait is longer, to stay
/// within `LOOKS_PER_SECOND`.
const LOOK_EVERY: Duration = Duration::from_secs(10);
const LOOKS_PER_SECOND: u32 = 5;
/// The log of a terminating driver is gone as soon as the driver ends. So it is asked for this often, for at most
/// `LONGEST_TERMINATION`.
const WHILE_TERMINATING: Duration = Duration::from_millis(500);
const LONGEST_TERMINATION: Duration = Duration::from_mins(2);

#[derive(Deserialize, Serialize)]
struct Note {
    #[serde(flatten)]
    log: PodLog,
    regexes: Regexes,
}

#[derive(Default)]
struct Tries {
    /// The time of the next try, and its request. `None` while the request is in the log queue.
    next: Option<(Instant, LogRequest)>,
    /// The next try may well bring the last lines, so a process that is about to end waits for it.
    is_urgent: bool,
    failures: u32,
    /// Since when the tries have failed, or the driver has been terminating. `None` while the driver simply runs.
    since: Option<Instant>,
    is_noted: bool,
}

/// A cluster, the namespaces whose notes are to be read, and the server's time.
type Scope = (ClusterFolder, HashSet<Text>, Time);

#[derive(Default)]
pub struct LastLines {
    drivers: RefCell<HashMap<Uid, Tries>>,
    /// The notes that are still to be written to the store. `None` removes the note at that path.
    notes: RefCell<HashMap<Path, Option<Note>>>,
    to_resume: RefCell<Option<Scope>>,
    is_busy: Cell<bool>,
    changed: Notify,
}

impl LastLines {
    fn wake(&self) {
        self.is_busy.set(true);
        self.changed.notify_one();
    }

    /// Takes up what other processes have left unfinished in these namespaces.
    pub fn resume(&self, cluster: ClusterFolder, namespaces: HashSet<Text>, now: Time) {
        self.to_resume.replace(Some((cluster, namespaces, now)));
        self.wake();
    }

    /// A sweep has just tried to delete this driver. If it still ran, it is writing its last lines now.
    pub fn hurry(&self, driver: &Uid) {
        if let Some(tries) = self.drivers.borrow_mut().get_mut(driver) {
            tries.next.iter_mut().for_each(|it| it.0 = Instant::now());
            tries.is_urgent = true;
            self.wake();
        }
    }

    pub fn has_work_before(&self, limit: Instant) -> bool {
        let is_close = |it: &Tries| it.is_urgent && it.next.as_ref().is_none_or(|it| it.0 < limit);
        self.is_busy.get() || self.drivers.borrow().values().any(is_close)
    }

    /// Plans the next try after an answer.
    pub fn plan(&self, request: LogRequest, progress: &Progress) {
        let (pod, mut drivers) = (request.pod(), self.drivers.borrow_mut());
        let earlier = drivers.remove(&pod).unwrap_or_default();
        let age = earlier.since.map_or(Duration::ZERO, |it| it.elapsed());
        let is_whole = matches!(progress, Progress::Stored { whole: true });
        let goes_on = request.log.is_driver && !is_whole && age <= LONGEST_WAIT;
        let is_written = !matches!(progress, Progress::NotWritten(_));
        let is_noted = goes_on && (earlier.is_noted || is_written);
        if is_noted != earlier.is_noted {
            let (log, regexes) = (request.log.clone(), request.regexes.clone());
            let path = (request.cluster).note(Part::Unfinished, Time::EARLIEST, &log.uid);
            (self.notes.borrow_mut()).insert(path, is_noted.then_some(Note { log, regexes }));
        }
        self.wake();
        let retry = LONGEST_RETRY.min(FIRST_RETRY * (1 << earlier.failures.min(10)));
        let look = LOOK_EVERY.max(Duration::from_secs(drivers.len() as u64) / LOOKS_PER_SECOND);
        let is_ending = request.life == Life::Terminating && request.stored.is_some();
        let (wait, is_urgent, has_failed) = match progress {
            _ if !goes_on => return,
            Progress::Unreadable { may_pass, .. } => (retry, *may_pass, true),
            Progress::NotWritten(_) => (retry, false, true),
            _ if !is_ending => (look, false, false),
            _ if age < LONGEST_TERMINATION => (WHILE_TERMINATING, true, false),
            _ => (retry, false, true),
        };
        let tries = Tries {
            next: Some((Instant::now() + wait, request)),
            is_urgent,
            failures: if has_failed { earlier.failures + 1 } else { 0 },
            since: (has_failed || is_urgent).then(|| earlier.since.unwrap_or_else(Instant::now)),
            is_noted,
        };
        drivers.insert(pod, tries);
    }

    /// Puts each try into the log queue when it is due, and writes and removes the notes in the store.
    pub async fn serve(
        &self,
        api: &Api,
        writer: &Writer,
        queue: impl Fn(LogRequest),
    ) -> Infallible {
        loop {
            self.is_busy.set(true);
            let (due, next) = self.take_the_due();
            for request in due {
                queue(request.follow_up(api.clock.now()));
            }
            // Failures are ignored. A missing note only means that a later process does not ask again, and a stale one
            // that it asks once too often.
            let write = async |(path, note)| match (note, writer.store()) {
                (Some(note), _) => _ = writer.put(&path, FileWriter::of([note])).await,
                (None, Ok(store)) => _ = store.remove(vec![path]).await,
                (None, Err(_)) => {}
            };
            let notes = stream::iter(self.notes.take());
            notes.for_each_concurrent(IN_FLIGHT, write).await;
            if let Some(scope) = self.to_resume.take() {
                // A failure is ignored, since the right to list the store is optional.
                _ = self.read_notes(writer, scope).await;
            } else if self.notes.borrow().is_empty() {
                self.is_busy.set(false);
                let next = next.unwrap_or(Instant::now() + LONGEST_WAIT);
                _ = timeout_at(next, self.changed.notified()).await;
            }
        }
    }

    /// The requests that are due now, and the time at which the next of the others is.
    fn take_the_due(&self) -> (Vec<LogRequest>, Option<Instant>) {
        let (mut drivers, now) = (self.drivers.borrow_mut(), Instant::now());
        let due = (drivers.values_mut()).filter_map(|it| it.next.take_if(|it| it.0 <= now));
        let due = due.map(|(_, request)| request).collect();
        let later = drivers.values().flat_map(|it| &it.next);
        (due, later.map(|it| it.0).min())
    }

    async fn read_notes(&self, writer: &Writer, scope: Scope) -> Result<(), StoreError> {
        let ((cluster, namespaces, now), day) = (&scope, day_of(Time::EARLIEST));
        let folder = cluster.day(Part::Unfinished, day);
        let (files, _) = writer.store()?.list_day(&folder, day).await?;
        let paths = stream::iter(&files).map(|file| cluster.listed(Part::Unfinished, file));
        let mut notes = (paths.map(async |path| writer.read_note(&path).await)).buffered(IN_FLIGHT);
        while let Some(note) = notes.next().await {
            if let Ok(Some(Note { log, regexes })) = note
                && namespaces.contains(log.namespace.as_str())
            {
                let request = LogRequest::new(cluster, *now, log, regexes);
                (self.drivers.borrow_mut().entry(request.pod())).or_insert(Tries {
                    next: Some((Instant::now(), request)),
                    is_urgent: true,
                    is_noted: true,
                    ..Tries::default()
                });
            }
        }
        Ok(())
    }
}
