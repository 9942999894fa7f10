//! The tables that the terminal, Markdown and the page share, and the one order of queues and of apps in every format.

use std::{cmp::Reverse, collections::BTreeSet, slice};

use itertools::{Itertools, iproduct};
use sweeper_core::account::{Cost, HOURS_A_MONTH, QueueTotal, State, items_of_app};
use sweeper_core::decide::{App, tally};
use sweeper_core::model::{Mode, Time};

use super::relief::{Fate, Relief};
use crate::Report;
use crate::document::{Grid, Tables};
use crate::wording::{a_month, driver_message, driver_state, foremost_finding, so_far, when};
use crate::words::{self, NO_TEAM, hours, only_if, or_empty, resources};

impl Report {
    pub(super) fn tables(&self) -> Tables {
        Tables {
            queues: self.queue_grid(),
            apps: self.app_grid(),
            coming: self.coming_grid(),
            leads_with_the_coming: self.plan.filter().due_within.is_some(),
            dead_holders: self.dead_holder_grid(),
            teams: self.team_grid(),
            namespaces: self.namespace_grid(),
        }
    }

    /// The queues that have waste: by what leaks still hold, then by what they held.
    pub(super) fn worst_queues(&self) -> Vec<(&QueueTotal, Relief)> {
        let apps = self.plan.apps();
        let mut reliefs = self.relief_by(apps, |item| item.in_each_queue().collect_vec());
        let queues = self.totals.queues.iter();
        let queues = queues.map(|it| (it, reliefs.remove(&it.id).unwrap_or_default()));
        Vec::from_iter(queues.sorted_by(|(a, of_a), (b, of_b)| {
            let by_leaks = of_a.held.worst_first(&of_b.held);
            let by_suspects = b.waste.suspected.weight().cmp(&a.waste.suspected.weight());
            by_leaks.then(a.cost.worst_first(&b.cost)).then(by_suspects)
        }))
    }

    /// Every app. First come those whose leaks still hold most, then the other leaks, the suspects, and what was swept.
    pub(super) fn worst_apps(&self) -> Vec<(&App, Relief)> {
        let apps = self.plan.apps().iter().map(|app| {
            let had_leaks = app.leaks().next().is_some();
            let suspects = (self.size_as_a_suspect(app), app.suspects().count());
            let trouble = (self.leaks_left(app), suspects, had_leaks);
            (app, self.relief_of(slice::from_ref(app)), trouble)
        });
        let apps = apps.sorted_by(|(_, a, trouble_of_a), (_, b, trouble_of_b)| {
            let (by_held, by_whole) = (a.held.worst_first(&b.held), a.whole.worst_first(&b.whole));
            by_held.then(trouble_of_b.cmp(trouble_of_a)).then(by_whole)
        });
        apps.map(|(app, relief, _)| (app, relief)).collect()
    }

    /// A sort key: what the app costs a month, and then what it holds. `None` unless the app has a suspect.
    pub(super) fn size_as_a_suspect(&self, app: &App) -> Option<impl Ord + use<>> {
        app.suspects().next()?;
        let held = Cost::of(app, State::Suspected, self.plan.now()).resources();
        let rate = self
            .policy_in(&app.namespace)
            .config
            .prices
            .an_hour_of_all(&held);
        Some(((rate * HOURS_A_MONTH) as u64, held.weight()))
    }

    /// Such as `3 deleted, 1 changed`, and why the sweep passed the app over if it did. Empty in an audit.
    pub(super) fn outcome_of_app(&self, app: &App) -> String {
        match words::counts(app.leaks().filter_map(|it| self.outcome_of(it))) {
            none if none.is_empty() => none,
            counts if app.mode != Mode::Enforce => format!("{counts} (mode {})", app.mode),
            counts if self.plan.breaker().spares(app) => counts + " (breaker)",
            counts => counts,
        }
    }

    pub(super) fn held_for(&self, cost: &Cost) -> String {
        or_empty(words::age(cost.since, self.plan.now()))
    }

    fn queue_grid(&self) -> Grid {
        let queues = self.worst_queues();
        // Once a sweep has let go of anything, the quota is shown by what became of it, and no longer by resource.
        let was_swept = queues.iter().any(|(_, relief)| !relief.is_untouched());
        let rows = queues.iter().map(|(total, relief)| {
            let QueueTotal { id, waste, cost } = total;
            let leaked = only_if(!was_swept, waste.leaked.clone());
            let amount = |name| or_empty(leaked.get(name).map(|it| words::amount(name, it)));
            let other = leaked.iter().filter(|it| it.0 != "cpu" && it.0 != "memory");
            let held = only_if(was_swept, resources(&relief.held.quota));
            // Some columns are worth their width only to someone who asks about a queue.
            let if_asked = |amounts| only_if(self.is_about_a_queue(), resources(amounts));
            [
                ("Queue", id.to_string()),
                ("Freed", resources(&relief.freed.quota)),
                ("Being freed", resources(&relief.being_freed.quota)),
                ("Already gone", resources(&relief.already_gone.quota)),
                ("Still held", held),
                (">CPU", amount("cpu")),
                (">Memory", amount("memory")),
                (
                    "Other",
                    other
                        .map(|(name, it)| words::with_unit(name, it))
                        .join(", "),
                ),
                ("Held for", self.held_for(&relief.held)),
                (">Core-hours", hours(cost.core_hours)),
                (">GPU-hours", hours(cost.gpu_hours)),
                ("Suspected", resources(&waste.suspected)),
                ("Within grace", if_asked(&waste.soon)),
                ("Kept", if_asked(&waste.kept)),
            ]
        });
        let rows = rows.filter(|row| row[1..].iter().any(|(_, cell)| !cell.is_empty()));
        rows.collect()
    }

    fn app_grid(&self) -> Grid {
        let mut apps = self.worst_apps();
        apps.retain(|(app, relief)| app.leaks().next().is_some() || relief.whole.since.is_some());
        let if_asked = |cell| only_if(self.is_about_a_queue(), cell);
        let quota = |cost: &Cost| if_asked(resources(&cost.quota));
        let rows = apps.into_iter().map(|(app, relief)| {
            let driver = foremost_finding(app).map(|it| driver_state(it, self.plan.now()));
            let storage = words::storage(app.leftovers().filter_map(|it| it.object.size()));
            let message = app.leftovers().next().and_then(driver_message);
            [
                ("Namespace", app.namespace.to_string()),
                ("App", app.name.to_string()),
                ("Team", or_empty(app.team.as_ref())),
                ("Id", if_asked(app.id.to_string())),
                ("Driver", or_empty(driver)),
                ("Freed", quota(&relief.freed)),
                ("Being freed", quota(&relief.being_freed)),
                ("Holds", quota(&relief.held)),
                ("Held for", if_asked(self.held_for(&relief.held))),
                ("Leaked", tally(app.leftovers()) + &storage),
                ("Outcome", self.outcome_of_app(app)),
                ("Driver's message", or_empty(message)),
            ]
        });
        rows.collect()
    }

    /// A row for each moment at which some of an app's objects go.
    fn coming_grid(&self) -> Grid {
        let now = self.plan.now();
        let end = (self.plan.filter().due_within).map_or(Time::LATEST, |span| now.after(span));
        let moments = self.plan.apps().iter().flat_map(|app| {
            let going = app.findings.iter().filter_map(|it| Some((it.goes?, it)));
            let by_time = going
                .filter(|(at, _)| now < *at && *at <= end)
                .into_group_map();
            by_time
                .into_iter()
                .map(move |(at, findings)| (at, app, findings))
        });
        let rows = moments
            .sorted_by_key(|(at, ..)| *at)
            .map(|(at, app, findings)| {
                let storage = words::storage(findings.iter().filter_map(|it| it.object.size()));
                [
                    ("Goes", when(at, now)),
                    ("Namespace", app.namespace.to_string()),
                    ("App", app.name.to_string()),
                    ("Team", or_empty(app.team.as_ref())),
                    ("Objects", tally(findings) + &storage),
                ]
            });
        rows.collect()
    }

    /// What the app's objects in this state hold in the queues that `--queue` selects.
    fn cost_in_the_queue(&self, app: &App, state: State) -> Cost {
        let mut cost = Cost::default();
        for item in items_of_app(app).filter(|item| item.state == state) {
            let mut parts = item.in_each_queue();
            let part = parts.find(|(id, _)| self.plan.queues_meant().contains(id));
            part.inspect(|(_, part)| cost.add(part, self.plan.now()));
        }
        cost
    }

    fn dead_holder_grid(&self) -> Grid {
        let apps = only_if(self.is_about_a_queue(), self.plan.apps());
        let parts = iproduct!(apps, [State::Soon, State::Kept]);
        let parts = parts.map(|(app, state)| (app, state, self.cost_in_the_queue(app, state)));
        let parts = parts.filter(|(.., cost)| !cost.quota.is_empty());
        let parts = parts.sorted_by(|a, b| a.2.worst_first(&b.2));
        let rows = parts.map(|(app, state, cost)| {
            let items = items_of_app(app).zip(&app.findings);
            let holders =
                items.filter(|(it, _)| it.state == state && it.holdings().next().is_some());
            let why = holders.map(|(_, finding)| self.fate(finding));
            [
                ("Namespace", app.namespace.to_string()),
                ("Dead app", app.name.to_string()),
                ("Team", or_empty(app.team.as_ref())),
                ("Holds", resources(&cost.quota)),
                ("Held for", self.held_for(&cost)),
                ("Its quota", words::join(BTreeSet::from_iter(why), "; ")),
            ]
        });
        rows.collect()
    }

    /// Empty unless some waste has a team.
    fn team_grid(&self) -> Grid {
        let has_teams = self.totals.teams.iter().any(|it| it.team.is_some());
        let mut reliefs = self.relief_by(self.plan.apps(), |item| [(item.team.clone(), item)]);
        let teams = self.totals.teams.iter().filter(|_| has_teams).map(|total| {
            let relief = reliefs.remove(&total.team).unwrap_or_default();
            let held = total.cost.resources().less(&relief.let_go().resources());
            (held, total, relief)
        });
        let teams = teams.sorted_by_key(|(held, ..)| Reverse(held.weight()));
        let rows = teams.map(|(held, total, relief)| {
            let apps = self.plan.apps().iter().filter(|app| app.team == total.team);
            let money = apps.map(|app| self.money_of(app)).sum();
            [
                ("Team", total.team.as_deref().unwrap_or(NO_TEAM).to_owned()),
                (">Core-hours", hours(total.cost.core_hours)),
                (">GPU-hours", hours(total.cost.gpu_hours)),
                ("Freed", resources(&relief.freed.resources())),
                ("Being freed", resources(&relief.being_freed.resources())),
                ("Dead or stuck apps hold", resources(&held)),
                (">Cost so far", so_far(&money)),
                (">A month", a_month(&money)),
            ]
        });
        rows.collect()
    }

    fn namespace_grid(&self) -> Grid {
        let namespaces = self.totals.namespaces.iter().sorted_by(|a, b| {
            let by_objects = b.leaked_objects.cmp(&a.leaked_objects);
            a.cost.worst_first(&b.cost).then(by_objects)
        });
        let rows = namespaces.filter_map(|total| {
            let mut requests = total.leaked_pod_requests.clone();
            let apps = self.plan.apps_in(&total.namespace);
            let leaks = apps.clone().flat_map(App::leaks);
            let swept = leaks.filter(|it| self.is_settled(it)).count();
            let left = total.leaked_objects.saturating_sub(swept);
            for (item, fate) in apps.flat_map(|app| self.fates(app)) {
                if let Some(pod) = item.object.pod().filter(|_| fate != Fate::Held) {
                    requests = requests.less(&pod.needs.requests);
                }
            }
            let row = [
                ("Namespace", total.namespace.to_string()),
                (">Leaks", words::grouped(left)),
                (">Core-hours", hours(total.cost.core_hours)),
                (">GPU-hours", hours(total.cost.gpu_hours)),
                ("Leftover pods request", resources(&requests)),
            ];
            (left > 0).then_some(row)
        });
        rows.collect()
    }
}
