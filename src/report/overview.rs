//! What the table, Markdown and HTML all say, as sentences and grids of plain text. Each escapes them in its own way.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Report,
    totals::{Cost, QueueTotal},
    words::{self, amount_in},
};
use crate::{
    decide::{App, Finding, Witness, tally},
    model::{Mode, Outcome, Reason, Resources, Sight, Verdict},
    text::count,
};

pub struct Grid {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
}

pub struct Column {
    pub title: &'static str,
    pub is_number: bool,
}

impl Grid {
    /// A title that begins with `>` is a column of numbers. A column with nothing in it is left out.
    pub fn new<const N: usize>(
        titles: [&'static str; N],
        rows: impl Iterator<Item = [String; N]>,
    ) -> Self {
        let rows: Vec<_> = rows.collect();
        let used: Vec<_> = (0..N)
            .filter(|&column| rows.iter().any(|row| !row[column].is_empty()))
            .collect();
        let column = |title: &'static str| Column {
            title: title.trim_start_matches('>'),
            is_number: title.starts_with('>'),
        };
        Self {
            columns: used.iter().map(|&at| column(titles[at])).collect(),
            rows: rows
                .into_iter()
                .map(|mut row| {
                    used.iter()
                        .map(|&at| std::mem::take(&mut row[at]))
                        .collect()
                })
                .collect(),
        }
    }
}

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

fn hours(hours: f64) -> String {
    if hours > 0.0 {
        words::number(hours)
    } else {
        String::new()
    }
}

fn beyond_cpu_and_memory(resources: &Resources) -> String {
    words::resources(
        resources
            .iter()
            .filter(|(name, _)| !["cpu", "memory"].contains(&name.as_str())),
    )
}

fn outcomes<'a>(findings: impl Iterator<Item = &'a Finding>) -> String {
    let mut counts = BTreeMap::new();
    findings
        .filter_map(|finding| finding.outcome)
        .for_each(|outcome| *counts.entry(outcome).or_insert(0) += 1);
    counts
        .into_iter()
        .map(|(outcome, number)| format!("{number} {outcome}"))
        .collect::<Vec<_>>()
        .join(", ")
}

impl Report {
    pub(super) fn count_where(&self, test: impl Fn(&Finding) -> bool) -> usize {
        self.findings().filter(|finding| test(finding)).count()
    }

    /// The answer, before any detail.
    pub(super) fn headline(&self) -> String {
        let leaks = self.count_where(|finding| finding.verdict.is_leak());
        let leaking = self
            .apps
            .iter()
            .filter(|app| app.leaks().next().is_some())
            .count();
        let apps = count(self.apps.len(), "Spark app");
        let scope = self
            .filter
            .queue
            .as_ref()
            .map(|queue| format!(" with quota in {queue}"))
            .unwrap_or_default();
        let found = match leaks {
            0 => format!("no leaked objects in {apps}{scope}"),
            _ => format!(
                "{} in {leaking} of {apps}{scope}",
                count(leaks, "leaked object")
            ),
        };
        let partly = if self.is_complete() {
            ""
        } else {
            ", as far as it could be read"
        };
        let removed = self.count_where(|finding| {
            matches!(finding.outcome, Some(Outcome::Deleted | Outcome::Released))
        });
        let done = match outcomes(self.findings()) {
            none if none.is_empty() => "Nothing was deleted".to_owned(),
            some if removed == 0 => format!("Nothing was deleted: {some}"),
            some => some,
        };
        format!("{}: {found}{partly}. {done}.", self.origin.cluster)
    }

    fn held_for(&self, cost: &Cost) -> String {
        cost.since
            .map(|since| words::duration(self.now.since(since)))
            .unwrap_or_default()
    }

    pub(super) fn worst_queues(&self) -> Vec<QueueTotal> {
        let mut queues = self.queue_totals();
        queues.sort_by(|a, b| a.cost.worst_first(&b.cost));
        queues
    }

    pub(super) fn queue_grid(&self) -> Grid {
        let titles = [
            "Queue",
            ">CPU",
            ">Memory",
            "Other",
            "Held for",
            ">Core-hours",
            ">GPU-hours",
            "Suspected",
        ];
        let rows = self.worst_queues().into_iter().map(
            |QueueTotal {
                 scheduler,
                 queue,
                 cost,
                 suspected,
             }| {
                [
                    format!("{scheduler}/{queue}"),
                    amount_in(&cost.leaked, "cpu"),
                    amount_in(&cost.leaked, "memory"),
                    beyond_cpu_and_memory(&cost.leaked),
                    self.held_for(&cost),
                    hours(cost.core_hours),
                    hours(cost.gpu_hours),
                    words::resources(suspected.iter()),
                ]
            },
        );
        Grid::new(titles, rows)
    }

    pub(super) fn namespace_grid(&self) -> Grid {
        let mut namespaces = self.namespace_totals();
        namespaces.sort_by(|a, b| {
            a.cost
                .worst_first(&b.cost)
                .then(b.leaked_objects.cmp(&a.leaked_objects))
        });
        let rows = namespaces.into_iter().map(|total| {
            [
                total.namespace.to_string(),
                total.leaked_objects.to_string(),
                hours(total.cost.core_hours),
                hours(total.cost.gpu_hours),
                words::resources(total.leaked_pod_requests.iter()),
            ]
        });
        Grid::new(
            [
                "Namespace",
                ">Leaks",
                ">Core-hours",
                ">GPU-hours",
                "Leftover pods request",
            ],
            rows,
        )
    }

    /// Every app, those that cost most first.
    pub(super) fn worst_apps(&self) -> Vec<(&App, Cost)> {
        let mut apps: Vec<_> = self
            .apps
            .iter()
            .map(|app| (app, Cost::of(app.leftovers(), self.now)))
            .collect();
        let weight = |app: &App| (app.leaks().count(), app.suspects().count());
        apps.sort_by(|a, b| {
            a.1.worst_first(&b.1)
                .then_with(|| weight(b.0).cmp(&weight(a.0)))
        });
        apps
    }

    pub(super) fn driver_state(&self, app: &App) -> String {
        let shown = || app.leaks().chain(app.suspects()).chain(&app.findings);
        shown()
            .next()
            .map(|finding| words::driver_state(finding, self.now))
            .unwrap_or_default()
    }

    pub(super) fn app_grid(&self) -> Grid {
        let asked_for_queue = |cell: String| {
            if self.filter.queue.is_some() {
                cell
            } else {
                String::new()
            }
        };
        let leaking = self
            .worst_apps()
            .into_iter()
            .filter(|(app, cost)| app.leaks().next().is_some() || cost.since.is_some());
        let rows = leaking.map(|(app, cost)| {
            [
                app.namespace.to_string(),
                app.name.to_string(),
                asked_for_queue(app.id.to_string()),
                self.driver_state(app),
                asked_for_queue(words::resources(cost.leaked.iter())),
                asked_for_queue(self.held_for(&cost)),
                tally(app.leftovers()),
                outcomes(app.leaks()),
            ]
        });
        Grid::new(
            [
                "Namespace",
                "App",
                "Id",
                "Driver",
                "Holds",
                "Held for",
                "Leaked",
                "Outcome",
            ],
            rows,
        )
    }

    /// The first of each reason comes first, so that a short list shows every kind of trouble.
    pub(super) fn suspects(&self) -> Vec<&Finding> {
        let mut seen = BTreeSet::new();
        let all = self.apps.iter().flat_map(App::suspects);
        let (mut first, rest): (Vec<_>, Vec<_>) =
            all.partition(|finding| seen.insert(finding.reason));
        first.extend(rest);
        first
    }

    /// What went wrong or held the sweep back, the weightiest first.
    pub(super) fn problems(&self) -> Vec<Note> {
        let mut notes: Vec<Note> = Vec::new();
        let swept = self.swept.as_ref();
        if let Some(reason) = swept.and_then(|swept| swept.paused.as_ref()) {
            notes.push(format!("Deletes are paused on the Lease: {reason}").into());
        }
        if let Some(stop) = swept.and_then(|swept| swept.halted) {
            notes.push(format!("The sweep ended early: {stop}.").into());
        }
        if self.breaker_trips() {
            let (apps, limit) = (
                count(self.apps_with_pods_to_stop(), "app"),
                self.breaker_limit,
            );
            let (trips, leaves) = if swept.is_some() {
                ("is open", "were")
            } else {
                ("would trip", "would be")
            };
            notes.push(Note {
                text: format!("The breaker {trips}: {apps} with unfinished pods to delete (breakerApps: {limit}) {leaves} left alone. To pass it"),
                command: Some(self.sweep_command(&["--override-breaker"])),
            });
        }
        if swept.is_some_and(|swept| swept.budget_spent) {
            notes.push(
                "limits.deletesPerSweep is spent. The next sweep goes on."
                    .to_owned()
                    .into(),
            );
        }
        let held_back = self.apps.iter().filter(|app| {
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
        notes.extend(self.faults().map(|entry| {
            let cause = entry.error.as_deref().unwrap_or_default();
            format!(
                "Incomplete: {} {}, so what depends on them is kept. {cause}",
                entry.resource, entry.status
            )
            .into()
        }));
        notes.extend(self.not_dumped().map(Note::from));
        notes.extend(self.findings().filter_map(|finding| {
            let object = &finding.object;
            Some(
                format!(
                    "{object} in {} failed: {}",
                    object.namespace,
                    self.error_of(finding)?
                )
                .into(),
            )
        }));
        notes.extend(self.warnings.iter().cloned().map(Note::from));
        notes
    }

    fn not_dumped(&self) -> Option<String> {
        let unread = self
            .findings()
            .filter_map(|finding| match finding.witness.as_deref() {
                Some(Witness::Unread(what)) => Some(what.as_str()),
                _ => None,
            });
        let missing: BTreeSet<_> = unread.collect();
        let is_partial = self
            .coverage
            .iter()
            .any(|entry| entry.sight_in("") == Sight::NotDumped);
        (is_partial && !missing.is_empty()).then(|| {
            let kept = count(self.count_where(|finding| finding.reason == Reason::Unknown), "object");
            let missing = Vec::from_iter(missing).join(", ");
            format!("The dump has no {missing}, so {kept} could not be judged. `spark-sweeper audit --help` shows how to save a whole one.")
        })
    }

    /// What is not a leak, and the next step.
    pub(super) fn closing(&self) -> Note {
        let of = |verdict| self.count_where(|finding| finding.verdict == verdict);
        let waiting = |reason| self.count_where(|finding| finding.reason == reason);
        let parts = [
            (
                waiting(Reason::Retention),
                "waits for its retention",
                "wait for their retention",
            ),
            (
                waiting(Reason::Grace),
                "is within its grace",
                "are within their grace",
            ),
            (
                waiting(Reason::Terminating),
                "is terminating",
                "are terminating",
            ),
            (of(Verdict::Keep), "is kept", "are kept"),
            (of(Verdict::Suspect), "is a suspect", "are suspects"),
        ];
        let parts = parts
            .into_iter()
            .filter(|(number, ..)| *number > 0)
            .enumerate();
        let parts = parts.map(|(position, (number, one, many))| {
            let subject = if position == 0 {
                count(number, "object")
            } else {
                number.to_string()
            };
            format!("{subject} {}", if number == 1 { one } else { many })
        });
        let parts: Vec<_> = parts.collect();
        let mut text = if parts.is_empty() {
            String::new()
        } else {
            parts.join(", ") + "."
        };
        let is_next = self.has_leaks() && self.swept.as_ref().is_none_or(|swept| swept.dry_run);
        if is_next {
            let goal = if self.filter.queue.is_some() {
                "To free the queue"
            } else {
                "To delete the leaks"
            };
            text = format!("{text} {goal}").trim_start().to_owned();
        }
        Note {
            text,
            command: is_next.then(|| self.sweep_command(&[])),
        }
    }
}
