//! Several clusters in one answer: the totals, the clusters that could not be read, and then each cluster's own report.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::Value;
use sweeper_core::account::Money;
use sweeper_core::model::{Resources, Verdict};

use crate::document::{Queues, StatusReport, Top};
use crate::render::{Format, json, markdown, terminal, yaml};
use crate::words::{self, count, framed};
use crate::{Report, wording::cost_of};

/// What one cluster adds to the totals.
#[derive(Default, Serialize)]
pub struct Tally {
    /// Each count as its key in JSON, its noun for the headline, and the number.
    #[serde(flatten, serialize_with = "by_key")]
    counts: Vec<(&'static str, &'static str, usize)>,
    /// What dead, stuck or idle apps hold.
    #[serde(skip_serializing_if = "Resources::is_empty")]
    wasted: Resources,
    #[serde(skip_serializing_if = "Money::is_unpriced")]
    cost: Money,
}

fn by_key<S: Serializer>(counts: &[(&str, &str, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().map(|(key, _, number)| (key, number)))
}

impl Tally {
    pub fn of_audit(report: &Report) -> Self {
        let leaks = report.count_where(|it| it.verdict.is_leak());
        let suspects = report.count_where(|it| it.verdict == Verdict::Suspect);
        Self {
            counts: vec![
                ("apps", "Spark app", report.plan.apps().len()),
                ("leakedObjects", "leaked object", leaks),
                ("suspects", "suspect", suspects),
            ],
            wasted: report.waste().resources(),
            cost: report.money(),
        }
    }

    pub fn of_queues(queues: &Queues) -> Self {
        let waiting = queues
            .queues
            .iter()
            .map(|it| it.account.waiting.len())
            .sum();
        let counts = vec![
            ("queues", "queue", queues.queues.len()),
            ("waiting", "waiting job", waiting),
        ];
        Self {
            counts,
            ..Self::default()
        }
    }

    pub fn of_top(top: &Top) -> Self {
        let idle = top.apps.iter().filter(|it| it.idle_since.is_some()).count();
        Self {
            counts: vec![
                ("apps", "live Spark app", top.apps.len()),
                ("idleApps", "idle app", idle),
            ],
            wasted: top.apps.iter().map(|it| &it.suspected).sum(),
            cost: top.cost.clone(),
        }
    }

    pub fn of_status(status: &StatusReport) -> Self {
        let all = || status.installations.iter();
        let counts = vec![
            ("installations", "installation", all().count()),
            (
                "running",
                "running daemon",
                all().filter(|it| it.running).count(),
            ),
            (
                "paused",
                "pause",
                all().filter(|it| it.paused.is_some()).count(),
            ),
        ];
        Self {
            counts,
            ..Self::default()
        }
    }

    fn add(&mut self, mut other: Self) {
        std::iter::zip(&mut other.counts, &self.counts).for_each(|(sum, part)| sum.2 += part.2);
        self.counts = other.counts;
        self.wasted.add(&other.wasted);
        self.cost = std::mem::take(&mut self.cost).plus(other.cost);
    }
}

#[derive(Default)]
pub struct Fleet {
    totals: Tally,
    /// Each cluster's report, in the format that [`Self::format_of_each`] gives.
    reports: Vec<Vec<u8>>,
    unreachable: Vec<Unreachable>,
}

#[derive(Serialize)]
struct Unreachable {
    cluster: String,
    error: String,
}

/// Its fields are a contract.
#[derive(Serialize)]
struct FleetJson<'a> {
    version: u32,
    totals: &'a Tally,
    unreachable: &'a [Unreachable],
    clusters: Vec<Value>,
}

impl Fleet {
    /// `None` for a format that holds only one cluster.
    pub fn format_of_each(format: Format) -> Option<Format> {
        match format {
            Format::Json | Format::Yaml => Some(Format::Json),
            Format::Table | Format::Markdown => Some(format),
            Format::Csv | Format::Html => None,
        }
    }

    pub fn add(&mut self, tally: Tally, report: Vec<u8>) {
        self.totals.add(tally);
        self.reports.push(report);
    }

    pub fn add_unreachable(&mut self, cluster: String, error: String) {
        self.unreachable.push(Unreachable { cluster, error });
    }

    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let unreachable = self.unreachable.iter();
        let mut unreachable =
            unreachable.map(|it| format!("{} is left out: {}", it.cluster, it.error));
        match format {
            Format::Json => return json::write(&self.as_json()?, out),
            Format::Yaml => return yaml::write(&self.as_json()?, out),
            Format::Markdown => {
                writeln!(out, "**{}**", markdown::text(&self.headline()))?;
                unreachable.try_for_each(|it| writeln!(out, "\n> {}", markdown::text(&it)))?;
            }
            _ => {
                writeln!(out, "{}", terminal::bold(&self.headline()))?;
                terminal::write(
                    unreachable.map(|it| terminal::sentence(&terminal::alarm(), &it)),
                    out,
                )?;
            }
        }
        (self.reports.iter())
            .try_for_each(|report| writeln!(out).and_then(|()| out.write_all(report)))
    }

    fn headline(&self) -> String {
        let Tally {
            counts,
            wasted,
            cost,
        } = &self.totals;
        let (read, all) = (
            self.reports.len(),
            self.reports.len() + self.unreachable.len(),
        );
        let counts = counts
            .iter()
            .map(|(_, noun, number)| count(*number, noun))
            .join(", ");
        format!(
            "{}{}{}.{}{}",
            words::only_if(read < all, format!("{read} of ")),
            count(all, "cluster"),
            framed(": ", &counts, ""),
            framed(
                " Dead, stuck or idle apps hold ",
                &words::resources(wasted),
                "."
            ),
            cost_of("Waste", cost),
        )
    }

    fn as_json(&self) -> io::Result<FleetJson<'_>> {
        let clusters = self.reports.iter().map(|it| serde_json::from_slice(it));
        Ok(FleetJson {
            version: 1,
            totals: &self.totals,
            unreachable: &self.unreachable,
            clusters: clusters.try_collect()?,
        })
    }
}
