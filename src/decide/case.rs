//! One object before the rules: its drivers, its launchers and its clocks.

use super::{
    apps::AppId,
    facts::Facts,
    finding::Witness,
    index::ObjectId,
    summary::{Drivers, Launchers},
};
use crate::{
    config::AppPolicy,
    model::{Object, Reason, Time, Verdict},
};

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
}

impl Ruling {
    pub fn new(verdict: Verdict, reason: Reason) -> Self {
        Self {
            verdict,
            reason,
            due: None,
            clock: None,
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

    /// `None` is never.
    pub fn due(&self) -> Option<Time> {
        let wait = match self.object.pod().filter(|pod| pod.is_finished()) {
            Some(pod) => {
                let ending = self.drivers.last_finished;
                self.policy
                    .retention(ending.map_or(pod.succeeded(), |it| !it.failed))?
            }
            None => self.policy.grace,
        };
        Some(self.last_event()?.after(wait))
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
        let reserved = self.object.group().and_then(|group| group.reserved);
        self.object.created.max(ended).max(reserved)
    }

    pub fn has_unfinished_driver(&self) -> bool {
        self.drivers.unfinished.is_some()
    }

    pub fn grace_has_passed(&self, since: Time) -> bool {
        self.facts.now >= since.after(self.policy.grace)
    }

    pub fn kept_for(&self, reason: Reason, witness: ObjectId) -> Ruling {
        Ruling {
            witness: Some(Witness::Object(self.facts.object(witness).clone())),
            ..Ruling::keep(reason)
        }
    }
}
