//! What every step of a sweep works with.

use std::cell::RefCell;

use super::pace::Pacer;
use crate::{
    archive::Archive,
    cluster::{Api, Listing, lease::LeaseRef},
    config::Policy,
    decide::{App, Finding},
    model::Uid,
    plan::{Attempt, Outcomes},
    trail,
};

pub struct Sweep<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    pub listing: &'a Listing,
    pub options: SweepOptions<'a>,
}

pub struct SweepOptions<'a> {
    /// Where the pause is read.
    pub lease: &'a LeaseRef,
    pub dry_run: bool,
    /// The sweep must run inside its [`Archive::beside`].
    pub archive: Option<&'a Archive>,
    /// A daemon's passes run side by side. Each has its own, and they share one rate.
    pub pacer: &'a Pacer,
    /// What is left of `deletesPerSweep`.
    pub budget: usize,
    /// Told of each leak as soon as its outcome is known, unless its mode held it back.
    pub observe: &'a dyn Fn(&Finding, &Attempt),
}

/// The outcomes so far. Each goes to the trail and to the observer as it comes in.
pub struct Progress<'a> {
    observe: &'a dyn Fn(&Finding, &Attempt),
    config_hash: String,
    pub outcomes: RefCell<Outcomes>,
}

impl<'a> Progress<'a> {
    pub fn new(sweep: &Sweep<'a>) -> Self {
        let outcomes = Outcomes {
            dry_run: sweep.options.dry_run,
            ..Outcomes::default()
        };
        Self {
            observe: sweep.options.observe,
            config_hash: sweep.policy.hash(),
            outcomes: outcomes.into(),
        }
    }

    pub fn record(&self, app: &App, finding: &Finding, attempt: Attempt) {
        trail::Entry::new(app, finding, &attempt, &self.config_hash).log();
        (self.observe)(finding, &attempt);
        let uid = finding.object.uid.clone();
        self.outcomes.borrow_mut().attempts.insert(uid, attempt);
    }

    pub fn is_paused(&self) -> bool {
        self.outcomes.borrow().paused.is_some()
    }

    /// Whether this sweep has seen the object go.
    pub fn saw_go(&self, uid: &Uid) -> bool {
        let outcomes = self.outcomes.borrow();
        outcomes
            .attempts
            .get(uid)
            .is_some_and(|attempt| attempt.gone)
    }
}
