//! The document of `audit`, `sweep` and the daemon. Serialized, it is the JSON report, whose fields are a contract.

use std::sync::Arc;

use serde::Serialize;
use sweeper_core::account::{Account, Money, NamespaceTotal, QueueTotal, TeamTotal};
use sweeper_core::compare::{Effect, Fate};
use sweeper_core::model::{CauseOfDeath, Coverage, Mode, Outcome, Quantity};
use sweeper_core::model::{Reason, Resources, Time, Uid, Verdict};
use sweeper_core::schedulers::Hierarchy;
use sweeper_core::{plan::Breaker, trail::Entry};

use super::{Grid, Lazy, Notice, Page, Rows, Step};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Document<'a> {
    pub(crate) version: u32,
    pub(crate) generated_at: Time,
    pub(crate) cluster: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cluster_id: Option<&'a str>,
    pub(crate) complete: bool,
    pub(crate) coverage: &'a [Coverage],
    pub(crate) apps: Rows<'a, AppEntry<'a>>,
    #[serde(flatten)]
    pub(crate) totals: &'a Totals,
    #[serde(skip_serializing_if = "Money::is_unpriced")]
    pub(crate) cost: Money,
    pub(crate) breaker: &'a Breaker,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) paused: Option<&'a str>,
    #[serde(flatten)]
    pub(crate) daemons: Daemons<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) enforced_leaks: Option<usize>,
    pub(crate) warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) recent: Option<&'a [Arc<Entry>]>,

    // The remaining fields are not serialized. They hold the same facts in words, for the formats that people read.
    #[serde(skip)]
    pub(crate) app_count: usize,
    /// What a reader must know before the report.
    #[serde(skip)]
    pub(crate) preface: &'a [Notice],
    #[serde(skip)]
    pub(crate) summary: Lazy<'a, Summary>,
    #[serde(skip)]
    pub(crate) tables: Lazy<'a, Tables>,
    /// The largest first.
    #[serde(skip)]
    pub(crate) suspects: Lazy<'a, Vec<SuspectsOfAReason>>,
    #[serde(skip)]
    pub(crate) page: Lazy<'a, Page<'a>>,
}

/// The sums by queue, namespace and team. A daemon keeps them current as objects change, and its gauges show them.
#[derive(Serialize)]
pub struct Totals {
    pub(crate) queues: Vec<QueueTotal>,
    pub(crate) namespaces: Vec<NamespaceTotal>,
    pub(crate) teams: Vec<TeamTotal>,
    #[serde(skip)]
    pub account: Account,
    /// The queues whose own objects were read.
    #[serde(skip)]
    pub hierarchy: Hierarchy,
}

impl Totals {
    pub fn new(account: Account, hierarchy: Hierarchy) -> Self {
        Self {
            queues: account.by_queue(),
            namespaces: account.by_namespace(),
            teams: account.by_team(),
            hierarchy,
            account,
        }
    }
}

#[derive(Serialize)]
pub struct AppEntry<'a> {
    pub namespace: &'a str,
    pub id: &'a str,
    pub name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<&'a str>,
    pub mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#override: Option<usize>,
    pub objects: Vec<ObjectEntry<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ObjectEntry<'a> {
    pub api_version: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
    pub uid: &'a Uid,
    pub verdict: Verdict,
    pub reason: &'static str,
    #[serde(flatten)]
    pub details: ObjectDetails<'a>,
    #[serde(flatten)]
    pub change: Option<ChangeEntry>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ObjectDetails<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goes: Option<GoesEntry>,
    /// In words: when the object goes, why it stays, or what a sweep did with it.
    #[serde(skip)]
    pub fate: Option<Lazy<'a, String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scheduler: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queue: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<&'a Resources>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cascades_to: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<CauseOfDeath<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Quantity>,
}

#[derive(Serialize)]
pub struct GoesEntry {
    pub at: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
}

/// What another configuration would make of an object.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ChangeEntry {
    #[serde(skip)]
    pub before: Fate,
    pub then: Fate,
    pub effect: Effect,
    pub loses_logs: bool,
}

/// `daemon` is the first daemon that was found. `daemons` lists them all, and is there only if there are several.
#[derive(Serialize)]
pub struct Daemons<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daemon: Option<&'a DaemonSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daemons: Option<&'a [DaemonSummary]>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DaemonSummary {
    pub name: String,
    /// `None` if its configuration could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differs_in: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paused: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub breaker_open_in: Vec<String>,
}

/// The lines that open and close a report.
pub struct Summary {
    pub headline: String,
    /// Such as `Freed: 8 cpu. Still held: 2 cpu.`, once a sweep has let go of anything.
    pub freed: Option<String>,
    /// How many of the leaks a daemon's modes would delete.
    pub enforced: Option<String>,
    /// The suspects and what piles up, each with the setting that would clear it.
    pub staying: Vec<String>,
    /// What went wrong or held the sweep back, the most serious first.
    pub problems: Vec<Step>,
    /// Such as `3 objects wait for their retention, 1 is kept.`
    pub no_leaks: String,
    /// The last line: `no_leaks`, followed by the next step to take.
    pub closing: Step,
}

impl Summary {
    /// The lines under the headline.
    pub fn details(&self) -> impl Iterator<Item = &String> {
        self.freed.iter().chain(&self.enforced).chain(&self.staying)
    }
}

/// Each table has its worst row first.
pub struct Tables {
    pub queues: Grid,
    pub apps: Grid,
    /// The apps with objects that a later sweep will delete, the soonest first.
    pub coming: Grid,
    /// Whether `coming` is shown first, because `--due-within` was given.
    pub leads_with_the_coming: bool,
    /// With `--queue`: the dead apps that hold its quota with objects that are not leaks, or not yet.
    pub dead_holders: Grid,
    pub teams: Grid,
    pub namespaces: Grid,
}

/// A reason and its remedy, with the suspects that have this reason.
pub type SuspectsOfAReason = ((Reason, String), Vec<Suspect>);

pub struct Suspect {
    pub namespace: String,
    pub object: String,
    pub fate: String,
    /// What is wrong, for how long, and what the app holds.
    pub seen: String,
    pub step: Step,
    /// A short list shows only the first of an app's suspects with the same kind and reason. For that first
    /// one, this is how many there are. For the others it is zero.
    pub stands_for: usize,
}
