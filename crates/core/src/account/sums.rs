//! Adds up the items of one namespace. Every figure of a report or a gauge comes from here.

use std::collections::BTreeMap;

use super::{
    cost::Cost,
    item::Item,
    state::{Held, State},
};
use crate::model::{QueueId, Reason, Resources, Text, Time, Verdict};

#[derive(Debug, Default)]
pub struct Sums {
    pub queues: BTreeMap<QueueId, Usage>,
    /// `None` has the apps without a team.
    pub teams: BTreeMap<Option<Text>, TeamSums>,
}

/// How a queue is used, by Spark or not.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub held: Held,
    pub waiting: usize,
}

#[derive(Debug, Default)]
pub struct TeamSums {
    /// By state, and by queue or with `None` on nodes. A core can be in several queues, so these are never added up.
    pub waste: BTreeMap<(State, Option<QueueId>), Cost>,
    /// By state, with each core counted once.
    pub total_waste: BTreeMap<State, Cost>,
    /// Objects, by the name of their kind and their reason.
    pub leaks: BTreeMap<(&'static str, Reason), usize>,
    pub suspects: BTreeMap<(&'static str, Reason), usize>,
    /// The leaks, and what is on its way out.
    pub leftovers: usize,
    /// When the oldest leak became due.
    pub oldest_due: Option<Time>,
    /// Of every unfinished leftover pod, also where quota stands for it, so it is never added to `waste`.
    pub leaked_pod_requests: Resources,
}

impl Sums {
    pub fn add(&mut self, item: &Item, now: Time) {
        for held in &item.holds {
            let usage = self.queues.entry(held.queue_id()).or_default();
            usage.held.add(item.state, &held.resources);
        }
        if let Some(wants) = &item.wants {
            self.queues.entry(wants.queue_id()).or_default().waiting += 1;
        }
        let Some((verdict, reason)) = item.verdict.filter(|_| item.state.is_waste()) else {
            return;
        };
        let team = self.teams.entry(item.team.clone()).or_default();
        let mut add_waste = |queue, item: &Item| {
            let cost = team.waste.entry((item.state, queue)).or_default();
            cost.add(item, now);
        };
        for (queue, part) in item.in_each_queue() {
            add_waste(Some(queue), &part);
        }
        if item.waste().is_some() {
            if item.holds.is_empty() {
                add_waste(None, item);
            }
            let total = team.total_waste.entry(item.state).or_default();
            total.add(item, now);
        }
        let kind_and_reason = (item.object.kind.name, reason);
        if verdict.is_leak() {
            *team.leaks.entry(kind_and_reason).or_default() += 1;
            let due = item.due.unwrap_or(now);
            team.oldest_due = Some(team.oldest_due.map_or(due, |oldest| oldest.min(due)));
        } else if verdict == Verdict::Suspect {
            *team.suspects.entry(kind_and_reason).or_default() += 1;
        }
        if item.state == State::Leaked {
            team.leftovers += 1;
            if let Some(pod) = item.object.pod() {
                team.leaked_pod_requests.add(&pod.requests);
            }
        }
    }
}
