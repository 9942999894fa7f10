//! The Warning that a driver's owners get before the daemon deletes it unfinished, and the wait that follows.
//!
//! Warnings are remembered only in memory, so a new process or leader warns and waits anew.

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use sweeper_cluster::{Api, IN_FLIGHT, NewEvent, cache::Part};
use sweeper_core::{
    config::Schedule,
    decide::{App, Consent, Finding},
    model::{Arc, Mode, Object, Outcome, Time, Uid},
    plan::{Attempt, Outcomes, Plan},
};
use tokio::sync::Mutex;

const LONGEST_WAIT: Duration = Duration::from_hours(1);
const TRY_AGAIN_AFTER: Duration = Duration::from_secs(30);
/// The server's times are rounded down to this.
const SECOND: Duration = Duration::from_secs(1);

/// Says in words what is wrong with a suspect, and what its app holds.
pub type Describe = fn(&App, &Finding, Time) -> String;

pub struct Warnings {
    /// By the driver's UID.
    known: RefCell<HashMap<Uid, Warning>>,
    unsent: RefCell<Vec<Unsent>>,
    /// So that a sweep which finds nothing unsent still waits for what is on its way.
    sending: Mutex<()>,
    describe: Describe,
}

struct Warning {
    /// If that changes, the driver is in other trouble than its owners were told of.
    consent: Consent,
    state: State,
}

enum State {
    Sending,
    Sent { goes_from: Time },
    Refused { cause: String, at: Time },
}

struct Unsent {
    driver: Arc<Object>,
    /// Its launcher if it has one, as for any suspect.
    about: Arc<Object>,
    consent: Consent,
    what_is_wrong: String,
    at: Time,
}

impl Warnings {
    pub fn new(describe: Describe) -> Self {
        Self {
            known: RefCell::default(),
            unsent: RefCell::default(),
            sending: Mutex::default(),
            describe,
        }
    }

    /// True for any leak that needs no warning.
    pub fn let_go(&self, leak: &Finding, now: Time) -> bool {
        leak.consent.as_deref().is_none_or(|consent| {
            self.known
                .borrow()
                .get(&leak.object.uid)
                .is_some_and(|warning| {
                    warning.consent == *consent
                        && matches!(warning.state, State::Sent { goes_from } if goes_from <= now)
                })
        })
    }

    pub fn sent(&self) -> HashMap<Uid, (Consent, Time)> {
        let warnings = self.known.borrow();
        let sent = warnings
            .iter()
            .filter_map(|(uid, warning)| match warning.state {
                State::Sent { goes_from } => Some((uid.clone(), (warning.consent, goes_from))),
                _ => None,
            });
        sent.collect()
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.borrow().is_empty()
    }

    pub fn try_the_refused_again(&self) {
        let mut known = self.known.borrow_mut();
        known.retain(|_, warning| !matches!(warning.state, State::Refused { .. }));
    }

    /// Forgets the drivers that are out of danger, and prepares the warnings for those that have come into it.
    /// Returns when a wait next ends, or a refused Event is next tried.
    pub fn note_judged(
        &self,
        part: &Part,
        apps: &[App],
        is_complete: bool,
        now: Time,
    ) -> Option<Time> {
        let mut known = self.known.borrow_mut();
        let drivers: HashSet<_> = in_danger(apps).map(|(_, it, _)| &it.object.uid).collect();
        // A kind that is unread for a moment hides a suspect, and does not show that its trouble is over.
        for object in part
            .members
            .records()
            .filter(|it| is_complete && !drivers.contains(&it.uid))
        {
            known.remove(&object.uid);
        }
        let next_moment = |(app, driver, consent): (_, &Finding, _)| {
            let warning = known
                .get(&driver.object.uid)
                .filter(|it| it.consent == consent);
            match warning.map(|it| &it.state) {
                Some(State::Sending) => return None,
                Some(State::Sent { goes_from }) => return Some(*goes_from).filter(|at| *at > now),
                Some(State::Refused { at, .. }) if at.after(TRY_AGAIN_AFTER) > now => {
                    return Some(at.after(TRY_AGAIN_AFTER));
                }
                _ => {}
            }
            known.insert(
                driver.object.uid.clone(),
                Warning {
                    consent,
                    state: State::Sending,
                },
            );
            self.unsent.borrow_mut().push(Unsent {
                driver: driver.object.clone(),
                about: driver.launcher.as_ref().unwrap_or(&driver.object).clone(),
                consent,
                what_is_wrong: (self.describe)(app, driver, now),
                at: now,
            });
            None
        };
        in_danger(apps).filter_map(next_moment).min()
    }

    /// Returns the drivers that it has tried to warn of.
    pub async fn send(&self, api: &Api, schedule: &Schedule) -> Vec<Arc<Object>> {
        let _sending = self.sending.lock().await;
        let unsent = self.unsent.take();
        let send = async |it: &Unsent| {
            let (driver, now) = (&it.driver, || api.clock.now().unwrap_or(it.at));
            let end_of_wait = || {
                it.consent
                    .due
                    .max(now().after(it.consent.after.min(LONGEST_WAIT) + SECOND))
            };
            let named = schedule.first_chance_from(end_of_wait());
            let event = NewEvent {
                about: it.about.clone(),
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
            let mut warnings = self.known.borrow_mut();
            if let Some(warning) = warnings
                .get_mut(&driver.uid)
                .filter(|warning| warning.consent == it.consent)
            {
                warning.state = state;
            }
        };
        stream::iter(&unsent)
            .for_each_concurrent(IN_FLIGHT, send)
            .await;
        unsent.into_iter().map(|it| it.driver).collect()
    }

    /// Says of each driver that is due, and is still there, what it waits for.
    pub fn tell_in(&self, plan: &Plan, outcomes: &mut Outcomes) {
        for (_, driver, _) in in_danger(plan.apps()).filter(|(_, it, _)| it.is_delete()) {
            let why = match self
                .known
                .borrow()
                .get(&driver.object.uid)
                .map(|it| &it.state)
            {
                Some(State::Sent { goes_from }) if *goes_from <= plan.now() => continue,
                Some(State::Sent { goes_from }) => {
                    format!("its owners were warned, and it stays until {goes_from}")
                }
                Some(State::Refused { cause, .. }) => {
                    outcomes.unwarned.push(driver.object.clone());
                    format!("it stays, since the Warning Event for its owners was refused: {cause}")
                }
                Some(State::Sending) | None => {
                    "it stays until its owners have been warned".to_owned()
                }
            };
            let attempt = Attempt {
                error: Some(why),
                ..Outcome::Deferred.into()
            };
            outcomes
                .attempts
                .entry(driver.object.uid.clone())
                .or_insert(attempt);
        }
    }
}

fn in_danger(apps: &[App]) -> impl Iterator<Item = (&App, &Finding, Consent)> {
    let enforced = apps.iter().filter(|app| app.mode == Mode::Enforce);
    enforced.flat_map(|app| {
        app.findings
            .iter()
            .filter_map(move |it| Some((app, it, *it.consent.as_deref()?)))
    })
}
