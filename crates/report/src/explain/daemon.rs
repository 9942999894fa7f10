//! What a daemon makes of the app, if its configuration is not the one that `--config` names.

use std::collections::HashSet;

use itertools::chain;
use sweeper_core::decide::{App, Finding, tally};
use sweeper_core::model::{Mode, Time};
use sweeper_core::{compare::Fate, plan::mode_under};

use crate::document::{DaemonVerdict, DaemonVerdicts, Notice};
use crate::words::{around, only_if};
use crate::{Query, restraints::Restraint, wording::fold, wording::prospect};

/// The apps in the daemon's plan that share objects with `explained`, or without that, the apps that fit the name.
/// There can be several, since the daemon's app labels may group the objects differently.
pub fn daemons_apps<'r>(
    restraint: &'r Restraint,
    explained: Option<&App>,
    query: &Query,
) -> Vec<&'r App> {
    let findings = explained.iter().flat_map(|app| &app.findings);
    let uids: HashSet<_> = findings.map(|finding| &finding.object.uid).collect();
    let is_meant = |app: &&App| match explained {
        Some(_) => (app.findings.iter()).any(|finding| uids.contains(&finding.object.uid)),
        None => query.fits(app),
    };
    let apps = restraint.unattended().apps().iter();
    apps.filter(is_meant).collect()
}

/// `None` if neither the daemon nor the command knows such an app.
pub fn daemons_verdicts(
    restraint: &Restraint,
    apps: &[&App],
    explained: Option<&App>,
    query: &Query,
) -> Option<DaemonVerdicts> {
    let (policy, plan) = (restraint.installed.policy()?, restraint.unattended());
    let mut verdicts = DaemonVerdicts::default();
    let mut remark = |first: &str, second: &str| verdicts.remarks.push([first, second].into());
    if apps.is_empty() {
        let cause = match mode_under(policy, explained?, restraint.snapshot) {
            (Mode::Off, source) => &format!("mode off, set by {source}."),
            _ => "it does not count these objects as Spark's.",
        };
        remark("The daemon leaves this app alone:", cause);
    }
    for app in apps {
        for (finding, folded) in fold(app, query) {
            let fate = fate_in_words(app, finding, plan.now());
            let more = (!folded.is_empty()).then(|| format!("And {} like it.", tally(folded)));
            let fate = Notice(chain([fate], more).collect());
            verdicts.entries.push((finding.object.to_string(), fate));
        }
        let effect = match app.mode {
            Mode::Enforce => "it deletes what is due.",
            _ => "it only reports what is due.",
        };
        let mode = format!("The daemon has this app in mode {}:", app.mode);
        remark(&mode, effect);
        let objects = app.findings.iter().map(|finding| DaemonVerdict {
            kind: finding.object.kind.name,
            name: finding.object.name.clone(),
            namespace: app.namespace.clone(),
            uid: finding.object.uid.clone(),
            fate: Fate::new(app, finding, plan.now()),
        });
        verdicts.objects.extend(objects);
    }
    if !plan.is_complete() {
        let cause = "You could not read all that the daemon does,";
        remark(cause, "so it may delete what is `unknown` here.");
    }
    Some(verdicts)
}

fn fate_in_words(app: &App, finding: &Finding, now: Time) -> String {
    let at = around(", at ", finding.goes.filter(|at| *at > now), "");
    let proviso = only_if(
        app.mode != Mode::Enforce && finding.goes.is_some(),
        ", but is not enforced",
    );
    format!("{}{at}{proviso}.", prospect(finding, now))
}
