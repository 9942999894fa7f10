//! What went wrong, or held a sweep back.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};
use sweeper_core::model::{Coverage, Kind, Mode, Outcome, Reason, Status, Visibility};
use sweeper_core::text::{count, some_of};
use sweeper_core::{config::BreakerScope, decide::Witness, kinds::POD};

use crate::words::{self, around, only_if};
use crate::{Report, document::Step, report::HOW_TO_DUMP};

/// A report in which nothing could be judged. It has no leaks, and must not read as good news.
pub struct Blindness {
    /// Such as `the pods could not be read`.
    pub cause: String,
    details: Vec<String>,
}

impl Report {
    pub fn log_problems(&self) {
        let warn = |warning: String| tracing::warn!(warning, "something needs attention");
        self.notices.all().for_each(warn);
        for it in self.faults_to_tell() {
            let (resource, status, cause) = (&it.resource, it.status.to_string(), &it.error);
            tracing::warn!(resource, status, cause, "a kind could not be read");
        }
        for namespace in self.outcomes.iter().flat_map(|swept| &swept.given_up) {
            tracing::warn!(
                namespace = namespace.as_str(),
                "calls keep failing, so the rest of this namespace waits for the next sweep"
            );
        }
        for workload in self.outcomes.iter().flat_map(|it| &it.unfinished_groups) {
            tracing::warn!(
                namespace = workload.namespace.as_str(),
                name = workload.name.as_str(),
                "a pod group was released, but Kueue has not finished it"
            );
        }
        self.warnings.iter().cloned().for_each(warn);
    }

    /// The most serious first.
    pub(crate) fn problems(&self) -> Vec<Step> {
        let mut stops = Vec::from_iter(self.notices.held_back.iter().map(ToString::to_string));
        let mut rest = Vec::new();
        if let Some(swept) = &self.outcomes {
            let pause = swept.paused.as_ref();
            stops.push(around("Deletes are paused on the Lease: ", pause, ""));
            stops.push(around("The sweep ended early: ", swept.halted, "."));
            for namespace in &swept.given_up {
                stops.push(format!("One call after another failed in {namespace}, so the rest of it was left for the next sweep."));
            }
            for workload in &swept.unfinished_groups {
                stops.push(format!("{workload} in {} was released, but Kueue has not finished it. It keeps its quota, and is now the suspect kueue-unfinished.", workload.namespace));
            }
            let spent = "limits.deletesPerSweep is spent. The rest waits for the next sweep.";
            rest.push(only_if(swept.budget_spent, spent).to_owned());
            let audited = self.leaking_apps().filter(|app| app.mode != Mode::Enforce);
            for source in BTreeSet::from_iter(audited.map(|app| app.mode_source.to_string())) {
                rest.push(format!(
                    "Some leaks stay, as their apps are in mode audit, set by {source}."
                ));
            }
        }
        let blindness = self.blindness();
        rest.extend(blindness.map_or_else(|| self.gaps(), |it| it.details));
        rest.extend(self.plan.findings().filter_map(|finding| {
            let (object, error) = (&finding.object, self.error_of(finding)?);
            let ended = match self.outcome_of(finding)? {
                Outcome::Deferred | Outcome::Changed => "stays",
                _ => "failed",
            };
            Some(format!("{object} in {} {ended}: {error}", object.namespace))
        }));
        rest.extend(self.warnings.clone());
        let [stops, rest] = [stops, rest].map(|texts| texts.into_iter().map(Step::remark));
        let problems = chain!(stops, self.breaker_problem(), rest);
        problems.filter(|it| !it.text.is_empty()).collect()
    }

    /// Says that the breaker trips, with the command that overrides it unless deletes are paused.
    pub(crate) fn breaker_problem(&self) -> Option<Step> {
        let breaker = Some(self.plan.breaker()).filter(|it| it.trips)?;
        let (runs, limit) = (breaker.runs_in_words(), breaker.limit);
        let place = format!(" in {}", some_of(&breaker.open_in, 10));
        let place = only_if(breaker.scope == BreakerScope::Namespace, place);
        let (trips, leaves) = match self.outcomes {
            Some(_) => ("is open", "were"),
            None => ("would trip", "would be"),
        };
        let text = format!(
            "The breaker {trips}{place}: {runs} with unfinished pods to delete (breakerApps: {limit}). Their apps {leaves} left alone."
        );
        if self.is_paused_for(&self.leaking_apps().collect_vec()) {
            return Some(Step::remark(text));
        }
        let text = text + " To override it, and sweep them with the other leaks";
        let command = self.sweep_command(None, &[], &["--override-breaker"]);
        Some(Step::new(text, [command]))
    }

    /// For each object that is kept since a kind was not read, that kind.
    fn unread_kinds(&self) -> impl Iterator<Item = &'static Kind> {
        let witnesses = self.plan.findings().filter_map(|it| it.witness());
        witnesses.filter_map(|witness| match witness {
            Witness::Unread(kind) => Some(*kind),
            _ => None,
        })
    }

    /// Sentences on what could not be read, for a report in which the rest could still be judged.
    fn gaps(&self) -> Vec<String> {
        let (coverage, effect) = (self.plan.coverage(), ", so what depends on them is kept");
        let faults = self.faults_to_tell();
        let mut gaps = Vec::from_iter(faults.map(|it| words::incomplete(it, effect)));
        // An optional kind that cannot be read is mentioned only if some object is kept because of it.
        for it in coverage.iter().filter(|it| it.optional) {
            let kept = self.unread_kinds().filter(|kind| *kind == it.kind).count();
            let (objects, resource) = (count(kept, "object"), &it.resource);
            let status = match it.status {
                Status::Forbidden => "forbidden",
                Status::Failed => "failing",
                _ => continue,
            };
            let advice = self.origin.how_to_see_the_rights();
            let gap = format!(
                "{objects} could not be judged, as the list of {resource} is {status}. {advice}."
            );
            gaps.push(only_if(kept > 0, gap));
        }
        let missing = names_of(self.unread_kinds());
        if !missing.is_empty() && coverage.iter().any(is_not_dumped) {
            let kept = self.count_where(|it| it.reason == Reason::Unknown);
            let kept = count(kept, "object");
            gaps.push(format!(
                "The dump has no {missing}, so {kept} could not be judged. {HOW_TO_DUMP} one."
            ));
        }
        gaps
    }

    pub(super) fn blindness(&self) -> Option<Blindness> {
        let pods = self.plan.coverage().iter().find(|entry| entry.kind == POD);
        let unread_pods = pods.filter(|pods| self.is_unreadable_wherever_asked(pods));
        let unknown = self.count_where(|it| it.reason == Reason::Unknown);
        let knows_nothing =
            pods.is_some_and(is_not_dumped) || unknown == self.plan.findings().count();
        let is_blind = unread_pods.is_some() || unknown > 0 && knows_nothing;
        if !is_blind || self.has_leaks() {
            return None;
        }
        let unread = names_of(self.unread_kinds().chain(unread_pods.map(|_| POD)));
        let mut details = Vec::from_iter(self.all_that_failed(unread_pods.is_some()));
        let cause = if unread.is_empty() {
            "no object has both a known API version and a creation time".to_owned()
        } else if self.origin.is_dump && self.plan.is_complete() {
            details.push(format!("{HOW_TO_DUMP} dump."));
            format!("the dump has no {unread}")
        } else {
            format!("the {unread} could not be read")
        };
        Some(Blindness { cause, details })
    }

    fn is_unreadable_wherever_asked(&self, entry: &Coverage) -> bool {
        let named = self.policies.iter().map(|it| it.named_namespaces());
        let named = named.collect::<Option<Vec<_>>>().unwrap_or_default();
        let is_unreadable_in = |name: &str| entry.visibility_in(name) == Visibility::Unreadable;
        let unreadable = named.iter().flatten().map(|name| is_unreadable_in(name));
        entry.is_unreadable_everywhere() || unreadable.reduce(|all, it| all && it) == Some(true)
    }

    /// One line for all the kinds that could not be read, as they mostly share a cause. With
    /// `pods_did`, it quotes the error of the pods.
    fn all_that_failed(&self, pods_did: bool) -> Option<String> {
        let faults = self.faults_to_tell();
        let mut faults = faults.sorted_by_key(|it| !(pods_did && it.kind == POD));
        let (first, others) = (faults.next()?, faults.map(|it| &it.resource).join(", "));
        let others = words::framed(" (also unread: ", &others, ")");
        Some(words::incomplete(first, &others))
    }
}

fn is_not_dumped(entry: &Coverage) -> bool {
    entry.visibility_in("") == Visibility::NotDumped
}

fn names_of(kinds: impl Iterator<Item = &'static Kind>) -> String {
    words::join(BTreeSet::from_iter(kinds.map(words::kind)), ", ")
}
