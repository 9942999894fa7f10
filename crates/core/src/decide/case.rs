//! One object before the rules: its drivers, its launchers and its clocks.

use std::time::Duration;

use itertools::chain;

use super::finding::{Consent, Witness};
use super::summary::{Drivers, Due, Launchers};
use super::{apps::AppId, facts::Facts, index::ObjectId};
use crate::config::AppPolicy;
use crate::model::{Class, Object, Phase, Pod, Reason, RetentionWish, Role, Time, Verdict, names};

/// A Job waits up to six minutes between two tries.
const LONGER_THAN_A_JOBS_BACKOFF: Duration = Duration::from_secs(10 * 60);

pub struct Case<'f, 'a> {
    pub facts: &'f Facts<'a>,
    pub id: ObjectId,
    pub object: &'a Object,
    pub app: AppId,
    pub policy: AppPolicy<'a>,
    pub drivers: Drivers,
    pub launchers: Launchers,
}

/// What a row of the table says.
#[derive(Clone)]
pub struct Ruling {
    pub verdict: Verdict,
    pub reason: Reason,
    pub due: Option<Time>,
    /// When a suspect's clock started. If that is not on record, it is raised by the object's age, and never deleted.
    pub clock: Option<Time>,
    pub witness: Option<Witness>,
    pub consent: Option<Consent>,
}

impl Ruling {
    pub fn new(verdict: Verdict, reason: Reason) -> Self {
        Self {
            verdict,
            reason,
            due: None,
            clock: None,
            consent: None,
            witness: None,
        }
    }

    pub fn keep(reason: Reason) -> Self {
        Self::new(Verdict::Keep, reason)
    }

    pub fn unknown(witness: Witness) -> Self {
        Self::keep(Reason::Unknown).shown_by(witness)
    }

    pub fn wait(reason: Reason, due: Option<Time>) -> Self {
        Self::new(Verdict::Wait, reason).due_at(due)
    }

    pub fn suspect(reason: Reason, clock: Option<Time>) -> Self {
        let ruling = Self::new(Verdict::Suspect, reason);
        Self { clock, ..ruling }
    }

    pub fn due_at(self, due: Option<Time>) -> Self {
        Self { due, ..self }
    }

    pub fn shown_by(self, witness: impl Into<Option<Witness>>) -> Self {
        let witness = witness.into();
        Self { witness, ..self }
    }
}

impl<'f, 'a> Case<'f, 'a> {
    pub fn new(facts: &'f Facts<'a>, app: AppId, id: ObjectId) -> Self {
        let drivers = facts.drivers_of(id);
        Self {
            facts,
            id,
            object: facts.object(id),
            app,
            policy: facts.policy_of(app),
            drivers,
            launchers: facts.launchers_of(id, &drivers),
        }
    }

    pub fn due(&self) -> Due {
        match self.launchers.keeps_pods {
            Some((wish, _)) if self.object.is_finished_pod() => self.due_by_policy().max(wish),
            _ => self.due_by_policy(),
        }
    }

    /// The launcher whose own wish keeps a finished pod for longer than the policy does.
    pub fn launcher_that_delays(&self) -> Option<ObjectId> {
        let (_, launcher) = self.launchers.keeps_pods?;
        (self.due() > self.due_by_policy()).then_some(launcher)
    }

    fn due_by_policy(&self) -> Due {
        if let Some(launcher) = self.object.launcher() {
            let Some(end) = launcher.ended else {
                return Due::Never;
            };
            let touched = chain(self.object.created, launcher.last_change).fold(end, Time::max);
            let retention = self.facts.policy.config.launcher_retention.0;
            return Due::At(touched.after(retention.max(self.policy.grace)));
        }
        let wait = match self.object.pod().filter(|pod| pod.is_finished()) {
            Some(pod) => {
                let ending = self.drivers.last_finished;
                self.retention(ending.map_or(pod.succeeded(), |it| !it.failed))
            }
            None if self.object.kind.class.is_group() && self.may_serve_a_jobs_next_try() => {
                Some(self.grace().max(LONGER_THAN_A_JOBS_BACKOFF))
            }
            None => Some(self.grace()),
        };
        let start_and_wait = self.last_event().zip(wait);
        let due = start_and_wait.map_or(Due::Never, |(start, wait)| Due::At(start.after(wait)));
        let departure = self.facts.last_departure(self.object);
        departure.map_or(due, |at| due.max(Due::At(at.after(self.policy.grace))))
    }

    /// `quotaGrace` where that applies, and else `grace`.
    fn grace(&self) -> Duration {
        match self.policy.quota_grace() {
            Some(grace) if self.may_free_quota_at_once() => grace,
            _ => self.policy.grace,
        }
    }

    /// `grace` is long because a missing driver may be one that has yet to come. A driver that is there and finished leaves
    /// no such doubt, about what is surely its own. One that was deleted while it ran counts as missing.
    fn may_free_quota_at_once(&self) -> bool {
        let (facts, object) = (self.facts, self.object);
        let Some(ending) = self.drivers.last_finished else {
            return false;
        };
        let driver = facts.object(ending.of);
        let reserved = object.workload().and_then(|workload| workload.reserved);
        // A group that is not just a worker's may have been made or admitted between the driver's end and our seeing it.
        let is_its_own = object.pod_owners().any(|owner| owner.uid == driver.uid);
        let is_of_no_pod = object.pod_owners().next().is_none();
        let may_be_new = object.kind.class.is_group() && (is_its_own || is_of_no_pod);
        let ended = match driver.pod() {
            Some(pod) if may_be_new => pod.earliest_end(),
            _ => ending.at,
        };
        // A worker that owns the object passes on its own tie, as an executor does to its Workload.
        let mut owners = facts.owner_pods(object).map(|pod| facts.object(pod));
        (object.kind.class.is_group() || object.is_worker() && object.is_unfinished_pod())
            && !self.has_unfinished_driver()
            && !self.drivers.gone
            && !driver.pod().is_some_and(|it| it.deleted_unfinished)
            && object.created.is_some()
            && object.created.max(reserved) <= ended
            && (is_tied(object, driver) || owners.any(|it| it.is_worker() && is_tied(it, driver)))
    }

    /// How long the app's finished pods stay after this outcome. `None` is for ever.
    pub fn retention(&self, succeeded: bool) -> Option<Duration> {
        let holders = chain(self.drivers.pod(), self.launchers.object());
        let holders = holders.map(|id| self.facts.object(id).marks());
        let mut annotations = holders.clone().flat_map(|it| &it.retention_annotation);
        let retention = self.policy.retention(succeeded, annotations.next())?;
        // Every other wish can only lengthen it.
        let namespace = self.facts.namespace_object().map(|it| &**it);
        let executor = Some(self.object).filter(|it| it.is_worker());
        let others = chain(namespace, executor).flat_map(|it| it.marks().retention_wishes());
        let mut wishes = holders.flat_map(|it| &it.retention_label).chain(others);
        wishes.try_fold(retention, |retention, wish| match wish {
            RetentionWish::For(wished) => Some(retention.max(*wished)),
            RetentionWish::Never | RetentionWish::Unreadable(_) => None,
        })
    }

    /// A Job runs a failed driver again, and the next try may need what has no owner.
    pub fn may_serve_a_jobs_next_try(&self) -> bool {
        let is_retried = |object: &Object| {
            let has_failed =
                |pod: &Pod| pod.phase == Phase::Failed || pod.is_finished() && !pod.succeeded();
            object.has_role(Role::Driver)
                && object.has_foreign_owner("Job.batch")
                && object.pod().is_some_and(has_failed)
        };
        self.object.owners.is_empty() && self.app_has("retried by a Job", &[Class::Pod], is_retried)
    }

    /// [`Facts::app_has`], for the object's own app.
    pub fn app_has(
        &self,
        name: &'static str,
        classes: &[Class],
        test: impl Fn(&Object) -> bool,
    ) -> bool {
        self.facts
            .app_has(self.app, name, classes, |id| test(self.facts.object(id)))
    }

    /// The moment that waiting counts from.
    pub fn last_event(&self) -> Option<Time> {
        self.launchers.ended().max(self.last_use())
    }

    /// Since when the object has been of no use, as far as the pods show.
    pub fn last_use(&self) -> Option<Time> {
        let ending = self.drivers.last_finished;
        let ended = ending.map_or(self.object.ended(), |it| it.at);
        let reserved = self.object.workload().and_then(|group| group.reserved);
        self.object.created.max(ended).max(reserved)
    }

    pub fn has_unfinished_driver(&self) -> bool {
        self.drivers.unfinished.is_some()
    }

    pub fn grace_has_passed(&self, since: Time) -> bool {
        self.facts.clock.has_reached(since.after(self.policy.grace))
    }

    pub fn witness(&self, id: ObjectId) -> Witness {
        Witness::Object(self.facts.object(id).clone())
    }

    pub fn kept_for(&self, reason: Reason, witness: ObjectId) -> Ruling {
        Ruling::keep(reason).shown_by(self.witness(witness))
    }
}

/// Whether the object is surely this driver's: by an owner reference, a launcher or a generated id. Runs can share any
/// other id.
fn is_tied(object: &Object, driver: &Object) -> bool {
    let (mut launchers, mut ids) = (object.launchers().iter(), object.app_ids.iter());
    object.pod_owners().any(|owner| owner.uid == driver.uid)
        || launchers.any(|launcher| driver.launchers().contains(launcher))
        || ids.any(|id| names::is_generated_app_id(id) && driver.app_ids.contains(id))
}
