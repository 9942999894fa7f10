//! The answer, before any detail: the leaks, then the suspects, then what piles up.

use std::collections::BTreeMap;

use sweeper_core::{
    config::FinishedExecutors,
    decide::{App, Finding, Witness, tally},
    model::{Class, Object, Outcome, Reason, Role},
    text::count,
};

use super::{Report, words};

/// Objects that are of no more use and stay all the same, and what would clear them.
struct Pile {
    objects: usize,
    sentence: String,
}

impl Report {
    pub(super) fn headline(&self) -> String {
        let found = match self.blindness() {
            Some(blindness) => format!("nothing could be judged, as {}", blindness.cause),
            None => self.what_was_found(),
        };
        format!(
            "{}: {found}. {}.",
            self.origin.cluster,
            self.what_was_done()
        )
    }

    fn what_was_found(&self) -> String {
        let leaks = self.count_where(|finding| finding.verdict.is_leak());
        let apps = self.plan.apps().iter();
        let leaking = apps.filter(|app| app.leaks().next().is_some()).count();
        let apps = count(self.plan.apps().len(), "Spark app");
        let queue = self.plan.filter().queue.as_ref();
        let scope = queue
            .map(|queue| format!(" with quota in {queue}"))
            .unwrap_or_default();
        let (found, link) = match leaks {
            0 => (format!("no leaked objects in {apps}{scope}"), "but"),
            _ => (
                format!(
                    "{} in {leaking} of {apps}{scope}",
                    count(leaks, "leaked object")
                ),
                "with",
            ),
        };
        let suspects = self.plan.apps().iter().flat_map(App::suspects).count();
        let piled = self.piles().iter().map(|pile| pile.objects).sum();
        let piling = || format!("{} piling up", words::many(piled, "object"));
        let more = match (suspects, piled) {
            (0, 0) => String::new(),
            (_, 0) => format!(", {link} {}", words::many(suspects, "suspect")),
            (0, _) => format!(", {link} {}", piling()),
            _ => format!(
                ", {link} {} and {}",
                words::many(suspects, "suspect"),
                piling()
            ),
        };
        let partly = if self.plan.is_complete() {
            ""
        } else {
            ", as far as it could be read"
        };
        format!("{found}{more}{partly}")
    }

    fn what_was_done(&self) -> String {
        if let Some(last_hour) = self.last_hour_in_words() {
            let waiting = self.plan.findings().filter(|it| !self.is_settled(it));
            return match self.outcome_counts(waiting) {
                none if none.is_empty() => last_hour,
                some => format!("{last_hour}. Still there: {some}"),
            };
        }
        let removed = self.count_where(|finding| {
            matches!(
                self.outcome_of(finding),
                Some(Outcome::Deleted | Outcome::Released)
            )
        });
        match self.outcome_counts(self.plan.findings()) {
            none if none.is_empty() => "Nothing was deleted".to_owned(),
            some if removed == 0 => format!("Nothing was deleted: {some}"),
            some => some,
        }
    }

    /// The lines under the headline.
    pub(super) fn headline_details(&self) -> Vec<String> {
        let freed = self.relief_in_words().into_iter();
        let enforced = self.enforced_in_words();
        freed.chain(enforced).chain(self.what_stays()).collect()
    }

    /// How many of the leaks a daemon's modes would delete.
    pub(super) fn enforced_in_words(&self) -> Option<String> {
        let (_, sentence) = self.notices.enforced_leaks.as_ref()?;
        self.has_leaks().then(|| sentence.clone())
    }

    /// The suspects and the piles, each with the setting that would clear it.
    pub(super) fn what_stays(&self) -> Vec<String> {
        let mut by_setting = BTreeMap::<_, BTreeMap<Reason, usize>>::new();
        for suspect in self.plan.apps().iter().flat_map(App::suspects) {
            let reasons = by_setting.entry(setting_that_clears(suspect)).or_default();
            *reasons.entry(suspect.reason).or_default() += 1;
        }
        let suspects = by_setting.into_iter().map(|(setting, reasons)| {
            let counts = reasons
                .iter()
                .map(|(reason, number)| format!("{number} {reason}"));
            format!("{}: {setting}", Vec::from_iter(counts).join(", "))
        });
        suspects
            .chain(self.piles().into_iter().map(|pile| pile.sentence))
            .collect()
    }

    fn piles(&self) -> Vec<Pile> {
        let mut disabled = BTreeMap::<_, Vec<&Finding>>::new();
        let mut marked = Vec::new();
        for finding in self.plan.findings() {
            let object = &finding.object;
            match finding.reason {
                Reason::KindDisabled => disabled
                    .entry(object.kind.listed_as())
                    .or_default()
                    .push(finding),
                Reason::ForeignOwner if is_launcher_that_nothing_removes(object) => {
                    marked.push(finding)
                }
                _ => {}
            }
        }
        let launchers = disabled.remove("launchers").unwrap_or_default();
        let finished = |findings: &[&Finding], ending: &str| Pile {
            objects: findings.len(),
            sentence: format!(
                "{}{ending}",
                words::many(findings.len(), &launcher_noun(findings))
            ),
        };
        let apps = self.plan.apps().iter();
        let executors = apps
            .map(dead_executors)
            .filter(|&dead| dead > FinishedExecutors::KEEP_LAST as usize)
            .sum();
        let mut piles = vec![
            finished(
                &launchers,
                ": add `launchers` to `kinds`, which clears those past `launcherRetention`",
            ),
            finished(
                &marked,
                " that a tool may create again: no setting clears these, so remove them at their source",
            ),
            Pile {
                objects: executors,
                sentence: format!(
                    "{} of live apps: set `finishedExecutors`, which clears all but each app's last {}",
                    words::many(executors, "dead executor"),
                    FinishedExecutors::KEEP_LAST
                ),
            },
        ];
        piles.extend(disabled.into_iter().map(|(word, findings)| {
            let what = match findings[0].object.kind.class {
                Class::Claim => words::many(findings.len(), "scratch PVC"),
                _ => tally(findings.iter().copied()),
            };
            let size = words::storage(findings.iter().copied());
            Pile {
                objects: findings.len(),
                sentence: format!("{what}{size} of ended apps: add `{word}` to `kinds`"),
            }
        }));
        piles.retain(|pile| pile.objects > 0);
        piles
    }
}

fn setting_that_clears(suspect: &Finding) -> &'static str {
    let object = &suspect.object;
    let has_active_launcher = suspect
        .launcher
        .as_ref()
        .is_some_and(|it| it.is_active_launcher());
    let is_deletable = match suspect.reason {
        Reason::DriverCannotStart => true,
        Reason::DriverExited
        | Reason::SubmissionAbandoned
        | Reason::LauncherFinished
        | Reason::LauncherGone
        | Reason::DriverUnseen => !has_active_launcher,
        _ => false,
    };
    let is_releasable = suspect.reason == Reason::KueueUnfinished
        && object
            .workload()
            .is_some_and(|workload| workload.of_pod_group)
        && suspect
            .driver
            .as_ref()
            .is_some_and(|driver| driver.has_role(Role::Driver))
        && suspect.nudges_since_release().is_none();
    if is_deletable && object.foreign_owner().is_none() {
        "`deleteSuspects` can clear these"
    } else if is_releasable {
        "set `releaseKueueGroups`"
    } else {
        "for a person to decide"
    }
}

/// An owner or a time-to-live removes a launcher in the end. A tool that only applied it does not.
fn is_launcher_that_nothing_removes(object: &Object) -> bool {
    object.owners.is_empty()
        && object
            .launcher()
            .is_some_and(|launcher| !launcher.has_time_to_live)
}

fn launcher_noun(findings: &[&Finding]) -> String {
    let mut kinds = findings.iter().map(|finding| finding.object.kind.name);
    let common = kinds
        .next()
        .filter(|first| kinds.all(|kind| kind == *first));
    format!("finished {}", common.unwrap_or("launcher"))
}

fn dead_executors(app: &App) -> usize {
    let witnesses = app
        .findings
        .iter()
        .filter_map(|finding| finding.witness.as_deref());
    witnesses
        .filter(|it| matches!(it, Witness::FinishedExecutorsUnset))
        .count()
}
