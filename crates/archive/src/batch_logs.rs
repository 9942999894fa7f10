//! The logs of a batch: which are asked for, and which pods must wait for theirs.

use std::collections::{HashMap, HashSet};

use futures_util::{StreamExt, stream};
use sweeper_cluster::IN_FLIGHT;
use sweeper_core::{
    decide::{App, Finding},
    model::{Object, Role, Time, Uid},
};

use super::{
    app_regexes::AppRegexes,
    file::FileWriter,
    layout::{ClusterFolder, FileName, NameFilter, Part},
    log_queue::Progress,
    log_request::LogRequest,
    manifests::Manifests,
    pod_log::PodLog,
    service::Archive,
    writer::NotWritten,
};

pub struct BatchLogs<'a> {
    pub archive: &'a Archive,
    pub cluster: &'a ClusterFolder,
    pub regexes: &'a AppRegexes,
}

impl BatchLogs<'_> {
    fn ask_for(&self, app: &App, pod: &Object, containers: Option<&Vec<String>>, now: Time) {
        let log = PodLog::empty(app, pod, now);
        let request = LogRequest {
            containers: containers.cloned(),
            ..LogRequest::new(self.cluster, now, log, self.regexes.of(app))
        };
        self.archive.logs.request(&pod.uid, request);
    }

    /// A finished driver stays for days, but an autoscaler removes its node, and the log with it, within minutes.
    /// So the log is asked for with the app's first delete. Nothing waits for the answer, and `last_lines` asks again if need be.
    pub fn ask_for_drivers(&self, targets: &[(&App, &Finding)], now: Time) {
        let mut asked = HashSet::new();
        for (app, finding) in targets.iter().filter(|_| self.archive.takes_logs()) {
            if let Some(driver) = finding.driver.as_ref()
                && driver.has_role(Role::Driver)
                && asked.insert(&driver.uid)
                && match self.archive.logs.progress(&driver.uid) {
                    Some(Progress::Stored { whole }) => !whole && driver.is_finished_pod(),
                    progress => progress.is_none(),
                }
            {
                self.ask_for(app, driver, None, now);
            }
        }
    }

    /// Takes the logs of pods that are about to go. Returns those that must wait, and why.
    pub async fn take(
        &self,
        pods: &HashMap<&Uid, (&App, &Object)>,
        manifests: &Manifests,
    ) -> Result<HashMap<Uid, String>, NotWritten> {
        let (archive, now) = (self.archive, manifests.now);
        let mut existing = Vec::from_iter(pods.values().copied());
        existing.retain(|(_, pod)| manifests.containers.contains_key(&pod.uid));
        existing.sort_by_key(|(_, pod)| &pod.name);
        for (app, pod) in &existing {
            self.ask_for(app, pod, manifests.containers.get(&pod.uid), now);
        }
        let uids = existing.iter().map(|(_, pod)| &pod.uid);
        archive.logs.wait_for(uids.collect()).await;

        let mut unread = Vec::new();
        for (app, pod) in existing {
            match archive.logs.progress(&pod.uid) {
                Some(Progress::Stored { .. }) => {}
                Some(Progress::NotWritten(failure)) => return Err(failure),
                Some(Progress::Unreadable { cause, .. }) => unread.push((app, pod, cause)),
                None => unread.push((app, pod, "the kubelets do not answer".to_owned())),
            }
        }
        let mut waits = stream::iter(unread)
            .map(async |(app, pod, cause)| {
                let end = archive
                    .waits
                    .end_of_wait(&archive.writer, self.cluster, pod, now);
                (app, pod, cause, end.await)
            })
            .buffered(IN_FLIGHT);
        let (mut waiting, mut given_up) = (HashMap::new(), Vec::new());
        while let Some((app, pod, cause, end)) = waits.next().await {
            match end? {
                end if end > now => {
                    let why =
                        format!("it waits for the log of {pod}, at most until {end}: {cause}");
                    waiting.insert(pod.uid.clone(), why);
                }
                _ => given_up.push(PodLog::empty(app, pod, now).unreadable(&cause)),
            }
        }
        if let Some(cause) = waiting.values().min() {
            tracing::warn!(
                pods = waiting.len(),
                cause,
                "logs cannot be read, so their pods stay"
            );
        }
        if !given_up.is_empty() {
            let names = NameFilter::of(given_up.iter().flat_map(|log| [&*log.name, &log.app]));
            let path = self.cluster.file(Part::Logs, &FileName::unique(now, names));
            archive.writer.put(&path, FileWriter::of(given_up)).await?;
        }
        Ok(waiting)
    }
}
