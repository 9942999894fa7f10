//! Whether Kueue has quota for a Workload: in one flavor, of its own queue or lent through the tree of cohorts.

use itertools::Itertools;

use super::fit::{Fit, Obstacle, Question};
use super::kueue_queues::{COHORT, LOCAL_QUEUE};
use crate::model::{Detail, FlavorQuota, PODS, Quantity, Queue, QueueId, Text, Visibility, rank};

pub fn fit(question: &Question, queue: Option<&Queue>) -> Fit {
    let id = question.wish.wants.queue_id();
    let refused = |is_so: bool, obstacle| is_so.then(|| Fit::No(id.clone(), obstacle));
    let workload = question.object.workload();
    let local = workload.and_then(|it| question.namespace.named(&LOCAL_QUEUE, &it.local_queue));
    let is_stopped = local.is_some_and(|it| {
        matches!(
            it.detail,
            Detail::LocalQueue {
                is_stopped: true,
                ..
            }
        )
    });
    let mut line = question.queues.line_of(&id);
    let is_closed = line.any(|id| question.queues.get(id).is_some_and(|it| it.is_closed));
    let not_before = workload.and_then(|it| it.wait.as_ref()?.not_before);
    refused(is_stopped || is_closed, Obstacle::Closed)
        .or(refused(not_before > Some(question.now), Obstacle::Backoff))
        .or(queue.map(|it| for_its_namespace(question, it).and(by_quota(question, it))))
        .unwrap_or(Fit::Unknown)
}

fn for_its_namespace(question: &Question, queue: &Queue) -> Fit {
    // A queue with an empty selector is for every namespace, and one with none at all is for no namespace. Neither has
    // a term, so Kueue's own message tells them apart.
    let message = question.object.schedulers_message();
    if queue.selector.is_empty()
        && message.is_some_and(|it| it.contains("doesn't match ClusterQueue selector"))
    {
        return Fit::No(queue.id.clone(), Obstacle::Namespace);
    }
    let Some(namespace) = &question.namespace.object else {
        return if queue.selector.is_empty() {
            Fit::Yes
        } else {
            Fit::Unknown
        };
    };
    let mut terms = queue.selector.iter();
    match terms.all(|it| it.accepts(namespace.labels.get(&it.key).map(Text::as_str))) {
        true => Fit::Yes,
        false => Fit::No(queue.id.clone(), Obstacle::Namespace),
    }
}

fn by_quota(question: &Question, queue: &Queue) -> Fit {
    let wanted = question.wish.wants.counted_by(Some(queue));
    let lacks = |name: &Text| Fit::No(queue.id.clone(), Obstacle::Lacks(name.clone()));
    let is_named = |name: &Text| queue.flavors.iter().any(|it| it.resource == *name);
    // Kueue can be configured to ignore a resource. That shows when the queue has no quota for it, and has still admitted
    // Workloads that request it.
    let is_ignored = |name: &Text| {
        let taken = question.loads.get(&queue.id).map(|load| &load.taken);
        *name == PODS || taken.is_some_and(|it| it.get(name).is_some())
    };
    let unnamed = wanted.iter().map(|(name, _)| name);
    let unnamed = unnamed.filter(|name| !is_named(name) && !is_ignored(name));
    let mut fit = unnamed.min_by_key(|it| rank(it)).map_or(Fit::Yes, lacks);

    let tree = Tree {
        question,
        knows_the_cohorts: question.visibility_of(&COHORT) == Visibility::Seen,
    };
    match (&queue.parent, &queue.capacity) {
        (None, Some(capacity)) => fit = fit.and(question.within(&queue.id, capacity, &wanted)),
        (Some(_), _) if !tree.knows_the_cohorts => fit = fit.and(Fit::Unknown),
        _ => {}
    }
    let wait = question.object.workload().and_then(|it| it.wait.as_ref());
    let has_several_sets = wait.is_some_and(|it| it.pod_sets.len() > 1);
    let room = |quota: &FlavorQuota| tree.available(&queue.id, &quota.key);
    let wants = |resource: &Text| wanted.get(resource).unwrap_or_default().nanos();
    for group in queue.flavors.chunk_by(|a, b| a.group == b.group) {
        let is_short = |it: &&FlavorQuota| wants(&it.resource) > room(it).max(0);
        let flavors = group.chunk_by(|a, b| a.flavor == b.flavor);
        let shortages = flavors.map(|it| {
            it.iter()
                .filter(is_short)
                .min_by_key(|it| rank(&it.resource))
        });
        // A pod set must take all the resources of a group from one flavor, so it does not fit if every flavor is short of
        // one. Several pod sets may each take another flavor.
        if let Some([short, ..]) = shortages.collect::<Option<Vec<_>>>().as_deref() {
            let by_resource = group.iter().into_group_map_by(|it| &it.resource);
            let may_be_split = has_several_sets
                && by_resource.iter().all(|(name, flavors)| {
                    let rooms = flavors.iter().map(|it| room(it).max(0));
                    rooms.fold(0, i128::saturating_add) >= wants(name)
                });
            fit = fit.and(if may_be_split {
                Fit::Unknown
            } else {
                lacks(&short.resource)
            });
        }
    }
    fit
}

/// Sums up quota in the tree of cohorts. Each sum is for one resource in one flavor, in billionths of its unit.
struct Tree<'a> {
    question: &'a Question<'a>,
    /// Whether the Cohort objects could be read. If not, a cohort is assumed to have any amount to lend.
    knows_the_cohorts: bool,
}

/// The sums for a queue or a cohort, together with all that is below it.
struct Subtree {
    quota: i128,
    used: i128,
    /// The part of the quota that it does not lend.
    unlent: i128,
    borrowing_limit: Option<i128>,
}

impl Tree<'_> {
    fn subtree(&self, id: &QueueId, key: &Text) -> Subtree {
        let queues = self.question.queues;
        let mut quotas = queues.get(id).into_iter().flat_map(|it| &it.flavors);
        let own = quotas.find(|it| it.key == *key);
        let mut quota = own.map_or(0, |it| it.nominal.nanos());
        // Only a ClusterQueue has a load by flavor.
        let mut used = self.question.staying(id, key).nanos();
        for child in queues.children(id).map(|it| self.subtree(&it.id, key)) {
            quota += child.quota - child.unlent;
            used += (child.used - child.unlent).max(0);
        }
        let lending_limit = own.and_then(|it| it.lending_limit);
        Subtree {
            unlent: lending_limit.map_or(0, |limit| (quota - limit.nanos()).max(0)),
            borrowing_limit: own.and_then(|it| it.borrowing_limit).map(Quantity::nanos),
            quota,
            used,
        }
    }

    fn available(&self, id: &QueueId, key: &Text) -> i128 {
        let own = self.subtree(id, key);
        let Some(parent) = self
            .question
            .queues
            .get(id)
            .and_then(|it| it.parent.as_ref())
        else {
            return own.quota - own.used;
        };
        let mut lent = match self.knows_the_cohorts {
            true => self.available(parent, key),
            false => i128::MAX,
        };
        if let Some(limit) = own.borrowing_limit {
            lent = lent.min(own.quota - own.used.max(own.unlent) + limit);
        }
        lent.saturating_add((own.unlent - own.used).max(0))
    }
}
