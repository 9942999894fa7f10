//! The part of the document that only the HTML page shows.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use sweeper_core::model::Reason;

use super::{Grid, Rows, Step};

pub struct Page<'a> {
    /// A CSS class. Only a report that could read everything, and found nothing left over, is `good`.
    pub tone: &'static str,
    pub is_of_a_dump: bool,
    pub figures: Vec<Figure>,
    /// The `sweep` command for all the leaks that the report shows.
    pub sweep: Option<Step>,
    /// The worst first.
    pub queues: Vec<QueueCard>,
    /// Whether the page opens with the first queue, because leaks hold its quota and it has a `step`.
    pub leads_with_a_queue: bool,
    /// What a daemon has deleted, by app. The newest is first.
    pub last_hour: Grid,
    pub statuses: BTreeMap<Status, usize>,
    /// The label of each filter, and its values.
    pub choices: [(&'static str, BTreeSet<String>); 3],
    /// The worst first.
    pub apps: Rows<'a, AppCard<'a>>,
}

pub struct Figure {
    pub name: &'static str,
    pub value: String,
    pub more: String,
}

pub struct QueueCard {
    pub name: String,
    /// A CSS class.
    pub tone: &'static str,
    /// Such as `4 GPUs leaked`.
    pub figure: String,
    /// Such as `4 GPUs, 8 cores leaked, for up to 2h.`
    pub facts: String,
    /// Such as `16 of 16 GPUs in use, 2 waiting`.
    pub usage: String,
    pub bar: Vec<Segment>,
    pub step: Option<Step>,
    pub has_apps: bool,
}

pub struct Segment {
    pub class: &'static str,
    pub label: String,
    pub percent: f64,
}

/// An app gets the first status in this list that applies to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Leaked,
    Suspect,
    Swept,
    #[strum(to_string = "Not judged")]
    Unjudged,
    Live,
    #[strum(to_string = "Awaits a driver")]
    Waiting,
    Ended,
    Kept,
}

impl Status {
    /// As it is serialized, and in the page's URL.
    pub fn key(&self) -> String {
        let key = serde_json::json!(self);
        key.as_str().unwrap_or_default().to_owned()
    }
}

/// One app in the page's list. It is embedded as JSON, from which `report.js` draws the row.
#[derive(Serialize)]
pub struct AppCard<'a> {
    pub name: &'a str,
    pub id: &'a str,
    pub namespace: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<&'a str>,
    pub queues: Vec<String>,
    pub status: Status,
    /// How much has leaked, what the sweep made of it, or why it stays.
    pub remark: String,
    pub driver: String,
    /// Seconds since the driver ended or, if it has not, was created.
    pub age: Option<u64>,
    pub figure: String,
    /// What it still holds: GPUs, cores and GiB.
    pub weight: [f64; 3],
    /// The core-hours that its leaks have wasted: as a number to sort by, and as text to show.
    pub hours: (f64, String),
    /// Seconds until its next object goes. Negative if one is overdue.
    pub due: Option<i64>,
    pub facts: Vec<(&'static str, String)>,
    pub groups: Vec<ObjectGroup>,
    pub steps: Vec<Step>,
}

/// Objects with the same fate and explanation. Giving those once keeps the page small when apps have many executors.
#[derive(Serialize)]
pub struct ObjectGroup {
    pub names: Vec<String>,
    /// What has become of them, or when they go.
    pub fate: String,
    pub reason: Reason,
    pub why: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
}
