//! For each suspect, what a person can do: a remedy for its reason, and a command for the object.

use std::collections::{BTreeMap, HashMap};

use sweeper_core::{
    decide::Finding,
    model::{Object, Reason, Role, Verdict},
    schedulers::kueue::{NUDGE_ANNOTATION, RETRIABLE_ANNOTATION},
};

use super::{Report, notes::Note, symptoms::what_was_seen};

pub struct Advice {
    /// What is wrong, for how long, and what the app holds.
    pub seen: String,
    pub remedy: &'static str,
    pub step: Note,
}

impl Advice {
    pub fn what_to_do(&self) -> String {
        let command = self.step.command.as_deref().unwrap_or_default();
        format!("{} {}: {command}", self.remedy, self.step.text)
    }
}

impl std::fmt::Display for Advice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.seen, self.what_to_do())
    }
}

/// What to do about any suspect of this reason.
pub fn remedy(reason: Reason) -> &'static str {
    match reason {
        Reason::DriverExited => {
            "Make the sidecar end with Spark, or list driver-exited in deleteSuspects."
        }
        Reason::SubmissionAbandoned => {
            "Submit the app again. Listed in deleteSuspects, such drivers are swept."
        }
        Reason::LauncherFinished | Reason::LauncherGone => {
            "See in the driver's log whether it still works. Listed in deleteSuspects, such drivers are swept."
        }
        Reason::DriverUnseen => "Ask the app's owner whether the session is over.",
        Reason::KueueUnfinished => {
            "With releaseKueueGroups: true, a sweep asks Kueue to finish a dead pod group."
        }
        Reason::DriverCannotStart => {
            "Provide what the driver waits for, or mend the app and submit it again. Listed in deleteSuspects, such drivers are swept."
        }
        Reason::Starved => {
            "Add nodes that fit, or lower the app's requests. If drivers fill the nodes, ending some lets the others run."
        }
        Reason::ExecutorsFailing => {
            "Read a failed executor's log, mend the cause, and submit the app again. spark.executor.maxNumFailures makes a driver give up."
        }
        Reason::ContextStopped => {
            "See in the driver's log whether it still works without Spark. If not, a thread keeps the JVM alive: end main with System.exit."
        }
        Reason::OverMaxAge => {
            "Ask the app's owner. If it is meant to run this long, pin it, or raise maxAge in an override."
        }
        Reason::LauncherStalled => {
            "See the launcher's status and Events, and whether its operator runs and watches this namespace."
        }
        _ => {
            "The sweeper forces nothing. See whether the node, or the controller behind a finalizer, will come back."
        }
    }
}

pub fn advice(report: &Report, finding: &Finding) -> Option<Advice> {
    let object = Some(&*finding.object).filter(|_| finding.verdict == Verdict::Suspect)?;
    let held = report
        .held_by_suspects
        .get(&object.uid)
        .map_or("", |held| held);
    Some(Advice {
        seen: what_was_seen(finding, report.plan.now()) + held,
        remedy: remedy(finding.reason),
        step: step(report, finding),
    })
}

fn kubectl(report: &Report, text: &str, verb: &str, object: &Object, flags: &[&str]) -> Note {
    let target = kubectl_name(object);
    Note {
        text: text.to_owned(),
        command: Some(report.kubectl(&object.namespace, &[&[verb, &target], flags].concat())),
    }
}

fn step(report: &Report, finding: &Finding) -> Note {
    let object = &*finding.object;
    let on = |text, verb, object, flags: &[&str]| kubectl(report, text, verb, object, flags);
    let of_pod_group = object.workload().is_some_and(|group| group.of_pod_group);
    let driver = finding.driver.as_deref();
    let group_driver = driver.filter(|driver| of_pod_group && driver.has_role(Role::Driver));
    match (finding.reason, group_driver) {
        (Reason::KueueUnfinished, Some(driver))
            if let Some(nudges) = finding.nudges_since_release() =>
        {
            let nudge = format!("{NUDGE_ANNOTATION}={}", u16::from(nudges) + 1);
            let text = "It was released already. If Kueue is running, make it look again";
            on(text, "annotate", driver, &[&nudge, "--overwrite"])
        }
        (Reason::KueueUnfinished, Some(driver)) => {
            let release = format!("{RETRIABLE_ANNOTATION}=false");
            on(
                "To free the quota now",
                "annotate",
                driver,
                &[&release, "--overwrite"],
            )
        }
        (Reason::KueueUnfinished, None) => on(
            "Deleting it could rerun the app, so see what Kueue waits for",
            "describe",
            object,
            &[],
        ),
        (Reason::StuckTerminating, _) if !object.finalizers().is_empty() => on(
            "If the controller behind them is gone for good",
            "patch",
            object,
            &["--type=merge", "-p", r#"{"metadata":{"finalizers":null}}"#],
        ),
        (Reason::StuckTerminating, _) => on(
            "If its node is gone for good",
            "delete",
            object,
            &["--force", "--grace-period=0"],
        ),
        (Reason::DriverUnseen, _) => on("If the session is over", "delete", object, &[]),
        _ if object.has_role(Role::Executor) => on(
            "Its driver would replace a deleted executor, so end the session in the driver. To find that",
            "describe",
            driver.unwrap_or(object),
            &[],
        ),
        _ => end_the_app(report, finding),
    }
}

/// What created a driver may create it again, so the command aims at that.
fn end_the_app(report: &Report, finding: &Finding) -> Note {
    let launcher = finding
        .launcher
        .as_deref()
        .filter(|it| it.is_active_launcher());
    let top = launcher.unwrap_or(&finding.object);
    let is_scheduled = top.has_foreign_owner("ScheduledSparkApplication.sparkoperator.k8s.io");
    let text = match (top.foreign_owner(), launcher.and_then(Object::manager)) {
        (Some((_, schedule)), _) if is_scheduled => {
            format!("The schedule {schedule} will start the next run alike. To end this one")
        }
        (Some((kind, name)), _) => {
            // The owner of another kind of owner, such as a ReplicaSet's, would create that again too.
            let (text, verb) = match kind.as_str() {
                "Job.batch" => (
                    "Its Job would run it again. To end the app".to_owned(),
                    "delete",
                ),
                _ => (
                    format!("{kind}/{name} may create it again, so end the app there"),
                    "describe",
                ),
            };
            // Anyone can write an owner reference, and kubectl would take a kind that begins with a dash for a flag.
            let target = match kind.starts_with(|first: char| first.is_ascii_alphabetic()) {
                true => format!("{}/{name}", kind.to_lowercase()),
                false => kubectl_name(top),
            };
            let command = Some(report.kubectl(&top.namespace, &[verb, &target]));
            return Note { text, command };
        }
        (None, Some(tool)) => {
            format!("{tool} marks the launcher, so remove it at its source too. To end the app")
        }
        (None, None) => "To end the app".to_owned(),
    };
    kubectl(report, &text, "delete", top, &[])
}

/// The object as an argument of kubectl. The group tells the PodGroups apart, and the SparkApplications.
pub fn kubectl_name(object: &Object) -> String {
    match object.kind.group {
        "" => format!("{}/{}", object.kind.name.to_lowercase(), object.name),
        _ => format!("{}/{}", object.kind.resource(), object.name),
    }
}

/// A suspect, and how many more of its app and kind have the same reason.
pub struct SuspectRow<'a> {
    pub finding: &'a Finding,
    pub alike: usize,
}

impl SuspectRow<'_> {
    pub fn subject(&self) -> String {
        match self.alike {
            0 => self.finding.object.to_string(),
            more => format!("{} and {more} more of its app", self.finding.object),
        }
    }
}

impl Report {
    /// So that a remedy is given once. With `fold`, an app has one row for each reason and kind.
    pub(super) fn suspects_by_reason(&self, fold: bool) -> BTreeMap<Reason, Vec<SuspectRow<'_>>> {
        let mut by_reason = BTreeMap::<_, Vec<SuspectRow>>::new();
        for app in self.plan.apps() {
            let mut positions = HashMap::new();
            for finding in app.suspects() {
                let rows = by_reason.entry(finding.reason).or_default();
                let first = positions.entry((finding.reason, finding.object.kind));
                let first = *first.or_insert(rows.len());
                match rows
                    .get_mut(first)
                    .filter(|_| fold && !finding.object.has_role(Role::Driver))
                {
                    Some(row) => row.alike += 1,
                    None => rows.push(SuspectRow { finding, alike: 0 }),
                }
            }
        }
        by_reason
    }
}
