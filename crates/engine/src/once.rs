//! `sweep`: puts a plan's leaks in the queue, and drains it once.

use std::{cell::RefCell, convert::Infallible, rc::Rc, time::Duration};

use sweeper_cluster::Listing;
use sweeper_cluster::cache::{Cache, follow};
use sweeper_core::plan::{Outcomes, Plan};
use tokio::time::sleep;

use super::engine::{Engine, Setup};
use super::work::Work;

/// Most sweeps are over by then. A longer one watches, so that it sees what no second look asks about: a stranger's pod
/// that begins to use a leftover.
const WATCH_FROM_AGE: Duration = Duration::from_secs(5);

/// The plan must be of this listing. Its breaker has had its say, so only the budget is left to the brakes.
pub async fn sweep_once(setup: Setup<'_>, listing: Listing, plan: &Plan) -> Outcomes {
    let (api, policy) = (setup.api, setup.policy);
    let age = api.clock.now().map(|now| now.since(listing.now));
    let cache = RefCell::new(Cache::new(policy));
    cache.borrow_mut().absorb(listing);
    let engine = Engine::new(setup, &cache);
    engine.begin_sweep(api.halt.clone(), setup.brakes.end_of_period());
    for (app, leaks) in plan.targets() {
        engine.push(Work::new(Rc::new(app.clone()), leaks));
    }
    let may_nudge = !setup.dry_run && policy.config.limits.deletes_per_sweep > 0;
    for (app, workload) in plan.groups_to_nudge().filter(|_| may_nudge) {
        engine.push(Work::nudges(Rc::new(app.clone()), workload));
    }
    let watch = async {
        if policy.config.watch {
            sleep(WATCH_FROM_AGE.saturating_sub(age.unwrap_or_default())).await;
            follow(api, policy, &cache).await;
        }
        std::future::pending::<Infallible>().await
    };
    let sweep = async {
        tokio::select! {
            biased;
            () = engine.end_of_sweep() => engine.outcomes.take(),
            never = watch => match never {},
        }
    };
    // Boxed, since the watches make a large future, and each future that wraps it would otherwise hold two copies.
    engine.beside(Box::pin(sweep)).await
}
