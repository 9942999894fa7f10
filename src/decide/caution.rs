//! The last checks of what the table would delete. They can only keep.

use super::{
    cascade,
    case::{Case, Ruling},
    drivers::drivers_of,
    plan::Witness,
};
use crate::model::{Class, Kind, OwnerKind, Reason, Role, Sight};

impl Case<'_> {
    pub fn caution(&self) -> Option<Ruling> {
        self.unknown_version()
            .or_else(|| self.depends_on_an_unreadable_kind())
            .or_else(|| self.cascades_to_the_living())
    }

    /// A later API version may give the fields another meaning.
    fn unknown_version(&self) -> Option<Ruling> {
        (!self.object.kind.knows(&self.object.api_version))
            .then(|| Ruling::unknown(Witness::UnknownVersion))
    }

    /// A failed list must never add a delete: what it hid may be pinned or in use, or may select an override.
    fn depends_on_an_unreadable_kind(&self) -> Option<Ruling> {
        let may_own = |kind: &Kind| {
            self.object.pod().is_some_and(|pod| match kind.class {
                Class::Workload if pod.queued_by_kueue => true,
                Class::Workload | Class::PodGroup => pod.uses.iter().any(|used| used.kind == kind),
                _ => pod.role == Role::Driver,
            })
        };
        let may_select_an_override = |kind| {
            self.world.policy.override_depends_on(
                kind,
                &self.object.namespace,
                self.app.has_driver_pod,
            )
        };
        let mut unreadable = self
            .world
            .index
            .unseen_kinds()
            .filter(|(_, sight)| *sight == Sight::Unreadable);
        let (kind, _) =
            unreadable.find(|(kind, _)| may_own(kind) || may_select_an_override(kind))?;
        Some(Ruling::unknown(Witness::Unread(kind.resource().into())))
    }

    /// Row 9 lets an app's own pods go down with it. But where runs share an id, they may be a new run's.
    fn cascades_to_the_living(&self) -> Option<Ruling> {
        let (world, index) = (self.world, &self.world.index);
        let other_live_driver = |at: usize| {
            let is_other =
                |&driver: &usize| driver != self.at && index.objects[driver].is_unfinished_pod();
            world.traits[at].has_unfinished_driver
                && drivers_of(index, &world.apps, at).pods.iter().any(is_other)
        };
        // A suspect driver takes its own workers along. That is what `deleteSuspects` asks for.
        let goes_with_it = |pod: usize| {
            let is_its_worker = || {
                index.objects[pod].is_worker()
                    && drivers_of(index, &world.apps, pod).pods == [self.at]
            };
            pod == self.at || self.object.is_unfinished_pod() && is_its_worker()
        };
        let is_needed = |at: usize| {
            world.traits[at].live && !goes_with_it(at)
                || other_live_driver(at)
                || world.user_of(at, |user| !goes_with_it(user)).is_some()
        };
        let has_lasting_owner = |at: usize| {
            index.objects[at].owners.iter().any(|owner| match owner.is {
                OwnerKind::Pod => index
                    .pod(&owner.uid)
                    .is_some_and(|pod| world.traits[pod].live && !goes_with_it(pod)),
                OwnerKind::Launcher => cascade::launcher_of(index, owner)
                    .record()
                    .is_some_and(|launcher| launcher.uid == owner.uid),
                OwnerKind::Foreign => false,
            })
        };
        let mut owned = cascade::descendants(index, self.at, |_| true).into_iter();
        let needed = owned.find(|&at| is_needed(at) && !has_lasting_owner(at))?;
        Some(self.kept_for(Reason::OwnsKept, needed))
    }
}
