//! The Warning that a driver's owners get before the daemon deletes it unfinished, and the wait that follows.
//!
//! Warnings are remembered only in memory, so a new process or leader warns and waits anew.

use std::collections::{HashMap, HashSet};
use std::{cell::RefCell, time::Duration};

use futures_util::{StreamExt, stream};
use sweeper_cluster::cache::{Part, Sight};
use sweeper_cluster::{Api, IN_FLIGHT, NewEvent};
use sweeper_core::config::Schedule;
use sweeper_core::decide::{App, Consent, Finding, Warned};
use sweeper_core::model::{Arc, Mode, Object, Outcome, Time, Uid};
use sweeper_core::plan::{Attempt, Outcomes, Plan};
use tokio::sync::Mutex;

const TRY_AGAIN_AFTER: Duration = Duration::from_secs(30);

/// Says in words what is wrong with a suspect, and what its app holds.
pub type Describe = fn(&App, &Finding, Time) -> String;

pub struct Warnings {
    /// By the driver's UID. If its consent changes, the driver is in other trouble than its owners were told of.
    known: RefCell<HashMap<Uid, (Consent, State)>>,
    unsent: RefCell<Vec<Unsent>>,
    /// So that a sweep which finds nothing unsent still waits for what is on its way.
    sending: Mutex<()>,
    describe: Describe,
}

enum State {
    Sending,
    Sent { goes_from: Time },
    Refused { cause: String, at: Time },
}

struct Unsent {
    driver: Arc<Object>,
    consent: Consent,
    /// Its message says what is wrong. The time of the delete is added when it is posted.
    event: NewEvent,
}

/// The Event is put on the suspect's launcher, if it has one.
pub fn event_about(app: &App, suspect: &Finding, now: Time, describe: Describe) -> NewEvent {
    NewEvent {
        about: suspect.launcher.as_ref().unwrap_or(&suspect.object).clone(),
        name: None,
        is_warning: true,
        reason: "Suspect",
        message: describe(app, suspect, now),
        at: now,
    }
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
        leak.consent().is_none_or(|consent| {
            matches!(self.known.borrow().get(&leak.object.uid),
                Some((told, State::Sent { goes_from })) if told == consent && *goes_from <= now)
        })
    }

    pub fn sent(&self) -> Warned {
        let sent = |(uid, (consent, state)): (&Uid, &(Consent, State))| match state {
            State::Sent { goes_from } => Some((uid.clone(), (*consent, *goes_from))),
            _ => None,
        };
        self.known.borrow().iter().filter_map(sent).collect()
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.borrow().is_empty()
    }

    pub fn try_the_refused_again(&self) {
        let mut known = self.known.borrow_mut();
        known.retain(|_, (_, state)| !matches!(state, State::Refused { .. }));
    }

    /// Forgets the drivers that are out of danger, and prepares the warnings for those that have come into it.
    /// Returns when a wait next ends, or a refused Event is next tried.
    pub fn note_judged(&self, part: &Part, apps: &[App], sight: &Sight, now: Time) -> Option<Time> {
        let mut known = self.known.borrow_mut();
        // A kind that is unread for a moment hides a suspect, and does not show that its trouble is over.
        if !known.is_empty() && sight.is_complete() {
            let drivers: HashSet<_> = in_danger(apps).map(|(_, it, _)| &it.object.uid).collect();
            for safe in (part.members.records()).filter(|it| !drivers.contains(&it.uid)) {
                known.remove(&safe.uid);
            }
        }
        let next_moment = |(app, driver, consent): (_, &Finding, _)| {
            let warning = known.get(&driver.object.uid);
            match warning.and_then(|(told, state)| (*told == consent).then_some(state)) {
                Some(State::Sending) => return None,
                Some(State::Sent { goes_from }) => return Some(*goes_from).filter(|at| *at > now),
                Some(State::Refused { at, .. }) if at.after(TRY_AGAIN_AFTER) > now => {
                    return Some(at.after(TRY_AGAIN_AFTER));
                }
                _ => {}
            }
            known.insert(driver.object.uid.clone(), (consent, State::Sending));
            self.unsent.borrow_mut().push(Unsent {
                driver: driver.object.clone(),
                consent,
                event: event_about(app, driver, now, self.describe),
            });
            None
        };
        in_danger(apps).filter_map(next_moment).min()
    }

    /// Returns the drivers that it has tried to warn of.
    pub async fn send(&self, api: &Api, schedule: &Schedule) -> Vec<Arc<Object>> {
        let _sending = self.sending.lock().await;
        let send = async |it: Unsent| {
            let state = it.post(api, schedule).await;
            match self.known.borrow_mut().get_mut(&it.driver.uid) {
                Some((consent, earlier)) if *consent == it.consent => *earlier = state,
                _ => {}
            }
            it.driver
        };
        let sends = stream::iter(self.unsent.take()).map(send);
        sends.buffer_unordered(IN_FLIGHT).collect().await
    }

    /// Says of each driver that is due, and is still there, what it waits for.
    pub fn tell_in(&self, plan: &Plan, outcomes: &mut Outcomes) {
        for (_, driver, _) in in_danger(plan.apps()).filter(|(_, it, _)| it.is_delete()) {
            let uid = driver.object.uid.clone();
            let why = match self.known.borrow().get(&uid).map(|(_, state)| state) {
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
            outcomes.attempts.entry(uid).or_insert(attempt);
        }
    }
}

impl Unsent {
    async fn post(&self, api: &Api, schedule: &Schedule) -> State {
        let (namespace, name) = (self.driver.namespace.as_str(), self.driver.name.as_str());
        let (consent, mut event) = (self.consent, self.event.clone());
        let now = || api.clock.now().unwrap_or(self.event.at);
        let end_of_wait = || consent.end_of_warning(now());
        let named = schedule.first_chance_from(end_of_wait());
        event.at = now();
        event.message += &format!(
            " spark-sweeper will delete this driver at {named}, since deleteSuspects has {}. To keep it: kubectl annotate pod {name} -n {namespace} spark-sweeper/keep=true",
            consent.reason
        );
        let Err(failure) = event.post(api).await else {
            let goes_from = end_of_wait().max(named);
            return State::Sent { goes_from };
        };
        let cause = failure.to_string();
        tracing::warn!(
            namespace,
            name,
            cause,
            "a driver stays, since its Warning Event was refused"
        );
        State::Refused { cause, at: now() }
    }
}

fn in_danger(apps: &[App]) -> impl Iterator<Item = (&App, &Finding, Consent)> {
    let enforced = apps.iter().filter(|app| app.mode == Mode::Enforce);
    let findings = enforced.flat_map(|app| std::iter::repeat(app).zip(&app.findings));
    findings.filter_map(|(app, it)| Some((app, it, *it.consent()?)))
}
