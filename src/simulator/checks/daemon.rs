//! Plays a history's rounds while the real daemon watches. Its clock and the cluster's move together, so time is
//! skipped only while it is down.

use std::collections::BTreeSet;

use serde_json::Value;

use super::brakes::check_limits_in_each_period;
use super::process::Process;
use super::report::{describe, enforced, objects, text};
use super::scene::Scene;
use super::suspects::check_suspects;
use crate::config::Policy;
use crate::simulator::model::Cluster;
use crate::simulator::script::{
    DaemonSpec, GRACE, HOUR, History, MINUTE, Misfortune, Move, Round, Step, Watched,
};
use crate::simulator::server::{ApiServer, Connector, Write};
use crate::testing::policy;

/// A longer wait passes while the daemon is down.
const LONGEST_WAIT_AWAKE: i64 = 6 * MINUTE;
/// The daemon lists again by itself after an hour and a tenth at most.
const UNTIL_IT_LISTS_AGAIN: i64 = HOUR + 7 * MINUTE;
/// Two minutes to notice a silence, five of backoff, and a schedule period.
const RECOVERS_WITHIN: i64 = 12 * MINUTE;
/// From a watch that says that it has failed, or from a Lease that a killed leader still holds.
const RESUMES_WITHIN: i64 = 20;
/// How long dead quota may stay once it is due, and the cluster holds still.
const PROMPT: i64 = 3;
/// A pass keeps its apps in hand for this long while it waits for Kueue.
const NUDGES_LAST: i64 = 10;
/// One delete can uncover a leak that waits a whole `grace`, and so on.
const RESTS_WITHIN: i64 = 4 * GRACE;

struct Play<'a> {
    history: &'a History,
    spec: &'a DaemonSpec,
    connector: &'a Connector,
    policy: &'a Policy,
    process: Option<Process<'a>>,
    /// From when on nothing excuses a delay. It may be in the future.
    healthy_from: i64,
    /// What earlier processes wrote, as far as it still counts against the brakes.
    earlier_writes: Vec<Write>,
    /// How many of this process's writes have been checked.
    writes_checked: usize,
}

/// It leaves the jobs wound up, and the daemon stopped.
pub async fn play_daemon(
    history: &History,
    spec: &DaemonSpec,
    connector: &Connector,
) -> Result<(), String> {
    let policy = policy(&format!(
        "{}schedule: {}s",
        history.settings.yaml(),
        spec.period
    ));
    {
        let server = &mut *connector.server();
        server.tally.add("daemon: histories");
        server.watches.keep_changes_of(&mut server.cluster);
        let has_a_brake = history
            .settings
            .budget
            .or(history.settings.breaker)
            .is_some();
        server.lease = (spec.has_lease && has_a_brake).then(Default::default);
    }
    let mut play = Play {
        history,
        spec,
        connector,
        policy: &policy,
        process: None,
        healthy_from: 0,
        earlier_writes: Vec::new(),
        writes_checked: 0,
    };
    play.start(false);
    play.wait(1).await?;
    for (number, round) in history.rounds.iter().enumerate() {
        play.round(number, round).await?;
    }
    play.wind_up().await?;
    play.come_to_rest().await?;
    play.stop(false).await?;
    let server = &mut *connector.server();
    server.lease = None;
    server
        .cluster
        .namespaces
        .iter_mut()
        .for_each(|it| it.store.journal = None);
    Ok(())
}

impl Play<'_> {
    fn now(&self) -> i64 {
        self.connector.server().cluster.now()
    }

    fn change(&self, change: impl FnOnce(&mut Cluster)) {
        let server = &mut *self.connector.server();
        change(&mut server.cluster);
        server.watches.take_changes(&mut server.cluster);
    }

    fn excuse_for(&mut self, seconds: i64) {
        self.healthy_from = self.healthy_from.max(self.now() + seconds);
    }

    fn start(&mut self, after_a_kill: bool) {
        let client = self.connector.connect(&[]);
        let server = &mut *self.connector.server();
        let has_lease = server.lease.is_some();
        if server.lease.as_ref().is_some_and(|it| it.has_counts()) {
            server
                .tally
                .add("daemon: restarts with counts on the Lease");
        }
        let with = if has_lease { "with" } else { "without" };
        let line = format!(
            "the daemon starts, {with} a Lease and with a schedule of {}s",
            self.spec.period
        );
        server.cluster.tell(line);
        server.watches.was_forbidden = false;
        server.watches.has_garbled_item = false;
        // A fault may have kept the last process from handing the Lease over.
        let is_held = has_lease && (after_a_kill || server.last_disturbed.is_some());
        self.healthy_from = server.cluster.now() + if is_held { RESUMES_WITHIN } else { 1 };
        self.process = Some(Process::start(client, self.policy, has_lease));
    }

    async fn stop(&mut self, is_killed: bool) -> Result<(), String> {
        let how = if is_killed { "killed" } else { "told to stop" };
        self.change(|cluster| cluster.tell(format!("the daemon is {how}")));
        if let Some(process) = self.process.take().filter(|_| !is_killed) {
            process.stop().await?;
        }
        let server = &mut *self.connector.server();
        server.keep_time();
        server.violation.take().map_or(Ok(()), Err)?;
        self.writes_checked = 0;
        self.earlier_writes.extend_from_slice(server.writes());
        let (settings, period) = (self.history.settings, self.spec.period);
        check_limits_in_each_period(settings, period, &self.earlier_writes, &mut server.tally)?;
        if server.lease.is_none() {
            self.earlier_writes.clear();
        }
        Ok(())
    }

    async fn round(&mut self, number: usize, round: &Round) -> Result<(), String> {
        let steps = round.steps.len();
        for (index, &step) in round.steps.iter().enumerate() {
            self.suffer_mishaps(number, |step| step % (steps + 1) == index)
                .await?;
            self.step(step).await?;
        }
        self.suffer_mishaps(number, |step| step % (steps + 1) == steps)
            .await?;
        self.change(|cluster| cluster.before_waiting(round.wait));
        let mut awake = round.wait;
        if round.wait > LONGEST_WAIT_AWAKE {
            awake = if self.spec.stays_up {
                round.wait.min(UNTIL_IT_LISTS_AGAIN)
            } else {
                RESUMES_WITHIN
            };
            self.wait(awake).await?;
            self.stop(false).await?;
            self.change(|cluster| cluster.set_now(cluster.now() + round.wait - awake));
            self.start(false);
            awake = 0;
        }
        // They last into the next round, whose moves start most passes.
        self.connector.server().plan(&round.interruptions);
        self.wait(1 + awake).await
    }

    async fn step(&mut self, step: Step) -> Result<(), String> {
        if let Move::Wait(seconds) = step.what {
            self.change(|cluster| cluster.before_waiting(seconds));
            return self.wait(1 + seconds).await;
        }
        // A move counts the second that it takes, which here has passed already.
        let now = self.now();
        self.change(|cluster| {
            cluster.set_now(now - 1);
            cluster.play(step);
        });
        // One that takes longer sets the cluster's clock ahead of the daemon's alarms.
        if self.now() > now {
            self.excuse_for(RECOVERS_WITHIN);
        }
        self.wait(1).await
    }

    async fn suffer_mishaps(
        &mut self,
        round: usize,
        is_now: impl Fn(usize) -> bool,
    ) -> Result<(), String> {
        let (mishaps, rounds) = (&self.spec.mishaps, self.history.rounds.len() + 1);
        for mishap in mishaps
            .iter()
            .filter(|it| it.round % rounds == round && is_now(it.step))
        {
            match mishap.what {
                Misfortune::Restart { is_killed } => {
                    self.stop(is_killed).await?;
                    self.start(is_killed);
                    self.wait(1).await?;
                }
                misfortune => self.suffer(misfortune),
            }
        }
        Ok(())
    }

    fn suffer(&mut self, misfortune: Misfortune) {
        self.change(|cluster| cluster.tell(format!("the watches: {misfortune:?}")));
        self.connector.server().watches.suffer(misfortune);
        self.excuse_for(match misfortune {
            Misfortune::Expiry(_) | Misfortune::Break(_) => RESUMES_WITHIN,
            _ => RECOVERS_WITHIN,
        });
    }

    /// Lets the daemon run, and looks in on it whenever some quota should be back.
    async fn wait(&mut self, seconds: i64) -> Result<(), String> {
        let mut left = seconds;
        let mut next_look = self.check_promptness()?;
        while left > 0 {
            let nap = next_look
                .map_or(left, |at| (at - self.now()).clamp(1, left))
                .min(MINUTE);
            self.process.as_mut().expect("it runs").run_for(nap).await?;
            left -= nap;
            let mut server = self.connector.server();
            server.keep_time();
            server.violation.take().map_or(Ok(()), Err)?;
            drop(server);
            next_look = self.check_promptness()?;
            self.check_new_writes()?;
        }
        Ok(())
    }

    /// Returns when to check again.
    fn check_promptness(&mut self) -> Result<Option<i64>, String> {
        let (server, settings) = (&*self.connector.server(), self.history.settings);
        let now = server.cluster.now();
        let is_hindered = server.watches.lags()
            || server.watches.was_forbidden
            || server.watches.has_garbled_item
            || server.cluster.paused;
        let last_trouble = server.last_disturbed.max(is_hindered.then_some(now));
        self.healthy_from = self
            .healthy_from
            .max(last_trouble.map_or(0, |at| at + RECOVERS_WITHIN));
        if settings.budget.or(settings.breaker).is_some() {
            return Ok(None);
        }
        // At one write a second, quota may have to queue behind other writes, even such as find their object gone.
        // The server sees nothing of one that has its turn and is then called off, hence the extra time.
        if settings.small_batches {
            let last_write = server.last_write_request.map_or(0, |at| at + PROMPT);
            self.healthy_from = self.healthy_from.max(last_write);
        }
        let slack = PROMPT
            + if settings.releases_groups {
                NUDGES_LAST
            } else {
                0
            };
        let mut deadlines = Vec::new();
        for namespace in &server.cluster.namespaces {
            for object in namespace.store.all() {
                let Some(due) = namespace.dead_quota_due(object) else {
                    continue;
                };
                let deadline = due.max(self.healthy_from).max(server.watches.last_change) + slack;
                if deadline > now {
                    deadlines.push(deadline);
                } else if namespace.may_go_now(object) {
                    return Err(format!(
                        "{object} in {} has been due for {}s, and the daemon is idle",
                        namespace.name(),
                        now - due
                    ));
                }
            }
        }
        Ok(deadlines.into_iter().min())
    }

    /// Only a daemon with healthy watches is sure to have seen a driver go.
    fn check_new_writes(&mut self) -> Result<(), String> {
        let server = &mut *self.connector.server();
        let (writes, mut on_time) = (server.writes(), 0);
        for write in &writes[std::mem::replace(&mut self.writes_checked, writes.len())..] {
            let (namespace, object) = (&server.cluster.namespaces[write.namespace], &write.object);
            let is_own_doing = || {
                let driver = object.purpose.run().and_then(|run| namespace[run].driver);
                let mut own = writes.iter().filter(|it| it.namespace == write.namespace);
                own.any(|it| Some(it.object.uid) == driver)
            };
            if let Some(at) = namespace.driver_was_taken_at(object)
                && (self.healthy_from..write.at).contains(&at)
                && write.at < at + GRACE - 1
                && !is_own_doing()
            {
                return Err(format!(
                    "{object} is deleted {}s after its driver was seen to go",
                    write.at - at
                ));
            }
            let is_on_time = |due| (due..=due + PROMPT).contains(&write.at);
            on_time += usize::from(namespace.dead_quota_due(object).is_some_and(is_on_time));
        }
        (0..on_time).for_each(|_| server.tally.add("daemon: quota back on time"));
        Ok(())
    }

    /// The faults and the lag end. A silent watch stays so: the daemon has to notice that by itself.
    async fn wind_up(&mut self) -> Result<(), String> {
        self.suffer_mishaps(self.history.rounds.len(), |_| true)
            .await?;
        self.connector.server().plan(&[]);
        self.change(|cluster| {
            cluster.tell("the jobs are wound up".into());
            cluster.wind_up();
        });
        self.wait(RESUMES_WITHIN).await?;
        if self.connector.server().watches.lags() {
            self.suffer(Misfortune::Lag(Watched::All, 0));
        }
        if std::mem::take(&mut self.connector.server().watches.has_garbled_item) {
            self.suffer(Misfortune::Expiry(Watched::All));
        }
        self.wait(GRACE - RESUMES_WITHIN).await
    }

    /// Soon a scheduled sweep must report what a fresh audit does, and find nothing left to do.
    async fn come_to_rest(&mut self) -> Result<(), String> {
        let (period, deadline) = (self.spec.period, self.now() + RESTS_WITHIN);
        loop {
            let uptime = self.process.as_ref().expect("it runs").uptime();
            // A sweep that looks after a released pod group takes a second.
            self.wait(period - uptime % period + 2).await?;
            let report = self.process.as_ref().and_then(Process::report);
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
            let differences: Vec<_> = known.symmetric_difference(&there).collect();
            return Err(format!(
                "the daemon has not caught up. It is wrong about {differences:?}, or incomplete"
            ));
        }
        check_suspects(&scene.cluster, &report, &mut server.tally)?;
        let is_leak =
            |entry: &&Value| entry["verdict"] == "delete" || entry["verdict"] == "release";
        let leak = enforced(&audit)
            .find(is_leak)
            .filter(|_| audit["breaker"]["trips"] != true);
        Ok(leak.map(describe))
    }
}
