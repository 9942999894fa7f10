//! What the items add up to, by queue, by namespace and by team. Every figure of a report or a gauge comes from here.

use std::collections::BTreeMap;

use itertools::chain;
use serde::Serialize;
use strum::EnumCount;

use super::cost::Cost;
use super::item::{Item, follow_local_queues, items};
use super::state::{Held, State};
use crate::model::{Class, Namespace, PODS, Quantity};
use crate::model::{Coverage, QueueId, Reason, Resources, Snapshot, Text, Time, Verdict};
use crate::plan::Plan;
use crate::schedulers::{Hierarchy, quota::Quotas};

/// Of one namespace.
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
    /// By state.
    pods: [u64; State::COUNT],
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
        for held in item.holdings() {
            let usage = self.queues.entry(held.queue_id()).or_default();
            usage.held.add(item.state, &held.resources);
            usage.pods[item.state as usize] += u64::from(held.pods);
        }
        if let Some(wish) = &item.wants {
            self.queues
                .entry(wish.wants.queue_id())
                .or_default()
                .waiting += 1;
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
                team.leaked_pod_requests.add(&pod.needs.requests);
            }
        }
    }

    /// A daemon has no item for most of what is not Spark's, such as a ConfigMap. A ResourceQuota counts that too.
    fn add_the_unjudged(&mut self, namespace: &Namespace, now: Time) {
        let (quotas, mut all) = (Quotas::of(namespace, now), BTreeMap::<_, Resources>::new());
        for object in namespace.objects.iter().take_while(|_| !quotas.is_empty()) {
            for charge in &quotas.charges(object) {
                all.entry(charge.queue_id())
                    .or_default()
                    .add(&charge.resources);
            }
        }
        for (id, all) in all {
            let held = &mut self.queues.entry(id).or_default().held;
            held.add(State::Other, &all.less(&held.total()));
        }
    }
}

/// The sums of each namespace.
pub struct Account(BTreeMap<Text, Sums>);

#[derive(Default, Serialize)]
pub struct Waste {
    pub leaked: Resources,
    pub soon: Resources,
    pub suspected: Resources,
    pub kept: Resources,
}

impl Waste {
    fn add(&mut self, state: State, cost: &Cost) {
        let part = match state {
            State::Leaked => &mut self.leaked,
            State::Soon => &mut self.soon,
            State::Suspected => &mut self.suspected,
            State::Kept => &mut self.kept,
            State::Working | State::Other => return,
        };
        part.add(&cost.resources());
    }
}

#[derive(Default, Serialize)]
pub struct QueueTotal {
    #[serde(flatten)]
    pub id: QueueId,
    #[serde(flatten)]
    pub waste: Waste,
    /// Of the leaks.
    #[serde(flatten)]
    pub cost: Cost,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NamespaceTotal {
    pub namespace: Text,
    pub leaked_objects: usize,
    /// Quota.
    pub leaked: Resources,
    /// Of the leaks, in queues and on nodes.
    #[serde(flatten)]
    pub cost: Cost,
    /// Node capacity, which is never added to quota.
    pub leaked_pod_requests: Resources,
}

#[derive(Default, Serialize)]
pub struct TeamTotal {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Text>,
    /// In queues and on nodes.
    #[serde(flatten)]
    pub waste: Waste,
    /// Of all its waste.
    #[serde(flatten)]
    pub cost: Cost,
}

impl Account {
    pub fn new(plan: &Plan, snapshot: &Snapshot) -> Self {
        let namespaces = snapshot.namespaces.values().filter_map(|namespace| {
            let mut sums = Sums::default();
            items(namespace, plan).for_each(|(_, item)| sums.add(&item, plan.now()));
            let is_empty = sums.teams.is_empty() && sums.queues.is_empty();
            (!is_empty).then(|| (namespace.name.clone(), sums))
        });
        Self(namespaces.collect())
    }

    /// From each namespace's [`super::items_in_local_queues`].
    pub fn of<'a>(
        namespaces: impl Iterator<Item = (&'a Text, impl Iterator<Item = &'a Item>)>,
        records: &Snapshot,
        coverage: &[Coverage],
        now: Time,
    ) -> Self {
        let sums = namespaces.map(|(name, items)| {
            let (mut sums, namespace) = (Sums::default(), records.namespaces.get(name));
            let follow = namespace.map(|it| follow_local_queues(it, coverage));
            items.for_each(|item| match follow.as_ref().zip(item.wants.as_ref()) {
                Some((follow, _)) => sums.add(&follow(item.clone()), now),
                None => sums.add(item, now),
            });
            (name.clone(), sums)
        });
        let mut all = BTreeMap::from_iter(sums);
        for (name, namespace) in &records.namespaces {
            if !namespace.of_class(Class::Quota).is_empty() {
                (all.entry(name.clone()).or_default()).add_the_unjudged(namespace, now);
            }
        }
        Self(all)
    }

    pub fn namespaces(&self) -> impl Iterator<Item = (&Text, &Sums)> {
        self.0.iter()
    }

    /// Every queue that is held or waited for, by Spark or not. A parent with a capacity has its children's use too.
    pub fn usage(&self, defined: &Hierarchy) -> BTreeMap<QueueId, Usage> {
        let mut queues = BTreeMap::<_, Usage>::new();
        for (own, part) in self.0.values().flat_map(|sums| &sums.queues) {
            let limiting = defined.ancestors(own).filter(|it| it.capacity.is_some());
            for id in chain([own], limiting.map(|it| &it.id)) {
                let (usage, queue) = (queues.entry(id.clone()).or_default(), defined.get(id));
                let counts_pods = queue.is_some_and(|it| it.limit(&PODS).is_some());
                for ((state, held), pods) in part.held.iter().zip(part.pods) {
                    let mut held = held.clone();
                    held.add_one(&PODS, Quantity::ONE.times(pods * u64::from(counts_pods)));
                    usage.held.add(state, &held);
                }
                // The root stands for the whole cluster, where a leak in one queue need not be why another has waiters.
                if id == own || id.name != "root" {
                    usage.waiting += part.waiting;
                }
            }
        }
        queues
    }

    /// The queues that have waste.
    pub fn by_queue(&self) -> Vec<QueueTotal> {
        let mut queues = BTreeMap::<_, QueueTotal>::new();
        let teams = self.0.values().flat_map(|sums| sums.teams.values());
        for ((state, queue), cost) in teams.flat_map(|team| &team.waste) {
            let Some(queue) = queue else { continue };
            let total = queues.entry(queue).or_default();
            total.id = queue.clone();
            total.waste.add(*state, cost);
            if *state == State::Leaked {
                total.cost.merge(cost);
            }
        }
        queues.into_values().collect()
    }

    /// The namespaces that have leftovers.
    pub fn by_namespace(&self) -> Vec<NamespaceTotal> {
        let totals = self.0.iter().filter_map(|(namespace, sums)| {
            let teams = || sums.teams.values();
            teams().find(|team| team.leftovers > 0)?;
            let cost = Cost::sum(teams().filter_map(|team| team.total_waste.get(&State::Leaked)));
            Some(NamespaceTotal {
                namespace: namespace.clone(),
                leaked_objects: teams().flat_map(|team| team.leaks.values()).sum(),
                leaked: cost.quota.clone(),
                cost,
                leaked_pod_requests: teams().map(|team| &team.leaked_pod_requests).sum(),
            })
        });
        totals.collect()
    }

    /// The teams that have waste.
    pub fn by_team(&self) -> Vec<TeamTotal> {
        let mut teams = BTreeMap::<_, TeamTotal>::new();
        for (team, sums) in self.0.values().flat_map(|sums| &sums.teams) {
            for (state, cost) in &sums.total_waste {
                let total = teams.entry(team).or_default();
                total.team = team.clone();
                total.waste.add(*state, cost);
                total.cost.merge(cost);
            }
        }
        teams.into_values().collect()
    }
}
