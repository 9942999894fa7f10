//! What a sweep did with a plan.

use std::collections::HashMap;

use crate::decide::Finding;
use crate::model::{Arc, Object, Outcome, Text, Uid};

/// Why a sweep ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("the process was told to stop")]
    Shutdown,
    #[error("the sweep ran past limits.sweepDeadline")]
    Deadline,
    #[error("the Lease could not be renewed in time")]
    NotLeader,
    #[error("standard error is closed or blocked, so a delete could not be recorded")]
    CannotRecord,
}

/// How one leak's turn ended.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub outcome: Outcome,
    /// The object no longer exists. After a delete, a finalizer or a grace period may still hold it.
    pub gone: bool,
    pub error: Option<String>,
}

impl From<Outcome> for Attempt {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            gone: outcome == Outcome::AlreadyGone,
            error: None,
        }
    }
}

impl Attempt {
    pub fn failed(cause: impl ToString) -> Self {
        Self {
            error: Some(cause.to_string()),
            ..Outcome::Failed.into()
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcomes {
    pub attempts: HashMap<Uid, Attempt>,
    pub dry_run: bool,
    pub budget_spent: bool,
    /// The reason that the Lease gives.
    pub paused: Option<String>,
    pub halted: Option<Stop>,
    /// The namespaces where so many calls failed in a row that the rest was left for the next sweep.
    pub given_up: Vec<Text>,
    /// The Workloads that this sweep released, and that Kueue has not finished all the same.
    pub unfinished_groups: Vec<Arc<Object>>,
    /// The unfinished drivers that stay, since the Warning Event for their owners was refused.
    pub unwarned: Vec<Arc<Object>>,
}

impl Outcomes {
    /// With those of a sweep of other namespaces.
    pub fn beside(mut self, other: Self) -> Self {
        self.attempts.extend(other.attempts);
        self.budget_spent |= other.budget_spent;
        self.paused = self.paused.or(other.paused);
        self.halted = self.halted.or(other.halted);
        self.given_up.extend(other.given_up);
        self.unfinished_groups.extend(other.unfinished_groups);
        self.unwarned.extend(other.unwarned);
        self
    }

    pub fn attempt(&self, finding: &Finding) -> Option<&Attempt> {
        self.attempts.get(&finding.object.uid)
    }

    /// Every leak has an outcome, and nothing else does. One that the sweep did not reach is deferred.
    pub fn of(&self, finding: &Finding) -> Option<Outcome> {
        let attempted = self.attempt(finding).map(|attempt| attempt.outcome);
        let is_leak = finding.verdict.is_leak();
        is_leak.then(|| attempted.unwrap_or(Outcome::Deferred))
    }
}
