//! `queues` on a terminal, in 80 columns.

use std::io::{self, Write};

use console::{Style, measure_text_width, style};
use itertools::{Itertools, chain};
use sweeper_core::account::{QueueAccount, State};
use sweeper_core::model::{Text, Time};

use super::terminal::{self, GAP, Layout, WIDTH, alarm, bold, paragraph, sentence};
use super::{PlainFormat, json, yaml};
use crate::document::{Column, QueueEntry, Queues};
use crate::wording::{SOME_RESOURCE, phrase, wanted, when};
use crate::words::{self, amount, around, first_of, framed, only_if, or_empty, with_unit};

/// A queue name that is longer than this gets a line of its own.
const LONGEST_NAME: usize = 17;
const BAR_CELLS: usize = 32;

impl Queues<'_> {
    pub fn write(&self, format: PlainFormat, out: &mut dyn Write) -> io::Result<()> {
        match format {
            PlainFormat::Table => terminal::write(self.lines(), out),
            PlainFormat::Json => json::write(self, out),
            PlainFormat::Yaml => yaml::write(self, out),
        }
    }

    fn lines(&self) -> Vec<String> {
        let is_busy = |it: &QueueAccount| !it.taken().is_empty() || !it.waiting.is_empty();
        let is_shown = |it: &&QueueEntry| self.in_detail || is_busy(&it.account);
        // A parent without a capacity would only repeat its children.
        let limits = |it: &QueueAccount| !it.has_children || it.capacity.is_some();
        let queues = (self.queues.iter()).filter(|it| self.in_detail || limits(&it.account));
        let (shown, idle): (Vec<_>, Vec<_>) = queues.partition(is_shown);
        let widths = shown.iter().map(|it| measure_text_width(&name_of(it)));
        let indent = widths.filter(|it| *it <= LONGEST_NAME).max().unwrap_or(0) + GAP.len();
        let idle = idle.iter().map(|it| &it.account.id).join(", ");
        let detail =
            "With the name of a queue or a namespace, this command lists each holder and waiter.";
        let closing = [
            self.found_none.as_deref().unwrap_or_default(),
            &framed("Idle: ", &idle, "."),
            only_if(!self.in_detail && !shown.is_empty(), detail),
        ];
        let closing = closing.iter().filter(|it| !it.is_empty());
        let notes = self.notes.iter().map(|it| sentence(&alarm(), it));
        let closing = paragraph(chain(closing.map(|it| sentence("", it)), notes));
        let queues = shown.iter().map(|it| self.lines_of(it, indent));
        // The first paragraph needs no empty line before it.
        let lines = chain(queues.flat_map(paragraph), closing).skip(1);
        chain(terminal::preface(self.preface), lines).collect()
    }

    fn lines_of(&self, entry: &QueueEntry, indent: usize) -> Vec<String> {
        let (queue, now, name) = (&entry.account, self.generated_at, name_of(entry));
        let (resources, margin) = (queue.resources(), " ".repeat(indent));
        let headline = headline(queue, resources.first().copied(), now);
        let mut lines = match indent.saturating_sub(measure_text_width(&name)) {
            room if room < GAP.len() => vec![name, sentence(&margin, &headline)],
            room => vec![sentence(&(name + &margin[..room]), &headline)],
        };
        let shown = if self.in_detail { resources.len() } else { 1 };
        for (position, resource) in resources.iter().take(shown).enumerate() {
            let used = format!("{} used", usage(queue, resource));
            lines.extend((position > 0).then(|| sentence(&margin, &used)));
            lines.extend(bar(queue, resource, &margin).into_iter().flatten());
        }
        if self.in_detail {
            lines.extend(holders_and_waiters(queue, &resources, now));
        }
        let remarks = entry
            .remarks
            .iter()
            .flat_map(|it| chain([sentence("", &it.text)], terminal::commands(it)));
        let held_back = entry.held_back.iter().map(|it| it.wrapped(&alarm()));
        chain(lines, paragraph(chain(remarks, held_back))).collect()
    }
}

fn name_of(queue: &QueueEntry) -> String {
    bold(&queue.account.id.to_string())
}

/// Such as `32 of 32 GPUs`.
fn usage(queue: &QueueAccount, resource: &str) -> String {
    let taken = queue.taken().get(resource).unwrap_or_default();
    match queue.limit(resource) {
        Some(limit) => amount(resource, taken) + " of " + &with_unit(resource, limit),
        None => with_unit(resource, taken),
    }
}

fn headline(queue: &QueueAccount, scarcest: Option<&Text>, now: Time) -> String {
    let used = scarcest.map_or("nothing".to_owned(), |resource| usage(queue, resource));
    let capacity = match (&queue.capacity, queue.is_defined) {
        (Some(_), _) => "",
        (None, true) => ", no capacity set",
        (None, false) => ", capacity unknown",
    };
    let age = words::age(queue.waiting.first().and_then(|it| it.since), now);
    let waiting = match queue.waiting.len() {
        0 => String::new(),
        1 => format!(", 1 waiting{}", around(" (for ", age, ")")),
        n => format!(", {n} waiting{}", around(" (the oldest for ", age, ")")),
    };
    let closed = only_if(queue.closed, ", closed");
    let parent = around(
        ", under ",
        queue.parent.as_ref().filter(|it| *it != "root"),
        "",
    );
    format!("{used} used{capacity}{closed}{parent}{waiting}")
}

/// Each state has a pattern of its own, so that it reads without colour.
fn look(state: Option<State>) -> (&'static str, &'static str, Style) {
    let plain = Style::new();
    match state {
        Some(State::Working) => ("█", "working", plain.green()),
        Some(State::Leaked) => ("▓", "leaked", plain.red()),
        Some(State::Soon) => ("▞", "within grace", plain.red()),
        Some(State::Suspected) => ("▒", "suspected", plain.yellow()),
        Some(State::Kept) => ("▄", "kept", plain.magenta()),
        Some(State::Other) => ("░", "not Spark's", plain.blue()),
        None => ("?", "not seen", plain),
    }
}

/// The bar and its legend, if any of the resource is taken. Its length is the capacity, or what is taken if that is more.
fn bar(queue: &QueueAccount, resource: &str, margin: &str) -> Option<[String; 2]> {
    let limit = queue.limit(resource).unwrap_or_default();
    let whole = queue.taken().get(resource)?.max(limit).as_f64();
    let held = queue.held.iter().map(|(state, held)| (Some(state), held));
    let parts = held.chain([(None, &queue.unseen)]);
    let parts = Vec::from_iter(parts.filter_map(|(it, held)| Some((it, held.get(resource)?))));
    let (mut bar, mut legend, mut drawn, mut sum) = (margin.to_owned(), Vec::new(), 0, 0.0);
    for (position, &(state, quantity)) in parts.iter().enumerate() {
        let (pattern, word, style) = look(state);
        sum += quantity.as_f64();
        // However small a part is, it gets a cell, and leaves one for each part after it.
        let last_possible = BAR_CELLS - (parts.len() - 1 - position);
        let end = (BAR_CELLS as f64 * sum / whole).round() as usize;
        let end = end.max(drawn + 1).min(last_possible);
        bar += &style.apply_to(pattern.repeat(end - drawn)).to_string();
        drawn = end;
        let (pattern, amount) = (style.apply_to(pattern), amount(resource, quantity));
        legend.push(format!("{pattern} {amount} {word}"));
    }
    bar += &style("·".repeat(BAR_CELLS - drawn)).dim().to_string();
    let legend = legend.iter().map(String::as_str);
    Some([bar, terminal::wrap(margin, legend, "  ")])
}

fn holders_and_waiters(queue: &QueueAccount, resources: &[&Text], now: Time) -> Vec<String> {
    // Such as `ml/embeddings (its driver failed, team search)`.
    let subject = |namespace: &str, name: &str, reason: String, team: Option<&Text>| {
        let details = words::join([reason, around("team ", team, "")], ", ");
        format!("{namespace}/{name}{}", framed(" (", &details, ")"))
    };
    let holders = queue.holders.iter().map(|it| {
        let (state, reason) = (
            <&str>::from(it.state),
            or_empty(it.reason.map(|it| phrase(it, SOME_RESOURCE))),
        );
        let holds = or_empty(first_of(&it.holds, resources));
        let goes = it.until.filter(|at| *at > now).map(|at| when(at, now));
        let no_pod = only_if(it.has_no_pod && it.state != State::Leaked, "it has no pod").into();
        let reason = words::join([reason, no_pod, around("goes ", goes, "")], ", ");
        let subject = subject(&it.namespace, &it.name, reason, it.team.as_ref());
        let age = words::age(it.since, now);
        [state.into(), holds, or_empty(age), subject]
    });
    let waiters = queue.waiting.iter().map(|it| {
        let prospect = match it.fits_after_sweep {
            Some(true) if it.fits_now == Some(true) => "fits as it is",
            Some(true) => "would fit",
            Some(false) => "would not fit",
            None => "unknown",
        };
        let name = it.app.as_ref().unwrap_or(&it.name);
        let (wants, age) = (wanted(it, resources), words::age(it.since, now));
        let subject = subject(&it.namespace, name, String::new(), it.team.as_ref());
        let subject = subject + &framed(": \"", &it.message, "\"");
        [prospect.into(), or_empty(wants), or_empty(age), subject]
    });
    let holders = table(["STATE", "HOLDS", "FOR", "HOLDER"], holders.collect());
    let titles = ["AFTER A SWEEP", "WANTS", "FOR", "WAITER"];
    [holders, table(titles, waiters.collect())].concat()
}

/// Names come last and are never cut, so that they can be copied. One that is too long gets the next line.
fn table(titles: [&'static str; 4], rows: Vec<[String; 4]>) -> Vec<String> {
    let layout = Layout::new(&titles.map(Column::new)[..3], &rows);
    let heading = style(layout.padded(titles) + GAP + titles[3]).dim();
    let lines = rows.iter().map(|row| {
        let start = layout.padded(row) + GAP;
        let name = row[3].split(' ').next().unwrap_or_default();
        match measure_text_width(&start) + measure_text_width(name) > WIDTH {
            true => format!("{}\n{}", start.trim_end(), sentence(GAP, &row[3])),
            false => sentence(&start, &row[3]),
        }
    });
    paragraph(chain(rows.first().map(|_| heading.to_string()), lines))
}
