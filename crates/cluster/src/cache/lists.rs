//! How each list and its watch are doing, and so which kinds count as read.

use std::rc::Rc;

use sweeper_core::{
    config::Policy,
    kinds::POD,
    model::{Coverage, Kind, Object, Text, Time},
};
use tokio::{sync::Notify, time::Instant};

use super::records::Cache;
use crate::{Catalog, Failure, ListState, Listing, coverage_of};

/// What could be read at one moment.
#[derive(Default)]
pub struct Sight {
    pub catalog: Rc<Catalog>,
    pub coverage: Vec<Coverage>,
    pub cluster_id: Option<Text>,
    /// The kinds whose records may be out of date, in one namespace or with `None` in all.
    unread: Vec<(&'static Kind, Option<Text>)>,
}

impl Sight {
    pub fn hides(&self, object: &Object) -> bool {
        let mut unread = self.unread.iter();
        unread.any(|(kind, scope)| {
            *kind == object.kind && scope.as_ref().is_none_or(|it| *it == object.namespace)
        })
    }

    pub fn is_complete(&self) -> bool {
        !self.coverage.iter().any(Coverage::is_fault)
    }

    /// Why no pod at all can be read.
    pub fn cause_of_blindness(&self) -> Option<&str> {
        let pods = self
            .coverage
            .iter()
            .find(|it| it.kind == POD && it.is_unreadable_everywhere());
        pods?.error.as_deref()
    }
}

pub(super) struct Lists {
    /// A `failure` here makes its kind unread.
    pub states: Vec<ListState>,
    /// For each, why its watch is not current.
    failures: Vec<Option<Failure>>,
    sight: Rc<Sight>,
    /// The last in which pods could be read, while they cannot.
    last_with_pods: Option<Rc<Sight>>,
    trusts_the_listing: bool,
    pub listed_at: Time,
    listed: Instant,
    on_sight_change: Rc<Notify>,
}

impl Default for Lists {
    fn default() -> Self {
        Self {
            states: Vec::new(),
            failures: Vec::new(),
            sight: Rc::default(),
            last_with_pods: None,
            trusts_the_listing: false,
            listed_at: Time::EARLIEST,
            listed: Instant::now(),
            on_sight_change: Rc::default(),
        }
    }
}

impl Lists {
    pub fn replace(&mut self, listing: Listing, policy: &Policy) {
        self.failures = listing
            .lists
            .iter()
            .map(|list| list.failure.clone())
            .collect();
        (self.states, self.trusts_the_listing) = (listing.lists, true);
        (self.listed_at, self.listed) = (listing.now, Instant::now());
        self.look(listing.catalog, listing.cluster_id, policy, true);
    }

    fn look(
        &mut self,
        catalog: Rc<Catalog>,
        cluster_id: Option<Text>,
        policy: &Policy,
        has_a_namespace: bool,
    ) {
        let failed = self.states.iter().filter(|list| list.failure.is_some());
        let failed = failed.map(|list| (list.endpoint.kind, list.scope.clone()));
        let sight = Rc::new(Sight {
            coverage: coverage_of(&catalog, &self.states, policy, has_a_namespace),
            unread: failed
                .chain(catalog.undiscovered().map(|kind| (kind, None)))
                .collect(),
            catalog,
            cluster_id,
        });
        let before = std::mem::replace(&mut self.sight, sight);
        if self.sight.cause_of_blindness().is_none() {
            self.last_with_pods = None;
        } else if before.cause_of_blindness().is_none() && !before.coverage.is_empty() {
            self.last_with_pods = Some(before);
        }
        self.on_sight_change.notify_one();
    }
}

impl Cache {
    pub fn sight(&self) -> Rc<Sight> {
        self.lists.sight.clone()
    }

    /// While no pod can be read: what could be read just before.
    pub fn last_sight_with_pods(&self) -> Option<Rc<Sight>> {
        self.lists.last_with_pods.clone()
    }

    pub fn on_sight_change(&self) -> Rc<Notify> {
        self.lists.on_sight_change.clone()
    }

    /// The server's time at the last listing of the whole cluster, and when that ended. `None` before the first.
    pub fn last_listing(&self) -> Option<(Time, Instant)> {
        (!self.lists.sight.coverage.is_empty()).then_some((self.lists.listed_at, self.lists.listed))
    }

    /// Each list, and why its watch is not current.
    pub fn watches(&self) -> impl Iterator<Item = (&ListState, Option<&Failure>)> {
        self.lists
            .states
            .iter()
            .zip(self.lists.failures.iter().map(Option::as_ref))
    }

    /// Whether every kind that a report needs is being watched.
    pub fn is_current(&self) -> bool {
        let is_needed = |kind| !self.policy.can_do_without(kind);
        self.is_watched
            && !self
                .watches()
                .any(|(list, failure)| failure.is_some() && is_needed(list.endpoint.kind))
            && !self.lists.sight.catalog.undiscovered().any(is_needed)
    }

    /// From now on a kind is unread while its watch is not current.
    pub fn stop_trusting_the_listing(&mut self) {
        self.lists.trusts_the_listing = false;
        for (list, failure) in self
            .lists
            .failures
            .clone()
            .into_iter()
            .enumerate()
            .filter(|_| self.is_watched)
            .collect::<Vec<_>>()
        {
            self.set_failure(list, failure);
        }
    }

    /// With `None` the list's kind is read again.
    pub(super) fn set_failure(&mut self, list: usize, failure: Option<Failure>) {
        self.lists.failures[list] = failure.clone();
        let counted = &mut self.lists.states[list].failure;
        if counted.is_some() != failure.is_some()
            && (failure.is_none() || !self.lists.trusts_the_listing)
        {
            *counted = failure;
            self.update_sight();
        }
    }

    /// For a cache that nothing keeps current any more.
    pub fn mark_all_unread(&mut self) {
        let failure = Failure::Invalid(
            "the cluster serves other kinds now, and is being listed again".to_owned(),
        );
        for (list, watch) in self.lists.states.iter_mut().zip(&mut self.lists.failures) {
            list.failure.get_or_insert(failure.clone());
            watch.get_or_insert(failure.clone());
        }
        self.update_sight();
    }

    pub(super) fn update_sight(&mut self) {
        let has_a_namespace = self
            .snapshot
            .namespaces
            .values()
            .any(|it| it.object.is_some());
        let sight = self.sight();
        self.lists.look(
            sight.catalog.clone(),
            sight.cluster_id.clone(),
            &self.policy,
            has_a_namespace,
        );
        self.judge_all_now();
    }
}
