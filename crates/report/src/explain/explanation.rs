//! Finds what a name stands for, and writes its explanation.

use std::io::{self, Write};

use console::style;
use serde::Serialize;
use sweeper_core::{
    account::Account,
    config::{ModeSource, Policy},
    decide::{App, Finding, decide},
    model::{Arc, Mode, Object, Role, Snapshot, Verdict},
    text::{count, printable, shell_word},
};

use super::{
    daemon::{DaemonVerdict, DaemonVerdicts, daemons_apps},
    fold::fold,
    pin::{HOW_TO_PIN, pin_commands},
    why,
};
use crate::{Format, History, Report, Restraints, json, query::Query, table, words};

const CHOICES: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum NotExplained {
    #[error("nothing is called {name}.{hint}")]
    NotFound { name: String, hint: String },
    #[error("{name} fits {}. Give one of these in its place:{choices}", count(*.number, "app"))]
    Ambiguous {
        name: String,
        number: usize,
        choices: String,
    },
}

pub struct Explanation {
    /// Narrowed to the one app, or to none.
    pub report: Report,
    /// About objects of that name which the report leaves out.
    notes: Vec<String>,
    history: History,
    /// The name that was asked for.
    name: String,
    daemon: Option<DaemonVerdicts>,
}

impl Explanation {
    /// `restraints` has the snapshot as the daemon would read it.
    pub fn new(
        name: &str,
        mut report: Report,
        snapshot: &Snapshot,
        restraints: &Restraints,
        history: History,
    ) -> Result<Self, NotExplained> {
        let query = Query::new(name);
        let all = report.plan.apps();
        let mut apps: Vec<_> = all.iter().filter(|app| query.fits(app)).collect();
        // An id is exact, so it wins over another app that merely has it as a name.
        if apps.iter().any(|app| app.id == name) {
            apps.retain(|app| app.id == name);
        }
        let is_ambiguous = apps.len() > 1;
        let notes = if is_ambiguous {
            // A recurring job has runs that are still there, and runs that were swept. The latter are an answer too.
            let choices = ambiguous(name, &std::mem::take(&mut apps), &report);
            if history.is_empty() {
                return Err(choices);
            }
            choices.to_string().lines().map(str::to_owned).collect()
        } else if apps.is_empty() {
            left_out(&query, snapshot, &report)
        } else {
            Vec::new()
        };
        let explained = apps.first().copied();
        let (mut ruling, mut daemon) = (apps.clone(), None);
        let restraint = explained.map_or(restraints.first(), |app| {
            restraints.in_namespace(&app.namespace)
        });
        if !is_ambiguous && restraint.installed.is_contradicted_by(restraint.own) {
            ruling = daemons_apps(restraint, explained, &query);
            daemon = DaemonVerdicts::new(restraint, &ruling, explained, &query);
        }
        if apps.is_empty() && notes.is_empty() && history.is_empty() && daemon.is_none() {
            return Err(not_found(name, &history, &report, restraints));
        }
        let held_back = restraints.on(&ruling, &report.plan);
        let findings = apps.iter().flat_map(|app| &app.findings);
        let why = findings.map(|finding| (finding.object.uid.clone(), why::why(&report, finding)));
        report.why = why.collect();
        report.warnings.retain(|warning| {
            apps.iter()
                .flat_map(|app| &app.findings)
                .any(|f| warning.contains(f.object.name.as_str()))
        });
        let is_explained = |finding: &Finding| report.why.contains_key(&finding.object.uid);
        report.plan = report
            .plan
            .narrowed(|app| app.findings.iter().any(is_explained));
        report.notices.held_back = held_back;
        report.account = Account::new(&report.plan, snapshot);
        Ok(Self {
            report,
            notes,
            history,
            name: name.to_owned(),
            daemon,
        })
    }

    pub fn write(mut self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Explained<'a, R, H> {
            #[serde(skip_serializing_if = "Option::is_none")]
            daemon_verdicts: Option<Vec<DaemonVerdict>>,
            #[serde(flatten)]
            report: R,
            notes: &'a [String],
            history: H,
        }
        // On a terminal it is part of the answer, and not a remark at the end.
        if format == Format::Table {
            let notices = &mut self.report.notices;
            notices.preface.append(&mut notices.held_back);
        }
        let mut daemon_verdicts = None;
        if let Some(mut daemon) = self.daemon.take_if(|_| format != Format::Table) {
            daemon_verdicts = Some(std::mem::take(&mut daemon.objects));
            self.report.notices.preface.extend(daemon.into_notices());
        }
        let past = self.history.entries.iter().map(crate::history::sentence);
        match format {
            Format::Table => {
                self.write_top(out)?;
                self.report
                    .plan
                    .apps()
                    .iter()
                    .try_for_each(|app| write_app(&self, app, out))?;
                for remark in self.notes.iter().cloned().chain(past) {
                    writeln!(out, "{}", printable(&remark))?;
                }
                for problem in self.report.problems_after_preface() {
                    writeln!(out, "{}", table::note(&problem))?;
                }
                Ok(())
            }
            Format::Json => {
                let explained = Explained {
                    daemon_verdicts,
                    report: json::view(&self.report),
                    notes: &self.notes,
                    history: &self.history.entries,
                };
                json::write_value(&explained, out)
            }
            _ => {
                self.report
                    .warnings
                    .extend(self.notes.into_iter().chain(past));
                // CSV has no place for a sentence that is about none of its rows.
                if format == Format::Csv {
                    self.report.log_problems();
                }
                self.report.write(format, true, out)
            }
        }
    }

    fn write_top(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(daemon) = &self.daemon else {
            return self.report.notices.write_preface(out);
        };
        daemon.write(out)?;
        writeln!(out)?;
        self.report.notices.write_preface(out)?;
        let title = "By this command's configuration, which the daemon does not use";
        writeln!(out, "{}", style(title).bold())
    }
}

fn write_app(explanation: &Explanation, app: &App, out: &mut dyn Write) -> io::Result<()> {
    let title = format!(
        "App {} ({}) in namespace {}",
        app.name, app.id, app.namespace
    );
    writeln!(out, "{}", style(printable(&title)).bold())?;
    let by_override = app
        .override_index
        .map_or("No override applies".to_owned(), |index| {
            format!("overrides[{index}] applies")
        });
    // A Namespace's annotation leaves the default, `audit`, as it is. But it stops a sweep, so it is the one to name.
    let (mode, source) = match app.spared_by {
        Some(source) if app.mode_source == ModeSource::Default => (app.mode, source),
        _ => (app.mode, app.mode_source),
    };
    let effect = match (mode, source) {
        (_, ModeSource::Default) => "`run` only reports its leaks, and `sweep` deletes them",
        (Mode::Enforce, _) => "a sweep deletes its leaks",
        _ if app.spared_by.is_none() => "only a sweep in mode enforce deletes its leaks",
        _ => "its leaks are reported, and no sweep deletes them",
    };
    writeln!(out, "Mode {mode}, by {source}: {effect}. {by_override}.")?;

    let query = Query::new(&explanation.name);
    for alike in fold(app, |finding| query.fits_object(&finding.object)) {
        alike
            .shown
            .iter()
            .try_for_each(|finding| write_finding(&explanation.report, finding, out))?;
        if let Some(summary) = alike.summary() {
            writeln!(out, "  {}", style(printable(&summary)).dim())?;
        }
    }

    writeln!(out, "\n{HOW_TO_PIN}:")?;
    let mut commands = pin_commands(&explanation.report, app).into_iter();
    commands.try_for_each(|command| writeln!(out, "  {}", style(command).cyan()))
}

fn write_finding(report: &Report, finding: &Finding, out: &mut dyn Write) -> io::Result<()> {
    let verdict = match finding.verdict {
        Verdict::Delete | Verdict::Release => style(finding.verdict).red(),
        Verdict::Suspect => style(finding.verdict).yellow(),
        Verdict::Wait | Verdict::Keep => style(finding.verdict).green(),
    };
    let name = finding.object.to_string();
    writeln!(
        out,
        "\n{}: {verdict} ({})",
        style(printable(&name)).bold(),
        finding.reason
    )?;
    let why = report
        .why
        .get(&finding.object.uid)
        .map_or("", String::as_str);
    writeln!(out, "  {}", printable(why))
}

/// Says why what has this name is in no report.
fn left_out(query: &Query, snapshot: &Snapshot, report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    for namespace in snapshot.namespaces.values() {
        let policy = report.policy_in(&namespace.name);
        let apps = decide(namespace, &snapshot.coverage, policy, report.plan.now()).apps;
        if let Some(app) = apps.iter().find(|app| query.fits(app)) {
            notes.push(format!(
                "App {} ({}) in {} is in mode off, by {}. It is neither reported nor touched.",
                app.name, app.id, app.namespace, app.mode_source
            ));
            continue;
        }
        for object in namespace
            .objects
            .iter()
            .filter(|object| query.fits_object(object))
        {
            let mut owners = object.owners.iter().filter_map(|owner| {
                namespace
                    .objects
                    .iter()
                    .find(|other| other.uid == owner.uid)
            });
            let spark_owner =
                owners.find(|owner| owner.has_role(Role::Driver) || owner.is_worker());
            let cascade = spark_owner.map(|owner: &Arc<Object>| {
                format!(
                    " But {owner} owns it, and Kubernetes deletes it along with its last owner."
                )
            });
            notes.push(format!(
                "{object} in {} is not Spark's, so spark-sweeper never deletes it: {}.{}",
                namespace.name,
                why::why_not_sparks(object, policy),
                cascade.unwrap_or_default()
            ));
        }
    }
    notes
}

fn ambiguous(name: &str, apps: &[&App], report: &Report) -> NotExplained {
    let mut choices = String::new();
    for app in apps.iter().take(CHOICES) {
        let driver = app
            .findings
            .first()
            .map(|finding| words::driver_state(finding, report.plan.now()))
            .unwrap_or_default();
        let choice = shell_word(&format!("{}/{}", app.namespace, app.id));
        choices += &format!("\n  {choice}   ({}, driver {driver})", printable(&app.name));
    }
    if apps.len() > CHOICES {
        choices += &format!("\n  … and {} more", apps.len() - CHOICES);
    }
    NotExplained::Ambiguous {
        name: shell_word(name),
        number: apps.len(),
        choices,
    }
}

fn not_found(
    name: &str,
    history: &History,
    report: &Report,
    restraints: &Restraints,
) -> NotExplained {
    let names = report.plan.apps().iter().flat_map(|app| {
        let objects = app.findings.iter().map(|finding| &finding.object.name);
        [&app.name, &app.id]
            .into_iter()
            .chain(objects)
            .map(|name| name.as_str())
    });
    let near = Query::new(name).near(names.chain(history.near.iter().map(String::as_str)));
    let mut hint = match near
        .into_iter()
        .take(5)
        .map(shell_word)
        .collect::<Vec<_>>()
        .join(", ")
    {
        none if none.is_empty() => {
            " If it was deleted, --history FILE searches the daemon's log, and --archive URL an archive.".to_owned()
        }
        near => format!(" Did you mean: {near}"),
    };
    for entry in report.faults_to_tell() {
        hint += &format!("\n{} could not be read.", entry.resource);
    }
    if let Some(rights) =
        (report.notices.preface.first()).filter(|_| report.notices.covers_forbidden_lists)
    {
        hint = format!("\n{}", printable(&rights.to_string()));
    }
    let has_archive = |policy: &Policy| policy.config.archive.url.is_some();
    let (own, installed) = (restraints.first().own, restraints.first().installed);
    if !installed.is_followed && installed.policy().is_some_and(has_archive) && !has_archive(own) {
        let flag = installed.config_flag();
        hint += &format!("\nThe daemon has an archive, which {flag} searches.");
    }
    NotExplained::NotFound {
        name: shell_word(name),
        hint,
    }
}
