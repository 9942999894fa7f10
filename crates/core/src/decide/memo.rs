//! Facts that are worked out once, on first use. Whoever uses one again inherits its evidence.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    hash::Hash,
};

use super::evidence::{Recorder, TraceId};

/// What several objects add up to. Neither the order nor a repeat may change the sum.
pub trait Summary: Clone + Default {
    fn merge(self, other: Self) -> Self;
}

pub struct Memo<K, V>(RefCell<HashMap<K, (V, TraceId)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Copy + Eq + Hash, V: Clone> Memo<K, V> {
    pub fn get_or(&self, recorder: &Recorder, key: K, work_out: impl FnOnce() -> V) -> V {
        self.known(recorder, key).unwrap_or_else(|| {
            let (value, trace) = recorder.trace(work_out);
            recorder.reuse(trace);
            self.0.borrow_mut().insert(key, (value.clone(), trace));
            value
        })
    }

    pub fn forget(&self) {
        self.0.take();
    }

    fn known(&self, recorder: &Recorder, key: K) -> Option<V> {
        let (value, trace) = self.0.borrow().get(&key)?.clone();
        recorder.reuse(trace);
        Some(value)
    }
}

impl<K: Copy + Eq + Hash, V: Summary> Memo<K, V> {
    /// The sum over `start` and all that it leads to. `step` gives a node's own part, and the nodes that come next.
    ///
    /// Owner references can form a chain thousands long, or a cycle. So this uses no recursion, and remembers the sum
    /// of each node from the far end backwards, which makes a chain cost as much as its length.
    pub fn sum_from(&self, recorder: &Recorder, start: K, step: impl Fn(K) -> (V, Vec<K>)) -> V {
        let (own, next) = step(start);
        let mut entered = HashSet::new();
        let mut pending: Vec<_> = next.iter().map(|&node| (node, false)).collect();
        while let Some((node, next_are_done)) = pending.pop() {
            if next_are_done {
                self.get_or(recorder, node, || self.walk(recorder, node, &step));
            } else if !self.0.borrow().contains_key(&node) && entered.insert(node) {
                pending.push((node, true));
                pending.extend(step(node).1.into_iter().map(|node| (node, false)));
            }
        }
        let sums = next
            .into_iter()
            .filter_map(|node| self.known(recorder, node));
        sums.fold(own, V::merge)
    }

    /// Stops at each node whose sum is known. Only in a cycle does it go further than one step.
    fn walk(&self, recorder: &Recorder, start: K, step: impl Fn(K) -> (V, Vec<K>)) -> V {
        let (mut sum, mut pending, mut seen) = (V::default(), vec![start], HashSet::from([start]));
        while let Some(node) = pending.pop() {
            let (own, next) = step(node);
            sum = sum.merge(own);
            for node in next {
                match self.known(recorder, node) {
                    Some(known) => sum = sum.merge(known),
                    None => pending.extend(seen.insert(node).then_some(node)),
                }
            }
        }
        sum
    }
}
