//! `history --by`: what the swept apps held, and for how long. It keeps sums, and no entries.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::slice;

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use sweeper_core::model::is_gpu;
use sweeper_core::trail::{Entry, Held};

use crate::document::Grid;
use crate::render::{csv, json, yaml};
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
}

/// What was held, times for how long.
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

fn rounded<S: serde::Serializer>(hours: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64((hours * 1000.0).round() / 1000.0)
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

pub fn for_a_spreadsheet(hours: f64) -> String {
    format!("{hours:.3}")
}

#[derive(Default, Serialize)]
struct Sum {
    apps: usize,
    objects: usize,
    #[serde(flatten)]
    hours: Hours,
}

pub struct PastSums {
    by: GroupBy,
    groups: BTreeMap<String, Sum>,
    /// Hashes of what has been counted, since an object can be in several entries, and an app is in many.
    counted: HashSet<u64>,
    hasher: RandomState,
}

impl PastSums {
    pub fn new(by: GroupBy) -> Self {
        Self {
            by,
            groups: BTreeMap::new(),
            counted: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    pub fn add(&mut self, entry: &Entry) {
        let team = entry.team.as_deref().unwrap_or_default();
        match self.by {
            _ if !entry.may_have_taken_effect() => {}
            GroupBy::Team => self.count(team, entry, &entry.uid, &entry.held),
            GroupBy::Namespace => self.count(&entry.namespace, entry, &entry.uid, &entry.held),
            GroupBy::Queue => {
                for it in &entry.held {
                    self.count(&it.queue_name(), entry, &it.uid, slice::from_ref(it));
                }
            }
        }
    }

    fn count(&mut self, group: &str, entry: &Entry, object: &str, held: &[Held]) {
        let mut is_new = |what: &[&str]| self.counted.insert(self.hasher.hash_one(what));
        let sum = self.groups.entry(group.to_owned()).or_default();
        let app = [group, &entry.cluster_id, &entry.namespace, &entry.app];
        sum.apps += usize::from(is_new(&app));
        sum.objects += usize::from(is_new(&["object", object]));
        let uncounted = held.iter().filter(|it| is_new(&["held", &it.uid]));
        uncounted.for_each(|it| sum.hours.add(it));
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
                    ]
                })
            };
        match format {
            PastFormat::Table if groups.is_empty() => Ok(()),
            PastFormat::Table => {
                Grid::from_iter(rows(words::hours, words::grouped, NO_TEAM)).write(out)
            }
            PastFormat::Csv => {
                writeln!(out, "{by},apps,objects,coreHours,gpuHours,memoryGibHours")?;
                let rows = rows(for_a_spreadsheet, |it| it.to_string(), "");
                csv::write_rows(rows.map(|row| row.map(|(_, cell)| cell)), out)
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
