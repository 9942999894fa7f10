//! What a pod, or a template of one, requests and is limited to.

use std::time::Duration;

use super::intern::Interner;
use super::pod_json::{Container, PodJson, Requirements, Spec};
use super::raw::{self, Map};
use crate::model::{Needs, Resources};

#[derive(Default)]
struct Amounts {
    requests: Resources,
    limits: Resources,
}

impl Amounts {
    /// A limit stands in for a missing request. In a pod the API server has filled those in, but not in a template.
    fn of(given: Option<&Requirements>, is_template: bool, pool: &mut Interner) -> Self {
        let Some(Requirements { requests, limits }) = given else {
            return Self::default();
        };
        let limits: Map = raw::or_default(*limits);
        let stands_in = |(name, _): &(&str, _)| is_template && requests.get(name).is_none();
        Self {
            requests: pool.amounts(requests.iter().chain(limits.iter().filter(stands_in))),
            limits: pool.amounts(limits.iter()),
        }
    }

    fn plus(self, other: &Self) -> Self {
        Self {
            requests: self.requests.plus(&other.requests),
            limits: self.limits.plus(&other.limits),
        }
    }

    fn raise_to(&mut self, other: &Self) {
        self.requests.raise_to(&other.requests);
        self.limits.raise_to(&other.limits);
    }
}

impl Spec<'_> {
    pub fn needs_as_a_template(&self, pool: &mut Interner) -> Needs {
        let of = |it: &Container, pool: &mut _| Amounts::of(it.resources.as_ref(), true, pool);
        let amounts = self.amounts(of, pool);
        self.needs(amounts, pool)
    }

    /// What a scheduler reserves for it: its containers and sidecars, or its hungriest init step.
    fn amounts(
        &self,
        of: impl Fn(&Container, &mut Interner) -> Amounts,
        pool: &mut Interner,
    ) -> Amounts {
        let (mut running, mut starting) = (Amounts::default(), Amounts::default());
        for container in self.init_containers.iter() {
            let step = of(container, pool).plus(&running);
            starting.raise_to(&step);
            if container.restart_policy == "Always" {
                running = step;
            }
        }
        for container in self.containers.iter() {
            running = running.plus(&of(container, pool));
        }
        running.raise_to(&starting);
        running.raise_to(&Amounts::of(self.resources.as_ref(), false, pool));
        for (name, amount) in pool.amounts(self.overhead.iter()).iter() {
            running.requests.add_one(name, amount);
            if running.limits.get(name).is_some() {
                running.limits.add_one(name, amount);
            }
        }
        running
    }

    fn needs(&self, Amounts { requests, limits }: Amounts, pool: &mut Interner) -> Needs {
        let has = |name| requests.get(name).or(limits.get(name)).is_some();
        let affinity = self.affinity.map_or("", |json| json.get());
        Needs {
            priority_class: pool.text(&self.priority_class_name),
            has_deadline: self.active_deadline_seconds.is_some(),
            is_best_effort: !has("cpu") && !has("memory"),
            crosses_namespaces: ["\"namespaces\"", "\"namespaceSelector\""]
                .iter()
                .any(|key| affinity.contains(key)),
            counts_until: None,
            requests: pool.resources(requests),
            limits,
        }
    }
}

impl PodJson<'_> {
    pub fn needs(&self, is_finished: bool, pool: &mut Interner) -> Needs {
        let (meta, class) = (self.meta, self.status.qos_class.non_empty());
        let amounts = match class {
            Some(_) if is_finished => Amounts::default(),
            _ => (self.spec).amounts(|it, pool| self.while_it_is_resized(it, pool), pool),
        };
        let mut needs = self.spec.needs(amounts, pool);
        needs.is_best_effort = class.map_or(needs.is_best_effort, |it| it == "BestEffort");
        let grace = meta.deletion_grace_period_seconds.unwrap_or(0);
        let grace = Duration::from_secs(grace.try_into().unwrap_or(0));
        if is_finished {
            needs.requests = pool.resources(Resources::default());
            needs.limits = Resources::default();
        } else {
            needs.counts_until = meta.deletion_timestamp.0.map(|at| at.after(grace));
        }
        needs
    }

    /// The largest of what the container asks for, was granted, and has. A wish that its node can never grant does not count.
    fn while_it_is_resized(&self, container: &Container, pool: &mut Interner) -> Amounts {
        let mut amounts = Amounts::of(container.resources.as_ref(), false, pool);
        let mut statuses = self.status.all_containers();
        let Some(status) = statuses.find(|it| *it.name == *container.name) else {
            return amounts;
        };
        let actual: Option<Requirements> = raw::or_default(status.resources);
        let mut conditions = self.status.conditions.iter();
        if actual.is_some()
            && conditions.any(|it| it.r#type == "PodResizePending" && it.reason == "Infeasible")
        {
            amounts = Amounts::default();
        }
        amounts.raise_to(&Amounts::of(actual.as_ref(), false, pool));
        let granted: Map = raw::or_default(status.allocated_resources);
        amounts.requests.raise_to(&pool.amounts(granted.iter()));
        amounts
    }
}
