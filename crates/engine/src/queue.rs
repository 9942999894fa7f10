//! The apps that wait, in the order of their priority, and the choice of the next batch. Nothing else decides who goes next.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::{rc::Rc, time::Duration};

use sweeper_cluster::IN_FLIGHT;
use sweeper_core::model::{Text, Uid};
use sweeper_core::{config::Limits, plan::Run};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::health::{BATCH_SECONDS, NamespaceHealth};
use super::priority::{Lane, Priority, Waiting};
use super::work::{BETWEEN_NUDGES, Work};

/// A small server takes about this many deletes before a second look is too old. The rest of a larger batch would be
/// looked at twice, and with an archive recorded twice.
const LARGEST_BATCH: u32 = 2000;
/// The limit for each lane, since each second look costs the server a pass over the pods of a namespace.
const BATCHES_AT_ONCE: usize = 4;
/// A batch that has been slow for this long no longer makes others wait, up to this many batches in all.
const PATIENCE: Duration = Duration::from_secs(2);
const MOST_BATCHES: usize = 24;

/// A batch under way. Its apps are of one namespace, and share a second look.
#[derive(Clone)]
pub struct Batch {
    pub namespace: Text,
    pub lane: Lane,
    /// Its share of the requests in flight. However slow its namespace is, it cannot take more.
    pub slots: usize,
    pub health: Rc<NamespaceHealth>,
    /// Ends it early, for the sake of quota. What it has not sent goes back in line.
    pub cut_short: CancellationToken,
    first_number: u64,
}

/// What the brakes allow at this moment.
pub struct Allowed<'a> {
    pub deletes: usize,
    /// Whether what does not fit the budget waits for it to come back, and is not left for another sweep.
    pub comes_back: bool,
    pub breaker_is_open_in: &'a dyn Fn(&str) -> bool,
}

/// The priority, the work's number, and a serial number that tells apart the works with one number.
type Place = (Priority, u64, u64);

pub struct Queue {
    waiting: BTreeMap<Place, Waiting>,
    /// Where each waiting leak is.
    places: HashMap<Uid, Place>,
    under_way: Vec<Batch>,
    health: HashMap<Text, Rc<NamespaceHealth>>,
    /// No work so far has a higher number.
    pub last_number: u64,
    limits: Limits,
    takes_logs: bool,
}

impl Queue {
    pub fn new(limits: &Limits, takes_logs: bool) -> Self {
        Self {
            waiting: BTreeMap::new(),
            places: HashMap::new(),
            under_way: Vec::new(),
            health: HashMap::new(),
            last_number: 0,
            limits: limits.clone(),
            takes_logs,
        }
    }

    pub fn push(&mut self, mut work: Work) {
        self.last_number += 1;
        if work.number == 0 {
            work.number = self.last_number;
        }
        let waiting = Waiting::new(work, self.takes_logs);
        let place = (waiting.priority, waiting.work.number, self.last_number);
        for leak in waiting.work.leaks() {
            self.places.insert(leak.object.uid.clone(), place);
        }
        self.waiting.insert(place, waiting);
    }

    fn remove(&mut self, place: Place) -> Option<Work> {
        let work = self.waiting.remove(&place)?.work;
        for leak in work.leaks() {
            self.places.remove(&leak.object.uid);
        }
        Some(work)
    }

    /// Takes out the work that would delete this object.
    pub fn take_about(&mut self, object: &Uid) -> Option<Work> {
        self.remove(*self.places.get(object)?)
    }

    /// Takes out the work of one namespace, or with `None` of all.
    pub fn take_all(&mut self, namespace: Option<&Text>) -> Vec<Work> {
        let is_wanted = |it: &Waiting| namespace.is_none_or(|name| it.namespace == *name);
        let wanted = self.waiting.iter().filter(|(_, it)| is_wanted(it));
        let places = Vec::from_iter(wanted.map(|(place, _)| *place));
        Vec::from_iter(places.into_iter().filter_map(|place| self.remove(place)))
    }

    pub fn waiting_runs(&self) -> impl Iterator<Item = &Run> {
        self.waiting.values().flat_map(|it| &it.runs)
    }

    /// The work that waits only for its turn or for the budget.
    fn ready<'a>(&'a self, allowed: &'a Allowed) -> impl Iterator<Item = (&'a Place, &'a Waiting)> {
        let now = Instant::now();
        self.waiting.iter().filter(move |(_, it)| {
            it.work.not_before <= now
                && (it.runs.is_empty() || !(allowed.breaker_is_open_in)(&it.namespace))
        })
    }

    /// Asked when no batch can start: whether some delete then waits for the budget alone.
    pub fn is_out_of_budget(&self, allowed: &Allowed) -> bool {
        self.under_way.is_empty() && self.ready(allowed).next().is_some()
    }

    /// Whether what would free capacity has none of the budget, which batches under way may only have set aside.
    pub fn quota_lacks_budget(&self, allowed: &Allowed) -> bool {
        let ready = self.ready(allowed).map(|(_, it)| it);
        let mut quota = ready.take_while(|it| it.lane == Lane::Quota);
        allowed.comes_back && allowed.deletes == 0 && quota.any(|it| it.cost > 0)
    }

    /// Ends the backlog's batch in one namespace, or with `None` in all. That gives back its apps and its share of the budget.
    pub fn cut_the_backlog_short(&self, namespace: Option<&Text>) {
        let backlog = self.under_way.iter().filter(|it| it.lane == Lane::Backlog);
        let wanted = backlog.filter(|it| namespace.is_none_or(|name| it.namespace == *name));
        wanted.for_each(|batch| batch.cut_short.cancel());
    }

    /// Asked when no batch can start: the lowest number of the work that will go on without help from the brakes.
    pub fn first_open(&self, allowed: &Allowed, is_paused: bool) -> Option<u64> {
        // These wait only for Kueue to act, as opposed to backing off.
        let soon = Instant::now() + BETWEEN_NUDGES;
        let is_a_follow_up = |it: &Work| it.is_a_nudge() && it.not_before <= soon;
        let nudges = (self.waiting.iter()).filter(|(_, it)| is_a_follow_up(&it.work));
        let in_line = self.ready(allowed).filter(|_| !self.under_way.is_empty());
        let waiting = nudges.chain(in_line).map(|(_, it)| it.work.number);
        let under_way = self.under_way.iter().map(|batch| batch.first_number);
        waiting.filter(|_| !is_paused).chain(under_way).min()
    }

    /// At a low rate, much time passes between the writes of a healthy namespace too.
    fn slow_from(&self, batch: &Batch) -> Instant {
        let per_second = self.limits.deletes_per_second.get();
        batch.health.quick_at.get() + PATIENCE + Duration::from_secs(IN_FLIGHT as u64) / per_second
    }

    /// When another batch may become possible though none has ended, and the brakes have not moved.
    pub fn next_moment(&self) -> Option<Instant> {
        let delays = self.waiting.values().map(|it| it.work.not_before);
        let slow = self.under_way.iter().map(|batch| self.slow_from(batch));
        let (slow, now) = (slow.filter(|_| !self.waiting.is_empty()), Instant::now());
        delays.chain(slow).filter(|at| *at > now).min()
    }

    /// `None` if nothing can start before a batch ends, a delay is over, or the brakes let go.
    pub fn next_batch(&mut self, allowed: &Allowed) -> Option<(Batch, Vec<Work>)> {
        let (places, ready): (Vec<Place>, Vec<_>) = self.ready(allowed).unzip();
        let (first, budget) = self.first_in_line(&ready, allowed)?;
        let (namespace, lane) = (ready[first].namespace.clone(), ready[first].lane);
        let health = self.health.get(&namespace).cloned().unwrap_or_default();
        let busy = self.under_way.iter().map(|batch| &batch.namespace);
        let sharers = HashSet::<_>::from_iter(ready.iter().map(|it| &it.namespace).chain(busy));
        let sharers = sharers.len().min(BATCHES_AT_ONCE);
        let per_second = self.limits.deletes_per_second.get();
        let largest = per_second.saturating_mul(BATCH_SECONDS).min(LARGEST_BATCH);
        let limit = health.batch_limit.get().min(largest as usize);

        let in_the_lane = || ready.iter().filter(|it| it.lane == lane);
        let is_scarce = in_the_lane().map(|it| it.cost).sum::<usize>() > budget;
        // An app's other objects share the look of its quota only if no other quota can wait long behind them.
        let others = in_the_lane().map(|it| it.before_logs - it.up_to_capacity);
        let would_delay = is_scarce || others.sum::<usize>() > per_second as usize;
        let (mut chosen, mut size, mut promised) = (Vec::new(), 0, 0);
        for (&place, it) in places.iter().zip(&ready).skip(first) {
            if it.namespace != namespace {
                // While the budget is scarce, no app may overtake one of another namespace that matters more.
                if is_scarce && it.priority == Priority::StillActive {
                    promised += it.cost;
                }
                continue;
            }
            let wanted = it.next_part(would_delay && allowed.comes_back);
            let price = match allowed.comes_back {
                true => wanted.min(it.cost),
                false => it.cost,
            };
            (size, promised) = (size + wanted, promised + price);
            // Only the first app may be cut short. Batches that run side by side share the rate, so each is smaller by as much.
            if chosen.is_empty() {
                chosen.push((place, wanted.min(limit).min(budget).max(1)));
            } else if it.lane == lane && size <= limit / sharers && promised <= budget {
                chosen.push((place, wanted));
            } else {
                break;
            }
        }

        let cut = |(place, size)| {
            let mut work = self.remove(place)?;
            work.batch = work.pending.drain(..size).collect();
            Some(work)
        };
        let apps = Vec::from_iter(chosen.into_iter().filter_map(cut));
        let free = IN_FLIGHT.saturating_sub(self.under_way.iter().map(|it| it.slots).sum());
        health.quick_at.set(Instant::now());
        self.health.insert(namespace.clone(), health.clone());
        let batch = Batch {
            namespace,
            lane,
            slots: free.clamp(IN_FLIGHT / BATCHES_AT_ONCE, IN_FLIGHT / sharers),
            cut_short: CancellationToken::new(),
            first_number: apps.iter().map(|work| work.number).min()?,
            health,
        };
        self.under_way.push(batch.clone());
        Some((batch, apps))
    }

    /// The first of `ready` that can start, and how much of the budget those with a higher priority leave it.
    fn first_in_line(&self, ready: &[&Waiting], allowed: &Allowed) -> Option<(usize, usize)> {
        let in_lane = |lane| self.under_way.iter().filter(move |it| it.lane == lane);
        let is_brisk = |batch: &&Batch| self.slow_from(batch) > Instant::now();
        let [for_quota, for_backlog] =
            [Lane::Quota, Lane::Backlog].map(|lane| in_lane(lane).filter(is_brisk).count());
        let (mut priority, mut budget, mut passed_over) =
            (Priority::FreesCapacity, allowed.deletes, 0);
        for (at, it) in ready.iter().enumerate() {
            if it.priority != priority {
                budget = budget.saturating_sub(passed_over);
                (priority, passed_over) = (it.priority, 0);
            }
            let has_room = self.under_way.len() < MOST_BATCHES
                && match it.lane {
                    Lane::Quota => for_quota < BATCHES_AT_ONCE,
                    Lane::Backlog => for_quota == 0 && for_backlog < BATCHES_AT_ONCE,
                };
            let is_busy = in_lane(it.lane).any(|batch| batch.namespace == it.namespace);
            // An app is split only where it has been begun, could never fit, or holds capacity that need not wait.
            let may_be_split = !it.work.removed.is_empty()
                || it.cost > self.limits.deletes_per_sweep as usize
                || allowed.comes_back && it.lane == Lane::Quota;
            let fits = it.cost <= budget || budget > 0 && may_be_split;
            if has_room && !is_busy && fits {
                return Some((at, budget));
            }
            passed_over += it.cost;
            // Otherwise a stream of small apps would take each bit of budget as it comes back.
            if allowed.comes_back && !fits {
                budget = 0;
            }
        }
        None
    }

    /// Apps with more to send must be back in the queue by now. A namespace with no work left has its failures forgotten.
    pub fn end_batch(&mut self, ended: &Batch) {
        let is_here = |namespace: &Text| *namespace == ended.namespace;
        (self.under_way).retain(|it| !is_here(&it.namespace) || it.lane != ended.lane);
        let waiting = self.waiting.values().map(|it| &it.namespace);
        let busy = self.under_way.iter().map(|it| &it.namespace);
        if !busy.chain(waiting).any(is_here) {
            self.health.remove(&ended.namespace);
        }
    }
}
