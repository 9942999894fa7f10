//! What each reason means: in a phrase, in a sentence about one object, and for a suspect with a remedy.

use itertools::chain;
use sweeper_core::{
    decide::{Finding, Witness},
    model::{
        Arc, Class, Launcher, Object, OwnerKind, RETENTION_ANNOTATION, Reason, RetentionWish, Role,
        Time, Verdict,
    },
};

use crate::words::{self, around, or_empty};

/// The reasons to wait, with what is said of one object and of several.
pub const WAITING: [(Reason, &str, &str); 4] = [
    (
        Reason::Retention,
        "waits for its retention",
        "wait for their retention",
    ),
    (
        Reason::Grace,
        "is within its grace",
        "are within their grace",
    ),
    (Reason::Terminating, "is terminating", "are terminating"),
    (
        Reason::GoesWithOwner,
        "goes with its owner",
        "go with their owners",
    ),
];

/// A few words on why an app is still there. Empty where the reason goes without saying.
pub fn phrase(reason: Reason) -> &'static str {
    match reason {
        Reason::DriverSucceeded | Reason::DriverFailed | Reason::DriverGone => "",
        Reason::ExecutorEnded | Reason::LauncherEnded => "",
        Reason::GoesWithOwner | Reason::DriverLive => "",
        Reason::Terminating => "being deleted",
        Reason::Retention => "within its retention",
        Reason::Grace => "within its grace",
        Reason::Pinned => "pinned",
        Reason::ForeignOwner => "has another owner",
        Reason::Unknown => "too little is known",
        Reason::LauncherActive => "its launcher is active",
        Reason::ExternalDriver => "its driver may be outside the cluster",
        Reason::Queued => "waits for quota",
        Reason::InUse => "still in use",
        Reason::OwnsKept => "owns what must stay",
        Reason::KindDisabled => "of a kind that is not swept",
        Reason::LastOfGroup => "the last pod of a shared group",
        Reason::DriverExited => "a sidecar keeps its driver running",
        Reason::SubmissionAbandoned => "its submission broke off",
        Reason::LauncherFinished => "outlives its finished launcher",
        Reason::LauncherGone => "outlives its deleted launcher",
        Reason::DriverUnseen => "no driver to be seen",
        Reason::KueueUnfinished => "Kueue has not finished it",
        Reason::StuckTerminating => "stuck terminating",
        Reason::DriverCannotStart => "its driver cannot start",
        Reason::Starved => "finds no node",
        Reason::ExecutorsFailing => "its executors keep failing",
        Reason::ContextStopped => "Spark has stopped, and the JVM has not",
        Reason::OverMaxAge => "older than maxAge",
        Reason::LauncherStalled => "its launcher has stalled",
    }
}

/// What to do about any suspect of this reason. Empty for a reason that is no suspect's.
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
        Reason::StuckTerminating => {
            "The sweeper forces nothing. See whether the node, or the controller behind a finalizer, will come back."
        }
        _ => "",
    }
}

pub fn witness(finding: &Finding) -> Option<&Object> {
    match finding.witness.as_deref()? {
        Witness::Object(witness) => Some(witness),
        _ => None,
    }
}

pub fn state_of(launcher: &Launcher) -> &str {
    match launcher.state.as_str() {
        "" => "without a state",
        state => state,
    }
}

/// What the reason means for this object. Pins are told by `keeping`, along with the commands that remove them.
pub fn sentence(finding: &Finding, now: Time, is_of_a_dump: bool) -> String {
    let (object, evidence) = (&*finding.object, finding.witness.as_deref());
    let witness = witness(finding).unwrap_or(object);
    let span = words::age(finding.since, now);
    let when = (span.as_ref()).map_or("earlier".to_owned(), |span| format!("{span} ago"));
    let span = span.as_deref().unwrap_or("some time");
    let due = or_empty(finding.due);
    let left = finding.due.map(|due| words::duration(due.since(now)));
    let until = left.map(|left| format!("until {due}, another {left}"));
    if let Some(sentence) = for_a_launcher(finding, until.as_deref()) {
        return sentence;
    }
    match finding.reason {
        _ if finding.verdict == Verdict::Release => format!(
            "Kueue waits for a replacement of that driver. Since {due} a sweep may annotate the driver, so that Kueue frees the quota."
        ),
        Reason::DriverSucceeded | Reason::DriverFailed | Reason::DriverGone => {
            let wishes = or_empty(object.is_finished_pod().then(|| retention_wishes(finding)));
            format!("Nothing alive needs it, and it has been due since {due}.{wishes}")
        }
        Reason::ExecutorEnded => format!(
            "It has ended and is not among the last to, so by finishedExecutors it has been due since {due}."
        ),
        Reason::LauncherEnded => {
            format!("Nothing would create it again, and its launcherRetention ended at {due}.")
        }
        Reason::Terminating => "It is being deleted already.".into(),
        Reason::Retention if witness.is(Class::Launcher) && until.is_none() => {
            "A ScheduledSparkApplication owns its launcher, and prunes its own history.".into()
        }
        Reason::Retention => {
            let cause = match evidence {
                _ if witness.is(Class::Launcher) => "Its launcher has a timeToLiveSeconds",
                Some(Witness::Object(pod)) => {
                    &format!("It would take along {pod}, which holds logs")
                }
                _ => "A finished pod holds the logs",
            };
            let until = until.unwrap_or("for ever: its retention is never".into());
            format!("{cause}, so it stays {until}.{}", retention_wishes(finding))
        }
        Reason::Grace => format!("It is left over, and its grace lasts {}.", or_empty(until)),
        Reason::GoesWithOwner => {
            "Its owner is to be deleted, and Kubernetes deletes it with that.".into()
        }
        Reason::Pinned => String::new(),
        Reason::ForeignOwner => match (evidence, object.foreign_owner(), object.manager()) {
            (Some(Witness::NamedClaim), ..) => {
                "A user named this claim, so it may hold data that outlives the app.".into()
            }
            (Some(Witness::JobMayRetry), ..) => {
                "A Job owns the failed driver and may run it again, and the next try may need this."
                    .into()
            }
            (_, Some((kind, name)), _) => owned_by(kind, name),
            (.., tool) => format!("{} marks it as its own.", tool.unwrap_or("Another tool")),
        },
        Reason::DriverLive => match evidence {
            Some(Witness::FinishedExecutorsUnset) => {
                "It stays while its driver is unfinished, as finishedExecutors is not set.".into()
            }
            _ if object.has_role(Role::Driver) => "A driver stays while it is unfinished.".into(),
            _ => "It stays while its driver is unfinished.".into(),
        },
        Reason::Unknown => match evidence {
            Some(Witness::Unread(kind)) => match (words::kind(kind), is_of_a_dump) {
                (kind, true) => format!("The dump has no {kind}, and what is unknown is kept."),
                (kind, _) => format!("The {kind} could not be read, and what is unknown is kept."),
            },
            Some(Witness::UnknownVersion) => {
                let version = object.api_version();
                format!("This release does not know the API version {version}.")
            }
            _ => "It has no creation time, so its age is unknown.".into(),
        },
        Reason::LauncherActive => {
            "That is no final state, so the operator may still retry, or has yet to see the end."
                .into()
        }
        Reason::ExternalDriver => {
            "The driver may be alive outside the cluster, in client mode.".into()
        }
        Reason::Queued => {
            "It is still waiting for quota, and its driver may come once it has some.".into()
        }
        Reason::InUse => match witness.is(Class::Ingress) {
            true => format!("{witness} routes to it, and is not being deleted."),
            false => format!("The live {witness} uses it."),
        },
        Reason::OwnsKept => {
            format!("It owns {witness}, which must stay, and Kubernetes would delete that with it.")
        }
        Reason::KindDisabled => {
            let kind = object.kind.listed_as();
            format!("It is left over, but `kinds` does not have {kind}.")
        }
        Reason::LastOfGroup => format!(
            "It is the newest pod of the shared {witness}. Left without pods, that group would take its quota again."
        ),
        Reason::DriverExited => {
            let cause = cause_of_death(object);
            format!(
                "Its Spark container exited {when}{cause}, and a sidecar keeps the pod running."
            )
        }
        Reason::SubmissionAbandoned => {
            let name = or_empty(object.pod().and_then(|pod| pod.conf_map.as_ref()));
            format!(
                "It was created {when} and cannot start, as its ConfigMap {name} was never made."
            )
        }
        Reason::LauncherFinished => {
            let launcher = finding.launcher.as_ref().and_then(|it| it.launcher());
            let state = launcher.map_or("final", |launcher| &launcher.state);
            format!("It still runs, though its launcher is {state}.")
        }
        Reason::LauncherGone => "It still runs, though its launcher no longer exists.".into(),
        Reason::DriverUnseen => {
            "Its app has no driver pod and no executor: an idle client-mode session, or a dead one."
                .into()
        }
        Reason::KueueUnfinished => {
            "Its driver is over, but Kueue has not finished it, so it keeps its quota.".into()
        }
        Reason::StuckTerminating => {
            let node = object.pod().and_then(|pod| pod.node.as_ref());
            let node = around(" on node ", node, "");
            let held = match object.finalizers() {
                [] => "It has no finalizer".into(),
                list => format!("Its finalizers: {}", list.join(", ")),
            };
            format!("It was deleted {when} and is still there{node}. {held}.")
        }
        Reason::DriverCannotStart => match evidence {
            Some(Witness::MissingClaim(claim)) => {
                format!("It has not started in {span}, as its PVC {claim} does not exist.")
            }
            _ => format!("It has not started in {span}{}.", why_it_waits(object)),
        },
        Reason::Starved => match (witness.has_role(Role::Driver), why_it_waits(witness)) {
            (true, why) => {
                format!("It has found no node in {span}, though its app has quota{why}.")
            }
            (false, why) => format!(
                "It runs without an executor, and {witness} has found no node in {span}{why}."
            ),
        },
        Reason::ExecutorsFailing => format!(
            "It runs without an executor, and ten or more failed soon after their creation, the tenth {when}. The last was {witness}{}.",
            cause_of_death(witness)
        ),
        Reason::ContextStopped => format!(
            "It started {when} and still runs, but its Service and executors are gone: its SparkContext has stopped, and the JVM has not."
        ),
        Reason::OverMaxAge => {
            format!("Its app has been alive for {span}, which is more than maxAge.")
        }
        Reason::LauncherStalled => {
            let state = or_empty(object.launcher().map(state_of));
            let failure = or_empty(finding.driver.as_ref().and_then(|driver| {
                let cause = driver.pod()?.cause_of_death()?;
                Some(format!(" Its driver {} failed ({cause}).", driver.name))
            }));
            format!("It is {state}, has no driver at work, and has not moved in {span}.{failure}")
        }
    }
}

/// The reasons that mean something else for a launcher than for what it has made.
fn for_a_launcher(finding: &Finding, until: Option<&str>) -> Option<String> {
    let (object, launcher) = (&finding.object, finding.object.launcher()?);
    Some(match finding.reason {
        Reason::ForeignOwner => match (object.owners.first(), object.manager()) {
            (Some(owner), _) => match &owner.kind {
                OwnerKind::Pod => owned_by("Pod", &owner.name),
                OwnerKind::Launcher(kind) => owned_by(kind.name, &owner.name),
                OwnerKind::Foreign(kind) => owned_by(kind, &owner.name),
            },
            (None, Some(tool)) if !launcher.has_time_to_live => format!(
                "{tool} marks it, so a tool may create it again, which would run the job again. Remove it at its source."
            ),
            _ => "It has a time-to-live of its own, so its operator deletes it.".into(),
        },
        Reason::KindDisabled => {
            "No tool marks it as its own, but `kinds` does not have launchers.".into()
        }
        Reason::Retention if finding.witness.is_none() => match until {
            Some(until) => format!(
                "launcherRetention counts from its end or its last change, so it stays {until}."
            ),
            None => "Its status has no end time for launcherRetention to count from, so it stays."
                .into(),
        },
        Reason::LauncherActive => match launcher.is_resting {
            true => "It is suspended or at rest, and may run again.".into(),
            false => "That is no final state, so it may still start a driver.".into(),
        },
        _ => return None,
    })
}

fn owned_by(kind: &str, name: &str) -> String {
    format!("{kind}/{name} owns it, and decides when it goes.")
}

/// The marks that bear on a finished pod's retention, a sentence each.
fn retention_wishes(finding: &Finding) -> String {
    let holders = || chain(&finding.driver, &finding.launcher);
    let annotation = holders().find_map(|it| Some((it, it.marks().retention_annotation.as_ref()?)));
    let labels = holders().filter_map(|it| Some((it, it.marks().retention_label.as_ref()?)));
    let namespace = match finding.witness.as_deref() {
        Some(Witness::RetainingNamespace(namespace)) => Some(namespace),
        _ => None,
    };
    let others = chain(Some(&finding.object).filter(|it| it.is_worker()), namespace);
    let others = others.flat_map(|it| it.marks().retention_wishes().map(move |wish| (it, wish)));
    let sentence = |(holder, wish): (&Arc<Object>, &RetentionWish), limit: &str| {
        let asks = match wish {
            RetentionWish::For(it) => format!("asks for {}, which {limit}", words::duration(*it)),
            RetentionWish::Never => "says never".into(),
            RetentionWish::Unreadable(it) => format!("is unreadable (\"{it}\"), which means never"),
        };
        format!(" {RETENTION_ANNOTATION} on {holder} {asks}.")
    };
    let limit = "cannot shorten a configured never or an override's retention";
    let rest = chain(labels, others).map(|it| sentence(it, "can only lengthen a retention"));
    chain(annotation.map(|it| sentence(it, limit)), rest).collect()
}

/// Such as ` (OOMKilled, exit code 137)`, or nothing.
fn cause_of_death(object: &Object) -> String {
    around(" (", object.pod().and_then(|pod| pod.cause_of_death()), ")")
}

/// Such as `: ImagePullBackOff, image spark:typo ("Back-off pulling image")`, or nothing.
fn why_it_waits(object: &Object) -> String {
    let Some(trouble) = object.pod().and_then(|pod| pod.trouble.as_ref()) else {
        return String::new();
    };
    let [reason, image, message] = [&trouble.reason, &trouble.image, &trouble.message]
        .map(|it| Some(it).filter(|it| !it.is_empty()));
    around(": ", reason, "") + &around(", image ", image, "") + &around(" (\"", message, "\")")
}
