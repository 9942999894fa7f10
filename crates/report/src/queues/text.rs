//! The queues on a terminal, in 80 columns.

use std::io::{self, Write};

use console::{Alignment, measure_text_width, pad_str, style};
use sweeper_core::{
    account::{Holder, QueueAccount, Waiter},
    model::{Text, Time},
    text::printable,
};

use super::{
    bar::Bar,
    sentences::{headline, remarks, usage, wanted},
    units::foremost,
    view::Queues,
};
use crate::{
    words,
    wrap::{WIDTH, write_sentence, write_wrapped},
};

/// A longer name gets a line of its own.
const LONGEST_NAME: usize = 17;
const GAP: usize = 3;

pub fn write(view: &Queues, out: &mut dyn Write) -> io::Result<()> {
    view.report.notices.write_preface(out)?;
    let is_busy =
        |it: &&QueueAccount| view.in_detail || !it.taken().is_empty() || !it.waiting.is_empty();
    let (busy, idle): (Vec<_>, Vec<_>) = view.queues.iter().partition(is_busy);
    let widths = busy.iter().map(|queue| measure_text_width(&name_of(queue)));
    let indent = widths
        .filter(|width| *width <= LONGEST_NAME)
        .max()
        .unwrap_or(0)
        + GAP;
    for (position, queue) in busy.iter().enumerate() {
        if position > 0 {
            writeln!(out)?;
        }
        write_queue(view, queue, indent, out)?;
    }

    let mut closing = Vec::new();
    if view.queues.is_empty() && !view.report.notices.covers_forbidden_lists {
        closing.push("No queue of Kueue, Volcano or YuniKorn was found.".to_owned());
    }
    if !idle.is_empty() {
        let names: Vec<_> = idle.iter().map(|queue| queue.id.to_string()).collect();
        closing.push(format!("Idle: {}.", names.join(", ")));
    }
    if !view.in_detail && !busy.is_empty() {
        closing.push("With a queue's name, this command lists each holder and waiter.".to_owned());
    }
    if !busy.is_empty() && closing.len() + view.notes.len() > 0 {
        writeln!(out)?;
    }
    for line in closing {
        write_sentence("", &line, out)?;
    }
    let mark = format!("{} ", style("!").red().bold());
    view.notes
        .iter()
        .try_for_each(|note| write_sentence(&mark, note, out))
}

fn name_of(queue: &QueueAccount) -> String {
    printable(&queue.id.to_string()).into_owned()
}

fn write_queue(
    view: &Queues,
    queue: &QueueAccount,
    indent: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (now, resources, margin) = (
        view.report.plan.now(),
        queue.resources(),
        " ".repeat(indent),
    );
    let name = style(name_of(queue)).bold().to_string();
    let mut start = pad_str(&name, indent, Alignment::Left, None).into_owned();
    if measure_text_width(&name) + GAP > indent {
        writeln!(out, "{name}")?;
        start.clone_from(&margin);
    }
    write_sentence(
        &start,
        &headline(queue, resources.first().copied(), now),
        out,
    )?;
    let shown = if view.in_detail { resources.len() } else { 1 };
    for (position, resource) in resources.iter().take(shown).enumerate() {
        if position > 0 {
            write_sentence(&margin, &format!("{} used", usage(queue, resource)), out)?;
        }
        if let Some(bar) = Bar::new(queue, resource) {
            writeln!(out, "{margin}{}", bar.drawing())?;
            write_wrapped(&margin, bar.legend().iter().map(String::as_str), "  ", out)?;
        }
    }
    if view.in_detail {
        let holders = queue
            .holders
            .iter()
            .map(|it| holder_row(it, &resources, now));
        write_table(["STATE", "HOLDS", "FOR", "HOLDER"], holders, out)?;
        let waiters = queue
            .waiting
            .iter()
            .map(|it| waiter_row(it, &resources, now));
        write_table(["AFTER A SWEEP", "WANTS", "FOR", "WAITER"], waiters, out)?;
    }
    let remarks = remarks(view, queue, &resources);
    let held_back = view
        .held_back
        .get(&queue.id)
        .map_or(&[][..], |it| &it.notices);
    if !remarks.is_empty() || !held_back.is_empty() {
        writeln!(out)?;
    }
    for (sentence, command) in remarks {
        write_sentence("", &sentence, out)?;
        if let Some(command) = command {
            writeln!(out, "  {}", style(command).cyan())?;
        }
    }
    held_back.iter().try_for_each(|notice| notice.write(out))
}

fn age(since: Option<Time>, now: Time) -> String {
    since.map_or("-".to_owned(), |since| words::duration(now.since(since)))
}

/// Such as `ml/embeddings (driver-failed, team search)`.
fn subject(namespace: &str, name: &str, reason: Option<String>, team: Option<&Text>) -> String {
    let details: Vec<_> = reason
        .into_iter()
        .chain(team.map(|team| format!("team {team}")))
        .collect();
    match details.is_empty() {
        true => format!("{namespace}/{name}"),
        false => format!("{namespace}/{name} ({})", details.join(", ")),
    }
}

fn holder_row(holder: &Holder, resources: &[&Text], now: Time) -> [String; 4] {
    let reason = holder.reason.map(|reason| reason.to_string());
    [
        <&str>::from(holder.state).to_owned(),
        foremost(&holder.holds, resources).unwrap_or_default(),
        age(holder.since, now),
        subject(
            &holder.namespace,
            &holder.name,
            reason,
            holder.team.as_ref(),
        ),
    ]
}

fn waiter_row(waiter: &Waiter, resources: &[&Text], now: Time) -> [String; 4] {
    let prospect = match waiter.fits_after_sweep {
        Some(true) => "would fit",
        Some(false) => "would not fit",
        None => "unknown",
    };
    let name = waiter.app.as_ref().unwrap_or(&waiter.name);
    [
        prospect.to_owned(),
        wanted(waiter, resources).unwrap_or("-".to_owned()),
        age(waiter.since, now),
        subject(&waiter.namespace, name, None, waiter.team.as_ref()),
    ]
}

/// Names come last and are never cut, so that they can be copied. One that is too long gets the next line.
fn write_table(
    titles: [&str; 4],
    rows: impl Iterator<Item = [String; 4]> + Clone,
    out: &mut dyn Write,
) -> io::Result<()> {
    if rows.clone().next().is_none() {
        return Ok(());
    }
    let mut widths = [titles[0], titles[1], titles[2]].map(str::len);
    for row in rows.clone() {
        for (width, cell) in widths.iter_mut().zip(&row) {
            *width = measure_text_width(&printable(cell)).max(*width);
        }
    }
    let start = |cells: [&str; 4]| -> String {
        let pad = |(cell, width)| {
            pad_str(&printable(cell), width + GAP, Alignment::Left, None).into_owned()
        };
        cells.into_iter().zip(widths).map(pad).collect()
    };
    writeln!(out, "\n{}", style(start(titles) + titles[3]).dim())?;
    for row in rows {
        let mut start = start(row.each_ref().map(String::as_str));
        let name = row[3].split(' ').next().unwrap_or_default();
        if measure_text_width(&start) + measure_text_width(name) > WIDTH {
            writeln!(out, "{}", start.trim_end())?;
            start = " ".repeat(GAP);
        }
        write_sentence(&start, &row[3], out)?;
    }
    Ok(())
}
