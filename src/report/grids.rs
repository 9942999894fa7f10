//! The grids that the table, Markdown and HTML share, as plain text. Each format escapes them in its own way.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Report,
    words::{self, amount_in},
};
use crate::{
    account::{Cost, QueueTotal, State, items_of_app},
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
        let mut queues = self.account.by_queue();
        queues.sort_by(|a, b| a.cost.worst_first(&b.cost));
        queues
    }

    /// Some columns are worth their width only to someone who asks about a queue.
    fn if_asked_for_a_queue(&self, cell: String) -> String {
        self.plan
            .filter()
            .queue
            .as_ref()
            .map(|_| cell)
            .unwrap_or_default()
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
            "Within grace",
            "Kept",
        ];
        let rows = self
            .worst_queues()
            .into_iter()
            .map(|QueueTotal { id, waste, cost }| {
                [
                    id.to_string(),
                    amount_in(&waste.leaked, "cpu"),
                    amount_in(&waste.leaked, "memory"),
                    beyond_cpu_and_memory(&waste.leaked),
                    self.held_for(&cost),
                    hours(cost.core_hours),
                    hours(cost.gpu_hours),
                    words::resources(waste.suspected.iter()),
                    self.if_asked_for_a_queue(words::resources(waste.soon.iter())),
                    self.if_asked_for_a_queue(words::resources(waste.kept.iter())),
                ]
            });
        Grid::new(
            titles,
            rows.filter(|row| row[1..].iter().any(|cell| !cell.is_empty())),
        )
    }

    /// Empty unless some waste has a team.
    pub(super) fn team_grid(&self) -> Grid {
        let mut teams = self.account.by_team();
        if teams.iter().all(|total| total.team.is_none()) {
            teams.clear();
        }
        teams.sort_by_key(|total| std::cmp::Reverse(total.cost.resources().weight()));
        let rows = teams.into_iter().map(|total| {
            [
                total.team.as_deref().unwrap_or("(none)").to_owned(),
                hours(total.cost.core_hours),
                hours(total.cost.gpu_hours),
                words::resources(total.cost.resources().iter()),
            ]
        });
        Grid::new(
            [
                "Team",
                ">Core-hours",
                ">GPU-hours",
                "Dead or stuck apps hold",
            ],
            rows,
        )
    }

    /// The apps that are dead and hold quota, but are no leaks: they are within their grace, or kept.
    pub(super) fn dead_holder_grid(&self) -> Grid {
        let apps = self
            .plan
            .apps()
            .iter()
            .filter(|_| self.plan.filter().queue.is_some());
        let parts = apps.flat_map(|app| {
            [State::Soon, State::Kept]
                .map(|state| (app, state, Cost::of(app, state, self.plan.now())))
        });
        let mut parts: Vec<_> = parts.filter(|(.., cost)| !cost.quota.is_empty()).collect();
        parts.sort_by(|a, b| a.2.worst_first(&b.2));
        let rows = parts.into_iter().map(|(app, state, cost)| {
            let holders =
                items_of_app(app).filter(|item| item.state == state && item.holds.is_some());
            let why = holders
                .filter_map(|item| item.verdict)
                .map(|(verdict, reason)| format!("{verdict} {reason}"));
            [
                app.namespace.to_string(),
                app.name.to_string(),
                app.team.as_deref().unwrap_or_default().to_owned(),
                words::resources(cost.quota.iter()),
                self.held_for(&cost),
                Vec::from_iter(BTreeSet::from_iter(why)).join(", "),
            ]
        });
        Grid::new(
            [
                "Namespace",
                "Dead app",
                "Team",
                "Holds",
                "Held for",
                "Stays as",
            ],
            rows,
        )
    }

    pub(super) fn namespace_grid(&self) -> Grid {
        let mut namespaces = self.account.by_namespace();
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
            .map(|app| (app, Cost::of(app, State::Leaked, self.plan.now())))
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
        let asked_for_queue = |cell| self.if_asked_for_a_queue(cell);
        let leaking = self
            .worst_apps()
            .into_iter()
            .filter(|(app, cost)| app.leaks().next().is_some() || cost.since.is_some());
        let rows = leaking.map(|(app, cost)| {
            [
                app.namespace.to_string(),
                app.name.to_string(),
                app.team.as_deref().unwrap_or_default().to_owned(),
                asked_for_queue(app.id.to_string()),
                self.driver_state(app),
                asked_for_queue(words::resources(cost.quota.iter())),
                asked_for_queue(self.held_for(&cost)),
                tally(app.leftovers()) + &words::storage(app.leftovers()),
                self.outcome_counts(app.leaks()),
                app.leftovers()
                    .next()
                    .map(words::driver_message)
                    .unwrap_or_default(),
            ]
        });
        Grid::new(
            [
                "Namespace",
                "App",
                "Team",
                "Id",
                "Driver",
                "Holds",
                "Held for",
                "Leaked",
                "Outcome",
                "Driver's message",
            ],
            rows,
        )
    }
}
