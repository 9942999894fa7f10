//! The `sweep` command that a report suggests. It is limited to what the text before it names,
//! and that text also says which leaks it would leave.

use std::collections::BTreeSet;

use itertools::Itertools;
use sweeper_core::config::Policy;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Holding, Mode, QueueId, Reason, Resources};
use sweeper_core::schedulers::quota;

use crate::words::{self, count, only_if};
use crate::{Report, document::Step};

#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// All that the report shows.
    Report,
    /// A queue, and the apps that hold its quota.
    Queue(&'a QueueId, &'a [&'a App]),
    App(&'a App),
}

/// Apps with leaks, grouped by what the suggested `sweep` would do with them.
pub struct Reach<'a> {
    /// Their mode keeps the sweep from deleting their leaks.
    pub spared: Vec<&'a App>,
    /// Deletes are paused in their namespaces. Empty if `is_paused`, as the apps then stay in `enforced`.
    pub paused: Vec<&'a App>,
    pub enforced: Vec<&'a App>,
    /// Deletes are paused for all the apps in `enforced`.
    pub is_paused: bool,
}

impl Report {
    pub(crate) fn reach<'a>(&self, apps: impl Iterator<Item = &'a App>) -> Reach<'a> {
        let (spared, mut enforced): (Vec<_>, Vec<_>) = apps.partition(|it| it.spared_by.is_some());
        let is_paused = self.is_paused_for(&enforced);
        let paused = enforced.extract_if(.., |app| !is_paused && self.is_paused_for(&[app]));
        Reach {
            paused: paused.collect(),
            spared,
            enforced,
            is_paused,
        }
    }

    /// Whether a pause holds back all of these apps.
    pub(super) fn is_paused_for(&self, apps: &[&App]) -> bool {
        let is_paused = |app: &&App| self.notices.paused_in.contains(&app.namespace);
        self.outcomes.as_ref().is_some_and(|it| it.paused.is_some())
            || !apps.is_empty() && apps.iter().all(is_paused)
    }

    /// Whether the suggested `sweep` adds a `--mode enforce` that the user did not give to this command.
    pub(crate) fn sweep_raises_the_mode(&self) -> bool {
        let mut policies = self.policies.iter();
        policies.any(|it| it.printed_sweep_needs_the_mode() && it.mode_flag != Some(Mode::Enforce))
    }

    /// The command for one app, or with `None` for all that this report shows. `--mode enforce`, if needed, goes
    /// between the flags in `first` and `last`. `first` selects apps, so a command for one app leaves it out.
    pub(crate) fn sweep_command(&self, app: Option<&App>, first: &[&str], last: &[&str]) -> String {
        let app = app.or(self.plan.apps().first().filter(|_| self.explains_an_app));
        let mut policies = self.policies.iter();
        let needs_the_mode = policies.any(Policy::printed_sweep_needs_the_mode);
        let mode = only_if(needs_the_mode, &["--mode", "enforce"][..]);
        let first = only_if(app.is_none(), first);
        self.command("sweep", app, &[first, mode, last].concat())
    }

    /// `None` if the scope has no leak left. There is no command if no sweep would delete anything, or while deletes
    /// are paused. The command overrides the breaker only if it would delete nothing otherwise.
    pub(super) fn offer(&self, scope: Scope) -> Option<Step> {
        let (apps, app, queue) = match scope {
            Scope::Report => (self.plan.apps().iter().collect(), None, None),
            // `--queue` can be given only once, and another queue's apps may be outside this report.
            Scope::Queue(..) if self.is_about_a_queue() => return None,
            Scope::Queue(id, apps) => (apps.to_vec(), None, Some(id)),
            Scope::App(app) => (vec![app], Some(app), None),
        };
        let reach = self.reach(apps.into_iter().filter(|app| self.leaks_left(app) > 0));
        let breaker = self.plan.breaker_for_a_sweep_of(&reach.enforced);
        let mut swept = reach.enforced;
        let overrides_breaker = swept.iter().all(|app| breaker.spares(app));
        let braked = swept.extract_if(.., |app| !overrides_breaker && breaker.spares(app));
        let braked = braked.collect_vec();
        if swept.is_empty() && reach.spared.is_empty() {
            return None;
        }

        let holds_back = |subject, apps: &[&App]| {
            let leaks = count(self.leaks_left_in(apps), "leak");
            only_if(!apps.is_empty(), format!("{subject} holds back {leaks}."))
        };
        let spared = self.why_spared(&reach.spared);
        let braked = holds_back("The breaker", &braked);
        let staying = words::join([spared, braked, holds_back("A pause", &reach.paused)], " ");
        let (objects, apps, frees) = self.effect_of_sweeping(&swept, queue);
        if objects == 0 || reach.is_paused {
            let cause = match objects {
                0 => only_if(!swept.is_empty(), "The file of --plan allows nothing more."),
                _ => "No sweep deletes anything while deletes are paused.",
            };
            return Some(Step::remark(words::join([staying, cause.into()], " ")));
        }
        let goal = match objects {
            1 if !staying.is_empty() => "To delete the other leak",
            _ if !staying.is_empty() => &format!("To delete the other {}", count(objects, "leak")),
            _ if app.is_some() || self.explains_an_app => "To delete this app's leaks",
            _ if queue.is_none() && !self.is_about_a_queue() => "To delete the leaks",
            _ if frees.is_empty() => "To delete these apps' leaks, which hold none of the queue",
            _ => "To free the queue",
        };
        let (raises_the_mode, runs) = (self.sweep_raises_the_mode(), count(breaker.apps, "app"));
        let stopped = format!("The breaker stops a sweep of {runs} with unfinished pods.");
        let sentences = [
            staying,
            only_if(raises_the_mode, "The configuration only audits.").into(),
            only_if(overrides_breaker, stopped),
            goal.into(),
            only_if(raises_the_mode || overrides_breaker, "all the same").into(),
        ];
        let (objects, apps) = (count(objects, "object"), count(apps, "app"));
        let frees = words::framed(", which frees ", &words::resources(&frees), "");
        let name = words::or_empty(queue);
        let selection = only_if(queue.is_some(), vec!["--queue", &name]);
        let last = only_if(overrides_breaker, &["--override-breaker"][..]);
        Some(Step {
            text: words::join(sentences, " "),
            commands: vec![self.sweep_command(app, &selection, last)],
            effect: format!("After asking, it sweeps {objects} of {apps}{frees}."),
        })
    }

    fn leaks_left_in(&self, apps: &[&App]) -> usize {
        apps.iter().map(|app| self.leaks_left(app)).sum()
    }

    fn why_spared(&self, spared: &[&App]) -> String {
        let subject = match (self.leaks_left_in(spared), spared.len()) {
            (0, _) => return String::new(),
            (1, _) => "1 leak stays, as its app is".to_owned(),
            (leaks, 1) => count(leaks, "leak") + " stay, as their app is",
            (leaks, _) => count(leaks, "leak") + " stay, as their apps are",
        };
        let sources = spared.iter().map(|app| words::or_empty(app.spared_by));
        let sources = words::join(BTreeSet::from_iter(sources), " and ");
        format!("{subject} in mode audit, set by {sources}.")
    }

    /// The number of objects that would go, the number of their apps, and the quota that this frees in `queue`. Without
    /// `queue`, it is the quota in the queues of `--queue`, or else in those of all schedulers.
    fn effect_of_sweeping(
        &self,
        apps: &[&App],
        queue: Option<&QueueId>,
    ) -> (usize, usize, Resources) {
        let (mut objects, mut swept, mut frees) = (0, 0, Resources::default());
        for app in apps {
            let mut leaks = self.plan.leaks_within_the_review(app);
            leaks.retain(|leak| !self.is_settled(leak));
            if leaks.is_empty() {
                continue;
            }
            (objects, swept) = (objects + leaks.len(), swept + 1);
            let goes = |finding: &&Finding| match finding.verdict.is_leak() {
                true => !self.is_settled(finding),
                false => finding.reason == Reason::GoesWithOwner,
            };
            let meant = self.plan.queues_meant();
            let counts = |it: &Holding| match queue {
                Some(id) => self.totals.hierarchy.is_within(&it.queue_id(), id),
                None if meant.is_empty() => it.scheduler != quota::NAME,
                None => meant.contains(&it.queue_id()),
            };
            let going = app.leftovers().filter(goes);
            let held = going.filter_map(|it| app.holdings_of(it).into_iter().find(counts));
            frees.add(&Holding::of_an_app(held));
        }
        (objects, swept, frees)
    }
}
