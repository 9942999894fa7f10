//! The grids that the table, Markdown and HTML share, as plain text. Each format escapes them in its own way.

use std::collections::{BTreeMap, BTreeSet};

use sweeper_core::{
    account::{Cost, QueueTotal, State, items_of_app},
    decide::{App, Finding, tally},
    model::{Mode, Resources},
};

use super::{
    Report,
    relief::{Fate, Relief},
    words::{self, amount_in, hours},
};

pub const NO_TEAM: &str = "(none)";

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

/// The finding whose driver stands for the app's.
pub fn foremost_finding(app: &App) -> Option<&Finding> {
    app.leaks()
        .chain(app.suspects())
        .chain(&app.findings)
        .next()
}

fn all_of(cost: &Cost) -> String {
    words::resources(cost.resources().iter())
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

    /// The counts, and why the sweep passed the app over if it did. Empty in an audit.
    pub(super) fn outcome_of_app(&self, app: &App) -> String {
        let counts = self.outcome_counts(app.leaks());
        if counts.is_empty() {
            counts
        } else if app.mode != Mode::Enforce {
            format!("{counts} (mode {})", app.mode)
        } else if self.plan.breaker().spares(app) {
            format!("{counts} (breaker)")
        } else {
            counts
        }
    }

    pub(super) fn held_for(&self, cost: &Cost) -> String {
        cost.since
            .map(|since| words::duration(self.plan.now().since(since)))
            .unwrap_or_default()
    }

    /// The queues that have waste, in the one order of every format: by what leaks still hold, then by what they held.
    pub(super) fn worst_queues(&self) -> Vec<(QueueTotal, Relief)> {
        let mut reliefs = self.relief_by_queue();
        let queues = self.account.by_queue().into_iter().map(|total| {
            let relief = reliefs.remove(&total.id).unwrap_or_default();
            (total, relief)
        });
        let mut queues: Vec<_> = queues.collect();
        queues.sort_by(|(a, of_a), (b, of_b)| {
            let by_leaks = of_a.held.worst_first(&of_b.held);
            let by_suspects = b.waste.suspected.weight().cmp(&a.waste.suspected.weight());
            by_leaks.then(a.cost.worst_first(&b.cost)).then(by_suspects)
        });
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
            "Freed",
            "Being freed",
            "Still held",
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
        let queues = self.worst_queues();
        // Once a sweep has let go of anything, the quota is shown by what became of it, and no longer by resource.
        let was_swept = queues.iter().any(|(_, relief)| !relief.is_untouched());
        let if_swept = |cell| if was_swept { cell } else { String::new() };
        let unless_swept = |cell| if was_swept { String::new() } else { cell };
        let rows = queues
            .iter()
            .map(|(QueueTotal { id, waste, cost }, relief)| {
                [
                    id.to_string(),
                    all_of(&relief.freed),
                    all_of(&relief.leaving),
                    if_swept(all_of(&relief.held)),
                    unless_swept(amount_in(&waste.leaked, "cpu")),
                    unless_swept(amount_in(&waste.leaked, "memory")),
                    unless_swept(beyond_cpu_and_memory(&waste.leaked)),
                    self.held_for(&relief.held),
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
        let mut reliefs = self.relief_by(self.plan.apps(), |item| [(item.team.clone(), item)]);
        let teams = teams.into_iter().map(|total| {
            let relief = reliefs.remove(&total.team).unwrap_or_default();
            let let_go = Cost::sum([&relief.freed, &relief.leaving]).resources();
            (total.cost.resources().less(&let_go), total, relief)
        });
        let mut teams: Vec<_> = teams.collect();
        teams.sort_by_key(|(held, ..)| std::cmp::Reverse(held.weight()));
        let rows = teams.into_iter().map(|(held, total, relief)| {
            [
                total.team.as_deref().unwrap_or(NO_TEAM).to_owned(),
                hours(total.cost.core_hours),
                hours(total.cost.gpu_hours),
                all_of(&relief.freed),
                all_of(&relief.leaving),
                words::resources(held.iter()),
            ]
        });
        Grid::new(
            [
                "Team",
                ">Core-hours",
                ">GPU-hours",
                "Freed",
                "Being freed",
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
                items_of_app(app).filter(|item| item.state == state && !item.holds.is_empty());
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
            let leftovers = self
                .plan
                .apps_in(&total.namespace)
                .flat_map(|app| self.fates(app));
            let let_go = leftovers.filter(|(.., fate)| *fate != Fate::Held);
            let pods = let_go.filter_map(|(finding, ..)| finding.object.pod());
            let requests = pods.fold(total.leaked_pod_requests, |left, pod| {
                left.less(&pod.requests)
            });
            [
                total.namespace.to_string(),
                total.leaked_objects.to_string(),
                hours(total.cost.core_hours),
                hours(total.cost.gpu_hours),
                words::resources(requests.iter()),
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

    /// Every app. First come those whose leaks still hold most, then the other leaks, the suspects, and what was swept.
    pub(super) fn worst_apps(&self) -> Vec<(&App, Relief)> {
        let apps = self.plan.apps().iter().map(|app| {
            let trouble = (
                self.remaining_leaks(app).count(),
                app.suspects().count(),
                app.leaks().next().is_some(),
            );
            (app, self.relief_of([app]), trouble)
        });
        let mut apps: Vec<_> = apps.collect();
        apps.sort_by(|(_, a, trouble_of_a), (_, b, trouble_of_b)| {
            let by_holdings = a.held.worst_first(&b.held);
            by_holdings
                .then(trouble_of_b.cmp(trouble_of_a))
                .then_with(|| a.whole.worst_first(&b.whole))
        });
        apps.into_iter()
            .map(|(app, relief, _)| (app, relief))
            .collect()
    }

    pub(super) fn app_grid(&self) -> Grid {
        let asked_for_queue = |cell| self.if_asked_for_a_queue(cell);
        let leaking = self
            .worst_apps()
            .into_iter()
            .filter(|(app, relief)| app.leaks().next().is_some() || relief.whole.since.is_some());
        let rows = leaking.map(|(app, relief)| {
            [
                app.namespace.to_string(),
                app.name.to_string(),
                app.team.as_deref().unwrap_or_default().to_owned(),
                asked_for_queue(app.id.to_string()),
                foremost_finding(app)
                    .map(|finding| words::driver_state(finding, self.plan.now()))
                    .unwrap_or_default(),
                asked_for_queue(words::resources(relief.freed.quota.iter())),
                asked_for_queue(words::resources(relief.leaving.quota.iter())),
                asked_for_queue(words::resources(relief.held.quota.iter())),
                asked_for_queue(self.held_for(&relief.held)),
                tally(app.leftovers()) + &words::storage(app.leftovers()),
                self.outcome_of_app(app),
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
                "Freed",
                "Being freed",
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
