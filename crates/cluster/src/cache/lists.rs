//! The state of each list and its watch, and so which kinds count as read.

use std::rc::Rc;

use sweeper_core::model::{Text, Time};
use tokio::{sync::Notify, time::Instant};

use super::{records::Cache, sight::Sight};
use crate::{Catalog, Failure, ListState, Listing, listing::coverage_of};

impl Cache {
    pub(super) fn replace_lists(&mut self, listing: &Listing) {
        let lists = &mut self.lists;
        lists.failures = listing.lists.iter().map(|it| it.failure.clone()).collect();
        (lists.states, lists.trusts_the_listing) = (listing.lists.clone(), true);
        lists.last_listing = Some((listing.now, Instant::now()));
        self.set_sight(listing.catalog.clone(), listing.cluster_id.clone());
    }

    pub(super) fn update_sight(&mut self) {
        let sight = self.sight();
        self.set_sight(sight.catalog.clone(), sight.cluster_id.clone());
        self.judge_all_now();
    }

    fn set_sight(&mut self, catalog: Rc<Catalog>, cluster_id: Option<Text>) {
        let lists = &mut self.lists;
        let failed = lists.states.iter().filter(|list| list.failure.is_some());
        let failed = failed.map(|list| (list.endpoint.kind, list.scope.clone()));
        let undiscovered = catalog.undiscovered().map(|kind| (kind, None));
        lists.sight = Rc::new(Sight {
            coverage: coverage_of(&catalog, &lists.states, &self.policy, &self.snapshot),
            unread: failed.chain(undiscovered).collect(),
            catalog,
            cluster_id,
        });
        lists.on_sight_change.notify_one();
    }

    pub fn sight(&self) -> Rc<Sight> {
        self.lists.sight.clone()
    }

    pub fn on_sight_change(&self) -> Rc<Notify> {
        self.lists.on_sight_change.clone()
    }

    /// The server's time at the last listing of the whole cluster, and when that ended. `None` before the first.
    pub fn last_listing(&self) -> Option<(Time, Instant)> {
        self.lists.last_listing
    }

    /// Each list, with the failure of its watch if that is not current.
    pub fn watches(&self) -> impl Iterator<Item = (&ListState, Option<&Failure>)> {
        let failures = self.lists.failures.iter().map(Option::as_ref);
        self.lists.states.iter().zip(failures)
    }

    /// Whether every kind that a report needs is being watched.
    pub fn is_current(&self) -> bool {
        let failed = self.watches().filter(|(_, failure)| failure.is_some());
        let failed = failed.map(|(list, _)| list.endpoint.kind);
        let mut unread = failed.chain(self.lists.sight.catalog.undiscovered());
        self.is_watched && unread.all(|kind| self.policy.can_do_without(kind))
    }

    /// From now on a kind is unread while its watch is not current.
    pub fn stop_trusting_the_listing(&mut self) {
        self.lists.trusts_the_listing = false;
        if self.is_watched {
            for (list, failure) in self.lists.failures.clone().into_iter().enumerate() {
                self.set_failure(list, failure);
            }
        }
    }

    /// Notes that a list or its watch has failed, or with `None` that it works again and its kind counts as read.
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

    /// Makes every kind count as unread. For when the watches have stopped, so that no verdict rests on old records.
    pub fn mark_all_unread(&mut self) {
        let failure = Failure::invalid("a CRD has changed, and the cluster is being listed again");
        for (list, watch) in self.lists.states.iter_mut().zip(&mut self.lists.failures) {
            list.failure.get_or_insert(failure.clone());
            watch.get_or_insert(failure.clone());
        }
        self.update_sight();
    }
}
