//! `top`: the live apps, those that waste most first.

use itertools::chain;
use sweeper_core::account::{Cost, State};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Holding, Quantity, Readings, Reason, Resources, Snapshot};

use crate::Report;
use crate::document::{Top, TopApp, Uses};
use crate::wording::{cost_of, on_nodes, phrase, resource_of};
use crate::words::{self, count, only_if, or_empty};

impl<'a> Top<'a> {
    pub fn new(report: &'a Report, snapshot: &Snapshot) -> Self {
        let (plan, readings) = (&report.plan, snapshot.readings.as_ref());
        let readings = readings.and_then(|it| it.as_deref().ok());
        let live = || {
            plan.apps()
                .iter()
                .filter(|app| app.findings.iter().any(is_a_live_pod))
        };
        let mut apps = Vec::from_iter(live().map(|app| report.line_of(app, readings)));
        apps.sort_by(|a, b| {
            let by_money = b.waste_per_hour.total_cmp(&a.waste_per_hour);
            let by_size = by_money.then_with(|| b.waste.weight().cmp(&a.waste.weight()));
            by_size.then_with(|| b.holds.weight().cmp(&a.holds.weight()))
        });
        let holds: Resources = apps.iter().map(|app| &app.holds).sum();
        let idle = || apps.iter().filter(|app| app.idle_since.is_some());
        let idle_holds: Resources = idle().map(|app| &app.holds).sum();
        let cost = live().map(|app| report.money_of(app)).sum();
        let headline = format!(
            "{}: {}{}{}.{}",
            report.origin.cluster,
            count(apps.len(), "live Spark app"),
            words::framed(", with ", &words::resources(&holds), ""),
            words::framed(
                &format!(". Idle: {}, with ", count(idle().count(), "app")),
                &words::resources(&idle_holds),
                ""
            ),
            cost_of("What is idle or stuck", &cost),
        );
        let faults = report.faults_to_tell().map(|it| words::incomplete(it, ""));
        let notes = Vec::from_iter(chain(faults, report.warnings.iter().cloned()));
        let hint = "To see what they use and which are idle, give --prometheus URL.";
        Self {
            version: 1,
            generated_at: plan.now(),
            cluster: &report.origin.cluster,
            complete: plan.is_complete(),
            warnings: chain(report.notices.all(), notes.clone()).collect(),
            preface: &report.notices.preface,
            hint: only_if(snapshot.readings.is_none() && !apps.is_empty(), hint),
            apps,
            cost,
            headline,
            notes,
        }
    }
}

fn is_a_live_pod(finding: &Finding) -> bool {
    let has_a_driver =
        (finding.driver.as_ref()).map_or(!finding.driver_gone, |it| it.is_unfinished_pod());
    finding.object.is_spark_pod()
        && finding.object.is_unfinished_pod()
        && has_a_driver
        && !finding.leftover
}

fn live_pods(app: &App) -> impl Iterator<Item = &Finding> {
    app.findings.iter().filter(|it| is_a_live_pod(it))
}

/// An app's quota and its pods' requests are the same cores, so this takes the greatest of them and not their sum.
fn held_by(app: &App) -> Resources {
    let findings = || app.findings.iter().filter(|it| !it.leftover);
    let mut most = Holding::of_an_app(findings().flat_map(|it| &it.holds));
    most.raise_to(&on_nodes(findings()));
    most
}

/// `None` if none of its pods has data.
fn cores_used_by(app: &App, readings: &Readings) -> Option<f64> {
    let cores = live_pods(app).filter_map(|it| Some(readings.of(&it.object)?.cores));
    cores
        .reduce(|sum, it| sum + it)
        .map(|sum| (sum * 1000.0).round() / 1000.0)
}

impl Report {
    fn line_of<'a>(&'a self, app: &'a App, readings: Option<&Readings>) -> TopApp<'a> {
        let (config, holds) = (&self.policy_in(&app.namespace).config, held_by(app));
        let cores = readings.and_then(|it| cores_used_by(app, it));
        // A stuck or idle app wastes all that it holds, and a working app the cores that it leaves unused. An
        // app without usage data is ranked by all that it holds.
        let mut waste = Resources::default();
        match cores.and_then(|it| it.to_string().parse::<Quantity>().ok()) {
            Some(used) => {
                waste.add_one(&"cpu".into(), holds.cores().unwrap_or_default().less(used))
            }
            None => waste = holds.clone(),
        }
        let suspected = Cost::of(app, State::Suspected, self.plan.now()).resources();
        waste.raise_to(&suspected);
        let (suspect, is_priced) = (app.suspects().next(), !config.prices.is_empty());
        let remark = suspect.filter(|it| it.reason != Reason::Idle);
        TopApp {
            namespace: &app.namespace,
            id: &app.id,
            name: &app.name,
            team: app.team.as_deref(),
            started: live_pods(app).filter_map(|it| it.object.created).min(),
            uses: cores.map(|cpu| Uses { cpu }),
            idle_since: app.idle_since,
            suspect: suspect.map(|it| it.reason),
            cost_per_hour: is_priced
                .then(|| (config.prices.an_hour_of_all(&holds) * 1e6).round() / 1e6),
            currency: is_priced.then_some(&config.currency),
            remark: or_empty(
                remark.map(|it| format!("{}: {}", it.reason, phrase(it.reason, resource_of(it)))),
            ),
            waste_per_hour: config.prices.an_hour_of_all(&waste),
            waste,
            suspected,
            holds,
        }
    }
}
