//! The report as JSON, written object by object. Its fields are a contract.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use sweeper_core::{
    account::{NamespaceTotal, QueueTotal, TeamTotal},
    decide::{App, Finding},
    model::{
        Arc, CauseOfDeath, Coverage, Mode, Outcome, Quantity, Reason, Resources, Text, Time, Uid,
        Verdict,
    },
    plan::Breaker,
    text::is_control,
};

use super::{Report, advice::advice, notice::DaemonsJson};

/// A sequence that is made as it is written.
pub struct Lazy<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Lazy<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReportJson<'a, Apps> {
    version: u32,
    generated_at: Time,
    cluster: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cluster_id: Option<&'a Text>,
    pub complete: bool,
    coverage: &'a [Coverage],
    apps: Apps,
    queues: Vec<QueueTotal>,
    namespaces: Vec<NamespaceTotal>,
    teams: Vec<TeamTotal>,
    breaker: &'a Breaker,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused: Option<&'a String>,
    #[serde(flatten)]
    daemons: DaemonsJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforced_leaks: Option<usize>,
    pub warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recent: Option<&'a [std::sync::Arc<sweeper_core::trail::Entry>]>,
}

#[derive(Serialize)]
pub struct AppJson<'a, Objects> {
    pub namespace: &'a str,
    pub id: &'a str,
    pub name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<&'a str>,
    pub mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#override: Option<usize>,
    pub objects: Objects,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ObjectJson<'a> {
    pub api_version: &'a str,
    pub kind: &'a str,
    pub name: &'a str,
    pub uid: &'a Uid,
    pub verdict: Verdict,
    pub reason: Reason,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scheduler: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queue: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<Arc<Resources>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cascades_to: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<CauseOfDeath<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Quantity>,
}

impl<'a> ObjectJson<'a> {
    pub fn new(report: &'a Report, finding: &'a Finding) -> Self {
        let (object, held) = (&*finding.object, finding.holds.first());
        Self {
            api_version: object.api_version(),
            kind: object.kind.name,
            name: &object.name,
            uid: &object.uid,
            verdict: finding.verdict,
            reason: finding.reason,
            due: finding.due,
            scheduler: held.as_ref().map(|held| held.scheduler),
            queue: held.as_ref().map(|held| held.queue.clone()),
            holds: held.map(|held| held.resources.clone()),
            cascades_to: finding.cascades_to().map(ToString::to_string).collect(),
            outcome: report.outcome_of(finding),
            error: report.error_of(finding),
            advice: advice(report, finding).map(|advice| advice.to_string()),
            why: report.why.get(&object.uid).map(String::as_str),
            cause: object.pod().and_then(|pod| pod.cause_of_death()),
            size: object.size(),
        }
    }
}

impl<'a, Objects> AppJson<'a, Objects> {
    pub fn new(app: &'a App, objects: Objects) -> Self {
        Self {
            namespace: &app.namespace,
            id: &app.id,
            name: &app.name,
            team: app.team.as_deref(),
            mode: app.mode,
            r#override: app.override_index,
            objects,
        }
    }
}

fn app<'a>(report: &'a Report, app: &'a App) -> impl Serialize {
    let objects = move || {
        app.findings
            .iter()
            .map(move |finding| ObjectJson::new(report, finding))
    };
    AppJson::new(app, Lazy(objects))
}

pub fn view(report: &Report) -> impl Serialize {
    let apps = move || {
        report
            .plan
            .apps()
            .iter()
            .map(move |entry| app(report, entry))
    };
    view_of(report, Lazy(apps))
}

/// The report's JSON around another list of apps, such as a comparison's.
pub fn view_of<Apps>(report: &Report, apps: Apps) -> ReportJson<'_, Apps> {
    let notices = &report.notices;
    ReportJson {
        version: 1,
        recent: report.recent.as_deref(),
        generated_at: report.plan.now(),
        cluster: &report.origin.cluster,
        cluster_id: report.origin.cluster_id.as_ref(),
        complete: report.plan.is_complete(),
        coverage: report.plan.coverage(),
        apps,
        queues: report.account.by_queue(),
        namespaces: report.account.by_namespace(),
        teams: report.account.by_team(),
        breaker: report.plan.breaker(),
        paused: report
            .outcomes
            .as_ref()
            .and_then(|swept| swept.paused.as_ref()),
        daemons: notices.daemons_json(),
        enforced_leaks: notices.enforced_leaks.as_ref().map(|(number, _)| *number),
        warnings: (notices.all().map(ToString::to_string))
            .chain(report.warnings.iter().cloned())
            .collect(),
    }
}

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    write_value(&view(report), out)
}

pub fn write_value(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(Printable(&mut *out), value)?;
    writeln!(out)
}

/// JSON escapes only the ASCII controls, and a terminal obeys others too. serde_json writes whole characters.
struct Printable<'a>(&'a mut dyn Write);

impl Write for Printable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|byte| *byte < 0x7f) {
            return self.0.write_all(bytes).map(|()| bytes.len());
        }
        for c in String::from_utf8_lossy(bytes).chars() {
            match is_control(c) {
                true => write!(self.0, "\\u{:04x}", u32::from(c))?,
                false => write!(self.0, "{c}")?,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
