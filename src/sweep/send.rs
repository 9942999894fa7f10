//! Sends one batch: apps side by side, each in its order, all at the set pace.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use http::StatusCode;
use tokio::time::{Instant, sleep};

use super::{
    app_work::{AppWork, Stage},
    context::{Progress, Sweep},
    health::{NamespaceHealth, is_outage},
    launchers::Launchers,
    pace::Slots,
    second_look::{BEGIN_WITHIN, Clearance, Cleared},
    write::Write,
};
use crate::{
    archive::{NoReceipt, Receipt, Record},
    cluster::{Failure, IN_FLIGHT},
    decide::{App, Finding},
    model::Outcome,
    plan::Attempt,
};

/// An app that was begun has a little longer to end in one piece.
const SEND_WITHIN: Duration = Duration::from_secs(15);
/// A call's own retries stop when the read of its launcher expires. It is then taken up again this often, after a new read.
const RESUMES: u32 = 3;
const BEFORE_RESUMING: Duration = Duration::from_secs(1);

const LISTS_ARE_TOO_SLOW: &str = "the second look takes too long to act on: only a list can confirm this delete, and the server takes more than 10 s for one";

pub enum NotWritten {
    /// The object or a launcher has changed since the second look.
    Conflict,
    /// The second look or the record is too old by now, or the sweep is ending.
    TooLate,
    Failed(Failure),
}

pub struct Sender<'a> {
    pub sweep: &'a Sweep<'a>,
    pub progress: &'a Progress<'a>,
    pub slots: Slots<'a>,
    pub health: &'a NamespaceHealth,
}

impl Sender<'_> {
    pub fn must_stop(&self) -> bool {
        self.progress.is_paused()
            || self.health.is_given_up()
            || self.sweep.api.halt.reason().is_some()
    }

    /// What is left in an app's `batch` afterwards needs another look.
    pub async fn send_batch(
        &self,
        batch: &mut [AppWork<'_>],
        clearance: &Clearance,
        record: Option<&Record<'_>>,
    ) {
        for apps in batch.chunk_by_mut(|a, b| a.holds_capacity == b.holds_capacity) {
            stream::iter(apps)
                .for_each_concurrent(self.slots.count, |work| {
                    self.send_app(work, clearance, record)
                })
                .await;
        }
    }

    /// Gives each object of the batch the outcome `failed`.
    pub fn fail_batch(&self, batch: &mut [AppWork<'_>], cause: &str) {
        if self.sweep.api.halt.reason().is_some() {
            return;
        }
        for work in batch {
            for finding in std::mem::take(&mut work.batch) {
                self.conclude(work, finding, Attempt::failed(cause));
            }
        }
    }

    pub fn conclude<'a>(&self, work: &mut AppWork<'a>, finding: &'a Finding, attempt: Attempt) {
        work.note(finding, attempt.outcome);
        self.progress.record(work.app, finding, attempt);
    }

    async fn send_app(
        &self,
        work: &mut AppWork<'_>,
        clearance: &Clearance,
        record: Option<&Record<'_>>,
    ) {
        if self.must_stop() {
            return;
        }
        // What the second look refused is noted before anything is sent. An executor that turns out to be pinned, for
        // example, holds back the executors that come before it too.
        let (app, mut cleared) = (work.app, Vec::new());
        for finding in std::mem::take(&mut work.batch) {
            let fresh = clearance.of(finding);
            match fresh.map(|fresh| (Receipt::of(record, fresh.finding()), fresh)) {
                Err(attempt) => self.conclude(work, finding, attempt),
                Ok((_, fresh)) if fresh.age() > BEGIN_WITHIN => {
                    match clearance.had_a_slow_list && !work.may_retry_after_a_slow_list(finding) {
                        true => self.conclude(work, finding, Attempt::failed(LISTS_ARE_TOO_SLOW)),
                        false => cleared.push((finding, None)),
                    }
                }
                Ok((Ok(receipt), fresh)) => cleared.push((finding, Some((fresh, receipt)))),
                Ok(_) if !work.may_retry_after_conflict(finding) => {
                    self.conclude(work, finding, Outcome::Changed.into())
                }
                Ok((Err(NoReceipt::LogIsMissing), _)) if work.holds_capacity => {
                    work.send_after_quota(finding)
                }
                // It keeps its place in the order, and is recorded again with the next batch.
                Ok(_) => cleared.push((finding, None)),
            }
        }
        for stage in cleared.chunk_by(|a, b| Stage::of(a.0) == Stage::of(b.0)) {
            let allowed: Vec<_> = stage
                .iter()
                .filter(|(finding, _)| work.may_send(finding))
                .collect();
            if !work.batch.is_empty() {
                // An object of an earlier stage waits for another look, and this stage must not overtake it.
                work.batch.extend(allowed.iter().map(|(it, _)| *it));
                continue;
            }
            let mut sends = stream::iter(allowed)
                .map(async |(finding, ready)| match ready {
                    Some((fresh, receipt)) => {
                        (*finding, self.send(app, fresh, receipt, clearance).await)
                    }
                    None => (*finding, Err(NotWritten::TooLate)),
                })
                .buffer_unordered(IN_FLIGHT);
            while let Some((finding, sent)) = sends.next().await {
                match sent {
                    Ok(outcome) => work.note(finding, outcome),
                    Err(NotWritten::Conflict) if !work.may_retry_after_conflict(finding) => {
                        self.conclude(work, finding, Outcome::Changed.into())
                    }
                    Err(_) => work.batch.push(finding),
                }
            }
        }
    }

    /// Writes, and records the outcome. An error means that the object has none yet.
    async fn send(
        &self,
        app: &App,
        cleared: &Cleared<'_>,
        receipt: &Receipt,
        clearance: &Clearance,
    ) -> Result<Outcome, NotWritten> {
        let attempt = match self.write(cleared, receipt, clearance).await {
            Err(NotWritten::Failed(failure)) => {
                self.health.note_failure(app, &failure);
                Attempt::failed(failure)
            }
            written => written?,
        };
        let outcome = attempt.outcome;
        self.progress.record(app, cleared.finding(), attempt);
        Ok(outcome)
    }

    /// One write, once it has a slot, its turn, a trail that can take its line, and fresh launchers.
    pub async fn write(
        &self,
        cleared: &Cleared<'_>,
        receipt: &Receipt,
        clearance: &Clearance,
    ) -> Result<Attempt, NotWritten> {
        let halt = &self.sweep.api.halt;
        let _slot = self.slots.acquire().await;
        self.check_in_time(cleared)?;
        let time_left = SEND_WITHIN.saturating_sub(cleared.age());
        let has_turn = tokio::select! {
            biased;
            has_turn = self.sweep.options.pacer.wait_for_turn(time_left) => has_turn,
            _ = halt.engaged() => false,
        };
        if !has_turn {
            return Err(NotWritten::TooLate);
        }
        let mut retry_until = self.wait_until_ready(cleared, clearance).await?;
        let (mut write, mut resumes) = (Write::new(self.sweep, cleared, receipt), 0);
        loop {
            let started = Instant::now();
            let failure = match write.send(retry_until).await {
                Ok(attempt) => {
                    self.health.note_success(started.elapsed());
                    return Ok(attempt);
                }
                Err(failure) if failure.is(StatusCode::CONFLICT) => {
                    return Err(NotWritten::Conflict);
                }
                Err(failure) => failure,
            };
            let wait = match failure {
                Failure::Refused {
                    retry_after: Some(wait),
                    ..
                } => wait.max(BEFORE_RESUMING),
                _ => BEFORE_RESUMING,
            };
            resumes += u32::from(!failure.is(StatusCode::TOO_MANY_REQUESTS));
            let was_cut_short = retry_until.is_some() && is_outage(&failure);
            if !was_cut_short
                || resumes > RESUMES
                || wait > SEND_WITHIN.saturating_sub(cleared.age())
            {
                return Err(NotWritten::Failed(failure));
            }
            tokio::select! {
                biased;
                () = sleep(wait) => {}
                _ = halt.engaged() => {}
            }
            retry_until = match self.wait_until_ready(cleared, clearance).await {
                // A request has gone out, so the trail must have a line for it.
                Err(NotWritten::TooLate) => return Err(NotWritten::Failed(failure)),
                Err(NotWritten::Conflict) => {
                    let effect = write.effect_so_far().await.map_err(NotWritten::Failed)?;
                    return effect.ok_or(NotWritten::Conflict);
                }
                ready => ready?,
            };
        }
    }

    /// Returns the moment after which no attempt may start, if the write has a launcher.
    async fn wait_until_ready(
        &self,
        cleared: &Cleared<'_>,
        clearance: &Clearance,
    ) -> Result<Option<Instant>, NotWritten> {
        self.sweep.api.halt.wait_for_trail().await;
        self.check_in_time(cleared)?;
        let launchers = clearance.confirm_launchers(self.sweep, cleared).await;
        self.check_in_time(cleared)?;
        match launchers.map_err(NotWritten::Failed)? {
            Launchers::None => Ok(None),
            Launchers::UnchangedUntil(until) => Ok(Some(until)),
            Launchers::Changed => Err(NotWritten::Conflict),
        }
    }

    fn check_in_time(&self, cleared: &Cleared<'_>) -> Result<(), NotWritten> {
        match cleared.age() > SEND_WITHIN || self.must_stop() {
            true => Err(NotWritten::TooLate),
            false => Ok(()),
        }
    }
}
