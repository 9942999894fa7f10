//! Whether an app is idle, by what Prometheus says of its pods.

use super::{apps::AppId, facts::Facts};
use crate::model::{Class, Time};

/// When the last of its pods fell quiet. A pod without data may be at work.
pub fn idle_since(facts: &Facts, app: AppId) -> Option<Time> {
    let readings = facts.readings()?;
    facts.remember(&facts.memos.time_of_app, ("idle", app), || {
        let members = facts.members(app, Class::Pod).map(|id| facts.object(id));
        let sparks = members.filter(|it| it.is_spark_pod() && it.is_unfinished_pod());
        let mut sparks = sparks.map(|pod| readings.of(pod)).peekable();
        sparks.peek()?;
        // A driver that is no Spark pod, such as a notebook's, may lie outside of what is scraped.
        let hosts = facts.driver_pods(app).map(|id| facts.object(id));
        let hosts = hosts.filter(|it| it.is_unfinished_pod());
        let mut all = sparks.chain(hosts.filter_map(|pod| readings.of(pod)).map(Some));
        all.try_fold(Time::EARLIEST, |latest, it| {
            Some(latest.max(it?.quiet_since?))
        })
    })
}
