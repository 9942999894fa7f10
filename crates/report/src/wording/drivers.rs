//! Sentences on the state of an object's driver and launcher.

use std::cmp::Reverse;

use itertools::{Itertools, chain};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Phase, Pod, Time, Verdict};

use super::reasons::{launcher_of, state_of};
use crate::words::{ago, around, count, framed, grouped, only_if};

/// How much of a termination message a table shows.
const MESSAGE_WIDTH: usize = 60;

/// The finding whose driver is shown as the app's driver: the first leak, else the first suspect, else the first object.
pub fn foremost_finding(app: &App) -> Option<&Finding> {
    chain!(app.leaks(), app.suspects(), &app.findings).next()
}

fn driver_pod(finding: &Finding) -> Option<&Pod> {
    finding.driver.as_ref()?.pod()
}

fn ending(pod: &Pod) -> &'static str {
    match pod.phase {
        Phase::Deleted => "deleted",
        _ if pod.succeeded() => "succeeded",
        _ => "failed",
    }
}

/// Such as `failed 1h ago (OOMKilled, exit code 137)`.
pub fn driver_state(finding: &Finding, now: Time) -> String {
    let Some(pod) = driver_pod(finding) else {
        return if finding.driver_gone { "gone" } else { "none" }.to_owned();
    };
    let state = match pod.ended {
        Some(ended) => format!("{} {}", ending(pod), ago(ended, now)),
        None => <&str>::from(pod.phase).to_lowercase(),
    };
    let cause = pod.cause_of_death().map(|cause| cause.brief());
    state + &around(" (", cause.filter(|it| !it.is_empty()), ")")
}

/// The start of a failed driver's termination message.
pub fn driver_message(finding: &Finding) -> Option<String> {
    let message = driver_pod(finding)?.cause_of_death()?.message?;
    Some(match message.char_indices().nth(MESSAGE_WIDTH) {
        Some((cut, _)) => format!("{}…", &message[..cut]),
        None => message.to_owned(),
    })
}

pub fn about_the_driver(finding: &Finding, now: Time) -> String {
    let Some((driver, pod)) = finding.driver.as_ref().zip(driver_pod(finding)) else {
        return match finding.driver_gone {
            true => "Its driver was a pod, which no longer exists.".into(),
            false => "No driver pod was found for it.".into(),
        };
    };
    let is_own = driver.uid == finding.object.uid;
    let subject = match is_own {
        true => "This driver",
        false => &format!("Its driver {}", driver.name),
    };
    if !pod.is_finished() {
        // For a suspect, its reason's sentence already says why it waits.
        let why = pod
            .why_it_waits()
            .filter(|_| is_own && finding.verdict != Verdict::Suspect);
        return format!(
            "{subject} is {}{}.",
            <&str>::from(pod.phase),
            around(": ", why, "")
        );
    }
    // The termination message can be long, so only the driver's own entry has it.
    let cause = pod.cause_of_death().map(|cause| match cause.brief() {
        brief if is_own || brief.is_empty() => cause.to_string(),
        brief => brief,
    });
    let ended = pod.ended.map(|end| format!("{}, at {end}", ago(end, now)));
    let (ended, cause) = (around(" ", ended, ""), around(" (", cause, ")"));
    let ending = match pod.phase {
        Phase::Deleted => "was deleted while it ran, and stopped",
        _ => ending(pod),
    };
    let estimate = " Its status has no end time, so that is the last sign of its life.";
    let estimate = only_if(pod.end_is_estimated, estimate);
    format!("{subject} {ending}{ended}{cause}.{estimate}")
}

pub fn about_the_launcher(finding: &Finding, now: Time) -> Option<String> {
    let object = launcher_of(finding)?;
    let (launcher, kind, name) = (object.launcher()?, object.kind.name, &object.name);
    let state = state_of(launcher);
    let ended = around(", and ended ", launcher.ended.map(|end| ago(end, now)), "");
    Some(match object.uid == finding.object.uid {
        true => format!("This {kind} is {state}{ended}."),
        false => format!("Its {kind} {name} is {state}."),
    })
}

/// The error can be long, so it is shown only for the launcher itself, and not for the objects that belong to it.
pub fn operators_error(finding: &Finding) -> Option<String> {
    let launcher = finding.object.launcher()?;
    Some(framed("Its operator says: \"", &launcher.error, "\""))
}

/// Such as `3 executors failed: 2 with OOMKilled, exit code 137; 1 with exit code 1.`
pub fn causes_of_executors(causes: impl Iterator<Item = String>) -> Option<String> {
    const CAUSES: usize = 3;
    let counts = causes
        .counts()
        .into_iter()
        .map(|(cause, number)| (Reverse(number), cause));
    let counts = counts.sorted().collect_vec();
    let all = counts.iter().map(|(Reverse(number), _)| number).sum();
    let part = |(Reverse(number), cause): &(_, _)| format!("{} with {cause}", grouped(number));
    let (failed, more) = (
        count(all, "executor"),
        only_if(counts.len() > CAUSES, "; and others"),
    );
    Some(match &counts[..] {
        [] => return None,
        [(_, cause)] => format!("{failed} failed with {cause}."),
        _ => format!(
            "{failed} failed: {}{more}.",
            counts.iter().take(CAUSES).map(part).join("; ")
        ),
    })
}
