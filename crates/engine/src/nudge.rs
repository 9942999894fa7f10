//! Checks that Kueue finished the pod groups that were released, and nudges the drivers of those that it did not.
//!
//! Kueue looks at a group whenever one of its pods changes. It picks one pod to stand for the group, and does nothing if
//! it does not manage that one, as with a failed executor that has lost its label. So it can overlook a release. Each
//! further change to the driver makes it pick again.

use std::{rc::Rc, time::Duration};

use sweeper_archive::Receipt;
use sweeper_core::{
    decide::{App, Finding},
    schedulers::kueue::MAX_NUDGES,
};
use tokio::time::Instant;

use super::{reconcile::Reconciler, second_look::Clearance, send::NotWritten, work::Work};

/// Kueue needs about this long to act on a change.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
/// One after each write, and two to spare for executors that are still terminating.
const LOOKS: u8 = MAX_NUDGES + 3;

#[derive(Clone, Copy)]
pub struct Nudging {
    looks_left: u8,
    /// Whether this process has just released the group.
    follows_the_release: bool,
}

enum Next {
    LookAgain,
    /// Kueue still runs the group, and nothing more can be done about it for now.
    GiveUp,
    Forget,
}

impl Work {
    /// For the Workload of a pod group that was released earlier.
    pub fn nudges(app: Rc<App>, workload: &Finding) -> Self {
        let mut work = Self::new(app, [Rc::new(workload.clone())]);
        work.nudging = Some(Nudging {
            looks_left: LOOKS,
            follows_the_release: workload.verdict.is_leak(),
        });
        work.not_before += BETWEEN_LOOKS;
        work
    }

    /// It has the number of the release's work, so that a sweep waits for it.
    pub fn nudges_after_release(app: Rc<App>, workload: &Finding, number: u64) -> Self {
        let mut work = Self::nudges(app, workload);
        work.number = number;
        work
    }

    /// Whether it waits only for Kueue to act, as opposed to backing off.
    pub fn is_a_follow_up(&self) -> bool {
        self.nudging.is_some() && self.not_before <= Instant::now() + BETWEEN_LOOKS
    }
}

impl Reconciler<'_> {
    pub(super) async fn nudge(&self, work: &mut Work, clearance: &Clearance) {
        let (Some(nudging), Some(workload)) = (&mut work.nudging, work.batch.first()) else {
            return;
        };
        let next = self
            .nudge_once(workload, nudging.follows_the_release, clearance)
            .await;
        nudging.looks_left -= 1;
        work.steps_taken += 1;
        match next {
            Next::LookAgain if nudging.looks_left > 0 => {
                return work.not_before = Instant::now() + BETWEEN_LOOKS;
            }
            Next::LookAgain | Next::GiveUp if nudging.follows_the_release => {
                let unfinished = &mut self.engine.outcomes.borrow_mut().unfinished_groups;
                unfinished.push(workload.object.clone());
            }
            _ => {}
        }
        work.give_up();
    }

    async fn nudge_once(
        &self,
        finding: &Finding,
        follows_the_release: bool,
        clearance: &Clearance,
    ) -> Next {
        let Ok(cleared) = clearance.of(finding) else {
            return Next::Forget;
        };
        let (workload, nudges) = (&finding.object, cleared.finding().nudges_since_release());
        let Some(nudges) = nudges.filter(|&nudges| nudges < MAX_NUDGES) else {
            return Next::GiveUp;
        };
        // Kueue finishes no group while one of its pods is still shutting down, so a nudge would be wasted.
        if clearance.has_unfinished_member(workload) {
            return if follows_the_release {
                Next::LookAgain
            } else {
                Next::GiveUp
            };
        }
        let Some(receipt) = Receipt::for_nudge(cleared.finding()) else {
            return Next::Forget;
        };
        let error = match self.write(&cleared, &receipt, clearance).await {
            Ok(_) => None,
            Err(NotWritten::Failed(failure)) => Some(failure),
            Err(_) => return Next::LookAgain,
        };
        tracing::info!(
            event = "nudge",
            namespace = workload.namespace.as_str(),
            kind = workload.kind.name,
            name = workload.name.as_str(),
            nudge = nudges + 1,
            error = error.as_ref().map(ToString::to_string),
            "Kueue has not finished a pod group that was released",
        );
        match error {
            None => Next::LookAgain,
            Some(_) => Next::GiveUp,
        }
    }
}
