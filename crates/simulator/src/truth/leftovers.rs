//! Why an object of a job that ended days ago may still be there, after the sweeps have come to rest.

use super::known_limits::KnownLimit;
use super::suspects::Suspicion;
use crate::model::{JobId, Kind, Namespace, Object, Purpose, RunId};
use crate::script::Manager;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excuse {
    /// It cannot or may not be deleted, and the report must name it as a suspect.
    Suspect,
    /// It stays with a pod that will not end, or with another run that has its id.
    Held,
    /// The configuration, or its owners, ask for it to stay.
    Policy,
    Limit(KnownLimit),
}

impl Namespace {
    /// `None` means that it is a leak which the sweeper should have removed.
    pub fn excuse_for_leftover(&self, object: &Object) -> Option<Excuse> {
        let job = self.job_of(object)?;
        let has_owner = object
            .owners
            .iter()
            .any(|owner| self.store.get(owner.uid).is_some());
        let is_unfinished_driver =
            matches!(object.purpose, Purpose::Driver(_)) && object.ended.is_none();
        let is_suspect = self
            .suspicions(object)
            .iter()
            .any(|suspicion| suspicion.may_be_raised(self.store.now));
        let awaits_a_person =
            is_suspect && !self.has_consent(object) && !self.should_be_freed(object);
        let is_held = self.is_held(job, object);

        if is_unfinished_driver && awaits_a_person {
            // An executor on a lost node can hide that the driver's context has stopped.
            let is_plain = |it: &Suspicion| it.must_be_raised(self.store.now);
            let has_executors = |run| !self.unfinished_executors(run).is_empty();
            let is_hidden = object.purpose.run().is_some_and(has_executors)
                && !self.suspicions(object).iter().any(is_plain);
            Some(if is_hidden {
                Excuse::Held
            } else {
                Excuse::Suspect
            })
        } else if is_held {
            Some(Excuse::Held)
        } else if self.stays_by_policy(job, object) {
            Some(Excuse::Policy)
        } else if object.anonymous && !has_owner {
            Some(Excuse::Limit(KnownLimit::Untraceable))
        } else if self.is_unproven_orphan(object) {
            Some(Excuse::Limit(KnownLimit::UnprovenOrphan))
        } else {
            awaits_a_person.then_some(Excuse::Suspect)
        }
    }

    fn is_unproven_orphan(&self, pod: &Object) -> bool {
        let is_unproven =
            |run| self.looks_like_client_mode(run) || !self[run].id.starts_with("spark-");
        self.is_driverless_executor(pod)
            && pod.owners.is_empty()
            && pod.deleted.is_none()
            && pod.purpose.run().is_some_and(is_unproven)
    }

    /// The runs whose pods the sweeper may take for the object's driver, or for users of the object.
    fn runs_around(&self, job: JobId, object: &Object) -> Vec<RunId> {
        match object.purpose.run() {
            Some(run) => self.namesakes(run).collect(),
            None => self.run_ids().filter(|&run| self[run].job == job).collect(),
        }
    }

    fn is_held(&self, job: JobId, object: &Object) -> bool {
        let is_executor = matches!(object.purpose, Purpose::Executor(_));
        self.runs_around(job, object).into_iter().any(|run| {
            let driver_lingers = self
                .spark_driver(run)
                .is_some_and(|driver| driver.ended.is_none() && driver.uid != object.uid);
            // If nothing shows that the run had a driver pod, an executor that is stuck terminating on a lost node
            // counts as a sign of life.
            let hangs = |pod: &Object| {
                pod.ended.is_none()
                    && pod.deleted.is_some()
                    && object.owners.is_empty()
                    && self.looks_like_client_mode(run)
            };
            let executor_lingers = !is_executor
                && self
                    .objects_for(Purpose::Executor(run))
                    .any(|pod| self.is_driverless_executor(pod) || hangs(pod));
            driver_lingers || executor_lingers || self.spec_of(run).outlives
        })
    }

    fn stays_by_policy(&self, job: JobId, object: &Object) -> bool {
        let is_over = !object.is_unfinished_pod();
        let must_stay = |lost: &Object| {
            lost.purpose == Purpose::UserData || (is_over && self.is_retained_for_ever(lost))
        };
        // Pods that Kueue would delete with a Workload are no excuse by policy: such a Workload must be reported as a
        // suspect.
        let cascade_must_stay =
            object.kind != Kind::Workload && self.collateral(object).into_iter().any(must_stay);
        // A launcher's retention annotation can be what keeps a driver, even a driver that the launcher does not own.
        let launcher_must_stay = self[job].spec.manager != Manager::Nobody
            || self
                .drivers_of_job(job)
                .any(|driver| self.is_retained_for_ever(driver));
        !self.is_in_kinds(object.kind)
            || (object.kind.is_launcher() && launcher_must_stay)
            || must_stay(object)
            || cascade_must_stay
            || self.ingress_to(object).is_some()
    }

    /// Whether a nudge or two make Kueue notice a release.
    pub fn kueue_listens(&self, run: RunId) -> bool {
        self.spec_of(run).nudges_needed <= 2
    }

    /// A pod group's Workload that the sweeper has the means to end: by a release, or together with its driver.
    pub fn should_be_freed(&self, workload: &Object) -> bool {
        let Some(run) = workload
            .purpose
            .run()
            .filter(|_| workload.kind == Kind::Workload && workload.finalizer.is_some())
        else {
            return false;
        };
        let all_pods_ended = workload.owners.iter().all(|owner| {
            self.store
                .get(owner.uid)
                .is_none_or(|pod| pod.ended.is_some())
        });
        let a_pod_must_stay = self
            .collateral(workload)
            .into_iter()
            .any(|pod| self.is_retained_for_ever(pod));
        self.driver_of(run).is_some_and(|driver| {
            (driver.deleted.is_some() && !a_pod_must_stay)
                || (self.settings.releases_groups && all_pods_ended && self.kueue_listens(run))
        })
    }
}
