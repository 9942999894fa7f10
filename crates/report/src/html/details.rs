//! What an app's row opens to: its mode, when it goes, `explain`'s sentences, and the commands to keep or sweep it.

use std::{collections::HashMap, time::Duration};

use serde::Serialize;
use sweeper_core::{
    config::{Keep, ModeSource},
    decide::{App, Finding},
    model::{
        Mode, Object, Outcome, RETENTION_ANNOTATION, Reason, RetentionWish, Role, Time, Verdict,
    },
    text::{count, printable},
};

use super::{
    amounts::{in_full, moment},
    overview::Step,
};
use crate::{
    Report,
    advice::{advice, kubectl_name},
    explain::{HOW_TO_PIN, pin_commands, why},
    offer::Scope,
    relief::Relief,
    words,
};

/// Every text in it is printable.
#[derive(Serialize)]
pub struct Details {
    pub facts: Vec<(&'static str, String)>,
    pub groups: Vec<Group>,
    pub steps: Vec<Step>,
}

/// Objects of which the same is to be said. Saying it once keeps a large page small, and an app with many executors short.
#[derive(Serialize)]
pub struct Group {
    pub names: Vec<String>,
    /// What has become of them, or when they go.
    pub fate: String,
    pub reason: Reason,
    pub why: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
}

pub fn details(report: &Report, app: &App, relief: &Relief) -> Details {
    let mut facts = vec![("Mode", mode(report, app))];
    if report.notices.differs_from_a_daemon {
        let caveat = "This command's own. The daemon uses another, and may delete sooner or later.";
        facts.insert(0, ("Configuration", caveat.to_owned()));
    }
    facts.extend(when_it_goes(report, app).map(|when| ("Due", when)));
    facts.extend(relief.parts().map(|(name, cost)| {
        let name = if relief.is_untouched() {
            "Its leaks hold"
        } else {
            name
        };
        (name, printable(&in_full(&cost.resources())).into_owned())
    }));
    let sweep = report.offer(Scope::App(app)).map(Step::from);
    let steps = [pin(report, app), retention(report, app), sweep];
    Details {
        facts,
        groups: groups(report, app),
        steps: steps.into_iter().flatten().collect(),
    }
}

fn mode(report: &Report, app: &App) -> String {
    let mode = match (app.spared_by, app.mode, app.mode_source) {
        (_, Mode::Enforce, source) => format!("enforce, set by {source}: a sweep deletes what is due."),
        (Some(source), ..) => format!("audit, set by {source}: its leaks are reported, and stay."),
        // The default is this command's own, and says nothing of the mode in which a daemon runs.
        (None, _, ModeSource::Default) if report.outcomes.is_none() => {
            "audit, by default. A sweep by hand deletes what is due, and so does a daemon that enforces.".to_owned()
        }
        (None, _, source) => format!("audit, set by {source}: only a sweep by hand deletes what is due."),
    };
    match app.override_index {
        Some(index) => format!("{mode} overrides[{index}] applies."),
        None => mode,
    }
}

fn when_it_goes(report: &Report, app: &App) -> Option<String> {
    let now = report.plan.now();
    let leaks = report.remaining_leaks(app).count();
    let waiting = app.findings.iter().filter(|it| it.verdict == Verdict::Wait);
    let dues: Vec<_> = waiting
        .filter_map(|it| it.due)
        .filter(|due| *due > now)
        .collect();
    let at = |due: Time| format!("in {}, at {}", words::duration(due.since(now)), moment(due));
    let later = dues
        .iter()
        .min()
        .zip(dues.iter().max())
        .map(|(&first, &last)| {
            let objects = count(dues.len(), "object");
            match first == last {
                true => format!("{objects} {}.", at(first)),
                false => format!(
                    "{objects} later: the first {}, and the last {}.",
                    at(first),
                    at(last)
                ),
            }
        });
    let overdue = (leaks > 0).then(|| format!("{} now.", count(leaks, "object")));
    let sentences = Vec::from_iter(overdue.into_iter().chain(later));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn groups(report: &Report, app: &App) -> Vec<Group> {
    let (mut groups, mut positions) = (Vec::<Group>::new(), HashMap::new());
    let mut findings: Vec<_> = app.findings.iter().collect();
    // The driver is the subject of every other object's sentences.
    findings.sort_by_key(|finding| !finding.object.has_role(Role::Driver));
    for finding in findings {
        let group = group(report, finding);
        let command = group.step.as_ref().map(|step| step.commands.clone());
        let likeness = (group.fate.clone(), group.reason, group.why.clone(), command);
        let position = *positions.entry(likeness).or_insert(groups.len());
        match groups.get_mut(position) {
            Some(alike) => alike.names.extend(group.names),
            None => groups.push(group),
        }
    }
    groups
}

fn group(report: &Report, finding: &Finding) -> Group {
    let explained = report.why.get(&finding.object.uid).cloned();
    let mut sentences = explained.unwrap_or_else(|| why(report, finding));
    // A suspect's command gets a box of its own.
    let step = advice(report, finding).map(|advice| {
        sentences = sentences.replace(&advice.what_to_do(), advice.remedy);
        Step::from(advice.step)
    });
    if let Some(error) = report.error_of(finding) {
        sentences = format!("{sentences} The sweep met this: {error}");
    }
    Group {
        names: vec![printable(&finding.object.to_string()).into_owned()],
        fate: fate(report, finding),
        reason: finding.reason,
        why: printable(&sentences).into_owned(),
        step,
    }
}

fn fate(report: &Report, finding: &Finding) -> String {
    let attempt = report.outcomes.as_ref().and_then(|it| it.attempt(finding));
    let fate = match (report.outcome_of(finding), finding.verdict) {
        (Some(Outcome::Deleted), _) if attempt.is_some_and(|it| it.gone) => "Deleted",
        (Some(Outcome::Deleted), _) => "Deleted, terminating",
        (Some(Outcome::Released), _) => "Released",
        (Some(Outcome::AlreadyGone), _) => "Already gone",
        (Some(Outcome::DryRun), _) => "Due now, dry run",
        (Some(Outcome::Changed), _) => "Changed meanwhile",
        (Some(Outcome::Deferred), _) => "Due now, deferred",
        (Some(Outcome::Failed), _) => "Failed",
        (None, Verdict::Delete | Verdict::Release) => "Due now",
        (None, Verdict::Suspect) => "Suspect",
        (None, Verdict::Wait) => match (finding.reason, finding.due) {
            (Reason::Terminating, _) => "Terminating",
            (Reason::GoesWithOwner, _) => "Goes with its owner",
            (_, Some(due)) => {
                return format!("Due in {}", words::duration(due.since(report.plan.now())));
            }
            (_, None) => "Kept",
        },
        (None, Verdict::Keep) => "Kept",
    };
    fate.to_owned()
}

/// Whether the sweep has deleted an object that a pin or a retention would be set on: a driver, a launcher, or an
/// object that has neither. The command to annotate it would fail.
fn has_lost_its_cover(report: &Report, app: &App) -> bool {
    let mut deleted = app
        .leaks()
        .filter(|leak| report.is_settled(leak) && leak.verdict == Verdict::Delete);
    deleted.any(|leak| {
        let cover = leak.driver.as_ref().or(leak.launcher.as_ref());
        cover.is_none_or(|cover| cover.uid == leak.object.uid)
    })
}

fn pin(report: &Report, app: &App) -> Option<Step> {
    (!has_lost_its_cover(report, app)).then(|| Step {
        text: HOW_TO_PIN.to_owned(),
        commands: pin_commands(report, app),
        effect: String::new(),
    })
}

fn retention(report: &Report, app: &App) -> Option<Step> {
    let with_pods = app.findings.iter().filter(|it| it.object.pod().is_some());
    let holders = with_pods.filter_map(|it| it.driver.as_ref().or(it.launcher.as_ref()));
    let mut holders: Vec<&Object> = holders.map(|it| &**it).collect();
    holders.sort_unstable_by_key(|it| (it.kind.name, &it.name));
    holders.dedup_by_key(|it| it.uid.clone());
    if holders.is_empty() || has_lost_its_cover(report, app) {
        return None;
    }
    let (value, length) = match days_that_keep_longer(report, app, &holders) {
        Some(days) => (format!("{days}d"), format!("for {days} days from its end")),
        None => ("never".to_owned(), "for ever".to_owned()),
    };
    let names: Vec<_> = holders.into_iter().map(kubectl_name).collect();
    let annotation = format!("{RETENTION_ANNOTATION}={value}");
    let names = names.iter().map(String::as_str);
    let arguments = ["annotate"]
        .into_iter()
        .chain(names)
        .chain([&annotation, "--overwrite"]);
    Some(Step {
        text: format!("To keep only its finished pods and their logs, {length}"),
        commands: vec![report.kubectl(&app.namespace, &Vec::from_iter(arguments))],
        effect: String::new(),
    })
}

/// The annotation can shorten a retention too, and a command that says "keep" must not. `None` is for ever.
fn days_that_keep_longer(report: &Report, app: &App, holders: &[&Object]) -> Option<u64> {
    let configured = report.policy_in(&app.namespace).config.retention.0;
    let mut longest = Duration::ZERO;
    for retention in [configured.succeeded, configured.failed]
        .into_iter()
        .flatten()
    {
        let Keep::For(span) = retention else {
            return None;
        };
        longest = longest.max(span);
    }
    let launchers = app.findings.iter().filter_map(|it| it.launcher.as_deref());
    for wish in holders
        .iter()
        .copied()
        .chain(launchers)
        .flat_map(|holder| holder.marks().retention_wishes())
    {
        let RetentionWish::For(span) = wish else {
            return None;
        };
        longest = longest.max(*span);
    }
    let now = report.plan.now();
    for pod in app.findings.iter().filter(|it| it.object.is_finished_pod()) {
        let Some(ended) = pod.driver.as_ref().and_then(|it| it.ended()) else {
            continue;
        };
        if pod.reason == Reason::Retention && pod.due.is_none() {
            return None;
        }
        longest = longest.max(pod.due.unwrap_or(now).max(now).since(ended));
    }
    // A day more at least, so that the command is worth running.
    [7, 30, 90, 365]
        .into_iter()
        .find(|days| Duration::from_hours(24 * (days - 1)) >= longest)
}
