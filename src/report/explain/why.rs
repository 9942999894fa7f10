//! The chain of evidence behind a verdict, in plain sentences.

use crate::{
    config::Policy,
    decide::{Finding, Witness},
    model::{Class, KEEP_ANNOTATION, Object, Pin, Reason, Role, Time, Verdict},
    report::{
        Report,
        advice::{advice, what_was_seen},
        warnings::NARROWED_DUMP,
        words,
    },
};

pub fn why(report: &Report, finding: &Finding) -> String {
    let held = finding.holds.as_ref();
    let taken: Vec<_> = finding.cascades_to().map(ToString::to_string).collect();
    let sentences = [
        Some(driver(finding, report.plan.now())),
        finding.launcher.as_ref().and_then(|object| {
            let state = match object.launcher()?.state.as_str() {
                "" => "without a state",
                state => state,
            };
            let kind = object.kind.qualified_name();
            Some(format!("Its launcher {kind}/{} is {state}.", object.name))
        }),
        report
            .may_lack_the_driver_of(finding)
            .then(|| NARROWED_DUMP.to_owned()),
        Some(reason(report, finding)),
        held.map(|held| {
            format!(
                "It holds {} in {}/{}.",
                words::resources(held.resources.iter()),
                held.scheduler,
                held.queue
            )
        }),
        (!taken.is_empty()).then(|| format!("Kubernetes deletes with it: {}.", taken.join(", "))),
        advice(report, finding).map(|advice| format!("{}: {}", advice.remedy, advice.command)),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn driver(finding: &Finding, now: Time) -> String {
    let Some((driver, pod)) = finding
        .driver
        .as_ref()
        .and_then(|driver| Some((driver, driver.pod()?)))
    else {
        return match finding.driver_gone {
            true => "Its driver was a pod, which no longer exists.".to_owned(),
            false => "No driver pod was found for it.".to_owned(),
        };
    };
    let subject = if driver.uid == finding.object.uid {
        "This driver".to_owned()
    } else {
        format!("Its driver {}", driver.name)
    };
    if !pod.is_finished() {
        return format!("{subject} is {}.", <&str>::from(pod.phase));
    }
    let exit = pod
        .exit_code
        .map(|code| format!(", with exit code {code}"))
        .unwrap_or_default();
    let ended = pod
        .ended
        .map(|ended| format!(" {}, at {ended}", words::ago(ended, now)))
        .unwrap_or_default();
    format!(
        "{subject} {}{ended}{exit}.",
        if pod.succeeded() {
            "succeeded"
        } else {
            "failed"
        }
    )
}

fn reason(report: &Report, finding: &Finding) -> String {
    let object = &*finding.object;
    let witness = match finding.witness.as_deref() {
        Some(Witness::Object(witness)) => Some(&**witness),
        _ => None,
    };
    let named = witness.map(ToString::to_string).unwrap_or_default();
    let until = finding.due.map(|due| {
        format!(
            "until {due}, another {}",
            words::duration(due.since(report.plan.now()))
        )
    });
    let since = finding.due.map(|due| due.to_string()).unwrap_or_default();
    match finding.reason {
        Reason::DriverSucceeded | Reason::DriverFailed | Reason::DriverGone
            if finding.verdict == Verdict::Release =>
        {
            format!(
                "Kueue waits for a replacement of that driver. Since {since} a sweep may annotate the driver, so that Kueue frees the quota."
            )
        }
        Reason::DriverSucceeded | Reason::DriverFailed | Reason::DriverGone => {
            format!("Nothing alive needs it, and it has been due since {since}.")
        }
        Reason::ExecutorEnded => format!(
            "It has ended and is not among the last to, so by finishedExecutors it has been due since {since}."
        ),
        Reason::LauncherEnded => {
            format!("Nothing would create it again, and its launcherRetention ended at {since}.")
        }
        Reason::Terminating => "It is being deleted already.".to_owned(),
        Reason::Retention => {
            let cause = match witness {
                Some(launcher) if launcher.is(Class::Launcher) && finding.due.is_none() => {
                    return "A ScheduledSparkApplication owns its launcher, and prunes its own history.".to_owned();
                }
                Some(launcher) if launcher.is(Class::Launcher) => {
                    "Its launcher has a timeToLiveSeconds".to_owned()
                }
                Some(pod) => format!("It would take along {pod}, which holds logs"),
                None => "A finished pod holds the logs".to_owned(),
            };
            let until = until
                .as_deref()
                .unwrap_or("for ever: its retention is never");
            format!("{cause}, so it stays {until}.")
        }
        Reason::GoesWithOwner => {
            "Its owner is to be deleted, and Kubernetes deletes it with that.".to_owned()
        }
        Reason::LastOfGroup => format!(
            "It is the newest pod of the shared {named}. Left without pods, that group would take its quota again."
        ),
        Reason::Grace => format!(
            "It is left over, and its grace lasts {}.",
            until.unwrap_or_default()
        ),
        Reason::Pinned => {
            let length = match witness.map(Object::pin) {
                Some(Pin::Until(end)) => format!("until {end}"),
                Some(Pin::Unreadable(value)) => {
                    format!("because its value \"{value}\" is unreadable")
                }
                _ => "until someone removes it".to_owned(),
            };
            format!(
                "{KEEP_ANNOTATION} on {} keeps it, {length}.",
                if witness.is_some_and(|holder| !holder.is(Class::Launcher)) {
                    &named
                } else {
                    "its launcher"
                }
            )
        }
        Reason::ForeignOwner => match (finding.witness.as_deref(), object.foreign_owner()) {
            (Some(Witness::NamedClaim), _) => {
                "A user named this claim, so it may hold data that outlives the app.".to_owned()
            }
            (Some(Witness::JobMayRetry), _) => {
                "A Job owns the failed driver and may run it again, and the next try may need this."
                    .to_owned()
            }
            (_, Some((kind, name))) => format!("{kind}/{name} owns it, and decides when it goes."),
            _ => format!(
                "{} marks it as its own.",
                object.manager().unwrap_or("Another tool")
            ),
        },
        Reason::DriverLive => "Nothing of an app goes while its driver is unfinished.".to_owned(),
        Reason::Unknown => match finding.witness.as_deref() {
            Some(Witness::Unread(kind)) if report.origin.is_dump => {
                format!(
                    "The dump has no {}, and what is unknown is kept.",
                    words::kind(kind)
                )
            }
            Some(Witness::Unread(kind)) => {
                format!(
                    "The {} could not be read, and what is unknown is kept.",
                    words::kind(kind)
                )
            }
            Some(Witness::UnknownVersion) => format!(
                "This release does not know the API version {}.",
                object.api_version
            ),
            _ => "It has no creation time, so its age is unknown.".to_owned(),
        },
        Reason::LauncherActive => {
            "That is no final state, so the operator may still retry, or has yet to see the end."
                .to_owned()
        }
        Reason::ExternalDriver => {
            "The driver may be alive outside the cluster, in client mode.".to_owned()
        }
        Reason::Queued => {
            "It is still waiting for quota, and its driver may come once it has some.".to_owned()
        }
        Reason::InUse if witness.is_some_and(|user| user.is(Class::Ingress)) => {
            format!("{named} routes to it, and is not being deleted.")
        }
        Reason::InUse => format!("The live {named} uses it."),
        Reason::OwnsKept => {
            format!("It owns {named}, which must stay, and Kubernetes would delete that with it.")
        }
        Reason::KindDisabled => format!(
            "It is left over, but `kinds` does not have {}.",
            object.kind.plural
        ),
        Reason::DriverExited
        | Reason::SubmissionAbandoned
        | Reason::LauncherFinished
        | Reason::LauncherGone
        | Reason::DriverUnseen
        | Reason::KueueUnfinished
        | Reason::StuckTerminating
        | Reason::DriverCannotStart
        | Reason::Starved
        | Reason::ExecutorsFailing
        | Reason::ContextStopped
        | Reason::OverMaxAge
        | Reason::LauncherStalled => match finding.is_delete() {
            true => format!(
                "{} By deleteSuspects it has been due since {since}.",
                what_was_seen(report, finding)
            ),
            false => what_was_seen(report, finding),
        },
    }
}

pub fn why_not_sparks(object: &Object, policy: &Policy) -> String {
    let no_label = format!(
        "it has no app label ({})",
        policy.app_labels().collect::<Vec<_>>().join(", ")
    );
    match object.kind.class {
        Class::Pod if object.has_role(Role::Placeholder) => {
            format!("it is a YuniKorn placeholder, but {no_label} and no Spark pod owns it")
        }
        Class::Pod if object.has_app_label => {
            "its spark-role is neither driver nor executor".to_owned()
        }
        Class::Service => {
            format!("{no_label}, and is neither a driver Service nor one that an operator made")
        }
        Class::Ingress => format!("{no_label}, and is not one that the Kubeflow operator made"),
        Class::ConfigMap | Class::Secret => {
            format!("{no_label}, and is not one that Spark makes for a driver")
        }
        Class::PodGroup | Class::Workload => {
            format!("{no_label}, and neither a Spark pod nor a launcher owns it")
        }
        _ => no_label,
    }
}
