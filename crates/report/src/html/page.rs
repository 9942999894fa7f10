//! Puts the page together. The apps are written one by one, so that only the output grows with their number.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use askama::Template;
use sweeper_core::{decide::App, text::printable};

use super::{
    apps::{self, AppRow, Status, team_of},
    overview::{self, Figure, Step},
    queues::{self, QueueRow},
};
use crate::{Report, grids::Grid, json::Lazy, offer::Scope};

/// How many are shown before the rest is folded away.
const QUEUES: usize = 4;
const PROBLEMS: usize = 3;
/// The JSON has the others.
const ALL_PROBLEMS: usize = 200;
const APPS_WITHOUT_A_SCRIPT: usize = 100;
const SCRIPT: &str = include_str!("../page/report.js");

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Report,
    /// Such as the daemon's own verdicts, or the pause. They come before all that this command has worked out.
    preface: Vec<Step>,
    tone: &'static str,
    figures: Vec<Figure>,
    staying: Vec<String>,
    /// The first of the queues, if leaks hold it and it has a step of its own.
    worst_queue: Option<&'a QueueRow>,
    /// For all that the report shows.
    sweep: Option<Step>,
    problems: Folded<'a, Step>,
    queues: Folded<'a, QueueRow>,
    statuses: BTreeMap<Status, usize>,
    /// Each filter's name, its label, and its values.
    choices: [(&'static str, &'static str, BTreeSet<String>); 3],
    first_apps: Vec<AppRow>,
    /// Each with its title, and the filter that its first column links to.
    grids: Vec<(&'static str, &'static str, Grid)>,
}

struct Folded<'a, T> {
    shown: &'a [T],
    rest: &'a [T],
}

impl<'a, T> Folded<'a, T> {
    /// A fold takes a line itself, so it never hides just one.
    fn after(number: usize, all: &'a [T]) -> Self {
        let (shown, rest) = all.split_at(if all.len() > number + 1 {
            number
        } else {
            all.len()
        });
        Self { shown, rest }
    }
}

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(report.top_of_page(None).as_bytes())?;
    report.write_rest_of_page(out)
}

impl Report {
    pub fn write_rest_of_page(&self, out: &mut dyn Write) -> io::Result<()> {
        let worst = self.worst_apps();
        let (last_hour, _) = self.last_hour();
        let swept = |app: &App| last_hour.get(&(app.namespace.clone(), app.id.clone()));
        let rows = || {
            worst
                .iter()
                .map(|(app, relief)| apps::row(self, app, relief, swept(app)))
        };
        let (queues, problems) = (queues::rows(self), problems(self));
        let mut statuses = BTreeMap::new();
        for app in self.plan.apps() {
            *statuses
                .entry(Status::of(self, app, swept(app).is_some()))
                .or_default() += 1;
        }
        let grids = [
            ("Deleted in the last hour", "q", self.last_hour_grid()),
            ("Dead apps that stay", "namespace", self.dead_holder_grid()),
            ("Waste by team", "team", self.team_grid()),
            ("Leaks by namespace", "namespace", self.namespace_grid()),
        ];
        let page = Page {
            report: self,
            preface: Vec::from_iter(self.preface().map(Step::from)),
            tone: overview::tone(self),
            figures: overview::figures(self),
            staying: self.what_stays(),
            worst_queue: queues
                .first()
                .filter(|queue| queue.is_leaking() && queue.step.is_some() && !self.is_narrowed()),
            sweep: self.offer(Scope::Report).map(Step::from),
            problems: Folded::after(PROBLEMS, &problems),
            queues: Folded::after(QUEUES, &queues),
            statuses,
            choices: choices(self),
            first_apps: rows().take(APPS_WITHOUT_A_SCRIPT).collect(),
            grids: Vec::from_iter(grids.into_iter().filter(|(.., grid)| !grid.rows.is_empty())),
        };
        page.write_into(out)?;
        write!(out, "\n<script id=\"data\" type=\"application/json\">")?;
        serde_json::to_writer(InsideAScript(out), &Lazy(rows))?;
        writeln!(
            out,
            "</script>\n<script>\n{SCRIPT}</script>\n</body>\n</html>"
        )
    }
}

fn problems(report: &Report) -> Vec<Step> {
    let mut problems = report.problems_after_preface();
    if problems.len() > ALL_PROBLEMS {
        let more = problems.split_off(ALL_PROBLEMS).len();
        problems.push(format!("… and {more} more, which the JSON report has.").into());
    }
    problems.into_iter().map(Step::from).collect()
}

fn choices(report: &Report) -> [(&'static str, &'static str, BTreeSet<String>); 3] {
    let (apps, text) = (
        || report.plan.apps().iter(),
        |it: &str| printable(it).into_owned(),
    );
    let queues = apps().flat_map(|app| app.queues());
    let has_teams = apps().any(|app| app.team.is_some());
    let teams = apps().filter(|_| has_teams).map(|app| text(team_of(app)));
    [
        (
            "queue",
            "Queue",
            queues.map(|id| text(&id.to_string())).collect(),
        ),
        (
            "namespace",
            "Namespace",
            apps().map(|app| text(&app.namespace)).collect(),
        ),
        ("team", "Team", teams.collect()),
    ]
}

/// Escapes `<`, the one character with which JSON could end its script element. JSON has it only inside strings.
struct InsideAScript<'a>(&'a mut dyn Write);

impl Write for InsideAScript<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for (position, part) in bytes.split(|byte| *byte == b'<').enumerate() {
            if position > 0 {
                self.0.write_all(b"\\u003c")?;
            }
            self.0.write_all(part)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
