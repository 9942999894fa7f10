//! The chain of evidence behind a verdict, in plain sentences.

use std::collections::HashMap;

use itertools::Itertools;
use sweeper_core::decide::{App, Finding, Witness};
use sweeper_core::model::{Class, Object, Reason, Role, Uid, Verdict};
use sweeper_core::{config::Policy, text::some_of};

use super::advice::what_is_held;
use super::drivers::{about_the_driver, about_the_launcher, causes_of_executors, operators_error};
use super::reasons::{remedy, sentence};
use crate::document::{Lazy, Step, lazy};
use crate::report::{NARROWED_DUMP, Report};
use crate::words::{self, around, framed, only_if, or_empty};

/// How many objects of a cascade a sentence names. The JSON's `cascadesTo` has them all.
const CASCADE_NAMES: usize = 6;

/// Writes the explanations for the objects of one app, and caches what they share.
pub struct Story<'a> {
    report: &'a Report,
    app: &'a App,
    /// A sentence on what the app holds, if it has a suspect. It is made once, as an app can have thousands of suspects.
    held: String,
    /// Its Workload or PodGroup, if a scheduler says why that waits.
    waits: Lazy<'a, Option<&'a Finding>>,
    has_a_pod: Lazy<'a, bool>,
    /// Why the executors of each driver failed.
    causes: Lazy<'a, HashMap<&'a Uid, String>>,
}

impl<'a> Story<'a> {
    pub fn new(report: &'a Report, app: &'a App) -> Self {
        let held = or_empty(app.suspects().next().map(|_| what_is_held(app)));
        let causes = lazy(|| causes_by_driver(app));
        Self {
            report,
            app,
            held,
            waits: lazy(|| {
                app.findings
                    .iter()
                    .find(|it| it.object.schedulers_message().is_some())
            }),
            has_a_pod: lazy(|| app.has_an_unfinished_pod()),
            causes,
        }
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

    /// What a person can do about a suspect, and the setting that would have it swept.
    fn remedies(&self, suspect: &Finding) -> String {
        let setting = self.report.setting_that_clears(suspect);
        remedy(suspect.reason) + &around(" To have it swept, ", setting, ".")
    }

    /// For a suspect: what was seen, and what a person can do.
    pub fn advice(&self, finding: &Finding) -> Option<String> {
        let (step, fate) = (
            self.report.step_for(finding)?,
            self.report.fate_in_brief(finding),
        );
        Some(format!(
            "It {fate}. {} {} {step}",
            self.seen(finding),
            self.remedies(finding)
        ))
    }

    pub fn why(&self, finding: &Finding) -> String {
        format!(
            "It {}. {}",
            self.report.fate(finding),
            self.reasons(finding)
        )
    }

    /// The evidence, and at the end any command.
    pub fn reasons(&self, finding: &Finding) -> String {
        let (evidence, step) = self.evidence(finding);
        evidence + &around(" ", step, "")
    }

    /// The scheduler's message, for a Workload or PodGroup that waits, and for a driver that has no node because of that.
    fn what_its_scheduler_says(&self, finding: &Finding) -> Option<String> {
        let object = &finding.object;
        if let Some(message) = object.schedulers_message() {
            return Some(format!("Its scheduler says: \"{message}\""));
        }
        let waits = object
            .pod()
            .is_some_and(|it| it.role == Role::Driver && it.node.is_none());
        let group = &self
            .waits
            .filter(|_| waits && object.is_unfinished_pod())?
            .object;
        let message = group.schedulers_message()?;
        Some(format!(
            "Its {group} waits, and the scheduler says: \"{message}\""
        ))
    }

    fn holds_without_a_pod(&self, finding: &Finding) -> bool {
        finding.object.kind.class.is_group()
            && !finding.holds.is_empty()
            && !finding.leftover
            && finding.reason != Reason::InUse
            && !matches!(finding.witness(), Some(Witness::Unread(kind)) if kind.class == Class::Pod)
            && !*self.has_a_pod
    }

    pub fn evidence(&self, finding: &Finding) -> (String, Option<Step>) {
        let (report, object) = (self.report, &*finding.object);
        let (now, step) = (report.plan.now(), report.step_for(finding));
        // A launcher need not have a driver. The sentence for a stalled launcher already covers both it and its driver.
        let is_stalled = finding.reason == Reason::LauncherStalled;
        let has_driver = !object.is(Class::Launcher) || finding.driver.is_some();
        let executor = object.pod().filter(|pod| pod.role == Role::Executor);
        let own_failure = executor.and_then(|pod| pod.cause_of_death());
        let is_settled = report.is_settled(finding);
        let verb = if is_settled { "held" } else { "holds" };
        let holdings = self.app.holdings_of(finding);
        let quota = holdings.iter().map(|held| {
            let (amounts, queue) = (words::resources(&held.resources), held.queue_id());
            format!("It {verb} {amounts} in {queue}.")
        });
        let size = object.size().map(|size| words::amount("storage", size));
        let cascade = some_of(finding.cascades_to().collect_vec(), CASCADE_NAMES);

        let (pins, unpin) = report.what_pins(finding).unzip();

        let sentences = [
            only_if(has_driver && !is_stalled, about_the_driver(finding, now)),
            only_if(!is_stalled, or_empty(about_the_launcher(finding, now))),
            or_empty(
                self.causes
                    .get(&object.uid)
                    .filter(|_| object.has_role(Role::Driver)),
            ),
            only_if(report.may_lack_the_driver_of(finding), NARROWED_DUMP).into(),
            around("This executor failed (", own_failure, ")."),
            self.seen(finding),
            only_if(!is_stalled, or_empty(operators_error(finding))),
            or_empty(self.what_its_scheduler_says(finding)),
            only_if(step.is_none() || finding.leftover, words::join(quota, " ")),
            only_if(
                self.holds_without_a_pod(finding),
                "It has no pod that uses this quota.",
            )
            .into(),
            around("Its size is ", size, "."),
            framed("Kubernetes deletes with it: ", &cascade, "."),
            or_empty(step.as_ref().map(|_| self.remedies(finding))),
            or_empty(
                report
                    .kinds_that_clear(finding)
                    .map(|it| format!("To have it swept, set `{it}`.")),
            ),
            or_empty(pins),
        ];
        (
            words::join(sentences, " "),
            step.or(unpin).or_else(|| report.how_to_free(finding)),
        )
    }
}

fn causes_by_driver(app: &App) -> HashMap<&Uid, String> {
    let executors = app
        .findings
        .iter()
        .filter(|it| it.object.has_role(Role::Executor));
    let causes = executors.filter_map(|it| {
        Some((
            &it.driver.as_ref()?.uid,
            it.object.pod()?.cause_of_death()?.brief(),
        ))
    });
    let by_driver = causes.into_group_map().into_iter();
    by_driver
        .filter_map(|(driver, causes)| Some((driver, causes_of_executors(causes.into_iter())?)))
        .collect()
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
        Class::PodGroup | Class::Workload => {
            "neither a Spark pod nor an operator's resource owns it"
        }
        _ => return no_label,
    };
    format!("{no_label}, and {besides}")
}
