//! Sends one batch: apps side by side, each in its order, all at the set pace.

use std::{cell::Cell, time::Duration};

use futures_util::{StreamExt, stream};
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until},
};

use super::{
    backlog::{AppWork, BATCH_SECONDS, Stage},
    context::{Progress, Sweep},
    second_look::{Clearance, Cleared},
    write,
};
use crate::{cluster::IN_FLIGHT, config::Limits, decide::App, model::Outcome};

/// On a slow server a batch outlasts its look. No app is begun on a look older than this; it gets a new one.
const BEGIN_WITHIN: Duration = Duration::from_secs(BATCH_SECONDS as u64);
/// An app that was begun has a little longer to end in one piece.
const SEND_WITHIN: Duration = Duration::from_secs(15);

struct Pacer {
    slots: Semaphore,
    interval: Duration,
    next: Cell<Instant>,
}

impl Pacer {
    fn new(limits: &Limits) -> Self {
        let interval = Duration::from_secs(1) / limits.deletes_per_second.get();
        Self {
            slots: Semaphore::new(IN_FLIGHT),
            interval,
            next: Cell::new(Instant::now()),
        }
    }

    async fn wait_for_turn(&self) {
        let turn = self.next.get().max(Instant::now());
        self.next.set(turn + self.interval);
        // A timer takes a millisecond at least, which would cap a high rate.
        if turn > Instant::now() + Duration::from_millis(1) {
            sleep_until(turn).await;
        }
    }
}

pub struct Sender<'a> {
    pub sweep: &'a Sweep<'a>,
    pub progress: &'a Progress<'a>,
    pacer: Pacer,
}

impl<'a> Sender<'a> {
    pub fn new(sweep: &'a Sweep<'a>, progress: &'a Progress<'a>) -> Self {
        Self {
            sweep,
            progress,
            pacer: Pacer::new(&sweep.policy.config.limits),
        }
    }

    /// What is left in an app's `batch` afterwards was not sent.
    pub async fn send_batch(&self, batch: &mut [AppWork<'_>], clearance: &Clearance) {
        for apps in batch.chunk_by_mut(|a, b| a.holds_capacity == b.holds_capacity) {
            stream::iter(apps)
                .for_each_concurrent(IN_FLIGHT, |work| self.send_app(work, clearance))
                .await;
        }
    }

    async fn send_app(&self, work: &mut AppWork<'_>, clearance: &Clearance) {
        if self.sweep.api.halt.reason().is_some() {
            return;
        }
        // All that the second look refused is noted first: it may hold back what comes before it in the order.
        let (app, mut cleared) = (work.app, Vec::new());
        for finding in std::mem::take(&mut work.batch) {
            match clearance.of(finding) {
                Ok(fresh) => cleared.push((finding, fresh)),
                Err(attempt) => {
                    work.note(finding, attempt.outcome);
                    self.progress.record(app, finding, attempt);
                }
            }
        }
        if clearance.age() > BEGIN_WITHIN {
            work.batch
                .extend(cleared.into_iter().map(|(finding, _)| finding));
            return;
        }
        for stage in cleared.chunk_by(|a, b| Stage::of(a.0) == Stage::of(b.0)) {
            let allowed: Vec<_> = stage
                .iter()
                .filter(|(finding, _)| work.may_send(finding))
                .collect();
            let earlier_stages_are_done = work.batch.is_empty();
            let mut sends = stream::iter(allowed)
                .map(async |(finding, fresh)| match earlier_stages_are_done {
                    true => (*finding, self.send(app, fresh, clearance).await),
                    false => (*finding, None),
                })
                .buffer_unordered(IN_FLIGHT);
            while let Some((finding, outcome)) = sends.next().await {
                match outcome {
                    Some(outcome) => work.note(finding, outcome),
                    None => work.batch.push(finding),
                }
            }
        }
    }

    /// `None` if it was too late to send.
    async fn send(
        &self,
        app: &App,
        cleared: &Cleared<'_>,
        clearance: &Clearance,
    ) -> Option<Outcome> {
        let halt = &self.sweep.api.halt;
        let is_in_time = || clearance.age() <= SEND_WITHIN && halt.reason().is_none();
        let _slot = self
            .pacer
            .slots
            .acquire()
            .await
            .ok()
            .filter(|_| is_in_time())?;
        tokio::select! {
            biased;
            () = self.pacer.wait_for_turn() => {}
            _ = halt.engaged() => {}
        }
        halt.wait_for_trail().await;
        if !is_in_time() {
            return None;
        }
        let attempt = write::send(self.sweep, cleared).await;
        let outcome = attempt.outcome;
        self.progress.record(app, cleared.finding(), attempt);
        Some(outcome)
    }
}
