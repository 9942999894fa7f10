//! The timer of the scheduled sweeps. It wakes one loop, so they cannot overlap. Wake-ups during a sweep, or missed
//! while the process was frozen, fold into one.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Notify,
    time::{Instant, MissedTickBehavior, interval_at},
};
use tokio_cron_scheduler::{Job, JobScheduler, JobSchedulerError};

use super::health::Health;
use crate::config::Schedule;

/// Runs for as long as the runtime does.
pub async fn start(
    schedule: &Schedule,
    wake: Arc<Notify>,
    health: Arc<Health>,
) -> Result<(), JobSchedulerError> {
    // `/healthz` watches the very timer that starts sweeps, so it fails if that one stops.
    let expect_next = {
        let schedule = schedule.clone();
        move || {
            let next = schedule.time_to_next();
            health.expect_wake_up_at(next.and_then(|wait| Instant::now().checked_add(wait)));
        }
    };
    expect_next();
    let fire = move || {
        expect_next();
        wake.notify_one();
    };
    match schedule {
        // Not a repeated job of tokio-cron-scheduler: once that is a whole period late, it never fires again.
        Schedule::Every(period) => _ = tokio::spawn(every(*period, fire)),
        Schedule::Cron(expressions) => {
            let scheduler = JobScheduler::new().await?;
            for cron in expressions {
                let fire = fire.clone();
                scheduler.add(Job::new(cron, move |_, _| fire())?).await?;
            }
            scheduler.start().await?;
            tokio::spawn(async move {
                let _alive = scheduler;
                std::future::pending::<()>().await;
            });
        }
    }
    Ok(())
}

async fn every(period: Duration, fire: impl Fn()) {
    let mut timer = interval_at(Instant::now() + period, period);
    timer.set_missed_tick_behavior(MissedTickBehavior::Skip);
    loop {
        timer.tick().await;
        fire();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A five-field schedule fires once a minute at most, which is too slow to watch for several turns.
    #[tokio::test]
    async fn cron_goes_on_firing_after_it_missed_several_turns() {
        let wake = Arc::new(Notify::new());
        let each_second = Schedule::Cron(vec!["* * * * * *".to_owned()]);
        start(&each_second, wake.clone(), Arc::default())
            .await
            .unwrap();
        let next = || tokio::time::timeout(Duration::from_secs(60), wake.notified());
        next().await.unwrap();

        // The runtime has one thread, so this freezes the scheduler too.
        std::thread::sleep(Duration::from_secs(3));

        for _ in 0..3 {
            next().await.expect("the schedule has stopped");
        }
    }
}
