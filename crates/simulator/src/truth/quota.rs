//! What holds a dead app's quota: how soon it may go, and by when it must.

use super::judge::Observed;
use super::objections::Evidence;
use crate::model::{Host, Kind, Namespace, Object, Purpose, RunId};
use crate::script::{GRACE, Launch};

fn takes_up_room(object: &Object) -> bool {
    match object.kind {
        Kind::Workload | Kind::VolcanoGroup | Kind::CoschedulingGroup => true,
        Kind::Pod => {
            object.ended.is_none()
                && matches!(object.purpose, Purpose::Executor(_) | Purpose::Support(_))
        }
        _ => false,
    }
}

impl Object {
    /// Whether it holds quota or a node now, and does not only wait for one.
    pub fn holds_capacity(&self) -> bool {
        match self.kind {
            Kind::Pod => self.is_unfinished_pod() && self.is_on_a_node(),
            _ => self.is_reservation() && self.admitted.is_some() && self.ended.is_none(),
        }
    }

    /// When it was created, or for an admitted Workload when it was admitted. Only Kueue records the time of admission.
    pub(super) fn in_use_since(&self) -> i64 {
        let admitted = self.admitted.filter(|_| self.kind == Kind::Workload);
        admitted.unwrap_or(self.created)
    }
}

impl Namespace {
    /// The runs that the object is tied to beyond doubt: by an owner reference, a launcher or a generated id.
    fn runs_that_answer_for(&self, object: &Object) -> Vec<RunId> {
        let Some(job) = self.job_of(object) else {
            return Vec::new();
        };
        let is_operated = matches!(self[job].spec.launch, Launch::Kubeflow | Launch::Apache);
        let answers = |&run: &RunId| match object.purpose.run() {
            None => self[run].job == job,
            // An operator gives a run's id to a later run of the same job only once the earlier one is over.
            Some(own) if is_operated => self[run].id == self[own].id,
            Some(own) => {
                let is_owned = self[run]
                    .driver
                    .is_some_and(|driver| object.is_owned_by(driver));
                run == own && (is_owned || self[run].id.starts_with("spark-"))
            }
        };
        self.run_ids().filter(answers).collect()
    }

    fn is_outlived_by(&self, object: &Object, driver: &Object) -> bool {
        // Whoever deleted a running driver may be replacing it.
        takes_up_room(object)
            && driver.deletion_grace.is_none()
            && driver
                .ended
                .is_some_and(|ending| object.in_use_since() <= ending.at)
    }

    /// `quotaGrace`, if anyone can see that the object was left behind by a driver that has ended.
    fn short_wait_for(&self, object: &Object) -> Option<i64> {
        let wait = self.settings.quota_grace?;
        let runs = self.runs_that_answer_for(object);
        let mut drivers = runs.into_iter().filter_map(|run| self.driver_of(run));
        drivers
            .any(|driver| self.is_outlived_by(object, driver))
            .then_some(wait)
    }

    /// An objection, if the object has not waited long enough since `start`.
    pub(super) fn too_soon(&self, object: &Object, start: i64) -> Option<Evidence> {
        if !self.within(self.short_wait_for(object).unwrap_or(GRACE), start) {
            return None;
        }
        // `quotaGrace` applies only while the finished driver exists. If that wait was over, the sweeper was right
        // until the driver was removed.
        let was_over = self
            .settings
            .quota_grace
            .is_some_and(|wait| !self.within(wait, start));
        let runs = self.runs_that_answer_for(object);
        let removals = runs
            .into_iter()
            .filter_map(|run| self.store.removal_of(self[run].driver?));
        let last = removals
            .filter(|removal| was_over && self.is_outlived_by(object, &removal.object))
            .max_by_key(|removal| removal.revision);
        Some(last.map_or(Evidence::Always, |it| {
            Evidence::In(it.object.uid, it.revision)
        }))
    }

    pub fn goes_early(&self, object: &Object) -> bool {
        self.short_wait_for(object).is_some() && self.within(GRACE, object.created)
    }

    /// When the object is due, if it holds the quota of a run that is plainly dead and nothing could be a reason to
    /// keep it.
    pub fn dead_quota_due(&self, object: &Object) -> Option<i64> {
        let job = self.job_of(object).filter(|_| takes_up_room(object))?;
        let [run] = self.runs_that_answer_for(object)[..] else {
            return None;
        };
        let driver = self
            .spark_driver(run)
            .filter(|driver| driver.deleted.is_none())?;
        let (mut start, launcher) = (
            driver.ended?.at.max(object.in_use_since()),
            self.launcher_of(job),
        );
        match launcher.map(|launcher| launcher.ended) {
            Some(Some(ending)) => start = start.max(ending.at),
            // A retry may need anything but the executors.
            Some(None) if object.purpose != Purpose::Executor(run) => return None,
            _ => {}
        }
        let is_attached = !object.anonymous && launcher.is_none() && object.kind != Kind::Pod
            || object.is_owned_by(driver.uid)
            || launcher.is_some_and(|launcher| object.is_owned_by(launcher.uid));
        let is_plain = self[run].host == Host::ClusterMode
            && is_attached
            && object.deleted.is_none()
            && object.finalizer.is_none()
            && self.opted_out.is_none()
            && self.borrowers.is_empty()
            && !self
                .store
                .all()
                .any(|it| it.pin.is_some() && self.job_of(it) == Some(job));
        is_plain.then(|| start + self.short_wait_for(object).unwrap_or(GRACE))
    }

    pub fn may_go_now(&self, object: &Object) -> bool {
        self.judge_delete(object, &Observed::default()) == Ok(Vec::new())
    }

    /// Whether the rules may call it a leak, rightly or within a known limit.
    pub fn may_be_taken_for_a_leak(&self, object: &Object) -> bool {
        self.judge_delete(object, &Observed::default()).is_ok()
    }

    /// When the object's driver was removed, if someone deleted it while it ran. The whole `grace` applies then, since
    /// they may be replacing it.
    pub fn driver_was_taken_at(&self, object: &Object) -> Option<i64> {
        let run = object
            .purpose
            .run()
            .filter(|&run| self[run].host == Host::ClusterMode)?;
        let removal = self.store.removal_of(self[run].driver?)?;
        let ran = removal
            .object
            .ended
            .is_none_or(|ending| ending.at == removal.at);
        (ran && removal.object.uid != object.uid).then_some(removal.at)
    }
}
