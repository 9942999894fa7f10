//! Asks again for a driver's log, until its last lines are stored or gone.
//!
//! A log is unfinished if its driver still ran when it was taken, or if it could not be read. The driver may stay for
//! days, but its node does not. Each such log is noted in the archive, so that the next process goes on asking.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap, HashSet},
    rc::Rc,
    time::Duration,
};

use futures_util::{StreamExt, stream};
use object_store::path::Path;
use serde::{Deserialize, Serialize};
use sweeper_cluster::{Api, IN_FLIGHT};
use sweeper_core::model::{Text, Time, Uid};
use tokio::{
    sync::Notify,
    time::{Instant, sleep_until},
};

use super::{
    app_regexes::Redaction,
    file::FileWriter,
    layout::{ClusterFolder, FileName, Part},
    log_queue::{LogQueue, Progress},
    log_request::LogRequest,
    log_wait::LONGEST_WAIT,
    pod_log::{Life, PodLog},
    store::StoreError,
    writer::Writer,
};

/// It doubles with each failure.
const FIRST_RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_mins(5);
/// A driver that runs is read by name this often, unless there are so many that this would exceed the rate below.
const LOOK_EVERY: Duration = Duration::from_secs(10);
const LOOKS_PER_SECOND: u32 = 5;
/// A driver that is being deleted takes its log along as soon as it ends, so it is followed closely for a while.
const WHILE_TERMINATING: Duration = Duration::from_millis(500);
const LONGEST_TERMINATION: Duration = Duration::from_mins(2);

#[derive(Deserialize, Serialize)]
struct Note {
    #[serde(flatten)]
    log: PodLog,
    regexes: BTreeSet<String>,
}

struct Followed {
    request: LogRequest,
    /// `None` while it is in the queue.
    due: Option<Instant>,
    /// The next try may well bring the last lines, so a process that is about to end waits for it.
    is_urgent: bool,
    failures: u32,
    /// Since when it has ended or failed, rather than just run.
    since: Option<Instant>,
    is_noted: bool,
}

#[derive(Default)]
pub struct LastLines {
    drivers: RefCell<HashMap<Uid, Followed>>,
    /// The namespaces whose notes are to be read.
    to_resume: RefCell<Option<(ClusterFolder, HashSet<Text>, Time)>>,
    is_busy: Cell<bool>,
    changed: Notify,
}

fn path_of_note(request: &LogRequest) -> Path {
    let name = FileName::of_key(Time::EARLIEST, &request.log.uid);
    request.cluster.file(Part::Unfinished, &name)
}

impl LastLines {
    /// Takes up what other processes have left unfinished in these namespaces.
    pub fn resume(&self, cluster: &ClusterFolder, namespaces: HashSet<Text>, now: Time) {
        self.to_resume
            .replace(Some((cluster.clone(), namespaces, now)));
        self.changed.notify_one();
    }

    /// A sweep has just tried to delete this driver. If it still ran, it is writing its last lines now.
    pub fn hurry(&self, driver: &Uid) {
        if let Some(followed) = self.drivers.borrow_mut().get_mut(driver) {
            followed.due = followed.due.map(|_| Instant::now());
            followed.is_urgent = true;
            self.changed.notify_one();
        }
    }

    pub fn has_work_before(&self, limit: Instant, queue: &LogQueue) -> bool {
        let is_close = |it: &Followed| it.is_urgent && it.due.is_none_or(|due| due < limit);
        self.is_busy.get()
            || self.to_resume.borrow().is_some()
            || queue.has_answers()
            || self.drivers.borrow().values().any(is_close)
    }

    /// It never returns.
    pub async fn serve(&self, api: &Api, writer: &Writer, queue: &LogQueue) {
        loop {
            self.is_busy.set(true);
            let answers = queue.take_answers().into_iter();
            let changes =
                Vec::from_iter(answers.filter_map(|(request, it)| self.note_answer(request, &it)));
            let next = self.ask_for_the_due(api, queue);
            let write = async |(request, is_unfinished): (LogRequest, bool)| {
                // Without the note only a later process asks less. With a stale one it asks once more.
                let (path, regexes) = (path_of_note(&request), request.redaction.sources.clone());
                if is_unfinished {
                    _ = writer
                        .put(
                            &path,
                            FileWriter::of([Note {
                                log: request.log,
                                regexes,
                            }]),
                        )
                        .await;
                } else if let Ok(store) = writer.store() {
                    _ = store.remove(vec![path]).await;
                }
            };
            stream::iter(changes)
                .for_each_concurrent(IN_FLIGHT, write)
                .await;
            if let Some((cluster, namespaces, now)) = self.to_resume.take() {
                // The right to list is optional.
                _ = self.read_notes(writer, &cluster, &namespaces, now).await;
                continue;
            }
            self.is_busy.set(false);
            tokio::select! {
                biased;
                () = queue.answered.notified() => {}
                () = self.changed.notified() => {}
                () = sleep_until(next.unwrap_or_else(Instant::now)), if next.is_some() => {}
            }
        }
    }

    /// Returns when the next one is due.
    fn ask_for_the_due(&self, api: &Api, queue: &LogQueue) -> Option<Instant> {
        let mut drivers = self.drivers.borrow_mut();
        for (uid, followed) in drivers.iter_mut() {
            if followed.due.take_if(|due| *due <= Instant::now()).is_some() {
                let mut request = followed.request.clone();
                request.now = api.clock.now().unwrap_or(request.now);
                request.log.timestamp = request.now.to_string();
                request.containers = None;
                request.is_follow_up = true;
                queue.request(uid, request);
            }
        }
        drivers.values().filter_map(|it| it.due).min()
    }

    /// Plans the next try. Returns the request if its note is to be written, or with `false` removed.
    fn note_answer(&self, request: LogRequest, progress: &Progress) -> Option<(LogRequest, bool)> {
        let (uid, mut drivers) = (
            Uid::from(request.log.uid.as_str()),
            self.drivers.borrow_mut(),
        );
        let earlier = drivers.remove(&uid);
        let (failures, since, is_noted) =
            earlier.map_or((0, None, false), |it| (it.failures, it.since, it.is_noted));
        let age = since.map_or(Duration::ZERO, |since| since.elapsed());
        if matches!(progress, Progress::Stored { whole: true }) || age > LONGEST_WAIT {
            return is_noted.then_some((request, false));
        }
        let retry = LONGEST_RETRY.min(FIRST_RETRY * (1 << failures.min(10)));
        let look = LOOK_EVERY.max(Duration::from_secs(drivers.len() as u64) / LOOKS_PER_SECOND);
        let has_text = request.stored.is_some();
        let (wait, is_urgent, has_failed) = match progress {
            Progress::Unreadable { may_pass, .. } => (retry, *may_pass, true),
            Progress::NotWritten(_) => (retry, false, true),
            _ if request.life != Life::Terminating || !has_text => (look, false, false),
            _ if age < LONGEST_TERMINATION => (WHILE_TERMINATING, true, false),
            _ => (retry, false, true),
        };
        let is_written = !matches!(progress, Progress::NotWritten(_));
        let to_note = (!is_noted && is_written).then(|| (request.clone(), true));
        let followed = Followed {
            request,
            due: Some(Instant::now() + wait),
            is_urgent,
            failures: if has_failed { failures + 1 } else { 0 },
            since: (has_failed || is_urgent).then(|| since.unwrap_or_else(Instant::now)),
            is_noted: is_noted || is_written,
        };
        drivers.insert(uid, followed);
        to_note
    }

    async fn read_notes(
        &self,
        writer: &Writer,
        cluster: &ClusterFolder,
        namespaces: &HashSet<Text>,
        now: Time,
    ) -> Result<(), StoreError> {
        let day = FileName::of_key(Time::EARLIEST, "").day;
        let folder = cluster.part(Part::Unfinished).join(day.to_string());
        let (files, _) = writer.store()?.list_day(&folder, day).await?;
        let read = async |file| {
            writer
                .read_note::<Note>(&cluster.listed(Part::Unfinished, &file))
                .await
        };
        let mut notes = stream::iter(files).map(read).buffered(IN_FLIGHT);
        while let Some(note) = notes.next().await {
            let Some(Note { log, regexes }) =
                note.filter(|it| namespaces.contains(it.log.namespace.as_str()))
            else {
                continue;
            };
            let mut drivers = self.drivers.borrow_mut();
            drivers
                .entry(log.uid.as_str().into())
                .or_insert_with(|| Followed {
                    request: LogRequest::new(cluster, now, log, Rc::new(Redaction::new(regexes))),
                    due: Some(Instant::now()),
                    is_urgent: true,
                    failures: 0,
                    since: None,
                    is_noted: true,
                });
        }
        Ok(())
    }
}
