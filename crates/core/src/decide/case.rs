//! One object before the rules: its drivers, its launchers and its clocks.

use std::time::Duration;

use super::{
    apps::AppId,
    facts::Facts,
    finding::{Consent, Witness},
    index::ObjectId,
    promptness::may_free_quota_at_once,
    summary::{Drivers, Due, Launchers},
};
use crate::{
    config::AppPolicy,
    model::{Class, Object, Phase, Pod, Reason, Role, Time, Verdict},
};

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
pub struct Ruling {
    pub verdict: Verdict,
    pub reason: Reason,
    pub due: Option<Time>,
    /// When a suspect's clock started.
    pub clock: Option<Time>,
    pub witness: Option<Witness>,
    pub consent: Option<Consent>,
}

/// Why an object that stays is probably of no use.
pub struct Suspicion {
    pub reason: Reason,
    /// `None` if the moment is not on record. It is then raised by the object's age, and never deleted.
    pub clock: Option<Time>,
    pub witness: Option<Witness>,
}

impl Suspicion {
    pub fn new(reason: Reason, clock: Option<Time>) -> Self {
        Self {
            reason,
            clock,
            witness: None,
        }
    }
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
        Self {
            witness: Some(witness),
            ..Self::keep(Reason::Unknown)
        }
    }

    pub fn suspect(reason: Reason, clock: Option<Time>) -> Self {
        Self {
            clock,
            ..Self::new(Verdict::Suspect, reason)
        }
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
        let wish = self
            .launchers
            .keeps_pods
            .filter(|_| self.object.is_finished_pod());
        wish.iter()
            .fold(self.due_by_policy(), |due, (wish, _)| due.max(*wish))
    }

    /// The launcher whose own wish keeps a finished pod for longer than the policy does.
    pub fn launcher_that_delays(&self) -> Option<ObjectId> {
        let (_, launcher) = self.launchers.keeps_pods?;
        (self.due() > self.due_by_policy()).then_some(launcher)
    }

    fn due_by_policy(&self) -> Due {
        if let Some(launcher) = self.object.launcher() {
            let last_touched = launcher
                .ended
                .map(|end| Some(end).max(self.object.created).max(launcher.last_change));
            let retention = self
                .facts
                .policy
                .config
                .launcher_retention
                .0
                .max(self.policy.grace);
            return last_touched
                .flatten()
                .map_or(Due::Never, |start| Due::At(start.after(retention)));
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
        departure.map_or(due, |departure| {
            due.max(Due::At(departure.after(self.policy.grace)))
        })
    }

    /// `quotaGrace` where that applies, and else `grace`.
    fn grace(&self) -> Duration {
        let quota_grace = self.policy.quota_grace();
        let quota_grace =
            quota_grace.filter(|_| may_free_quota_at_once(self.facts, self.object, &self.drivers));
        quota_grace.unwrap_or(self.policy.grace)
    }

    /// How long the app's finished pods stay after this outcome. `None` is for ever.
    pub fn retention(&self, succeeded: bool) -> Option<Duration> {
        let holders = self
            .drivers
            .pod()
            .into_iter()
            .chain(self.launchers.object());
        let holders = holders.map(|id| self.facts.object(id).marks());
        let annotation = holders
            .clone()
            .find_map(|it| it.retention_annotation.as_ref());
        let retention = self.policy.retention(succeeded, annotation)?;
        // Every other wish can only lengthen it.
        let namespace = self.facts.namespace_object().map(|it| &**it);
        let executor = Some(self.object).filter(|it| it.is_worker());
        let others = namespace.into_iter().chain(executor);
        holders
            .filter_map(|it| it.retention_label.as_ref())
            .chain(others.flat_map(|it| it.marks().retention_wishes()))
            .try_fold(retention, |retention, wish| wish.lengthen(retention))
    }

    /// A Job runs a failed driver again, and the next try may need what has no owner.
    pub fn may_serve_a_jobs_next_try(&self) -> bool {
        let is_retried = |id| {
            let object = self.facts.object(id);
            let has_failed =
                |pod: &Pod| pod.phase == Phase::Failed || pod.is_finished() && !pod.succeeded();
            object.has_role(Role::Driver)
                && object.has_foreign_owner("Job.batch")
                && object.pod().is_some_and(has_failed)
        };
        self.object.owners.is_empty()
            && self
                .facts
                .app_has(self.app, "retried by a Job", &[Class::Pod], is_retried)
    }

    /// The moment that waiting counts from.
    pub fn last_event(&self) -> Option<Time> {
        self.launchers.ended().max(self.last_use())
    }

    /// Since when the object has been of no use, as far as the pods show.
    pub fn last_use(&self) -> Option<Time> {
        let ended = self
            .drivers
            .last_finished
            .map_or(self.object.ended(), |it| it.at);
        let reserved = self.object.workload().and_then(|group| group.reserved);
        self.object.created.max(ended).max(reserved)
    }

    pub fn has_unfinished_driver(&self) -> bool {
        self.drivers.unfinished.is_some()
    }

    pub fn grace_has_passed(&self, since: Time) -> bool {
        self.facts.clock.has_reached(since.after(self.policy.grace))
    }

    pub fn kept_for(&self, reason: Reason, witness: ObjectId) -> Ruling {
        Ruling {
            witness: Some(Witness::Object(self.facts.object(witness).clone())),
            ..Ruling::keep(reason)
        }
    }
}
