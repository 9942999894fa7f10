//! One pass over a cluster: list, decide, and perhaps sweep. The commands, the daemon and the simulator all run this.

use crate::{
    cluster::{Api, Failure, Listing, list_cluster},
    config::Policy,
    model::Snapshot,
    plan::{Outcomes, Plan, Request},
    report::{Origin, Report},
    sweep::{Sweep, SweepOptions, run},
};

pub struct Pass<'a> {
    policy: &'a Policy,
    listing: Listing,
    plan: Plan,
    outcomes: Option<Outcomes>,
}

impl<'a> Pass<'a> {
    /// Lists the cluster and makes the plan. It sends no write. `progress` is told the size of each page.
    pub async fn begin(
        api: &Api,
        policy: &'a Policy,
        request: Request,
        progress: &dyn Fn(usize),
    ) -> Result<Self, Failure> {
        let listing = list_cluster(api, policy, progress, &|object| object).await?;
        Ok(Self::over(listing, policy, request))
    }

    /// Makes the plan for a listing that is at hand, such as a copy of the daemon's cache.
    pub fn over(listing: Listing, policy: &'a Policy, request: Request) -> Self {
        Self {
            plan: Plan::new(&listing.snapshot, policy, listing.now, request),
            policy,
            listing,
            outcomes: None,
        }
    }

    pub fn outcomes(&self) -> Option<&Outcomes> {
        self.outcomes.as_ref()
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    /// Replaces the plan by one that does less.
    pub fn restrict(self, restrict: impl FnOnce(Plan) -> Plan) -> Self {
        Self {
            plan: restrict(self.plan),
            ..self
        }
    }

    pub fn policy(&self) -> &'a Policy {
        self.policy
    }

    /// Carries out the plan. A person may have been asked in between, so `api` need not have the listing's deadline.
    pub async fn sweep(self, api: &Api, options: SweepOptions<'_>) -> Self {
        let sweep = Sweep {
            api,
            policy: self.policy,
            listing: &self.listing,
            options,
        };
        Self {
            outcomes: Some(run(&sweep, &self.plan).await),
            ..self
        }
    }

    /// The report, and the snapshot that it is about.
    pub fn finish(self, origin: Origin) -> (Report, Snapshot) {
        let origin = Origin {
            cluster_id: self.listing.cluster_id,
            ..origin
        };
        let snapshot = self.listing.snapshot;
        let report = Report::new(origin, self.plan, self.outcomes, &snapshot, self.policy);
        (report, snapshot)
    }
}
