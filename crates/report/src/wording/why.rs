//! The chain of evidence behind a verdict, in plain sentences.

use itertools::Itertools;
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Class, Object, Reason, Role, Verdict};
use sweeper_core::{config::Policy, text::some_of};

use super::advice::what_is_held;
use super::drivers::{about_the_driver, about_the_launcher};
use super::reasons::{remedy, sentence};
use crate::document::Step;
use crate::report::{NARROWED_DUMP, Report};
use crate::words::{self, around, framed, only_if, or_empty};

/// The JSON's `cascadesTo` has them all.
const CASCADE_NAMES: usize = 6;

/// Tells of the objects of one app.
pub struct Story<'a> {
    report: &'a Report,
    /// What the app holds, if it has a suspect. It is summed up once, as an app can have thousands.
    held: String,
}

impl<'a> Story<'a> {
    pub fn new(report: &'a Report, app: &App) -> Self {
        let held = or_empty(app.suspects().next().map(|_| what_is_held(app)));
        Self { report, held }
    }

    /// What the reason means for this object, and for a suspect what its app holds meanwhile.
    pub fn seen(&self, finding: &Finding) -> String {
        let (now, is_dump) = (self.report.plan.now(), self.report.origin.is_dump);
        let seen = sentence(finding, now, is_dump);
        match finding.due.filter(|_| !remedy(finding.reason).is_empty()) {
            _ if finding.verdict == Verdict::Suspect => seen + &self.held,
            Some(due) => format!("{seen} By deleteSuspects it has been due since {due}."),
            None => seen,
        }
    }

    /// For a suspect: what was seen, and what a person can do.
    pub fn advice(&self, finding: &Finding) -> Option<String> {
        let (step, remedy) = (self.report.step_for(finding)?, remedy(finding.reason));
        Some(format!("{} {remedy} {step}", self.seen(finding)))
    }

    /// With a suspect's command at the end.
    pub fn why(&self, finding: &Finding) -> String {
        let (evidence, step) = self.evidence(finding);
        evidence + &around(" ", step, "")
    }

    pub fn evidence(&self, finding: &Finding) -> (String, Option<Step>) {
        let (report, object) = (self.report, &*finding.object);
        let (now, step) = (report.plan.now(), report.step_for(finding));
        // A launcher need not have a driver, and what was seen of a stalled one tells of both.
        let is_stalled = finding.reason == Reason::LauncherStalled;
        let has_driver = !object.is(Class::Launcher) || finding.driver.is_some();
        let executor = object.pod().filter(|pod| pod.role == Role::Executor);
        let own_failure = executor.and_then(|pod| pod.cause_of_death());
        let is_settled = report.is_settled(finding);
        let verb = if is_settled { "held" } else { "holds" };
        let quota = finding.holds.iter().map(|held| {
            let (amounts, queue) = (words::resources(&held.resources), held.queue_id());
            format!("It {verb} {amounts} in {queue}.")
        });
        let size = object.size().map(|size| words::amount("storage", size));
        let cascade = some_of(finding.cascades_to().collect_vec(), CASCADE_NAMES);

        let sentences = [
            only_if(has_driver && !is_stalled, about_the_driver(finding, now)),
            only_if(!is_stalled, or_empty(about_the_launcher(finding, now))),
            only_if(report.may_lack_the_driver_of(finding), NARROWED_DUMP).into(),
            around("This executor failed (", own_failure, ")."),
            self.seen(finding),
            only_if(step.is_none() || finding.leftover, words::join(quota, " ")),
            around("Its size is ", size, "."),
            framed("Kubernetes deletes with it: ", &cascade, "."),
            only_if(step.is_some(), remedy(finding.reason)),
            // What is said of pins ends with a command, so nothing may follow it.
            or_empty(report.what_pins(finding)),
        ];
        (words::join(sentences, " "), step)
    }
}

pub fn why_not_sparks(object: &Object, policy: &Policy) -> String {
    let no_label = format!("it has no app label ({})", policy.app_labels().join(", "));
    let besides = match object.kind.class {
        Class::Pod if object.has_role(Role::Placeholder) => {
            return format!(
                "it is a YuniKorn placeholder, but {no_label} and no Spark pod owns it"
            );
        }
        Class::Pod if object.has_app_label => {
            return "its spark-role is neither driver nor executor".to_owned();
        }
        Class::Service => "is neither a driver Service nor one that an operator made",
        Class::Ingress => "is not one that the Kubeflow operator made",
        Class::ConfigMap | Class::Secret => "is not one that Spark makes for a driver",
        Class::PodGroup | Class::Workload => "neither a Spark pod nor a launcher owns it",
        _ => return no_label,
    };
    format!("{no_label}, and {besides}")
}
