//! `status` on a terminal.

use std::io::{self, Write};

use itertools::chain;
use sweeper_core::model::{EVERYWHERE, Mode};
use sweeper_core::text::{printable, some_of};

use super::terminal::{self, alarm, bold, paragraph, top_of};
use super::{PlainFormat, json, yaml};
use crate::document::{BrakesStatus, Grid, InstallationStatus, StatusReport};
use crate::words::{ago, around, count, framed, grouped, only_if};

const APPS: usize = 10;

impl StatusReport {
    /// `all` lifts the table's limit on rows.
    pub fn write(&self, format: PlainFormat, all: bool, out: &mut dyn Write) -> io::Result<()> {
        let each = self
            .installations
            .iter()
            .flat_map(|it| paragraph(self.lines_of(it, all)));
        match format {
            PlainFormat::Table => terminal::write(each.skip(1), out),
            PlainFormat::Json => json::write(self, out),
            PlainFormat::Yaml => yaml::write(self, out),
        }
    }

    fn lines_of(&self, it: &InstallationStatus, all: bool) -> Vec<String> {
        let (now, cluster, name) = (self.generated_at, &self.cluster, &it.name);
        let state = match (it.running, &it.brakes) {
            (true, _) => "is running",
            (false, Some(_)) => "is not running",
            (false, None) => "cannot be seen",
        };
        let paused = only_if(it.paused.is_some(), ", and deletes are paused");
        let renewed = around(
            "its Lease was renewed ",
            it.renewed.map(|at| ago(at, now)),
            "",
        );
        let scope = framed(
            " in ",
            &some_of(&it.enforce_namespaces, 5),
            ", and audit elsewhere",
        );
        let facts = [
            ("Version", it.version.clone()),
            (
                "Mode",
                it.mode
                    .map(|mode| format!("{mode}{}", only_if(mode == Mode::Enforce, scope))),
            ),
            (
                "Leader",
                it.brakes.as_ref().map(|_| {
                    it.leader.clone().unwrap_or("none".into()) + &framed(", ", &renewed, "")
                }),
            ),
            (
                "Last sweep",
                it.last_sweep
                    .as_ref()
                    .map(|it| format!("{}, {}", ago(it.at, now), meaning_of(&it.result))),
            ),
            (
                "Pause",
                it.brakes
                    .as_ref()
                    .map(|_| it.paused.clone().unwrap_or("none".into())),
            ),
            ("Brakes", it.brakes.as_ref().map(brakes)),
            (
                "Last hour",
                it.deletes_in_last_hour
                    .map(|number| count(number, "object") + " deleted"),
            ),
        ];
        let facts = facts
            .into_iter()
            .filter_map(|(name, fact)| Some(format!("  {name:12}{}", printable(&fact?))));
        let swept = Grid::from_iter(it.swept.iter().map(|app| {
            [
                ("When", ago(app.at, now)),
                ("Namespace", app.namespace.clone()),
                ("Swept", app.message.clone()),
            ]
        }));
        let warnings = it
            .warnings
            .iter()
            .map(|it| terminal::sentence(&alarm(), it));
        let headline = bold(&format!("{cluster}: {name} {state}{paused}."));
        chain!(
            [headline],
            facts,
            top_of(&swept, terminal::row_limit(all, APPS)),
            paragraph(warnings)
        )
        .collect()
    }
}

fn meaning_of(result: &str) -> &str {
    match result {
        "success" => "which succeeded",
        "partial" => "in which something could not be read or deleted. Its log says what",
        "failure" => "which failed. Its log says why",
        other => other,
    }
}

fn brakes(it: &BrakesStatus) -> String {
    let budget = around(" of ", it.budget.map(grouped), "");
    let breaker = match &it.breaker_open_in[..] {
        [] => "closed".to_owned(),
        [everywhere] if everywhere == EVERYWHERE => "open".to_owned(),
        namespaces => format!("open in {}", some_of(namespaces, 5)),
    };
    format!(
        "{}{budget} deletes spent in this period; the breaker is {breaker}",
        grouped(it.spent)
    )
}
