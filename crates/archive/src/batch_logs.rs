//! The logs of a batch: which are asked for, and which pods must wait for theirs.

use std::collections::HashMap;

use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use sweeper_cluster::IN_FLIGHT;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Object, Role, Uid};

use crate::layout::{FileName, NameFilter, Part};
use crate::log_request::{LogRequest, Progress};
use crate::writer::{Destination, NotWritten};
use crate::{Archive, LogState, PodLog, file::FileWriter, log_wait::LONGEST_WAIT, logged_pods};

pub type Target<'a> = (&'a App, &'a Finding);

impl Archive {
    fn ask_for_log(&self, to: Destination, app: &App, pod: &Object, containers: Option<&[String]>) {
        let log = PodLog::empty(app, pod, to.now);
        let mut request = LogRequest::new(to.cluster, to.now, log, self.regexes.of(app));
        request.containers = containers.map(Vec::from);
        self.logs.request(request);
    }

    /// A finished driver stays for days, but an autoscaler may remove its node, and the log with it, within minutes. So
    /// the log is asked for with the app's first delete. Nothing waits for the answer, and `last_lines` asks again if need
    /// be.
    pub(crate) fn ask_for_driver_logs(&self, to: Destination, targets: &[Target]) {
        let drivers = (targets.iter()).filter_map(|(app, it)| Some((app, it.driver.as_deref()?)));
        for (app, driver) in drivers.unique_by(|(_, driver)| &driver.uid) {
            let is_wanted = match self.logs.progress(&driver.uid) {
                Some(Progress::Stored { whole }) => !whole && driver.is_finished_pod(),
                progress => progress.is_none(),
            };
            if is_wanted && driver.has_role(Role::Driver) {
                self.ask_for_log(to, app, driver, None);
            }
        }
    }

    /// Stores the logs of the pods that are about to be deleted. A pod that is not in `containers` is gone or may not be
    /// read, and is skipped. Returns the pods whose delete must wait for their log, each with the reason.
    pub(crate) async fn take_logs(
        &self,
        to: Destination<'_>,
        targets: &[Target<'_>],
        containers: &HashMap<Uid, Vec<String>>,
    ) -> Result<HashMap<Uid, String>, NotWritten> {
        let (logs, now) = (&self.logs, to.now);
        let pods = (targets.iter()).flat_map(|&(app, it)| logged_pods(it).map(move |it| (app, it)));
        let mut pods = pods.unique_by(|(_, pod)| &pod.uid).collect_vec();
        pods.retain(|(_, pod)| containers.contains_key(&pod.uid));
        pods.sort_by_key(|(_, pod)| &pod.name);
        for (app, pod) in &pods {
            self.ask_for_log(to, app, pod, containers.get(&pod.uid).map(Vec::as_slice));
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
        let starts = stream::iter(&unread).map(|(_, pod, _)| self.waits.since(to, pod));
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
            let names = NameFilter::of(given_up.iter().flat_map(PodLog::names));
            let path = to.cluster.file(Part::Logs, &FileName::unique(now, names));
            to.writer.put(&path, FileWriter::of(given_up)).await?;
        }
        Ok(waiting)
    }
}
