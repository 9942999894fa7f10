//! From the name by which a person knows a queue to the queues that are meant.

use std::collections::BTreeSet;

use crate::{
    config::nearest,
    model::{KUEUE, QueueId, Snapshot, Text, YUNIKORN},
};

const SUGGESTIONS: usize = 3;

pub struct QueueNames<'a> {
    queues: BTreeSet<QueueId>,
    /// Each LocalQueue's namespace and name, and its ClusterQueue.
    local: Vec<(&'a Text, &'a Text, &'a Text)>,
}

impl<'a> QueueNames<'a> {
    /// `in_use` has the queues that objects name, which may have no object of their own in the snapshot.
    pub fn new(snapshot: &'a Snapshot, in_use: impl Iterator<Item = QueueId>) -> Self {
        let local = snapshot.namespaces.values().flat_map(|namespace| {
            let queues = namespace.local_queues().into_iter();
            queues.map(|(name, cluster_queue)| (&namespace.name, name, cluster_queue))
        });
        let mut queues: BTreeSet<_> = snapshot.queues().map(|queue| queue.id.clone()).collect();
        queues.extend(in_use);
        Self {
            queues,
            local: local.collect(),
        }
    }

    /// A queue's own name wins, so that a LocalQueue of the same name never widens a sweep.
    pub fn resolve(&self, wanted: &str) -> BTreeSet<QueueId> {
        let is = |prefix: &str, name: &str| {
            name == wanted || wanted.split_once('/') == Some((prefix, name))
        };
        let own = self.queues.iter().filter(|id| is(id.scheduler, &id.name));
        let own: BTreeSet<_> = own.cloned().collect();
        if !own.is_empty() {
            return own;
        }
        let local = self
            .local
            .iter()
            .filter(|(namespace, name, _)| is(namespace, name) || is(KUEUE, name));
        let below_root = self.queues.iter().filter(|id| {
            id.scheduler == YUNIKORN
                && id
                    .name
                    .strip_prefix("root.")
                    .is_some_and(|name| is(YUNIKORN, name))
        });
        let local = local.map(|(.., cluster_queue)| QueueId::new(KUEUE, cluster_queue));
        local.chain(below_root.cloned()).collect()
    }

    /// For a name that leads nowhere: ` Did you mean …?`, or nothing if no name is near.
    pub fn suggestion(&self, wanted: &str) -> String {
        let wanted = wanted.rsplit('/').next().unwrap_or_default();
        let own = self.queues.iter().map(|id| id.name.as_str());
        let names: BTreeSet<_> = own
            .chain(self.local.iter().map(|(_, name, _)| name.as_str()))
            .collect();
        let (mut near, others): (Vec<_>, Vec<_>) = names
            .into_iter()
            .partition(|name| wanted.len() > 2 && name.contains(wanted));
        near.sort_by_key(|name| name.len());
        near.extend(nearest(wanted, others.into_iter()));
        near.truncate(SUGGESTIONS);
        match near.is_empty() {
            true => String::new(),
            false => format!(" Did you mean {}?", near.join(" or ")),
        }
    }
}
