//! The last hour's deletes, for the served report.

use std::collections::{HashMap, VecDeque};
use std::{cell::RefCell, rc::Rc, sync::Arc, time::Duration};

use sweeper_cluster::IN_FLIGHT;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Time, Uid};
use sweeper_core::plan::Attempt;
use sweeper_core::trail::{Entry, Held};

const REMEMBER_FOR: Duration = Duration::from_hours(1);
/// The most entries that are kept, which take about 10 MiB. The log has all deletes.
const MOST: usize = 10_000;

type HeldInApp = HashMap<Uid, (Held, bool)>;

pub struct Recent {
    config_hash: String,
    /// Oldest first.
    entries: RefCell<VecDeque<(Time, Arc<Entry>)>>,
    /// What the objects of the last few apps hold, so that an app with thousands of objects is summed up only once.
    held: RefCell<VecDeque<(Rc<App>, HeldInApp)>>,
}

impl Recent {
    pub fn new(config_hash: String) -> Self {
        Self {
            config_hash,
            entries: RefCell::default(),
            held: RefCell::default(),
        }
    }

    pub fn add(&self, app: &Rc<App>, finding: &Finding, attempt: &Attempt, now: Time) {
        let (mut entries, mut apps) = (self.entries.borrow_mut(), self.held.borrow_mut());
        let known = apps.iter().position(|(known, _)| Rc::ptr_eq(known, app));
        let known = known.and_then(|at| apps.remove(at));
        let (app, held) = known.unwrap_or_else(|| (app.clone(), Held::in_app(app, now)));
        let entry = Entry {
            timestamp: now.to_string(),
            outcome: attempt.outcome.to_string(),
            ..Entry::for_archive(&app, finding, &held, &self.config_hash)
        };
        apps.push_front((app, held));
        apps.truncate(4 * IN_FLIGHT);
        let too_old = entries.partition_point(|(at, _)| now.since(*at) > REMEMBER_FOR);
        let too_many = (entries.len() + 1).saturating_sub(MOST);
        entries.drain(..too_old.max(too_many));
        entries.push_back((now, entry.into()));
    }

    /// Newest first.
    pub fn as_of(&self, now: Time) -> Vec<Arc<Entry>> {
        let entries = self.entries.borrow();
        let recent = entries.iter().rev();
        let recent = recent.take_while(|(at, _)| now.since(*at) <= REMEMBER_FOR);
        recent.map(|(_, entry)| entry.clone()).collect()
    }
}
