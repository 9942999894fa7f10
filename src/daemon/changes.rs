//! The small passes between scheduled sweeps: a namespace is judged, and swept, when it has changed or a verdict in it
//! has come due.

use std::time::Duration;

use futures_util::{FutureExt, StreamExt, stream::FuturesUnordered};
use tokio::{
    task::yield_now,
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;

use super::{
    under_way::UnderWay,
    warnings::Unsent,
    worker::{Admission, Worker},
};
use crate::{cache::Urgency, config::Schedule, model::Text, pass::Pass};

/// The gauges are written anew as a whole, so after that they rest this many times as long as it took.
const PUBLISHING_REST: u32 = 100;

/// Returns once `ended` is cancelled and the passes under way have finished.
pub async fn follow_changes(worker: &Worker<'_>, ended: &CancellationToken) {
    let (mut passes, mut warnings) = (FuturesUnordered::new(), FuturesUnordered::new());
    let mut under_way = UnderWay::default();
    let (mut publish_at, mut may_publish_at) = (None, Instant::now());
    loop {
        let changes = worker
            .source
            .cache()
            .map(|cache| cache.borrow_mut().take_changes());
        for (namespace, urgency) in changes.into_iter().flatten() {
            worker.agenda.borrow_mut().note_change(&namespace, urgency);
        }
        let next_due = worker.agenda.borrow().next_time();
        let judge_at = next_due.and_then(|due| under_way.room_at(due));
        tokio::select! {
            biased;
            () = ended.cancelled() => break,
            Some(pass) = passes.next() => {
                under_way.end(&pass);
                publish_at = Some(may_publish_at);
            }
            Some(()) = warnings.next() => {}
            () = until(publish_at) => {
                let started = Instant::now();
                if let Some(cache) = worker.source.cache() {
                    worker.publish(&cache.borrow().listing().snapshot.coverage);
                }
                (publish_at, may_publish_at) = (None, Instant::now() + started.elapsed() * PUBLISHING_REST);
            }
            () = until(judge_at) => {
                let Some(namespace) = worker.agenda.borrow_mut().take_due() else { continue };
                if !under_way.has_room_in(&namespace) {
                    worker.wake_at(&namespace, Some(Instant::now() + Duration::from_millis(100)));
                } else if let Some((pass, admission)) = judge(worker, &namespace, |unsent| warnings.push(warn(worker, unsent))) {
                    let begun = under_way.begin(&namespace);
                    passes.push(sweep(worker, namespace, pass, admission).map(|()| begun));
                } else {
                    publish_at = Some(may_publish_at);
                }
                // Judging never waits, so the watches and the Lease get their turn here.
                yield_now().await;
            }
            () = worker.source.on_change.notified() => {}
        }
    }
    while passes.next().await.is_some() {}
}

async fn warn(worker: &Worker<'_>, unsent: Vec<Unsent>) {
    worker.warn(unsent, &worker.api_for_a_pass()).await;
}

async fn until(at: Option<Instant>) {
    match at {
        Some(at) if at <= Instant::now() => {}
        Some(at) => sleep_until(at).await,
        None => std::future::pending().await,
    }
}

/// Brings the namespace's figures up to date. Returns the pass if it has something to send.
fn judge<'a>(
    worker: &Worker<'a>,
    namespace: &Text,
    warn: impl FnOnce(Vec<Unsent>),
) -> Option<(Pass<'a>, Admission)> {
    let (setup, started) = (&worker.setup, Instant::now());
    let pass = worker.judge(
        worker.source.cached(setup.api, Some(namespace))?,
        Some(namespace),
    );
    let (plan, snapshot) = (pass.plan(), &pass.listing().snapshot);
    warn(worker.warnings.take_unsent(plan, Some(namespace)));
    let mut ledger = worker.ledger.borrow_mut();
    ledger.note_queues(snapshot);
    snapshot
        .namespaces
        .values()
        .for_each(|it| ledger.before_sweep_of(it, plan, &setup.state.metrics));

    // A cron schedule says when deletes may happen, such as only at night.
    let may_delete = matches!(setup.policy.config.schedule, Schedule::Every(_));
    let mut admission = None;
    if may_delete {
        setup.brakes.note_judged(Some(namespace), plan.breaker());
        let (has_targets, has_budget) = (
            plan.targets().next().is_some(),
            setup.brakes.budget_left() > 0,
        );
        if plan.breaker().trips || has_targets && !has_budget {
            worker.wake_at(namespace, setup.brakes.next_relief());
        }
        if plan.has_busy_apps() {
            worker.wake_at(namespace, worker.claims.borrow().next_end(namespace));
        }
        if has_targets && has_budget || plan.groups_to_nudge().next().is_some() {
            admission = Some(worker.admit(plan, setup.brakes.end_of_period()));
        }
    }
    if admission.is_none() {
        snapshot
            .namespaces
            .values()
            .for_each(|it| ledger.after_sweep_of(it, plan, None));
    }
    worker
        .agenda
        .borrow_mut()
        .note_judged(namespace, started.elapsed());
    admission.map(|admission| (pass, admission))
}

async fn sweep<'a>(worker: &Worker<'a>, namespace: Text, pass: Pass<'a>, admission: Admission) {
    let pass = worker
        .sweep(pass, admission, &worker.api_for_a_pass(), false)
        .await;
    for judged in pass.listing().snapshot.namespaces.values() {
        worker
            .ledger
            .borrow_mut()
            .after_sweep_of(judged, pass.plan(), pass.outcomes());
    }
    // The ledger now has the namespace as this pass found it, although a later pass may have stored newer sums
    // meanwhile. Judging it once more puts that right.
    worker
        .agenda
        .borrow_mut()
        .note_change(&namespace, Urgency::Figures);
}
