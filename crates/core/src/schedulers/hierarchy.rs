//! The queues that are defined, each under its parent.

use std::{collections::BTreeMap, iter::successors};

use crate::model::{Queue, QueueId};

/// A longer line of parents is taken for a cycle, in which no scheduler admits anything.
const DEEPEST: usize = 32;

#[derive(Default)]
pub struct Hierarchy {
    queues: BTreeMap<QueueId, Queue>,
    /// A parent need not be defined: it may be unread, or a cohort that only its members name.
    children: BTreeMap<QueueId, Vec<QueueId>>,
}

impl Hierarchy {
    pub fn new(queues: impl Iterator<Item = Queue>) -> Self {
        let mut tree = Self::default();
        tree.queues.extend(queues.map(|it| (it.id.clone(), it)));
        let is_in_a_cycle = |id: &&QueueId| tree.line_of(id).nth(DEEPEST).is_some();
        for id in Vec::from_iter(tree.queues.keys().filter(is_in_a_cycle).cloned()) {
            let cut = |it: &mut Queue| (it.parent, it.is_closed) = (None, true);
            tree.queues.entry(id).and_modify(cut);
        }
        for queue in tree.queues.values() {
            if let Some(parent) = queue.parent.clone() {
                (tree.children.entry(parent).or_default()).push(queue.id.clone());
            }
        }
        tree
    }

    /// Replaces each queue with what `derive` makes of it. Every call sees the hierarchy as it was before any change.
    pub fn map(mut self, derive: impl Fn(&Queue, &Self) -> Queue) -> Self {
        let derived = self.iter().map(|it| (it.id.clone(), derive(it, &self)));
        self.queues = derived.collect();
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = &Queue> {
        self.queues.values()
    }

    pub fn get(&self, id: &QueueId) -> Option<&Queue> {
        self.queues.get(id)
    }

    /// The queue itself, and then its ancestors. The last need not be defined.
    pub fn line_of<'a>(&'a self, id: &'a QueueId) -> impl Iterator<Item = &'a QueueId> {
        successors(Some(id), |id| self.get(id)?.parent.as_ref())
    }

    /// The ancestors that are defined, the nearest first.
    pub fn ancestors<'a>(&'a self, id: &'a QueueId) -> impl Iterator<Item = &'a Queue> {
        self.line_of(id).skip(1).filter_map(|id| self.get(id))
    }

    pub fn children(&self, id: &QueueId) -> impl Iterator<Item = &Queue> + use<'_> {
        let ids = self.children.get(id).into_iter().flatten();
        ids.filter_map(|id| self.get(id))
    }

    /// Also true of the queue itself.
    pub fn is_within(&self, id: &QueueId, ancestor: &QueueId) -> bool {
        self.line_of(id).any(|it| it == ancestor)
    }

    /// The queue itself, and all below it.
    pub fn within<'a>(&'a self, id: &'a QueueId) -> impl Iterator<Item = &'a Queue> {
        self.iter().filter(move |it| self.is_within(&it.id, id))
    }
}
