//! `audit --compare`: what another configuration would change.

use std::io::{self, Write};
use std::{cmp::Reverse, collections::BTreeMap};

use itertools::{Itertools, chain};
use sweeper_core::compare::{self, Change, Effect, Fate, Side};
use sweeper_core::model::{Role, Time};
use sweeper_core::text::count;

use crate::build::{app_entry, object_entry};
use crate::document::{AppEntry, ChangeEntry, Comparison, ComparisonSums, ComparisonText, Grid};
use crate::document::{KindSum, Notice, ObjectEntry, Rows, lazy};
use crate::words::{self, only_if};
use crate::{Format, Report, warnings::policy_warnings, wording::Story};

pub struct Compared<'a> {
    report: &'a Report,
    /// The other configuration, as the user named it.
    name: &'a str,
    changes: Vec<Change<'a>>,
    differences: Vec<&'static str>,
    /// About the other configuration.
    warnings: Vec<String>,
    pub is_complete: bool,
    archives_logs: bool,
}

impl<'a> Compared<'a> {
    pub fn new(report: &'a Report, present: Side<'a>, name: &'a str, other: Side<'a>) -> Self {
        let compare::Comparison { changes, unsettled } = compare::Comparison::new(present, other);
        let warnings = policy_warnings(other.policy, other.snapshot, other.plan).into_iter();
        let mut warnings = Vec::from_iter(warnings.map(|it| format!("{name}: {it}")));
        let is_new = |resource: &str| report.plan.faults().all(|it| it.resource != resource);
        for it in other.plan.faults().filter(|it| is_new(&it.resource)) {
            warnings.push(format!(
                "Incomplete: {name} needs {}, which is {}, so it may delete more than is shown.",
                it.resource, it.status
            ));
        }
        if let Some(breaker) = Some(other.plan.breaker()).filter(|it| it.trips) {
            let (runs, limit) = (breaker.runs_in_words(), breaker.limit);
            warnings.push(format!("With {name} the breaker would trip ({runs}, breakerApps: {limit}), and hold back their apps."));
        }
        if unsettled > 0 {
            warnings.push(format!("Left out: {} of apps that changed while the cluster was read. Run this again to see them.", count(unsettled, "object")));
        }
        Self {
            report,
            name,
            changes,
            differences: present.policy.differences(other.policy),
            warnings,
            is_complete: report.plan.is_complete() && other.plan.is_complete(),
            archives_logs: other.policy.config.archive.keeps_logs(),
        }
    }

    /// Whether the change makes a sweep delete something at once that it does not now.
    pub fn adds_deletes(&self) -> bool {
        let now = self.report.plan.now();
        (self.changes.iter()).any(|it| it.hastens_a_delete() && it.then.goes == now)
    }

    /// `all` lifts the table's limit on rows.
    pub fn write(&self, format: Format, all: bool, out: &mut dyn Write) -> io::Result<()> {
        // The table shows the problems itself. Other formats usually go to a file, so they are logged too.
        if format != Format::Table {
            self.report.log_problems();
            (self.warnings.iter())
                .for_each(|warning| tracing::warn!(warning, "something needs attention"));
        }
        let mut report = self.report.document();
        report.apps = Rows::new(self.by_app().map(|changes| self.entry(changes)));
        report.complete = self.is_complete;
        report.warnings.extend(self.warnings.clone());
        let compare = ComparisonSums {
            config: self.name,
            differs_in: &self.differences,
            sums: self.sums(),
        };
        let comparison = Comparison {
            report,
            compare,
            text: lazy(|| self.text()),
        };
        comparison.write(format, all, out)
    }

    fn by_app(&self) -> impl Iterator<Item = &[Change<'a>]> + Clone {
        let changes = &self.changes;
        changes.chunk_by(|a, b| (&a.app.namespace, &a.app.id) == (&b.app.namespace, &b.app.id))
    }

    fn entry(&self, changes: &[Change<'a>]) -> AppEntry<'a> {
        let (app, mode) = (changes[0].app, changes[0].before.mode);
        let story = Story::new(self.report, app);
        let objects = changes.iter().map(|it| {
            let details = self.report.details(&story, it.finding);
            ObjectEntry {
                verdict: it.before.verdict,
                reason: it.before.reason,
                change: Some(ChangeEntry {
                    before: it.before,
                    then: it.then,
                    effect: it.effect,
                    loses_logs: it.loses_logs(),
                }),
                ..object_entry(it.finding, only_if(it.before.is_reported(), details))
            }
        });
        let entry = app_entry(app, objects);
        AppEntry { mode, ..entry }
    }

    fn sums(&self) -> Vec<KindSum<'a>> {
        let mut sums = BTreeMap::new();
        for change in &self.changes {
            let (namespace, kind) = (&*change.app.namespace, change.finding.object.kind.name);
            let sum = sums.entry((namespace, kind)).or_insert(KindSum {
                namespace,
                kind,
                losing_logs: 0,
                effects: BTreeMap::new(),
            });
            sum.losing_logs += usize::from(change.loses_logs());
            *sum.effects.entry(change.effect).or_default() += 1;
        }
        let sums = sums.into_values();
        sums.sorted_by_key(|it| Reverse(it.losing_logs)).collect()
    }

    fn text(&self) -> ComparisonText {
        let changed = match (self.changes.len(), self.by_app().count()) {
            (0, _) => "nothing".to_owned(),
            (objects, apps) => format!("{} of {}", count(objects, "object"), count(apps, "app")),
        };
        let partly = only_if(!self.is_complete, ", as far as it could be read");
        // The present configuration's breaker is left out. `self.warnings` says if that of the other one would trip.
        let (mut present, breaker) = (self.report.problems(), self.report.breaker_problem());
        present.retain(|it| Some(it) != breaker.as_ref());
        let present = present.into_iter().map(|it| it.text);
        let (mut pods, mut others): (Vec<_>, Vec<_>) =
            self.changes.iter().partition(|it| it.loses_logs());
        // The soonest first, and of those the drivers, whose logs matter most.
        pods.sort_by_key(|it| (it.then.goes, !it.finding.object.has_role(Role::Driver)));
        others.sort_by_key(|change| change.effect);
        ComparisonText {
            headline: Notice::from([
                &format!("{}:", self.report.origin.cluster),
                &format!("{} would change {changed}{partly}.", self.name),
                "Nothing was deleted.",
            ]),
            details: self.details(&pods),
            problems: chain(self.warnings.clone(), present).collect(),
            losing_logs: Grid::from_iter(pods.into_iter().map(|it| self.log_row(it))),
            others: Grid::from_iter(others.into_iter().map(|it| self.brief_row(it))),
        }
    }

    fn details(&self, losing_logs: &[&Change]) -> Vec<Notice> {
        let keys = match self.differences.is_empty() {
            true => "It has the same policy.".to_owned(),
            false => format!("It differs in {}.", self.differences.join(", ")),
        };
        let now = self.report.plan.now();
        let at_once = losing_logs.iter().filter(|it| it.then.goes == now).count();
        let archive = match self.archives_logs {
            true => "The archive keeps those of drivers and failed executors.",
            false => "No archive keeps them.",
        };
        let logs = match (losing_logs.len(), at_once) {
            (0, _) => return vec![Notice::from([&keys, "No pod would lose its logs sooner."])],
            (1, 1) => "1 pod would lose its logs at once.".to_owned(),
            (1, _) => "1 pod would lose its logs sooner.".to_owned(),
            (all, _) if all == at_once => format!("{all} pods would lose their logs at once."),
            (all, 0) => format!("{all} pods would lose their logs sooner."),
            (all, _) => format!("{all} pods would lose their logs sooner, {at_once} at once."),
        };
        vec![Notice::from([&*keys]), Notice::from([&logs, archive])]
    }

    fn log_row(&self, change: &Change) -> [(&'static str, String); 3] {
        let before = match change.effect {
            Effect::Enforced => format!("mode {}", change.before.mode),
            _ => self.when(&change.before),
        };
        let then = self.when(&change.then);
        let pod = format!("{}/{}", change.app.namespace, change.finding.object.name);
        [("Loses logs", then), ("Instead of", before), ("Pod", pod)]
    }

    fn brief_row(&self, change: &Change) -> [(&'static str, String); 3] {
        let Change { before, then, .. } = change;
        let then = match change.effect {
            Effect::Spared | Effect::Other if then.mode != before.mode => {
                format!("mode {}", then.mode)
            }
            Effect::Other if then.verdict != before.verdict => then.verdict.to_string(),
            Effect::Other if then.due.is_some() => "still due".to_owned(),
            _ => self.when(then),
        };
        let effect = change.effect.to_string();
        let object = format!("{} {}", change.app.namespace, change.finding.object);
        [("Change", effect), ("Then", then), ("Object", object)]
    }

    fn when(&self, fate: &Fate) -> String {
        match fate.goes.since(self.report.plan.now()) {
            _ if fate.goes == Time::LATEST => "never".to_owned(),
            wait if wait.is_zero() => "at once".to_owned(),
            wait => format!("in {}", words::duration(wait)),
        }
    }
}
