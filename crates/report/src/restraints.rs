//! Why a leak is still there: the pause, a mode or the breaker holds it back, for the daemon or for a `sweep`.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use sweeper_core::config::{BreakerScope, ModeSource, Policy};
use sweeper_core::decide::App;
use sweeper_core::model::{Mode, Snapshot, Time};
use sweeper_core::plan::{Intent, Plan, Request, mode_under};
use sweeper_core::text::{count, grouped, some_of};

use crate::{Installed, Notice, Report, words::only_if};

/// How many namespaces a sentence names.
const NAMED: usize = 3;

/// What read-only commands, such as `audit`, say about the daemons. Each daemon speaks for its own namespaces.
pub struct Restraints<'a> {
    pub(super) snapshot: &'a Snapshot,
    parts: Vec<Restraint<'a>>,
}

impl<'a> Restraints<'a> {
    /// `pairs` has each daemon with the policy by which the command judges its namespaces. There is at least one.
    pub fn new(
        snapshot: &'a Snapshot,
        pairs: impl IntoIterator<Item = (&'a Policy, &'a Installed)>,
        now: Time,
    ) -> Self {
        let sweep_with = |own: &Policy, mode_flag| Policy {
            default_mode: Mode::Enforce,
            mode_flag,
            ..own.clone()
        };
        let printed_mode = |it: &Policy| it.printed_sweep_needs_the_mode().then_some(Mode::Enforce);
        let part = |(own, installed): (&'a Policy, _)| Restraint {
            snapshot,
            own,
            installed,
            sweep: sweep_with(own, own.mode_flag),
            printed_sweep: sweep_with(own, printed_mode(own)),
            now,
            unattended: OnceCell::new(),
        };
        let parts = pairs.into_iter().map(part).collect();
        Self { snapshot, parts }
    }

    pub(super) fn in_namespace(&self, name: &str) -> &Restraint<'a> {
        let judging = || self.parts.iter().filter(|it| it.own.covers(name));
        let covering = judging().find(|it| it.installed.may_cover(name));
        covering.or(judging().next()).unwrap_or(self.first())
    }

    pub(super) fn first(&self) -> &Restraint<'a> {
        &self.parts[0]
    }

    /// Each part, with those of the apps that are in its namespaces.
    fn divide<'p>(&self, apps: &[&'p App]) -> impl Iterator<Item = (&Restraint<'a>, Vec<&'p App>)> {
        self.parts.iter().map(move |part| {
            let is_its = |app: &&App| std::ptr::eq(self.in_namespace(&app.namespace), part);
            (part, apps.iter().copied().filter(is_its).collect())
        })
    }

    /// The modes and the breakers that keep leaks of these apps. `plan` is the command's own.
    pub(super) fn on(&self, apps: &[&App], plan: &Plan) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (part, apps) in self.divide(apps) {
            notices.extend(part.modes(&apps));
            let breaker = part.published_breaker(&apps);
            notices.extend(breaker.or_else(|| part.foreseen_breaker(&apps, plan)));
        }
        notices
    }

    /// Adds what every read-only command says first: that a daemon's configuration differs, or that it cannot delete now.
    pub fn introduce(&self, report: &mut Report) {
        let notices = &mut report.notices;
        for Restraint { own, installed, .. } in &self.parts {
            notices.daemons.extend(installed.summary(own));
            notices.differs_from_a_daemon |= installed.is_contradicted_by(own);
            notices.preface.extend(installed.difference_notice(own));
            notices.preface.extend(installed.standstills());
        }
    }

    /// `is_configured`: the user has named a configuration or a mode, which stands in for a daemon that is not seen.
    pub fn add_to_audit(&self, report: &mut Report, is_configured: bool) {
        let leaking = Vec::from_iter(report.leaking_apps());
        let published = |(part, apps): (&Restraint, Vec<_>)| part.published_breaker(&apps);
        // Predicting the daemon's breaker means judging everything again. That is too slow for an audit of a whole
        // cluster, which shows only the breaker that the daemon has published.
        let held_back = match report.is_narrowed() {
            true => self.on(&leaking, &report.plan),
            false => self.divide(&leaking).filter_map(published).collect(),
        };
        let subject = match self.parts.iter().any(|it| it.installed.policy().is_some()) {
            true => Some("The daemon's modes"),
            false => is_configured.then_some("A daemon with this configuration"),
        };
        report.notices.enforced_leaks = subject.map(|it| self.enforced_leaks(it, &leaking));
        report.notices.held_back = held_back;
    }

    fn enforced_leaks(&self, subject: &str, leaking: &[&App]) -> (usize, String) {
        let (mut all, mut enforced, mut may_keep) = (0, 0, false);
        let is_about_modes = |key: &&str| ["mode", "enforceNamespaces", "namespaces"].contains(key);
        for (Restraint { own, installed, .. }, apps) in self.divide(leaking) {
            let differences = installed.differences(own);
            let other = installed.policy().filter(|_| !differences.is_empty());
            for app in apps {
                let mode = other.map_or(app.mode, |it| mode_under(it, app, self.snapshot).0);
                all += app.leaks().count();
                if mode == Mode::Enforce {
                    enforced += app.leaks().count();
                    may_keep |= !differences.iter().all(is_about_modes);
                }
            }
        }
        let caveat = only_if(may_keep, ", unless its other settings keep them");
        let all = count(all, "leak");
        let sentence = format!(
            "{subject} would delete {} of the {all}{caveat}.",
            grouped(enforced)
        );
        (enforced, sentence)
    }
}

/// What holds leaks back under one installation, or on a cluster without any.
pub(super) struct Restraint<'a> {
    pub(super) snapshot: &'a Snapshot,
    pub(super) own: &'a Policy,
    pub(super) installed: &'a Installed,
    /// The command's policy, as `sweep` would take it.
    sweep: Policy,
    /// The policy of the `sweep` that a report suggests. That command drops `--mode audit`, and may add `--mode enforce`.
    printed_sweep: Policy,
    now: Time,
    unattended: OnceCell<Plan>,
}

/// Whom a mode holds back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
enum Held {
    #[strum(to_string = "No sweep deletes")]
    Everyone,
    /// Everyone but the `sweep` that the report prints.
    #[strum(to_string = "It takes a sweep in mode enforce to delete")]
    UnlessEnforced,
    #[strum(to_string = "The daemon does not delete")]
    Daemon,
    #[strum(to_string = "With this configuration, no sweep deletes")]
    Sweep,
}

impl Restraint<'_> {
    /// The plan that the daemon would make of the whole snapshot now. If no daemon is
    /// seen, the plan of an unfiltered audit.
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

    fn modes(&self, apps: &[&App]) -> Vec<Notice> {
        let mut groups = BTreeMap::<_, (usize, BTreeSet<&str>)>::new();
        for app in apps.iter().filter(|app| app.leaks().next().is_some()) {
            let holds = |policy| match mode_under(policy, app, self.snapshot) {
                (Mode::Enforce, _) => None,
                (mode, ModeSource::Default) => Some((mode, "the default of `run`".to_owned())),
                (mode, source) => Some((mode, source.to_string())),
            };
            let (sweep, printed) = (holds(&self.sweep), holds(&self.printed_sweep));
            let causes = match self.installed.policy().map(holds).filter(|it| *it != sweep) {
                Some(daemon) => vec![(Held::Daemon, daemon), (Held::Sweep, printed)],
                None if printed.is_some() => vec![(Held::Everyone, printed)],
                None => vec![(Held::UnlessEnforced, sweep)],
            };
            for key in causes.into_iter().filter_map(|(who, it)| Some((who, it?))) {
                let (leaks, namespaces) = groups.entry(key).or_default();
                *leaks += app.leaks().count();
                namespaces.insert(&app.namespace);
            }
        }
        let notices = groups.into_iter();
        let notices = notices.map(|((who, (mode, source)), (leaks, namespaces))| {
            let (leaks, namespaces) = (count(leaks, "leak"), some_of(namespaces, NAMED));
            let effect = format!("{who} {leaks} in {namespaces}:");
            Notice(vec![effect, format!("mode {mode}, set by {source}.")])
        });
        notices.collect()
    }

    /// The breaker as the daemon has written it on its Lease. A user who sees one namespace could not work that out.
    fn published_breaker(&self, apps: &[&App]) -> Option<Notice> {
        let lease = self.installed.lease.as_ref()?;
        let is_spared = |app: &App| lease.is_breaker_open_in(&app.namespace);
        breaker_notice("The daemon's breaker is open", apps, is_spared)
    }

    /// The breaker as this command works it out, for the daemon or else for a `sweep` without a filter.
    fn foreseen_breaker(&self, apps: &[&App], plan: &Plan) -> Option<Notice> {
        apps.iter().find(|app| app.would_stop_pods())?;
        let (daemon, filter) = (self.installed.policy(), plan.filter());
        let has_counts = (self.installed.lease.as_ref()).is_some_and(|it| !it.runs.is_empty());
        let is_filtered = filter.narrows_a_sweep();
        let breaker = match daemon {
            Some(daemon) if !daemon.may_enforce() => return None,
            // The report's own problems already say that the breaker trips.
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
        let (runs, limit) = (breaker.runs_in_words(), breaker.limit);
        let subject = format!("{subject} ({runs}, breakerApps: {limit})");
        breaker_notice(&subject, apps, |it| breaker.spares(it) && is_enforced(it))
    }
}

fn breaker_notice(
    subject: &str,
    apps: &[&App],
    is_spared: impl Fn(&App) -> bool,
) -> Option<Notice> {
    let spared = apps
        .iter()
        .filter(|it| it.would_stop_pods() && is_spared(it));
    let namespaces = Vec::from_iter(spared.map(|app| app.namespace.as_str()));
    let apps = (!namespaces.is_empty()).then(|| count(namespaces.len(), "app"))?;
    let namespaces = some_of(BTreeSet::from_iter(namespaces), NAMED);
    Some(Notice::from([
        &*format!("{subject}."),
        &format!("It holds back {apps} with unfinished pods in {namespaces}."),
        "`sweep --override-breaker` sweeps them all the same.",
    ]))
}
