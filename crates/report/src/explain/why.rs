//! The chain of evidence behind a verdict, in plain sentences.

use sweeper_core::{
    config::Policy,
    decide::{Finding, Witness},
    model::{
        Arc, Class, Launcher, Object, OwnerKind, Phase, RETENTION_ANNOTATION, Reason,
        RetentionWish, Role, Time, Verdict,
    },
};

use super::pin::what_pins;
use crate::{Report, advice::advice, symptoms::what_was_seen, warnings::NARROWED_DUMP, words};

/// The JSON's `cascadesTo` has them all.
const CASCADE_NAMES: usize = 6;

pub fn why(report: &Report, finding: &Finding) -> String {
    let (object, held) = (&*finding.object, finding.holds.first());
    let advice = advice(report, finding);
    let own_failure = object
        .pod()
        .filter(|pod| pod.role == Role::Executor)
        .and_then(|pod| pod.cause_of_death());
    let verdict = (advice.as_ref()).map_or_else(|| reason(report, finding), |it| it.seen.clone());
    // What is said of pins ends with a command, so nothing may follow it.
    let (verdict, pins) = match finding.reason {
        Reason::Pinned => (None, Some(verdict)),
        _ => (Some(verdict), None),
    };
    let sentences = [
        // A launcher need not have a driver, and what was seen of a stalled one tells of both.
        Some(driver(finding, report.plan.now())).filter(|_| {
            !object.is(Class::Launcher)
                || finding.driver.is_some() && finding.reason != Reason::LauncherStalled
        }),
        launcher(finding, report.plan.now()).filter(|_| finding.reason != Reason::LauncherStalled),
        report
            .may_lack_the_driver_of(finding)
            .then(|| NARROWED_DUMP.to_owned()),
        own_failure.map(|cause| format!("This executor failed ({cause}).")),
        verdict,
        held.filter(|_| advice.is_none() || finding.leftover)
            .map(|held| {
                format!(
                    "It {} {} in {}/{}.",
                    if report.is_settled(finding) {
                        "held"
                    } else {
                        "holds"
                    },
                    words::resources(held.resources.iter()),
                    held.scheduler,
                    held.queue
                )
            }),
        object
            .size()
            .map(|size| format!("Its size is {}.", words::amount("storage", size))),
        cascade(finding),
        advice.as_ref().map(|advice| advice.what_to_do()),
        pins,
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

fn cascade(finding: &Finding) -> Option<String> {
    let mut taken = finding.cascades_to();
    let names = Vec::from_iter(taken.by_ref().take(CASCADE_NAMES).map(ToString::to_string));
    let more = match taken.count() {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    (!names.is_empty()).then(|| format!("Kubernetes deletes with it: {}{more}.", names.join(", ")))
}

fn launcher(finding: &Finding, now: Time) -> Option<String> {
    let object = finding.launcher.as_ref()?;
    let launcher = object.launcher()?;
    let state = match launcher.state.as_str() {
        "" => "without a state",
        state => state,
    };
    if object.uid != finding.object.uid {
        return Some(format!(
            "Its launcher {}/{} is {state}.",
            object.kind.qualified_name(),
            object.name
        ));
    }
    let ended = launcher
        .ended
        .map(|end| format!(", and ended {}", words::ago(end, now)));
    Some(format!(
        "This launcher is {state}{}.",
        ended.unwrap_or_default()
    ))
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
    // The termination message can be long, so only the driver's own entry has it.
    let exit = match pod.cause_of_death() {
        Some(cause) if driver.uid == finding.object.uid || cause.brief().is_empty() => {
            format!(" ({cause})")
        }
        Some(cause) => format!(" ({})", cause.brief()),
        None => String::new(),
    };
    let ended = pod
        .ended
        .map(|ended| format!(" {}, at {ended}", words::ago(ended, now)))
        .unwrap_or_default();
    let ending = match pod.phase {
        Phase::Deleted => "was deleted while it ran, and stopped",
        _ => words::ending(pod),
    };
    let estimate = match pod.end_is_estimated {
        true => " Its status has no end time, so that is the last sign of its life.",
        false => "",
    };
    format!("{subject} {ending}{ended}{exit}.{estimate}")
}

/// The reasons that mean something else for a launcher than for what it has made.
fn reason_of_launcher(
    finding: &Finding,
    launcher: &Launcher,
    until: Option<&str>,
) -> Option<String> {
    let object = &finding.object;
    Some(match finding.reason {
        Reason::ForeignOwner => match (object.owners.first(), object.manager()) {
            (Some(owner), _) => {
                let kind = match &owner.kind {
                    OwnerKind::Pod => "Pod",
                    OwnerKind::Launcher(kind) => kind.name,
                    OwnerKind::Foreign(kind) => kind,
                };
                format!("{kind}/{} owns it, and decides when it goes.", owner.name)
            }
            (None, Some(tool)) if !launcher.has_time_to_live => format!(
                "{tool} marks it, so a tool may create it again, which would run the job again. Remove it at its source."
            ),
            _ => "It has a time-to-live of its own, so its operator deletes it.".to_owned(),
        },
        Reason::KindDisabled => {
            "No tool marks it as its own, but `kinds` does not have launchers.".to_owned()
        }
        Reason::Retention if finding.witness.is_none() => match until {
            Some(until) => format!(
                "launcherRetention counts from its end or its last change, so it stays {until}."
            ),
            None => "Its status has no end time for launcherRetention to count from, so it stays."
                .to_owned(),
        },
        Reason::LauncherActive if launcher.is_resting => {
            "It is suspended or at rest, and may run again.".to_owned()
        }
        Reason::LauncherActive => {
            "That is no final state, so it may still start a driver.".to_owned()
        }
        _ => return None,
    })
}

/// The marks that bear on a finished pod's retention, a sentence each.
fn retention_wishes(finding: &Finding) -> String {
    let holders = || finding.driver.iter().chain(&finding.launcher);
    let annotation = holders().find_map(|it| Some((it, it.marks().retention_annotation.as_ref()?)));
    let labels = holders().filter_map(|it| Some((it, it.marks().retention_label.as_ref()?)));
    let executor = Some(&finding.object).filter(|it| it.is_worker());
    let namespace = match finding.witness.as_deref() {
        Some(Witness::RetainingNamespace(namespace)) => Some(namespace),
        _ => None,
    };
    let others = executor.into_iter().chain(namespace);
    let others = others.flat_map(|it| it.marks().retention_wishes().map(move |wish| (it, wish)));
    let sentence = |(holder, wish): (&Arc<Object>, &RetentionWish), limit: &str| {
        let asks = match wish {
            RetentionWish::For(span) => {
                format!("asks for {}, which {limit}", words::duration(*span))
            }
            RetentionWish::Never => "says never".to_owned(),
            RetentionWish::Unreadable(value) => {
                format!("is unreadable (\"{value}\"), which means never")
            }
        };
        format!(" {RETENTION_ANNOTATION} on {holder} {asks}.")
    };
    let limit = "cannot shorten a configured never or an override's retention";
    let annotation = annotation.map(|it| sentence(it, limit));
    let rest = labels
        .chain(others)
        .map(|it| sentence(it, "can only lengthen a retention"));
    annotation.into_iter().chain(rest).collect()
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
    let of_launcher = object
        .launcher()
        .and_then(|it| reason_of_launcher(finding, it, until.as_deref()));
    if let Some(sentence) = of_launcher {
        return sentence;
    }
    match finding.reason {
        Reason::DriverSucceeded | Reason::DriverFailed | Reason::DriverGone
            if finding.verdict == Verdict::Release =>
        {
            format!(
                "Kueue waits for a replacement of that driver. Since {since} a sweep may annotate the driver, so that Kueue frees the quota."
            )
        }
        Reason::DriverSucceeded | Reason::DriverFailed | Reason::DriverGone => {
            let wishes = object.is_finished_pod().then(|| retention_wishes(finding));
            format!(
                "Nothing alive needs it, and it has been due since {since}.{}",
                wishes.unwrap_or_default()
            )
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
            format!("{cause}, so it stays {until}.{}", retention_wishes(finding))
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
        Reason::Pinned => what_pins(report, finding, witness),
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
        Reason::DriverLive => match finding.witness.as_deref() {
            Some(Witness::FinishedExecutorsUnset) => {
                "It stays while its driver is unfinished, as finishedExecutors is not set."
            }
            _ if object.has_role(Role::Driver) => "A driver stays while it is unfinished.",
            _ => "It stays while its driver is unfinished.",
        }
        .to_owned(),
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
                object.api_version()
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
            object.kind.listed_as()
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
                what_was_seen(finding, report.plan.now())
            ),
            false => what_was_seen(finding, report.plan.now()),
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
