//! For a suspect: what its app holds meanwhile, and the command with which a person can end it.

use std::collections::BTreeMap;

use itertools::Itertools;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Object, Reason, Resources, Role, Time, Verdict};
use sweeper_core::schedulers::kueue::{NUDGE_ANNOTATION, RETRIABLE_ANNOTATION};

use super::reasons::{remedy, sentence};
use crate::{Report, document::Step, words};

/// The object as an argument of kubectl. It has the API group, since several groups have a PodGroup or a SparkApplication.
pub fn kubectl_name(object: &Object) -> String {
    match object.kind.group {
        "" => format!("{}/{}", object.kind.name.to_lowercase(), object.name),
        _ => format!("{}/{}", object.kind.resource(), object.name),
    }
}

/// The summed requests of the pods among these findings that are on a node.
pub fn on_nodes<'a>(findings: impl Iterator<Item = &'a Finding>) -> Resources {
    let pods = findings.filter_map(|finding| finding.object.pod());
    let placed = pods.filter(|it| it.is_on_a_node());
    placed.map(|it| &*it.needs.requests).sum()
}

/// What would come free if the app were ended. Its leaks are left out, as the report counts those apart.
pub fn what_is_held(app: &App) -> String {
    let findings = || app.findings.iter().filter(|it| !it.leftover);
    let mut quota = BTreeMap::<_, Resources>::new();
    for it in findings().flat_map(|finding| &finding.holds) {
        quota.entry(it.queue_id()).or_default().add(&it.resources);
    }
    let in_queue = |(queue, held)| format!("{} in {queue}", words::resources(held));
    let quota = quota.iter().map(in_queue).join(" and ");
    match (&*quota, &*words::resources(&on_nodes(findings()))) {
        ("", "") => String::new(),
        ("", nodes) => format!(" The app holds {nodes} on nodes."),
        (_, "") => format!(" The app holds {quota}."),
        (_, nodes) => format!(" The app holds {quota}, and its pods take {nodes} on nodes."),
    }
}

/// The text of an Event about a suspect.
pub fn what_is_wrong(app: &App, suspect: &Finding, now: Time) -> String {
    let (seen, held) = (sentence(suspect, now, false), what_is_held(app));
    format!("{}: {}. {seen}{held}", suspect.reason, suspect.object)
}

pub fn advice_for_owners(app: &App, suspect: &Finding, now: Time) -> String {
    what_is_wrong(app, suspect, now) + " " + &remedy(suspect.reason)
}

impl Report {
    /// `None` unless it is a suspect.
    pub(crate) fn step_for(&self, finding: &Finding) -> Option<Step> {
        let object = Some(&*finding.object).filter(|_| finding.verdict == Verdict::Suspect)?;
        let step = |text: &str, verb: &str, on: &Object, flags: &[&str]| {
            let target = kubectl_name(on);
            let arguments = [&[verb, &target], flags].concat();
            Some(Step::new(text, [self.kubectl(&on.namespace, &arguments)]))
        };
        let of_pod_group = object.workload().is_some_and(|group| group.of_pod_group);
        let driver = finding.driver.as_deref();
        let group_driver = driver.filter(|driver| of_pod_group && driver.has_role(Role::Driver));
        match (finding.reason, group_driver) {
            (Reason::KueueUnfinished, Some(driver)) => {
                let (text, annotation) = match finding.nudges_since_release() {
                    Some(nudges) => (
                        "It was released already. If Kueue is running, make it look again",
                        format!("{NUDGE_ANNOTATION}={}", u16::from(nudges) + 1),
                    ),
                    None => (
                        "To free the quota now",
                        format!("{RETRIABLE_ANNOTATION}=false"),
                    ),
                };
                step(text, "annotate", driver, &[&annotation, "--overwrite"])
            }
            (Reason::KueueUnfinished, None) => {
                let text = "Deleting it could rerun the app, so see what Kueue waits for";
                step(text, "describe", object, &[])
            }
            (Reason::StuckTerminating, _) if !object.finalizers().is_empty() => {
                let text = "If the controller behind them is gone for good";
                let patch = r#"{"metadata":{"finalizers":null}}"#;
                step(text, "patch", object, &["--type=merge", "-p", patch])
            }
            (Reason::StuckTerminating, _) => {
                let force = ["--force", "--grace-period=0"];
                step("If its node is gone for good", "delete", object, &force)
            }
            (Reason::ExecutorCannotStart, _) => {
                step("To have its driver ask for another", "delete", object, &[])
            }
            (Reason::DriverUnseen, _) => step("If the session is over", "delete", object, &[]),
            _ if object.has_role(Role::Executor) => {
                let text = "Its driver would replace a deleted executor, so end the session in the driver. To find that";
                step(text, "describe", driver.unwrap_or(object), &[])
            }
            _ => Some(self.end_the_app(finding)),
        }
    }

    /// The command that deletes a SparkApplication of Apache's operator which has ended but
    /// retains its objects. `None` for any other object.
    pub(super) fn how_to_free(&self, finding: &Finding) -> Option<Step> {
        let object = &finding.object;
        object.launcher().filter(|it| it.is_retained())?;
        let at_its_source = words::around(
            "",
            object.manager(),
            " may create it again, which would run the job again, so remove it there too. ",
        );
        let text =
            at_its_source + "To free its quota and remove all that it keeps, its logs included";
        Some(Step::new(
            text,
            [self.kubectl(&object.namespace, &["delete", &kubectl_name(object)])],
        ))
    }

    /// The command that ends a suspect's app. It aims at the driver's launcher or owner, if there is
    /// one, which could otherwise create the driver again.
    pub(crate) fn end_the_app(&self, finding: &Finding) -> Step {
        let launcher = finding.launcher.as_deref();
        let launcher = launcher.filter(|it| it.is_active_launcher());
        let top = launcher.unwrap_or(&finding.object);
        let (mut verb, mut target) = ("delete", kubectl_name(top));
        let is_scheduled = top.has_foreign_owner("ScheduledSparkApplication.sparkoperator.k8s.io");
        let text = match (top.foreign_owner(), launcher.and_then(Object::manager)) {
            (Some((_, schedule)), _) if is_scheduled => {
                format!("The schedule {schedule} will start the next run alike. To end this one")
            }
            (Some((kind, name)), _) => {
                // Anyone can write an owner reference, and kubectl would take a kind that begins with a dash for a flag.
                if kind.starts_with(|first: char| first.is_ascii_alphabetic()) {
                    target = format!("{}/{name}", kind.to_lowercase());
                }
                if kind == "Job.batch" {
                    "Its Job would run it again. To end the app".into()
                } else {
                    // Such an owner may have an owner too, as a ReplicaSet has a Deployment, so deleting it may not help.
                    verb = "describe";
                    format!("{kind}/{name} may create it again, so end the app there")
                }
            }
            (None, Some(tool)) => {
                format!(
                    "{tool} marks the {}, so remove it at its source too. To end the app",
                    top.kind.name
                )
            }
            (None, None) => "To end the app".into(),
        };
        Step::new(text, [self.kubectl(&top.namespace, &[verb, &target])])
    }
}
