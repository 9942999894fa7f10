//! What the page opens with: how the cluster stands, in one colour and a few figures.

use std::{collections::BTreeMap, rc::Rc};

use sweeper_core::account::{Cost, State};

use super::{offer::Scope, recent::outcomes};
use crate::Report;
use crate::document::{Figure, Page, Rows};
use crate::wording::{a_month, so_far};
use crate::words::{self, NO_TEAM, count};

impl Report {
    pub(super) fn page(&self) -> Page<'_> {
        let (apps, last_hour) = (|| self.plan.apps().iter(), self.last_hour());
        let (swept, mut statuses) = (last_hour.by_app(), BTreeMap::new());
        let worst = Rc::<[_]>::from_iter(self.worst_apps().into_iter().map(|(app, relief)| {
            let lately = swept.get(&(&*app.namespace, &*app.id));
            let status = self.status(app, lately.is_some());
            *statuses.entry(status).or_default() += 1;
            (app, relief, status, lately.map(|it| outcomes(it)))
        }));
        let cards = (0..worst.len()).map(move |position| {
            let (app, relief, status, lately) = &worst[position];
            self.app_card(app, relief, *status, lately.clone())
        });
        let is_blind = self.blindness().is_some();
        let has_suspects = self.apps_with_suspects().next().is_some();
        let tone = match () {
            _ if is_blind => "unknown",
            _ if apps().any(|app| self.leaks_left(app) > 0) => "bad",
            _ if self.has_failures()
                || has_suspects
                || self.piles().iter().any(|(number, _)| *number > 0) =>
            {
                "warning"
            }
            _ if !self.held_by_what_is_leaving().is_empty() => "warning",
            _ => "good",
        };
        let queues = self.queue_cards();
        let first = queues.first().filter(|_| !self.is_narrowed());
        let queue_names = apps().flat_map(|app| app.queues()).map(|it| it.to_string());
        let namespaces = apps().map(|app| app.namespace.to_string());
        let teams = apps().map(|app| app.team.as_deref().unwrap_or(NO_TEAM).to_owned());
        let has_teams = apps().any(|app| app.team.is_some());
        Page {
            tone,
            is_of_a_dump: self.origin.is_dump,
            figures: words::only_if(!is_blind, self.figures()),
            sweep: self.offer(Scope::Report),
            leads_with_a_queue: first.is_some_and(|it| it.tone == "bad" && it.step.is_some()),
            queues,
            last_hour: last_hour.grid(),
            statuses,
            choices: [
                ("Queue", queue_names.collect()),
                ("Namespace", namespaces.collect()),
                ("Team", teams.filter(|_| has_teams).collect()),
            ],
            apps: Rows::new(cards),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let (relief, mut figures) = (self.relief_of(self.plan.apps()), Vec::new());
        let mut add = |name, parts: Vec<String>| {
            let mut parts = parts.into_iter();
            let (value, more) = (parts.next(), words::join(parts, ", "));
            figures.extend(value.map(|value| Figure { name, value, more }));
        };
        let holders = if self.has_leaks() {
            "Held by leaks"
        } else {
            "Held by what is being deleted"
        };
        for (name, amounts) in relief.parts_or(holders) {
            add(name, words::weightiest_first(&amounts).collect());
        }
        let wasted = |cost: &Cost| {
            let parts = [
                (cost.gpu_hours, "GPU-hours"),
                (cost.core_hours, "core-hours"),
            ];
            let parts = parts.into_iter().filter(|(hours, _)| *hours > 0.0);
            Vec::from_iter(parts.map(|(hours, unit)| format!("{} {unit}", words::number(hours))))
        };
        // The teams' table also counts what suspects waste. Where that differs from the leaks' figure, both are given.
        let with_suspects = wasted(&self.waste());
        let mut parts = wasted(&relief.whole);
        if parts.is_empty() && !with_suspects.is_empty() {
            parts = [with_suspects, vec!["all by suspects".into()]].concat();
        } else if parts != with_suspects && !with_suspects.is_empty() {
            parts.push(format!(
                "by leaks. With the suspects: {}",
                with_suspects.join(", ")
            ));
        }
        add("Wasted so far", parts);
        let money = self.money();
        let parts = vec![a_month(&money), so_far(&money) + " so far"];
        add(
            "A month of this waste",
            words::only_if(!money.is_nothing(), parts),
        );
        let idle = self
            .plan
            .apps()
            .iter()
            .filter(|app| app.idle_since.is_some());
        let idle = Vec::from_iter(idle.map(|app| Cost::of(app, State::Suspected, self.plan.now())));
        let held = words::weightiest_first(&Cost::sum(&idle).resources()).collect::<Vec<_>>();
        let parts = [held, vec![format!("in {}", count(idle.len(), "app"))]].concat();
        add("Held by idle apps", words::only_if(!idle.is_empty(), parts));
        let suspects = self.apps_with_suspects().count();
        let parts = vec![count(suspects, "app"), "may be stuck or dead".to_owned()];
        if suspects > 0 {
            add("For a person to look at", parts);
        }
        figures
    }
}
