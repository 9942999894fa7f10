//! One pass over a listing: decide, and perhaps sweep. The commands that judge a live cluster once are built on it.

use sweeper_cluster::Listing;
use sweeper_core::plan::{Outcomes, Plan, Request};
use sweeper_core::{config::Policy, model::Snapshot};
use sweeper_engine::{Setup, sweep_once};
use sweeper_report::{Origin, Report};

pub struct Pass<'a> {
    pub policy: &'a Policy,
    pub listing: Listing,
    pub plan: Plan,
    outcomes: Option<Outcomes>,
}

impl<'a> Pass<'a> {
    pub fn new(policy: &'a Policy, listing: Listing, request: Request) -> Self {
        Self {
            plan: Plan::new(&listing.snapshot, policy, listing.now, request),
            policy,
            listing,
            outcomes: None,
        }
    }

    /// Replaces the plan by one that does less.
    pub fn restrict(mut self, restrict: impl FnOnce(Plan) -> Plan) -> Self {
        self.plan = restrict(self.plan);
        self
    }

    /// Carries out the plan. `setup` has a deadline of its own, since the prompt may have used up that of the listing.
    pub async fn sweep(mut self, setup: Setup<'_>) -> Self {
        self.outcomes = Some(sweep_once(setup, self.listing.clone(), &self.plan).await);
        self
    }

    /// The report, and the snapshot that it is about.
    pub fn finish(self, mut origin: Origin) -> (Report, Snapshot) {
        origin.cluster_id = self.listing.cluster_id;
        let snapshot = self.listing.snapshot;
        let report = Report::new(origin, self.plan, self.outcomes, &snapshot, self.policy);
        (report, snapshot)
    }
}
