//! Sends one batch: apps side by side, each in its order, all at the set pace.

use std::{mem, rc::Rc, time::Duration};

use futures_util::{StreamExt, stream};
use http::StatusCode;
use sweeper_archive::{NoReceipt, Receipt, Record};
use sweeper_cluster::{Failure, IN_FLIGHT};
use sweeper_core::{decide::App, model::Outcome, plan::Attempt};
use tokio::time::{Instant, sleep, timeout};

use super::{
    health::is_outage,
    launchers::Launchers,
    reconcile::Reconciler,
    second_look::{BEGIN_WITHIN, Clearance, Cleared},
    work::{Stage, Work},
    write::Write,
};

/// An app that was begun has a little longer to end in one piece.
const SEND_WITHIN: Duration = Duration::from_secs(15);
/// A call's own retries stop when the read of its launcher expires. It is then taken up again this often, after a new read.
const RESUMES: u32 = 3;
const BEFORE_RESUMING: Duration = Duration::from_secs(1);

const LISTS_ARE_TOO_SLOW: &str = "the second look takes too long to act on: only a list can confirm this delete, and the server takes more than 10 s for one";

pub enum NotWritten {
    /// The object or a launcher has changed since the second look, or the cache has shown a reason to keep it.
    Conflict,
    /// The second look or the record is too old by now, or the sweep is ending.
    TooLate,
    /// Writes that matter more had all the turns for as long as the second look was good.
    NoTurn,
    Failed(Failure),
}

impl Reconciler<'_> {
    /// What is left in an app's `batch` afterwards needs another look.
    pub(super) async fn send_batch(
        &self,
        batch: &mut [Work],
        clearance: &Clearance,
        record: Option<&Record<'_>>,
    ) {
        let send = async |work: &mut Work| match work.nudging {
            _ if self.must_stop() => {}
            Some(_) => self.nudge(work, clearance).await,
            None => self.send_app(work, clearance, record).await,
        };
        stream::iter(batch)
            .for_each_concurrent(self.slot_count, send)
            .await;
    }

    async fn send_app(&self, work: &mut Work, clearance: &Clearance, record: Option<&Record<'_>>) {
        // What the second look refused is noted before anything is sent. An executor that turns out to be pinned, for
        // example, holds back the executors that come before it too.
        let (app, number, mut cleared) = (work.app.clone(), work.number, Vec::new());
        for finding in mem::take(&mut work.batch) {
            match clearance
                .of(&finding)
                .map(|fresh| (Receipt::of(record, fresh.finding()), fresh))
            {
                Err(attempt) => self.conclude(work, finding, attempt),
                Ok((_, fresh)) if fresh.age() > BEGIN_WITHIN => {
                    match clearance.had_a_slow_list && !work.may_retry_after_a_slow_list(&finding) {
                        true => self.conclude(work, finding, Attempt::failed(LISTS_ARE_TOO_SLOW)),
                        false => cleared.push((finding, None)),
                    }
                }
                Ok((Ok(receipt), fresh)) => cleared.push((finding, Some((fresh, receipt)))),
                Ok(_) if !work.may_retry_after_conflict(&finding) => {
                    self.conclude(work, finding, Outcome::Changed.into())
                }
                // The next batch records it as it is now. A pod that has failed meanwhile waits there for its log, and
                // the app's quota need not wait with it.
                Ok((Err(NoReceipt::LogIsMissing), fresh))
                    if Stage::of(&finding) == Stage::UnfinishedPods =>
                {
                    work.pending.push(Rc::new(fresh.finding().clone()))
                }
                Ok((Err(_), fresh)) => cleared.push((Rc::new(fresh.finding().clone()), None)),
            }
        }
        for stage in cleared.chunk_by(|a, b| Stage::of(&a.0) == Stage::of(&b.0)) {
            // No stage may overtake an object of an earlier one that has failed, or that waits for another look.
            if !work.batch.is_empty() || !work.may_send(&stage[0].0) {
                work.batch.extend(stage.iter().map(|(it, _)| it.clone()));
                continue;
            }
            let mut sends = stream::iter(stage)
                .map(async |(finding, ready)| match ready {
                    Some((fresh, receipt)) => (
                        finding.clone(),
                        self.send(number, &app, fresh, receipt, clearance).await,
                    ),
                    None => (finding.clone(), Err(NotWritten::TooLate)),
                })
                .buffer_unordered(IN_FLIGHT);
            while let Some((finding, sent)) = sends.next().await {
                work.steps_taken += usize::from(matches!(sent, Err(NotWritten::NoTurn)));
                match sent {
                    Ok(outcome) => work.note(finding, outcome),
                    Err(NotWritten::Conflict) if !work.may_retry_after_conflict(&finding) => {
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
        work_number: u64,
        app: &Rc<App>,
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
        self.engine
            .record(work_number, app, cleared.finding(), attempt);
        Ok(outcome)
    }

    /// One write, once it has a slot, its turn, a trail that can take its line, and fresh launchers.
    pub async fn write(
        &self,
        cleared: &Cleared<'_>,
        receipt: &Receipt,
        clearance: &Clearance,
    ) -> Result<Attempt, NotWritten> {
        let halt = &self.api.halt;
        let _slot = self.slots.acquire().await;
        self.check_in_time(cleared)?;
        let turn = self.engine.pacer.wait_for_turn(self.lane);
        tokio::select! {
            biased;
            turn = timeout(SEND_WITHIN.saturating_sub(cleared.age()), turn) => turn.map_err(|_| NotWritten::NoTurn)?,
            _ = halt.engaged() => return Err(NotWritten::TooLate),
        };
        let mut retry_until = self.wait_until_ready(cleared, clearance).await?;
        let (mut write, mut resumes) = (Write::new(self, cleared, receipt), 0);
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
        self.api.halt.wait_for_trail().await;
        self.check_in_time(cleared)?;
        let launchers = clearance.confirm_launchers(self, cleared).await;
        self.check_in_time(cleared)?;
        let is_withdrawn = self
            .engine
            .withdrawn
            .borrow()
            .contains(&cleared.finding().object.uid);
        match launchers.map_err(NotWritten::Failed)? {
            _ if is_withdrawn => Err(NotWritten::Conflict),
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
