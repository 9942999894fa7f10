//! `history --by`: what the swept apps held, and for how long. It keeps sums, and no entries.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::{slice, time::Duration};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use sweeper_core::account::rounded;
use sweeper_core::account::{Amounts, Money};
use sweeper_core::trail::{Entry, Held};
use sweeper_core::{config::Config, model::is_gpu};

use crate::document::Grid;
use crate::render::{csv, json, yaml};
use crate::wording::{a_month, so_far};
use crate::words::{self, NO_TEAM};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PastFormat {
    #[default]
    Table,
    Json,
    Yaml,
    Csv,
}

#[derive(Clone, Copy, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GroupBy {
    Team,
    Namespace,
    Queue,
    Cluster,
}

/// The amounts that were held, each multiplied by the hours for which it was held.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hours {
    #[serde(serialize_with = "rounded")]
    pub core_hours: f64,
    #[serde(serialize_with = "rounded")]
    pub gpu_hours: f64,
    #[serde(serialize_with = "rounded")]
    pub memory_gib_hours: f64,
}

impl Hours {
    pub fn of(entries: &[&Entry]) -> Self {
        let swept = entries.iter().filter(|it| it.may_have_taken_effect());
        let (held, mut hours) = (swept.flat_map(|it| &it.held), Self::default());
        held.unique_by(|it| &it.uid).for_each(|it| hours.add(it));
        hours
    }

    fn add(&mut self, held: &Held) {
        let hours = held.seconds as f64 / 3600.0;
        for (resource, amount) in &held.resources {
            match resource.as_str() {
                "cpu" => self.core_hours += amount * hours,
                "memory" => self.memory_gib_hours += amount / f64::from(1 << 30) * hours,
                other if is_gpu(other) => self.gpu_hours += amount * hours,
                _ => {}
            }
        }
    }

    pub fn cells(&self, spell: impl Fn(f64) -> String) -> [String; 3] {
        [self.core_hours, self.gpu_hours, self.memory_gib_hours].map(spell)
    }
}

/// Every daemon calls its own cluster `in-cluster`, so the start of the id is added.
pub fn cluster_of(entry: &Entry) -> String {
    format!("{} {:.8}", entry.cluster, entry.cluster_id)
}

pub fn for_a_spreadsheet(hours: f64) -> String {
    format!("{hours:.3}")
}

#[derive(Default, Serialize)]
struct Sum {
    apps: usize,
    objects: usize,
    #[serde(flatten)]
    hours: Hours,
    /// Its hourly rate is the average over the period that was asked for.
    #[serde(skip_serializing_if = "Money::is_unpriced")]
    cost: Money,
}

fn cost_of(held: &Held, config: &Config, period: Option<Duration>) -> Money {
    let rates = held
        .resources
        .iter()
        .map(|(name, amount)| config.prices.an_hour_of(name, *amount));
    let so_far = rates.sum::<f64>() * held.seconds as f64 / 3600.0;
    let per_hour = period.map_or(0.0, |it| so_far * 3600.0 / it.as_secs_f64().max(1.0));
    Money([(config.currency.clone(), Amounts { so_far, per_hour })].into())
}

pub struct PastSums {
    by: GroupBy,
    /// `None` for all time.
    period: Option<Duration>,
    groups: BTreeMap<String, Sum>,
    /// Hashes of what has been counted, since an object can be in several entries, and an app is in many.
    counted: HashSet<u64>,
    hasher: RandomState,
}

impl PastSums {
    pub const CAVEAT: &str =
        "This counts only what was swept. `audit` and `top` show the waste that is still there.";

    pub fn new(by: GroupBy, period: Option<Duration>) -> Self {
        Self {
            by,
            period,
            groups: BTreeMap::new(),
            counted: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    /// `config` has the prices, if any.
    pub fn add(&mut self, entry: &Entry, config: Option<&Config>) {
        let (by, team) = (self.by, entry.team.as_deref().unwrap_or_default());
        let config = config.filter(|it| !it.prices.is_empty());
        let mut count = |group: &str, object: &str, held: &[Held]| {
            self.count(group, entry, object, held, config)
        };
        match by {
            _ if !entry.may_have_taken_effect() => {}
            GroupBy::Team => count(team, &entry.uid, &entry.held),
            GroupBy::Cluster => count(cluster_of(entry).trim(), &entry.uid, &entry.held),
            GroupBy::Namespace => count(&entry.namespace, &entry.uid, &entry.held),
            GroupBy::Queue => {
                for it in &entry.held {
                    count(&it.queue_name(), &it.uid, slice::from_ref(it));
                }
            }
        }
    }

    fn count(
        &mut self,
        group: &str,
        entry: &Entry,
        object: &str,
        held: &[Held],
        config: Option<&Config>,
    ) {
        let mut is_new = |what: &[&str]| self.counted.insert(self.hasher.hash_one(what));
        let sum = self.groups.entry(group.to_owned()).or_default();
        let app = [group, &entry.cluster_id, &entry.namespace, &entry.app];
        sum.apps += usize::from(is_new(&app));
        sum.objects += usize::from(is_new(&["object", &entry.cluster_id, object]));
        let uncounted = held
            .iter()
            .filter(|it| is_new(&["held", &entry.cluster_id, &it.uid]));
        for held in uncounted {
            sum.hours.add(held);
            let cost = config.map(|it| cost_of(held, it, self.period));
            sum.cost = std::mem::take(&mut sum.cost).plus(cost.unwrap_or_default());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn write(&self, format: PastFormat, out: &mut dyn Write) -> io::Result<()> {
        let mut groups = Vec::from_iter(&self.groups);
        groups.sort_by(|(_, a), (_, b)| {
            let by_gpus = b.hours.gpu_hours.total_cmp(&a.hours.gpu_hours);
            by_gpus.then(b.hours.core_hours.total_cmp(&a.hours.core_hours))
        });
        let by = <&str>::from(self.by);
        let rows =
            |spell: fn(f64) -> String, count: fn(usize) -> String, nameless: &'static str| {
                groups.iter().map(move |(name, sum)| {
                    let name = if name.is_empty() { nameless } else { name };
                    let [cores, gpus, memory] = sum.hours.cells(spell);
                    [
                        (by, name.to_owned()),
                        (">Apps", count(sum.apps)),
                        (">Objects", count(sum.objects)),
                        (">Core-hours", cores),
                        (">GPU-hours", gpus),
                        (">GiB-hours", memory),
                        (">Cost", so_far(&sum.cost)),
                        (
                            ">A month",
                            words::only_if(self.period.is_some(), a_month(&sum.cost)),
                        ),
                    ]
                })
            };
        match format {
            PastFormat::Table if groups.is_empty() => Ok(()),
            PastFormat::Table => {
                Grid::from_iter(rows(words::hours, words::grouped, NO_TEAM)).write(out)?;
                writeln!(out, "\n{}", Self::CAVEAT)
            }
            PastFormat::Csv => {
                let currencies = groups.iter().flat_map(|(_, sum)| sum.cost.0.keys());
                let currencies = currencies.sorted().dedup().collect_vec();
                let titles = [
                    by,
                    "apps",
                    "objects",
                    "coreHours",
                    "gpuHours",
                    "memoryGibHours",
                ];
                let costs = currencies.iter().map(|it| format!("cost{it}"));
                let heading = titles
                    .map(str::to_owned)
                    .into_iter()
                    .chain(costs)
                    .collect_vec();
                let rows = rows(for_a_spreadsheet, |it| it.to_string(), "").zip(&groups);
                let rows = rows.map(|(row, (_, sum))| {
                    let cost =
                        |currency: &&String| sum.cost.0.get(*currency).map_or(0.0, |it| it.so_far);
                    let cells = row.into_iter().take(titles.len()).map(|(_, cell)| cell);
                    cells
                        .chain(currencies.iter().map(cost).map(for_a_spreadsheet))
                        .collect_vec()
                });
                csv::write_rows([heading].into_iter().chain(rows), out)
            }
            PastFormat::Json | PastFormat::Yaml => {
                let groups = groups.iter().map(|(name, sum)| {
                    let mut group = json!(sum);
                    group[by] = name.as_str().into();
                    group
                });
                let all = json!({"version": 1, "by": by, "groups": groups.collect_vec()});
                match format {
                    PastFormat::Yaml => yaml::write(&all, out),
                    _ => json::write(&all, out),
                }
            }
        }
    }
}
