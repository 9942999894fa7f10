//! What is wrong with a suspect, for how long, and what its app holds meanwhile.

use std::collections::BTreeMap;

use sweeper_core::{
    decide::{App, Finding, Witness},
    model::{Object, Reason, Resources, Role, Time},
};

use super::words;

/// What a suspect's reason means for this object, whatever its verdict.
pub fn what_was_seen(finding: &Finding, now: Time) -> String {
    let object = &*finding.object;
    let span = finding.since.map(|since| words::duration(now.since(since)));
    let when = span
        .as_ref()
        .map_or("earlier".to_owned(), |span| format!("{span} ago"));
    let span = span.as_deref().unwrap_or("some time");
    let witness = match finding.witness.as_deref() {
        Some(Witness::Object(witness)) => witness,
        _ => object,
    };
    match finding.reason {
        Reason::DriverExited => format!(
            "Its Spark container exited {when}{}, and a sidecar keeps the pod running.",
            cause_of_death(object)
        ),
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
        Reason::DriverCannotStart => match finding.witness.as_deref() {
            Some(Witness::MissingClaim(claim)) => {
                format!("It has not started in {span}, as its PVC {claim} does not exist.")
            }
            _ => format!("It has not started in {span}{}.", why_it_waits(object)),
        },
        Reason::Starved if witness.has_role(Role::Driver) => format!(
            "It has found no node in {span}, though its app has quota{}.",
            why_it_waits(witness)
        ),
        Reason::Starved => format!(
            "It runs without an executor, and {witness} has found no node in {span}{}.",
            why_it_waits(witness)
        ),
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
            let state = match object.launcher().map_or("", |launcher| &launcher.state) {
                "" => "without a state",
                state => state,
            };
            let failure = finding.driver.as_ref().and_then(|driver| {
                let cause = driver.pod()?.cause_of_death()?;
                Some(format!(" Its driver {} failed ({cause}).", driver.name))
            });
            format!(
                "It is {state}, has no driver at work, and has not moved in {span}.{}",
                failure.unwrap_or_default()
            )
        }
        _ => {
            let node = object.pod().and_then(|pod| pod.node.as_ref());
            let node = node
                .map(|node| format!(" on node {node}"))
                .unwrap_or_default();
            let held = match object.finalizers() {
                [] => "It has no finalizer".to_owned(),
                list => format!("Its finalizers: {}", list.join(", ")),
            };
            format!("It was deleted {when} and is still there{node}. {held}.")
        }
    }
}

/// Such as ` (OOMKilled, exit code 137)`, or nothing.
fn cause_of_death(object: &Object) -> String {
    let cause = object.pod().and_then(|pod| pod.cause_of_death());
    cause.map(|cause| format!(" ({cause})")).unwrap_or_default()
}

/// Such as `: ImagePullBackOff, image spark:typo ("Back-off pulling image")`, or nothing.
fn why_it_waits(object: &Object) -> String {
    let Some(trouble) = object.pod().and_then(|pod| pod.trouble.as_ref()) else {
        return String::new();
    };
    let parts = [
        (": ", &trouble.reason, ""),
        (", image ", &trouble.image, ""),
        (" (\"", &trouble.message, "\")"),
    ];
    let given = parts.iter().filter(|(_, text, _)| !text.is_empty());
    given
        .map(|(before, text, after)| format!("{before}{text}{after}"))
        .collect()
}

/// What would come free if the app were ended. Its leaks are left out, as the report counts those apart.
pub fn what_is_held(app: &App) -> String {
    let (mut by_queue, mut on_nodes) = (BTreeMap::<_, Resources>::new(), Resources::default());
    for finding in app.findings.iter().filter(|finding| !finding.leftover) {
        for held in &finding.holds {
            by_queue
                .entry((held.scheduler, &held.queue))
                .or_default()
                .add(&held.resources);
        }
        let pod = finding.object.pod();
        if let Some(pod) = pod.filter(|pod| pod.node.is_some() && !pod.is_finished()) {
            on_nodes.add(&pod.requests);
        }
    }
    let quota = by_queue.iter().map(|((scheduler, queue), held)| {
        format!("{} in {scheduler}/{queue}", words::resources(held.iter()))
    });
    let (quota, nodes) = (
        Vec::from_iter(quota).join(" and "),
        words::resources(on_nodes.iter()),
    );
    match (quota.is_empty(), nodes.is_empty()) {
        (true, true) => String::new(),
        (true, false) => format!(" The app holds {nodes} on nodes."),
        (false, true) => format!(" The app holds {quota}."),
        (false, false) => format!(" The app holds {quota}, and its pods take {nodes} on nodes."),
    }
}

/// For an Event.
pub fn what_is_wrong(app: &App, suspect: &Finding, now: Time) -> String {
    let (seen, held) = (what_was_seen(suspect, now), what_is_held(app));
    format!("{}: {}. {seen}{held}", suspect.reason, suspect.object)
}

pub fn advice_for_owners(app: &App, suspect: &Finding, now: Time) -> String {
    format!(
        "{} {}",
        what_is_wrong(app, suspect, now),
        super::advice::remedy(suspect.reason)
    )
}
