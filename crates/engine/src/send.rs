//! Sends one app's part of a batch, in its order and at the set pace.

use std::{mem, rc::Rc, time::Duration};

use futures_util::{StreamExt, stream};
use http::StatusCode;
use sweeper_archive::{NoReceipt, Receipt, Record};
use sweeper_cluster::{Failure, IN_FLIGHT};
use sweeper_core::{model::Outcome, plan::Attempt};
use tokio::time::{Instant, timeout};

use super::second_look::{BEGIN_WITHIN, Clearance, Cleared};
use super::work::{Stage, Work};
use super::{engine::Reconciler, health::is_outage, launchers::Launchers, write::Write};

/// An app that was begun has a little longer to end in one piece.
const SEND_WITHIN: Duration = Duration::from_secs(15);
/// A call's own retries stop when the read of its launcher expires. It is then taken up again this often, after a new read.
const RESUMES: u32 = 3;
const BEFORE_RESUMING: Duration = Duration::from_secs(1);

const LISTS_ARE_TOO_SLOW: &str = "the second look takes too long to act on: only a list can confirm this delete, and the server takes more than 10 s for one";

pub enum NotWritten {
    /// The object or a launcher has changed since the second look, or the cache has withdrawn it.
    Conflict,
    /// The second look or the record is too old by now, or the sweep is ending.
    TooLate,
    /// Writes that matter more had all the turns for as long as the second look was good.
    NoTurn,
    Failed(Failure),
}

impl Reconciler<'_> {
    pub async fn send_app(
        &self,
        work: &mut Work,
        clearance: &Clearance,
        record: Option<&Record<'_>>,
    ) {
        // What the second look refused is noted before anything is sent. An executor that turns out to be pinned, for
        // example, holds back the executors that come before it too.
        let (app, number, mut cleared) = (work.app.clone(), work.number, Vec::new());
        for finding in mem::take(&mut work.batch) {
            let fresh = clearance.of(&finding);
            match fresh.map(|fresh| (Receipt::of(record, fresh.finding()), fresh)) {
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
            let sends = stream::iter(stage).map(async |(finding, ready)| {
                let Some((fresh, receipt)) = ready else {
                    return (finding.clone(), Err(NotWritten::TooLate));
                };
                let attempt = match self.write(fresh, receipt, clearance).await {
                    Ok(attempt) => attempt,
                    Err(NotWritten::Failed(failure)) => {
                        self.batch.health.note_failure(&app, &failure);
                        Attempt::failed(failure)
                    }
                    Err(no_outcome_yet) => return (finding.clone(), Err(no_outcome_yet)),
                };
                let outcome = attempt.outcome;
                self.announce(number, &app, fresh.finding(), attempt);
                (finding.clone(), Ok(outcome))
            });
            let mut sends = sends.buffer_unordered(IN_FLIGHT);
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

    /// One write, once it has a slot, its turn, a log that can take its line, and fresh launchers.
    pub async fn write(
        &self,
        cleared: &Cleared,
        receipt: &Receipt,
        clearance: &Clearance,
    ) -> Result<Attempt, NotWritten> {
        let halt = &self.api.halt;
        let time_left = || SEND_WITHIN.saturating_sub(cleared.age());
        let _slot = self.slots.acquire().await;
        self.check_in_time(cleared)?;
        let turn = self.engine.pacer.wait_for_turn(self.batch.lane);
        let turn = tokio::select! {
            biased;
            () = self.batch.cut_short.cancelled() => return Err(NotWritten::TooLate),
            turn = timeout(time_left(), turn) => turn.map_err(|_| NotWritten::NoTurn)?,
            _ = halt.engaged() => return Err(NotWritten::TooLate),
        };
        let ready = self.wait_until_ready(cleared, clearance).await;
        let mut retry_until = ready.inspect_err(|_| self.engine.pacer.give_back(turn))?;
        let Some(mut write) = Write::new(self, cleared, receipt) else {
            return Ok(Outcome::Changed.into());
        };
        let mut resumes = 0;
        loop {
            let started = Instant::now();
            let failure = match write.send(retry_until).await {
                Ok(attempt) => {
                    self.batch.health.note_success(started.elapsed());
                    return Ok(attempt);
                }
                Err(failure) if failure.is(StatusCode::CONFLICT) => {
                    return Err(NotWritten::Conflict);
                }
                Err(failure) => failure,
            };
            if write.may_have_been_applied && halt.reason().is_some() {
                let uid = cleared.finding().object.uid.clone();
                self.cut_off.borrow_mut().insert(uid);
            }
            let wait = match failure {
                Failure::Refused { retry_after, .. } => retry_after.unwrap_or_default(),
                _ => Duration::ZERO,
            };
            let wait = wait.max(BEFORE_RESUMING);
            resumes += u32::from(!failure.is(StatusCode::TOO_MANY_REQUESTS));
            let was_cut_short = retry_until.is_some() && is_outage(&failure);
            if !was_cut_short || resumes > RESUMES || wait > time_left() {
                return Err(NotWritten::Failed(failure));
            }
            _ = timeout(wait, halt.engaged()).await;
            retry_until = match self.wait_until_ready(cleared, clearance).await {
                // A request has gone out, so the log must have a line for it.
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
        cleared: &Cleared,
        clearance: &Clearance,
    ) -> Result<Option<Instant>, NotWritten> {
        self.api.halt.wait_for_trail().await;
        self.check_in_time(cleared)?;
        let launchers = clearance
            .launcher_reads
            .confirm(self, cleared.launchers())
            .await;
        self.check_in_time(cleared)?;
        let (tries, object) = (self.engine.tries.borrow(), &cleared.finding().object);
        match launchers.map_err(NotWritten::Failed)? {
            _ if tries.withdrawn.contains(&object.uid) => Err(NotWritten::Conflict),
            Launchers::UnchangedUntil(until) => Ok(until),
            Launchers::Changed => Err(NotWritten::Conflict),
        }
    }

    fn check_in_time(&self, cleared: &Cleared) -> Result<(), NotWritten> {
        match cleared.age() > SEND_WITHIN || self.must_stop() {
            true => Err(NotWritten::TooLate),
            false => Ok(()),
        }
    }
}
