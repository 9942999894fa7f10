//! One term as the leader: the scheduled sweeps, the watches and the passes that they start, all side by side.

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::{
    changes::follow_changes, schedule::DeletingTimes, scheduled::sweep_on_schedule, worker::Worker,
};
use crate::local_time;

/// Works whenever this process leads, until it is told to stop. `wake` is notified by the schedule, and by the election
/// when this process becomes the leader.
pub async fn work(worker: &Worker<'_>, wake: &Notify) {
    let shutdown = worker.setup.shutdown;
    while !shutdown.is_cancelled() {
        // The Lease can be lost and won again while `lead` waits for its last pass. No further `wake` need come then,
        // so the leadership is checked before waiting.
        if worker.setup.leadership.is_leader() {
            lead(worker, wake).await;
        } else {
            shutdown.run_until_cancelled(wake.notified()).await;
        }
    }
}

async fn lead(worker: &Worker<'_>, wake: &Notify) {
    let (ended, api) = (
        CancellationToken::new(),
        worker.setup.api.until(worker.halt()),
    );
    let watches = async {
        tokio::select! {
            biased;
            _ = api.halt.engaged() => ended.cancel(),
            never = worker.source.keep_current(&api) => match never {},
        }
    };
    let schedule = async {
        let config = &worker.setup.policy.config;
        let mut times = DeletingTimes::starting(
            local_time(),
            &config.schedule,
            config.limits.sweep_deadline.0,
        );
        // The first sweep starts at once. A pending wake-up is dropped, as it would start a second right after.
        futures_util::FutureExt::now_or_never(wake.notified());
        sweep_on_schedule(worker, times.take(local_time()).err()).await;
        while ended.run_until_cancelled(wake.notified()).await.is_some() {
            sweep_on_schedule(worker, times.take(local_time()).err()).await;
        }
    };
    tokio::join!(watches, schedule, follow_changes(worker, &ended));

    // A standby holds no cache.
    worker.source.drop_cache();
    worker.agenda.take();
    worker.claims.take();
    worker.warnings.forget_all();
    worker.ledger.borrow_mut().stand_by();
}
