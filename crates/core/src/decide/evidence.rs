//! What a verdict rests on: each question that was asked of the namespace on the way to it.
//!
//! The second look asks the API server the same questions again. So no rule has to say what must be fresh, and none
//! can forget to.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};

use crate::model::{Class, Kind, LauncherRef, Text};

/// A question about one namespace. The answer may well be "none", and that is evidence too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Query {
    Named(&'static Kind, Text),
    /// An object that a pod waits for. Unlike other dependents it is made after that pod, so it is read after it too.
    Awaited(&'static Kind, Text),
    WithAppId(Class, Text),
    /// The pods that have this launcher's name in its label.
    PodsOfLauncher(LauncherRef),
    All(Class),
    NotAskedAgain(TooCostly),
}

impl Query {
    /// The object that it asks for, if it asks for one by name.
    pub fn name(&self) -> Option<(&'static Kind, &Text)> {
        match self {
            Self::Named(kind, name) | Self::Awaited(kind, name) => Some((kind, name)),
            _ => None,
        }
    }
}

/// The questions that only a list of the whole namespace could answer again. docs/safety.md states both as limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TooCostly {
    /// Has a pod of no app, or of another, begun to use the object?
    StrangersPod,
    /// Has the object come to own something new, other than a PVC?
    NewDependent,
}

pub type Evidence = BTreeSet<Query>;

/// Names the steps by which one verdict or one fact was worked out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TraceId(u32);

enum Step {
    Asked(Query),
    /// A fact that was worked out before. Many verdicts can share it without a copy of its evidence.
    Reused(TraceId),
}

#[derive(Default)]
struct Traces {
    finished: Vec<Vec<Step>>,
    /// The work under way, innermost last.
    open: Vec<Vec<Step>>,
}

pub struct Recorder(Option<RefCell<Traces>>);

impl Recorder {
    /// For a whole listing, whose evidence would take more memory than the listing itself.
    pub fn off() -> Self {
        Self(None)
    }

    pub fn on() -> Self {
        Self(Some(RefCell::default()))
    }

    fn push(&self, step: impl FnOnce() -> Step) {
        if let Some(traces) = &self.0
            && let Some(steps) = traces.borrow_mut().open.last_mut()
        {
            steps.push(step());
        }
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn note(&self, query: impl FnOnce() -> Query) {
        self.push(|| Step::Asked(query()));
    }

    pub fn reuse(&self, trace: TraceId) {
        self.push(|| Step::Reused(trace));
    }

    /// Does `work`, and keeps the questions that it asks.
    pub fn trace<T>(&self, work: impl FnOnce() -> T) -> (T, TraceId) {
        let Some(traces) = &self.0 else {
            return (work(), TraceId(0));
        };
        traces.borrow_mut().open.push(Vec::new());
        let value = work();
        let mut traces = traces.borrow_mut();
        let (steps, id) = (traces.open.pop(), TraceId(traces.finished.len() as u32));
        traces.finished.push(steps.unwrap_or_default());
        (value, id)
    }

    pub fn evidence(&self, trace: TraceId) -> Evidence {
        let mut evidence = Evidence::new();
        let Some(traces) = self.0.as_ref().map(RefCell::borrow) else {
            return evidence;
        };
        let (mut pending, mut seen) = (vec![trace], HashSet::new());
        while let Some(TraceId(at)) = pending.pop() {
            for step in &traces.finished[at as usize] {
                match step {
                    Step::Asked(query) => _ = evidence.insert(query.clone()),
                    Step::Reused(fact) => pending.extend(seen.insert(*fact).then_some(*fact)),
                }
            }
        }
        evidence
    }
}
