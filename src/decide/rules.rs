//! The table of rules. The first row that matches gives the verdict.

use super::{
    cascade,
    case::{Case, Ruling},
    index::LauncherState,
    plan::Witness,
};
use crate::model::{Class, OwnerKind, Pod, Reason, Role, Verdict};

impl Case<'_> {
    pub fn ruling(&self) -> Ruling {
        let ruling = self
            .terminating()
            .or_else(|| self.pinned())
            .or_else(|| self.foreign_owner())
            .or_else(|| self.driver_live())
            .or_else(|| self.unknown())
            .or_else(|| self.launcher_active())
            .or_else(|| self.client_mode())
            .or_else(|| self.in_use())
            .or_else(|| self.owns_kept())
            .or_else(|| self.kind_disabled())
            .or_else(|| self.not_due())
            .or_else(|| self.run_by_kueue())
            .unwrap_or_else(|| self.leak(Verdict::Delete));
        if ruling.verdict.is_leak() {
            self.caution().unwrap_or(ruling)
        } else {
            ruling
        }
    }

    /// Row 1.
    fn terminating(&self) -> Option<Ruling> {
        let deleted = self.object.deleted()?;
        if self.has_unfinished_driver() && !self.object.has_role(Role::Driver) {
            return None;
        }
        Some(match self.grace_has_passed(deleted) {
            true => Ruling::suspect(Reason::StuckTerminating, Some(deleted)),
            false => Ruling::new(Verdict::Wait, Reason::Terminating),
        })
    }

    /// Row 2.
    fn pinned(&self) -> Option<Ruling> {
        self.world.traits[self.at].pinned.then(|| {
            let mut holders = [self.at]
                .into_iter()
                .chain(self.drivers.pods.iter().copied());
            let holder =
                holders.find(|&at| self.world.index.objects[at].pin().holds_at(self.world.now));
            holder.map_or(Ruling::keep(Reason::Pinned), |holder| {
                self.kept_for(Reason::Pinned, holder)
            })
        })
    }

    /// Row 3.
    fn foreign_owner(&self) -> Option<Ruling> {
        let object = self.object;
        let managed =
            !object.is(Class::Pod) && object.owners.is_empty() && object.manager().is_some();
        let owned = object.owners_that_are(OwnerKind::Foreign).next().is_some();
        (owned || managed || object.is_named_claim()).then(|| Ruling::keep(Reason::ForeignOwner))
    }

    /// Row 4.
    fn driver_live(&self) -> Option<Ruling> {
        self.has_unfinished_driver().then(|| {
            self.suspect_driver()
                .unwrap_or(Ruling::keep(Reason::DriverLive))
        })
    }

    /// Row 5.
    pub fn unknown(&self) -> Option<Ruling> {
        let index = &self.world.index;
        let unread_launcher = self
            .launchers
            .iter()
            .find(|id| matches!(index.launcher(id), LauncherState::Unread));
        let needed = [
            (Class::Pod, true),
            (
                Class::Claim,
                self.object.is(Class::Pod) || self.drivers.is_none(),
            ),
            (Class::ConfigMap, self.drivers.is_none()),
        ];
        let unread = needed
            .into_iter()
            .filter(|(_, needed)| *needed)
            .find_map(|(class, _)| index.unread(class));
        let unread = unread.or_else(|| Some(unread_launcher?.kind.clone()))?;
        Some(Ruling::unknown(Witness::Unread(unread)))
    }

    /// Row 6. No retry has a use for the executors of a dead attempt.
    pub fn launcher_active(&self) -> Option<Ruling> {
        let outlived_its_driver = match self.drivers.pods.is_empty() {
            true => self.drivers.gone,
            false => self.object.is_unfinished_pod(),
        };
        let exempt = self.object.has_role(Role::Executor) && outlived_its_driver;
        let active = self
            .launcher_states()
            .any(|state| matches!(state, LauncherState::Active(_)));
        (active && !exempt).then(|| Ruling::keep(Reason::LauncherActive))
    }

    /// Row 7. The driver may be alive outside the cluster.
    fn client_mode(&self) -> Option<Ruling> {
        if !self.drivers.is_none()
            || self.object.has_role(Role::Executor) && self.object.is_finished_pod()
        {
            None
        } else if self.app.has_unfinished_executor {
            Some(Ruling::keep(Reason::ExternalDriver))
        } else if self.app.has_executor_storage {
            Some(
                self.driver_unseen()
                    .unwrap_or(Ruling::keep(Reason::ExternalDriver)),
            )
        } else {
            self.object
                .group()?
                .queueing
                .then(|| Ruling::keep(Reason::Queued))
        }
    }

    /// Row 8.
    pub fn in_use(&self) -> Option<Ruling> {
        let user = self.world.user_of(self.at, |_| true)?;
        Some(self.kept_for(Reason::InUse, user))
    }

    /// Row 9.
    pub fn owns_kept(&self) -> Option<Ruling> {
        let world = self.world;
        let must_stay = |&owned: &usize| {
            let object = &world.index.objects[owned];
            object.has_role(Role::Driver) && object.is_unfinished_pod()
                || world.traits[owned].pinned
                || world
                    .user_of(owned, |user| !world.apps.share_an_app(user, self.at))
                    .is_some()
                || object.is_named_claim()
        };
        let owned = cascade::descendants(&world.index, self.at, |_| true)
            .into_iter()
            .find(must_stay)?;
        Some(self.kept_for(Reason::OwnsKept, owned))
    }

    /// Row 10.
    pub fn kind_disabled(&self) -> Option<Ruling> {
        (!self.world.policy.may_delete(self.object.kind))
            .then(|| Ruling::keep(Reason::KindDisabled))
    }

    /// Row 11.
    fn not_due(&self) -> Option<Ruling> {
        if self.object.created.is_none() {
            return Some(Ruling::unknown(Witness::NoCreationTime));
        }
        let due = self.due();
        let reason = if self.object.is_finished_pod() {
            Reason::Retention
        } else {
            Reason::Grace
        };
        due.is_none_or(|due| self.world.now < due).then(|| Ruling {
            due,
            ..Ruling::new(Verdict::Wait, reason)
        })
    }

    /// Row 12. Deleting the Workload would make Kueue delete the finished driver, or run the app again.
    fn run_by_kueue(&self) -> Option<Ruling> {
        let (index, workload) = (&self.world.index, self.object.group()?);
        let launcher_owns_it = self.object.owners_that_are(OwnerKind::Launcher);
        let has_owner = index.pod_owners(self.object).any(|owner| owner.is_ok())
            || launcher_owns_it
                .into_iter()
                .any(|owner| cascade::launcher_of(index, owner).record().is_some());
        if !workload.run_by_kueue || !has_owner {
            return None;
        }
        let group_driver = self
            .drivers
            .last_to_end(index)
            .filter(|_| workload.of_pod_group);
        let drivers_are_going = || {
            self.drivers
                .pods
                .iter()
                .all(|&driver| self.is_going(driver))
        };
        // Kueue would delete each pod of the group.
        let a_member_is_pinned = index
            .pod_owners(self.object)
            .flatten()
            .any(|member| self.world.traits[member].pinned);
        match group_driver.map(|at| &index.objects[at]) {
            // That driver would hang on Kueue's finalizer without it.
            Some(_) if !a_member_is_pinned && drivers_are_going() => None,
            Some(driver)
                if driver.has_role(Role::Driver)
                    && self.world.policy.config.release_kueue_groups =>
            {
                Some(self.leak(Verdict::Release))
            }
            _ => Some(Ruling::suspect(Reason::KueueUnfinished, self.last_event())),
        }
    }

    /// Row 13.
    fn leak(&self, verdict: Verdict) -> Ruling {
        let reason = match self.last_driver().map(Pod::succeeded) {
            Some(true) => Reason::DriverSucceeded,
            Some(false) => Reason::DriverFailed,
            None => Reason::DriverGone,
        };
        Ruling {
            due: self.due(),
            ..Ruling::new(verdict, reason)
        }
    }

    fn is_going(&self, driver: usize) -> bool {
        let pod = &self.world.index.objects[driver];
        let app = self
            .world
            .apps
            .of(driver)
            .filter(|_| pod.has_role(Role::Driver));
        pod.deleted().is_some()
            || app.is_some_and(|app| {
                Case::new(self.world, app, driver).ruling().verdict == Verdict::Delete
            })
    }
}
