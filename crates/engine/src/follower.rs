//! A daemon's judge. It decides again whatever has changed or come due, and brings the queue and the sums up to date.

use std::{cell::RefCell, collections::HashSet, convert::Infallible, rc::Rc};

use futures_util::{StreamExt, stream::FuturesUnordered};
use sweeper_cluster::cache::{Part, Sight};
use sweeper_core::{
    decide::{App, Finding, decide},
    model::{Mode, Reason, Snapshot, Time},
    plan::{Intent, Outcomes, Plan, Request, groups_to_nudge},
};
use tokio::{
    task::yield_now,
    time::{Instant, sleep_until},
};

use super::{
    ledger::Ledger,
    scheduler::Engine,
    warnings::{Describe, Warnings},
    work::{Work, frees_capacity},
};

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
            let next = cache
                .borrow()
                .next_due()
                .filter(|_| cache.borrow().is_watched);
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

    /// For a scheduled sweep. With `enqueue`, each leak that may go is put in the queue.
    pub fn judge_everything(&self, enqueue: bool) -> (Plan, Snapshot) {
        let (cache, mut apps) = (self.engine.cache, Vec::new());
        self.warnings.try_the_refused_again();
        cache.borrow_mut().judge_all_now();
        let now = self.judge_what_is_due(enqueue, |judged| apps.extend(judged));
        let snapshot = cache.borrow().copy(&cache.borrow().sight());
        self.ledger.borrow_mut().note_all_judged(&snapshot, now);
        (
            Plan::of(
                apps,
                &snapshot,
                self.engine.setup.policy,
                now,
                self.request(),
            ),
            snapshot,
        )
    }

    /// The cluster as the cache has it, for a report. It changes nothing.
    pub fn present(&self, sight: &Sight) -> (Plan, Snapshot) {
        let snapshot = self.engine.cache.borrow().copy(sight);
        (
            Plan::new(
                &snapshot,
                self.engine.setup.policy,
                self.now(),
                self.request(),
            ),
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
        listed.map_or_else(|| cache.now(self.engine.setup.api), |(at, _)| at)
    }

    /// It does not pause before all is judged, so that the breaker counts all that one change has brought.
    fn judge_what_is_due(&self, enqueue: bool, mut take: impl FnMut(Vec<App>)) -> Time {
        let (cache, api, policy) = (
            self.engine.cache,
            self.engine.setup.api,
            self.engine.setup.policy,
        );
        let (started, now, sight) = (Instant::now(), self.now(), cache.borrow().sight());
        let next = || {
            cache
                .borrow_mut()
                .take_due(started, now, |time| api.clock.instant_of(time))
        };
        while let Some(part) = next() {
            let decision = policy
                .covers(&part.namespace.name)
                .then(|| decide(&part.namespace, &sight.coverage, policy, now));
            let (apps, changes_at) = decision.map(|it| (it.apps, it.wake_at)).unwrap_or_default();
            self.ledger
                .borrow_mut()
                .note_judged(&part, &apps, &sight, now);
            let warning_ends_at = self
                .warnings
                .note_judged(&part, &apps, sight.is_complete(), now);
            let wake_at = changes_at.into_iter().chain(warning_ends_at).min();
            if let Some(at) = wake_at.and_then(|at| api.clock.instant_of(at)) {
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
        let setup = &self.engine.setup;
        let api = setup.api.until(setup.api.halt.clone());
        let warned = self
            .warnings
            .send(&api, &setup.policy.config.schedule)
            .await;
        self.engine
            .cache
            .borrow_mut()
            .judge_again(warned.iter().map(|it| &**it));
    }

    /// A batch lasts some seconds after its second look. What the cache shows meanwhile can still save an object.
    fn withdraw_from_batches(&self, apps: &[App]) {
        let (in_hand, mut withdrawn) = (
            self.engine.in_hand.borrow(),
            self.engine.withdrawn.borrow_mut(),
        );
        for app in apps.iter().filter(|_| !in_hand.is_empty()) {
            // Not any verdict but a delete will do: the batch's own deletes can take the proof from what it has yet to send.
            let is_needed = |finding: &&Finding| {
                app.mode != Mode::Enforce
                    || matches!(
                        finding.reason,
                        Reason::Pinned
                            | Reason::ForeignOwner
                            | Reason::InUse
                            | Reason::OwnsKept
                            | Reason::DriverLive
                            | Reason::LauncherActive
                    )
            };
            let needed = app
                .findings
                .iter()
                .filter(is_needed)
                .map(|it| &it.object.uid);
            withdrawn.extend(needed.filter(|uid| in_hand.contains(uid)).cloned());
        }
    }

    /// Replaces the waiting work of these apps.
    fn refill_the_queue(&self, part: &Part, apps: &[App], now: Time) {
        let engine = self.engine;
        let waiting = part
            .members
            .records()
            .filter_map(|it| engine.queue.borrow_mut().take_about(&it.uid));
        let mut earlier = Vec::from_iter(waiting);
        for app in apps.iter().filter(|app| app.mode == Mode::Enforce) {
            // Its batch has it judged again when it ends.
            if app
                .findings
                .iter()
                .any(|it| engine.in_hand.borrow().contains(&it.object.uid))
            {
                continue;
            }
            for mut work in self.work_for(app, now) {
                let same = earlier
                    .iter()
                    .position(|it| it.app.id == app.id && work.nudging.is_none());
                same.into_iter()
                    .for_each(|at| work.succeed(earlier.swap_remove(at)));
                engine.push(work);
            }
        }
        earlier.into_iter().for_each(|work| engine.finish(work));
    }

    fn work_for(&self, app: &App, now: Time) -> Vec<Work> {
        let (config, retries) = (
            &self.engine.setup.policy.config,
            self.engine.retries.borrow(),
        );
        let next_try = |finding: &Finding| retries.next_try(&finding.object);
        let may_go =
            |leak: &&Finding| !retries.is_done(&leak.object) && self.warnings.let_go(leak, now);
        let mut leaks = Vec::from_iter(app.leaks().filter(may_go));
        let may_nudge = config.release_kueue_groups && config.limits.deletes_per_sweep > 0;
        let groups = groups_to_nudge(app)
            .filter(|it| may_nudge && !self.engine.nudged.borrow().contains(&it.object.uid));
        let groups = Vec::from_iter(groups);
        if leaks.is_empty() && groups.is_empty() {
            return Vec::new();
        }
        let app = Rc::new(app.clone());
        // An app backs off as a whole, which keeps its order. But quota that has not been tried waits for no backoff.
        let has_new_quota = leaks
            .iter()
            .any(|it| frees_capacity(it) && next_try(it).is_none());
        let backoff = leaks
            .iter()
            .filter_map(|it| next_try(it))
            .max()
            .filter(|_| !has_new_quota);
        leaks.sort_by_key(|leak| next_try(leak).is_some());
        let deletes = (!leaks.is_empty()).then(|| {
            (
                Work::new(app.clone(), leaks.into_iter().cloned().map(Rc::new)),
                backoff,
            )
        });
        let nudges = groups
            .into_iter()
            .map(|group| (Work::nudges(app.clone(), group), next_try(group)));
        let delayed = deletes
            .into_iter()
            .chain(nudges)
            .map(|(mut work, backoff)| {
                work.not_before = backoff.map_or(work.not_before, |end| end.max(work.not_before));
                work
            });
        delayed.collect()
    }

    fn forget_the_gone(&self, part: &Part) {
        let members = &part.members;
        let present: HashSet<_> = members
            .objects
            .iter()
            .take_while(|_| !members.former.is_empty())
            .map(|it| &it.uid)
            .collect();
        for gone in members
            .former
            .iter()
            .filter(|it| !present.contains(&it.uid))
        {
            self.engine.retries.borrow_mut().forget(&gone.uid);
            // A sweep's report and a batch's record still need the outcome.
            if !self.engine.is_in_a_sweep() && !self.engine.in_hand.borrow().contains(&gone.uid) {
                self.engine.outcomes.borrow_mut().attempts.remove(&gone.uid);
            }
        }
    }
}
