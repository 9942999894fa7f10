//! The loop that takes batches from the queue, has them reconciled side by side, and books what came of each.

use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
    pin::pin,
    rc::Rc,
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use sweeper_archive::Archive;
use sweeper_cluster::{Api, Halt, cache::Cache, lease::LeaseRef};
use sweeper_core::{
    config::{Policy, Schedule},
    decide::{App, Finding},
    model::{Outcome, Uid, Verdict},
    plan::{Attempt, Outcomes, runs_of},
    trail,
};
use tokio::{
    sync::{Notify, watch},
    time::{Instant, sleep, sleep_until},
};

use super::{
    brakes::{Allowance, Brakes},
    events::SweptEvents,
    pace::Pacer,
    queue::{Allowed, Batch, Queue},
    reconcile::reconcile,
    retries::Retries,
    work::Work,
};

const READ_THE_PAUSE_EVERY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub api: &'a Api,
    pub policy: &'a Policy,
    /// Where the pause is read.
    pub lease: &'a LeaseRef,
    /// The engine must run inside its [`Archive::beside`].
    pub archive: Option<&'a Archive>,
    pub brakes: &'a Brakes,
    pub dry_run: bool,
    /// Told of each leak as soon as its outcome is known.
    pub observe: &'a dyn Fn(&Rc<App>, &Finding, &Attempt),
}

pub struct Engine<'a> {
    pub(super) setup: Setup<'a>,
    pub(super) cache: &'a RefCell<Cache>,
    pub(super) pacer: Pacer,
    pub(super) queue: RefCell<Queue>,
    pub(super) retries: RefCell<Retries>,
    /// The targets of the batches under way, and the Workloads that are being nudged.
    pub(super) in_hand: RefCell<HashSet<Uid>>,
    pub(super) nudged: RefCell<HashSet<Uid>>,
    /// Those in hand that the cache has since shown a reason to keep.
    pub(super) withdrawn: RefCell<HashSet<Uid>>,
    /// While it is set, the batches of the backlog end early, and so give back their share of the budget.
    pub(super) quota_lacks_budget: Cell<bool>,
    /// Since the last [`Self::begin_sweep`].
    pub outcomes: RefCell<Outcomes>,
    pub(super) config_hash: String,
    /// Of the sweep that is under way: what ends it early, and until when its deletes count against the brakes.
    sweep: RefCell<Option<(Halt, Instant)>>,
    events: SweptEvents,
    woken: Notify,
    /// The lowest number of the work that is not done, and that no brake holds.
    first_open: watch::Sender<Option<u64>>,
}

impl<'a> Engine<'a> {
    pub fn new(mut setup: Setup<'a>, cache: &'a RefCell<Cache>) -> Self {
        setup.archive.take_if(|_| setup.dry_run);
        let limits = &setup.policy.config.limits;
        Self {
            setup,
            cache,
            pacer: Pacer::new(limits),
            queue: Queue::new(limits, setup.archive.is_some_and(Archive::takes_logs)).into(),
            retries: RefCell::default(),
            in_hand: RefCell::default(),
            nudged: RefCell::default(),
            withdrawn: RefCell::default(),
            quota_lacks_budget: Cell::new(false),
            outcomes: RefCell::default(),
            config_hash: setup.policy.hash(),
            sweep: RefCell::default(),
            events: SweptEvents::default(),
            woken: Notify::new(),
            first_open: watch::Sender::new(None),
        }
    }

    /// Whether the queue is refilled as the cluster changes. If not, what a sweep leaves waits for the next. A cron
    /// schedule says when deletes may happen, such as only at night.
    pub fn is_continuous(&self) -> bool {
        self.cache.borrow().is_watched
            && matches!(self.setup.policy.config.schedule, Schedule::Every(_))
    }

    pub(super) fn push(&self, work: Work) {
        let targets = work.targets().filter(|_| work.nudging.is_some());
        self.nudged
            .borrow_mut()
            .extend(targets.map(|it| it.object.uid.clone()));
        self.queue.borrow_mut().push(work);
        self.woken.notify_one();
    }

    /// The caller then enqueues the sweep's apps, and awaits [`Self::end_of_sweep`].
    pub fn begin_sweep(&self, halt: Halt, counts_until: Instant) {
        self.sweep.replace(Some((halt, counts_until)));
        let cache = self.cache.borrow();
        self.setup
            .archive
            .inspect(|it| it.tidy_now_and_then(&cache, cache.now(self.setup.api)));
        self.retries.borrow_mut().end_the_waits();
        self.outcomes.replace(Outcomes {
            dry_run: self.setup.dry_run,
            ..Outcomes::default()
        });
    }

    /// Returns once each app that is in the queue now is done, or is held by a brake.
    pub async fn end_of_sweep(&self) {
        let last = self.queue.borrow().last_number();
        self.first_open.send_replace(Some(0));
        self.woken.notify_one();
        let mut first_open = self.first_open.subscribe();
        _ = first_open
            .wait_for(|first| first.is_none_or(|first| first > last))
            .await;
        self.sweep.take();
        if !self.is_continuous() {
            self.give_up(|_| true);
            self.events.posted().await;
        }
    }

    pub(super) fn is_in_a_sweep(&self) -> bool {
        self.sweep.borrow().is_some()
    }

    /// Works through the queue for as long as `driver` runs, and then lets the batches under way end.
    pub async fn beside<T>(&self, driver: impl Future<Output = T>) -> T {
        let mut batches = FuturesUnordered::new();
        let mut chores = pin!(async {
            tokio::join!(
                self.events.post(self.setup.api, &self.woken),
                self.lift_the_pause()
            )
        });
        let mut driver = pin!(driver);
        let result = loop {
            while let Some((batch, allowance, api)) = self.next_batch() {
                batches.push(reconcile(self, api, batch, allowance));
            }
            let next = self.take_stock();
            tokio::select! {
                biased;
                result = &mut driver => break result,
                Some((batch, allowance)) = batches.next() => self.end_batch(batch, allowance),
                () = self.woken.notified() => {}
                () = sleep_until(next.unwrap_or_else(Instant::now)), if next.is_some() => {}
                _ = &mut chores => {}
            }
        };
        while let Some((batch, allowance)) = batches.next().await {
            self.end_batch(batch, allowance);
        }
        result
    }

    fn halt(&self) -> Halt {
        let of_the_sweep = self.sweep.borrow().as_ref().map(|(halt, _)| halt.clone());
        let deadline = self.setup.policy.config.limits.sweep_deadline.0;
        of_the_sweep.unwrap_or_else(|| self.setup.api.halt.anew().or_after(deadline))
    }

    fn with_brakes<T>(&self, ask: impl FnOnce(&mut Queue, &Allowed) -> T) -> T {
        let (brakes, mut queue) = (self.setup.brakes, self.queue.borrow_mut());
        let breaker = brakes.breaker_with(queue.waiting_runs());
        // Between two sweeps that empty the queue, the breaker stays as the last one left it.
        if self.is_continuous() || self.is_in_a_sweep() {
            brakes.note_open_in(&breaker.open_in);
        }
        let breaker_is_open_in = &|namespace: &str| breaker.is_open_in(namespace);
        ask(
            &mut queue,
            &Allowed {
                deletes: brakes.budget_left(),
                breaker_is_open_in,
                comes_back: self.is_continuous(),
            },
        )
    }

    fn next_batch(&self) -> Option<(Batch, Allowance, Api)> {
        let halt = self.halt();
        if let Some(stop) = halt.reason() {
            self.outcomes.borrow_mut().halted = Some(stop);
        }
        if halt.reason().is_some() || !self.is_continuous() && !self.is_in_a_sweep() {
            self.give_up(|_| true);
        }
        if self.is_paused() {
            return None;
        }
        let batch = self.with_brakes(Queue::next_batch)?;
        // A sweep that is not continued gets its whole budget back before the next, however long it has taken.
        let sweep = self.sweep.borrow().as_ref().map(|(_, until)| *until);
        let until = sweep.filter(|_| !self.is_continuous());
        let runs = batch
            .apps
            .iter()
            .flat_map(|work| runs_of(&work.app, work.batch.iter().map(|it| &**it)));
        let allowance = self
            .setup
            .brakes
            .reserve(batch.size(), runs.collect(), until);
        for target in batch
            .apps
            .iter()
            .filter(|work| work.nudging.is_none())
            .flat_map(Work::targets)
        {
            self.in_hand.borrow_mut().insert(target.object.uid.clone());
            self.cache.borrow_mut().set_own_delete(&target.object, true);
        }
        Some((batch, allowance, self.setup.api.until(halt)))
    }

    /// Notes what is left when no batch can start. Returns when to look again.
    fn take_stock(&self) -> Option<Instant> {
        self.with_brakes(|queue, allowed| {
            if self.is_continuous() || self.is_in_a_sweep() {
                let is_spent = !self.is_paused() && queue.is_out_of_budget(allowed);
                self.outcomes.borrow_mut().budget_spent = is_spent;
            }
            self.quota_lacks_budget
                .set(queue.quota_lacks_budget(allowed));
            let first = queue
                .first_open(allowed, self.is_paused())
                .into_iter()
                .chain(self.events.first_number());
            self.first_open.send_replace(first.min());
            queue
                .next_moment()
                .into_iter()
                .chain(self.setup.brakes.next_relief())
                .min()
        })
    }

    fn end_batch(&self, batch: Batch, allowance: Allowance) {
        let Batch {
            namespace,
            lane,
            apps,
            health,
            ..
        } = batch;
        self.setup.brakes.settle(allowance);
        self.queue.borrow_mut().end_batch(&namespace, lane);
        for mut work in apps {
            work.end_batch();
            for target in work.targets().chain(&work.missed) {
                self.cache
                    .borrow_mut()
                    .set_own_delete(&target.object, false);
            }
            for object in work
                .app
                .findings
                .iter()
                .map(|finding| &finding.object)
                .filter(|_| work.nudging.is_none())
            {
                self.in_hand.borrow_mut().remove(&object.uid);
                self.withdrawn.borrow_mut().remove(&object.uid);
            }
            self.forget_the_outcomes_of_the_gone(&work);
            // Whatever has changed while the app was in hand could not be put in the queue.
            self.cache
                .borrow_mut()
                .judge_again(work.app.findings.iter().map(|it| &*it.object));
            self.note_misses(&mut work);
            match work.pending.is_empty() {
                true => self.finish(work),
                false => self.push(work),
            }
        }
        if health.is_given_up() {
            self.give_up(|work| work.app.namespace == namespace);
            let given_up = &mut self.outcomes.borrow_mut().given_up;
            given_up.retain(|name| *name != namespace);
            given_up.push(namespace.clone());
        }
        self.queue.borrow_mut().forget_health_if_idle(&namespace);
    }

    /// Outside a sweep nothing reports them, and a daemon may delete for days between two.
    fn forget_the_outcomes_of_the_gone(&self, work: &Work) {
        let attempts = &mut self.outcomes.borrow_mut().attempts;
        for finding in work.app.findings.iter().filter(|_| !self.is_in_a_sweep()) {
            if self.cache.borrow().find(&finding.object).is_none() {
                attempts.remove(&finding.object.uid);
            }
        }
    }

    fn give_up(&self, is_given_up: impl Fn(&Work) -> bool) {
        let works = self.queue.borrow_mut().take_all(is_given_up);
        for mut work in works {
            work.give_up();
            self.cache
                .borrow_mut()
                .judge_again(work.missed.iter().map(|it| &*it.object));
            self.note_misses(&mut work);
            self.finish(work);
        }
    }

    /// For work that has left the queue for good.
    pub(super) fn finish(&self, work: Work) {
        if !self.setup.dry_run {
            self.events
                .add(&work, self.cache.borrow().now(self.setup.api));
        }
    }

    fn note_misses(&self, work: &mut Work) {
        for missed in work.missed.drain(..) {
            self.retries.borrow_mut().note_missed(&missed.object);
            if work.nudging.is_some() {
                self.nudged.borrow_mut().remove(&missed.object.uid);
            }
        }
    }

    /// Writes an outcome to the trail, and tells all that must know of it.
    pub(super) fn record(
        &self,
        work_number: u64,
        app: &Rc<App>,
        finding: &Finding,
        attempt: Attempt,
    ) {
        let object = &finding.object;
        trail::Entry::new(app, finding, &attempt, &self.config_hash).log();
        (self.setup.observe)(app, finding, &attempt);
        if attempt.gone {
            self.cache.borrow_mut().note_gone(object, self.setup.api);
        } else if attempt.outcome.is_settled() {
            self.retries.borrow_mut().note_done(object);
        }
        if (finding.verdict, attempt.outcome) == (Verdict::Release, Outcome::Released) {
            self.push(Work::nudges_after_release(
                app.clone(),
                finding,
                work_number,
            ));
        }
        self.outcomes
            .borrow_mut()
            .attempts
            .insert(object.uid.clone(), attempt);
    }

    pub(super) fn is_paused(&self) -> bool {
        self.outcomes.borrow().paused.is_some()
    }

    /// A batch finds the pause. A daemon that waits for no schedule must also find its end.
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
