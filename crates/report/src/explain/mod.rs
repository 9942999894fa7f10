//! `explain`: finds what a name stands for, and tells why that app's objects are still there, or who deleted them.

mod daemon;

use std::cmp::Reverse;
use std::io::{self, Write};

use itertools::{Itertools, chain};
use sweeper_core::config::{ModeSource, Policy};
use sweeper_core::decide::{App, Finding, decide, tally};
use sweeper_core::model::{Arc, Mode, Object, Pod, Role, Snapshot, Time};
use sweeper_core::text::{count, grouped, printable, shell_word};

use self::daemon::{daemons_apps, daemons_verdicts};
use crate::document::{DaemonVerdicts, Explained, ExplainedApp, ExplainedObject, Notice};
use crate::render::{json, terminal, yaml};
use crate::wording::{Story, driver_state, fold, foremost_finding, when, why_not_sparks};
use crate::words::{ago, around, only_if, or_empty};
use crate::{Format, History, Query, Report, Restraints, report::totals};

const CHOICES: usize = 20;

pub struct Explanation {
    /// Narrowed to the one app, or to none.
    report: Report,
    /// About the other runs and objects of that name, which the report leaves out.
    notes: Vec<String>,
    history: History,
    /// The name that was asked for.
    name: String,
    daemon: Option<DaemonVerdicts>,
}

impl Explanation {
    /// `restraints` has the snapshot as the daemon would read it. The error says that the name fits nothing.
    pub fn new(
        name: &str,
        mut report: Report,
        snapshot: &Snapshot,
        restraints: &Restraints,
        history: History,
    ) -> Result<Self, String> {
        let query = Query::new(name);
        let mut apps = Vec::from_iter(report.plan.apps().iter().filter(|app| query.fits(app)));
        // An id is exact, so it wins over another app that merely has it as a name.
        if apps.iter().any(|app| app.id == query.name) {
            apps.retain(|app| app.id == query.name);
        }
        apps.sort_by_key(|app| Reverse(started(app)));
        let (explained, notes) = match apps.split_first() {
            None => (None, left_out(&query, snapshot, &report)),
            Some((newest, others)) => (Some(*newest), other_runs(name, others, &report)),
        };
        let restraint = explained.map(|app| restraints.in_namespace(&app.namespace));
        let restraint = restraint.unwrap_or(restraints.first());
        let (mut ruling, mut daemon) = (Vec::from_iter(explained), None);
        if restraint.installed.is_contradicted_by(restraint.own) {
            ruling = daemons_apps(restraint, explained, &query);
            daemon = daemons_verdicts(restraint, &ruling, explained, &query);
        }
        if explained.is_none() && notes.is_empty() && history.is_empty() && daemon.is_none() {
            let hint = where_else(name, &history, &report, restraints);
            return Err(format!("nothing is called {}.{hint}", shell_word(name)));
        }
        report.notices.held_back = restraints.on(&ruling, &report.plan);
        let findings = || explained.iter().flat_map(|app| &app.findings);
        (report.warnings).retain(|text| findings().any(|it| text.contains(&*it.object.name)));
        let first = findings().next().map(|it| it.object.uid.clone());
        report.explains_an_app = first.is_some();
        let is_explained = |it: &Finding| Some(&it.object.uid) == first.as_ref();
        report.plan = (report.plan).narrowed(|app| app.findings.iter().any(is_explained));
        report.totals = totals(&report.plan, snapshot);
        Ok(Self {
            report,
            notes,
            history,
            name: name.to_owned(),
            daemon,
        })
    }

    /// The Pending drivers whose status gives no cause. The caller looks for one in their Events.
    pub fn drivers_that_wait(&self) -> Vec<Arc<Object>> {
        let drivers = self.report.plan.apps().iter().flat_map(|app| &app.drivers);
        drivers
            .filter(|it| it.pod().is_some_and(Pod::may_wait_for_a_volume))
            .cloned()
            .collect()
    }

    pub fn add_note(&mut self, note: String) {
        self.notes.insert(0, note);
    }

    pub fn write(mut self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let past = self.history.entries.iter().map(crate::history::sentence);
        let causes = crate::history::causes(&Vec::from_iter(&self.history.entries));
        let remarks = chain!(self.notes.clone(), past, causes).collect_vec();
        let notices = &mut self.report.notices;
        if format == Format::Table {
            // On a terminal, what holds the leaks back is part of the answer, so it goes on top and not among the problems.
            notices.preface.append(&mut notices.held_back);
        } else if let Some(daemon) = &self.daemon {
            // The other formats have no section for the daemon.
            let notice =
                |(name, fate): &_| Notice(vec![format!("The daemon's verdict on {name}: {fate}")]);
            notices.preface.extend(daemon.entries.iter().map(notice));
            notices.preface.extend(daemon.remarks.clone());
        }
        if !matches!(format, Format::Table | Format::Json | Format::Yaml) {
            self.report.warnings.extend(remarks.clone());
        }
        // CSV has no place for a sentence that is about none of its rows.
        if format == Format::Csv {
            self.report.log_problems();
        }
        let apps = self.report.plan.apps().iter();
        let explained = Explained {
            daemon_verdicts: self.daemon.as_ref(),
            report: self.report.document(),
            notes: &self.notes,
            history: &self.history.entries,
            remarks,
            apps: apps.map(|app| self.explain(app)).collect(),
        };
        match format {
            Format::Table => terminal::write(explained.lines(), out),
            Format::Json => json::write(&explained, out),
            Format::Yaml => yaml::write(&explained, out),
            _ => explained.report.write(format, true, out),
        }
    }

    fn explain(&self, app: &App) -> ExplainedApp {
        let by_override = match app.override_index {
            Some(index) => &format!("overrides[{index}] applies"),
            None => "No override applies",
        };
        // Under the default mode, `audit`, a Namespace's annotation does not change the app's mode. It does
        // stop a `sweep`, though, so it is named as the source.
        let (mode, source) = match (app.mode_source, app.spared_by) {
            (ModeSource::Default, Some(source)) | (source, _) => (app.mode, source),
        };
        let effect = match (mode, source) {
            (_, ModeSource::Default) => "`run` only reports its leaks, and `sweep` deletes them",
            (Mode::Enforce, _) => "a sweep deletes its leaks",
            _ if app.spared_by.is_none() => "only a sweep in mode enforce deletes its leaks",
            _ => "its leaks are reported, and no sweep deletes them",
        };
        let story = Story::new(&self.report, app);
        let objects = fold(app, &Query::new(&self.name)).into_iter();
        let objects = objects.map(|(finding, folded)| ExplainedObject {
            name: finding.object.to_string(),
            verdict: finding.verdict,
            reason: finding.reason,
            fate: self.report.fate(finding),
            why: story.reasons(finding),
            folded: (!folded.is_empty()).then(|| summary_of(folded)),
        });
        let App { name, id, .. } = app;
        ExplainedApp {
            title: format!("App {name} ({id}) in namespace {}", app.namespace),
            mode: format!("Mode {mode}, by {source}: {effect}. {by_override}."),
            objects: objects.collect(),
            pin: self.report.how_to_pin_or_unpin(app),
        }
    }
}

/// Such as `… and 1,999 pods like it (1,990 with OOMKilled, exit code 137). -o csv lists each.`
fn summary_of(folded: Vec<&Finding>) -> String {
    let cause = |it: &&Finding| Some(it.object.pod()?.cause_of_death()?.brief());
    let causes = folded.iter().filter_map(cause).counts().into_iter();
    let commonest = causes.map(|(cause, number)| (number, cause)).max();
    let cause =
        or_empty(commonest.map(|(number, cause)| format!(" ({} with {cause})", grouped(number))));
    format!("… and {} like it{cause}. -o csv lists each.", tally(folded))
}

/// For each app or object with this name that the report lacks, says why: it is in mode off, or is not Spark's.
fn left_out(query: &Query, snapshot: &Snapshot, report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    for namespace in snapshot.namespaces.values() {
        let (place, objects) = (&namespace.name, &namespace.objects);
        let policy = report.policy_in(place);
        let apps = decide(namespace, &snapshot.coverage, policy, report.plan.now()).apps;
        if let Some(app) = apps.iter().find(|app| query.fits(app)) {
            let (name, id, source) = (&app.name, &app.id, app.mode_source);
            notes.push(format!("App {name} ({id}) in {place} is in mode off, by {source}. It is neither reported nor touched."));
            continue;
        }
        for object in objects.iter().filter(|object| query.fits_object(object)) {
            let owners = object.owners.iter();
            let mut owners =
                owners.filter_map(|it| objects.iter().find(|other| other.uid == it.uid));
            let owner = owners.find(|it| it.has_role(Role::Driver) || it.is_worker());
            let cascade = " owns it, and Kubernetes deletes it along with its last owner.";
            let why = why_not_sparks(object, policy) + "." + &around(" But ", owner, cascade);
            notes.push(format!(
                "{object} in {place} is not Spark's, so spark-sweeper never deletes it: {why}"
            ));
        }
    }
    notes
}

/// When the app's newest driver was created or, if it has no driver, its oldest object.
fn started(app: &App) -> Option<Time> {
    let objects = app.findings.iter().filter_map(|it| it.object.created);
    (app.drivers.iter().filter_map(|it| it.created).max()).or(objects.min())
}

fn other_runs(name: &str, apps: &[&App], report: &Report) -> Vec<String> {
    let (name, number, now) = (
        shell_word(name),
        count(apps.len() + 1, "run"),
        report.plan.now(),
    );
    let first =
        format!("{name} fits {number}, and this is the newest. To see another, give its id:");
    let choices = apps.iter().take(CHOICES).map(|app| {
        let driver = or_empty(foremost_finding(app).map(|it| driver_state(it, now)));
        let choice = shell_word(&format!("{}/{}", app.namespace, app.id));
        let start = around("started ", started(app).map(|it| ago(it, now)), ", ");
        let fate = app.first_going().map_or("stays".into(), |at| {
            format!("begins to go {}", when(at, now))
        });
        format!("  {choice}   {start}driver {driver}, {fate}")
    });
    let more = (apps.len() > CHOICES).then(|| format!("  … and {} more", apps.len() - CHOICES));
    only_if(!apps.is_empty(), chain!([first], choices, more).collect())
}

/// For a name that was not found: what it may have been meant as, and where else to look.
fn where_else(name: &str, history: &History, report: &Report, restraints: &Restraints) -> String {
    let names = report.plan.apps().iter().flat_map(|app| {
        let objects = app.findings.iter().map(|finding| &finding.object.name);
        chain([&app.name, &app.id], objects).map(|name| name.as_str())
    });
    let near = Query::new(name).near(names.chain(history.near.iter().map(String::as_str)));
    let mut hint = match &*near.into_iter().take(5).map(shell_word).join(", ") {
        "" => " If it was deleted, --history FILE searches the daemon's log, and --archive URL an archive.".to_owned(),
        near => format!(" Did you mean: {near}"),
    };
    for entry in report.faults_to_tell() {
        hint += &format!("\n{} could not be read.", entry.resource);
    }
    let rights = report.notices.preface.first();
    if let Some(rights) = rights.filter(|_| report.notices.covers_forbidden_lists) {
        hint = format!("\n{}", printable(&rights.to_string()));
    }
    let has_archive = |policy: &Policy| policy.config.archive.url.is_some();
    let (own, installed) = (restraints.first().own, restraints.first().installed);
    if !installed.is_followed && installed.policy().is_some_and(has_archive) && !has_archive(own) {
        let flag = installed.config_flag();
        hint += &format!("\nThe daemon has an archive, which {flag} searches.");
    }
    hint
}
