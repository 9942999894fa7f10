//! The documents of `queues`, `explain` and `audit --compare`. What is serialized is a contract.

use std::collections::BTreeMap;

use serde::Serialize;
use sweeper_core::compare::{Effect, Fate};
use sweeper_core::model::{Reason, Text, Time, Uid, Verdict};
use sweeper_core::{account::QueueAccount, trail::Entry};

use super::{Daemons, Document, Grid, Lazy, Notice, Step};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Queues<'a> {
    pub(crate) version: u32,
    pub(crate) generated_at: Time,
    pub(crate) cluster: &'a str,
    pub(crate) complete: bool,
    pub(crate) queues: Vec<QueueEntry>,
    #[serde(flatten)]
    pub(crate) daemons: Daemons<'a>,
    pub(crate) warnings: Vec<String>,
    #[serde(skip)]
    pub(crate) preface: &'a [Notice],
    /// A name was given, so each holder and waiter is shown.
    #[serde(skip)]
    pub(crate) in_detail: bool,
    /// Says that no queue was found, unless the preface says why.
    #[serde(skip)]
    pub(crate) found_none: Option<String>,
    /// Warnings, such as about namespaces or kinds that were not read.
    #[serde(skip)]
    pub(crate) notes: Vec<String>,
}

#[derive(Serialize)]
pub struct QueueEntry {
    #[serde(flatten)]
    pub account: QueueAccount,
    /// What a sweep would do for it.
    #[serde(skip)]
    pub remarks: Vec<Step>,
    /// The modes and breakers that keep its leaks from being deleted.
    #[serde(skip)]
    pub held_back: Vec<Notice>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Explained<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daemon_verdicts: Option<&'a DaemonVerdicts>,
    #[serde(flatten)]
    pub report: Document<'a>,
    /// Sentences on other objects and runs with the name that was asked for, which the report leaves out.
    pub notes: &'a [String],
    pub history: &'a [Entry],
    /// The notes, and a sentence for each entry of the history.
    #[serde(skip)]
    pub remarks: Vec<String>,
    #[serde(skip)]
    pub apps: Vec<ExplainedApp>,
}

pub struct ExplainedApp {
    pub title: String,
    pub mode: String,
    pub objects: Vec<ExplainedObject>,
    pub pin: Step,
}

pub struct ExplainedObject {
    pub name: String,
    pub fate: String,
    pub verdict: Verdict,
    pub reason: Reason,
    pub why: String,
    /// A line that sums up the similar objects which are not shown.
    pub folded: Option<String>,
}

/// The daemon's verdicts, if its configuration differs from the one that `--config` names. The
/// daemon acts on these, and not on the command's.
#[derive(Default, Serialize)]
#[serde(transparent)]
pub struct DaemonVerdicts {
    pub objects: Vec<DaemonVerdict>,
    /// Each object's name, and what becomes of it.
    #[serde(skip)]
    pub entries: Vec<(String, Notice)>,
    #[serde(skip)]
    pub remarks: Vec<Notice>,
}

#[derive(Serialize)]
pub struct DaemonVerdict {
    pub kind: &'static str,
    pub name: Text,
    pub namespace: Text,
    pub uid: Uid,
    #[serde(flatten)]
    pub fate: Fate,
}

#[derive(Serialize)]
pub struct Comparison<'a> {
    /// With only the objects that would change.
    #[serde(flatten)]
    pub report: Document<'a>,
    pub compare: ComparisonSums<'a>,
    #[serde(skip)]
    pub text: Lazy<'a, ComparisonText>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ComparisonSums<'a> {
    pub config: &'a str,
    pub differs_in: &'a [&'static str],
    /// Those with the most pods that lose their logs come first.
    pub sums: Vec<KindSum<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct KindSum<'a> {
    pub namespace: &'a str,
    pub kind: &'a str,
    pub losing_logs: usize,
    pub effects: BTreeMap<Effect, usize>,
}

pub struct ComparisonText {
    pub headline: Notice,
    pub details: Vec<Notice>,
    pub problems: Vec<String>,
    pub losing_logs: Grid,
    /// In brief, the changes by which no pod loses its logs.
    pub others: Grid,
}
