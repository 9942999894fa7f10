//! The scheduler only wakes the one worker, so sweeps cannot overlap. Wake-ups during a sweep fold into one.

use std::{sync::Arc, time::Duration};

use tokio::sync::Notify;
use tokio_cron_scheduler::{Job, JobScheduler, JobSchedulerError};

use super::http::State;
use crate::config::Schedule;

const HEARTBEAT: Duration = Duration::from_secs(5);

pub async fn start(
    schedule: &Schedule,
    wake: Arc<Notify>,
    state: Arc<State>,
) -> Result<JobScheduler, JobSchedulerError> {
    let scheduler = JobScheduler::new().await?;
    let wake = move |_, _| wake.notify_one();
    let jobs = match schedule {
        Schedule::Every(period) => vec![Job::new_repeated(*period, wake)],
        Schedule::Cron(expressions) => expressions
            .iter()
            .map(|cron| Job::new(cron, wake.clone()))
            .collect(),
    };
    // A daily schedule would take a day to show that the scheduler has died.
    let heartbeat = Job::new_repeated(HEARTBEAT, move |_, _| state.note_heartbeat());
    for job in jobs.into_iter().chain([heartbeat]) {
        scheduler.add(job?).await?;
    }
    scheduler.start().await?;
    Ok(scheduler)
}
