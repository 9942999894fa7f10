//! Facts that are worked out once, on first use. Whoever uses one again inherits its evidence.

use std::{cell::RefCell, hash::Hash, rc::Rc};

use foldhash::{HashMap, HashSet};

use super::evidence::{Recorder, TraceId};
use super::summary::{Drivers, Due, Executors, Summary};
use super::{apps::AppId, index::ObjectId};
use crate::config::AppPolicy;
use crate::model::{Kind, Time};

type DriversByEnd = Rc<[(Option<Time>, Drivers)]>;

/// What would cost too much to work out for each object anew.
#[derive(Default)]
pub struct Memos<'a> {
    pub policy_of_app: Memo<AppId, AppPolicy<'a>>,
    /// By the name of a question about a whole app.
    pub of_app: Memo<(&'static str, AppId), bool>,
    /// By the name of a question about a whole app.
    pub time_of_app: Memo<(&'static str, AppId), Option<Time>>,
    pub executors_of_app: Memo<AppId, Rc<HashMap<ObjectId, Executors>>>,
    /// Among the executors that `finishedExecutors.keepLast` keeps, the one that ended first.
    pub first_kept_executor: Memo<AppId, Option<(Option<Time>, ObjectId)>>,
    pub drivers_of_worker: Memo<ObjectId, Drivers>,
    pub unfinished_drivers_of_id: Memo<&'a str, Drivers>,
    /// In the order of their ends. Each entry sums up that driver and all that ended later.
    pub finished_drivers_of_id: Memo<&'a str, DriversByEnd>,
    pub last_driver_of_id: Memo<&'a str, Option<ObjectId>>,
    pub longest_wait_owned: Memo<(&'static str, ObjectId), Option<(Due, ObjectId)>>,
    pub drivers_of_launcher: Memo<(&'static Kind, &'a str), Drivers>,
    /// By the name of what is searched for among all that an object owns.
    pub first_owned: Memo<(&'static str, ObjectId), Option<ObjectId>>,
}

impl Memos<'_> {
    /// Once an app is judged, what is known of it and its ids would only take memory.
    pub fn forget_the_app(&self) {
        self.policy_of_app.forget();
        self.of_app.forget();
        self.time_of_app.forget();
        self.executors_of_app.forget();
        self.first_kept_executor.forget();
        self.drivers_of_worker.forget();
        self.unfinished_drivers_of_id.forget();
        self.finished_drivers_of_id.forget();
        self.last_driver_of_id.forget();
    }
}

#[derive(smart_default::SmartDefault)]
pub struct Memo<K, V>(RefCell<HashMap<K, (V, TraceId)>>);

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
        let mut entered = HashSet::default();
        let mut pending: Vec<_> = next.iter().map(|&node| (node, false)).collect();
        while let Some((node, next_are_done)) = pending.pop() {
            if next_are_done {
                self.get_or(recorder, node, || self.walk(recorder, node, &step));
            } else if !self.0.borrow().contains_key(&node) && entered.insert(node) {
                pending.push((node, true));
                pending.extend(step(node).1.into_iter().map(|node| (node, false)));
            }
        }
        let sums = next.iter().filter_map(|&node| self.known(recorder, node));
        sums.fold(own, V::merge)
    }

    /// Stops at each node whose sum is known. Only in a cycle does it go further than one step.
    fn walk(&self, recorder: &Recorder, start: K, step: impl Fn(K) -> (V, Vec<K>)) -> V {
        let (mut sum, mut pending, mut seen) =
            (V::default(), vec![start], HashSet::from_iter([start]));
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
