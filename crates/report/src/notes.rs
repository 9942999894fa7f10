//! The sentences that the table, Markdown and HTML share, as plain text.

use std::collections::BTreeSet;

use sweeper_core::{
    config::BreakerScope,
    decide::{Finding, Witness},
    model::{Mode, Outcome, Reason, Status, Visibility},
    text::{count, some_of},
};

use super::{Report, words};

/// A sentence, and perhaps the command that it leads up to.
pub struct Note {
    pub text: String,
    pub command: Option<String>,
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        Self {
            text,
            command: None,
        }
    }
}

impl Report {
    pub(super) fn count_where(&self, test: impl Fn(&Finding) -> bool) -> usize {
        self.plan.findings().filter(|finding| test(finding)).count()
    }

    /// What went wrong or held the sweep back, the weightiest first.
    pub(super) fn problems(&self) -> Vec<Note> {
        self.preface()
            .chain(self.problems_after_preface())
            .collect()
    }

    pub(super) fn preface(&self) -> impl Iterator<Item = Note> {
        self.notices.preface.iter().map(|it| it.to_string().into())
    }

    /// For a format that shows the preface on top, and these further down.
    pub(super) fn problems_after_preface(&self) -> Vec<Note> {
        let held_back = self.notices.held_back.iter();
        let mut notes: Vec<Note> = held_back.map(|it| it.to_string().into()).collect();
        let swept = self.outcomes.as_ref();
        if let Some(reason) = swept.and_then(|swept| swept.paused.as_ref()) {
            notes.push(format!("Deletes are paused on the Lease: {reason}").into());
        }
        if let Some(stop) = swept.and_then(|swept| swept.halted) {
            notes.push(format!("The sweep ended early: {stop}.").into());
        }
        for namespace in swept.iter().flat_map(|swept| &swept.given_up) {
            notes.push(format!("One call after another failed in {namespace}, so the rest of it was left for the next sweep.").into());
        }
        for workload in swept.iter().flat_map(|swept| &swept.unfinished_groups) {
            let namespace = &workload.namespace;
            notes.push(format!("{workload} in {namespace} was released, but Kueue has not finished it. It keeps its quota, and is now the suspect kueue-unfinished.").into());
        }
        notes.extend(self.breaker_note());
        if swept.is_some_and(|swept| swept.budget_spent) {
            notes.push(
                "limits.deletesPerSweep is spent. The next sweep goes on."
                    .to_owned()
                    .into(),
            );
        }
        let held_back = self.plan.apps().iter().filter(|app| {
            swept.is_some() && app.mode != Mode::Enforce && app.leaks().next().is_some()
        });
        for source in held_back
            .map(|app| app.mode_source.to_string())
            .collect::<BTreeSet<_>>()
        {
            notes.push(
                format!("Some leaks stay, as their apps are in mode audit, set by {source}.")
                    .into(),
            );
        }
        let blindness = self.blindness();
        let faults = self.faults_to_tell().filter(|_| blindness.is_none());
        notes.extend(faults.map(|entry| {
            let cause = entry.error.as_deref().unwrap_or_default();
            format!(
                "Incomplete: {} {}, so what depends on them is kept. {cause}",
                entry.resource, entry.status
            )
            .into()
        }));
        match blindness {
            Some(blindness) => notes.extend(blindness.details.into_iter().map(Note::from)),
            None => {
                notes.extend(self.optional_but_missed().map(Note::from));
                notes.extend(self.not_dumped().map(Note::from));
            }
        }
        notes.extend(self.plan.findings().filter_map(|finding| {
            let object = &finding.object;
            let ended = match self.outcome_of(finding)? {
                Outcome::Deferred => "stays",
                _ => "failed",
            };
            Some(
                format!(
                    "{object} in {} {ended}: {}",
                    object.namespace,
                    self.error_of(finding)?
                )
                .into(),
            )
        }));
        notes.extend(self.warnings.iter().cloned().map(Note::from));
        notes
    }

    /// It leads up to the command that passes the breaker, unless deletes are paused.
    pub(super) fn breaker_note(&self) -> Option<Note> {
        let breaker = self.plan.breaker();
        if !breaker.trips {
            return None;
        }
        let (runs, limit) = (breaker.runs_in_words(), breaker.limit);
        let place = match breaker.scope {
            BreakerScope::Cluster => String::new(),
            BreakerScope::Namespace => format!(" in {}", some_of(&breaker.open_in, 10)),
        };
        let (trips, leaves) = match self.outcomes {
            Some(_) => ("is open", "were"),
            None => ("would trip", "would be"),
        };
        let text = format!(
            "The breaker {trips}{place}: {runs} with unfinished pods to delete (breakerApps: {limit}). Their apps {leaves} left alone."
        );
        Some(match self.is_paused() {
            true => text.into(),
            false => Note {
                text: format!("{text} To pass it, and sweep them with the other leaks"),
                command: Some(self.sweep_command(&["--override-breaker"])),
            },
        })
    }

    /// An optional kind that cannot be read is worth a word only where it keeps something.
    fn optional_but_missed(&self) -> impl Iterator<Item = String> {
        let coverage = self.plan.coverage().iter();
        coverage.filter(|entry| entry.optional && entry.is_unreadable()).filter_map(|entry| {
            let kept = self.count_where(|finding| {
                matches!(finding.witness.as_deref(), Some(Witness::Unread(kind)) if *kind == entry.kind)
            });
            (kept > 0).then(|| {
                format!(
                    "{} could not be judged, as the list of {} is {}. `spark-sweeper check` shows the rights.",
                    count(kept, "object"), entry.resource, if entry.status == Status::Forbidden { "forbidden" } else { "failing" }
                )
            })
        })
    }

    fn not_dumped(&self) -> Option<String> {
        let unread = self
            .plan
            .findings()
            .filter_map(|finding| match finding.witness.as_deref() {
                Some(Witness::Unread(kind)) => Some(words::kind(kind)),
                _ => None,
            });
        let missing: BTreeSet<_> = unread.collect();
        let is_partial = self
            .plan
            .coverage()
            .iter()
            .any(|entry| entry.visibility_in("") == Visibility::NotDumped);
        (is_partial && !missing.is_empty()).then(|| {
            let kept = count(self.count_where(|finding| finding.reason == Reason::Unknown), "object");
            let missing = Vec::from_iter(missing).join(", ");
            format!("The dump has no {missing}, so {kept} could not be judged. `spark-sweeper audit --help` shows how to save a whole one.")
        })
    }
}
