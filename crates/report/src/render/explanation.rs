//! `explain` on a terminal.

use console::style;
use itertools::chain;
use sweeper_core::{model::Verdict, text::printable};

use super::terminal::{self, bold};
use crate::document::{Explained, ExplainedApp, Notice};

impl Explained<'_> {
    pub fn lines(&self) -> Vec<String> {
        let mut lines = terminal::preface(self.report.preface);
        if let Some(daemon) = self.daemon_verdicts {
            let entries = daemon.entries.iter().map(|(name, fate)| {
                let phrases = chain([format!("{name}:")], fate.0.clone());
                // A hanging indent: the first line is indented by two columns, and further lines by four.
                Notice(phrases.collect()).wrapped("    ").split_off(2)
            });
            let remarks = daemon.remarks.iter().map(|remark| remark.wrapped(""));
            let theirs = bold("By the daemon's configuration");
            let ours = bold("By this command's configuration, which the daemon does not use");
            lines = chain!([theirs], entries, remarks, [String::new()], lines, [ours]).collect();
        }
        lines.extend(self.apps.iter().flat_map(lines_of));
        let remarks = self.remarks.iter().map(|it| printable(it).into_owned());
        lines.extend(
            terminal::paragraph(remarks)
                .into_iter()
                .skip(usize::from(self.apps.is_empty())),
        );
        lines.extend(self.report.summary.problems.iter().map(terminal::step));
        lines
    }
}

fn lines_of(app: &ExplainedApp) -> Vec<String> {
    let mut lines = vec![bold(&app.title), app.mode.clone()];
    for it in &app.objects {
        let verdict = match it.verdict {
            Verdict::Delete | Verdict::Release => style(it.verdict).red(),
            Verdict::Suspect => style(it.verdict).yellow(),
            Verdict::Wait | Verdict::Keep => style(it.verdict).green(),
        };
        lines.push(format!("\n{} {}", bold(&it.name), printable(&it.fate)));
        lines.push(format!(
            "  {verdict} ({}): {}",
            it.reason,
            printable(&it.why)
        ));
        let folded = it.folded.iter();
        lines.extend(folded.map(|it| format!("  {}", style(printable(it)).dim())));
    }
    lines.push(format!("\n{}:", app.pin.text));
    chain(lines, terminal::commands(&app.pin)).collect()
}
