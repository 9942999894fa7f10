//! A row for each queue, the worst first: how it stands, who holds it, and its own command.

use std::collections::BTreeSet;

use sweeper_core::{
    account::{State, Usage},
    model::{Queue, QueueId, Resources},
    text::printable,
};

use super::{
    amounts::{by_weight, foremost_and_rest, in_full, in_words},
    overview::Step,
};
use crate::{Report, offer::Scope, relief::Relief, words};

pub struct QueueRow {
    pub name: String,
    /// A class of the style.
    pub tone: &'static str,
    /// Such as `4 GPUs leaked`.
    pub figure: String,
    /// Such as `Leaked for 2h: 4 GPUs, 8 cores.`
    pub facts: String,
    /// Such as `16 of 16 GPUs in use, 2 waiting`.
    pub usage: String,
    pub bar: Vec<Segment>,
    pub step: Option<Step>,
    pub has_apps: bool,
}

pub struct Segment {
    pub class: &'static str,
    pub label: String,
    pub percent: f64,
}

impl QueueRow {
    pub fn is_leaking(&self) -> bool {
        self.tone == "bad"
    }
}

/// The queues without waste come last, by name. A narrowed report has not judged their holders, and leaves them out.
pub fn rows(report: &Report) -> Vec<QueueRow> {
    let (mut usages, apps) = (report.account.usage(), report.apps_by_queue());
    let defined = report.defined_queues.iter().map(|queue| &queue.id);
    let mut others: BTreeSet<_> = usages.keys().chain(defined).cloned().collect();
    let worst = report.worst_queues().into_iter();
    let mut queues: Vec<_> = worst.map(|(total, relief)| (total.id, relief)).collect();
    for (id, _) in &queues {
        others.remove(id);
    }
    if !report.is_narrowed() {
        queues.extend(others.into_iter().map(|id| (id, Relief::default())));
    }
    let rows = queues.into_iter().map(|(id, relief)| {
        let usage = usages.remove(&id).unwrap_or_default();
        let holders = apps.get(&id).map_or(&[][..], Vec::as_slice);
        let offer = relief
            .held
            .since
            .and_then(|_| report.offer(Scope::Queue(&id, holders)));
        QueueRow {
            step: offer.map(Step::from),
            has_apps: !holders.is_empty(),
            ..row(report, &id, &relief, &usage)
        }
    });
    rows.collect()
}

/// A part of what is taken of a queue.
struct Part<'a> {
    class: &'static str,
    word: &'static str,
    tone: &'static str,
    amounts: &'a Resources,
}

fn row(report: &Report, id: &QueueId, relief: &Relief, usage: &Usage) -> QueueRow {
    let leaked = if relief.is_untouched() {
        "leaked"
    } else {
        "still held"
    };
    // The first that the queue has gives it its tone and its figure.
    let parts = [
        ("leaked", leaked, "bad", &relief.held.quota),
        ("freed", "freed", "good", &relief.freed.quota),
        ("leaving", "being freed", "good", &relief.leaving.quota),
        (
            "suspected",
            "suspected",
            "warning",
            usage.held.of(State::Suspected),
        ),
        ("kept", "within grace", "calm", usage.held.of(State::Soon)),
        (
            "kept",
            "kept by dead apps",
            "calm",
            usage.held.of(State::Kept),
        ),
    ];
    let parts = parts
        .into_iter()
        .filter(|(.., amounts)| !amounts.is_empty());
    let parts: Vec<_> = parts
        .map(|(class, word, tone, amounts)| Part {
            class,
            word,
            tone,
            amounts,
        })
        .collect();
    let (tone, figure) = match parts.first() {
        Some(part) => (
            part.tone,
            format!("{} {}", foremost_and_rest(part.amounts).0, part.word),
        ),
        None if report.plan.is_complete() => ("good", "No leaks".to_owned()),
        None => ("unknown", "No leaks seen".to_owned()),
    };
    let facts = parts.iter().map(|part| {
        let span = match part.class {
            "leaked" => format!(", for up to {}", report.held_for(&relief.held)),
            _ => String::new(),
        };
        format!("{} {}{span}.", in_full(part.amounts), part.word)
    });
    let definition = report.defined_queues.iter().find(|queue| queue.id == *id);
    let (usage, bar) = bar(&parts, usage, definition, &relief.freed.quota);
    QueueRow {
        name: printable(&id.to_string()).into_owned(),
        tone,
        figure,
        facts: Vec::from_iter(facts).join(" "),
        usage,
        bar,
        step: None,
        has_apps: false,
    }
}

/// Of the resource in the queue's figure. Its length is the capacity, or what is taken if that is more or unknown.
fn bar(
    parts: &[Part],
    usage: &Usage,
    definition: Option<&Queue>,
    freed: &Resources,
) -> (String, Vec<Segment>) {
    let mut taken = usage.held.total();
    // Kueue also counts the namespaces that were not read.
    if let Some(queue) = definition {
        taken.raise_to(&queue.reserved);
    }
    let waiting = match usage.waiting {
        0 => String::new(),
        number => format!(", {number} waiting"),
    };
    let shown = by_weight(parts.first().map_or(&taken, |part| part.amounts));
    let Some(&(resource, _)) = shown.first() else {
        return (format!("Nothing in use{waiting}"), Vec::new());
    };
    let of = |amounts: &Resources| amounts.get(resource).unwrap_or_default();
    let number = |amount| words::grouped(words::amount(resource, amount));
    let limit = definition.and_then(|queue| queue.capacity.as_ref()?.get(resource).copied());
    let whole = of(&taken).max(limit.unwrap_or_default()).as_f64();
    let in_use = of(&taken.less(freed));
    let capacity = match definition {
        Some(_) => "",
        None => ", capacity unknown",
    };
    let in_use = match limit {
        Some(limit) => format!("{} of {}", number(in_use), in_words(resource, limit)),
        None => in_words(resource, in_use),
    };

    let rest = parts
        .iter()
        .fold(taken.clone(), |rest, part| rest.less(part.amounts));
    let segments = parts
        .iter()
        .map(|part| (part.class, part.word, of(part.amounts)));
    let mut segments: Vec<_> = segments
        .chain([("working", "other work", of(&rest))])
        .collect();
    segments.retain(|(.., amount)| amount.as_f64() > 0.0);
    // What is free again lies beside what was free before.
    segments.sort_by_key(|(class, ..)| (*class == "freed", *class == "leaving"));
    let segments = segments.into_iter().map(|(class, word, amount)| Segment {
        class,
        label: format!("{} {word}", number(amount)),
        percent: 100.0 * amount.as_f64() / whole,
    });
    (
        format!("{in_use} in use{capacity}{waiting}"),
        segments.collect(),
    )
}
