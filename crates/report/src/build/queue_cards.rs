//! One queue on the page: how it stands, who holds it, and its own command.

use std::collections::BTreeSet;

use itertools::Itertools;
use sweeper_core::account::{State, Usage};
use sweeper_core::decide::App;
use sweeper_core::model::{Queue, QueueId, Resources};
use sweeper_core::schedulers::quota;

use super::{offer::Scope, relief::Relief};
use crate::Report;
use crate::document::{QueueCard, Segment};
use crate::words::{self, only_if};

/// One part of a queue's usage: its CSS class, its label, and its amounts.
type Part<'a> = (&'static str, &'static str, &'a Resources);

impl Report {
    /// The queues without waste come last, by name. A report that is narrowed by a filter leaves them
    /// out, since it lacks the apps that hold their quota.
    pub(super) fn queue_cards(&self) -> Vec<QueueCard> {
        let all = &self.totals.hierarchy;
        let (usages, unused) = (self.totals.account.usage(all), Usage::default());
        let holders = self.plan.apps().iter();
        let holders = holders.flat_map(|app| app.queues().into_iter().map(move |id| (id, app)));
        let holders = holders.into_group_map();
        // A parent without a capacity would only repeat its children.
        let limits = |it: &&Queue| it.capacity.is_some() || all.children(&it.id).next().is_none();
        let defined = all.iter().filter(limits).map(|queue| &queue.id);
        let others = BTreeSet::from_iter(usages.keys().chain(defined));
        let others = only_if(!self.is_narrowed(), others).into_iter();
        let worst = self.worst_queues().into_iter();
        let worst = worst.map(|(total, relief)| (&total.id, relief));
        let queues = worst.chain(others.map(|id| (id, Relief::default())));
        let cards = queues.unique_by(|(id, _)| *id).map(|(id, relief)| {
            let holders = holders.get(id).map_or(&[][..], Vec::as_slice);
            self.queue_card(id, &relief, usages.get(id).unwrap_or(&unused), holders)
        });
        cards.collect()
    }

    fn queue_card(&self, id: &QueueId, relief: &Relief, usage: &Usage, apps: &[&App]) -> QueueCard {
        let was_swept = !relief.is_untouched();
        let leaked = if was_swept { "still held" } else { "leaked" };
        // Leaks in child queues get their details and their `sweep` on the children's cards. A parent shows only the sum.
        let is_a_parent = self.totals.hierarchy.children(id).next().is_some();
        let in_children = only_if(
            is_a_parent,
            usage.held.of(State::Leaked).less(&relief.whole.quota),
        );
        let mut parts = vec![
            ("leaked", leaked, &relief.held.quota),
            ("leaked", "leaked in its children", &in_children),
            ("freed", "freed", &relief.freed.quota),
            ("leaving", "being freed", &relief.being_freed.quota),
            ("freed", "already gone", &relief.already_gone.quota),
            ("suspected", "suspected", usage.held.of(State::Suspected)),
            ("kept", "within grace", usage.held.of(State::Soon)),
            ("kept", "kept by dead apps", usage.held.of(State::Kept)),
        ];
        parts.retain(|(.., amounts)| !amounts.is_empty());
        // The parts are in order of importance, so the first one sets the card's colour and its figure.
        let tone = match parts.first().map(|(class, ..)| *class) {
            Some("leaked") => "bad",
            Some("suspected") => "warning",
            Some("kept") => "calm",
            None if !self.plan.is_complete() => "unknown",
            _ => "good",
        };
        let figure = match parts.first() {
            Some((_, word, amounts)) => format!("{} {word}", words::weightiest(amounts)),
            None if self.plan.is_complete() => "No leaks".to_owned(),
            None => "No leaks seen".to_owned(),
        };
        let span = format!(", for up to {}", self.held_for(&relief.held));
        let facts = parts.iter().map(|(_, word, amounts)| {
            let span = only_if(*word == leaked, &*span);
            format!("{} {word}{span}.", words::resources(amounts))
        });
        let (usage, bar) = self.bar(id, &parts, usage);
        QueueCard {
            name: id.to_string(),
            tone,
            figure,
            facts: facts.chain(self.retained_in(id).sentences).join(" "),
            usage,
            bar,
            step: (relief.held.since).and_then(|_| self.offer(Scope::Queue(id, apps))),
            has_apps: !apps.is_empty(),
        }
    }

    /// The usage in words and as a bar, for one resource. The bar's full length stands for the capacity, or
    /// for what is taken if that is more or the capacity is unknown.
    fn bar(&self, id: &QueueId, parts: &[Part], usage: &Usage) -> (String, Vec<Segment>) {
        let definition = self.totals.hierarchy.get(id);
        let mut taken = usage.held.total();
        // The queue's own status also counts holders that this command did not read.
        definition.inspect(|queue| taken.raise_to(&queue.reserved));
        let waiting = only_if(usage.waiting > 0, format!(", {} waiting", usage.waiting));
        let shown = parts.first().map_or(&taken, |(.., amounts)| amounts);
        // A ResourceQuota limits many resources, so the one closest to its limit is shown.
        let quota = definition.filter(|_| id.scheduler == quota::NAME);
        let share = |name: &str| Some(taken.get(name)?.as_f64() / quota?.limit(name)?.as_f64());
        let resources = words::by_weight(shown).map(|(name, _)| name);
        let Some(resource) = resources.reduce(|a, b| if share(a) >= share(b) { a } else { b })
        else {
            return (format!("Nothing in use{waiting}"), Vec::new());
        };
        let of = |amounts: &Resources| amounts.get(resource).unwrap_or_default();
        let number = |amount| words::amount(resource, amount);
        let with_unit = |amount| words::with_unit(resource, amount);
        let less = |rest: Resources, (.., amounts): &Part| rest.less(amounts);

        let limit = definition.and_then(|queue| queue.limit(resource));
        let free_again = parts.iter().filter(|(class, ..)| *class == "freed");
        let in_use = of(&free_again.fold(taken.clone(), less));
        let in_use = match limit {
            Some(limit) => format!("{} of {}", number(in_use), with_unit(limit)),
            None => with_unit(in_use),
        };
        let capacity = only_if(definition.is_none(), ", capacity unknown");

        let whole = of(&taken).max(limit.unwrap_or_default()).as_f64();
        let rest = parts.iter().fold(taken.clone(), less);
        let mut parts = [parts, &[("working", "other work", &rest)]].concat();
        parts.retain(|(.., amounts)| amounts.get(resource).is_some());
        // Freed quota goes to the end of the bar, next to the part that was never used.
        parts.sort_by_key(|(class, ..)| (*class == "freed", *class == "leaving"));
        let segments = parts.into_iter().map(|(class, word, amounts)| Segment {
            class,
            label: format!("{} {word}", number(of(amounts))),
            percent: 100.0 * of(amounts).as_f64() / whole,
        });
        let usage = format!("{in_use} in use{capacity}{waiting}");
        (usage, segments.collect())
    }
}
