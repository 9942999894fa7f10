//! One object before the rules: its drivers, its launchers and its clocks, and the finding that it ends as.

use super::{
    apps::Members,
    drivers::{Drivers, drivers_of},
    index::LauncherState,
    plan::{Finding, Witness},
    world::World,
};
use crate::model::{Class, LauncherRef, Object, Pod, Reason, Shared, Time, Verdict};

pub struct Case<'a> {
    pub world: &'a World<'a>,
    pub app: &'a Members<'a>,
    pub at: usize,
    pub object: &'a Object,
    pub drivers: Drivers,
    pub launchers: Vec<&'a LauncherRef>,
}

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

impl<'a> Case<'a> {
    pub fn new(world: &'a World<'a>, app: &'a Members<'a>, at: usize) -> Self {
        let object = &*world.index.objects[at];
        let drivers = drivers_of(&world.index, &world.apps, at);
        let launchers = drivers.launchers(&world.index, object);
        Self {
            world,
            app,
            at,
            object,
            drivers,
            launchers,
        }
    }

    /// `None` is never.
    pub fn due(&self) -> Option<Time> {
        let wait = match self.object.pod().filter(|pod| pod.is_finished()) {
            Some(pod) => self
                .app
                .policy
                .retention(self.last_driver().unwrap_or(pod).succeeded())?,
            None => self.app.policy.grace,
        };
        Some(self.last_event()?.after(wait))
    }

    /// The moment that waiting counts from.
    pub fn last_event(&self) -> Option<Time> {
        let launchers = self.launcher_states().map(|state| state.record()?.ended);
        launchers.chain([self.last_use()]).max()?
    }

    fn last_use(&self) -> Option<Time> {
        let ended = self
            .last_driver()
            .or(self.object.pod())
            .and_then(|pod| pod.ended);
        let reserved = self.object.group().and_then(|group| group.reserved);
        self.object.created.max(ended).max(reserved)
    }

    pub fn last_driver(&self) -> Option<&'a Pod> {
        self.world.index.objects[self.drivers.last_to_end(&self.world.index)?].pod()
    }

    pub fn has_unfinished_driver(&self) -> bool {
        self.world.traits[self.at].has_unfinished_driver
    }

    pub fn launcher_states(&self) -> impl Iterator<Item = LauncherState<'a>> {
        self.launchers
            .iter()
            .map(|id| self.world.index.launcher(id))
    }

    pub fn grace_has_passed(&self, since: Time) -> bool {
        self.world.now >= since.after(self.app.policy.grace)
    }

    pub fn kept_for(&self, reason: Reason, witness: usize) -> Ruling {
        Ruling {
            witness: Some(Witness::Object(self.world.index.objects[witness].clone())),
            ..Ruling::keep(reason)
        }
    }

    pub fn finding(&self) -> Finding {
        let (index, ruling) = (&self.world.index, self.ruling());
        let driver = self
            .drivers
            .unfinished(index)
            .or(self.drivers.last_to_end(index));
        let pods_were_read = index.unread(Class::Pod).is_none();
        let terminating =
            self.object.deleted().is_some() && !self.has_unfinished_driver() && pods_were_read;
        let launcher = self
            .launcher_states()
            .filter_map(LauncherState::record)
            .min_by_key(|launcher| launcher.is_final);
        Finding {
            object: index.objects[self.at].clone(),
            verdict: ruling.verdict,
            reason: ruling.reason,
            due: ruling.due,
            since: ruling.clock.or(if driver.is_some() {
                self.last_use()
            } else {
                self.last_event()
            }),
            leftover: ruling.verdict.is_leak() || terminating,
            driver: driver.map(|at| index.objects[at].clone()),
            driver_gone: self.drivers.gone && pods_were_read,
            launcher: launcher.cloned(),
            witness: ruling.witness.map(Box::new),
            cascades_to: Shared::default(),
            outcome: None,
        }
    }
}
