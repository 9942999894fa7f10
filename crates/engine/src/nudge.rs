//! Checks that Kueue finished the pod groups that were released, and nudges the drivers of those that it did not.
//!
//! Kueue looks at a group whenever one of its pods changes. It picks one pod to stand for the group, and does nothing if
//! it does not manage that one, as with a failed executor that has lost its label. So it can overlook a release. Each
//! further change to the driver makes it pick again.

use sweeper_archive::Receipt;
use sweeper_core::{decide::Finding, schedulers::kueue::MAX_NUDGES};
use tokio::time::Instant;

use super::work::{BETWEEN_NUDGES, Work};
use super::{engine::Reconciler, second_look::Clearance, send::NotWritten};

enum Next {
    LookAgain,
    /// Kueue still runs the group, and nothing more can be done about it for now.
    GiveUp,
    Forget,
}

/// Whether this process has just released the group. Else the finding is the suspect that it became then.
fn follows_the_release(workload: &Finding) -> bool {
    workload.verdict.is_leak()
}

impl Reconciler<'_> {
    pub async fn nudge(&self, work: &mut Work, clearance: &Clearance) {
        let (Some(looks_left), Some(workload)) = (&mut work.looks_left, work.batch.first()) else {
            return;
        };
        *looks_left -= 1;
        work.steps_taken += 1;
        match self.nudge_once(workload, clearance).await {
            Next::LookAgain if *looks_left > 0 => {
                return work.not_before = Instant::now() + BETWEEN_NUDGES;
            }
            Next::LookAgain | Next::GiveUp if follows_the_release(workload) => {
                let unfinished = &mut self.engine.outcomes.borrow_mut().unfinished_groups;
                unfinished.push(workload.object.clone());
            }
            _ => {}
        }
        work.give_up();
    }

    async fn nudge_once(&self, finding: &Finding, clearance: &Clearance) -> Next {
        let Ok(cleared) = clearance.of(finding) else {
            return Next::Forget;
        };
        let (workload, nudges) = (&finding.object, cleared.finding().nudges_since_release());
        let Some(nudges) = nudges.filter(|&nudges| nudges < MAX_NUDGES) else {
            return Next::GiveUp;
        };
        // Kueue finishes no group while one of its pods is still shutting down, so a nudge would be wasted.
        match clearance
            .workloads_with_unfinished_pods
            .contains(&workload.name)
        {
            true if follows_the_release(finding) => return Next::LookAgain,
            true => return Next::GiveUp,
            false => {}
        }
        let Some(receipt) = Receipt::for_nudge(cleared.finding()) else {
            return Next::Forget;
        };
        let (next, error) = match self.write(cleared, &receipt, clearance).await {
            Ok(_) => (Next::LookAgain, None),
            Err(NotWritten::Failed(failure)) => (Next::GiveUp, Some(failure.to_string())),
            Err(_) => return Next::LookAgain,
        };
        tracing::info!(
            event = "nudge",
            namespace = workload.namespace.as_str(),
            kind = workload.kind.name,
            name = workload.name.as_str(),
            nudge = nudges + 1,
            error,
            "Kueue has not finished a pod group that was released",
        );
        next
    }
}
