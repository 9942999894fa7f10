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
    /// By state, and by queue or with `None` on nodes.
    pub waste: BTreeMap<(State, Option<QueueId>), Cost>,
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
        let queue = item.holds.as_ref().map(|held| held.queue_id());
        if let Some((queue, held)) = queue.clone().zip(item.holds.as_ref()) {
            self.queues
                .entry(queue)
                .or_default()
                .held
                .add(item.state, &held.resources);
        }
        if let Some(wants) = &item.wants {
            self.queues.entry(wants.queue_id()).or_default().waiting += 1;
        }
        let Some((verdict, reason)) = item.verdict.filter(|_| item.state.is_waste()) else {
            return;
        };
        let team = self.teams.entry(item.team.clone()).or_default();
        if item.waste().is_some() {
            team.waste
                .entry((item.state, queue))
                .or_default()
                .add(item, now);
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

    /// Each team's waste, with its state and its queue.
    pub fn waste(&self) -> impl Iterator<Item = (Option<&Text>, State, Option<&QueueId>, &Cost)> {
        self.teams.iter().flat_map(|(team, sums)| {
            let parts = sums.waste.iter();
            parts.map(move |((state, queue), cost)| (team.as_ref(), *state, queue.as_ref(), cost))
        })
    }
}

/// A queue serves many namespaces.
pub fn merge_queues<'a>(
    namespaces: impl IntoIterator<Item = &'a Sums>,
) -> BTreeMap<QueueId, Usage> {
    let mut queues = BTreeMap::<_, Usage>::new();
    for (id, part) in namespaces.into_iter().flat_map(|sums| &sums.queues) {
        let usage = queues.entry(id.clone()).or_default();
        part.held
            .iter()
            .for_each(|(state, held)| usage.held.add(state, held));
        usage.waiting += part.waiting;
    }
    queues
}
