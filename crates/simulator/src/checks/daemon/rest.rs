//! Once the cluster holds still, the daemon catches up with it and stops writing.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{PROMPT, Play};
use crate::checks::report::{describe, enforced, is_leak, objects, text};
use crate::checks::scene::Scene;
use crate::checks::suspects::check_suspects;
use crate::script::GRACE;
use crate::server::{ApiServer, Write};

/// How long the daemon may take to finish. One delete can uncover a leak that must wait a whole `grace`, and that can
/// repeat.
const RESTS_WITHIN: i64 = 4 * GRACE;

impl Play<'_> {
    /// Soon a scheduled sweep must report what a fresh audit does, and find nothing left to do.
    pub(super) async fn come_to_rest(&mut self) -> Result<(), String> {
        let (period, deadline) = (self.spec.period, self.now() + RESTS_WITHIN);
        loop {
            let uptime = self.process.as_ref().expect("it runs").uptime();
            // Until two seconds after the next scheduled sweep, which takes a second if it checks on a released pod
            // group.
            self.wait(period - uptime % period + 2).await?;
            let report = self.process.as_mut().expect("it runs").report().await;
            let server = &mut *self.connector.server();
            match self.unfinished_business(server, report)? {
                Some(what) if server.cluster.now() > deadline => {
                    return Err(format!("the daemon does not come to rest: {what}"));
                }
                Some(_) => continue,
                None => {}
            }
            for (trouble, rest) in [
                (
                    "watches: events lost in silence",
                    "daemon: at rest after silence",
                ),
                ("watches: expired", "daemon: at rest after expiry"),
            ] {
                if server.tally.count(trouble) > 0 {
                    server.tally.add(rest);
                }
            }
            return Ok(());
        }
    }

    fn unfinished_business(
        &self,
        server: &mut ApiServer,
        report: Option<Value>,
    ) -> Result<Option<String>, String> {
        let settings = self.history.settings;
        let Some(report) = report else {
            return Ok(Some("it has no report".into()));
        };
        let reported_at = text(&report, "generatedAt").parse::<jiff::Timestamp>();
        let reported_at = reported_at.map_err(|error| error.to_string())?.as_second();
        let now = server.cluster.now();
        // A small budget takes many periods. It is enough that the daemon spends it.
        let is_recent =
            |write: &&Write| write.acknowledged && write.at + self.spec.period + PROMPT >= now;
        let spent = server.writes().iter().filter(is_recent).count();
        if settings.budget.is_some_and(|budget| spent >= budget) {
            return Ok(None);
        }
        if reported_at <= server.watches.last_change || reported_at + PROMPT < now {
            return Ok(Some("it still writes, or its report is old".into()));
        }
        let mut scene = Scene {
            cluster: server.cluster.clone(),
            config: settings.yaml(),
        };
        scene.cluster.set_now(reported_at);
        let audit = scene.audit()?;
        let named = |report| {
            objects(report)
                .map(|it| text(it, "uid"))
                .collect::<BTreeSet<_>>()
        };
        let (known, there) = (named(&report), named(&audit));
        if known != there || report["complete"] != true {
            let is_in_one =
                |it: &&Value| known.contains(text(it, "uid")) != there.contains(text(it, "uid"));
            let [own, missed] = [&report, &audit]
                .map(|it| Vec::from_iter(objects(it).filter(is_in_one).map(describe)));
            return Err(format!(
                "the daemon has not caught up. It alone has {own:?}, it lacks {missed:?}, or it is incomplete"
            ));
        }
        check_suspects(&scene.cluster, &report, self.longest_lag, &mut server.tally)?;
        // An app is deleted whole, so the daemon may also stop when the rest of the budget is too small for the next
        // app.
        let apps = audit["apps"].as_array().into_iter().flatten();
        let leaks_of = |app: &Value| {
            let entries = app["objects"].as_array().into_iter().flatten();
            entries.filter(|entry| is_leak(entry)).count()
        };
        let largest = apps.map(leaks_of).max().unwrap_or(0);
        if spent > 0
            && settings
                .budget
                .is_some_and(|budget| spent + largest > budget)
        {
            return Ok(None);
        }
        let is_warned = |entry: &&Value| {
            let mut objects = server.cluster.objects();
            objects.any(|it| {
                entry["uid"] == *it.api_uid() && server.end_of_warning(it) >= Some(now - PROMPT)
            })
        };
        let leak = enforced(&audit)
            .filter(|entry| !is_warned(entry))
            .find(|entry| is_leak(entry))
            .filter(|_| audit["breaker"]["trips"] != true);
        Ok(leak.map(describe))
    }
}
