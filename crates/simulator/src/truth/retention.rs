//! For how long people may count on a finished pod's logs.

use crate::model::{Kind, Namespace, Object, Purpose, RunId, TIME_TO_LIVE};
use crate::script::{
    FINISHED_EXECUTORS_AFTER, FINISHED_EXECUTORS_KEPT, GRACE, Launch, Manager, RetentionWish,
};

/// Longer than any history.
pub const FOR_EVER: i64 = i64::MAX / 2;

impl Namespace {
    /// The retention that the app asks for itself, and the object that says so, while that exists.
    pub(super) fn wished_retention(&self, run: RunId) -> Option<(i64, &Object)> {
        let spec = self.spec_of(run);
        let bearer = match spec.launch {
            Launch::Submit => self.driver_of(run),
            _ => self.launcher_of(self[run].job),
        };
        let period = match spec.retention? {
            RetentionWish::Seconds(seconds) => seconds.max(GRACE),
            RetentionWish::Never | RetentionWish::Unreadable => FOR_EVER,
        };
        Some((period, bearer?))
    }

    pub(super) fn retention(&self, run: RunId, succeeded: bool) -> i64 {
        self.wished_retention(run)
            .map_or(self.settings.retention(succeeded), |(period, _)| period)
    }

    /// Until when a finished Kubeflow launcher wants the run's finished pods to stay, and that launcher.
    pub(super) fn launcher_keeps_logs_until(&self, run: RunId) -> Option<(i64, &Object)> {
        let launcher = self
            .launcher_of(self[run].job)
            .filter(|launcher| launcher.kind == Kind::KubeflowApp)?;
        let until = match (self.spec_of(run).manager, launcher.ended?) {
            (Manager::TimeToLive, ending) => ending.at + TIME_TO_LIVE,
            (Manager::Schedule, _) => FOR_EVER,
            _ => return None,
        };
        Some((until, launcher))
    }

    pub(super) fn is_retained_for_ever(&self, pod: &Object) -> bool {
        let Some(run) = pod.purpose.run().filter(|_| pod.is_finished_pod()) else {
            return false;
        };
        self.retention(run, true) == FOR_EVER
            || self
                .launcher_keeps_logs_until(run)
                .is_some_and(|(until, _)| until == FOR_EVER)
    }

    /// Whether `finishedExecutors` lets this pod go while its driver lives.
    pub(super) fn is_surplus_executor(&self, pod: &Object) -> bool {
        let (Purpose::Executor(run), Some(ending)) = (pod.purpose, pod.ended) else {
            return false;
        };
        let ended_later = |other: &&Object| {
            other.uid != pod.uid && other.ended.is_some_and(|other| other.at >= ending.at)
        };
        // Runs that share an id may count their executors together.
        let enough_stay = self.shares_its_id(run)
            || self.objects_for(pod.purpose).filter(ended_later).count() >= FINISHED_EXECUTORS_KEPT;
        self.settings.deletes_finished_executors
            && !self.within(FINISHED_EXECUTORS_AFTER, ending.at)
            && enough_stay
            && !self.store.all().any(|object| object.is_owned_by(pod.uid))
            && self.retention(run, true) != FOR_EVER
    }
}
