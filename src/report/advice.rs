//! For each suspect, what was seen and what a person can do.

use super::{Report, words};
use crate::{
    decide::Finding,
    kinds::kueue::{NUDGE_ANNOTATION, RETRIABLE_ANNOTATION},
    model::{Object, Reason, Role, Verdict},
};

pub struct Advice {
    pub seen: String,
    pub remedy: String,
    pub command: String,
}

impl std::fmt::Display for Advice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}: {}", self.seen, self.remedy, self.command)
    }
}

/// What a suspect's reason means for this object, whatever its verdict.
pub fn what_was_seen(report: &Report, finding: &Finding) -> String {
    let object = &*finding.object;
    let when = finding.since.map_or("earlier".to_owned(), |since| {
        words::ago(since, report.plan.now())
    });
    match finding.reason {
        Reason::DriverExited => {
            format!("Its Spark container exited {when}, and a sidecar keeps the pod running.")
        }
        Reason::SubmissionAbandoned => {
            let conf_map = object
                .pod()
                .and_then(|pod| pod.conf_map.as_deref())
                .unwrap_or_default();
            format!(
                "It was created {when} and cannot start, as its ConfigMap {conf_map} was never made."
            )
        }
        Reason::LauncherFinished => {
            let launcher = finding.launcher.as_ref().and_then(|it| it.launcher());
            let state = launcher.map_or("final", |launcher| &launcher.state);
            format!("It still runs, though its launcher is {state}.")
        }
        Reason::LauncherGone => "It still runs, though its launcher no longer exists.".to_owned(),
        Reason::DriverUnseen => {
            "Its app has no driver pod and no executor: an idle client-mode session, or a dead one."
                .to_owned()
        }
        Reason::KueueUnfinished => {
            "Its driver is over, but Kueue has not finished it, so it keeps its quota.".to_owned()
        }
        _ => {
            let finalizers = Some(object.finalizers().join(", ")).filter(|list| !list.is_empty());
            let node = object
                .pod()
                .and_then(|pod| pod.node.as_ref())
                .map(|node| format!(" on node {node}"));
            let held = finalizers.map_or("It has no finalizer".to_owned(), |list| {
                format!("Its finalizers: {list}")
            });
            format!(
                "It was deleted {when} and is still there{}. {held}.",
                node.unwrap_or_default()
            )
        }
    }
}

pub fn advice(report: &Report, finding: &Finding) -> Option<Advice> {
    let object = Some(&*finding.object).filter(|_| finding.verdict == Verdict::Suspect)?;
    let on = |object: &Object, verb: &str, arguments: &[&str]| {
        let target = kubectl_name(object);
        report.kubectl(&object.namespace, &[&[verb, &target], arguments].concat())
    };
    let of_pod_group = object.workload().is_some_and(|group| group.of_pod_group);
    let group_driver = finding
        .driver
        .as_ref()
        .filter(|driver| of_pod_group && driver.has_role(Role::Driver));
    let has_finalizers = !object.finalizers().is_empty();
    let (remedy, command) = match (finding.reason, group_driver) {
        (Reason::KueueUnfinished, Some(driver))
            if let Some(nudges) = finding.nudges_since_release() =>
        {
            let nudge = format!("{NUDGE_ANNOTATION}={}", u16::from(nudges) + 1);
            (
                "It was released already. If Kueue is running, make it look again".to_owned(),
                on(driver, "annotate", &[&nudge, "--overwrite"]),
            )
        }
        (Reason::KueueUnfinished, Some(driver)) => (
            "Set releaseKueueGroups: true, or free the quota now".to_owned(),
            on(
                driver,
                "annotate",
                &[&format!("{RETRIABLE_ANNOTATION}=false"), "--overwrite"],
            ),
        ),
        (Reason::KueueUnfinished, None) => (
            "Deleting it could rerun the app, so see what Kueue waits for".to_owned(),
            on(object, "describe", &[]),
        ),
        (Reason::StuckTerminating, _) if has_finalizers => (
            "If the controller behind them is gone for good".to_owned(),
            on(
                object,
                "patch",
                &["--type=merge", "-p", r#"{"metadata":{"finalizers":null}}"#],
            ),
        ),
        (Reason::StuckTerminating, _) => (
            "If its node is gone for good".to_owned(),
            on(object, "delete", &["--force", "--grace-period=0"]),
        ),
        (Reason::DriverUnseen, _) => (
            "Ask its owner. If the session is over".to_owned(),
            on(object, "delete", &[]),
        ),
        (reason, _) => (
            format!("List {reason} in deleteSuspects, or delete it now"),
            on(object, "delete", &[]),
        ),
    };
    Some(Advice {
        seen: what_was_seen(report, finding),
        remedy,
        command,
    })
}

/// The object as an argument of kubectl. The group tells the two PodGroups apart.
pub fn kubectl_name(object: &Object) -> String {
    match object.kind.group {
        "" => format!("{}/{}", object.kind.name.to_lowercase(), object.name),
        _ => format!("{}/{}", object.kind.resource(), object.name),
    }
}
