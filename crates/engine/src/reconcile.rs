//! One batch: record it in the archive, look again, and send what still holds.

use std::{mem, rc::Rc};

use sweeper_archive::{Archive, Record};
use sweeper_cluster::{Api, cache::Sight};
use sweeper_core::{
    config::Policy,
    decide::Finding,
    model::Text,
    plan::{Attempt, runs_of},
};
use tokio::{sync::Semaphore, time::Instant};

use super::{
    brakes::Allowance,
    health::NamespaceHealth,
    queue::{Batch, Lane},
    scheduler::Engine,
    second_look::{self, NoLook},
    work::Work,
};

/// What every step of one batch works with.
pub struct Reconciler<'a> {
    pub engine: &'a Engine<'a>,
    pub api: Api,
    pub policy: &'a Policy,
    /// What could be read when the batch began.
    pub sight: Rc<Sight>,
    pub namespace: Text,
    pub lane: Lane,
    pub health: Rc<NamespaceHealth>,
    /// Its share of the requests in flight. However slow its namespace is, it cannot take more.
    pub slots: Semaphore,
    pub slot_count: usize,
}

pub async fn reconcile<'a>(
    engine: &'a Engine<'a>,
    api: Api,
    mut batch: Batch,
    mut allowance: Allowance,
) -> (Batch, Allowance) {
    let reconciler = Reconciler {
        engine,
        api,
        policy: engine.setup.policy,
        sight: engine.cache.borrow().sight(),
        namespace: batch.namespace.clone(),
        lane: batch.lane,
        health: batch.health.clone(),
        slots: Semaphore::new(batch.slots),
        slot_count: batch.slots,
    };
    let removed_before = Vec::from_iter(batch.apps.iter().map(|work| work.removed.len()));
    reconciler.run(&mut batch, &allowance).await;
    if let Some(stop) = reconciler.api.halt.reason() {
        engine.outcomes.borrow_mut().halted = Some(stop);
        batch.apps.iter_mut().for_each(Work::give_up);
    }
    // Only what was removed is charged, so that an object that always fails costs other apps nothing.
    (allowance.deletes, allowance.runs) = (0, Vec::new());
    for (work, before) in batch.apps.iter().zip(removed_before) {
        let removed = &work.removed[before..];
        allowance.deletes += removed.len();
        allowance
            .runs
            .extend(runs_of(&work.app, removed.iter().map(|it| &**it)));
    }
    (batch, allowance)
}

impl Reconciler<'_> {
    /// The record comes first: a store may be slow, and the second look must be fresh when the deletes are sent.
    async fn run(&self, batch: &mut Batch, allowance: &Allowance) {
        // A batch that fails writes lines too, and they would pile up behind a blocked log.
        self.api.halt.wait_for_trail().await;
        let archive = self.engine.setup.archive.filter(|_| batch.size() > 0);
        let Some(archive) = archive else {
            return self.look_and_send(batch, allowance, None).await;
        };
        let Some(record) = self.record(archive, &mut batch.apps).await else {
            return;
        };
        if batch.apps.iter().any(|work| !work.batch.is_empty()) {
            self.look_and_send(batch, allowance, Some(&record)).await;
        }
        record.finish(&self.engine.outcomes).await;
    }

    /// Takes out of the batch what could not be recorded. `None` if nothing of it may be sent.
    async fn record<'r>(&'r self, archive: &'r Archive, batch: &mut [Work]) -> Option<Record<'r>> {
        // The second look reads the pause too. But without this, each sweep of a long pause would record the same objects.
        if let Ok(Some(reason)) = self.engine.setup.lease.pause(&self.api).await {
            self.engine.outcomes.borrow_mut().paused = Some(reason);
            return None;
        }
        let deleting = batch.iter().filter(|work| work.nudging.is_none());
        let targets = Vec::from_iter(
            deleting.flat_map(|work| work.batch.iter().map(|it| (&*work.app, &**it))),
        );
        let saw_go = |uid: &_| {
            self.engine
                .outcomes
                .borrow()
                .attempts
                .get(uid)
                .is_some_and(|it| it.gone)
        };
        let (cache, hash) = (self.engine.cache, &self.engine.config_hash);
        let record = match Record::write(archive, &self.api, cache, hash, &targets, saw_go).await {
            Ok(record) => record,
            Err(cause) => {
                self.fail_batch(
                    batch,
                    &format!("its manifests cannot be read for the archive: {cause}"),
                );
                self.health.note_failure(&batch.first()?.app, &cause);
                return None;
            }
        };
        for work in batch {
            for finding in mem::take(&mut work.batch) {
                match record.refusal(&finding) {
                    Some(attempt) => self.conclude(work, finding, attempt),
                    None => work.batch.push(finding),
                }
            }
        }
        Some(record)
    }

    async fn look_and_send(
        &self,
        batch: &mut Batch,
        allowance: &Allowance,
        record: Option<&Record<'_>>,
    ) {
        let look = async {
            let started = Instant::now();
            (
                second_look::take(self, &batch.apps).await,
                started.elapsed(),
            )
        };
        let ((look, look_took), ()) = tokio::join!(
            look,
            self.engine.setup.brakes.save(allowance, &self.api.halt)
        );
        match look {
            Err(NoLook::Paused(reason)) => self.engine.outcomes.borrow_mut().paused = Some(reason),
            Err(NoLook::Failed { message, cause }) => {
                self.fail_batch(&mut batch.apps, &message);
                batch
                    .apps
                    .first()
                    .inspect(|work| self.health.note_failure(&work.app, &cause));
            }
            Ok(clearance) => {
                let (size, steps_before) = (batch.size(), batch.steps_taken());
                self.send_batch(&mut batch.apps, &clearance, record).await;
                // If nothing was sent, the look was too old to act on by the time it was done.
                match (batch.steps_taken() > steps_before || self.must_stop(), size) {
                    (true, _) => self.health.let_the_batches_grow(size, look_took),
                    (false, 2..) => self.health.halve_the_batches(size),
                    (false, _) => {
                        self.fail_batch(&mut batch.apps, "the second look takes too long to act on")
                    }
                }
            }
        }
    }

    pub fn must_stop(&self) -> bool {
        self.engine.is_paused()
            || self.health.is_given_up()
            || self.api.halt.reason().is_some()
            || self.lane == Lane::Backlog && self.engine.quota_lacks_budget.get()
    }

    /// Gives each delete of the batch the outcome `failed`. A nudge is no failure, since its release stands.
    fn fail_batch(&self, batch: &mut [Work], cause: &str) {
        for work in batch
            .iter_mut()
            .filter(|_| self.api.halt.reason().is_none())
        {
            if work.nudging.is_some() {
                work.give_up();
            }
            for finding in mem::take(&mut work.batch) {
                self.conclude(work, finding, Attempt::failed(cause));
            }
        }
    }

    pub fn conclude(&self, work: &mut Work, finding: Rc<Finding>, attempt: Attempt) {
        work.note(finding.clone(), attempt.outcome);
        self.engine
            .record(work.number, &work.app, &finding, attempt);
    }
}
