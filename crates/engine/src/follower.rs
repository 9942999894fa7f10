//! A daemon's judge. It decides again whatever has changed or come due, and brings the queue and the sums up to date.

use std::{cell::RefCell, collections::HashSet, convert::Infallible, rc::Rc};

use futures_util::{StreamExt, stream::FuturesUnordered};
use sweeper_cluster::cache::{Part, Sight};
use sweeper_core::decide::{App, Finding, decide};
use sweeper_core::model::{Mode, Reason, Snapshot, Time};
use sweeper_core::plan::{Intent, Outcomes, Plan, Request, groups_to_nudge};
use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};

use super::engine::{Engine, Setup};
use super::warnings::{Describe, Warnings};
use super::{ledger::Ledger, priority::frees_capacity, work::Work};

/// Only these reasons withdraw an object from a batch that is under way. Others can be the batch's own doing: its first
/// deletes may remove the proof on which the verdicts of its later ones rested.
const REASONS_TO_WITHDRAW: [Reason; 6] = [
    Reason::Pinned,
    Reason::ForeignOwner,
    Reason::InUse,
    Reason::OwnsKept,
    Reason::DriverLive,
    Reason::LauncherActive,
];

pub struct Follower<'a> {
    engine: &'a Engine<'a>,
    ledger: &'a RefCell<Ledger>,
    warnings: Warnings,
}

impl<'a> Follower<'a> {
    pub fn new(engine: &'a Engine<'a>, ledger: &'a RefCell<Ledger>, describe: Describe) -> Self {
        Self {
            engine,
            ledger,
            warnings: Warnings::new(describe),
        }
    }

    /// Without watches it has nothing to do: only a scheduled sweep brings news.
    pub async fn follow(&self) -> Infallible {
        let (cache, mut warnings) = (self.engine.cache, FuturesUnordered::new());
        let on_change = cache.borrow().on_change.clone();
        loop {
            let is_watched = cache.borrow().is_watched;
            let next = cache.borrow().next_due().filter(|_| is_watched);
            if next.is_some_and(|at| at <= Instant::now()) {
                self.judge_what_is_due(self.engine.is_continuous(), drop);
                warnings.extend(self.warnings.has_unsent().then(|| self.send_warnings()));
                yield_now().await;
                continue;
            }
            tokio::select! {
                biased;
                Some(()) = warnings.next() => {}
                () = on_change.notified() => {}
                () = sleep_until(next.unwrap_or_else(Instant::now)), if next.is_some() => {}
            }
        }
    }

    /// For a scheduled sweep. With `enqueue`, each leak that may go is put in the queue. The plan has the apps that
    /// `is_wanted` accepts.
    pub fn judge_everything(
        &self,
        enqueue: bool,
        mut is_wanted: impl FnMut(&App) -> bool,
    ) -> (Plan, Snapshot) {
        let (cache, policy, mut apps) = (self.engine.cache, self.engine.setup.policy, Vec::new());
        self.warnings.try_the_refused_again();
        cache.borrow_mut().judge_all_now();
        let now = self.judge_what_is_due(enqueue, |judged| {
            apps.extend(judged.into_iter().filter(&mut is_wanted))
        });
        let snapshot = cache.borrow().copy(&cache.borrow().sight());
        self.ledger.borrow_mut().note_all_judged(&snapshot, now);
        let plan = Plan::of(apps, &snapshot, policy, now, self.request());
        (plan, snapshot)
    }

    /// The cluster as the cache has it, for a report. It changes nothing.
    pub fn present(&self, sight: &Sight) -> (Plan, Snapshot) {
        let (snapshot, policy) = (
            self.engine.cache.borrow().copy(sight),
            self.engine.setup.policy,
        );
        (
            Plan::new(&snapshot, policy, self.now(), self.request()),
            snapshot,
        )
    }

    fn request(&self) -> Request {
        Request {
            intent: Intent::UNATTENDED,
            runs_beside: self.engine.setup.brakes.runs_of_the_period(),
            warned: Some(self.warnings.sent()),
            ..Request::default()
        }
    }

    /// What has come of the plan's leaks since the last scheduled sweep began, and what its drivers wait for.
    pub fn outcomes_of(&self, plan: &Plan) -> Outcomes {
        let mut outcomes = self.engine.outcomes.borrow().clone();
        self.warnings.tell_in(plan, &mut outcomes);
        outcomes
    }

    /// Without watches, the cache shows the moment of its listing.
    fn now(&self) -> Time {
        let cache = self.engine.cache.borrow();
        let listed = cache.last_listing().filter(|_| !cache.is_watched);
        listed.map_or_else(|| self.engine.now(), |(at, _)| at)
    }

    /// It does not pause before all is judged, so that the breaker counts all that one change has brought.
    fn judge_what_is_due(&self, enqueue: bool, mut take: impl FnMut(Vec<App>)) -> Time {
        let (cache, Setup { api, policy, .. }) = (self.engine.cache, self.engine.setup);
        let (started, now, sight) = (Instant::now(), self.now(), cache.borrow().sight());
        let instant_of = |time| api.clock.instant_of(time);
        for part in std::iter::from_fn(|| cache.borrow_mut().take_due(started, now, instant_of)) {
            let decision = policy
                .covers(&part.namespace.name)
                .then(|| decide(&part.namespace, &sight.coverage, policy, now));
            let (apps, changes_at) = decision.map(|it| (it.apps, it.wake_at)).unwrap_or_default();
            (self.ledger.borrow_mut()).note_judged(&part, &apps, &sight, now);
            let wait_ends_at = self.warnings.note_judged(&part, &apps, &sight, now);
            let wake_at = changes_at.into_iter().chain(wait_ends_at).min();
            if let Some(at) = wake_at.and_then(instant_of) {
                cache.borrow_mut().judge_at(&part, at);
            }
            self.withdraw_from_batches(&apps);
            if enqueue {
                self.refill_the_queue(&part, &apps, now);
            }
            self.forget_the_gone(&part);
            take(apps);
        }
        now
    }

    pub async fn send_warnings(&self) {
        let Setup { api, policy, .. } = self.engine.setup;
        let api = api.until(api.halt.clone());
        let warned = self.warnings.send(&api, &policy.config.schedule).await;
        let mut cache = self.engine.cache.borrow_mut();
        cache.judge_again(warned.iter().map(|it| &**it));
    }

    /// A batch lasts some seconds after its second look. What the cache shows meanwhile can still save an object.
    fn withdraw_from_batches(&self, apps: &[App]) {
        let mut tries = self.engine.tries.borrow_mut();
        for (app, it) in (apps.iter()).flat_map(|app| std::iter::repeat(app).zip(&app.findings)) {
            let is_needed = app.mode != Mode::Enforce || REASONS_TO_WITHDRAW.contains(&it.reason);
            if is_needed && tries.in_hand.contains(&it.object.uid) {
                tries.withdrawn.insert(it.object.uid.clone());
            }
        }
    }

    /// Replaces the waiting work of these apps.
    fn refill_the_queue(&self, part: &Part, apps: &[App], now: Time) {
        let (engine, records) = (self.engine, part.members.records());
        let waiting = records.filter_map(|it| engine.queue.borrow_mut().take_about(&it.uid));
        let mut earlier = Vec::from_iter(waiting);
        for app in apps.iter().filter(|app| app.mode == Mode::Enforce) {
            for mut work in self.work_for(app, now) {
                let same = earlier.iter().position(|it| it.app.id == app.id);
                if let Some(at) = same.filter(|_| !work.is_a_nudge()) {
                    work.succeed(earlier.swap_remove(at));
                }
                engine.push(work);
            }
        }
        earlier.into_iter().for_each(|work| engine.finish(work));
    }

    fn work_for(&self, app: &App, now: Time) -> Vec<Work> {
        let (config, tries) = (&self.engine.setup.policy.config, self.engine.tries.borrow());
        let next_try = |finding: &Finding| tries.next_try(&finding.object);
        let may_go = |it: &&Finding| !tries.is_done(&it.object) && self.warnings.let_go(it, now);
        let mut leaks = Vec::from_iter(app.leaks().filter(may_go));
        let may_nudge = config.release_kueue_groups && config.limits.deletes_per_sweep > 0;
        let is_new = |group: &&Finding| may_nudge && !tries.nudged.contains(&group.object.uid);
        let groups = Vec::from_iter(groups_to_nudge(app).filter(is_new));
        let is_in_hand = |it: &Finding| tries.in_hand.contains(&it.object.uid);
        let is_new_quota = |it: &&Finding| frees_capacity(it) && next_try(it).is_none();
        // The app is in a batch, and is judged again when that ends. Quota that has just come due ends the batch early.
        if app.findings.iter().any(is_in_hand) {
            if leaks.iter().any(|it| is_new_quota(it) && !is_in_hand(it)) {
                (self.engine.queue.borrow()).cut_the_backlog_short(Some(&app.namespace));
            }
            return Vec::new();
        }
        if leaks.is_empty() && groups.is_empty() {
            return Vec::new();
        }
        let (app, mut works) = (Rc::new(app.clone()), Vec::new());
        let mut add = |mut work: Work, backoff: Option<Instant>| {
            work.not_before = backoff.map_or(work.not_before, |end| end.max(work.not_before));
            works.push(work);
        };
        if !leaks.is_empty() {
            // An app backs off as a whole, which keeps its order. But quota that has not been tried waits for no backoff.
            let backoff = leaks.iter().filter_map(|it| next_try(it)).max();
            let backoff = backoff.filter(|_| !leaks.iter().any(is_new_quota));
            leaks.sort_by_key(|leak| next_try(leak).is_some());
            add(Work::new(app.clone(), leaks), backoff);
        }
        for group in groups {
            add(Work::nudges(app.clone(), group), next_try(group));
        }
        works
    }

    fn forget_the_gone(&self, part: &Part) {
        let (engine, former) = (self.engine, &part.members.former);
        let present = (part.members.objects.iter()).take_while(|_| !former.is_empty());
        let present = HashSet::<_>::from_iter(present.map(|it| &it.uid));
        let mut tries = engine.tries.borrow_mut();
        for gone in former.iter().filter(|it| !present.contains(&it.uid)) {
            tries.forget(&gone.uid);
            // A sweep's report and a batch's record still need the outcome.
            if tries.in_hand.contains(&gone.uid) {
                // Its delete would only take a turn from another.
                tries.withdrawn.insert(gone.uid.clone());
            } else if !engine.is_in_a_sweep() {
                engine.outcomes.borrow_mut().attempts.remove(&gone.uid);
            }
        }
    }
}
