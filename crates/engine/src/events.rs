//! A Kubernetes Event for each swept app, so that its owners find out where they would look.

use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    time::Duration,
};

use futures_util::{StreamExt, TryStreamExt, stream};
use sweeper_cluster::{Api, IN_FLIGHT, NewEvent};
use sweeper_core::{
    decide::{Finding, tally},
    model::{Arc, Object, Phase, Text, Time},
};
use tokio::{sync::Notify, time::Instant};

use super::work::Work;

/// For how long a namespace gets no Events after one has failed there.
const GIVE_UP_FOR: Duration = Duration::from_mins(1);

/// They are posted beside the deletes. An Event is a courtesy, so its failure is none of the sweep's.
#[derive(Default)]
pub struct SweptEvents {
    /// Each with the number of its work. They stay here until they have been posted.
    unposted: RefCell<VecDeque<(u64, NewEvent)>>,
    changed: Notify,
}

impl SweptEvents {
    pub fn add(&self, work: &Work, now: Time) {
        let events = events(work, now)
            .into_iter()
            .map(|event| (work.number, event));
        self.unposted.borrow_mut().extend(events);
        self.changed.notify_waiters();
    }

    pub fn first_number(&self) -> Option<u64> {
        self.unposted
            .borrow()
            .iter()
            .map(|(number, _)| *number)
            .min()
    }

    pub async fn posted(&self) {
        while !self.unposted.borrow().is_empty() {
            self.changed.notified().await;
        }
    }

    /// Never returns. `progress` is told whenever some have been posted.
    pub async fn post(&self, api: &Api, progress: &Notify) {
        let mut given_up = HashMap::<Text, Instant>::new();
        loop {
            let events = Vec::from_iter(
                self.unposted
                    .borrow()
                    .iter()
                    .map(|(_, event)| event.clone()),
            );
            if events.is_empty() {
                self.changed.notified().await;
                continue;
            }
            given_up.retain(|_, since| since.elapsed() < GIVE_UP_FOR);
            for events in events.chunk_by(|a, b| a.about.namespace == b.about.namespace) {
                let namespace = &events[0].about.namespace;
                let wanted = events.iter().filter(|_| !given_up.contains_key(namespace));
                let posts = stream::iter(wanted).map(Ok);
                if let Err(failure) = posts
                    .try_for_each_concurrent(IN_FLIGHT, |event| event.post(api))
                    .await
                {
                    tracing::info!(
                        namespace = namespace.as_str(),
                        cause = failure.to_string(),
                        "no Events are recorded here"
                    );
                    given_up.insert(namespace.clone(), Instant::now());
                }
            }
            self.unposted.borrow_mut().drain(..events.len());
            self.changed.notify_waiters();
            progress.notify_one();
        }
    }
}

/// On the driver, and on the launcher too, since nobody can describe a deleted pod.
fn events(work: &Work, now: Time) -> Vec<NewEvent> {
    let Some(first) = work.removed.first() else {
        return Vec::new();
    };
    let subject = first.driver.as_ref().unwrap_or(&first.object);
    let launcher = work
        .removed
        .iter()
        .find_map(|finding| finding.launcher.as_ref());
    let launcher = launcher.filter(|launcher| {
        work.removed
            .iter()
            .all(|finding| finding.object.uid != launcher.uid)
    });
    let (deleted, released): (Vec<&Finding>, Vec<_>) = work
        .removed
        .iter()
        .map(|it| &**it)
        .partition(|finding| finding.is_delete());
    let actions = [("deleted", deleted), ("released", released)]
        .into_iter()
        .filter(|(_, findings)| !findings.is_empty());
    let actions: Vec<_> = actions
        .map(|(verb, findings)| format!("{verb} {}", tally(findings)))
        .collect();
    let cause = subject.pod().and_then(|pod| pod.cause_of_death());
    let cause = cause.filter(|_| first.driver.is_some());
    let was_deleted = (first.driver.as_ref().and_then(|it| it.pod()))
        .is_some_and(|pod| pod.phase == Phase::Deleted);
    let cause = match was_deleted {
        true => ". Its driver was deleted while it ran".to_owned(),
        false => cause
            .map(|cause| format!(". Its driver failed: {cause}"))
            .unwrap_or_default(),
    };
    let (app, actions) = (&work.app, actions.join(", "));
    let event = |about: &Arc<Object>| NewEvent {
        about: about.clone(),
        name: None,
        is_warning: false,
        reason: "Swept",
        message: format!(
            "Spark app {} ({}): {actions} ({}){cause}",
            app.name, app.id, first.reason
        ),
        at: now,
    };
    [subject].into_iter().chain(launcher).map(event).collect()
}
