//! One app's row: its status, its key figure, and the values that the script sorts by.

use serde::Serialize;
use strum::IntoStaticStr;
use sweeper_core::{
    decide::App,
    model::{Reason, Resources, Time, Verdict},
    text::printable,
};

use super::{
    amounts::foremost_and_rest,
    details::{Details, details},
};
use crate::{
    Report,
    grids::{NO_TEAM, foremost_finding},
    recent::Deletes,
    relief::Relief,
    words,
};

/// An app has the first that fits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Leaked,
    Suspect,
    Swept,
    Unjudged,
    Live,
    Ended,
    Kept,
}

impl Status {
    pub fn of(report: &Report, app: &App, was_swept_lately: bool) -> Self {
        let has = |reason| app.findings.iter().any(|finding| finding.reason == reason);
        if report.remaining_leaks(app).next().is_some() {
            Self::Leaked
        } else if app.suspects().next().is_some() {
            Self::Suspect
        } else if app.leaks().next().is_some() {
            Self::Swept
        } else if has(Reason::Unknown) {
            Self::Unjudged
        } else if has(Reason::Queued) || app.drivers.iter().any(|it| it.is_unfinished_pod()) {
            Self::Live
        } else if was_swept_lately {
            Self::Swept
        } else if app.findings.iter().any(|it| it.verdict == Verdict::Wait) {
            Self::Ended
        } else {
            Self::Kept
        }
    }

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Leaked => "Leaked",
            Self::Suspect => "Suspect",
            Self::Swept => "Swept",
            Self::Unjudged => "Not judged",
            Self::Live => "Live",
            Self::Ended => "Ended",
            Self::Kept => "Kept",
        }
    }
}

/// Every text in it is printable.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AppRow {
    pub name: String,
    pub id: String,
    pub namespace: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<String>,
    queues: Vec<String>,
    pub status: Status,
    /// How much has leaked, what the sweep made of it, or why it stays.
    pub remark: String,
    driver: String,
    /// Seconds since the driver ended or, if it has not, was created.
    age: Option<u64>,
    pub figure: String,
    /// What it still holds: GPUs, cores and GiB.
    weight: [f64; 3],
    hours: f64,
    /// Seconds until its next object is due. Negative if one is overdue.
    due: Option<i64>,
    #[serde(flatten)]
    pub details: Details,
}

fn text(text: &str) -> String {
    printable(text).into_owned()
}

pub fn team_of(app: &App) -> &str {
    app.team.as_deref().unwrap_or(NO_TEAM)
}

pub fn row(report: &Report, app: &App, relief: &Relief, lately: Option<&Deletes>) -> AppRow {
    let (status, now) = (Status::of(report, app, lately.is_some()), report.plan.now());
    let (driver, age) = driver(app, now);
    let holds = match relief.whole.since {
        Some(_) => relief.held.resources(),
        None => holdings(report, app),
    };
    let figure = match relief.parts().next().filter(|_| holds.is_empty()) {
        Some((fate, cost)) => {
            format!(
                "{} {}",
                foremost_and_rest(&cost.resources()).0,
                fate.to_lowercase()
            )
        }
        None => foremost_and_rest(&holds).0,
    };
    let amount = |name| holds.get(name).unwrap_or_default().as_f64();
    let staying = || app.findings.iter().filter(|it| !report.is_settled(it));
    let going = staying().filter(|it| it.verdict.is_leak() || it.verdict == Verdict::Wait);
    let remark = match report.outcome_of_app(app) {
        _ if let Some(lately) = lately.filter(|_| status == Status::Swept) => lately.counts(),
        outcome if !outcome.is_empty() => outcome,
        _ if status == Status::Leaked => {
            let objects = words::many(app.findings.len(), "object");
            format!("{} of {objects}", app.leaks().count())
        }
        _ => reasons(app, status),
    };
    AppRow {
        name: text(&app.name),
        id: text(&app.id),
        namespace: text(&app.namespace),
        team: app.team.as_deref().map(text),
        queues: app
            .queues()
            .iter()
            .map(|id| text(&id.to_string()))
            .collect(),
        status,
        remark: text(&remark),
        driver: text(&driver),
        age,
        figure: match figure.is_empty() {
            true => words::many(staying().count(), "object"),
            false => text(&figure),
        },
        weight: [
            holds.gpus().as_f64(),
            amount("cpu"),
            amount("memory") / f64::from(1 << 30),
        ],
        hours: (relief.whole.core_hours * 10.0).round() / 10.0,
        due: going
            .filter_map(|it| it.due)
            .min()
            .map(|due| due.seconds() - now.seconds()),
        details: details(report, app, relief),
    }
}

/// Its quota or, with none, what its pods take of nodes.
fn holdings(report: &Report, app: &App) -> Resources {
    let (mut quota, mut on_nodes) = (Resources::default(), Resources::default());
    for finding in app.findings.iter().filter(|it| !report.is_settled(it)) {
        if let Some(held) = finding.holds.first() {
            quota.add(&held.resources);
        }
        let pod = finding.object.pod();
        if let Some(pod) = pod.filter(|pod| pod.node.is_some() && !pod.is_finished()) {
            on_nodes.add(&pod.requests);
        }
    }
    if quota.is_empty() { on_nodes } else { quota }
}

fn driver(app: &App, now: Time) -> (String, Option<u64>) {
    let Some(finding) = foremost_finding(app) else {
        return Default::default();
    };
    let state = words::driver_state(finding, now);
    let driver = finding.driver.as_ref();
    match driver.map(|it| (it.pod().and_then(|pod| pod.ended), it.created)) {
        Some((Some(ended), _)) => (state, Some(now.since(ended).as_secs())),
        Some((None, Some(created))) => {
            let age = now.since(created);
            (
                format!("{state}, {} old", words::duration(age)),
                Some(age.as_secs()),
            )
        }
        _ => (state, None),
    }
}

/// For an app without leaks, a few words on why it is still there.
fn reasons(app: &App, status: Status) -> String {
    let findings = app.findings.iter();
    let telling = findings.filter(|it| status != Status::Suspect || it.verdict == Verdict::Suspect);
    let mut phrases: Vec<_> = telling.filter_map(|it| phrase(it.reason)).collect();
    phrases.sort_unstable();
    phrases.dedup();
    phrases.join(", ")
}

fn phrase(reason: Reason) -> Option<&'static str> {
    Some(match reason {
        Reason::DriverSucceeded
        | Reason::DriverFailed
        | Reason::DriverGone
        | Reason::ExecutorEnded
        | Reason::LauncherEnded
        | Reason::GoesWithOwner
        | Reason::DriverLive => return None,
        Reason::Terminating => "being deleted",
        Reason::Retention => "within its retention",
        Reason::Grace => "within its grace",
        Reason::Pinned => "pinned",
        Reason::ForeignOwner => "has another owner",
        Reason::Unknown => "too little is known",
        Reason::LauncherActive => "its launcher is active",
        Reason::ExternalDriver => "its driver may be outside the cluster",
        Reason::Queued => "waits for quota",
        Reason::InUse => "still in use",
        Reason::OwnsKept => "owns what must stay",
        Reason::KindDisabled => "of a kind that is not swept",
        Reason::LastOfGroup => "the last pod of a shared group",
        Reason::DriverExited => "a sidecar keeps its driver running",
        Reason::SubmissionAbandoned => "its submission broke off",
        Reason::LauncherFinished => "outlives its finished launcher",
        Reason::LauncherGone => "outlives its deleted launcher",
        Reason::DriverUnseen => "no driver to be seen",
        Reason::KueueUnfinished => "Kueue has not finished it",
        Reason::StuckTerminating => "stuck terminating",
        Reason::DriverCannotStart => "its driver cannot start",
        Reason::Starved => "finds no node",
        Reason::ExecutorsFailing => "its executors keep failing",
        Reason::ContextStopped => "Spark has stopped, and the JVM has not",
        Reason::OverMaxAge => "older than maxAge",
        Reason::LauncherStalled => "its launcher has stalled",
    })
}
