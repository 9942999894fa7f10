//! The budget and the breaker of a daemon. They count over the last schedule period, and not pass by pass: a hundred
//! passes of one app each must trip the breaker just as one pass of a hundred would.
//!
//! The counts are kept on the Lease, so that neither a restart nor a new leader resets them.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use tokio::{
    sync::{Notify, watch},
    time::Instant,
};

use crate::{
    cluster::{BRAKES_ANNOTATION, EVERYWHERE, ServerClock, StoredCharge},
    config::{BreakerScope, Config},
    model::{Text, Time},
    plan::{Breaker, RunsByNamespace},
};

/// Charges that end within this share of a period become one, which keeps the annotation short.
const BUCKETS: u32 = 30;

pub struct Brakes<'a> {
    config: &'a Config,
    charges: RefCell<Vec<Charge>>,
    next_id: Cell<u64>,
    /// By namespace, as of its last judgement: how many runs have unfinished pods that are still to be deleted.
    waiting: RefCell<HashMap<Text, usize>>,
    /// The namespaces where the breaker holds an app back.
    open_in: RefCell<BTreeSet<Text>>,
    /// The id of the last charge that is on the Lease. `None` without an election.
    saved: Option<watch::Sender<u64>>,
    /// Asks the election to write the Lease now, and not at its next renewal.
    pub wants_saving: Notify,
}

/// What one pass has deleted or, while it is under way, may delete.
struct Charge {
    /// Only while the pass is under way.
    id: Option<u64>,
    /// Its `end` before others were merged into it. Merging is measured from here, so `end` cannot creep on for ever.
    first_end: Instant,
    /// When it stops counting.
    end: Instant,
    deletes: usize,
    runs: RunsByNamespace,
}

/// A pass's share of the budget.
pub struct Allowance {
    id: u64,
    pub deletes: usize,
}

impl<'a> Brakes<'a> {
    pub fn new(config: &'a Config, has_lease: bool) -> Self {
        Self {
            config,
            charges: RefCell::default(),
            next_id: Cell::new(1),
            waiting: RefCell::default(),
            open_in: RefCell::default(),
            saved: has_lease.then(|| watch::Sender::new(0)),
            wants_saving: Notify::new(),
        }
    }

    fn period(&self) -> Duration {
        self.config.schedule.time_to_next().unwrap_or_default()
    }

    /// When the deletes of a pass that starts now stop counting. That is a little before the next scheduled sweep, whose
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
    pub fn next_relief(&self) -> Option<Instant> {
        let charges = self.current();
        let ends = charges.iter().map(|charge| charge.end);
        ends.filter(|end| *end > Instant::now()).min()
    }

    /// The runs that count against the breaker beside those of a plan for one namespace, or with `None` for all.
    pub fn runs_beside(&self, only: Option<&Text>) -> RunsByNamespace {
        let (charges, waiting) = (self.current(), self.waiting.borrow());
        let elsewhere = waiting
            .iter()
            .filter(|(name, _)| only.is_some_and(|only| only != *name));
        let mut runs = RunsByNamespace::new();
        for (name, count) in charges
            .iter()
            .flat_map(|charge| &charge.runs)
            .chain(elsewhere)
        {
            *runs.entry(name.clone()).or_default() += count;
        }
        runs
    }

    /// Takes note of a plan's breaker, for one namespace or with `None` for all.
    pub fn note_judged(&self, only: Option<&Text>, breaker: &Breaker) {
        let (mut waiting, mut open_in) = (self.waiting.borrow_mut(), self.open_in.borrow_mut());
        waiting.retain(|name, _| only.is_some_and(|only| only != name));
        open_in.retain(|name| only.is_some_and(|only| only != name));
        waiting.extend(breaker.runs().clone());
        open_in.extend(
            breaker
                .runs()
                .keys()
                .filter(|name| breaker.is_open_in(name))
                .cloned(),
        );
    }

    pub fn is_open(&self) -> bool {
        !self.open_in.borrow().is_empty()
    }

    /// For the Lease. A command that sees one namespace could not work out that the others have opened the breaker.
    pub fn where_open(&self) -> Option<String> {
        self.is_open()
            .then(|| match self.config.limits.breaker_scope {
                BreakerScope::Cluster => EVERYWHERE.to_owned(),
                BreakerScope::Namespace => {
                    Vec::from_iter(self.open_in.borrow().iter().map(Text::as_str)).join(",")
                }
            })
    }

    pub fn budget_left(&self) -> usize {
        let spent: usize = self.current().iter().map(|charge| charge.deletes).sum();
        (self.config.limits.deletes_per_sweep as usize).saturating_sub(spent)
    }

    /// Sets aside what a pass may delete, since other passes run beside it.
    pub fn reserve(&self, wanted: usize, runs: RunsByNamespace, end: Instant) -> Allowance {
        let (id, deletes) = (
            self.next_id.replace(self.next_id.get() + 1),
            wanted.min(self.budget_left()),
        );
        for (name, count) in &runs {
            self.waiting
                .borrow_mut()
                .entry(name.clone())
                .and_modify(|waiting| *waiting = waiting.saturating_sub(*count));
        }
        self.current().push(Charge {
            id: Some(id),
            first_end: end,
            end,
            deletes,
            runs,
        });
        Allowance { id, deletes }
    }

    /// Returns once the allowance is on the Lease. If the process is killed in the middle of the pass, its successor
    /// then counts all of it as spent.
    pub async fn save(&self, allowance: &Allowance) {
        if let Some(saved) = self.saved.as_ref().filter(|_| allowance.deletes > 0) {
            self.wants_saving.notify_one();
            _ = saved.subscribe().wait_for(|id| *id >= allowance.id).await;
        }
    }

    /// Gives back what the pass did not use.
    pub fn settle(&self, allowance: Allowance, deletes: usize, runs: RunsByNamespace) {
        let mut charges = self.current();
        let Some(end) = charges
            .extract_if(.., |charge| charge.id == Some(allowance.id))
            .map(|it| it.end)
            .last()
        else {
            return;
        };
        let bucket = self.period() / BUCKETS;
        let is_near = |charge: &&mut Charge| {
            charge.id.is_none() && (charge.first_end..=charge.first_end + bucket).contains(&end)
        };
        match charges.iter_mut().find(is_near) {
            _ if deletes == 0 => {}
            Some(charge) => {
                charge.end = charge.end.max(end);
                charge.deletes += deletes;
                runs.into_iter()
                    .for_each(|(name, count)| *charge.runs.entry(name).or_default() += count);
            }
            None => charges.push(Charge {
                id: None,
                first_end: end,
                end,
                deletes,
                runs,
            }),
        }
    }

    /// The annotation, if anything counts, and what to pass to [`Self::note_saved`] once it is written.
    pub fn to_annotation(&self, clock: &ServerClock) -> (Option<String>, u64) {
        let small = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let store = |charge: &Charge| {
            Some(StoredCharge {
                until: clock
                    .time_at(charge.end.max(Instant::now()))?
                    .after(Duration::from_secs(1))
                    .to_string(),
                deletes: small(charge.deletes),
                runs: charge
                    .runs
                    .iter()
                    .map(|(name, runs)| (name.clone(), small(*runs)))
                    .collect(),
            })
        };
        let stored: Vec<_> = self
            .current()
            .iter()
            .filter(|charge| charge.deletes > 0)
            .filter_map(store)
            .collect();
        let text = serde_json::to_string(&stored)
            .ok()
            .filter(|_| !stored.is_empty());
        (text, self.next_id.get() - 1)
    }

    pub fn note_saved(&self, id: u64) {
        self.saved
            .iter()
            .for_each(|saved| _ = saved.send_replace(id));
    }

    /// Takes over the counts of the leader before.
    pub fn restore(&self, annotation: Option<&str>, clock: &ServerClock) {
        let stored = serde_json::from_str::<Vec<StoredCharge>>(annotation.unwrap_or("[]"))
            .unwrap_or_else(|_| {
                tracing::warn!(
                    annotation = BRAKES_ANNOTATION,
                    "the Lease's counts are unreadable, so they start at zero"
                );
                Vec::new()
            });
        // The leader before may have had a longer schedule, or a clock that was wrong.
        let latest = self.end_of_period();
        let restore = |stored: StoredCharge| {
            let end = clock
                .instant_of(stored.until.parse::<Time>().ok()?)
                .map_or(latest, |end| end.min(latest));
            Some(Charge {
                id: None,
                first_end: end,
                end,
                deletes: stored.deletes as usize,
                runs: stored
                    .runs
                    .into_iter()
                    .map(|(name, runs)| (name, runs as usize))
                    .collect(),
            })
        };
        self.charges
            .replace(stored.into_iter().filter_map(restore).collect());
        self.waiting.take();
        self.open_in.take();
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;
    use crate::testing::policy;

    fn spend(brakes: &Brakes, deletes: usize) {
        let runs = RunsByNamespace::from([("etl".into(), 1)]);
        let allowance = brakes.reserve(deletes + 5, runs.clone(), brakes.end_of_period());
        brakes.settle(allowance, deletes, runs);
    }

    #[tokio::test(start_paused = true)]
    async fn deletes_count_for_one_period_and_what_a_pass_did_not_use_comes_back() {
        let policy = policy("{schedule: 5m, limits: {deletesPerSweep: 100}}");
        let brakes = Brakes::new(&policy.config, false);
        spend(&brakes, 30);
        advance(Duration::from_secs(200)).await;
        spend(&brakes, 20);
        let under_way = brakes.reserve(70, RunsByNamespace::new(), brakes.end_of_period());
        assert_eq!((under_way.deletes, brakes.budget_left()), (50, 0));
        brakes.settle(under_way, 0, RunsByNamespace::new());
        assert_eq!(
            (brakes.budget_left(), brakes.runs_beside(None)["etl"]),
            (50, 2)
        );
        advance(Duration::from_secs(100)).await;
        assert_eq!(
            (brakes.budget_left(), brakes.runs_beside(None)["etl"]),
            (80, 1)
        );
    }

    #[tokio::test(start_paused = true)]
    async fn a_successor_gets_the_counts_in_a_short_annotation_and_they_still_end() {
        let policy = policy("schedule: 5m");
        let (before, after, clock) = (
            Brakes::new(&policy.config, true),
            Brakes::new(&policy.config, true),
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
            (after.budget_left(), after.runs_beside(None)["etl"]),
            (3000, 1000)
        );
        advance(Duration::from_secs(300)).await;
        assert_eq!(
            (after.budget_left(), after.to_annotation(&clock).0),
            (5000, None)
        );
    }
}
