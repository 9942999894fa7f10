//! The timer of the scheduled sweeps. It wakes a single loop, so sweeps cannot overlap. Wake-ups that come during a
//! sweep, or are missed while the process is frozen, count as one.

use std::{sync::Arc, time::Duration};

use sweeper_core::{config::Schedule, model::Time};
use tokio::sync::Notify;
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tokio_cron_scheduler::{Job, JobScheduler, JobSchedulerError};

use super::health::Health;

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
        // tokio-cron-scheduler's repeated jobs are not used, since one that is a whole period late never fires again.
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

/// Tells the sweeps that may delete from those that only audit. A cron schedule says when deletes may happen, such as
/// only at night, but a sweep also starts whenever a process begins to lead.
pub struct DeletingTimes<'a> {
    schedule: &'a Schedule,
    /// A scheduled time that lies further back than this counts as missed, and allows no deletes.
    longest_delay: Duration,
    /// Scheduled times before this have had their sweep, or came before this process led.
    unused_from: Time,
}

impl<'a> DeletingTimes<'a> {
    /// A cron time stands for a whole minute, so a leader that starts within that minute still deletes.
    pub fn starting(now: Time, schedule: &'a Schedule, sweep_deadline: Duration) -> Self {
        Self {
            schedule,
            longest_delay: sweep_deadline.max(Duration::from_mins(1)),
            unused_from: Time::from_seconds(now.seconds() / 60 * 60).unwrap_or(now),
        }
    }

    /// Whether a sweep that starts now may delete. Each time of a cron schedule allows only one such sweep.
    pub fn take(&mut self, now: Time) -> bool {
        let oldest = now.before(self.longest_delay).unwrap_or(Time::EARLIEST);
        let from = self.unused_from.max(oldest);
        self.unused_from = now.after(Duration::from_secs(1));
        match self.schedule {
            Schedule::Cron(_) => self.schedule.first_chance_from(from) <= now,
            Schedule::Every(_) => true,
        }
    }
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

    #[test]
    fn each_time_of_a_cron_schedule_lets_one_sweep_delete() {
        let nightly = "0 2 * * *".parse().unwrap();
        let at = |time: &str| format!("2026-01-{time}Z").parse::<Time>().unwrap();
        let starting = |time| DeletingTimes::starting(at(time), &nightly, Duration::from_mins(30));

        let mut times = starting("15T01:59:50");
        assert!(!times.take(at("15T01:59:50")));
        // That audit took two minutes.
        assert!(times.take(at("15T02:01:50")));
        assert!(!times.take(at("15T02:01:55")));
        // The process was frozen all night.
        assert!(!times.take(at("16T09:00:00")));

        assert!(starting("15T02:00:40").take(at("15T02:00:40")));
        assert!(!starting("15T02:01:00").take(at("15T02:01:00")));
    }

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
