//! One try to take a pod's log.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    rc::Rc,
};

use sweeper_cluster::{Api, Failure};
use sweeper_core::model::Time;

use super::{
    app_regexes::Redaction,
    layout::ClusterFolder,
    pod_log::{Life, LogState, PodLog},
};

#[derive(Clone)]
pub struct LogRequest {
    pub cluster: ClusterFolder,
    pub now: Time,
    /// Without any text.
    pub log: PodLog,
    pub redaction: Rc<Redaction>,
    /// Without their names, the pod is read first.
    pub containers: Option<Vec<String>>,
    /// No sweep has asked, so a log that still goes on need not be taken.
    pub is_follow_up: bool,
    pub life: Life,
    /// A hash of the text of Spark's container that is in the archive already.
    pub stored: Option<u64>,
}

impl LogRequest {
    pub fn new(cluster: &ClusterFolder, now: Time, log: PodLog, redaction: Rc<Redaction>) -> Self {
        Self {
            cluster: cluster.clone(),
            now,
            life: if log.finished {
                Life::Over
            } else {
                Life::Running
            },
            log,
            redaction,
            containers: None,
            is_follow_up: false,
            stored: None,
        }
    }

    /// Also returns the log, masked, if there is anything new to store.
    pub async fn take(&mut self, api: &Api, lines: u32) -> (Result<(), Failure>, Option<PodLog>) {
        let mut log = self.log.clone();
        let containers = match self.containers.take() {
            Some(names) => names,
            None => match log.look(api).await {
                Ok((life, names)) => {
                    self.life = life;
                    names
                }
                Err(failure) => return (Err(failure), None),
            },
        };
        // What the archive already says of a pod that is gone tells more than that it is gone.
        let goes_on = self.life == Life::Running && self.stored.is_some();
        if self.is_follow_up && (goes_on || containers.is_empty()) {
            return (Ok(()), None);
        }
        let follow = self.is_follow_up && self.life == Life::Terminating;
        let taken = log.take(api, &containers, lines, follow).await;
        let first = log
            .containers
            .first()
            .filter(|it| it.state == LogState::Taken);
        let hash =
            first.map(|it| BuildHasherDefault::<DefaultHasher>::default().hash_one(&it.text));
        let is_new = !self.is_follow_up
            || hash.is_some() && hash != self.stored
            || self.life == Life::Over && taken.is_ok();
        self.stored = hash.or(self.stored);
        // One container's log is worth keeping even if another's cannot be read.
        let mut log = Some(log).filter(|log| is_new && (taken.is_ok() || log.has_text()));
        log.iter_mut()
            .for_each(|log| log.mask(&self.redaction.regex));
        (taken, log)
    }
}
