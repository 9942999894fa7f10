//! One app on the HTML page: its row in the list, and the details that open under the row.

use itertools::{Itertools, chain};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Holding, Mode, Reason, Time, Verdict};
use sweeper_core::{config::ModeSource, text::count};

use super::{offer::Scope, relief::Relief};
use crate::Report;
use crate::document::{AppCard, ObjectGroup, Status};
use crate::wording::{
    Story, alike, cost_of, driver_state, foremost_finding, on_nodes, phrase, resource_of,
};
use crate::words::{self, around, only_if};

impl Report {
    pub(super) fn status(&self, app: &App, was_swept_lately: bool) -> Status {
        let has = |reason| app.findings.iter().any(|finding| finding.reason == reason);
        let is_live =
            has(Reason::ExternalDriver) || app.drivers.iter().any(|it| it.is_unfinished_pod());
        match () {
            _ if self.leaks_left(app) > 0 => Status::Leaked,
            _ if app.suspects().next().is_some() => Status::Suspect,
            _ if app.leaks().next().is_some() || was_swept_lately && !is_live => Status::Swept,
            _ if has(Reason::Unknown) => Status::Unjudged,
            _ if is_live => Status::Live,
            _ if app.findings.iter().any(awaits_a_driver) => Status::Waiting,
            _ if app.findings.iter().any(|it| it.verdict == Verdict::Wait) => Status::Ended,
            _ => Status::Kept,
        }
    }

    /// `lately` says what a daemon did to the app in the last hour, such as `3 deleted`.
    pub(super) fn app_card<'a>(
        &self,
        app: &'a App,
        relief: &Relief,
        status: Status,
        lately: Option<String>,
    ) -> AppCard<'a> {
        let now = self.plan.now();
        let staying = || app.findings.iter().filter(|it| !self.is_settled(it));
        let quota = Holding::of_an_app(staying().flat_map(|it| &it.holds));
        let holds = match (relief.whole.since, quota) {
            (Some(_), _) => relief.held.resources(),
            (None, quota) if quota.is_empty() => on_nodes(staying()),
            (None, quota) => quota,
        };
        let amount = |name| holds.get(name).unwrap_or_default().as_f64();
        let figure = match relief.parts().next() {
            _ if !holds.is_empty() => words::weightiest(&holds),
            Some((fate, it)) => format!("{} {}", words::weightiest(&it), fate.to_lowercase()),
            None => count(staying().count(), "object"),
        };
        let objects = count(app.findings.len(), "object");
        let remark = match (lately, self.outcome_of_app(app)) {
            (Some(lately), _) if status == Status::Swept => lately,
            (_, outcome) if !outcome.is_empty() => outcome,
            _ if status == Status::Leaked => {
                format!("{} of {objects}", words::grouped(app.leaks().count()))
            }
            _ if status == Status::Suspect => phrases(app.suspects()),
            _ => phrases(app.findings.iter()),
        };
        let due = staying().filter_map(|it| it.goes).min();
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
            hours: (
                relief.whole.core_hours,
                words::hours(relief.whole.core_hours),
            ),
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
            ("Goes", self.when_it_goes(app)),
            ("Mode", self.mode(app)),
            (
                "Cost",
                cost_of("Its waste", &self.money_of(app)).trim().to_owned(),
            ),
        ];
        let parts = relief.parts_or("Its leaks hold");
        facts.extend(parts.map(|(name, amounts)| (name, words::resources(&amounts))));
        facts.retain(|(_, fact)| !fact.is_empty());
        facts
    }

    fn mode(&self, app: &App) -> String {
        let mode = match (app.spared_by, app.mode, app.mode_source) {
            (_, Mode::Enforce, source) => format!("enforce, set by {source}: a sweep deletes what is due."),
            (Some(source), ..) => format!("audit, set by {source}: its leaks are reported, and stay."),
            // The default mode is that of this command. A daemon on the same cluster may well enforce.
            (None, _, ModeSource::Default) if self.outcomes.is_none() => "audit, by default. A sweep by hand deletes what is due, and so does a daemon that enforces.".into(),
            (None, _, source) => format!("audit, set by {source}: only a sweep by hand deletes what is due."),
        };
        mode + &around(" overrides[", app.override_index, "] applies.")
    }

    fn when_it_goes(&self, app: &App) -> String {
        let (now, left) = (
            self.plan.now(),
            app.findings.iter().filter(|it| !self.is_settled(it)),
        );
        let going = left.filter_map(|it| it.goes);
        let (dues, overdue): (Vec<_>, Vec<_>) = going.partition(|at| *at > now);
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
        let overdue = only_if(
            !overdue.is_empty(),
            count(overdue.len(), "object") + " at the next sweep.",
        );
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
}

/// A submission that has just begun, an app in a queue, or one that its operator has yet to start or to retry.
fn awaits_a_driver(finding: &Finding) -> bool {
    let launcher = finding.object.launcher();
    let has_had_none = finding.driver.is_none() && !finding.driver_gone;
    finding.reason == Reason::Queued
        || launcher.is_some_and(|it| !it.is_final && !it.is_retained())
        || finding.reason == Reason::Grace
            && has_had_none
            && finding.launcher.is_none()
            && finding.object.kind.class.is_group()
}

/// The findings' reasons as one list, without those that the app's status and its driver's state already show.
fn phrases<'a>(findings: impl Iterator<Item = &'a Finding>) -> String {
    let is_telling = |it: &&Finding| {
        !it.verdict.is_leak() && !matches!(it.reason, Reason::GoesWithOwner | Reason::DriverLive)
    };
    let findings = findings.filter(is_telling).unique_by(|it| it.reason);
    let phrases = findings.map(|it| phrase(it.reason, resource_of(it)));
    words::join(phrases.sorted(), ", ")
}

/// The state of the app's driver, and the seconds since the driver ended or, if it has not, was created.
fn driver(app: &App, now: Time) -> Option<(String, Option<u64>)> {
    let finding = foremost_finding(app)?;
    let driver = finding.driver.as_ref();
    let ended = driver.and_then(|it| it.pod()?.ended);
    let created = driver.and_then(|it| it.created).filter(|_| ended.is_none());
    let state = driver_state(finding, now) + &around(", ", words::age(created, now), " old");
    Some((state, ended.or(created).map(|it| now.since(it).as_secs())))
}
