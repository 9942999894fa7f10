//! The Warning that a driver's owners get before the daemon deletes it unfinished, and the wait that follows.
//!
//! Warnings are remembered only in memory, so a new process or leader warns and waits anew.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    time::Duration,
};

use futures_util::{StreamExt, stream};

use crate::{
    cluster::{Api, IN_FLIGHT, NewEvent},
    config::Schedule,
    decide::{App, Consent, Finding},
    model::{Arc, Mode, Object, Outcome, Text, Time, Uid},
    plan::{Attempt, Plan},
    report::{Report, what_is_held, what_was_seen},
    text::{count, some_of},
};

const LONGEST_WAIT: Duration = Duration::from_hours(1);
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(30);
/// The server's times are rounded down to this.
const SECOND: Duration = Duration::from_secs(1);

/// By the driver's UID.
#[derive(Default)]
pub struct Warnings(RefCell<HashMap<Uid, Warning>>);

struct Warning {
    namespace: Text,
    /// If that changes, the driver is in other trouble than its owners were told of.
    consent: Consent,
    state: State,
}

enum State {
    Sending,
    Sent { goes_from: Time },
    Refused { cause: String, at: Time },
}

pub struct Unsent {
    pub driver: Arc<Object>,
    /// Its launcher if it has one, as for any suspect.
    about: Arc<Object>,
    consent: Consent,
    what_is_wrong: String,
    pub at: Time,
}

impl Warnings {
    pub fn sent(&self) -> HashMap<Uid, (Consent, Time)> {
        let warnings = self.0.borrow();
        let sent = warnings
            .iter()
            .filter_map(|(uid, warning)| match warning.state {
                State::Sent { goes_from } => Some((uid.clone(), (warning.consent, goes_from))),
                _ => None,
            });
        sent.collect()
    }

    /// When a wait in this namespace next ends, or a refused Event is next tried.
    pub fn next_moment(&self, namespace: &str, now: Time) -> Option<Time> {
        let warnings = self.0.borrow();
        let here = warnings.values().filter(|it| it.namespace == namespace);
        let moments = here.filter_map(|warning| match warning.state {
            State::Sending => None,
            State::Sent { goes_from } => Some(goes_from),
            State::Refused { at, .. } => Some(at.after(TRY_AGAIN_AFTER)),
        });
        moments.filter(|moment| *moment > now).min()
    }

    pub fn forget_all(&self) {
        self.0.take();
    }

    /// Forgets the drivers that are out of danger, and returns the warnings that [`Self::send`] must now get.
    /// The plan is of one namespace, or with `None` of all.
    pub fn take_unsent(&self, plan: &Plan, only: Option<&Text>) -> Vec<Unsent> {
        let (mut warnings, now) = (self.0.borrow_mut(), plan.now());
        let drivers: HashSet<_> = in_danger(plan).map(|(_, it, _)| &it.object.uid).collect();
        // A kind that is unread for a moment hides a suspect, and does not show that its trouble is over.
        warnings.retain(|uid, warning| {
            drivers.contains(uid)
                || !plan.is_complete()
                || only.is_some_and(|only| *only != warning.namespace)
        });
        let mut unsent = Vec::new();
        for (app, driver, consent) in in_danger(plan) {
            let known = warnings
                .get(&driver.object.uid)
                .filter(|it| it.consent == consent);
            let is_to_be_sent = known.is_none_or(|warning| match warning.state {
                State::Refused { at, .. } => only.is_none() || at.after(TRY_AGAIN_AFTER) <= now,
                _ => false,
            });
            if is_to_be_sent {
                let (namespace, state) = (app.namespace.clone(), State::Sending);
                warnings.insert(
                    driver.object.uid.clone(),
                    Warning {
                        namespace,
                        consent,
                        state,
                    },
                );
                let (seen, held) = (what_was_seen(driver, now), what_is_held(app));
                unsent.push(Unsent {
                    driver: driver.object.clone(),
                    about: driver.launcher.as_ref().unwrap_or(&driver.object).clone(),
                    consent,
                    what_is_wrong: format!("{}: {}. {seen}{held}", driver.reason, driver.object),
                    at: now,
                });
            }
        }
        unsent
    }

    pub async fn send(&self, unsent: &[Unsent], api: &Api, schedule: &Schedule) {
        let send = async |it: &Unsent| {
            let (driver, now) = (&it.driver, || api.clock.now().unwrap_or(it.at));
            let end_of_wait = || {
                it.consent
                    .due
                    .max(now().after(it.consent.after.min(LONGEST_WAIT) + SECOND))
            };
            let named = schedule.first_chance_from(end_of_wait());
            let event = NewEvent {
                about: &it.about,
                name: None,
                is_warning: true,
                reason: "Suspect",
                message: format!(
                    "{} spark-sweeper will delete this driver at {named}, since deleteSuspects has {}. To keep it: kubectl annotate pod {} -n {} spark-sweeper/keep=true",
                    it.what_is_wrong, it.consent.reason, driver.name, driver.namespace
                ),
                at: now(),
            };
            let state = match event.post(api).await {
                Ok(()) => State::Sent {
                    goes_from: end_of_wait().max(named),
                },
                Err(failure) => {
                    let (namespace, name, cause) = (
                        driver.namespace.as_str(),
                        driver.name.as_str(),
                        failure.to_string(),
                    );
                    tracing::warn!(
                        namespace,
                        name,
                        cause,
                        "a driver stays, since its Warning Event was refused"
                    );
                    State::Refused { cause, at: now() }
                }
            };
            let mut warnings = self.0.borrow_mut();
            if let Some(warning) = warnings
                .get_mut(&driver.uid)
                .filter(|warning| warning.consent == it.consent)
            {
                warning.state = state;
            }
        };
        stream::iter(unsent)
            .for_each_concurrent(IN_FLIGHT, send)
            .await;
    }

    /// Says of each driver that is due, and was not deleted, what it waits for.
    pub fn tell_in(&self, report: &mut Report) {
        let (warnings, mut refused) = (self.0.borrow(), Vec::new());
        for (_, driver, _) in in_danger(&report.plan).filter(|(_, it, _)| it.is_delete()) {
            let object = &driver.object;
            let why = match warnings.get(&object.uid).map(|it| &it.state) {
                Some(State::Sent { goes_from }) if *goes_from <= report.plan.now() => continue,
                Some(State::Sent { goes_from }) => {
                    format!("its owners were warned, and it stays until {goes_from}")
                }
                Some(State::Refused { cause, .. }) => {
                    refused.push(format!("{}/{}", object.namespace, object.name));
                    format!("it stays, since the Warning Event for its owners was refused: {cause}")
                }
                Some(State::Sending) | None => {
                    "it stays until its owners have been warned".to_owned()
                }
            };
            if let Some(outcomes) = &mut report.outcomes {
                let attempt = Attempt {
                    error: Some(why),
                    ..Outcome::Deferred.into()
                };
                outcomes.attempts.insert(object.uid.clone(), attempt);
            }
        }
        if !refused.is_empty() {
            report.warnings.push(format!(
                "The Warning Event was refused for {}: {}. An unfinished driver stays until its owners have been warned, which takes the right to create Events.",
                count(refused.len(), "driver"),
                some_of(refused, 3)
            ));
        }
    }
}

fn in_danger(plan: &Plan) -> impl Iterator<Item = (&App, &Finding, Consent)> {
    let enforced = plan.apps().iter().filter(|app| app.mode == Mode::Enforce);
    enforced.flat_map(|app| {
        app.findings
            .iter()
            .filter_map(move |it| Some((app, it, *it.consent.as_deref()?)))
    })
}
