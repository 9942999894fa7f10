//! What the daemon's parts share, for the life of the process and for one term as the leader.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use sweeper_archive::Archive;
use sweeper_cluster::cache::{Cache, Sight};
use sweeper_cluster::{Api, Leadership, lease::LeaseRef};
use sweeper_core::decide::{App, Finding};
use sweeper_core::{config::Policy, local_time, model::Activity, model::Outcome, plan::Attempt};
use sweeper_engine::{Brakes, Engine, Follower, Ledger, Source, SuspectEvents};
use sweeper_report::Origin;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::{recent::Recent, state::State};

/// What lasts from one term to the next.
pub struct Daemon<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    pub origin: &'a Origin,
    pub has_election: bool,
    pub lease: &'a LeaseRef,
    pub archive: Option<&'a Archive>,
    pub state: &'a State,
    pub brakes: &'a Brakes,
    pub shutdown: &'a CancellationToken,
    /// Notified by the schedule, and by the election when this process becomes the leader.
    pub wake: &'a Notify,
    pub leadership: Leadership,
    pub ledger: RefCell<Ledger>,
    pub suspect_events: SuspectEvents,
    /// For `status`. Each write of the Lease carries it.
    pub activity: RefCell<Activity>,
    /// Only where the report is served.
    pub recent: Option<Recent>,
}

pub struct Term<'a> {
    pub daemon: &'a Daemon<'a>,
    /// Its calls are halted by a signal, and when this process no longer leads.
    pub api: &'a Api,
    pub cache: &'a RefCell<Cache>,
    pub source: Source<'a>,
    pub engine: &'a Engine<'a>,
    pub follower: Follower<'a>,
    /// The last sight in which pods could be read.
    pub last_good_sight: Cell<Option<Rc<Sight>>>,
    /// Whether the served report is the last one from before the pods became unreadable.
    pub is_blind: Cell<bool>,
}

impl Daemon<'_> {
    pub fn observe(&self, app: &Rc<App>, finding: &Finding, attempt: &Attempt) {
        let (clock, outcome) = (&self.api.clock, attempt.outcome);
        let now = clock.now().unwrap_or_else(local_time);
        // Deferrals are counted once by each scheduled sweep instead, since the engine may defer one leak many times.
        if outcome != Outcome::Deferred {
            self.ledger.borrow_mut().note_outcome(finding, attempt, now);
        }
        if outcome == Outcome::Deleted {
            self.activity.borrow_mut().count_a_delete(now);
        }
        if matches!(outcome, Outcome::Deleted | Outcome::Released) {
            if let Some(delay) = finding.due.and_then(|due| clock.seconds_since(due)) {
                self.state.metrics.release_delay.observe(delay);
            }
            if let Some(recent) = &self.recent {
                recent.add(app, finding, attempt, now);
            }
        }
    }
}
