//! The grids that the table, Markdown and HTML share, as plain text. Each format escapes them in its own way.

use std::collections::BTreeMap;

use super::{
    Report,
    totals::{Cost, QueueTotal},
    words::{self, amount_in},
};
use crate::{
    decide::{App, Finding, tally},
    model::Resources,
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

impl Report {
    /// Such as `3 deleted, 1 changed`.
    pub(super) fn outcome_counts<'a>(&self, findings: impl Iterator<Item = &'a Finding>) -> String {
        let mut counts = BTreeMap::new();
        findings
            .filter_map(|finding| self.outcome_of(finding))
            .for_each(|outcome| *counts.entry(outcome).or_insert(0) += 1);
        counts
            .into_iter()
            .map(|(outcome, number)| format!("{number} {outcome}"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn held_for(&self, cost: &Cost) -> String {
        cost.since
            .map(|since| words::duration(self.plan.now().since(since)))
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
            .plan
            .apps()
            .iter()
            .map(|app| (app, Cost::of(app.leftovers(), self.plan.now())))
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
            .map(|finding| words::driver_state(finding, self.plan.now()))
            .unwrap_or_default()
    }

    pub(super) fn app_grid(&self) -> Grid {
        let asked_for_queue = |cell: String| {
            if self.plan.filter().queue.is_some() {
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
                self.outcome_counts(app.leaks()),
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
}
