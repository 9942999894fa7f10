//! The batch schedulers. A new one is a file here that implements [`Scheduler`], and its entry in [`SCHEDULERS`].

mod coscheduling;
mod fit;
mod hierarchy;
pub mod kueue;
mod kueue_fit;
mod kueue_queues;
pub mod quota;
mod scheduler;
pub mod volcano;
mod yunikorn;
pub mod yunikorn_api;

use std::{cell::RefCell, collections::BTreeMap};

pub use fit::{Fit, Load, Obstacle, Question, Swept};
pub use hierarchy::Hierarchy;
pub use scheduler::Scheduler;

use crate::model::{Holdings, Namespace, Object, QueueId, Snapshot, Text, Wish, share_list};

pub static SCHEDULERS: &[&dyn Scheduler] = &[
    &kueue::Kueue,
    &volcano::Volcano,
    &coscheduling::Coscheduling,
    &yunikorn::YuniKorn,
    &quota::ResourceQuota,
];

pub fn named(name: &str) -> Option<&'static dyn Scheduler> {
    SCHEDULERS.iter().copied().find(|it| it.name() == name)
}

/// Every queue, cohort and ResourceQuota in the snapshot, each under its parent.
pub fn hierarchy_of(snapshot: &Snapshot) -> Hierarchy {
    Hierarchy::new(snapshot.queues().cloned()).map(|queue, all| match named(queue.id.scheduler) {
        Some(scheduler) => scheduler.in_its_hierarchy(queue, all),
        None => queue.clone(),
    })
}

/// Tells what each object of a namespace holds, Spark's or not.
pub fn holdings_in(namespace: &Namespace) -> impl Fn(&Object) -> Holdings + use<'_> {
    let lookups = Vec::from_iter(SCHEDULERS.iter().filter_map(|it| it.holds(namespace)));
    // Most pods hold the same as many others, so equal lists share their memory.
    let known = RefCell::default();
    move |object| {
        let held = lookups.iter().filter_map(|holds| holds(object));
        let held = held.filter(|held| !held.resources.is_empty());
        share_list(&mut known.borrow_mut(), held.collect())
    }
}

/// Tells in which queue each object of a namespace waits, and for what.
pub fn wants_in(namespace: &Namespace) -> impl Fn(&Object) -> Option<Wish> + use<'_> {
    let lookups = Vec::from_iter(SCHEDULERS.iter().filter_map(|it| it.wants(namespace)));
    move |object| lookups.iter().find_map(|wants| wants(object))
}

/// The queues that exist in this namespace only, such as Kueue's LocalQueues, each with the cluster's queue that it leads
/// to.
pub fn local_queues(namespace: &Namespace) -> BTreeMap<QueueId, &Text> {
    let mut queues = BTreeMap::new();
    for scheduler in SCHEDULERS {
        for (local, target) in scheduler.local_queues(namespace) {
            queues.insert(QueueId::new(scheduler.name(), local), target);
        }
    }
    queues
}
