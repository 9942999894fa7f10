//! What a command that only reads tells of the daemons, each for its own namespaces.

use sweeper_core::{
    config::Policy,
    decide::App,
    model::{Mode, Snapshot, Time},
    plan::{Plan, mode_under},
    text::count,
};

use super::{Report, installed::Installed, notice::Notice, restraint::Restraint};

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
        let parts = pairs
            .into_iter()
            .map(|(own, installed)| Restraint::new(snapshot, own, installed, now));
        Self {
            snapshot,
            parts: parts.collect(),
        }
    }

    pub(super) fn in_namespace(&self, name: &str) -> &Restraint<'a> {
        let judging = || self.parts.iter().filter(|it| it.own.covers(name));
        let covering = judging().find(|it| it.installed.may_cover(name));
        covering.or(judging().next()).unwrap_or(self.first())
    }

    pub(super) fn first(&self) -> &Restraint<'a> {
        &self.parts[0]
    }

    fn for_each_part(
        &self,
        apps: &[&App],
        notices: impl Fn(&Restraint, &[&App]) -> Vec<Notice>,
    ) -> Vec<Notice> {
        let of_part = |part: &Restraint<'a>| {
            let is_its = |app: &&App| std::ptr::eq(self.in_namespace(&app.namespace), part);
            notices(part, &Vec::from_iter(apps.iter().copied().filter(is_its)))
        };
        self.parts.iter().flat_map(of_part).collect()
    }

    /// The modes and the breakers that keep leaks of these apps. `plan` is the command's own.
    pub(super) fn on(&self, apps: &[&App], plan: &Plan) -> Vec<Notice> {
        self.for_each_part(apps, |part, apps| part.on(apps, plan))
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
        let plan = &report.plan;
        let leaking = Vec::from_iter(plan.apps().iter().filter(|it| it.leaks().next().is_some()));
        report.notices.held_back = match report.is_narrowed() {
            true => self.on(&leaking, plan),
            // Working the breaker out takes a second decision, which the audit of a whole cluster must not cost.
            false => self.for_each_part(&leaking, |part, apps| {
                Vec::from_iter(part.published_breaker(apps.iter().copied()))
            }),
        };
        if is_configured || self.sees_a_daemon() {
            report.notices.enforced_leaks = Some(self.enforced_leaks(&leaking));
        }
    }

    fn sees_a_daemon(&self) -> bool {
        self.parts.iter().any(|it| it.installed.policy().is_some())
    }

    fn enforced_leaks(&self, leaking: &[&App]) -> (usize, String) {
        let (mut all, mut enforced, mut may_keep) = (0, 0, false);
        for apps in leaking.chunk_by(|a, b| a.namespace == b.namespace) {
            let Restraint { own, installed, .. } = self.in_namespace(&apps[0].namespace);
            let differences = installed.differences(own);
            let other = installed.policy().filter(|_| !differences.is_empty());
            let is_about_modes =
                |key: &&str| ["mode", "enforceNamespaces", "namespaces"].contains(key);
            for app in apps {
                let leaks = app.leaks().count();
                all += leaks;
                if other.map_or(app.mode, |it| mode_under(it, app, self.snapshot).0)
                    == Mode::Enforce
                {
                    enforced += leaks;
                    may_keep |= !differences.iter().all(is_about_modes);
                }
            }
        }
        let subject = match self.sees_a_daemon() {
            true => "The daemon's modes",
            false => "A daemon with this configuration",
        };
        let caveat = match may_keep {
            true => ", unless its other settings keep them",
            false => "",
        };
        let all = count(all, "leak");
        let sentence = format!("{subject} would delete {enforced} of the {all}{caveat}.");
        (enforced, sentence)
    }
}
