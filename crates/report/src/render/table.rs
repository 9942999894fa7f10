//! The report on a terminal: the summary first, and about one screen of rows unless `--all` is given.

use console::style;
use itertools::chain;
use sweeper_core::text::printable;

use super::terminal::{alarm, bold, more, paragraph, preface, row_limit, step, top_of};
use crate::{document::Document, words::only_if};

const QUEUES: usize = 5;
const NAMESPACES: usize = 3;
const APPS: usize = 10;
const SUSPECTS: usize = 6;
const PROBLEMS: usize = 5;

pub fn lines(document: &Document, all: bool) -> Vec<String> {
    let (summary, tables) = (&*document.summary, &*document.tables);
    let limit = |rows| row_limit(all, rows);
    let mut lines = preface(document.preface);
    lines.push(bold(&summary.headline));
    lines.extend(summary.details().map(|it| format!("  {}", printable(it))));
    let coming = |rows| top_of(&tables.coming, limit(rows));
    lines.extend(only_if(tables.leads_with_the_coming, coming(2 * APPS)));
    lines.extend(top_of(&tables.queues, limit(QUEUES)));
    lines.extend(top_of(&tables.apps, limit(APPS)));
    lines.extend(only_if(
        !tables.leads_with_the_coming && (all || tables.apps.rows.is_empty()),
        coming(APPS / 2),
    ));
    lines.extend(top_of(&tables.dead_holders, limit(APPS)));
    lines.extend(top_of(&tables.teams, limit(NAMESPACES)));
    lines.extend(top_of(&tables.namespaces, limit(NAMESPACES)));

    let title = (!document.suspects.is_empty()).then(|| style("SUSPECTS").dim().to_string());
    lines.extend(paragraph(title));
    for ((reason, remedy), suspects) in &*document.suspects {
        lines.push(format!("{}: {remedy}", style(reason).yellow()));
        // Each reason is shown with at least one of its suspects, so that a short list has every kind of trouble.
        let most = limit((SUSPECTS / document.suspects.len()).max(1));
        let mut hidden = suspects.len();
        let shown = suspects.iter().filter(|it| all || it.stands_for > 0);
        for it in shown.take(most) {
            let alike = if all { 0 } else { it.stands_for - 1 };
            hidden -= 1 + alike;
            let alike = only_if(alike > 0, format!(" (and {alike} more of its app)"));
            let seen = format!(
                "{} {}{alike} {}. {}",
                it.namespace, it.object, it.fate, it.seen
            );
            lines.push(format!("  {}\n    {}", printable(&seen), step(&it.step)));
        }
        lines.extend(more(hidden));
    }

    let problems = summary.problems.iter().take(limit(PROBLEMS));
    let hidden = more(summary.problems.len() - problems.len());
    let closing = Some(step(&summary.closing)).filter(|it| !it.is_empty());
    let problems = problems.map(|it| alarm() + &step(it));
    lines.extend(paragraph(chain!(problems, hidden, closing)));
    lines
}
