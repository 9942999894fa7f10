//! The summary's lines on objects that no sweep deletes, each with the setting that would change that.

use std::{collections::BTreeMap, time::Duration};

use itertools::Itertools;
use sweeper_core::config::{FinishedExecutors, Policy, Span};
use sweeper_core::decide::{App, Finding, tally};
use sweeper_core::model::{Class, Object, Reason};

use crate::report::{Report, is_a_kept_dead_executor};
use crate::wording::{phrase, resource_of, when};
use crate::words::{self, count};

impl Report {
    pub(super) fn suspects_by_setting(&self) -> Vec<String> {
        let suspects = self.plan.apps().iter().flat_map(App::suspects);
        let by_prospect =
            suspects.into_group_map_by(|it| (self.setting_that_clears(it), it.goes.is_none()));
        let lines = by_prospect.into_iter().sorted_by_key(|(key, _)| *key).map(
            |((setting, _), suspects)| {
                let phrases = suspects.iter().map(|it| phrase(it.reason, resource_of(it)));
                let (which, several) = (phrases.sorted().dedup().join("; "), suspects.len() > 1);
                let first = suspects.iter().filter_map(|it| it.goes).min();
                let prospect = match (setting, first.map(|at| when(at, self.plan.now()))) {
                    (Some(setting), _) => format!(
                        "{setting}, which can clear {}",
                        if several { "these" } else { "it" }
                    ),
                    (None, Some(when)) if several => format!("the first goes {when}"),
                    (None, Some(when)) => format!("goes {when}"),
                    (None, None) => "for a person to decide".to_owned(),
                };
                format!("{} ({which}): {prospect}", count(suspects.len(), "suspect"))
            },
        );
        lines.collect()
    }

    /// Objects that are of no more use but are not deleted, by sort. Each sort has the number that
    /// stay for good, and a sentence on what would clear them.
    pub(super) fn piles(&self) -> Vec<(usize, String)> {
        let kept_as = |reason| self.plan.findings().filter(move |it| it.reason == reason);
        let marked = kept_as(Reason::ForeignOwner).filter(|it| nothing_removes(&it.object));
        let marked = marked.collect_vec();
        let advice =
            "that a tool may create again: no setting clears these, so remove them at their source";
        let pile = (marked.len(), format!("{} {advice}", finished(&marked)));
        let mut piles = words::only_if(!marked.is_empty(), vec![pile]);

        let rule = FinishedExecutors {
            after: Span(Duration::from_hours(24)),
            keep_last: FinishedExecutors::KEEP_LAST,
        };
        let dead = self.plan.apps().iter().map(dead_executors);
        let dead = dead
            .filter(|dead| dead.len() > rule.keep_last as usize)
            .concat();
        let set_it = |policy: &mut Policy| policy.config.finished_executors = Some(rule);
        if !self.hastened_by(set_it, dead.clone()).is_empty() {
            let advice = "of live apps: set `finishedExecutors: {after: 24h}`, which clears all but each app's last";
            piles.push((
                dead.len(),
                format!(
                    "{} {advice} {}",
                    count(dead.len(), "dead executor"),
                    rule.keep_last
                ),
            ));
        }

        let mut by_line = BTreeMap::<_, Vec<&Finding>>::new();
        for it in kept_as(Reason::KindDisabled) {
            self.kinds_that_clear(it)
                .into_iter()
                .for_each(|line| by_line.entry(line).or_default().push(it));
        }
        for (line, findings) in by_line {
            let size = words::storage(findings.iter().filter_map(|it| it.object.size()));
            let (what, effect) = match findings[0].object.kind.class {
                Class::Launcher => (
                    finished(&findings),
                    ", which clears those past `launcherRetention`",
                ),
                Class::Claim => (
                    count(findings.len(), "scratch PVC") + &size + " of ended apps",
                    "",
                ),
                _ => (tally(findings.iter().copied()) + " of ended apps", ""),
            };
            let goes_anyway = findings.iter().all(|it| it.goes.is_some());
            let goal = words::only_if(goes_anyway, " to free them before their owners go");
            piles.push((
                findings.iter().filter(|it| it.goes.is_none()).count(),
                format!("{what}: set `{line}`{goal}{effect}"),
            ));
        }
        piles
    }
}

/// Such as `3 finished SparkApplications`.
fn finished(launchers: &[&Finding]) -> String {
    let kinds = launchers
        .iter()
        .counts_by(|it| it.object.kind.name)
        .into_iter()
        .sorted();
    kinds
        .map(|(kind, number)| count(number, &format!("finished {kind}")))
        .join(" and ")
}

/// An owner or a time-to-live removes a launcher in the end. A tool that only applied it does not.
fn nothing_removes(object: &Object) -> bool {
    object.owners.is_empty() && object.launcher().is_some_and(|it| !it.has_time_to_live)
}

fn dead_executors(app: &App) -> Vec<&Finding> {
    let findings = app.findings.iter();
    findings.filter(|it| is_a_kept_dead_executor(it)).collect()
}
