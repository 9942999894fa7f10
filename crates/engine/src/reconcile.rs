//! One batch: record it in the archive, look again, and send what still holds.

use std::{cell::RefCell, mem};

use futures_util::{FutureExt, StreamExt, stream};
use sweeper_archive::Record;
use sweeper_cluster::{Api, Failure};
use sweeper_core::plan::Attempt;
use tokio::{sync::Semaphore, time::Instant};

use super::engine::{Engine, Reconciler};
use super::second_look::{self, NoLook};
use super::{brakes::ChargeId, queue::Batch, work::Work};

/// What these apps' batch may cost of the budget.
pub fn size_of_batch(apps: &[Work]) -> usize {
    let deleting = apps.iter().filter(|work| !work.is_a_nudge());
    deleting.map(|work| work.batch.len()).sum()
}

/// What is left in an app's `batch` afterwards needs another look.
pub async fn reconcile<'a>(
    engine: &'a Engine<'a>,
    api: Api,
    batch: Batch,
    mut apps: Vec<Work>,
    charge: ChargeId,
) -> (Batch, Vec<Work>) {
    let reconciler = Reconciler {
        engine,
        api,
        policy: engine.setup.policy,
        sight: engine.cache.borrow().sight(),
        slots: Semaphore::new(batch.slots),
        cut_off: RefCell::default(),
        batch,
    };
    let removed_before = Vec::from_iter(apps.iter().map(|work| work.removed.len()));
    reconciler.run(&mut apps, charge).await;
    if let Some(stop) = reconciler.api.halt.reason() {
        engine.outcomes.borrow_mut().halted = Some(stop);
        apps.iter_mut().for_each(Work::give_up);
    }
    // Only what was removed is charged, so that an object that always fails costs other apps nothing. A write that a
    // stop cut off counts too, since nobody will learn whether it worked.
    let (mut deletes, mut runs, cut_off) = (0, Vec::new(), reconciler.cut_off.take());
    for (work, before) in apps.iter().zip(removed_before) {
        let missed = work.missed.iter().filter(|_| !work.is_a_nudge());
        let unknown = missed.filter(|it| cut_off.contains(&it.object.uid));
        let charged = Vec::from_iter(work.removed[before..].iter().chain(unknown).cloned());
        deletes += charged.len();
        runs.extend(work.runs_among(&charged));
    }
    engine.setup.brakes.settle(charge, deletes, runs);
    (reconciler.batch, apps)
}

impl Reconciler<'_> {
    /// The record comes first: a store may be slow, and the second look must be fresh when the deletes are sent.
    async fn run(&self, apps: &mut [Work], charge: ChargeId) {
        let engine = self.engine;
        // A batch that fails writes lines too, and they would pile up behind a blocked log.
        self.api.halt.wait_for_trail().await;
        let Some(archive) = engine.setup.archive.filter(|_| size_of_batch(apps) > 0) else {
            return self.look_and_send(apps, charge, None).await;
        };
        // The second look reads the pause too. But without this, each sweep of a long pause would record the same objects.
        if let Ok(Some(reason)) = engine.setup.lease.pause(&self.api).await {
            return engine.outcomes.borrow_mut().paused = Some(reason);
        }
        let deleting = apps.iter().filter(|work| !work.is_a_nudge());
        let targets = deleting.flat_map(|work| work.batch.iter().map(|it| (&*work.app, &**it)));
        let saw_go =
            |uid: &_| (engine.outcomes.borrow().attempts.get(uid)).is_some_and(|it| it.gone);
        let (targets, cache, hash) = (Vec::from_iter(targets), engine.cache, &engine.config_hash);
        let record = match Record::write(archive, &self.api, cache, hash, &targets, saw_go).await {
            Ok(record) => record,
            Err(cause) => {
                return self.fail_on(apps, "its manifests cannot be read for the archive", &cause);
            }
        };
        for work in apps.iter_mut() {
            for finding in mem::take(&mut work.batch) {
                match record.refusal(&finding) {
                    Some(attempt) => self.conclude(work, finding, attempt),
                    None => work.batch.push(finding),
                }
            }
        }
        if apps.iter().any(|work| !work.batch.is_empty()) {
            self.look_and_send(apps, charge, Some(&record)).await;
        }
        record.finish(&engine.outcomes).await;
    }

    async fn look_and_send(
        &self,
        apps: &mut [Work],
        charge: ChargeId,
        record: Option<&Record<'_>>,
    ) {
        let started = Instant::now();
        let look = second_look::take(self, apps).map(|look| (look, started.elapsed()));
        let save = self.engine.setup.brakes.save(charge, &self.api.halt);
        let ((look, look_took), ()) = tokio::join!(look, save);
        let clearance = match look {
            Ok(clearance) => clearance,
            Err(NoLook::Paused(why)) => {
                return self.engine.outcomes.borrow_mut().paused = Some(why);
            }
            Err(NoLook::Failed(what, cause)) => return self.fail_on(apps, &what, &cause),
        };
        let steps = |apps: &[Work]| apps.iter().map(|work| work.steps_taken).sum::<usize>();
        let (size, steps_before) = (size_of_batch(apps), steps(apps));
        let send = async |work: &mut Work| match work.is_a_nudge() {
            _ if self.must_stop() => {}
            true => self.nudge(work, &clearance).await,
            false => self.send_app(work, &clearance, record).await,
        };
        let side_by_side =
            stream::iter(apps.iter_mut()).for_each_concurrent(self.batch.slots, send);
        side_by_side.await;
        // If nothing was sent, the look was too old to act on by the time it was done.
        match (steps(apps) > steps_before || self.must_stop(), size) {
            (true, _) => self.batch.health.let_the_batches_grow(size, look_took),
            (false, 2..) => self.batch.health.halve_the_batches(size),
            (false, _) => self.fail(apps, "the second look takes too long to act on"),
        }
    }

    fn fail_on(&self, apps: &mut [Work], what: &str, cause: &Failure) {
        self.fail(apps, &format!("{what}: {cause}"));
        if let Some(first) = apps.first() {
            self.batch.health.note_failure(&first.app, cause);
        }
    }

    /// Gives each delete of the batch the outcome `failed`. A nudge is no failure, since its release stands.
    fn fail(&self, apps: &mut [Work], cause: &str) {
        for work in apps.iter_mut().filter(|_| self.api.halt.reason().is_none()) {
            if work.is_a_nudge() {
                work.give_up();
            }
            for finding in mem::take(&mut work.batch) {
                self.conclude(work, finding, Attempt::failed(cause));
            }
        }
    }
}
