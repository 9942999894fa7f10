//! The daemon's loops that call YuniKorn, Prometheus and Alertmanager. No sweep waits for them.

use std::{convert::Infallible, future::pending, time::Duration};

use sweeper_cluster::{Survey, ask_prometheus, ask_yunikorn, send_alerts};
use sweeper_core::{config::Schedule, local_time, model::Reason};
use sweeper_report::Alert;
use tokio::time::sleep;

use super::{notices::Notices, term::Term};

const BETWEEN_QUESTIONS: Duration = Duration::from_secs(30);
const LONGEST_ROUND: Duration = Duration::from_mins(5);
const UNTIL_LISTED: Duration = Duration::from_millis(200);

pub async fn follow_yunikorn(term: &Term<'_>) -> Infallible {
    let Some(url) = &term.daemon.policy.config.yunikorn.url else {
        return pending().await;
    };
    loop {
        let view = Box::pin(ask_yunikorn(url)).await;
        term.cache.borrow_mut().set_view(view);
        sleep(BETWEEN_QUESTIONS).await;
    }
}

/// Each round asks Prometheus which apps are idle, and then tells Alertmanager of all suspects.
pub async fn watch_over_apps(term: &Term<'_>) -> Infallible {
    let (config, mut notices) = (&term.daemon.policy.config, Notices::default());
    if config.usage.prometheus.is_none() && config.notify.alertmanager.is_none() {
        return pending().await;
    }
    while term.cache.borrow().last_listing().is_none() {
        sleep(UNTIL_LISTED).await;
    }
    let (mut use_was_known, mut owners_were_told) = (true, true);
    loop {
        warn_once(
            &mut use_was_known,
            "Prometheus did not answer, so use is unknown",
            Box::pin(read_use(term)).await,
        );
        let told = Box::pin(tell_owners(term, &mut notices)).await;
        warn_once(
            &mut owners_were_told,
            "Alertmanager did not take the notices",
            told,
        );
        sleep(match config.schedule {
            Schedule::Every(period) => period.min(LONGEST_ROUND),
            Schedule::Cron(_) => LONGEST_ROUND,
        })
        .await;
    }
}

/// Logs only the first failure of each outage.
fn warn_once(has_worked: &mut bool, message: &str, result: Result<(), String>) {
    if let (true, Err(cause)) = (*has_worked, &result) {
        tracing::warn!(cause, "{message}");
    }
    *has_worked = result.is_ok();
}

async fn read_use(term: &Term<'_>) -> Result<(), String> {
    let settings = &term.daemon.policy.config.usage;
    let Some(url) = &settings.prometheus else {
        return Ok(());
    };
    let now = term.cache.borrow().now(term.api);
    let survey = Survey::of(term.cache.borrow().records(), now);
    let readings = ask_prometheus(url, settings, survey).await;
    term.cache.borrow_mut().set_readings(readings.clone());
    readings.map(drop)
}

async fn tell_owners(term: &Term<'_>, notices: &mut Notices) -> Result<(), String> {
    let settings = &term.daemon.policy.config.notify;
    let Some(url) = &settings.alertmanager else {
        return Ok(());
    };
    let message = {
        let sight = term.cache.borrow().sight();
        let (plan, snapshot) = term.follower.present(&sight);
        let (is_complete, knows_use) = (
            plan.is_complete(),
            !matches!(snapshot.readings, Some(Err(_))),
        );
        let could_be_seen =
            |it: &Alert| is_complete && (knows_use || it.suspect != Some(Reason::Idle));
        let alerts = term.report_of(plan, Default::default(), &snapshot).alerts();
        notices.message(alerts, could_be_seen, local_time())
    };
    send_alerts(url, settings.access(), &message).await?;
    notices.note_that_it_arrived();
    Ok(())
}
