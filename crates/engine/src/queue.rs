//! The apps that wait, in the order of their priority, and the choice of the next batch. Nothing else decides who goes next.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    rc::Rc,
    time::Duration,
};

use sweeper_cluster::IN_FLIGHT;
use sweeper_core::{
    config::Limits,
    model::{Text, Uid},
    plan::{Run, runs_of},
};
use tokio::time::Instant;

use super::{
    health::NamespaceHealth,
    work::{Priority, Work},
};

pub const BATCH_SECONDS: u32 = 10;
/// However high the rate is set, no server takes many more deletes while a second look is still good.
const LARGEST_BATCH: u32 = 4000;
/// In each lane. Each second look costs the server a pass over the pods of a namespace.
const BATCHES_AT_ONCE: usize = 4;
/// A batch that has been slow for this long no longer makes others wait, up to this many batches in all.
const PATIENCE: Duration = Duration::from_secs(2);
const MOST_BATCHES: usize = 24;

/// A namespace has at most one batch under way in each lane, so its backlog never holds up an app that has just died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Quota,
    Backlog,
}

impl Lane {
    fn of(priority: Priority) -> Self {
        match priority {
            Priority::FreesCapacity => Self::Quota,
            _ => Self::Backlog,
        }
    }
}

/// Apps of one namespace that share a second look.
pub struct Batch {
    pub namespace: Text,
    pub lane: Lane,
    pub apps: Vec<Work>,
    /// Its share of the requests in flight.
    pub slots: usize,
    pub health: Rc<NamespaceHealth>,
}

impl Batch {
    /// What it may cost of the budget.
    pub fn size(&self) -> usize {
        let deleting = self.apps.iter().filter(|work| work.nudging.is_none());
        deleting.map(|work| work.batch.len()).sum()
    }

    pub fn steps_taken(&self) -> usize {
        self.apps.iter().map(|work| work.steps_taken).sum()
    }
}

/// What the brakes allow at this moment.
pub struct Allowed<'a> {
    pub deletes: usize,
    /// Whether what does not fit the budget waits for it to come back, and is not left for another sweep.
    pub comes_back: bool,
    pub breaker_is_open_in: &'a dyn Fn(&str) -> bool,
}

struct UnderWay {
    namespace: Text,
    lane: Lane,
    slots: usize,
    first_number: u64,
    health: Rc<NamespaceHealth>,
}

/// The priority, the work's number, and a serial number that tells apart the works with one number.
type Place = (Priority, u64, u64);

struct Waiting {
    work: Work,
    /// Those that would lose unfinished pods.
    runs: Vec<Run>,
}

pub struct Queue {
    waiting: BTreeMap<Place, Waiting>,
    /// Where each waiting target is, nudges aside.
    places: HashMap<Uid, Place>,
    under_way: Vec<UnderWay>,
    health: HashMap<Text, Rc<NamespaceHealth>>,
    serial: u64,
    per_second: usize,
    largest_batch: usize,
    whole_budget: usize,
    patience: Duration,
    takes_logs: bool,
}

impl Queue {
    pub fn new(limits: &Limits, takes_logs: bool) -> Self {
        let per_second = limits.deletes_per_second.get();
        Self {
            waiting: BTreeMap::new(),
            places: HashMap::new(),
            under_way: Vec::new(),
            health: HashMap::new(),
            serial: 0,
            per_second: per_second as usize,
            largest_batch: per_second.saturating_mul(BATCH_SECONDS).min(LARGEST_BATCH) as usize,
            whole_budget: limits.deletes_per_sweep as usize,
            // At a low rate, much time passes between the writes of a healthy namespace too.
            patience: PATIENCE + Duration::from_secs(IN_FLIGHT as u64) / per_second,
            takes_logs,
        }
    }

    /// No work so far has a higher number.
    pub fn last_number(&self) -> u64 {
        self.serial
    }

    pub fn push(&mut self, mut work: Work) {
        self.serial += 1;
        if work.number == 0 {
            work.number = self.serial;
        }
        let place = (work.priority(self.takes_logs), work.number, self.serial);
        let deletes = work.pending.iter().filter(|_| work.nudging.is_none());
        self.places
            .extend(deletes.clone().map(|it| (it.object.uid.clone(), place)));
        let runs = runs_of(&work.app, deletes.map(|it| &**it));
        self.waiting.insert(place, Waiting { work, runs });
    }

    fn remove(&mut self, place: &Place) -> Option<Work> {
        let work = self.waiting.remove(place)?.work;
        for target in work.pending.iter().filter(|_| work.nudging.is_none()) {
            self.places.remove(&target.object.uid);
        }
        Some(work)
    }

    /// Takes out the work that would delete this object.
    pub fn take_about(&mut self, object: &Uid) -> Option<Work> {
        let place = *self.places.get(object)?;
        self.remove(&place)
    }

    pub fn take_all(&mut self, is_wanted: impl Fn(&Work) -> bool) -> Vec<Work> {
        let wanted = self.waiting.iter().filter(|(_, it)| is_wanted(&it.work));
        let places = Vec::from_iter(wanted.map(|(place, _)| *place));
        places
            .iter()
            .filter_map(|place| self.remove(place))
            .collect()
    }

    pub fn waiting_runs(&self) -> impl Iterator<Item = &Run> {
        self.waiting.values().flat_map(|it| &it.runs)
    }

    /// Those that wait only for their turn or for the budget.
    fn ready<'a>(&'a self, allowed: &'a Allowed) -> impl Iterator<Item = (&'a Place, &'a Work)> {
        let now = Instant::now();
        let ready = self
            .waiting
            .iter()
            .filter(move |(_, Waiting { work, runs })| {
                work.not_before <= now
                    && (runs.is_empty() || !(allowed.breaker_is_open_in)(&work.app.namespace))
            });
        ready.map(|(place, waiting)| (place, &waiting.work))
    }

    /// Asked when no batch can start: whether some delete then waits for the budget alone.
    pub fn is_out_of_budget(&self, allowed: &Allowed) -> bool {
        self.under_way.is_empty() && self.ready(allowed).next().is_some()
    }

    /// Whether what would free capacity has none of the budget, which batches under way may only have set aside.
    pub fn quota_lacks_budget(&self, allowed: &Allowed) -> bool {
        allowed.comes_back
            && allowed.deletes == 0
            && (self.ready(allowed))
                .take_while(|(place, _)| place.0 == Priority::FreesCapacity)
                .any(|(_, work)| cost(work) > 0)
    }

    /// Asked when no batch can start: the lowest number of the work that will go on without help from the brakes.
    pub fn first_open(&self, allowed: &Allowed, is_paused: bool) -> Option<u64> {
        let nudges = self
            .waiting
            .values()
            .map(|it| &it.work)
            .filter(|it| it.is_a_follow_up());
        let in_line = self
            .ready(allowed)
            .map(|(_, work)| work)
            .filter(|_| !self.under_way.is_empty());
        let under_way = self.under_way.iter().map(|batch| batch.first_number);
        nudges
            .chain(in_line)
            .filter(|_| !is_paused)
            .map(|work| work.number)
            .chain(under_way)
            .min()
    }

    /// When another batch may become possible though none has ended, and the brakes have not moved.
    pub fn next_moment(&self) -> Option<Instant> {
        let delays = self.waiting.values().map(|it| it.work.not_before);
        let slow = self
            .under_way
            .iter()
            .map(|batch| batch.health.quick_at() + self.patience);
        let slow = slow.filter(|_| !self.waiting.is_empty());
        delays.chain(slow).filter(|at| *at > Instant::now()).min()
    }

    /// `None` if nothing can start before a batch ends, a delay is over, or the brakes let go.
    pub fn next_batch(&mut self, allowed: &Allowed) -> Option<Batch> {
        let ready = Vec::from_iter(self.ready(allowed));
        let (first, budget) = self.first_in_line(&ready, allowed)?;
        let (namespace, lane) = (
            ready[first].1.app.namespace.clone(),
            Lane::of(ready[first].0.0),
        );
        let wanting = ready.iter().map(|(_, work)| &work.app.namespace);
        let busy = self.under_way.iter().map(|batch| &batch.namespace);
        let sharers = HashSet::<_>::from_iter(wanting.chain(busy))
            .len()
            .min(BATCHES_AT_ONCE);
        let health = self.health.get(&namespace).cloned().unwrap_or_default();
        let limit = health.batch_limit().min(self.largest_batch);

        let in_the_lane = ready.iter().filter(|(place, _)| Lane::of(place.0) == lane);
        let is_scarce = in_the_lane
            .clone()
            .map(|(_, work)| cost(work))
            .sum::<usize>()
            > budget;
        // An app's other objects share the look of its quota only if no other quota can wait long behind them.
        let beyond_capacity =
            |work: &Work| work.before_logs(self.takes_logs) - work.up_to_capacity(self.takes_logs);
        let others = in_the_lane.map(|(_, work)| beyond_capacity(work));
        let capacity_alone = is_scarce || others.sum::<usize>() > self.per_second;
        let size_of = |work: &Work| {
            match lane {
                // The rest of a driverless app could be left without proof, so only an app with its driver is divided.
                Lane::Quota
                    if capacity_alone
                        && allowed.comes_back
                        && work.pending.iter().all(|it| it.driver.is_some()) =>
                {
                    work.up_to_capacity(self.takes_logs)
                }
                Lane::Quota => work.before_logs(self.takes_logs),
                Lane::Backlog => work.pending.len(),
            }
            .max(1)
        };
        // Only the first app may be cut short. Batches that run side by side share the rate, so each is smaller by as much.
        let (mut chosen, mut size, mut promised) = (Vec::new(), 0, 0);
        for (place, work) in &ready[first..] {
            if work.app.namespace != namespace {
                // While the budget is scarce, no app may overtake one of another namespace that matters more.
                promised += if is_scarce && place.0 == Priority::StillActive {
                    cost(work)
                } else {
                    0
                };
                continue;
            }
            let (wanted, is_free) = (size_of(work), work.nudging.is_some());
            let price = if allowed.comes_back && !is_free {
                wanted
            } else {
                cost(work)
            };
            if chosen.is_empty() {
                chosen.push((
                    **place,
                    if is_free {
                        1
                    } else {
                        wanted.min(limit).min(budget)
                    },
                ));
            } else if Lane::of(place.0) == lane
                && size + wanted <= limit / sharers
                && promised + price <= budget
            {
                chosen.push((**place, wanted));
            } else {
                break;
            }
            (size, promised) = (size + wanted, promised + price);
        }

        let cut = |(place, size): (Place, usize)| {
            let mut work = self.remove(&place)?;
            work.batch = work.pending.drain(..size).collect();
            Some(work)
        };
        let apps = Vec::from_iter(chosen.into_iter().filter_map(cut));
        let slots_in_use: usize = self.under_way.iter().map(|batch| batch.slots).sum();
        let slots = (IN_FLIGHT / sharers)
            .min(IN_FLIGHT.saturating_sub(slots_in_use))
            .max(IN_FLIGHT / BATCHES_AT_ONCE);
        health.begin_batch();
        self.health.insert(namespace.clone(), health.clone());
        self.under_way.push(UnderWay {
            namespace: namespace.clone(),
            lane,
            slots,
            first_number: apps.iter().map(|work| work.number).min()?,
            health: health.clone(),
        });
        Some(Batch {
            namespace,
            lane,
            apps,
            slots,
            health,
        })
    }

    /// The first of `ready` that can start, and how much of the budget those with a higher priority leave it.
    fn first_in_line(
        &self,
        ready: &[(&Place, &Work)],
        allowed: &Allowed,
    ) -> Option<(usize, usize)> {
        let brisk = |lane| {
            let batches = self
                .under_way
                .iter()
                .filter(move |batch| batch.lane == lane);
            batches
                .filter(|batch| batch.health.quick_at() + self.patience > Instant::now())
                .count()
        };
        let (for_quota, for_backlog) = (brisk(Lane::Quota), brisk(Lane::Backlog));
        let (mut priority, mut budget, mut passed_over) =
            (Priority::FreesCapacity, allowed.deletes, 0);
        for (at, (place, work)) in ready.iter().enumerate() {
            if place.0 != priority {
                (priority, budget, passed_over) = (place.0, budget.saturating_sub(passed_over), 0);
            }
            let lane = Lane::of(priority);
            let has_room = self.under_way.len() < MOST_BATCHES
                && match lane {
                    Lane::Quota => for_quota < BATCHES_AT_ONCE,
                    Lane::Backlog => for_quota == 0 && for_backlog < BATCHES_AT_ONCE,
                };
            let is_busy = self
                .under_way
                .iter()
                .any(|it| it.lane == lane && it.namespace == work.app.namespace);
            // An app is split only where it has been begun, could never fit, or holds capacity that need not wait.
            let may_be_split = !work.removed.is_empty()
                || cost(work) > self.whole_budget
                || allowed.comes_back && lane == Lane::Quota;
            let fits = cost(work) <= budget || budget > 0 && may_be_split;
            if has_room && !is_busy && fits {
                return Some((at, budget));
            }
            passed_over += cost(work);
            // Otherwise a stream of small apps would take each bit of budget as it comes back.
            if allowed.comes_back && !fits {
                budget = 0;
            }
        }
        None
    }

    /// The caller pushes again what has more to send.
    pub fn end_batch(&mut self, namespace: &Text, lane: Lane) {
        self.under_way
            .retain(|batch| (&batch.namespace, batch.lane) != (namespace, lane));
    }

    /// So that a namespace begins anew once it has been given up, or has no work left.
    pub fn forget_health_if_idle(&mut self, namespace: &Text) {
        let is_under_way = self
            .under_way
            .iter()
            .any(|batch| batch.namespace == *namespace);
        if !is_under_way
            && self
                .waiting
                .values()
                .all(|it| it.work.app.namespace != *namespace)
        {
            self.health.remove(namespace);
        }
    }
}

/// Of the budget. A nudge is part of its release.
fn cost(work: &Work) -> usize {
    if work.nudging.is_some() {
        0
    } else {
        work.pending.len()
    }
}
