//! What the scheduler, each batch and a daemon's follower work on together.

use std::{cell::RefCell, collections::HashSet, rc::Rc};

use sweeper_archive::Archive;
use sweeper_cluster::cache::{Cache, Sight};
use sweeper_cluster::{Api, Halt, lease::LeaseRef};
use sweeper_core::config::{Policy, Schedule};
use sweeper_core::decide::{App, Finding};
use sweeper_core::mask::{AppRegex, mask_with};
use sweeper_core::model::{Outcome, Text, Time, Uid, Verdict};
use sweeper_core::plan::{Attempt, Outcomes};
use sweeper_core::trail;
use tokio::sync::{Notify, Semaphore, watch};
use tokio::time::Instant;

use super::queue::{Batch, Queue};
use super::{brakes::Brakes, events::SweptEvents, pace::Pacer, tries::Tries, work::Work};

#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    /// Where the pause is read.
    pub lease: &'a LeaseRef,
    /// The engine must run inside its [`Archive::beside`].
    pub archive: Option<&'a Archive>,
    pub brakes: &'a Brakes,
    pub dry_run: bool,
    /// Told of each leak as soon as its outcome is known.
    pub observe: &'a dyn Fn(&Rc<App>, &Finding, &Attempt),
}

pub struct Engine<'a> {
    pub(crate) setup: Setup<'a>,
    pub(crate) cache: &'a RefCell<Cache>,
    pub(crate) pacer: Pacer,
    pub(crate) queue: RefCell<Queue>,
    pub(crate) tries: RefCell<Tries>,
    /// Since the last [`Self::begin_sweep`].
    pub outcomes: RefCell<Outcomes>,
    pub(crate) config_hash: String,
    /// Of the sweep that is under way: what ends it early, and until when its deletes count against the brakes.
    pub(crate) sweep: RefCell<Option<(Halt, Instant)>>,
    pub(crate) events: SweptEvents,
    /// They are not asked for there again, since each refusal is a line in the cluster's audit log.
    pub(crate) secrets_forbidden_in: RefCell<HashSet<Text>>,
    /// Has the scheduler look at the queue again.
    pub(crate) woken: Notify,
    /// The lowest number of the work that is not done, and that no brake holds.
    pub(crate) first_open: watch::Sender<Option<u64>>,
}

impl<'a> Engine<'a> {
    pub fn new(mut setup: Setup<'a>, cache: &'a RefCell<Cache>) -> Self {
        setup.archive.take_if(|_| setup.dry_run);
        let limits = &setup.policy.config.limits;
        Self {
            setup,
            cache,
            pacer: Pacer::new(limits),
            queue: Queue::new(limits, setup.archive.is_some_and(Archive::takes_logs)).into(),
            tries: RefCell::default(),
            outcomes: RefCell::default(),
            config_hash: setup.policy.hash(),
            sweep: RefCell::default(),
            events: SweptEvents::default(),
            secrets_forbidden_in: RefCell::default(),
            woken: Notify::new(),
            first_open: watch::Sender::new(None),
        }
    }

    /// Whether the queue is refilled as the cluster changes. If not, what a sweep leaves waits for the next. A cron
    /// schedule says when deletes may happen, such as only at night.
    pub(crate) fn is_continuous(&self) -> bool {
        self.cache.borrow().is_watched
            && matches!(self.setup.policy.config.schedule, Schedule::Every(_))
    }

    pub(crate) fn is_in_a_sweep(&self) -> bool {
        self.sweep.borrow().is_some()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.outcomes.borrow().paused.is_some()
    }

    /// The server's time.
    pub(crate) fn now(&self) -> Time {
        self.cache.borrow().now(self.setup.api)
    }

    pub(crate) fn push(&self, work: Work) {
        for workload in work.pending.iter().filter(|_| work.is_a_nudge()) {
            let uid = workload.object.uid.clone();
            self.tries.borrow_mut().nudged.insert(uid);
        }
        self.queue.borrow_mut().push(work);
        self.woken.notify_one();
    }

    /// For work that has left the queue for good. The scheduler is woken, since the breaker may close without this work's runs.
    pub(crate) fn finish(&self, work: Work) {
        self.woken.notify_one();
        if !self.setup.dry_run {
            (self.events).add(&work, &self.regex_of(&work.app), self.now());
        }
    }

    /// Only the archive reads ConfigMaps, which is where Spark puts an app's `spark.redaction.regex`.
    fn regex_of(&self, app: &App) -> Rc<AppRegex> {
        (self.setup.archive).map_or_else(Rc::default, |archive| archive.regex_of(app))
    }
}

/// What every step of one batch works with.
pub(crate) struct Reconciler<'a> {
    pub engine: &'a Engine<'a>,
    pub api: Api,
    pub policy: &'a Policy,
    /// What could be read when the batch began.
    pub sight: Rc<Sight>,
    pub batch: Batch,
    /// One for each of the batch's slots.
    pub slots: Semaphore,
    /// The objects whose write a stop cut off after it was sent. The server may have carried it out.
    pub cut_off: RefCell<HashSet<Uid>>,
}

impl Reconciler<'_> {
    pub fn must_stop(&self) -> bool {
        self.engine.is_paused()
            || self.batch.health.given_up.get()
            || self.api.halt.reason().is_some()
            || self.batch.cut_short.is_cancelled()
    }

    /// Ends an object's turn without a write.
    pub fn conclude(&self, work: &mut Work, finding: Rc<Finding>, attempt: Attempt) {
        work.note(finding.clone(), attempt.outcome);
        self.announce(work.number, &work.app, &finding, attempt);
    }

    /// Writes an outcome to the log of deletes, and tells the cache, the observer and the queue.
    pub fn announce(
        &self,
        work_number: u64,
        app: &Rc<App>,
        finding: &Finding,
        mut attempt: Attempt,
    ) {
        let (engine, object) = (self.engine, &finding.object);
        let regex = engine.regex_of(app);
        let finding = &finding.clone().masked(&regex);
        // A webhook that refuses a delete may quote the object.
        attempt.error = attempt.error.map(|it| mask_with(&regex, &it).into_owned());
        trail::Entry::new(app, finding, &attempt, &engine.config_hash).log();
        (engine.setup.observe)(app, finding, &attempt);
        if attempt.gone {
            engine.cache.borrow_mut().note_gone(object, &self.api);
        } else if attempt.outcome.is_settled() {
            engine.tries.borrow_mut().note_done(object);
        }
        if (finding.verdict, attempt.outcome) == (Verdict::Release, Outcome::Released) {
            // The nudges take the release's place in line, so that the sweep that released waits for them.
            let mut nudges = Work::nudges(app.clone(), finding);
            nudges.number = work_number;
            engine.push(nudges);
        }
        let attempts = &mut engine.outcomes.borrow_mut().attempts;
        attempts.insert(object.uid.clone(), attempt);
    }
}
