//! The logs of a batch: which are asked for, and which pods must wait for theirs.
//!
//! A pod waits a day for a log that cannot be read. That counts from the first delete that had to wait, and not from
//! when the pod was due: a backlog is long overdue on the day that the archive is turned on. Each `sweep` is a process
//! of its own, so that moment is kept in the archive.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use serde_json::{Value, json};
use sweeper_cluster::IN_FLIGHT;
use sweeper_core::decide::App;
use sweeper_core::model::{Object, Role, Time, Uid};

use crate::layout::{FileName, NameFilter, Part};
use crate::log_request::{LogRequest, Progress};
use crate::{LogState, PodLog, Record, logged_pods};
use crate::{file::FileWriter, record::Target, writer::NotWritten};

pub const LONGEST_WAIT: Duration = Duration::from_hours(24);

/// Since when each pod has waited.
#[derive(Default)]
pub struct LogWaits(RefCell<HashMap<Uid, Time>>);

impl LogWaits {
    pub fn forget_the_old(&self, now: Time) {
        (self.0.borrow_mut()).retain(|_, since| now.since(*since) < LONGEST_WAIT * 2);
    }
}

impl Record<'_> {
    fn ask_for(&self, app: &App, pod: &Object, containers: Option<&Vec<String>>) {
        let (log, regexes) = (
            PodLog::empty(app, pod, self.now),
            self.archive.regexes.of(app),
        );
        let mut request = LogRequest::new(&self.cluster, self.now, log, regexes);
        request.containers = containers.cloned();
        self.archive.logs.request(request);
    }

    /// A finished driver stays for days, but an autoscaler removes its node, and the log with it, within minutes.
    /// So the log is asked for with the app's first delete. Nothing waits for the answer, and `last_lines` asks again if need be.
    pub(crate) fn ask_for_drivers(&self, targets: &[Target]) {
        let drivers = (targets.iter()).filter_map(|(app, it)| Some((app, it.driver.as_deref()?)));
        for (app, driver) in drivers.unique_by(|(_, driver)| &driver.uid) {
            let is_wanted = match self.archive.logs.progress(&driver.uid) {
                Some(Progress::Stored { whole }) => !whole && driver.is_finished_pod(),
                progress => progress.is_none(),
            };
            if is_wanted && driver.has_role(Role::Driver) {
                self.ask_for(app, driver, None);
            }
        }
    }

    /// Takes the logs of the pods that are about to go, and still have `containers`. Returns those that must wait, and why.
    pub(crate) async fn take_logs(
        &self,
        targets: &[Target<'_>],
        containers: &HashMap<Uid, Vec<String>>,
    ) -> Result<HashMap<Uid, String>, NotWritten> {
        let (logs, now) = (&self.archive.logs, self.now);
        let pods = (targets.iter()).flat_map(|&(app, it)| logged_pods(it).map(move |it| (app, it)));
        let mut pods = pods.unique_by(|(_, pod)| &pod.uid).collect_vec();
        pods.retain(|(_, pod)| containers.contains_key(&pod.uid));
        pods.sort_by_key(|(_, pod)| &pod.name);
        for (app, pod) in &pods {
            self.ask_for(app, pod, containers.get(&pod.uid));
        }
        let uids = pods.iter().map(|(_, pod)| &pod.uid);
        logs.wait_for(uids.collect()).await;

        let mut unread = Vec::new();
        for (app, pod) in pods {
            match logs.progress(&pod.uid) {
                Some(Progress::Stored { .. }) => {}
                Some(Progress::NotWritten(failure)) => return Err(failure),
                Some(Progress::Unreadable { cause, .. }) => unread.push((app, pod, cause)),
                None => unread.push((app, pod, "the kubelets do not answer".to_owned())),
            }
        }
        let starts = stream::iter(&unread).map(|(_, pod, _)| self.waits_since(pod));
        let starts: Vec<_> = starts.buffered(IN_FLIGHT).try_collect().await?;
        let (mut waiting, mut given_up) = (HashMap::new(), Vec::new());
        for ((app, pod, cause), since) in unread.iter().zip(starts) {
            let end = since.after(LONGEST_WAIT);
            if end > now {
                let why = format!("it waits for the log of {pod}, at most until {end}: {cause}");
                waiting.insert(pod.uid.clone(), why);
            } else {
                let mut log = PodLog::empty(app, pod, now);
                log.add_without_text("", LogState::Unreadable, cause);
                given_up.push(log);
            }
        }
        if let (Some(cause), pods) = (waiting.values().min(), waiting.len()) {
            tracing::warn!(pods, cause, "logs cannot be read, so their pods stay");
        }
        if !given_up.is_empty() {
            let names = NameFilter::of(given_up.iter().flat_map(|log| [&*log.name, &log.app]));
            let path = self.cluster.file(Part::Logs, &FileName::unique(now, names));
            let file = FileWriter::of(given_up);
            self.archive.writer.put(&path, file).await?;
        }
        Ok(waiting)
    }

    /// Starts the wait now, unless it has started before.
    async fn waits_since(&self, pod: &Object) -> Result<Time, NotWritten> {
        let (LogWaits(waits), writer) = (&self.archive.waits, &self.archive.writer);
        if let Some(since) = waits.borrow().get(&pod.uid) {
            return Ok(*since);
        }
        let (created, uid) = (pod.created.unwrap_or(Time::EARLIEST), pod.uid.to_string());
        let path = self.cluster.note(Part::Waits, created, &uid);
        // If the file cannot be read the wait starts again, which loses no log.
        let note = writer.read_note::<Value>(&path).await.unwrap_or_default();
        let stored = note.and_then(|note| note["since"].as_str()?.parse().ok());
        let since = stored.unwrap_or(self.now);
        if stored.is_none() {
            let (namespace, name) = (&pod.namespace, &pod.name);
            let note = json!({"namespace": namespace, "name": name, "uid": uid, "since": since});
            writer.put(&path, FileWriter::of([note])).await?;
        }
        waits.borrow_mut().insert(pod.uid.clone(), since);
        Ok(since)
    }
}
