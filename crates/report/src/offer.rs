//! The `sweep` that a report offers. It reaches only what its words name, and the words say what it would leave.

use std::collections::{BTreeMap, BTreeSet};

use sweeper_core::{
    config::Policy,
    decide::{App, Finding},
    model::{Mode, QueueId, Reason, Resources},
};

use super::{Report, notes::Note, words::many};

#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// All that the report shows.
    Report,
    /// A queue, and the apps that hold its quota.
    Queue(&'a QueueId, &'a [&'a App]),
    App(&'a App),
}

pub struct Offer {
    /// It has no command if no sweep would delete anything, or while deletes are paused.
    pub note: Note,
    /// What the command deletes or releases.
    pub objects: usize,
    pub apps: usize,
    /// The quota that this frees: of the scope's queue, or else of all.
    pub frees: Resources,
    pub overrides_breaker: bool,
}

impl Report {
    /// The one app of `explain`.
    fn explained_app(&self) -> Option<&App> {
        self.plan.apps().first().filter(|_| !self.why.is_empty())
    }

    pub(super) fn is_narrowed(&self) -> bool {
        let filter = self.plan.filter();
        filter.queue.is_some() || filter.app.is_some() || self.explained_app().is_some()
    }

    /// The apps that `--queue` selects, for each queue.
    pub(super) fn apps_by_queue(&self) -> BTreeMap<QueueId, Vec<&App>> {
        let mut by_queue = BTreeMap::<_, Vec<_>>::new();
        for app in self.plan.apps() {
            for queue in app.queues() {
                by_queue.entry(queue).or_default().push(app);
            }
        }
        by_queue
    }

    /// The `sweep` that acts on what this report shows.
    pub(super) fn sweep_command(&self, extra: &[&str]) -> String {
        self.sweep_command_for(Scope::Report, extra)
    }

    fn sweep_command_for(&self, scope: Scope, extra: &[&str]) -> String {
        let mode: &[&str] = match self
            .policies
            .iter()
            .any(Policy::printed_sweep_needs_the_mode)
        {
            true => &["--mode", "enforce"],
            false => &[],
        };
        let flags = [mode, extra].concat();
        match (scope, self.explained_app()) {
            (Scope::App(app), _) | (_, Some(app)) => self.command_for_app("sweep", app, &flags),
            (Scope::Queue(id, _), None) => self.command_for(
                "sweep",
                &[&["--queue", &id.to_string()], &flags[..]].concat(),
            ),
            (Scope::Report, None) => self.command_for("sweep", &flags),
        }
    }

    /// `None` if the scope has no leak left.
    ///
    /// Of the apps with leaks, a mode keeps the `spared`, the breaker stops the `braked`, and the command deletes from
    /// the `swept`. It overrides the breaker only if it would delete nothing otherwise.
    pub(super) fn offer(&self, scope: Scope) -> Option<Offer> {
        let in_scope = match scope {
            Scope::Report => self.plan.apps().iter().collect(),
            // `--queue` can be given only once, and another queue's apps may be outside this report.
            Scope::Queue(..) if self.plan.filter().queue.is_some() => return None,
            Scope::Queue(_, apps) => apps.to_vec(),
            Scope::App(app) => vec![app],
        };
        let leaking = in_scope
            .into_iter()
            .filter(|app| self.remaining_leaks(app).next().is_some());
        let (spared, enforced): (Vec<_>, Vec<_>) = leaking.partition(|app| app.spared_by.is_some());
        let is_paused = self.is_paused_for(&enforced);
        let (paused, enforced): (Vec<_>, Vec<_>) = enforced
            .into_iter()
            .partition(|app| !is_paused && self.is_paused_for(&[app]));
        let breaker = self.plan.breaker_for_a_sweep_of(&enforced);
        let (braked, swept): (Vec<_>, Vec<_>) =
            enforced.into_iter().partition(|app| breaker.spares(app));
        let overrides_breaker = swept.is_empty() && !braked.is_empty();
        let (swept, braked) = match overrides_breaker {
            true => (braked, Vec::new()),
            false => (swept, braked),
        };
        if swept.is_empty() && spared.is_empty() {
            return None;
        }

        let mut offer = self.effect_of_sweeping(&swept, scope);
        let mut sentences = Vec::from_iter(self.why_spared(&spared));
        if !braked.is_empty() {
            let leaks = many(self.leaks_left_in(&braked), "leak");
            sentences.push(format!("The breaker holds back {leaks}."));
        }
        if !paused.is_empty() {
            let leaks = many(self.leaks_left_in(&paused), "leak");
            sentences.push(format!("A pause holds back {leaks}."));
        }
        let is_partial = !sentences.is_empty();
        if offer.objects == 0 {
            sentences.extend((!swept.is_empty()).then(|| "The plan allows no more.".to_owned()));
        } else if is_paused {
            sentences.push("No sweep deletes anything while deletes are paused.".to_owned());
        } else {
            let goal = match is_partial {
                true if offer.objects == 1 => "To delete the other leak".to_owned(),
                true => format!("To delete the other {}", many(offer.objects, "leak")),
                false => self.goal(scope, &offer.frees).to_owned(),
            };
            let raises_the_mode = self.sweep_raises_the_mode();
            sentences.extend(raises_the_mode.then(|| "The configuration only audits.".to_owned()));
            sentences.extend(overrides_breaker.then(|| {
                format!(
                    "The breaker stops a sweep of {} with unfinished pods.",
                    many(breaker.apps, "app")
                )
            }));
            sentences.push(match raises_the_mode || overrides_breaker {
                true => format!("{goal} all the same"),
                false => goal,
            });
            let extra = Vec::from_iter(overrides_breaker.then_some("--override-breaker"));
            offer.note.command = Some(self.sweep_command_for(scope, &extra));
            offer.overrides_breaker = overrides_breaker;
        }
        offer.note.text = sentences.join(" ");
        Some(offer)
    }

    /// Whether a printed sweep enforces where the command that printed it would not have.
    pub(super) fn sweep_raises_the_mode(&self) -> bool {
        let raises =
            |it: &Policy| it.printed_sweep_needs_the_mode() && it.mode_flag != Some(Mode::Enforce);
        self.policies.iter().any(raises)
    }

    /// Whether a pause holds back every leak.
    pub(super) fn is_paused(&self) -> bool {
        let leaking = self
            .plan
            .apps()
            .iter()
            .filter(|app| app.leaks().next().is_some());
        self.is_paused_for(&Vec::from_iter(leaking))
    }

    /// Whether a pause holds back all of these apps.
    pub(super) fn is_paused_for(&self, apps: &[&App]) -> bool {
        let is_paused = |app: &&App| self.notices.paused_in.contains(&app.namespace);
        self.outcomes.as_ref().is_some_and(|it| it.paused.is_some())
            || !apps.is_empty() && apps.iter().all(is_paused)
    }

    fn leaks_left_in(&self, apps: &[&App]) -> usize {
        let leaks = apps.iter().flat_map(|app| self.remaining_leaks(app));
        leaks.count()
    }

    fn why_spared(&self, spared: &[&App]) -> Option<String> {
        let sources = spared.iter().filter_map(|app| app.spared_by);
        let sources: BTreeSet<_> = sources.map(|source| source.to_string()).collect();
        let subject = match (self.leaks_left_in(spared), spared.len()) {
            (0, _) => return None,
            (1, _) => "1 leak stays, as its app is".to_owned(),
            (leaks, 1) => format!("{} stay, as their app is", many(leaks, "leak")),
            (leaks, _) => format!("{} stay, as their apps are", many(leaks, "leak")),
        };
        Some(format!(
            "{subject} in mode audit, set by {}.",
            Vec::from_iter(sources).join(" and ")
        ))
    }

    fn goal(&self, scope: Scope, frees: &Resources) -> &'static str {
        let is_for_a_queue = self.plan.filter().queue.is_some();
        match scope {
            Scope::App(_) => "To delete this app's leaks",
            _ if self.explained_app().is_some() => "To delete this app's leaks",
            Scope::Report if !is_for_a_queue => "To delete the leaks",
            _ if frees.is_empty() => "To delete these apps' leaks, which hold none of the queue",
            _ => "To free the queue",
        }
    }

    /// Only the figures of an offer. [`Self::offer`] adds its words and its command.
    fn effect_of_sweeping(&self, apps: &[&App], scope: Scope) -> Offer {
        let mut offer = Offer {
            note: String::new().into(),
            objects: 0,
            apps: 0,
            frees: Resources::default(),
            overrides_breaker: false,
        };
        for app in apps {
            let mut leaks = self.plan.leaks_within_the_review(app);
            leaks.retain(|leak| !self.is_settled(leak));
            if leaks.is_empty() {
                continue;
            }
            offer.objects += leaks.len();
            offer.apps += 1;
            let goes = |finding: &Finding| match finding.verdict.is_leak() {
                true => !self.is_settled(finding),
                false => finding.reason == Reason::GoesWithOwner,
            };
            let going = app.leftovers().filter(|finding| goes(finding));
            for held in going.filter_map(|finding| {
                let mut holds = finding.holds.iter();
                holds.find(|held| !matches!(scope, Scope::Queue(id, _) if *id != held.queue_id()))
            }) {
                offer.frees.add(&held.resources);
            }
        }
        offer
    }
}
