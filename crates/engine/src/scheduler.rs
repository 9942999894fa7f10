//! The loop that takes batches from the queue, has them reconciled side by side, and books what came of each.

use std::{mem, pin::pin, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use sweeper_cluster::Halt;
use sweeper_core::{model::Text, plan::Outcomes};
use tokio::time::{Instant, sleep, sleep_until};

use super::queue::{Allowed, Batch, Queue};
use super::reconcile::{reconcile, size_of_batch};
use super::{engine::Engine, work::Work};

const READ_THE_PAUSE_EVERY: Duration = Duration::from_secs(2);
/// An app whose batch was cut short waits this long, so that the follower can replace its work before it is taken again.
const TIME_TO_BE_JUDGED: Duration = Duration::from_millis(1);

impl Engine<'_> {
    /// The caller then enqueues the sweep's apps, and awaits [`Self::end_of_sweep`].
    pub fn begin_sweep(&self, halt: Halt, counts_until: Instant) {
        self.sweep.replace(Some((halt, counts_until)));
        if let Some(archive) = self.setup.archive {
            archive.tidy_now_and_then(&self.cache.borrow(), self.now());
        }
        self.tries.borrow_mut().end_the_waits();
        self.outcomes.replace(Outcomes {
            dry_run: self.setup.dry_run,
            ..Outcomes::default()
        });
    }

    /// Returns once each app that is in the queue now is done, or is held by a brake.
    pub async fn end_of_sweep(&self) {
        let last = self.queue.borrow().last_number;
        let until_done = async || {
            self.first_open.send_replace(Some(0));
            self.woken.notify_one();
            let is_done = |first: &Option<u64>| first.is_none_or(|first| first > last);
            _ = self.first_open.subscribe().wait_for(is_done).await;
        };
        until_done().await;
        self.sweep.take();
        // What the brakes hold is now given up, and the apps that were begun get their Events.
        if !self.is_continuous() {
            until_done().await;
        }
    }

    /// Works through the queue for as long as `driver` runs, and then lets the batches under way end.
    pub async fn beside<T>(&self, driver: impl Future<Output = T>) -> T {
        let mut batches = FuturesUnordered::new();
        let events = self.events.post(self.setup.api, &self.woken);
        let mut chores = pin!(async { tokio::join!(events, self.lift_the_pause()) });
        let mut driver = pin!(driver);
        let result = loop {
            batches.extend(std::iter::from_fn(|| self.start_batch()));
            let next = self.take_stock();
            tokio::select! {
                biased;
                result = &mut driver => break result,
                Some((batch, apps)) = batches.next() => self.end_batch(batch, apps),
                () = self.woken.notified() => {}
                () = sleep_until(next.unwrap_or_else(Instant::now)), if next.is_some() => {}
                _ = &mut chores => {}
            }
        };
        while let Some((batch, apps)) = batches.next().await {
            self.end_batch(batch, apps);
        }
        result
    }

    /// Between two sweeps that empty the queue, the breaker and the outcomes stay as the last one left them.
    fn is_at_work(&self) -> bool {
        self.is_continuous() || self.is_in_a_sweep()
    }

    fn with_brakes<T>(&self, ask: impl FnOnce(&mut Queue, &Allowed) -> T) -> T {
        let (brakes, mut queue) = (self.setup.brakes, self.queue.borrow_mut());
        let breaker = brakes.breaker_with(queue.waiting_runs());
        if self.is_at_work() {
            brakes.note_open_in(&breaker.open_in);
        }
        let allowed = Allowed {
            deletes: brakes.budget_left(),
            breaker_is_open_in: &|namespace| breaker.is_open_in(namespace),
            comes_back: self.is_continuous(),
        };
        ask(&mut queue, &allowed)
    }

    fn start_batch(&self) -> Option<impl Future<Output = (Batch, Vec<Work>)>> {
        let (api, (halt, counts_until)) = (self.setup.api, self.sweep.borrow().clone().unzip());
        let deadline = self.setup.policy.config.limits.sweep_deadline.0;
        let halt = halt.unwrap_or_else(|| api.halt.anew().or_after(deadline));
        if let Some(stop) = halt.reason() {
            self.outcomes.borrow_mut().halted = Some(stop);
        }
        if halt.reason().is_some() || !self.is_at_work() {
            self.give_up(None);
        }
        if self.is_paused() {
            return None;
        }
        let (batch, apps) = self.with_brakes(Queue::next_batch)?;
        // A sweep that is not continued gets its whole budget back before the next, however long it has taken.
        let until = counts_until.filter(|_| !self.is_continuous());
        let runs = Vec::from_iter(apps.iter().flat_map(|work| work.runs_among(&work.batch)));
        let charge = self.setup.brakes.reserve(size_of_batch(&apps), runs, until);
        for leak in apps.iter().flat_map(Work::leaks) {
            let uid = leak.object.uid.clone();
            self.tries.borrow_mut().in_hand.insert(uid);
            self.cache.borrow_mut().set_own_delete(&leak.object, true);
        }
        Some(reconcile(self, api.until(halt), batch, apps, charge))
    }

    /// Notes what is left when no batch can start. Returns when to look again.
    fn take_stock(&self) -> Option<Instant> {
        self.with_brakes(|queue, allowed| {
            if self.is_at_work() {
                let is_spent = !self.is_paused() && queue.is_out_of_budget(allowed);
                self.outcomes.borrow_mut().budget_spent = is_spent;
            }
            if queue.quota_lacks_budget(allowed) {
                queue.cut_the_backlog_short(None);
            }
            let open = queue.first_open(allowed, self.is_paused());
            let open = open.into_iter().chain(self.events.first_number());
            self.first_open.send_replace(open.min());
            let relief = self.setup.brakes.next_relief();
            queue.next_moment().into_iter().chain(relief).min()
        })
    }

    fn end_batch(&self, batch: Batch, apps: Vec<Work>) {
        for mut work in apps {
            work.end_batch();
            if batch.cut_short.is_cancelled() {
                work.not_before = Instant::now() + TIME_TO_BE_JUDGED;
            }
            self.let_go_of(&work);
            self.put_back(work);
        }
        if batch.health.given_up.get() {
            self.give_up(Some(&batch.namespace));
            let given_up = &mut self.outcomes.borrow_mut().given_up;
            given_up.retain(|name| *name != batch.namespace);
            given_up.push(batch.namespace.clone());
        }
        self.queue.borrow_mut().end_batch(&batch);
    }

    fn let_go_of(&self, work: &Work) {
        let (mut cache, mut tries) = (self.cache.borrow_mut(), self.tries.borrow_mut());
        for spared in work.pending.iter().chain(&work.missed) {
            cache.set_own_delete(&spared.object, false);
        }
        let objects = || work.app.findings.iter().map(|it| &*it.object);
        for object in objects() {
            if !work.is_a_nudge() {
                tries.in_hand.remove(&object.uid);
                tries.withdrawn.remove(&object.uid);
            }
            // Only a sweep reports outcomes. Between two sweeps, which may be days apart, they would just pile up.
            if !self.is_in_a_sweep() && cache.find(object).is_none() {
                self.outcomes.borrow_mut().attempts.remove(&object.uid);
            }
        }
        // Whatever has changed while the app was in hand could not be put in the queue.
        cache.judge_again(objects());
    }

    /// Empties the queue of one namespace's work, or with `None` of all.
    fn give_up(&self, namespace: Option<&Text>) {
        let works = self.queue.borrow_mut().take_all(namespace);
        for mut work in works {
            work.give_up();
            let missed = work.missed.iter().map(|it| &*it.object);
            self.cache.borrow_mut().judge_again(missed);
            self.put_back(work);
        }
    }

    /// What it has missed backs off, and the rest goes back in line.
    fn put_back(&self, mut work: Work) {
        for missed in mem::take(&mut work.missed) {
            let mut tries = self.tries.borrow_mut();
            tries.note_missed(&missed.object);
            if work.is_a_nudge() {
                tries.nudged.remove(&missed.object.uid);
            }
        }
        match work.pending.is_empty() {
            true => self.finish(work),
            false => self.push(work),
        }
    }

    /// A pause is found by a batch. No batch runs during it, so a daemon that watches polls here for its end.
    async fn lift_the_pause(&self) {
        loop {
            sleep(READ_THE_PAUSE_EVERY).await;
            if self.is_continuous()
                && self.is_paused()
                && let Ok(pause) = self.setup.lease.pause(self.setup.api).await
            {
                self.outcomes.borrow_mut().paused = pause;
                self.woken.notify_one();
            }
        }
    }
}
