//! The verdicts of a daemon whose configuration is not the one that `--config` names. They are the ones that come true.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use console::style;
use serde::Serialize;
use sweeper_core::{
    compare::Fate,
    decide::{App, Finding},
    model::{Mode, Text, Time, Uid},
    plan::mode_under,
    text::printable,
};

use super::fold::fold;
use crate::{notice::Notice, query::Query, restraint::Restraint, words};

pub struct DaemonVerdicts {
    /// Each object's name, and what becomes of it.
    entries: Vec<(String, Notice)>,
    remarks: Vec<Notice>,
    pub objects: Vec<DaemonVerdict>,
}

#[derive(Serialize)]
pub struct DaemonVerdict {
    kind: &'static str,
    name: String,
    namespace: Text,
    uid: Uid,
    #[serde(flatten)]
    fate: Fate,
}

/// What the daemon makes of the app that is explained, or without one, of the name. Its labels may group objects otherwise.
pub fn daemons_apps<'r>(
    restraint: &'r Restraint,
    explained: Option<&App>,
    query: &Query,
) -> Vec<&'r App> {
    let uids: HashSet<_> = (explained.iter())
        .flat_map(|app| &app.findings)
        .map(|finding| &finding.object.uid)
        .collect();
    let is_meant = |app: &&App| match explained {
        Some(_) => (app.findings.iter()).any(|finding| uids.contains(&finding.object.uid)),
        None => query.fits(app),
    };
    let apps = restraint.unattended().apps().iter();
    apps.filter(is_meant).collect()
}

impl DaemonVerdicts {
    /// `None` if neither the daemon nor the command knows such an app.
    pub fn new(
        restraint: &Restraint,
        apps: &[&App],
        explained: Option<&App>,
        query: &Query,
    ) -> Option<Self> {
        let (policy, plan) = (restraint.installed.policy()?, restraint.unattended());
        let mut verdicts = Self {
            entries: Vec::new(),
            remarks: Vec::new(),
            objects: Vec::new(),
        };
        if apps.is_empty() {
            let cause = match mode_under(policy, explained?, restraint.snapshot) {
                (Mode::Off, source) => format!("mode off, set by {source}."),
                _ => "it does not count these objects as Spark's.".to_owned(),
            };
            let remark = Notice::from(["The daemon leaves this app alone:", &cause]);
            verdicts.remarks.push(remark);
        }
        apps.iter()
            .for_each(|app| verdicts.add(app, query, plan.now()));
        if !plan.is_complete() {
            verdicts.remarks.push(Notice::from([
                "You could not read all that the daemon does,",
                "so it may delete what is `unknown` here.",
            ]));
        }
        Some(verdicts)
    }

    fn add(&mut self, app: &App, query: &Query, now: Time) {
        for alike in fold(app, |finding| query.fits_object(&finding.object)) {
            let shown = alike.shown.iter();
            self.entries.extend(
                shown.map(|finding| (finding.object.to_string(), fate_in_words(app, finding, now))),
            );
            if let (Some(folded), Some((_, last))) = (alike.folded(), self.entries.last_mut()) {
                last.0.push(format!("And {folded} like it."));
            }
        }
        let effect = match app.mode {
            Mode::Enforce => "it deletes what is due.",
            _ => "it only reports what is due.",
        };
        let mode = format!("The daemon has this app in mode {}:", app.mode);
        self.remarks.push(Notice::from([&mode, effect]));
        self.objects
            .extend(app.findings.iter().map(|finding| DaemonVerdict {
                kind: finding.object.kind.name,
                name: finding.object.name.to_string(),
                namespace: app.namespace.clone(),
                uid: finding.object.uid.clone(),
                fate: Fate::new(app, finding, now),
            }));
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", style("By the daemon's configuration").bold())?;
        for (name, fate) in &self.entries {
            let phrases = [format!("{}:", printable(name))].into_iter();
            let mut lines = Vec::new();
            Notice(phrases.chain(fate.0.iter().cloned()).collect())
                .write_after("    ", &mut lines)?;
            // The name stands out to the left of any further line.
            out.write_all(&lines[2..])?;
        }
        (self.remarks.iter()).try_for_each(|remark| remark.write_after("", out))
    }

    /// For the formats that have no section for them.
    pub fn into_notices(self) -> impl Iterator<Item = Notice> {
        let entries = self
            .entries
            .into_iter()
            .map(|(name, fate)| Notice(vec![format!("The daemon's verdict on {name}: {fate}")]));
        entries.chain(self.remarks)
    }
}

fn fate_in_words(app: &App, finding: &Finding, now: Time) -> Notice {
    let verdict = format!("{} ({})", finding.verdict, finding.reason);
    let deadline = match finding.due {
        Some(due) if due > now => format!("due at {due}, in {}", words::duration(due.since(now))),
        Some(due) if finding.verdict.is_leak() => format!("due since {due}"),
        _ => return Notice(vec![format!("{verdict}.")]),
    };
    let proviso = match app.mode {
        Mode::Enforce => "",
        _ => ", but not enforced",
    };
    Notice(vec![format!("{verdict}, {deadline}{proviso}.")])
}
