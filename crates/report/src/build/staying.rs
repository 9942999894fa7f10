//! What no sweep takes, and the setting that would change that.

use std::{collections::BTreeMap, time::Duration};

use itertools::Itertools;
use strum::VariantNames;
use sweeper_core::config::{DeletableSuspect, FinishedExecutors, Policy, Span};
use sweeper_core::decide::{App, Finding, Witness, review, tally};
use sweeper_core::model::{Class, Object, Reason, Verdict};

use crate::Report;
use crate::words::{self, many};

/// The policy, with each consent given that can clear a suspect.
fn with_every_consent(policy: &Policy) -> Policy {
    let mut policy = policy.clone();
    let reasons = DeletableSuspect::VARIANTS.iter().flat_map(|it| it.parse());
    policy.extra_suspects = reasons.map(|it| (it, Some(Span(Duration::ZERO)))).collect();
    policy.config.release_kueue_groups = true;
    policy
}

impl Report {
    /// Only the rules know what else keeps a suspect. So they are asked what they would do with the consent given.
    pub(super) fn suspects_by_setting(&self) -> Vec<String> {
        let (plan, mut by_setting) = (&self.plan, BTreeMap::<_, Vec<Reason>>::new());
        for apps in plan.apps().chunk_by(|a, b| a.namespace == b.namespace) {
            let Some(namespace) = self.namespaces_with_suspects.get(&apps[0].namespace) else {
                continue;
            };
            let policy = with_every_consent(self.policy_in(&namespace.name));
            let suspects = || apps.iter().flat_map(App::suspects);
            let sets = [suspects().map(|it| &*it.object)].into_iter();
            let reviews = review(namespace, plan.coverage(), &policy, plan.now(), sets);
            for suspect in suspects() {
                let uid = &suspect.object.uid;
                let setting = match reviews.iter().find_map(|it| it.findings.get(uid)) {
                    Some((_, it)) if it.verdict == Verdict::Release => "set `releaseKueueGroups`",
                    Some((_, it)) if it.is_delete() || it.consent.is_some() => {
                        "`deleteSuspects` can clear these"
                    }
                    _ => "for a person to decide",
                };
                by_setting.entry(setting).or_default().push(suspect.reason);
            }
        }
        let line = |(setting, reasons)| format!("{}: {setting}", words::counts(reasons));
        by_setting.into_iter().map(line).collect()
    }

    /// The objects that are of no more use and stay all the same: how many of each sort, and what would clear them.
    pub(super) fn piles(&self) -> Vec<(usize, String)> {
        let kept_as = |reason| self.plan.findings().filter(move |it| it.reason == reason);
        let mut disabled = BTreeMap::<_, Vec<&Finding>>::new();
        for it in kept_as(Reason::KindDisabled) {
            let word = it.object.kind.listed_as();
            disabled.entry(word).or_default().push(it);
        }
        let launchers = |findings: Vec<&Finding>, advice: &str| {
            let mut kinds = findings.iter().map(|it| it.object.kind.name);
            let noun = format!("finished {}", kinds.all_equal_value().unwrap_or("launcher"));
            (findings.len(), many(findings.len(), &noun) + advice)
        };
        let advice = ": add `launchers` to `kinds`, which clears those past `launcherRetention`";
        let unlisted = launchers(disabled.remove("launchers").unwrap_or_default(), advice);
        let marked = kept_as(Reason::ForeignOwner).filter(|it| nothing_removes(&it.object));
        let advice = " that a tool may create again: no setting clears these, so remove them at their source";
        let mut piles = vec![unlisted, launchers(marked.collect(), advice)];
        let kept = FinishedExecutors::KEEP_LAST as usize;
        let dead = self.plan.apps().iter().map(dead_executors);
        let dead = dead.filter(|&dead| dead > kept).sum();
        let advice = "of live apps: set `finishedExecutors`, which clears all but each app's last";
        let executors = many(dead, "dead executor");
        piles.push((dead, format!("{executors} {advice} {kept}")));
        for (word, findings) in disabled {
            let what = match findings[0].object.kind.class {
                Class::Claim => many(findings.len(), "scratch PVC"),
                _ => tally(findings.iter().copied()),
            };
            let size = words::storage(findings.iter().filter_map(|it| it.object.size()));
            let sentence = format!("{what}{size} of ended apps: add `{word}` to `kinds`");
            piles.push((findings.len(), sentence));
        }
        piles.retain(|(objects, _)| *objects > 0);
        piles
    }
}

/// An owner or a time-to-live removes a launcher in the end. A tool that only applied it does not.
fn nothing_removes(object: &Object) -> bool {
    object.owners.is_empty() && object.launcher().is_some_and(|it| !it.has_time_to_live)
}

fn dead_executors(app: &App) -> usize {
    let witnesses = app.findings.iter().filter_map(|it| it.witness.as_deref());
    let dead = witnesses.filter(|it| matches!(it, Witness::FinishedExecutorsUnset));
    dead.count()
}
