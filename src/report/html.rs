//! The report as one page that needs nothing else. The totals are plain HTML; a script pages through the apps.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use askama::Template;
use serde::Serialize;

use super::{
    Report,
    grids::Grid,
    json::{Lazy, ObjectJson},
    notes::Note,
    words,
};
use crate::{
    account::{Cost, QueueTotal},
    decide::{App, Finding, tally},
    model::Resources,
    text::printable,
};

const BARS: usize = 12;
const PROBLEMS: usize = 20;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Report,
    headline: String,
    figures: Vec<(&'static str, String)>,
    charts: Vec<Chart>,
    grids: Vec<(&'static str, Grid)>,
    problems: Vec<Note>,
    closing: Note,
    /// JSON that is safe inside a script element.
    apps: String,
}

struct Chart {
    title: &'static str,
    bars: Vec<Bar>,
}

struct Bar {
    queue: String,
    /// In percent of the longest bar.
    leaked: f64,
    suspected: f64,
    label: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct AppRow<'a, Objects> {
    namespace: Cow<'a, str>,
    name: Cow<'a, str>,
    id: Cow<'a, str>,
    driver: String,
    leaked: String,
    leaks: usize,
    suspects: usize,
    cpu: f64,
    core_hours: f64,
    objects: Objects,
}

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let cost = Cost::sum(report.account.by_namespace().iter().map(|it| &it.cost));
    let or_zero = |text: String| {
        if text.is_empty() {
            "0".to_owned()
        } else {
            text
        }
    };
    let mut figures = vec![
        (
            "Leaked objects",
            report
                .count_where(|finding| finding.verdict.is_leak())
                .to_string(),
        ),
        ("CPU held", or_zero(words::amount_in(&cost.quota, "cpu"))),
        (
            "Memory held",
            or_zero(words::amount_in(&cost.quota, "memory")),
        ),
        ("Core-hours", words::number(cost.core_hours)),
        (
            "Suspects",
            report
                .plan
                .apps()
                .iter()
                .flat_map(App::suspects)
                .count()
                .to_string(),
        ),
    ];
    figures.extend((cost.gpu_hours > 0.0).then(|| ("GPU-hours", words::number(cost.gpu_hours))));

    let queues = report.worst_queues();
    let charts = [("CPU", "cpu"), ("Memory", "memory"), ("GPUs", "gpu")]
        .map(|(title, resource)| chart(title, resource, &queues));
    let worst = report.worst_apps();
    let apps = serde_json::to_string(&Lazy(|| {
        worst.iter().map(|(app, cost)| app_row(report, app, cost))
    }))?;
    let mut problems = report.problems();
    if problems.len() > PROBLEMS {
        let more = problems.split_off(PROBLEMS).len();
        problems.push(format!("… and {more} more, which the JSON report has.").into());
    }
    let grids = [
        ("Queues", report.queue_grid()),
        ("Dead apps that stay", report.dead_holder_grid()),
        ("Teams", report.team_grid()),
        ("Namespaces", report.namespace_grid()),
    ];
    let page = Page {
        report,
        headline: report.headline(),
        figures,
        charts: charts
            .into_iter()
            .filter(|chart| !chart.bars.is_empty())
            .collect(),
        grids: grids
            .into_iter()
            .filter(|(_, grid)| !grid.rows.is_empty())
            .collect(),
        problems,
        closing: report.closing(),
        apps: apps
            .replace('<', "\\u003c")
            .replace('>', "\\u003e")
            .replace('&', "\\u0026"),
    };
    page.write_into(out)?;
    writeln!(out)
}

fn chart(title: &'static str, resource: &str, queues: &[QueueTotal]) -> Chart {
    let amount = |resources: &Resources| match resource {
        "gpu" => resources.gpus(),
        name => resources.get(name).unwrap_or_default(),
    };
    let mut amounts: Vec<_> = queues
        .iter()
        .map(|total| {
            (
                total,
                amount(&total.cost.quota),
                amount(&total.waste.suspected),
            )
        })
        .collect();
    amounts.retain(|(_, leaked, suspected)| leaked.as_f64() + suspected.as_f64() > 0.0);
    amounts.sort_by_key(|&(_, leaked, suspected)| std::cmp::Reverse((leaked, suspected)));
    amounts.truncate(BARS);
    let longest = amounts
        .iter()
        .map(|(_, leaked, suspected)| leaked.as_f64() + suspected.as_f64())
        .fold(0.0, f64::max);
    let bars = amounts.into_iter().map(|(total, leaked, suspected)| {
        let parts = [(leaked, ""), (suspected, " suspected")]
            .into_iter()
            .filter(|(amount, _)| amount.as_f64() > 0.0);
        let parts: Vec<_> = parts
            .map(|(amount, what)| words::amount(resource, amount) + what)
            .collect();
        Bar {
            queue: total.id.to_string(),
            leaked: 100.0 * leaked.as_f64() / longest,
            suspected: 100.0 * suspected.as_f64() / longest,
            label: parts.join(" + "),
        }
    });
    Chart {
        title,
        bars: bars.collect(),
    }
}

fn app_row<'a>(report: &'a Report, app: &'a App, cost: &Cost) -> impl Serialize + use<'a> {
    AppRow {
        namespace: printable(&app.namespace),
        name: printable(&app.name),
        id: printable(&app.id),
        driver: report.driver_state(app),
        leaked: tally(app.leaks()),
        leaks: app.leaks().count(),
        suspects: app.suspects().count(),
        cpu: cost.quota.get("cpu").unwrap_or_default().as_f64(),
        core_hours: cost.core_hours.round(),
        objects: Lazy(move || {
            app.findings
                .iter()
                .map(move |finding| object_row(report, finding))
        }),
    }
}

/// Name, verdict, reason and remarks. An array, since field names would double the size of a large page.
fn object_row(report: &Report, finding: &Finding) -> [String; 4] {
    let object = ObjectJson::new(report, finding);
    let held = finding.holds.as_ref();
    let remarks = [
        object.outcome.map(|outcome| format!("Outcome: {outcome}.")),
        object.error.map(str::to_owned),
        object.cause.map(|cause| format!("Failed: {cause}.")),
        object
            .size
            .map(|size| format!("Size: {}.", words::amount("storage", size))),
        object
            .due
            .filter(|_| !finding.verdict.is_leak())
            .map(|due| format!("Due {due}.")),
        held.map(|held| {
            format!(
                "Holds {} in {}/{}.",
                words::resources(held.resources.iter()),
                held.scheduler,
                held.queue
            )
        }),
        (!object.cascades_to.is_empty())
            .then(|| format!("Takes along {}.", object.cascades_to.join(", "))),
        object.advice,
    ];
    let remarks = object.why.map_or_else(
        || remarks.into_iter().flatten().collect::<Vec<_>>().join(" "),
        str::to_owned,
    );
    [
        finding.object.to_string(),
        object.verdict.to_string(),
        object.reason.to_string(),
        remarks,
    ]
    .map(|text| printable(&text).into_owned())
}
