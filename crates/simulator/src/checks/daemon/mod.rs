//! Plays a history's rounds while the real daemon watches. The daemon's clock and the cluster's move together, so a
//! long wait can be skipped only while the daemon is stopped.

mod allowance;
mod priority;
mod promptness;
mod rest;

use tokio::time::Instant;

use super::brakes::check_limits_in_each_period;
use super::process::Process;
use crate::model::Cluster;
use crate::product::policy;
use crate::script::{
    DaemonSpec, GRACE, HOUR, History, MINUTE, Misfortune, Move, Round, Step, StoreHealth, Watched,
};
use crate::server::{Booking, Connector, Write};
use sweeper_core::config::Policy;

/// A longer wait passes while the daemon is down.
const LONGEST_WAIT_AWAKE: i64 = 6 * MINUTE;
/// The daemon lists everything again after 66 minutes at most.
const UNTIL_IT_LISTS_AGAIN: i64 = HOUR + 7 * MINUTE;
const NOTICES_SILENCE_AFTER: i64 = 2 * MINUTE;
/// How long the daemon may take to recover from a fault: the time to notice a silent watch, five minutes of backoff, and
/// one period of its schedule.
const RECOVERS_WITHIN: i64 = 12 * MINUTE;
/// How long the daemon may take to resume after a watch has reported a failure, or to take over the Lease of a killed
/// leader.
const RESUMES_WITHIN: i64 = 20;
/// How long dead quota may stay once it is due, and the cluster holds still.
const PROMPT: i64 = 3;

struct Play<'a> {
    history: &'a History,
    spec: &'a DaemonSpec,
    connector: &'a Connector,
    policy: &'a Policy,
    process: Option<Process<'a>>,
    /// The time from which the daemon counts as healthy, so that no earlier fault excuses a delay. It may be in the
    /// future.
    healthy_from: i64,
    /// When anyone but the daemon last changed the cluster.
    last_move: i64,
    /// What earlier processes wrote, as far as it still counts against the brakes.
    earlier_writes: Vec<Write>,
    /// How many of this process's writes have been checked.
    writes_checked: usize,
    /// Until when an earlier process may hold the Lease. Each new process starts its wait for the Lease from the
    /// beginning.
    lease_is_held_until: i64,
    /// What the Lease counted when a process was last killed within a batch. It includes all of that batch, sent or not.
    left_by_a_kill: Vec<Booking>,
    /// The longest lag that any watch has had, in seconds. A silent watch of pods lags until the daemon notices.
    longest_lag: i64,
}

/// When it returns, the jobs are wound up and the daemon is stopped.
pub async fn play_daemon(
    history: &History,
    spec: &DaemonSpec,
    connector: &Connector,
) -> Result<(), String> {
    let archive = match spec.has_archive {
        true => "archive: {url: 's3://in-memory'}\n",
        false => "",
    };
    let policy = policy(&format!(
        "{}{archive}schedule: {}s",
        history.settings.yaml(),
        spec.period
    ));
    {
        let server = &mut *connector.server();
        server.tally.add("daemon: histories");
        server.vault = spec.has_archive.then(Default::default);
        server.lease = (spec.has_lease && history.settings.has_a_brake()).then(Default::default);
    }
    let mut play = Play {
        history,
        spec,
        connector,
        policy: &policy,
        process: None,
        healthy_from: 0,
        last_move: 0,
        earlier_writes: Vec::new(),
        writes_checked: 0,
        lease_is_held_until: 0,
        left_by_a_kill: Vec::new(),
        longest_lag: 0,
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
    if let Some(vault) = server.vault.take() {
        server.tally.add("daemon: histories with an archive");
        if vault.contents().troubled_writes > 0 {
            server
                .tally
                .add("daemon: histories with a slow or failing store");
        }
    }
    Ok(())
}

impl Play<'_> {
    fn now(&self) -> i64 {
        self.connector.server().cluster.now()
    }

    fn change(&mut self, change: impl FnOnce(&mut Cluster)) {
        let server = &mut *self.connector.server();
        let before = server.cluster.revision();
        change(&mut server.cluster);
        server.watches.take_changes(&mut server.cluster);
        if server.cluster.revision() != before {
            self.last_move = server.cluster.now();
        }
    }

    fn excuse_for(&mut self, seconds: i64) {
        self.healthy_from = self.healthy_from.max(self.now() + seconds);
    }

    fn start(&mut self, after_a_kill: bool) {
        let client = self.connector.connect_a_daemon();
        let server = &mut *self.connector.server();
        let has_lease = server.lease.is_some();
        if server
            .lease
            .as_ref()
            .is_some_and(|it| !it.bookings().is_empty())
        {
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
        let now = server.cluster.now();
        let is_held =
            after_a_kill || server.last_disturbed.is_some() || now < self.lease_is_held_until;
        if has_lease && is_held {
            self.lease_is_held_until = now + RESUMES_WITHIN;
        }
        self.healthy_from = self.lease_is_held_until.max(now + 1);
        let vault = server.vault.clone();
        self.process = Some(Process::start(client, self.policy, has_lease, vault));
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
        let now = server.cluster.now();
        let was_writing = server
            .write_attempts
            .last()
            .is_some_and(|(at, ..)| at + PROMPT >= now);
        let busy_until = (server.vault.as_ref()).and_then(|it| it.contents().busy_until);
        let was_recording = busy_until.is_some_and(|end| end >= Instant::now());
        let cuts_a_batch = is_killed && (was_writing || was_recording);
        if let Some(lease) = server.lease.as_ref().filter(|_| cuts_a_batch) {
            self.left_by_a_kill = lease.bookings();
        }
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
        // The interruptions stay planned during the next round, since its moves start most of the daemon's passes.
        self.connector.server().plan(&round.interruptions);
        self.wait(1 + awake).await
    }

    async fn step(&mut self, step: Step) -> Result<(), String> {
        if let Move::Wait(seconds) = step.what {
            self.change(|cluster| cluster.before_waiting(seconds));
            return self.wait(1 + seconds).await;
        }
        // A move advances the cluster's clock by a second, but here that second has already passed on the daemon's
        // clock.
        let now = self.now();
        self.change(|cluster| {
            cluster.set_now(now - 1);
            cluster.play(step);
        });
        // A move that takes longer sets the cluster's clock ahead of the daemon's timers, which then fire late.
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
        if let Misfortune::Store(health) = misfortune {
            let server = &mut *self.connector.server();
            if let Some(vault) = &server.vault {
                vault.contents().health = health;
                server.cluster.tell(format!("the store: {health:?}"));
            }
            return;
        }
        self.longest_lag = self.longest_lag.max(match misfortune {
            Misfortune::Lag(_, seconds) => seconds.cast_signed(),
            Misfortune::Silence(Watched::Pods | Watched::All) => NOTICES_SILENCE_AFTER,
            _ => 0,
        });
        self.change(|cluster| cluster.tell(format!("the watches: {misfortune:?}")));
        self.connector.server().watches.suffer(misfortune);
        self.excuse_for(match misfortune {
            Misfortune::Expiry(_) | Misfortune::Break(_) => RESUMES_WITHIN,
            _ => RECOVERS_WITHIN,
        });
    }

    /// Lets the daemon run, and checks on it at each moment by which some quota should have been freed.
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
        self.suffer(Misfortune::Store(StoreHealth::Sound));
        if self.connector.server().watches.lags() {
            self.suffer(Misfortune::Lag(Watched::All, 0));
        }
        if std::mem::take(&mut self.connector.server().watches.has_garbled_item) {
            self.suffer(Misfortune::Expiry(Watched::All));
        }
        self.wait(GRACE - RESUMES_WITHIN).await
    }
}
