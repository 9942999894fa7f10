//! The budget and the breaker. A daemon counts both over the last schedule period, and not batch by batch: a hundred
//! batches of one app each must trip the breaker just as one batch of a hundred would.
//!
//! The counts are kept on the Lease, so that neither a restart nor a new leader resets them.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashSet};
use std::{iter::repeat_n, time::Duration};

use sweeper_cluster::{BRAKES_ANNOTATION, Halt, ServerClock, StoredCharge};
use sweeper_core::config::{BreakerScope, Config, Limits, Schedule};
use sweeper_core::model::{EVERYWHERE, Text, Time};
use sweeper_core::plan::{Breaker, Run, RunsByNamespace, by_namespace};
use tokio::sync::{Notify, watch};
use tokio::time::Instant;

/// Charges that end within this share of a period become one, which keeps the annotation short.
const BUCKETS: u32 = 30;

/// The runs that are taken over from the Lease, at most. Any breaker is open by then.
const MOST_RESTORED_RUNS: u64 = 100_000;

pub struct Brakes {
    limits: Limits,
    schedule: Schedule,
    /// A command's plan has passed the breaker already, or a person has let it pass.
    has_passed_the_breaker: bool,
    charges: RefCell<Vec<Charge>>,
    last_id: Cell<ChargeId>,
    /// The namespaces where the breaker holds an app back.
    open_in: RefCell<BTreeSet<Text>>,
    /// The id of the last charge that is on the Lease. `None` without an election.
    saved: Option<watch::Sender<ChargeId>>,
    /// Asks the election to write the Lease now, and not at its next renewal.
    pub wants_saving: Notify,
}

/// What one batch has deleted or, while it is under way, may delete.
struct Charge {
    /// Only while the batch is under way.
    id: Option<ChargeId>,
    /// Its `end` before others were merged into it. Merging is measured from here, so `end` cannot creep on for ever.
    first_end: Instant,
    /// When it stops counting.
    end: Instant,
    deletes: usize,
    runs: Vec<Run>,
}

pub type ChargeId = u64;

impl Charge {
    fn new(id: Option<ChargeId>, end: Instant, deletes: usize, runs: Vec<Run>) -> Self {
        Self {
            id,
            first_end: end,
            end,
            deletes,
            runs,
        }
    }
}

impl Brakes {
    pub fn of_a_daemon(config: &Config, has_lease: bool) -> Self {
        Self {
            limits: config.limits.clone(),
            schedule: config.schedule.clone(),
            has_passed_the_breaker: false,
            charges: RefCell::default(),
            last_id: Cell::new(0),
            open_in: RefCell::default(),
            saved: has_lease.then(|| watch::Sender::new(0)),
            wants_saving: Notify::new(),
        }
    }

    /// For `sweep`, whose budget does not come back however long it runs.
    pub fn of_one_sweep(config: &Config) -> Self {
        Self {
            schedule: Schedule::Every(Duration::from_hours(24 * 366)),
            has_passed_the_breaker: true,
            ..Self::of_a_daemon(config, false)
        }
    }

    fn period(&self) -> Duration {
        self.schedule.time_to_next().unwrap_or_default()
    }

    /// When the deletes of a batch that starts now stop counting. That is a little before the next scheduled sweep, whose
    /// timer is not exact, and which is to have a whole budget of its own.
    pub fn end_of_period(&self) -> Instant {
        let period = self.period();
        Instant::now() + period - (period / 10).min(Duration::from_secs(1))
    }

    fn current(&self) -> std::cell::RefMut<'_, Vec<Charge>> {
        let mut charges = self.charges.borrow_mut();
        charges.retain(|charge| charge.id.is_some() || charge.end > Instant::now());
        charges
    }

    /// When some of the budget, or of the breaker's count, next comes back.
    pub(crate) fn next_relief(&self) -> Option<Instant> {
        let charges = self.current();
        let ends = charges.iter().map(|charge| charge.end);
        ends.filter(|end| *end > Instant::now()).min()
    }

    /// The runs that have lost unfinished pods in this period.
    pub(crate) fn runs_of_the_period(&self) -> RunsByNamespace {
        let charges = self.current();
        let settled = charges.iter().filter(|charge| charge.id.is_none());
        by_namespace(settled.flat_map(|charge| &charge.runs))
    }

    /// `waiting` are the runs whose unfinished pods are in the queue. Each run counts once, in however many batches it is.
    pub(crate) fn breaker_with<'r>(&self, waiting: impl Iterator<Item = &'r Run>) -> Breaker {
        let (waiting, charges) = (HashSet::<_>::from_iter(waiting), self.current());
        let charged = charges.iter().take_while(|_| !waiting.is_empty());
        let charged = charged.flat_map(|charge| &charge.runs);
        let beside = by_namespace(charged.filter(|run| !waiting.contains(run)));
        let waiting = by_namespace(waiting.into_iter());
        Breaker::new(waiting, &beside, &self.limits, self.has_passed_the_breaker)
    }

    pub(crate) fn note_open_in(&self, namespaces: &BTreeSet<Text>) {
        self.open_in.borrow_mut().clone_from(namespaces);
    }

    pub fn is_open(&self) -> bool {
        !self.open_in.borrow().is_empty()
    }

    /// For the Lease. A command that sees one namespace could not work out that the others have opened the breaker.
    pub fn where_open(&self) -> Option<String> {
        self.is_open().then(|| match self.limits.breaker_scope {
            BreakerScope::Cluster => EVERYWHERE.to_owned(),
            BreakerScope::Namespace => {
                Vec::from_iter(self.open_in.borrow().iter().map(Text::as_str)).join(",")
            }
        })
    }

    pub(crate) fn budget_left(&self) -> usize {
        let spent: usize = self.current().iter().map(|charge| charge.deletes).sum();
        (self.limits.deletes_per_sweep as usize).saturating_sub(spent)
    }

    /// Sets aside what a batch may delete, since others run beside it. It counts until `end`, or else for one period.
    pub(crate) fn reserve(&self, deletes: usize, runs: Vec<Run>, end: Option<Instant>) -> ChargeId {
        let (id, end) = (
            self.last_id.get() + 1,
            end.unwrap_or_else(|| self.end_of_period()),
        );
        self.last_id.set(id);
        self.current()
            .push(Charge::new(Some(id), end, deletes, runs));
        id
    }

    /// Returns once the charge is on the Lease, or there is a reason to stop. If the process is killed in the middle
    /// of the batch, its successor then counts all of it as spent.
    pub(crate) async fn save(&self, id: ChargeId, halt: &Halt) {
        let counts = |charge: &Charge| charge.id == Some(id) && charge.deletes > 0;
        if let Some(saved) = self
            .saved
            .as_ref()
            .filter(|_| self.current().iter().any(counts))
        {
            self.wants_saving.notify_one();
            let mut saved = saved.subscribe();
            tokio::select! {
                biased;
                _ = saved.wait_for(|last| *last >= id) => {}
                _ = halt.engaged() => {}
            }
        }
    }

    /// Lowers a batch's charge to what it has used.
    pub(crate) fn settle(&self, id: ChargeId, deletes: usize, runs: Vec<Run>) {
        let mut charges = self.current();
        let reserved = charges.extract_if(.., |it| it.id == Some(id)).last();
        let Some(Charge { end, .. }) = reserved.filter(|_| deletes > 0) else {
            return;
        };
        let (renewed, bucket) = (HashSet::<_>::from_iter(&runs), self.period() / BUCKETS);
        for earlier in charges.iter_mut().filter(|it| it.id.is_none()) {
            if !renewed.is_empty() {
                earlier.runs.retain(|run| !renewed.contains(run));
            }
        }
        let is_near = |it: &Charge| (it.first_end..=it.first_end + bucket).contains(&end);
        match charges.iter_mut().find(|it| it.id.is_none() && is_near(it)) {
            Some(charge) => {
                charge.end = charge.end.max(end);
                charge.deletes += deletes;
                charge.runs.extend(runs);
            }
            None => charges.push(Charge::new(None, end, deletes, runs)),
        }
    }

    /// The annotation, if anything counts, and what to pass to [`Self::note_saved`] once it is written.
    pub fn to_annotation(&self, clock: &ServerClock) -> (Option<String>, ChargeId) {
        let small = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let store = |charge: &Charge| {
            let end = clock.time_at(charge.end.max(Instant::now()))?;
            let runs = by_namespace(charge.runs.iter()).into_iter();
            Some(StoredCharge {
                until: end.after(Duration::from_secs(1)).to_string(),
                deletes: small(charge.deletes),
                runs: runs.map(|(name, runs)| (name, small(runs))).collect(),
            })
        };
        let charges = self.current();
        let stored = Vec::from_iter(charges.iter().filter(|it| it.deletes > 0).filter_map(store));
        let text = serde_json::to_string(&stored).ok();
        (text.filter(|_| !stored.is_empty()), self.last_id.get())
    }

    pub fn note_saved(&self, id: ChargeId) {
        self.saved.as_ref().map(|saved| saved.send_replace(id));
    }

    /// Takes over the counts of the leader before.
    pub fn restore(&self, annotation: Option<&str>, clock: &ServerClock) {
        let stored = serde_json::from_str::<Vec<StoredCharge>>(annotation.unwrap_or("[]"));
        if stored.is_err() {
            tracing::warn!(
                annotation = BRAKES_ANNOTATION,
                "the Lease's counts are unreadable, so they start at zero"
            );
        }
        // The leader before may have had a longer schedule, or a clock that was wrong.
        let latest = self.end_of_period();
        // The Lease has only their number, so each gets a name that no other run has.
        let mut names = 0..MOST_RESTORED_RUNS;
        let restore = |stored: StoredCharge| {
            let end = clock.instant_of(stored.until.parse::<Time>().ok()?);
            let runs = stored.runs.into_iter();
            let runs = runs.flat_map(|(namespace, runs)| repeat_n(namespace, runs as usize));
            let runs = runs.zip(&mut names).collect();
            let end = end.map_or(latest, |end| end.min(latest));
            Some(Charge::new(None, end, stored.deletes as usize, runs))
        };
        let charges = stored.into_iter().flatten().filter_map(restore);
        self.charges.replace(charges.collect());
        self.open_in.take();
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;
    use sweeper_fixtures::policy;

    fn spend(brakes: &Brakes, deletes: usize) {
        let runs = vec![("etl".into(), fastrand::u64(..))];
        let charge = brakes.reserve(deletes + 5, runs.clone(), None);
        brakes.settle(charge, deletes, runs);
    }

    #[tokio::test(start_paused = true)]
    async fn deletes_count_for_one_period_and_what_a_pass_did_not_use_comes_back() {
        let policy = policy("{schedule: 5m, limits: {deletesPerSweep: 100}}");
        let brakes = Brakes::of_a_daemon(&policy.config, false);
        spend(&brakes, 30);
        advance(Duration::from_secs(200)).await;
        spend(&brakes, 20);
        let under_way = brakes.reserve(50, Vec::new(), None);
        assert_eq!(brakes.budget_left(), 0);
        brakes.settle(under_way, 0, Vec::new());
        assert_eq!(
            (brakes.budget_left(), brakes.runs_of_the_period()["etl"]),
            (50, 2)
        );
        advance(Duration::from_secs(100)).await;
        assert_eq!(
            (brakes.budget_left(), brakes.runs_of_the_period()["etl"]),
            (80, 1)
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_successor_gets_the_counts_in_a_short_annotation_and_they_still_end() {
        let policy = policy("schedule: 5m");
        let (before, after, clock) = (
            Brakes::of_a_daemon(&policy.config, true),
            Brakes::of_a_daemon(&policy.config, true),
            ServerClock::default(),
        );
        clock.observe("2026-01-15T12:00:00Z".parse().unwrap(), Instant::now());
        for _ in 0..1000 {
            spend(&before, 2);
            advance(Duration::from_millis(200)).await;
        }
        let annotation = before.to_annotation(&clock).0.unwrap();
        assert!(annotation.len() < 2000, "{annotation}");

        after.restore(Some(&annotation), &clock);
        assert_eq!(
            (after.budget_left(), after.runs_of_the_period()["etl"]),
            (3000, 1000)
        );
        advance(Duration::from_secs(300)).await;
        assert_eq!(
            (after.budget_left(), after.to_annotation(&clock).0),
            (5000, None)
        );
    }
}
