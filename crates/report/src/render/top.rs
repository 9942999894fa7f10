//! `top` on a terminal.

use std::io::{self, Write};

use itertools::{Itertools, chain};
use sweeper_core::{account::HOURS_A_MONTH, model::rank};

use super::terminal::{self, alarm, bold, more, paragraph, preface, sentence, top_of};
use super::{PlainFormat, json, yaml};
use crate::document::{Grid, Top};
use crate::wording::price;
use crate::words::{self, age, only_if, or_empty};

const APPS: usize = 20;

impl Top<'_> {
    /// `all` lifts the table's limit on rows.
    pub fn write(&self, format: PlainFormat, all: bool, out: &mut dyn Write) -> io::Result<()> {
        match format {
            PlainFormat::Table => terminal::write(self.lines(all), out),
            PlainFormat::Json => json::write(self, out),
            PlainFormat::Yaml => yaml::write(self, out),
        }
    }

    fn lines(&self, all: bool) -> Vec<String> {
        let (now, most) = (self.generated_at, terminal::row_limit(all, APPS));
        let grid = Grid::from_iter(self.apps.iter().take(most).map(|app| {
            let gpus_and_cores =
                words::by_weight(&app.holds).filter(|it| rank(it.0) < rank("memory"));
            let cost = app.cost_per_hour.zip(app.currency);
            [
                ("App", app.name.to_owned()),
                ("Namespace", app.namespace.to_owned()),
                ("Team", or_empty(app.team)),
                (
                    ">Holds",
                    gpus_and_cores
                        .map(|(name, it)| words::with_unit(name, it))
                        .join(", "),
                ),
                (">Uses", or_empty(app.uses.map(|it| cores(it.cpu)))),
                ("Age", or_empty(age(app.started, now))),
                ("Idle", or_empty(age(app.idle_since, now))),
                (
                    ">A month",
                    or_empty(cost.map(|(it, currency)| price(it * HOURS_A_MONTH, currency))),
                ),
                ("Suspect", app.remark.clone()),
            ]
        }));
        let notes = self.notes.iter().map(|it| sentence(&alarm(), it));
        let hint = Some(self.hint.to_owned()).filter(|it| !it.is_empty());
        Vec::from_iter(chain!(
            preface(self.preface),
            [bold(&self.headline)],
            top_of(&grid, most),
            more(self.apps.len() - grid.rows.len()),
            paragraph(chain(notes, hint)),
        ))
    }
}

fn cores(number: f64) -> String {
    let number = words::number(number);
    format!("{number} core{}", only_if(number != "1", "s"))
}
