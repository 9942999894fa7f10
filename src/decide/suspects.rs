//! Probably leaked, but not provably: the suspects of rows 4 and 7, and when `deleteSuspects` takes them.

use super::{
    case::{Case, Ruling},
    index::LauncherState,
};
use crate::model::{Class, Phase, Reason, Role, Time, Verdict};

struct Suspicion {
    reason: Reason,
    /// `None` if the moment is not on record. It is then raised by the object's age, and never deleted.
    clock: Option<Time>,
}

impl Case<'_> {
    /// For an unfinished driver that is probably of no use.
    pub fn suspect_driver(&self) -> Option<Ruling> {
        let pod = self.object.pod().filter(|pod| pod.role == Role::Driver)?;
        let created = self.object.created;
        let mut suspicions = Vec::new();
        let mut suspect = |reason, clock| suspicions.push(Suspicion { reason, clock });

        if pod.exited_for_good.is_some() {
            suspect(Reason::DriverExited, pod.exited_for_good);
        }
        let is_missing = |name| self.world.index.is_known_missing(Class::ConfigMap, name);
        if pod.phase == Phase::Pending && pod.conf_map.as_deref().is_some_and(is_missing) {
            suspect(Reason::SubmissionAbandoned, created);
        }
        for state in self.launcher_states() {
            match state {
                LauncherState::Final(launcher) => suspect(Reason::LauncherFinished, launcher.ended),
                LauncherState::Gone => suspect(Reason::LauncherGone, created),
                LauncherState::Active(_) | LauncherState::Unread => {}
            }
        }
        self.raise(suspicions)
    }

    /// For what an idle or dead client-mode app has left.
    pub fn driver_unseen(&self) -> Option<Ruling> {
        self.raise(vec![Suspicion {
            reason: Reason::DriverUnseen,
            clock: self.object.created,
        }])
    }

    /// Of several, one that may be deleted wins, else the first.
    fn raise(&self, mut suspicions: Vec<Suspicion>) -> Option<Ruling> {
        suspicions.retain(|suspicion| {
            suspicion
                .clock
                .or(self.object.created)
                .is_some_and(|clock| self.grace_has_passed(clock))
        });
        let first = suspicions.first()?;
        let deletable = suspicions
            .iter()
            .find_map(|suspicion| self.deletion(suspicion));
        Some(deletable.unwrap_or(Ruling::suspect(first.reason, first.clock)))
    }

    fn deletion(&self, &Suspicion { reason, clock }: &Suspicion) -> Option<Ruling> {
        // A rerun's new driver can appear while its launcher still shows the end of the run before.
        let start = clock?.max(self.object.created?);
        let due = start.after(self.app.policy.deletes_suspect_after(reason)?);
        let kept = self
            .unknown()
            .or_else(|| self.launcher_active())
            .or_else(|| self.in_use())
            .or_else(|| self.owns_kept())
            .or_else(|| self.kind_disabled())
            .or_else(|| self.caution());
        (self.world.now >= due && kept.is_none()).then(|| Ruling {
            due: Some(due),
            clock,
            ..Ruling::new(Verdict::Delete, reason)
        })
    }
}
