//! One Warning Event for each suspect that lasts, so that the app's owners hear of it.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use futures_util::{StreamExt, stream};
use http::StatusCode;
use sha2::{Digest, Sha256};
use sweeper_cluster::{Api, IN_FLIGHT};
use sweeper_core::decide::{App, Finding};
use sweeper_core::model::{Class, Mode, Reason, Role, Text, Time};

use super::warnings::{Describe, event_about};

/// How long this process must have seen a suspect, and how long it waits after an Event that failed.
///
/// The suspect's age in the plan will not do. For `context-stopped` it counts from the driver's start, so a driver
/// that is ending normally would, for some seconds, pass for a suspect of long standing.
const LASTING: Duration = Duration::from_mins(5);
/// A namespace in which no sweep has found an app for this long is probably gone.
const FORGET_AFTER: Duration = Duration::from_hours(24);
/// So that a flood of suspects does not hold up the next sweep. The rest follow in later sweeps.
const EVENTS_A_SWEEP: usize = 100;

#[derive(Default)]
pub struct SuspectEvents(RefCell<HashMap<Text, Suspects>>);

/// Those of one namespace, as last seen.
struct Suspects {
    seen: Time,
    /// When each one's Event is due, or `None` once it has one.
    due: HashMap<Key, Option<Time>>,
}

/// The UID of a driver or a launcher. Other suspects share their app's id, as an app can have thousands of them.
type Key = (Text, Reason);

fn key(app: &App, suspect: &Finding) -> Key {
    let object = &suspect.object;
    match object.has_role(Role::Driver) || object.is(Class::Launcher) {
        true => (object.uid.to_string().into(), suspect.reason),
        false => (app.id.clone(), suspect.reason),
    }
}

impl SuspectEvents {
    /// Posts the Events that are due. `apps` are those of a scheduled sweep's plan, which groups them by namespace.
    pub async fn tell(&self, api: &Api, apps: &[App], now: Time, describe: Describe) {
        let post = async |(app, suspect)| {
            let mut event = event_about(app, suspect, now, describe);
            event.name = Some(name_of_event(&key(app, suspect)));
            (app, suspect, event.post(api).await)
        };
        let due = self.take_due(apps, now);
        let mut answers = stream::iter(due).map(post).buffer_unordered(IN_FLIGHT);
        while let Some((app, suspect, answer)) = answers.next().await {
            match answer {
                // A conflict means that an earlier process, or the last leader, has sent it.
                Err(failure) if !failure.is(StatusCode::CONFLICT) => {
                    let (namespace, cause) = (app.namespace.as_str(), failure.to_string());
                    tracing::info!(namespace, cause, "a suspect got no Event");
                    if failure.code().is_none() {
                        // The server does not answer, and each further try would wait for it again.
                        return;
                    }
                }
                _ => {
                    if let Some(suspects) = self.0.borrow_mut().get_mut(&app.namespace) {
                        suspects.due.insert(key(app, suspect), None);
                    }
                }
            }
        }
    }

    /// Notes the new suspects, forgets those that are over, and puts off those that it returns.
    fn take_due<'a>(&self, apps: &'a [App], now: Time) -> Vec<(&'a App, &'a Finding)> {
        let (mut namespaces, mut taken) = (self.0.borrow_mut(), Vec::new());
        let later = Some(now.after(LASTING));
        for apps in apps.chunk_by(|a, b| a.namespace == b.namespace) {
            let name = &apps[0].namespace;
            let before = namespaces.remove(name).map(|it| it.due).unwrap_or_default();
            let mut due = HashMap::new();
            for app in apps.iter().filter(|app| app.mode == Mode::Enforce) {
                // A driver that is to be deleted has had a warning of its own.
                for suspect in app.suspects().filter(|it| it.consent().is_none()) {
                    due.entry(key(app, suspect))
                        .or_insert_with_key(|key| match before.get(key) {
                            None => later,
                            Some(&Some(at)) if at <= now && taken.len() < EVENTS_A_SWEEP => {
                                taken.push((app, suspect));
                                later
                            }
                            Some(&unchanged) => unchanged,
                        });
                }
            }
            if !due.is_empty() {
                namespaces.insert(name.clone(), Suspects { seen: now, due });
            }
        }
        namespaces.retain(|_, suspects| now.since(suspects.seen) < FORGET_AFTER);
        taken
    }
}

fn name_of_event((id, reason): &Key) -> String {
    let hash = Sha256::digest(id.as_bytes());
    let hash = String::from_iter(hash[..10].iter().map(|byte| format!("{byte:02x}")));
    format!("spark-sweeper-{reason}-{hash}")
}
