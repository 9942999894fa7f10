//! What will become of an object, in the few words that every rendering leads with.

use sweeper_core::decide::Finding;
use sweeper_core::model::{Class, Outcome, Reason, Time, Verdict};

use super::reasons::why_it_stays;
use crate::{Report, words};

/// Such as `in 58s`.
pub fn when(at: Time, now: Time) -> String {
    match at > now {
        true => format!("in {}", words::duration(at.since(now))),
        false => "at the next sweep".to_owned(),
    }
}

/// Such as `goes with its driver in 58s`, or `stays: a live pod mounts it`.
pub fn prospect(finding: &Finding, now: Time) -> String {
    let (object, driver) = (&finding.object, finding.driver.as_deref());
    let Some(at) = finding.goes else {
        let is_its_only_owner = |uid| object.owners.iter().map(|it| &it.uid).eq([uid]);
        return match driver.filter(|it| it.deleted().is_some() && is_its_only_owner(&it.uid)) {
            _ if finding.reason == Reason::Terminating => "is being deleted".to_owned(),
            Some(_) => "goes with its driver, which is being deleted".to_owned(),
            None => format!("stays: {}", why_it_stays(finding, now)),
        };
    };
    let with = match finding.goes_with() {
        Some(it) if driver.is_some_and(|driver| driver.uid == it.uid) => " with its driver".into(),
        Some(it) if it.is(Class::Launcher) => format!(" with its {}", it.kind.name),
        other => words::around(" with ", other, ""),
    };
    // A healthy driver can have a delete time too: while it pulls its image, the forecast assumes that it never starts.
    let is_healthy = finding.verdict == Verdict::Keep && finding.reason == Reason::DriverLive;
    let proviso = words::only_if(
        is_healthy && !object.is_finished_pod(),
        " if nothing changes",
    );
    format!("goes{with} {}{proviso}", when(at, now))
}

impl Report {
    /// As [`Self::fate`], without the reason after "stays". It is for text that goes on to give the reason itself.
    pub(crate) fn fate_in_brief(&self, finding: &Finding) -> String {
        let mut fate = self.fate(finding);
        fate.truncate(
            fate.find(": ")
                .filter(|_| finding.goes.is_none())
                .unwrap_or(fate.len()),
        );
        fate
    }

    /// What a sweep did with the object, or else what will become of it.
    pub(crate) fn fate(&self, finding: &Finding) -> String {
        let is_gone = self.attempt(finding).is_some_and(|it| it.gone);
        let prospect = || prospect(finding, self.plan.now());
        let is_overdue = finding.goes.is_none_or(|at| at <= self.plan.now());
        String::from(match self.outcome_of(finding) {
            Some(Outcome::Deleted) if is_gone => "was deleted",
            Some(Outcome::Deleted) => "was deleted, and is terminating",
            Some(Outcome::Released) => "was released",
            Some(Outcome::AlreadyGone) => "was already gone",
            Some(Outcome::DryRun) => "is due, and passed a dry run",
            Some(Outcome::Changed) => "changed meanwhile, and was left alone",
            Some(Outcome::Deferred) if is_overdue => "is due, and was held back",
            Some(Outcome::Failed) => "is due, and its delete failed",
            Some(Outcome::Deferred) | None => return prospect(),
        })
    }
}
