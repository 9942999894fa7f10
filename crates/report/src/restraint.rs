//! Why a leak is still there: the pause, a mode or the breaker holds it back, for the daemon or for a `sweep`.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
};

use sweeper_core::{
    config::{BreakerScope, ModeSource, Policy},
    decide::App,
    model::{Mode, Snapshot, Time},
    plan::{Intent, Plan, Request, mode_under},
    text::{count, some_of},
};

use super::{installed::Installed, notice::Notice};

/// How many namespaces a sentence names.
const NAMED: usize = 3;

/// Of one installation, or of a cluster without any.
pub(super) struct Restraint<'a> {
    pub(super) snapshot: &'a Snapshot,
    pub(super) own: &'a Policy,
    pub(super) installed: &'a Installed,
    /// The command's policy, as `sweep` would take it.
    sweep: Policy,
    /// That of the `sweep` that a report prints, which drops a `--mode` that audits, and may add `--mode enforce`.
    printed_sweep: Policy,
    now: Time,
    unattended: OnceCell<Plan>,
}

/// Whom a mode holds back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Held {
    Everyone,
    /// Everyone but the `sweep` that the report prints.
    UnlessEnforced,
    Daemon,
    Sweep,
}

impl<'a> Restraint<'a> {
    pub fn new(
        snapshot: &'a Snapshot,
        own: &'a Policy,
        installed: &'a Installed,
        now: Time,
    ) -> Self {
        Self {
            snapshot,
            own,
            installed,
            sweep: Policy {
                default_mode: Mode::Enforce,
                ..own.clone()
            },
            printed_sweep: Policy {
                default_mode: Mode::Enforce,
                mode_flag: own.printed_sweep_needs_the_mode().then_some(Mode::Enforce),
                ..own.clone()
            },
            now,
            unattended: OnceCell::new(),
        }
    }

    /// The plan that the daemon would make of the whole snapshot now. If none is seen, that of an unfiltered audit.
    pub(super) fn unattended(&self) -> &Plan {
        self.unattended.get_or_init(|| {
            let (policy, intent) = match self.installed.policy() {
                Some(policy) => (policy, Intent::UNATTENDED),
                None => (self.own, Intent::Audit),
            };
            let lease = self.installed.lease.as_ref();
            let request = Request {
                intent,
                runs_beside: lease.map(|it| it.runs.clone()).unwrap_or_default(),
                ..Request::default()
            };
            Plan::new(self.snapshot, policy, self.now, request)
        })
    }

    /// The modes and the breaker that keep leaks of these apps. `plan` is the command's own.
    pub(super) fn on(&self, apps: &[&App], plan: &Plan) -> Vec<Notice> {
        let mut notices = self.modes(apps);
        let breaker = self.published_breaker(apps.iter().copied());
        notices.extend(breaker.or_else(|| self.foreseen_breaker(apps, plan)));
        notices
    }

    fn modes(&self, apps: &[&App]) -> Vec<Notice> {
        let holds = |(mode, source): (Mode, ModeSource)| {
            (mode != Mode::Enforce).then(|| match source {
                ModeSource::Default => (mode, "the default of `run`".to_owned()),
                source => (mode, source.to_string()),
            })
        };
        let mut groups = BTreeMap::<_, (usize, BTreeSet<&str>)>::new();
        for app in apps.iter().filter(|app| app.leaks().next().is_some()) {
            let [sweep, daemon] = [Some(&self.sweep), self.installed.policy()]
                .map(|policy| policy.map(|it| holds(mode_under(it, app, self.snapshot))));
            let printed = holds(mode_under(&self.printed_sweep, app, self.snapshot));
            let is_offered = printed.is_none();
            let causes = match (daemon.is_none() || daemon == sweep, is_offered) {
                (true, false) => vec![(Held::Everyone, Some(printed))],
                (true, true) => vec![(Held::UnlessEnforced, sweep)],
                (false, false) => vec![(Held::Daemon, daemon), (Held::Sweep, Some(printed))],
                (false, true) => vec![(Held::Daemon, daemon)],
            };
            for (held, cause) in causes {
                if let Some(cause) = cause.flatten() {
                    let (leaks, namespaces) = groups.entry((held, cause)).or_default();
                    *leaks += app.leaks().count();
                    namespaces.insert(&app.namespace);
                }
            }
        }
        let notices = groups.into_iter();
        let notices = notices.map(|((held, (mode, source)), (leaks, namespaces))| {
            let who = match held {
                Held::Everyone => "No sweep deletes",
                Held::UnlessEnforced => "It takes a sweep in mode enforce to delete",
                Held::Daemon => "The daemon does not delete",
                Held::Sweep => "With this configuration, no sweep deletes",
            };
            let (leaks, namespaces) = (count(leaks, "leak"), some_of(namespaces, NAMED));
            Notice::from([
                &*format!("{who} {leaks} in {namespaces}:"),
                &format!("mode {mode}, set by {source}."),
            ])
        });
        notices.collect()
    }

    /// The breaker as the daemon has written it on its Lease. A user who sees one namespace could not work that out.
    pub(super) fn published_breaker<'p>(
        &self,
        apps: impl Iterator<Item = &'p App>,
    ) -> Option<Notice> {
        let lease = self.installed.lease.as_ref()?;
        let spared =
            apps.filter(|it| lease.is_breaker_open_in(&it.namespace) && it.would_stop_pods());
        breaker_notice("The daemon's breaker is open", None, spared)
    }

    /// The breaker as this command works it out, for the daemon or else for a `sweep` without a filter.
    fn foreseen_breaker(&self, apps: &[&App], plan: &Plan) -> Option<Notice> {
        let at_risk = || apps.iter().copied().filter(|app| app.would_stop_pods());
        at_risk().next()?;
        let (daemon, filter) = (self.installed.policy(), plan.filter());
        let has_counts = (self.installed.lease.as_ref()).is_some_and(|it| !it.runs.is_empty());
        let is_filtered = filter.queue.is_some() || filter.app.is_some();
        let breaker = match daemon {
            Some(daemon) if !daemon.may_enforce() => return None,
            // The report tells of its own breaker.
            None if is_filtered && plan.breaker().trips => return None,
            None if !is_filtered && !has_counts => plan.breaker(),
            _ => self.unattended().breaker(),
        };
        let is_enforced = |app: &App| match daemon {
            Some(daemon) => mode_under(daemon, app, self.snapshot).0 == Mode::Enforce,
            None => app.enforceable,
        };
        let subject = match (daemon, breaker.scope) {
            (Some(_), _) => "The daemon's breaker is open",
            (None, BreakerScope::Cluster) => "A sweep of everything would trip the breaker",
            (None, BreakerScope::Namespace) => "A sweep of their namespace would trip the breaker",
        };
        let figures = format!(
            "{}, breakerApps: {}",
            breaker.runs_in_words(),
            breaker.limit
        );
        let spared = at_risk().filter(|app| breaker.spares(app) && is_enforced(app));
        breaker_notice(subject, Some(figures), spared)
    }
}

fn breaker_notice<'p>(
    subject: &str,
    figures: Option<String>,
    spared: impl Iterator<Item = &'p App>,
) -> Option<Notice> {
    let namespaces = Vec::from_iter(spared.map(|app| app.namespace.as_str()));
    let figures = figures.map(|it| format!(" ({it})")).unwrap_or_default();
    (!namespaces.is_empty()).then(|| {
        let apps = count(namespaces.len(), "app");
        let namespaces = some_of(BTreeSet::from_iter(namespaces), NAMED);
        Notice::from([
            &*format!("{subject}{figures}."),
            &format!("It holds back {apps} with unfinished pods in {namespaces}."),
            "`sweep --override-breaker` passes it.",
        ])
    })
}
