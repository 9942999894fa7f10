//! What a command that only reads tells of the daemons, each for its own namespaces.

use sweeper_core::{
    config::Policy,
    decide::App,
    model::{Mode, Snapshot, Time},
    plan::{Plan, mode_under},
    text::count,
};

use crate::{Installed, Notice, Report, restraint::Restraint, words::only_if};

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
        let part = |(own, installed)| Restraint::new(snapshot, own, installed, now);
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
        let parts = self.divide(apps);
        Vec::from_iter(parts.flat_map(|(part, apps)| part.on(&apps, plan)))
    }

    /// What every command that only reads says first.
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
        // Working the breaker out takes a second decision, which the audit of a whole cluster must not cost.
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
        let sentence = format!("{subject} would delete {enforced} of the {all}{caveat}.");
        (enforced, sentence)
    }
}
