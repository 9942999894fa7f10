//! A comparison in sentences and grids, which every format but JSON shares.

use std::collections::{BTreeMap, BTreeSet};

use sweeper_core::{
    compare::{Change, Comparison, Effect, Fate, Side},
    model::{Role, Time},
    text::count,
};

use crate::{Report, grids::Grid, notice::Notice, warnings::policy_warnings, words};

pub struct Compared<'a> {
    pub(super) report: &'a Report,
    /// The other configuration, as the user named it.
    pub(super) name: &'a str,
    pub(super) changes: Vec<Change<'a>>,
    pub(super) differences: Vec<&'static str>,
    /// About the other configuration.
    pub(super) warnings: Vec<String>,
    pub(super) is_complete: bool,
    archives_logs: bool,
}

#[derive(Default)]
pub(super) struct Sum {
    pub losing_logs: usize,
    pub effects: BTreeMap<Effect, usize>,
}

impl<'a> Compared<'a> {
    pub fn new(report: &'a Report, present: Side<'a>, name: &'a str, other: Side<'a>) -> Self {
        let Comparison { changes, unsettled } = Comparison::new(present, other);
        let warnings = policy_warnings(other.policy, other.snapshot, other.plan).into_iter();
        let mut warnings = Vec::from_iter(warnings.map(|it| format!("{name}: {it}")));
        let is_new = |resource: &str| report.plan.faults().all(|it| it.resource != resource);
        for fault in other.plan.faults().filter(|it| is_new(&it.resource)) {
            warnings.push(format!(
                "Incomplete: {name} needs {}, which is {}, so it may delete more than is shown.",
                fault.resource, fault.status
            ));
        }
        let breaker = other.plan.breaker();
        if breaker.trips {
            warnings.push(format!(
                "With {name} the breaker would trip ({}, breakerApps: {}), and hold back their apps.",
                breaker.runs_in_words(),
                breaker.limit
            ));
        }
        if unsettled > 0 {
            warnings.push(format!(
                "Left out: {} of apps that changed while the cluster was read. Run this again to see them.",
                count(unsettled, "object")
            ));
        }
        let archive = &other.policy.config.archive;
        Self {
            report,
            name,
            changes,
            differences: present.policy.differences(other.policy),
            warnings,
            is_complete: report.plan.is_complete() && other.plan.is_complete(),
            archives_logs: archive.url.is_some() && archive.log_lines > 0,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether the change makes a sweep delete something at once that it does not now.
    pub fn adds_deletes(&self) -> bool {
        let now = self.report.plan.now();
        (self.changes.iter()).any(|it| it.hastens_a_delete() && it.then.goes == now)
    }

    pub(super) fn headline(&self) -> Notice {
        let apps = (self.changes.iter()).map(|it| (&it.app.namespace, &it.app.id));
        let changed = match self.changes.len() {
            0 => "nothing".to_owned(),
            objects => {
                let apps = BTreeSet::from_iter(apps).len();
                format!(
                    "{} of {}",
                    words::many(objects, "object"),
                    words::many(apps, "app")
                )
            }
        };
        let partly = match self.is_complete {
            true => "",
            false => ", as far as it could be read",
        };
        Notice::from([
            &format!("{}:", self.report.origin.cluster),
            &format!("{} would change {changed}{partly}.", self.name),
            "Nothing was deleted.",
        ])
    }

    pub(super) fn details(&self) -> Vec<Notice> {
        let keys = match self.differences.is_empty() {
            true => "It has the same policy.".to_owned(),
            false => format!("It differs in {}.", self.differences.join(", ")),
        };
        let (now, pods) = (self.report.plan.now(), self.losing_logs());
        let at_once = pods.iter().filter(|it| it.then.goes == now).count();
        let archive = match self.archives_logs {
            true => "The archive keeps those of drivers and failed executors.",
            false => "No archive keeps them.",
        };
        let logs = match (pods.len(), at_once) {
            (0, _) => return vec![Notice::from([&keys, "No pod would lose its logs sooner."])],
            (1, 1) => "1 pod would lose its logs at once.".to_owned(),
            (1, _) => "1 pod would lose its logs sooner.".to_owned(),
            (all, _) if all == at_once => format!("{all} pods would lose their logs at once."),
            (all, 0) => format!("{all} pods would lose their logs sooner."),
            (all, _) => format!("{all} pods would lose their logs sooner, {at_once} at once."),
        };
        vec![Notice::from([&*keys]), Notice::from([&logs, archive])]
    }

    /// The soonest first, and of those the drivers, whose logs matter most.
    fn losing_logs(&self) -> Vec<&Change<'a>> {
        let mut pods = Vec::from_iter(self.changes.iter().filter(|it| it.loses_logs()));
        pods.sort_by_key(|it| (it.then.goes, !it.finding.object.has_role(Role::Driver)));
        pods
    }

    /// By namespace and kind. Those with the most pods that lose their logs come first.
    pub(super) fn sums(&self) -> Vec<((&str, &'static str), Sum)> {
        let mut sums = BTreeMap::<_, Sum>::new();
        for change in &self.changes {
            let key = (
                change.app.namespace.as_str(),
                change.finding.object.kind.name,
            );
            let sum = sums.entry(key).or_default();
            sum.losing_logs += usize::from(change.loses_logs());
            *sum.effects.entry(change.effect).or_default() += 1;
        }
        let mut sums = Vec::from_iter(sums);
        sums.sort_by_key(|(_, sum)| std::cmp::Reverse(sum.losing_logs));
        sums
    }

    pub(super) fn log_grid(&self) -> Grid {
        let rows = self.losing_logs().into_iter().map(|change| {
            let before = match change.effect {
                Effect::Enforced => format!("mode {}", change.before.mode),
                _ => self.when(&change.before),
            };
            let pod = format!("{}/{}", change.app.namespace, change.finding.object.name);
            [self.when(&change.then), before, pod]
        });
        Grid::new(["Loses logs", "Instead of", "Pod"], rows)
    }

    pub(super) fn sum_grid(&self) -> Grid {
        let cell = |number: Option<&usize>| number.map(usize::to_string).unwrap_or_default();
        let rows = self.sums().into_iter().map(|((namespace, kind), sum)| {
            let of = |effect| cell(sum.effects.get(&effect));
            [
                namespace.to_owned(),
                kind.to_owned(),
                of(Effect::NewLeak),
                of(Effect::Enforced),
                of(Effect::Sooner),
                of(Effect::Later),
                of(Effect::Spared),
                of(Effect::Other),
            ]
        });
        let titles = [
            "Namespace",
            "Kind",
            ">New leaks",
            ">Enforced",
            ">Sooner",
            ">Later",
            ">Spared",
            ">Other",
        ];
        Grid::new(titles, rows)
    }

    /// For a terminal: the changes that [`Self::log_grid`] does not have.
    pub(super) fn brief_grid(&self) -> Grid {
        let mut rest = Vec::from_iter(self.changes.iter().filter(|it| !it.loses_logs()));
        rest.sort_by_key(|change| change.effect);
        let rows = rest.into_iter().map(|change| {
            let Change { before, then, .. } = change;
            let outcome = match change.effect {
                Effect::Spared | Effect::Other if then.mode != before.mode => {
                    format!("mode {}", then.mode)
                }
                Effect::Other if then.verdict != before.verdict => then.verdict.to_string(),
                Effect::Other if then.due.is_some() => "still due".to_owned(),
                _ => self.when(then),
            };
            let object = format!("{} {}", change.app.namespace, change.finding.object);
            [change.effect.to_string(), outcome, object]
        });
        Grid::new(["Change", "Then", "Object"], rows)
    }

    pub(super) fn object_grid(&self) -> Grid {
        let fate = |fate: &Fate| {
            let due = fate.due.map(|due| format!(", due {due}"));
            let (verdict, reason, mode) = (fate.verdict, fate.reason, fate.mode);
            format!("{verdict} {reason}{}, mode {mode}", due.unwrap_or_default())
        };
        let rows = self.changes.iter().map(|change| {
            [
                change.app.namespace.to_string(),
                change.app.name.to_string(),
                change.finding.object.to_string(),
                change.effect.to_string(),
                fate(&change.before),
                fate(&change.then),
            ]
        });
        Grid::new(
            ["Namespace", "App", "Object", "Change", "Now", "Then"],
            rows,
        )
    }

    fn when(&self, fate: &Fate) -> String {
        match fate.goes.since(self.report.plan.now()) {
            _ if fate.goes == Time::LATEST => "never".to_owned(),
            wait if wait.is_zero() => "at once".to_owned(),
            wait => format!("in {}", words::duration(wait)),
        }
    }
}
