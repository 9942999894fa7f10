//! One app on the page: its row, and what that opens to.

use itertools::{Itertools, chain};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Mode, Outcome, Reason, Resources, Time, Verdict};
use sweeper_core::{config::ModeSource, text::count};

use super::{offer::Scope, relief::Relief};
use crate::Report;
use crate::document::{AppCard, ObjectGroup, Status};
use crate::wording::{Phrase, Story, alike, driver_state, foremost_finding, on_nodes};
use crate::words::{self, around, many, only_if};

impl Report {
    pub(super) fn status(&self, app: &App, was_swept_lately: bool) -> Status {
        let has = |reason| app.findings.iter().any(|finding| finding.reason == reason);
        let is_live = has(Reason::Queued) || app.drivers.iter().any(|it| it.is_unfinished_pod());
        match () {
            _ if self.leaks_left(app) > 0 => Status::Leaked,
            _ if app.suspects().next().is_some() => Status::Suspect,
            _ if app.leaks().next().is_some() || was_swept_lately && !is_live => Status::Swept,
            _ if has(Reason::Unknown) => Status::Unjudged,
            _ if is_live => Status::Live,
            _ if app.findings.iter().any(|it| it.verdict == Verdict::Wait) => Status::Ended,
            _ => Status::Kept,
        }
    }

    /// `lately` counts what a daemon has deleted of it in the last hour.
    pub(super) fn app_card<'a>(
        &self,
        app: &'a App,
        relief: &Relief,
        status: Status,
        lately: Option<String>,
    ) -> AppCard<'a> {
        let now = self.plan.now();
        let staying = || app.findings.iter().filter(|it| !self.is_settled(it));
        let quota = staying().filter_map(|it| Some(&*it.holds.first()?.resources));
        let holds = match (relief.whole.since, quota.sum::<Resources>()) {
            (Some(_), _) => relief.held.resources(),
            (None, quota) if quota.is_empty() => on_nodes(staying()),
            (None, quota) => quota,
        };
        let amount = |name| holds.get(name).unwrap_or_default().as_f64();
        let figure = match relief.parts().next() {
            _ if !holds.is_empty() => words::weightiest(&holds),
            Some((fate, it)) => format!("{} {}", words::weightiest(&it), fate.to_lowercase()),
            None => many(staying().count(), "object"),
        };
        let objects = many(app.findings.len(), "object");
        let remark = match (lately, self.outcome_of_app(app)) {
            (Some(lately), _) if status == Status::Swept => lately,
            (_, outcome) if !outcome.is_empty() => outcome,
            _ if status == Status::Leaked => format!("{} of {objects}", app.leaks().count()),
            _ if status == Status::Suspect => phrases(app.suspects()),
            _ => phrases(app.findings.iter()),
        };
        let going = staying().filter(|it| it.verdict.is_leak() || it.verdict == Verdict::Wait);
        let due = going.filter_map(|it| it.due).min();
        let (driver, age) = driver(app, now).unwrap_or_default();
        let gibibytes = amount("memory") / f64::from(1 << 30);
        AppCard {
            name: &app.name,
            id: &app.id,
            namespace: &app.namespace,
            team: app.team.as_deref(),
            queues: app.queues().iter().map(ToString::to_string).collect(),
            status,
            remark,
            driver,
            age,
            figure,
            weight: [holds.gpus().as_f64(), amount("cpu"), gibibytes],
            hours: (relief.whole.core_hours * 10.0).round() / 10.0,
            due: due.map(|due| due.seconds() - now.seconds()),
            facts: self.facts(app, relief),
            groups: self.groups(app),
            steps: chain(self.how_to_keep(app), self.offer(Scope::App(app))).collect(),
        }
    }

    fn facts(&self, app: &App, relief: &Relief) -> Vec<(&'static str, String)> {
        let caveat = "This command's own. The daemon uses another, and may delete sooner or later.";
        let caveat = only_if(self.notices.differs_from_a_daemon, caveat);
        let mut facts = vec![
            ("Configuration", caveat.to_owned()),
            ("Mode", self.mode(app)),
            ("Due", self.when_it_goes(app)),
        ];
        let parts = relief.parts_or("Its leaks hold");
        facts.extend(parts.map(|(name, amounts)| (name, words::in_full(&amounts))));
        facts.retain(|(_, fact)| !fact.is_empty());
        facts
    }

    fn mode(&self, app: &App) -> String {
        let mode = match (app.spared_by, app.mode, app.mode_source) {
            (_, Mode::Enforce, source) => format!("enforce, set by {source}: a sweep deletes what is due."),
            (Some(source), ..) => format!("audit, set by {source}: its leaks are reported, and stay."),
            // The default is this command's own, and says nothing of the mode in which a daemon runs.
            (None, _, ModeSource::Default) if self.outcomes.is_none() => "audit, by default. A sweep by hand deletes what is due, and so does a daemon that enforces.".into(),
            (None, _, source) => format!("audit, set by {source}: only a sweep by hand deletes what is due."),
        };
        mode + &around(" overrides[", app.override_index, "] applies.")
    }

    fn when_it_goes(&self, app: &App) -> String {
        let (now, leaks) = (self.plan.now(), self.leaks_left(app));
        let waiting = app.findings.iter().filter(|it| it.verdict == Verdict::Wait);
        let dues = Vec::from_iter(waiting.filter_map(|it| it.due).filter(|due| *due > now));
        let at = |due: &Time| {
            let wait = words::duration(due.since(now));
            format!("in {wait}, at {}", words::moment(*due))
        };
        let objects = count(dues.len(), "object");
        let later = match (dues.iter().min().map(at), dues.iter().max().map(at)) {
            (Some(first), Some(last)) if !dues.iter().all_equal() => {
                format!("{objects} later: the first {first}, and the last {last}.")
            }
            (first, _) => around(&format!("{objects} "), first, "."),
        };
        let overdue = only_if(leaks > 0, count(leaks, "object") + " now.");
        words::join([overdue, later], " ")
    }

    fn groups(&self, app: &App) -> Vec<ObjectGroup> {
        let story = Story::new(self, app);
        let groups = alike(app, |finding| {
            let (why, step) = story.evidence(finding);
            let why = why + &around(" The sweep met this: ", self.error_of(finding), "");
            (self.fate(finding), finding.reason, why, step)
        });
        let groups = groups.map(|((fate, reason, why, step), findings)| ObjectGroup {
            names: findings.iter().map(|it| it.object.to_string()).collect(),
            fate,
            reason,
            why,
            step,
        });
        groups.collect()
    }

    fn fate(&self, finding: &Finding) -> String {
        let is_gone = self.attempt(finding).is_some_and(|it| it.gone);
        let wait = finding.due.map(|due| due.since(self.plan.now()));
        String::from(match (self.outcome_of(finding), finding.verdict, wait) {
            (Some(Outcome::Deleted), ..) if is_gone => "Deleted",
            (Some(Outcome::Deleted), ..) => "Deleted, terminating",
            (Some(Outcome::Released), ..) => "Released",
            (Some(Outcome::AlreadyGone), ..) => "Already gone",
            (Some(Outcome::DryRun), ..) => "Due now, dry run",
            (Some(Outcome::Changed), ..) => "Changed meanwhile",
            (Some(Outcome::Deferred), ..) => "Due now, deferred",
            (Some(Outcome::Failed), ..) => "Failed",
            (None, Verdict::Delete | Verdict::Release, _) => "Due now",
            (None, Verdict::Suspect, _) => "Suspect",
            _ if finding.reason == Reason::Terminating => "Terminating",
            _ if finding.reason == Reason::GoesWithOwner => "Goes with its owner",
            (None, Verdict::Wait, Some(wait)) => {
                return format!("Due in {}", words::duration(wait));
            }
            (None, Verdict::Wait | Verdict::Keep, _) => "Kept",
        })
    }
}

fn phrases<'a>(findings: impl Iterator<Item = &'a Finding>) -> String {
    let reasons = findings.map(|it| it.reason).unique();
    let phrases = reasons.map(|reason| Phrase { reason }.to_string());
    words::join(phrases.sorted(), ", ")
}

/// How its driver stands, and the seconds since it ended or, if it has not, was created.
fn driver(app: &App, now: Time) -> Option<(String, Option<u64>)> {
    let finding = foremost_finding(app)?;
    let driver = finding.driver.as_ref();
    let ended = driver.and_then(|it| it.pod()?.ended);
    let created = driver.and_then(|it| it.created).filter(|_| ended.is_none());
    let state = driver_state(finding, now) + &around(", ", words::age(created, now), " old");
    Some((state, ended.or(created).map(|it| now.since(it).as_secs())))
}
